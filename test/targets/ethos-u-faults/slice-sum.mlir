// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x4x4x3xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x3xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x4x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}-> tensor<1x4x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x4x1xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x4x3xi8>) -> tensor<1x4x4x1xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x3xi8>
  %3 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %2, %3, %4, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4x3xi32>
  %8 = tosa.reduce_sum %7 {axis = 3 : i32} : (tensor<1x4x4x3xi32>) -> tensor<1x4x4x1xi32>
  %9 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %8, %3, %9, %6, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x1xi8>
  return %10 : tensor<1x4x4x1xi8>
}
