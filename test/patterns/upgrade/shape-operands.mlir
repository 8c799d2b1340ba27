// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @reshape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[3, 2]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]] :
func.func @reshape(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.reshape %x {new_shape = array<i64: 3, 2>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// CHECK-LABEL: @reshape_with_list(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[3, 2]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]] :
func.func @reshape_with_list(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.reshape %x {new_shape = [3, 2]} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 2]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x2xf32>
// CHECK: return %[[V2]] :
func.func @slice(%x: tensor<2x3xf32>) -> tensor<1x2xf32> {
  %0 = tosa.slice %x {start = array<i64: 1, 0>, size = array<i64: 1, 2>} : (tensor<2x3xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// CHECK-LABEL: @tile(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<4x3xf32>
// CHECK: return %[[V1]] :
func.func @tile(%x: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %0 = tosa.tile %x {multiples = array<i64: 2, 1>} : (tensor<2x3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL: @resize(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1, 2, 1]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<2
// CHECK-DAG: %[[V3:.+]] = tosa.resize %arg0, %[[V0]], %[[V1]], %[[V2]] {mode = NEAREST_NEIGHBOR} : {{.*}} -> tensor<1x8x8x2xf32>
// CHECK: return %[[V3]] :
func.func @resize(%x: tensor<1x4x4x2xf32>) -> tensor<1x8x8x2xf32> {
  %0 = tosa.resize %x {scale = array<i64: 2, 1, 2, 1>, offset = array<i64: 0, 0>, border = array<i64: 1, 1>, mode = "NEAREST_NEIGHBOR"} : (tensor<1x4x4x2xf32>) -> tensor<1x8x8x2xf32>
  return %0 : tensor<1x8x8x2xf32>
}

// CHECK-LABEL: @transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V0]] :
func.func @transpose(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %1 = tosa.transpose %x, %0 : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @transpose_by_arith_constant(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V0]] :
func.func @transpose_by_arith_constant(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %1 = tosa.transpose %x, %0 : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @mul_with_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @mul_with_shift(%x: tensor<2x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.mul %x, %y {shift = 3 : i32} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @mul_without_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @mul_without_shift(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.mul %x, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

func.func @run_time_perms(%x: tensor<2x3xf32>, %y: tensor<2xi32>) -> tensor<3x2xf32> {
  // expected-error @below {{gets its permutation at run time}}
  %0 = tosa.transpose %x, %y : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

func.func @resize_by_stride(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  // expected-error @below {{samples by a stride}}
  %0 = tosa.resize %x {stride = [1, 1], shift = 0 : i32, mode = "BILINEAR"} : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %0 : tensor<1x4x4x2xf32>
}
