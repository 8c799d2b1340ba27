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
