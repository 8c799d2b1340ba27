// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x4x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x2x4xi8>, %arg1: tensor<1x2x4xi32>) -> tensor<1x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x4xi8>
  %5 = tosa.concat %arg0, %4 {axis = 1 : i32} : (tensor<1x2x4xi8>, tensor<1x2x4xi8>) -> tensor<1x4x4xi8>
  return %5 : tensor<1x4x4xi8>
}
