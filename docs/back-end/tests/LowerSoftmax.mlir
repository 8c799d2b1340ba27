// RUN: tosa-rewrite --only-rule=LowerSoftmax --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32> {
// CHECK-NEXT: %0 = "acme.along"(%arg0) {axis = 3 : i32, function = "softmax"} : (tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
// CHECK-NEXT: return %0 : tensor<2x4x1x1xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0xFF800000> : tensor<2x4x1x1xf32>}> : () -> tensor<2x4x1x1xf32>
  %1 = tosa.equal %arg0, %0 : (tensor<2x4x1x1xf32>, tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xi1>
  %2 = tosa.reduce_all %1 {axis = 3 : i32} : (tensor<2x4x1x1xi1>) -> tensor<2x4x1x1xi1>
  %3 = tosa.reduce_max %arg0 {axis = 3 : i32} : (tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
  %4 = tosa.sub %arg0, %3 : (tensor<2x4x1x1xf32>, tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
  %5 = tosa.exp %4 : (tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
  %6 = tosa.reduce_sum %5 {axis = 3 : i32} : (tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
  %7 = tosa.reciprocal %6 : (tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.mul %5, %7, %8 : (tensor<2x4x1x1xf32>, tensor<2x4x1x1xf32>, tensor<1xi8>) -> tensor<2x4x1x1xf32>
  %10 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x4x1x1xf32>}> : () -> tensor<2x4x1x1xf32>
  %11 = tosa.select %2, %10, %9 : (tensor<2x4x1x1xi1>, tensor<2x4x1x1xf32>, tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
  return %11 : tensor<2x4x1x1xf32>
}

// -----

// Only this guard rejects it: IsSame(SplatOf(zeros), attr<"0.0 : f32">); // A Number would match -0.0 too.
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
// CHECK: %1 = tosa.equal %arg0, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
// CHECK: %2 = tosa.reduce_all %1 {axis = 0 : i32} : (tensor<1xi1>) -> tensor<1xi1>
// CHECK: %3 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %4 = tosa.sub %arg0, %3 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
// CHECK: %5 = tosa.exp %4 : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %6 = tosa.reduce_sum %5 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %7 = tosa.reciprocal %6 : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %9 = tosa.mul %5, %7, %8 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
// CHECK: %10 = tosa.select %2, %arg1, %9 : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
// CHECK: return %10 : tensor<1xf32>
func.func @rejected(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.equal %arg0, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  %2 = tosa.reduce_all %1 {axis = 0 : i32} : (tensor<1xi1>) -> tensor<1xi1>
  %3 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  %4 = tosa.sub %arg0, %3 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %5 = tosa.exp %4 : (tensor<1xf32>) -> tensor<1xf32>
  %6 = tosa.reduce_sum %5 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  %7 = tosa.reciprocal %6 : (tensor<1xf32>) -> tensor<1xf32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.mul %5, %7, %8 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  %10 = tosa.select %2, %arg1, %9 : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %10 : tensor<1xf32>
}

// -----

// Only this guard rejects it: IsEqual(ShapeOf(x), ShapeOf(root));
// Nothing changes:
// CHECK-LABEL: func.func @rejected_2(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32> {
// CHECK: %1 = tosa.equal %arg0, %0 : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xi1>
// CHECK: %2 = tosa.reduce_all %1 {axis = 1 : i32} : (tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xi1>
// CHECK: %3 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK: %4 = tosa.sub %arg0, %3 : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK: %5 = tosa.exp %4 : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK: %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK: %7 = tosa.reciprocal %6 : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK: %9 = tosa.mul %5, %7, %8 : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x1x1x1xf32>
// CHECK: %11 = tosa.select %2, %10, %9 : (tensor<1x1x1x1xi1>, tensor<1x2x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32>
// CHECK: return %11 : tensor<1x2x1x1xf32>
func.func @rejected_2(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %1 = tosa.equal %arg0, %0 : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xi1>
  %2 = tosa.reduce_all %1 {axis = 1 : i32} : (tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xi1>
  %3 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %4 = tosa.sub %arg0, %3 : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %5 = tosa.exp %4 : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %7 = tosa.reciprocal %6 : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.mul %5, %7, %8 : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x1x1x1xf32>
  %10 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %11 = tosa.select %2, %10, %9 : (tensor<1x1x1x1xi1>, tensor<1x2x1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32>
  return %11 : tensor<1x2x1x1xf32>
}
