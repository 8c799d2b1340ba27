// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x5x4xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}-> tensor<1x6x5x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x5x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<6x5x1xi8>
// CHECK-NEXT: tosa.reduce_max {{.*}}-> tensor<6x1x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<1x6x1xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x5x4xi8>) -> tensor<1x6x1xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x5x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x5x4xi32>
  %5 = tosa.reduce_sum %4 {axis = 3 : i32} : (tensor<1x6x5x4xi32>) -> tensor<1x6x5x1xi32>
  %6 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %5, %0, %6, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x5x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x5x1xi8>
  %8 = tosa.const_shape  {values = dense<[1, 6, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.reshape %7, %8 : (tensor<1x6x5x1xi8>, !tosa.shape<3>) -> tensor<1x6x5xi8>
  %10 = tosa.reduce_max %9 {axis = 2 : i32} : (tensor<1x6x5xi8>) -> tensor<1x6x1xi8>
  return %10 : tensor<1x6x1xi8>
}
