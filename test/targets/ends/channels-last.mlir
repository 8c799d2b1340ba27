// RUN: tosa-rewrite --only-rule=DropUnitRescale %s | FileCheck %s

// CHECK-LABEL: @both_ends(
// CHECK-SAME: %arg0: tensor<1x4x5x3xi8>) -> tensor<1x4x5x3xi8>
// CHECK-NEXT: %0 = tosa.max_pool2d %arg0
// CHECK-NEXT: return %0
func.func @both_ends(%arg0: tensor<1x3x4x5xi8>) -> tensor<1x3x4x5xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x4x5xi8>) -> tensor<1x4x5x3xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xi8>) -> tensor<1x4x5x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x5x3xi8>) -> tensor<1x3x4x5xi8>
  return %2 : tensor<1x3x4x5xi8>
}

// CHECK-LABEL: @dynamic_batch(
// CHECK-SAME: %arg0: tensor<?x4x5x3xf32>) -> tensor<?x4x5x3xf32>
func.func @dynamic_batch(%arg0: tensor<?x3x4x5xf32>) -> tensor<?x3x4x5xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<?x3x4x5xf32>) -> tensor<?x4x5x3xf32>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<?x4x5x3xf32>) -> tensor<?x4x5x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 3, 1, 2>} : (tensor<?x4x5x3xf32>) -> tensor<?x3x4x5xf32>
  return %2 : tensor<?x3x4x5xf32>
}

// CHECK-LABEL: @past_pointwise_ops(
// CHECK-SAME: %arg0: tensor<1x4x5x3xf32>) -> tensor<1x4x5x3xf32>
func.func @past_pointwise_ops(%arg0: tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x4x5xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x3x4x5xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x4x5xf32>) -> tensor<1x4x5x3xf32>
  %4 = tosa.max_pool2d %3 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xf32>) -> tensor<1x4x5x3xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x5x3xf32>) -> tensor<1x3x4x5xf32>
  %6 = tosa.abs %5 : (tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32>
  return %6 : tensor<1x3x4x5xf32>
}

// CHECK-LABEL: @sequence(
// CHECK-SAME: %arg0: tensor<1x5x3xf32>) -> tensor<1x5x3xf32>
func.func @sequence(%arg0: tensor<1x3x5xf32>) -> tensor<1x3x5xf32> {
  %0 = tosa.const_shape {values = dense<[1, 3, 5, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x3x5xf32>, !tosa.shape<4>) -> tensor<1x3x5x1xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x5x1xf32>) -> tensor<1x5x1x3xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x1x3xf32>) -> tensor<1x5x1x3xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x5x1x3xf32>) -> tensor<1x3x5x1xf32>
  %5 = tosa.const_shape {values = dense<[1, 3, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.reshape %4, %5 : (tensor<1x3x5x1xf32>, !tosa.shape<3>) -> tensor<1x3x5xf32>
  return %6 : tensor<1x3x5xf32>
}

// CHECK-LABEL: @three_axes(
// CHECK-SAME: %arg0: tensor<1x5x3xf32>) -> tensor<1x5x3xf32>
func.func @three_axes(%arg0: tensor<1x3x5xf32>) -> tensor<1x3x5xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : (tensor<1x3x5xf32>) -> tensor<1x5x3xf32>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<1x5x3xf32>) -> tensor<1x5x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<1x5x3xf32>) -> tensor<1x3x5xf32>
  return %2 : tensor<1x3x5xf32>
}

// CHECK-LABEL: @keeps_sequence_that_is_channels_last(
// CHECK-SAME: %arg0: tensor<1x5x3xf32>) -> tensor<1x5x3xf32>
func.func @keeps_sequence_that_is_channels_last(%arg0: tensor<1x5x3xf32>) -> tensor<1x5x3xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : (tensor<1x5x3xf32>) -> tensor<1x3x5xf32>
  %1 = tosa.const_shape {values = dense<[1, 3, 5, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<1x3x5xf32>, !tosa.shape<4>) -> tensor<1x3x5x1xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x5x1xf32>) -> tensor<1x5x1x3xf32>
  %4 = tosa.max_pool2d %3 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x1x3xf32>) -> tensor<1x5x1x3xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x5x1x3xf32>) -> tensor<1x3x5x1xf32>
  %6 = tosa.const_shape {values = dense<[1, 3, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.reshape %5, %6 : (tensor<1x3x5x1xf32>, !tosa.shape<3>) -> tensor<1x3x5xf32>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 2, 1>} : (tensor<1x3x5xf32>) -> tensor<1x5x3xf32>
  return %8 : tensor<1x5x3xf32>
}

// CHECK-LABEL: @keeps_other_transposes(
// CHECK-SAME: %arg0: tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32>
func.func @keeps_other_transposes(%arg0: tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x3x4x5xf32>) -> tensor<1x5x3x4xf32>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x3x4xf32>) -> tensor<1x5x3x4xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x5x3x4xf32>) -> tensor<1x3x4x5xf32>
  return %2 : tensor<1x3x4x5xf32>
}

// CHECK-LABEL: @keeps_other_channels(
// CHECK-SAME: %arg0: tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32>
func.func @keeps_other_channels(%arg0: tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32> {
  %0 = tosa.const_shape {values = dense<[1, 6, 2, 5]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x3x4x5xf32>, !tosa.shape<4>) -> tensor<1x6x2x5xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x6x2x5xf32>) -> tensor<1x2x5x6xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x5x6xf32>) -> tensor<1x2x5x6xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x5x6xf32>) -> tensor<1x6x2x5xf32>
  %5 = tosa.const_shape {values = dense<[1, 3, 4, 5]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x6x2x5xf32>, !tosa.shape<4>) -> tensor<1x3x4x5xf32>
  return %6 : tensor<1x3x4x5xf32>
}

// CHECK-LABEL: @keeps_matrix(
// CHECK-SAME: %arg0: tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NOT: array<i32: 0, 1>
// CHECK: return
func.func @keeps_matrix(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x3xf32>, !tosa.shape<4>) -> tensor<2x3x1x1xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 3, 1>} : (tensor<2x3x1x1xf32>) -> tensor<2x1x1x3xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 0, 3, 1, 2>} : (tensor<2x1x1x3xf32>) -> tensor<2x3x1x1xf32>
  %5 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %6 = tosa.reshape %4, %5 : (tensor<2x3x1x1xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_transposes_inside(
// CHECK-COUNT-2: tosa.transpose
func.func @keeps_transposes_inside(%arg0: tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x4x5xf32>) -> tensor<1x4x5x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x5x3xf32>) -> tensor<1x3x4x5xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x4x5xf32>) -> tensor<1x3x4x5xf32>
  return %3 : tensor<1x3x4x5xf32>
}

// CHECK-LABEL: @other_user(
// CHECK-SAME: %arg0: tensor<1x4x5x3xf32>
// CHECK: tosa.max_pool2d %arg0
// CHECK: perms = array<i32: 0, 1, 3, 2>
func.func @other_user(%arg0: tensor<1x3x4x5xf32>) -> (tensor<1x4x5x3xf32>, tensor<1x3x5x4xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x4x5xf32>) -> tensor<1x4x5x3xf32>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xf32>) -> tensor<1x4x5x3xf32>
  %2 = tosa.transpose %arg0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x3x4x5xf32>) -> tensor<1x3x5x4xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x5x4xf32>) -> tensor<1x3x5x4xf32>
  return %1, %3 : tensor<1x4x5x3xf32>, tensor<1x3x5x4xf32>
}
