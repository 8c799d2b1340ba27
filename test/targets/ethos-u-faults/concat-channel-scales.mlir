// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x4xi8> {
  %0 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %1 = "tosa.const"() <{values = dense<[1288490188, 1073741824, 1503238553, 1932735283]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<[32, 31, 31, 31]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %0, %1, %2, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<4xi32>, tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi8>
  return %4 : tensor<1x2x4xi8>
}
