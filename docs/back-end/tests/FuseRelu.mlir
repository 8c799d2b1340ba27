// RUN: tosa-rewrite --only-rule=FuseRelu --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x2x3xf32> {
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<3x1x1x1xf32>}> : () -> tensor<3x1x1x1xf32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0x7F800000> : tensor<3xf32>}> : () -> tensor<3xf32>
// CHECK-NEXT: %2 = "acme.conv"(%arg0, %0, %1) {activation = "relu", pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<3x1x1x1xf32>, tensor<3xf32>) -> tensor<1x1x2x3xf32>
// CHECK-NEXT: return %2 : tensor<1x1x2x3xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<3x1x1x1xf32>}> : () -> tensor<3x1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0x7F800000> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = "acme.conv"(%arg0, %0, %1) {activation = "none", pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<3x1x1x1xf32>, tensor<3xf32>) -> tensor<1x1x2x3xf32>
  %3 = tosa.clamp %2 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
  return %3 : tensor<1x1x2x3xf32>
}

// -----

// Only this guard rejects it: HasOneUse(conv);
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<1x1x2x1xf32>, %arg1: tensor<3x1x1x1xf32>, %arg2: tensor<3xf32>) -> (tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) {
// CHECK: %0 = "acme.conv"(%arg0, %arg1, %arg2) {activation = "none", pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<3x1x1x1xf32>, tensor<3xf32>) -> tensor<1x1x2x3xf32>
// CHECK: %1 = tosa.clamp %0 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
// CHECK: return %0, %1 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>
func.func @rejected(%arg0: tensor<1x1x2x1xf32>, %arg1: tensor<3x1x1x1xf32>, %arg2: tensor<3xf32>) -> (tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) {
  %0 = "acme.conv"(%arg0, %arg1, %arg2) {activation = "none", pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<3x1x1x1xf32>, tensor<3xf32>) -> tensor<1x1x2x3xf32>
  %1 = tosa.clamp %0 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
  return %0, %1 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>
}
