// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @cast_to_integer(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V0]] :
func.func @cast_to_integer(%x: tensor<2x3xf32>) -> tensor<2x3xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.cast %0 : (tensor<3x2xf32>) -> tensor<3x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_shared_cast(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<3x2xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V2]], %[[V1]] :
func.func @keeps_shared_cast(%x: tensor<2x3xf32>) -> (tensor<2x3xi8>, tensor<3x2xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.cast %0 : (tensor<3x2xf32>) -> tensor<3x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  return %2, %1 : tensor<2x3xi8>, tensor<3x2xi8>
}

// CHECK-LABEL: @binary_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg1 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @binary_on_left(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @binary_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @binary_on_right(%x: tensor<3x2xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %x, %0 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_binary(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]], %[[V1]] :
func.func @keeps_shared_binary(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2, %1 : tensor<2x3xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_unknown_binary(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.custom %[[V0]], %arg1 {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_unknown_binary(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.custom %0, %y {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_transposes_that_do_not_cancel(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<4x2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_transposes_that_do_not_cancel(%x: tensor<2x3x4xf32>, %y: tensor<3x4x2xf32>) -> tensor<4x2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x4x2xf32>, tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return %2 : tensor<4x2x3xf32>
}

// CHECK-LABEL: @residual_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg1 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @residual_on_left(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @residual_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @residual_on_right(%x: tensor<3x2xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %x, %0 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_activation(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]], %[[V2]] :
func.func @keeps_shared_activation(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3, %2 : tensor<2x3xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_reverse_as_activation(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.reverse %[[V1]] {axis = 0 : i32} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_reverse_as_activation(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.reverse %1 {axis = 0 : i32} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @scale_and_bias(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %arg0, %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %arg2, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.add %[[V3]], %[[V4]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V6:.+]] = tosa.tanh %[[V5]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V7:.+]] = tosa.exp %[[V6]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V7]] :
func.func @scale_and_bias(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x1xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %y, %1 : (tensor<3x2xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  %3 = tosa.add %2, %z : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %4 = tosa.tanh %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.exp %4 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @vector_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.tanh %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.exp %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @vector_on_left(%x: tensor<3x1xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %x, %0 : (tensor<3x1xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.exp %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_three_vectors(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %[[V0]], %arg1, %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.add %[[V2]], %arg2 : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.sub %[[V3]], %arg3 : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.tanh %[[V4]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V6:.+]] = tosa.exp %[[V5]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V7:.+]] = tosa.transpose %[[V6]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V7]] :
func.func @keeps_three_vectors(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x1xf32>, %w: tensor<3x1xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %y, %1 : (tensor<3x2xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  %3 = tosa.add %2, %z : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %4 = tosa.sub %3, %w : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %5 = tosa.tanh %4 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %6 = tosa.exp %5 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %7 = tosa.transpose %6 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %7 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_matrix_on_the_way(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %[[V0]], %arg1, %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.add %[[V2]], %arg2 : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.tanh %[[V3]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.exp %[[V4]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V6:.+]] = tosa.transpose %[[V5]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V6]] :
func.func @keeps_matrix_on_the_way(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %y, %1 : (tensor<3x2xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  %3 = tosa.add %2, %z : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.tanh %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.exp %4 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_chain_to_other_op(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %[[V0]], %arg1, %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.tanh %[[V2]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.exp %[[V3]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.reverse %[[V4]] {axis = 0 : i32} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V5]] :
func.func @keeps_chain_to_other_op(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %y, %1 : (tensor<3x2xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.exp %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %5 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_chain_from_unknown_op(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.custom %[[V0]], %arg1 {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.exp %[[V2]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.transpose %[[V3]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @keeps_chain_from_unknown_op(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.custom %0, %y {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.exp %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_chain_to_other_transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %[[V0]], %arg1, %[[V1]] : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.tanh %[[V2]] : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.exp %[[V3]] : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.transpose %[[V4]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<4x2x3xf32>
// CHECK: return %[[V5]] :
func.func @keeps_chain_to_other_transpose(%x: tensor<2x3x4xf32>, %y: tensor<3x1x1xf32>) -> tensor<4x2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %y, %1 : (tensor<3x4x2xf32>, tensor<3x1x1xf32>, tensor<1xi8>) -> tensor<3x4x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %4 = tosa.exp %3 : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return %5 : tensor<4x2x3xf32>
}

// CHECK-LABEL: @vector_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<4x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<4x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.exp %[[V2]] : {{.*}} -> tensor<4x2x3xf32>
// CHECK: return %[[V3]] :
func.func @vector_that_broadcasts(%x: tensor<1x2x3xf32>, %y: tensor<4x1x1xf32>) -> tensor<4x2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xf32>) -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %y, %1 : (tensor<1x3x2xf32>, tensor<4x1x1xf32>, tensor<1xi8>) -> tensor<4x3x2xf32>
  %3 = tosa.tanh %2 : (tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  %4 = tosa.exp %3 : (tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 2, 1>} : (tensor<4x3x2xf32>) -> tensor<4x2x3xf32>
  return %5 : tensor<4x2x3xf32>
}

// CHECK-LABEL: @split_between(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[4, 2, 3]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<4x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1>} : {{.*}} -> tensor<4x3x2xf32>
// CHECK: return %[[V2]] :
func.func @split_between(%x: tensor<4x6xf32>) -> tensor<4x3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  %1 = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<6x4xf32>, !tosa.shape<3>) -> tensor<2x3x4xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 2, 1, 0>} : (tensor<2x3x4xf32>) -> tensor<4x3x2xf32>
  return %3 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @join_between(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : {{.*}} -> tensor<3x2x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[6, 4]> : tensor<2xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<6x4xf32>
// CHECK: return %[[V2]] :
func.func @join_between(%x: tensor<2x3x4xf32>) -> tensor<6x4xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 2, 1, 0>} : (tensor<2x3x4xf32>) -> tensor<4x3x2xf32>
  %1 = tosa.const_shape {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<4x3x2xf32>, !tosa.shape<2>) -> tensor<4x6xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  return %3 : tensor<6x4xf32>
}

// CHECK-LABEL: @shuffle_then_slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 2, 3]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 3, 0, 4, 2, 1>} : {{.*}} -> tensor<2x1x3x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 3, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 3, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x3x2xf32>
// CHECK-DAG: %[[V8:.+]] = tosa.transpose %[[V7]] {perms = array<i32: 0, 3, 1, 2>} : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V9:.+]] = tosa.concat %[[V8]], %arg1 {axis = 1 : i32} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V10:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V11:.+]] = tosa.slice %[[V4]], %[[V10]], %[[V6]] : {{.*}} -> tensor<1x2x3x2xf32>
// CHECK: return %[[V9]], %[[V11]] :
func.func @shuffle_then_slice(%x: tensor<1x4x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x2x3x2xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.concat %7, %y {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = tosa.const_shape {values = dense<[0, 2, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.slice %4, %9, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.transpose %10 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x2x3xf32>) -> tensor<1x2x3x2xf32>
  return %8, %11 : tensor<1x4x2x3xf32>, tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @shuffle_then_transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 2, 3]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 3, 0, 4, 2, 1>} : {{.*}} -> tensor<2x1x3x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 3, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 3, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x3x2xf32>
// CHECK-DAG: %[[V8:.+]] = tosa.transpose %[[V7]] {perms = array<i32: 0, 3, 1, 2>} : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V9:.+]] = tosa.concat %[[V8]], %arg1 {axis = 1 : i32} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK: return %[[V9]], %[[V4]] :
func.func @shuffle_then_transpose(%x: tensor<1x4x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x2x3x4xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.concat %7, %y {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = tosa.transpose %4 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  return %8, %9 : tensor<1x4x2x3xf32>, tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @keeps_shuffle_whose_part_is_returned(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
// CHECK: = tosa.slice
// CHECK: = tosa.transpose
func.func @keeps_shuffle_whose_part_is_returned(%x: tensor<1x4x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x3x2xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.const_shape {values = dense<[0, 2, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.slice %4, %8, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %10 = tosa.transpose %9 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x2x3xf32>) -> tensor<1x2x3x2xf32>
  return %7, %10 : tensor<1x2x2x3xf32>, tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @keeps_whole_shuffle_whose_part_is_returned(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
// CHECK: = tosa.transpose
func.func @keeps_whole_shuffle_whose_part_is_returned(%x: tensor<1x4x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x3x4xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.transpose %4 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  return %7, %8 : tensor<1x2x2x3xf32>, tensor<1x2x3x4xf32>
}

// Needs the guard in `Sole(ReshapeOf(TransposeOf(x: Value, p: Attr)))`.
// CHECK-LABEL: @split_between_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<6x4xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 3, 4]> : tensor<3xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3x4xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 2, 1, 0>} : {{.*}} -> tensor<4x3x2xi8>
// CHECK: return %[[V3]], %[[V2]] :
func.func @split_between_varied_1(%x: tensor<4x6xi8>) -> (tensor<4x3x2xi8>, tensor<2x3x4xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x6xi8>) -> tensor<6x4xi8>
  %1 = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<6x4xi8>, !tosa.shape<3>) -> tensor<2x3x4xi8>
  %3 = tosa.transpose %2 {perms = array<i32: 2, 1, 0>} : (tensor<2x3x4xi8>) -> tensor<4x3x2xi8>
  return %3, %2 : tensor<4x3x2xi8>, tensor<2x3x4xi8>
}

// Needs the guard in `op<tosa.transpose>(Sole(slice)) {perms = q: Attr} -> (type: Type)`.
// CHECK-LABEL: @shuffle_then_slice_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 2, 3]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1, 3, 4>} : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 4, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V8:.+]] = tosa.concat %[[V7]], %arg1 {axis = 1 : i32} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V9:.+]] = tosa.const_shape {{.*}}dense<[0, 2, 0, 0]> : tensor<4xindex>
// CHECK-DAG: %[[V10:.+]] = tosa.slice %[[V4]], %[[V9]], %[[V6]] : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V11:.+]] = tosa.transpose %[[V10]] {perms = array<i32: 0, 2, 3, 1>} : {{.*}} -> tensor<1x2x3x2xf32>
// CHECK: return %[[V8]], %[[V11]], %[[V10]] :
func.func @shuffle_then_slice_varied_1(%x: tensor<1x4x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x2x3x2xf32>, tensor<1x2x2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.concat %7, %y {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = tosa.const_shape {values = dense<[0, 2, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.slice %4, %9, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.transpose %10 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x2x3xf32>) -> tensor<1x2x3x2xf32>
  return %8, %11, %10 : tensor<1x4x2x3xf32>, tensor<1x2x3x2xf32>, tensor<1x2x2x3xf32>
}

// Needs the guard in `HasUses(shuffle, attr<"2">)`.
// CHECK-LABEL: @shuffle_then_slice_varied_2(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 2, 3]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1, 3, 4>} : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 4, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V8:.+]] = tosa.concat %[[V7]], %arg1 {axis = 1 : i32} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V9:.+]] = tosa.const_shape {{.*}}dense<[0, 2, 0, 0]> : tensor<4xindex>
// CHECK-DAG: %[[V10:.+]] = tosa.slice %[[V4]], %[[V9]], %[[V6]] : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V11:.+]] = tosa.transpose %[[V10]] {perms = array<i32: 0, 2, 3, 1>} : {{.*}} -> tensor<1x2x3x2xf32>
// CHECK: return %[[V8]], %[[V11]], %[[V4]] :
func.func @shuffle_then_slice_varied_2(%x: tensor<1x4x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x2x3x2xf32>, tensor<1x4x2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.concat %7, %y {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = tosa.const_shape {values = dense<[0, 2, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.slice %4, %9, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.transpose %10 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x2x3xf32>) -> tensor<1x2x3x2xf32>
  return %8, %11, %4 : tensor<1x4x2x3xf32>, tensor<1x2x3x2xf32>, tensor<1x4x2x3xf32>
}

// Needs the guard in `HasUses(shuffle, attr<"2">)`.
// CHECK-LABEL: @shuffle_then_transpose_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 2, 3]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1, 3, 4>} : {{.*}} -> tensor<1x2x2x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 4, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2x3xf32>
// CHECK-DAG: %[[V8:.+]] = tosa.concat %[[V7]], %arg1 {axis = 1 : i32} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V9:.+]] = tosa.transpose %[[V4]] {perms = array<i32: 0, 2, 3, 1>} : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK: return %[[V8]], %[[V9]], %[[V4]] :
func.func @shuffle_then_transpose_varied_1(%x: tensor<1x4x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x2x3x4xf32>, tensor<1x4x2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.concat %7, %y {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = tosa.transpose %4 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  return %8, %9, %4 : tensor<1x4x2x3xf32>, tensor<1x2x3x4xf32>, tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @keeps_unranked_input(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.transpose
func.func @keeps_unranked_input(%x: tensor<*xf32>, %y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_unranked_residual(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.transpose
func.func @keeps_unranked_residual(%x: tensor<*xf32>, %y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shuffle_between_concats(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
// CHECK: = tosa.concat
// CHECK: = tosa.slice
// CHECK: = tosa.transpose
// CHECK: = tosa.concat
func.func @keeps_shuffle_between_concats(%x: tensor<1x4x2x3xf32>, %y: tensor<1x2x2x3xf32>, %z: tensor<1x2x3x2xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x2x3x4xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x4x2x3xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1, 3, 4>} : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
  %3 = tosa.const_shape {values = dense<[1, 4, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x3xf32>, !tosa.shape<4>) -> tensor<1x4x2x3xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %8 = tosa.concat %7, %y {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = tosa.const_shape {values = dense<[0, 2, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.slice %4, %9, %6 : (tensor<1x4x2x3xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.transpose %10 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x2x3xf32>) -> tensor<1x2x3x2xf32>
  %12 = tosa.concat %11, %z {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x4xf32>
  return %8, %12 : tensor<1x4x2x3xf32>, tensor<1x2x3x4xf32>
}
