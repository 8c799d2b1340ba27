// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @reduce(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 2 : i32} : {{.*}} -> tensor<2x3x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x1x2xf32>
// CHECK: return %[[V1]] :
func.func @reduce(%x: tensor<2x3x4xf32>) -> tensor<3x1x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<3x4x2xf32>) -> tensor<3x1x2xf32>
  return %1 : tensor<3x1x2xf32>
}

// CHECK-LABEL: @reverse(
// CHECK-DAG: %[[V0:.+]] = tosa.reverse %arg0 {axis = 1 : i32} : {{.*}} -> tensor<2x3x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK: return %[[V1]] :
func.func @reverse(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @keeps_argmax(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.argmax %[[V0]] {axis = 0 : i32} : {{.*}} -> tensor<4x2xi32>
// CHECK: return %[[V1]] :
func.func @keeps_argmax(%x: tensor<2x3x4xf32>) -> tensor<4x2xi32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.argmax %0 {axis = 0 : i32} : (tensor<3x4x2xf32>) -> tensor<4x2xi32>
  return %1 : tensor<4x2xi32>
}

// CHECK-LABEL: @keeps_unknown_op_with_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.custom %[[V0]] {axis = 0 : i32, domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<3x4x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_unknown_op_with_axis(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.custom %0 {operator_name = "op", domain_name = "test", implementation_attrs = "", axis = 0 : i32} : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[5, 6, 1, 2, 3, 4]> : tensor<6
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<13x6x11xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<6x11x13xf32>
// CHECK: return %[[V3]] :
func.func @pad(%x: tensor<2x3x4xf32>) -> tensor<6x11x13xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.const_shape {values = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.pad %0, %1, %2 : (tensor<3x4x2xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<6x11x13xf32>
  return %3 : tensor<6x11x13xf32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 1, 1]> : tensor<3
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 3]> : tensor<3
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<2x3x2xf32>
// CHECK: return %[[V3]] :
func.func @slice(%x: tensor<2x3x4xf32>) -> tensor<2x3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.const_shape {values = dense<[1, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.const_shape {values = dense<[2, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.slice %0, %1, %2 : (tensor<3x4x2xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x3x2xf32>
  return %3 : tensor<2x3x2xf32>
}

// CHECK-LABEL: @concat_of_two(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 1 : i32} : {{.*}} -> tensor<2x6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<6x2xf32>
// CHECK: return %[[V1]] :
func.func @concat_of_two(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<6x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<6x2xf32>
  return %2 : tensor<6x2xf32>
}

// CHECK-LABEL: @concat_of_three(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : {{.*}} -> tensor<2x9xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<9x2xf32>
// CHECK: return %[[V1]] :
func.func @concat_of_three(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>) -> tensor<9x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %z {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.concat %0, %1, %2 {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<9x2xf32>
  return %3 : tensor<9x2xf32>
}

// CHECK-LABEL: @concat_of_four(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg2, %arg3 {axis = 1 : i32} : {{.*}} -> tensor<2x12xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<12x2xf32>
// CHECK: return %[[V1]] :
func.func @concat_of_four(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>, %w: tensor<2x3xf32>) -> tensor<12x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %z {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %w {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %4 = tosa.concat %0, %1, %2, %3 {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
  return %4 : tensor<12x2xf32>
}

// CHECK-LABEL: @keeps_concat_with_plain_input(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %[[V0]], %arg1 {axis = 0 : i32} : {{.*}} -> tensor<6x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_concat_with_plain_input(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<6x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.concat %0, %y {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<6x2xf32>
  return %1 : tensor<6x2xf32>
}
