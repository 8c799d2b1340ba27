// RUN: tosa-rewrite --only-rule=LowerNorm --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<1x3xf32>) -> tensor<1x3xf32> {
// CHECK-NEXT{LITERAL}: %0 = "tosa.const"() <{values = dense<[[0.000000e+00, 0.000000e+00, -1.000000e+00]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
// CHECK-NEXT: %1 = "acme.along"(%0, %arg0) {axis = 0 : i32, function = "norm"} : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
// CHECK-NEXT: return %1 : tensor<1x3xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[0.000000e+00, 0.000000e+00, -1.000000e+00]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %2 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<1x3xf32>
  %5 = tosa.sub %0, %4 : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %5, %5, %6 : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<1x3xf32>
  %8 = tosa.reduce_sum %7 {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %9 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.mul %8, %9, %10 : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<1x3xf32>
  %12 = tosa.add %11, %arg0 : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
  %13 = tosa.rsqrt %12 : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %14 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = tosa.mul %5, %13, %14 : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<1x3xf32>
  return %15 : tensor<1x3xf32>
}

// -----

// Only this guard rejects it: IsEqual(SplatOf(share), RoundTo(Div(attr<"1.0">, DimOf(x, axis)), TypeOf(x)));
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) -> tensor<1xf32> {
// CHECK: %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %2 = tosa.mul %0, %arg1, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
// CHECK: %3 = tosa.sub %arg0, %2 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
// CHECK: %4 = tosa.mul %3, %3, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
// CHECK: %5 = tosa.reduce_sum %4 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %6 = tosa.mul %5, %arg2, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
// CHECK: %7 = tosa.add %6, %arg3 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
// CHECK: %8 = tosa.rsqrt %7 : (tensor<1xf32>) -> tensor<1xf32>
// CHECK: %9 = tosa.mul %3, %8, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
// CHECK: return %9 : tensor<1xf32>
func.func @rejected(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) -> tensor<1xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %arg1, %1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  %3 = tosa.sub %arg0, %2 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %3, %3, %4 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  %6 = tosa.reduce_sum %5 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %6, %arg2, %7 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  %9 = tosa.add %8, %arg3 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %10 = tosa.rsqrt %9 : (tensor<1xf32>) -> tensor<1xf32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %3, %10, %11 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %12 : tensor<1xf32>
}

// -----

// The factor of the mean broadcasts x to two rows, which the accelerator's norm would not.
// CHECK-LABEL: func.func @rejects_broadcast(
// CHECK-NOT: acme
// CHECK: return
func.func @rejects_broadcast(%x: tensor<1x4xf32>, %epsilon: tensor<1x1xf32>) -> tensor<2x4xf32> {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %share = "tosa.const"() <{values = dense<0.25> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %0 = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<1x4xf32>) -> tensor<1x1xf32>
  %1 = tosa.mul %0, %share, %shift : (tensor<1x1xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x1xf32>
  %2 = tosa.sub %x, %1 : (tensor<1x4xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  %3 = tosa.mul %2, %2, %shift : (tensor<2x4xf32>, tensor<2x4xf32>, tensor<1xi8>) -> tensor<2x4xf32>
  %4 = tosa.reduce_sum %3 {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  %5 = tosa.mul %4, %share, %shift : (tensor<2x1xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x1xf32>
  %6 = tosa.add %5, %epsilon : (tensor<2x1xf32>, tensor<1x1xf32>) -> tensor<2x1xf32>
  %7 = tosa.rsqrt %6 : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %8 = tosa.mul %2, %7, %shift : (tensor<2x4xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x4xf32>
  return %8 : tensor<2x4xf32>
}
