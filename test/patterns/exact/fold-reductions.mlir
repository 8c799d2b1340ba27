// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @sum(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[1], [-2]]> : tensor<2x1xi32>
// CHECK: return %[[V0]] :
func.func @sum() -> tensor<2x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[-3, 4, 0], [-4, 3, -1]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  return %1 : tensor<2x1xi32>
}

// CHECK-LABEL: @matmul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[-33, 26]]]> : tensor<1x1x2xi32>
// CHECK: return %[[V0]] :
func.func @matmul() -> tensor<1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[-3, 4, 0, -4, 3, -1, 6, 2]]]> : tensor<1x1x8xi8>}> : () -> tensor<1x1x8xi8>
  %1 = "tosa.const"() <{values = dense<[[[-2, 1], [4, -4], [-1, 2], [5, -3], [0, 3], [6, -2], [1, 4], [-4, -1]]]> : tensor<1x8x2xi8>}> : () -> tensor<1x8x2xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.matmul %0, %1, %2, %3 : (tensor<1x1x8xi8>, tensor<1x8x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2xi32>
  return %4 : tensor<1x1x2xi32>
}

// CHECK-LABEL: @extremes(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-3.000000e+00, 4.000000e+00, 0.000000e+00]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-2], [-4]]> : tensor<2x1xi8>
// CHECK: return %[[V0]], %[[V1]] :
func.func @extremes() -> (tensor<1x3xf32>, tensor<2x1xi8>) {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  %2 = "tosa.const"() <{values = dense<[[-2, 1, 4], [-4, -1, 2]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %3 = tosa.reduce_min %2 {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2x1xi8>
  return %1, %3 : tensor<1x3xf32>, tensor<2x1xi8>
}

// CHECK-LABEL: @all_and_any(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[false], [true]]> : tensor<2x1xi1>
// CHECK: return %[[V0]], %[[V0]] :
func.func @all_and_any() -> (tensor<2x1xi1>, tensor<2x1xi1>) {
  %0 = "tosa.const"() <{values = dense<[[true, false], [true, true]]> : tensor<2x2xi1>}> : () -> tensor<2x2xi1>
  %1 = tosa.reduce_all %0 {axis = 1 : i32} : (tensor<2x2xi1>) -> tensor<2x1xi1>
  %2 = "tosa.const"() <{values = dense<[[false, false], [false, true]]> : tensor<2x2xi1>}> : () -> tensor<2x2xi1>
  %3 = tosa.reduce_any %2 {axis = 1 : i32} : (tensor<2x2xi1>) -> tensor<2x1xi1>
  return %1, %3 : tensor<2x1xi1>, tensor<2x1xi1>
}

// CHECK-LABEL: @argmax(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[1, 0]> : tensor<2xi32>
// CHECK: return %[[V0]] :
func.func @argmax() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 5.0, 5.0], [7.0, 2.0, 3.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.argmax %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_float_sum(
// CHECK: = tosa.reduce_sum
func.func @keeps_float_sum() -> tensor<2x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}

// CHECK-LABEL: @keeps_sum_that_overflows_on_the_way(
// CHECK: = tosa.reduce_sum
func.func @keeps_sum_that_overflows_on_the_way() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<[2147483647, 1, -5]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<3xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// CHECK-LABEL: @keeps_unsigned_maximum(
// CHECK: = tosa.reduce_max
func.func @keeps_unsigned_maximum() -> tensor<1xui8> {
  %0 = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  return %1 : tensor<1xui8>
}

// CHECK-LABEL: @argmax_of_a_lone_nan(
// CHECK: dense<0> : tensor<2xi32>
func.func @argmax_of_a_lone_nan() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<[[0x7FC00000], [1.0]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %y = "tosa.argmax"(%c) <{axis = 1 : i32}> : (tensor<2x1xf32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}
