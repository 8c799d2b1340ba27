// RUN: tosa-rewrite --only-rule=LowerTranspose --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<3x2xf32>) -> tensor<3x2xf32> {
// CHECK-NEXT: %0 = "acme.move"(%arg0) {function = "transpose", how = array<i32: 0, 1>} : (tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT: return %0 : tensor<3x2xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}
