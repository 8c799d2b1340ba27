// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.max_pool2d {{.*}}-> tensor<1x3x3x8xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x3x3x8xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x3x3x8xi32>
// CHECK-NEXT: return
func.func @main(%x: tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8>
  %1 = "tosa.const"() <{values = dense<1771674009> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x3x8xi32>
  return %5 : tensor<1x3x3x8xi32>
}
