// RUN: tosa-rewrite --rules=%rules --only-rule='{MoveSpaceToDepthIntoConv,MoveFocusIntoConv}' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @space_to_depth(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @space_to_depth(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x2x2x1xi32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x2x2x2x2x2xi8>) -> tensor<1x2x2x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9], [-5, -4, 7, -1, -4, 6, -5, -2]], [[3, 1, -8, -9, 7, 5, 6, 1], [6, -3, -1, 5, -7, -4, -7, -1]]]]> : tensor<1x2x2x8xi8>}> : () -> tensor<1x2x2x8xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x8xi8>, tensor<1x2x2x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %8 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @focus(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @focus(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x2x2x1xi32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 4, 2, 5>} : (tensor<1x2x2x2x2x2xi8>) -> tensor<1x2x2x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9], [-5, -4, 7, -1, -4, 6, -5, -2]], [[3, 1, -8, -9, 7, 5, 6, 1], [6, -3, -1, 5, -7, -4, -7, -1]]]]> : tensor<1x2x2x8xi8>}> : () -> tensor<1x2x2x8xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x8xi8>, tensor<1x2x2x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %8 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @keeps_large_blocks(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x2x4x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x2x4x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x32xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x32xi8>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @keeps_large_blocks(%arg0: tensor<1x8x8x2xi8>) -> tensor<1x2x2x1xi32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 4, 2, 4, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x8x8x2xi8>, !tosa.shape<6>) -> tensor<1x2x4x2x4x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x2x4x2x4x2xi8>) -> tensor<1x2x2x4x4x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 32]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x4x4x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x32xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9, -5, -4, 7, -1, -4, 6, -5, -2, 3, 1, -8, -9, 7, 5, 6, 1, 6, -3, -1, 5, -7, -4, -7, -1], [9, -7, -2, -2, 8, -6, 0, -5, -9, 5, -8, -4, 0, 0, -7, 9, 5, 9, -8, 4, -4, 1, 8, -4, 4, -6, -3, 9, -1, 0, -4, -7]], [[-1, 2, -1, 5, -3, 2, 5, 8, -1, -9, 4, 1, 7, -1, -3, -8, -1, 3, 5, 7, -5, 2, 6, -5, -3, 6, 2, 0, 3, 0, 9, 5], [-8, -7, 1, 6, -8, 3, 5, 5, 7, -6, 1, 6, -3, -6, 0, -8, -5, 7, 3, 7, 6, 7, -4, -1, 2, -4, 8, -9, 6, 3, -5, 4]]]]> : tensor<1x2x2x32xi8>}> : () -> tensor<1x2x2x32xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x32xi8>, tensor<1x2x2x32xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %8 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @keeps_one_block(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x2x1x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x1x1x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x8xi8>{{.*}}tensor<1x1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_one_block(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x1x1x1xi32> {
  %0 = tosa.const_shape {values = dense<[1, 1, 2, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x2x2xi8>, !tosa.shape<6>) -> tensor<1x1x2x1x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 4, 2, 5>} : (tensor<1x1x2x1x2x2xi8>) -> tensor<1x1x1x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 1, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x1x1x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x1x1x8xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9], [-5, -4, 7, -1, -4, 6, -5, -2]], [[3, 1, -8, -9, 7, 5, 6, 1], [6, -3, -1, 5, -7, -4, -7, -1]]]]> : tensor<1x2x2x8xi8>}> : () -> tensor<1x2x2x8xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x8xi8>, tensor<1x2x2x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %8 : tensor<1x1x1x1xi32>
}

// CHECK-LABEL: @keeps_shared_blocks(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x8xi8>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @keeps_shared_blocks(%arg0: tensor<1x4x4x2xi8>) -> (tensor<1x2x2x1xi32>, tensor<1x2x2x8xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x2x2x2x2x2xi8>) -> tensor<1x2x2x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9], [-5, -4, 7, -1, -4, 6, -5, -2]], [[3, 1, -8, -9, 7, 5, 6, 1], [6, -3, -1, 5, -7, -4, -7, -1]]]]> : tensor<1x2x2x8xi8>}> : () -> tensor<1x2x2x8xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x8xi8>, tensor<1x2x2x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %8, %4 : tensor<1x2x2x1xi32>, tensor<1x2x2x8xi8>
}

// CHECK-LABEL: @keeps_shared_focus(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x8xi8>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @keeps_shared_focus(%arg0: tensor<1x4x4x2xi8>) -> (tensor<1x2x2x1xi32>, tensor<1x2x2x8xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 4, 2, 5>} : (tensor<1x2x2x2x2x2xi8>) -> tensor<1x2x2x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9], [-5, -4, 7, -1, -4, 6, -5, -2]], [[3, 1, -8, -9, 7, 5, 6, 1], [6, -3, -1, 5, -7, -4, -7, -1]]]]> : tensor<1x2x2x8xi8>}> : () -> tensor<1x2x2x8xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x8xi8>, tensor<1x2x2x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %8, %4 : tensor<1x2x2x1xi32>, tensor<1x2x2x8xi8>
}

// CHECK-LABEL: @keeps_weights_with_zero_point(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x8xi8>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @keeps_weights_with_zero_point(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x2x2x1xi32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x2x2x2x2x2xi8>) -> tensor<1x2x2x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-1, 0, 5, 9, -9, -7, 6, 9], [-5, -4, 7, -1, -4, 6, -5, -2]], [[3, 1, -8, -9, 7, 5, 6, 1], [6, -3, -1, 5, -7, -4, -7, -1]]]]> : tensor<1x2x2x8xi8>}> : () -> tensor<1x2x2x8xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x8xi8>, tensor<1x2x2x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %9 : tensor<1x2x2x1xi32>
}
