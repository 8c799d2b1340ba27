// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>
// CHECK: return %[[V0]] :
func.func @constant() -> tensor<2xi32> {
  %0 = "tosa.const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @const_shape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V1]] :
func.func @const_shape(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {value = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %x, %0 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: @keeps_other_constant(
// CHECK-DAG: %[[VC1_I32:.+]] = arith.constant 1 : i32
// CHECK: return %[[VC1_I32]] :
func.func @keeps_other_constant() -> i32 {
  %0 = arith.constant 1 : i32
  return %0 : i32
}

// CHECK-LABEL: @wide_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 1 : i32} : {{.*}} -> tensor<2x1xf32>
// CHECK: return %[[V0]] :
func.func @wide_axis(%x: tensor<2x3xf32>) -> tensor<2x1xf32> {
  %0 = tosa.reduce_sum %x {axis = 1 : i64} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// CHECK-LABEL: @keeps_narrow_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 1 : i32} : {{.*}} -> tensor<2x1xf32>
// CHECK: return %[[V0]] :
func.func @keeps_narrow_axis(%x: tensor<2x3xf32>) -> tensor<2x1xf32> {
  %0 = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// CHECK-LABEL: @keeps_axis_of_other_dialect(
// CHECK-DAG: %[[V0:.+]] = arith.addi %arg0, %arg0 {axis = 1 : i64} : i32
// CHECK: return %[[V0]] :
func.func @keeps_axis_of_other_dialect(%x: i32) -> i32 {
  %0 = arith.addi %x, %x {axis = 1 : i64} : i32
  return %0 : i32
}

// CHECK-LABEL: @conv_lists(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V1]] :
func.func @conv_lists(%x: tensor<1x4x4x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.conv2d %x, %y, %z {pad = [0, 0, 0, 0], stride = [1, 1], dilation = [1, 1]} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @pool_lists(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK: return %[[V0]] :
func.func @pool_lists(%x: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = [2, 2], pad = [0, 0, 0, 0], stride = [2, 2]} : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_list_of_other_dialect(
// CHECK-DAG: %[[V0:.+]] = arith.addi %arg0, %arg0 {pad = [1, 1]} : i32
// CHECK: return %[[V0]] :
func.func @keeps_list_of_other_dialect(%x: i32) -> i32 {
  %0 = arith.addi %x, %x {pad = [1, 1]} : i32
  return %0 : i32
}

// CHECK-LABEL: @out_pad_list(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose_conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x5x5x2xf32>
// CHECK: return %[[V1]] :
func.func @out_pad_list(%x: tensor<1x4x4x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x5x5x2xf32> {
  %0 = tosa.transpose_conv2d %x, %y, %z {out_pad = [0, 0, 0, 0], stride = [1, 1]} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<1x5x5x2xf32>
  return %0 : tensor<1x5x5x2xf32>
}

// CHECK-LABEL: @nan_mode_string(
// CHECK-DAG: %[[V0:.+]] = tosa.maximum %arg0, %arg1 {nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @nan_mode_string(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.maximum %x, %y {nan_mode = "IGNORE"} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @nan_mode_keyword(
// CHECK-DAG: %[[V0:.+]] = tosa.maximum %arg0, %arg1 {nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @nan_mode_keyword(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.maximum %x, %y {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_nan_mode_of_other_dialect(
// CHECK-DAG: %[[V0:.+]] = arith.addi %arg0, %arg0 {nan_mode = "IGNORE"} : i32
// CHECK: return %[[V0]] :
func.func @keeps_nan_mode_of_other_dialect(%x: i32) -> i32 {
  %0 = arith.addi %x, %x {nan_mode = "IGNORE"} : i32
  return %0 : i32
}

// CHECK-LABEL: @resize_mode(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.resize %arg0, %[[V0]], %[[V1]], %[[V1]] {mode = BILINEAR} : {{.*}} -> tensor<1x4x4x2xf32>
// CHECK: return %[[V2]] :
func.func @resize_mode(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = tosa.const_shape {value = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {value = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %x, %0, %1, %1 {mode = "BILINEAR"} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x2xf32>
  return %2 : tensor<1x4x4x2xf32>
}

// waive-check: a custom op has no lowering
// CHECK-LABEL: @custom_op(
// CHECK-DAG: %[[V0:.+]] = tosa.custom %arg0 {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @custom_op(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.custom %x {identifier = "op", config = "test"} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
