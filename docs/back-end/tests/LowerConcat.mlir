// RUN: tosa-rewrite --only-rule=LowerConcat --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<[0.000000e+00, 1.000000e+00, 0.000000e+00]> : tensor<3xf32>}> : () -> tensor<3xf32>
// CHECK-NEXT: %1 = "acme.move"(%arg0, %0) {function = "concat", how = 0 : i32} : (tensor<1xf32>, tensor<3xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %1 : tensor<4xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<1xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<[0.000000e+00, 1.000000e+00, 0.000000e+00]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.concat %arg0, %0 {axis = 0 : i32} : (tensor<1xf32>, tensor<3xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
