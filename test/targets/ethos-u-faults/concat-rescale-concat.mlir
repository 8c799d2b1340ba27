// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x2x4xi8>
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x4x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x2x4xi8>, %arg1: tensor<1x2x2xi8>, %arg2: tensor<1x2x2xi8>) -> tensor<1x4x4xi8> {
  %0 = tosa.clamp %arg1 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %1 = tosa.clamp %arg2 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %2 = tosa.concat %0, %1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %3 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %2, %3, %4, %5, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi8>
  %7 = tosa.concat %arg0, %6 {axis = 1 : i32} : (tensor<1x2x4xi8>, tensor<1x2x4xi8>) -> tensor<1x4x4xi8>
  return %7 : tensor<1x4x4xi8>
}
