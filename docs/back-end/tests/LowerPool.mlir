// RUN: tosa-rewrite --only-rule=LowerPool --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<1x3x1x1xf32>) -> tensor<1x2x1x1xf32> {
// CHECK-NEXT: %0 = "acme.pool"(%arg0) {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x3x1x1xf32>) -> tensor<1x2x1x1xf32>
// CHECK-NEXT: return %0 : tensor<1x2x1x1xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<1x3x1x1xf32>) -> tensor<1x2x1x1xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x3x1x1xf32>) -> tensor<1x2x1x1xf32>
  return %0 : tensor<1x2x1x1xf32>
}
