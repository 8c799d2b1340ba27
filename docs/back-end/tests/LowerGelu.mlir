// RUN: tosa-rewrite --only-rule=LowerGelu --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT: %0 = "acme.pointwise"(%arg0) {function = "gelu"} : (tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.707106769> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = tosa.erf %2 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %5 = tosa.add %3, %4 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %5, %6, %7 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.mul %arg0, %8, %9 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %10 : tensor<2x3xf32>
}

// -----

// Only this guard rejects it: IsEqual(ShapeOf(x), ShapeOf(root)); // No constant broadcasts x to a larger shape.
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<1xf32>) -> tensor<2xf32> {
// CHECK: %2 = tosa.mul %arg0, %0, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
// CHECK: %3 = tosa.erf %2 : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %5 = tosa.add %3, %4 : (tensor<1xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK: %7 = tosa.mul %5, %6, %1 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
// CHECK: %8 = tosa.mul %arg0, %7, %1 : (tensor<1xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
// CHECK: return %8 : tensor<2xf32>
func.func @rejected(%arg0: tensor<1xf32>) -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<0.707106769> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  %3 = tosa.erf %2 : (tensor<1xf32>) -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
  %5 = tosa.add %3, %4 : (tensor<1xf32>, tensor<2xf32>) -> tensor<2xf32>
  %6 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<2xf32>}> : () -> tensor<2xf32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %5, %6, %7 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.mul %arg0, %8, %9 : (tensor<1xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %10 : tensor<2xf32>
}
