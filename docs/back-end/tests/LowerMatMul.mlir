// RUN: tosa-rewrite --only-rule=LowerMatMul --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<3x1x2xf32>) -> tensor<3x1x1xf32> {
// CHECK-NEXT{LITERAL}: %0 = "tosa.const"() <{values = dense<[[[0.000000e+00], [0.000000e+00]], [[0.000000e+00], [0.000000e+00]], [[0.000000e+00], [1.000000e+00]]]> : tensor<3x2x1xf32>}> : () -> tensor<3x2x1xf32>
// CHECK-NEXT: %1 = "acme.matmul"(%arg0, %0) : (tensor<3x1x2xf32>, tensor<3x2x1xf32>) -> tensor<3x1x1xf32>
// CHECK-NEXT: return %1 : tensor<3x1x1xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<3x1x2xf32>) -> tensor<3x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[[0.000000e+00], [0.000000e+00]], [[0.000000e+00], [0.000000e+00]], [[0.000000e+00], [1.000000e+00]]]> : tensor<3x2x1xf32>}> : () -> tensor<3x2x1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<3x1x2xf32>, tensor<3x2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x1x1xf32>
  return %3 : tensor<3x1x1xf32>
}
