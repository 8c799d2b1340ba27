// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x4x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x4xi32>
// CHECK-NEXT: tosa.abs {{.*}}-> tensor<1x4x4xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x4xi8>) -> tensor<1x4x4xi32> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x4xi8>
  %3 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %2, %3, %4, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %8 = tosa.abs %7 : (tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %8 : tensor<1x4x4xi32>
}
