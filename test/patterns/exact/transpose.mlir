// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @identity(
// CHECK: return %arg0 :
func.func @identity(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_square_transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x2xf32>
// CHECK: return %[[V0]] :
func.func @keeps_square_transpose(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @inverse_pair(
// CHECK: return %arg0 :
func.func @inverse_pair(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @two_transposes(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 2, 1, 0>} : {{.*}} -> tensor<4x3x2xf32>
// CHECK: return %[[V0]] :
func.func @two_transposes(%x: tensor<2x3x4xf32>) -> tensor<4x3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0, 2>} : (tensor<3x4x2xf32>) -> tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 4.000000e+00], [2.000000e+00, 5.000000e+00], [3.000000e+00, 6.000000e+00]]> : tensor<3x2xf32>
// CHECK: return %[[V0]] :
func.func @constant() -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @booleans(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[true, false], [true, true], [false, false]]> : tensor<3x2xi1>
// CHECK: return %[[V0]] :
func.func @booleans() -> tensor<3x2xi1> {
  %0 = "tosa.const"() <{values = dense<[[true, true, false], [false, true, false]]> : tensor<2x3xi1>}> : () -> tensor<2x3xi1>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xi1>) -> tensor<3x2xi1>
  return %1 : tensor<3x2xi1>
}

// CHECK-LABEL: @keeps_shared_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]], %[[V0]] :
func.func @keeps_shared_constant() -> (tensor<3x2xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %1, %0 : tensor<3x2xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_elided_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_elided_constant() -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_dynamic_result(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<?x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_dynamic_result() -> tensor<?x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}

// CHECK-LABEL: @only_unit_axes_move(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[3, 1]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<3x1xf32>
// CHECK: return %[[V1]] :
func.func @only_unit_axes_move(%x: tensor<1x3xf32>) -> tensor<3x1xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<1x3xf32>) -> tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}

// CHECK-LABEL: @keeps_two_dynamic_axes(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : {{.*}} -> tensor<?x1x?xf32>
// CHECK: return %[[V0]] :
func.func @keeps_two_dynamic_axes(%x: tensor<1x?x?xf32>) -> tensor<?x1x?xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0, 2>} : (tensor<1x?x?xf32>) -> tensor<?x1x?xf32>
  return %0 : tensor<?x1x?xf32>
}

// CHECK-LABEL: @keeps_refined_type(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x1xf32>
// CHECK: return %[[V0]] :
func.func @keeps_refined_type(%x: tensor<1x?xf32>) -> tensor<3x1xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<1x?xf32>) -> tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}

// CHECK-LABEL: @absorbed_by_next_transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 2, 0, 1>} : {{.*}} -> tensor<3x1x2xf32>
// CHECK: return %[[V0]] :
func.func @absorbed_by_next_transpose(%x: tensor<1x2x3xf32>) -> tensor<3x1x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0, 2>} : (tensor<1x2x3xf32>) -> tensor<2x1x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 2, 1, 0>} : (tensor<2x1x3xf32>) -> tensor<3x1x2xf32>
  return %1 : tensor<3x1x2xf32>
}
