// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x6xi32>
// CHECK-NEXT: tosa.add {{.*}}-> tensor<1x4x6xi32>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.abs {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.add {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x4x6xi8>, %arg1: tensor<1x6x4xi8>) -> (tensor<1x6x4xi32>, tensor<1x6x4xi32>) {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x6xi32>
  %5 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.reshape %4, %5 : (tensor<1x4x6xi32>, !tosa.shape<3>) -> tensor<1x6x4xi32>
  %7 = tosa.abs %6 : (tensor<1x6x4xi32>) -> tensor<1x6x4xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %arg1, %8, %9, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x4xi32>
  %11 = tosa.add %6, %10 : (tensor<1x6x4xi32>, tensor<1x6x4xi32>) -> tensor<1x6x4xi32>
  return %7, %11 : tensor<1x6x4xi32>, tensor<1x6x4xi32>
}
