// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x2x4xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x4xi32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %1 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x4xi32>
  return %5 : tensor<1x2x4xi32>
}
