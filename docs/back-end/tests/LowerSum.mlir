// RUN: tosa-rewrite --only-rule=LowerSum --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<2x3xf32>) -> tensor<1x3xf32> {
// CHECK-NEXT: %0 = "acme.along"(%arg0) {axis = 0 : i32, function = "sum"} : (tensor<2x3xf32>) -> tensor<1x3xf32>
// CHECK-NEXT: return %0 : tensor<1x3xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<2x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}
