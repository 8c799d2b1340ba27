// RUN: tosa-rewrite --rules=%rules --only-rule='{SliceBeforeTransposeOfView,TurnGatherOfChannels*,TurnStrideOfChannels*,MoveReverse*,MovePick*}' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @odd_channels(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x3x6xi8>{{.*}}tensor<1x2x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x18x1xi8>
// CHECK-NEXT: return
func.func @odd_channels(%arg0: tensor<1x2x3x6xi8>) -> tensor<1x18x1xi8> {
  %0 = tosa.const_shape {values = dense<[1, 18, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x6xi8>, !tosa.shape<3>) -> tensor<1x18x2xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[1, 18, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x18x2xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x18x1xi8>
  return %4 : tensor<1x18x1xi8>
}

// CHECK-LABEL: @keeps_runs_of_channels(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x12x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x12x2xi8>
// CHECK-NEXT: return
func.func @keeps_runs_of_channels(%arg0: tensor<1x2x3x6xi8>) -> tensor<1x12x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 12, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x6xi8>, !tosa.shape<3>) -> tensor<1x12x3xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[1, 12, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x12x3xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x12x2xi8>
  return %4 : tensor<1x12x2xi8>
}

// CHECK-LABEL: @keeps_stride_across_pixels(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x27x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x27x1xi8>
// CHECK-NEXT: return
func.func @keeps_stride_across_pixels(%arg0: tensor<1x2x3x9xi8>) -> tensor<1x27x1xi8> {
  %0 = tosa.const_shape {values = dense<[1, 27, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x9xi8>, !tosa.shape<3>) -> tensor<1x27x2xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[1, 27, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x27x2xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x27x1xi8>
  return %4 : tensor<1x27x1xi8>
}

// CHECK-LABEL: @keeps_one_channel(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x6x1xi8>
// CHECK-NEXT: return
func.func @keeps_one_channel(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x6x1xi8> {
  %0 = tosa.const_shape {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x2xi8>, !tosa.shape<3>) -> tensor<1x6x2xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[1, 6, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x6x2xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x1xi8>
  return %4 : tensor<1x6x1xi8>
}

// CHECK-LABEL: @gathered_channels(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x3x4xi8>{{.*}}tensor<1x2x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x3xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<3x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x6xi8>
// CHECK-NEXT: return
func.func @gathered_channels(%arg0: tensor<1x2x3x4xi8>) -> tensor<1x3x6xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 3, 0, 1, 2>} : (tensor<1x2x3x4xi8>) -> tensor<4x1x2x3xi8>
  %1 = tosa.const_shape {values = dense<[1, 4, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<4x1x2x3xi8>, !tosa.shape<3>) -> tensor<1x4x6xi8>
  %3 = "tosa.const"() <{values = dense<[[3, 0, 1]]> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
  %4 = tosa.gather %2, %3 : (tensor<1x4x6xi8>, tensor<1x3xi32>) -> tensor<1x3x6xi8>
  return %4 : tensor<1x3x6xi8>
}

// CHECK-LABEL: @keeps_channel_outside(
// CHECK-NEXT: tosa.transpose {{.*}}tensor<4x1x2x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x6xi8>
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: return
func.func @keeps_channel_outside(%arg0: tensor<1x2x3x4xi8>) -> tensor<1x2x6xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 3, 0, 1, 2>} : (tensor<1x2x3x4xi8>) -> tensor<4x1x2x3xi8>
  %1 = tosa.const_shape {values = dense<[1, 4, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<4x1x2x3xi8>, !tosa.shape<3>) -> tensor<1x4x6xi8>
  %3 = "tosa.const"() <{values = dense<[[4, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %4 = tosa.gather %2, %3 : (tensor<1x4x6xi8>, tensor<1x2xi32>) -> tensor<1x2x6xi8>
  return %4 : tensor<1x2x6xi8>
}

// CHECK-LABEL: @keeps_gather_of_one_pixel(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x1xi8>
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x2x1xi8>
// CHECK-NEXT: return
func.func @keeps_gather_of_one_pixel(%arg0: tensor<1x1x1x4xi8>) -> tensor<1x2x1xi8> {
  %0 = tosa.const_shape {values = dense<[1, 4, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x1x4xi8>, !tosa.shape<3>) -> tensor<1x4x1xi8>
  %2 = "tosa.const"() <{values = dense<[[3, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %3 = tosa.gather %1, %2 : (tensor<1x4x1xi8>, tensor<1x2xi32>) -> tensor<1x2x1xi8>
  return %3 : tensor<1x2x1xi8>
}

// CHECK-LABEL: @keeps_gather_of_shared_rows(
// CHECK-NEXT: tosa.transpose {{.*}}tensor<4x1x2x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x6xi8>
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x3x6xi8>
// CHECK-NEXT: return
func.func @keeps_gather_of_shared_rows(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x3x6xi8>, tensor<1x4x6xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 3, 0, 1, 2>} : (tensor<1x2x3x4xi8>) -> tensor<4x1x2x3xi8>
  %1 = tosa.const_shape {values = dense<[1, 4, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<4x1x2x3xi8>, !tosa.shape<3>) -> tensor<1x4x6xi8>
  %3 = "tosa.const"() <{values = dense<[[3, 0, 1]]> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
  %4 = tosa.gather %2, %3 : (tensor<1x4x6xi8>, tensor<1x3xi32>) -> tensor<1x3x6xi8>
  return %4, %2 : tensor<1x3x6xi8>, tensor<1x4x6xi8>
}

// CHECK-LABEL: @reversed_input(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: return
func.func @reversed_input(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x1x2x2xi32> {
  %0 = tosa.reverse %arg0 {axis = 3 : i32} : (tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8>
  %1 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %0, %1, %2, %3, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %4 : tensor<1x1x2x2xi32>
}

// CHECK-LABEL: @keeps_reversed_floats(
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x3x4x2xf32>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xf32>{{.*}}tensor<1x1x2x2xf32>
// CHECK-NEXT: return
func.func @keeps_reversed_floats(%arg0: tensor<1x3x4x2xf32>) -> tensor<1x1x2x2xf32> {
  %0 = tosa.reverse %arg0 {axis = 3 : i32} : (tensor<1x3x4x2xf32>) -> tensor<1x3x4x2xf32>
  %1 = "tosa.const"() <{values = dense<[[[[-1.0, 0.0], [5.0, 9.0], [-9.0, -7.0]], [[6.0, 9.0], [-5.0, -4.0], [7.0, -1.0]], [[-4.0, 6.0], [-5.0, -2.0], [3.0, 1.0]]], [[[-8.0, -9.0], [7.0, 5.0], [6.0, 1.0]], [[6.0, -3.0], [-1.0, 5.0], [-7.0, -4.0]], [[-7.0, -1.0], [9.0, -7.0], [-2.0, -2.0]]]]> : tensor<2x3x3x2xf32>}> : () -> tensor<2x3x3x2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %0, %1, %2, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xf32>, tensor<2x3x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x2xf32>
  return %3 : tensor<1x1x2x2xf32>
}

// CHECK-LABEL: @keeps_reverse_before_shared_weights(
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_reverse_before_shared_weights(%arg0: tensor<1x3x4x2xi8>) -> (tensor<1x1x2x2xi32>, tensor<2x3x3x2xi8>) {
  %0 = tosa.reverse %arg0 {axis = 3 : i32} : (tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8>
  %1 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %0, %1, %2, %3, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %4, %1 : tensor<1x1x2x2xi32>, tensor<2x3x3x2xi8>
}

// CHECK-LABEL: @keeps_reverse_before_long_sum(
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x1x1x32769xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x32769xi8>{{.*}}tensor<1x1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_reverse_before_long_sum(%arg0: tensor<1x1x1x32769xi8>) -> tensor<1x1x1x1xi32> {
  %0 = tosa.reverse %arg0 {axis = 3 : i32} : (tensor<1x1x1x32769xi8>) -> tensor<1x1x1x32769xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1x1x1x32769xi8>}> : () -> tensor<1x1x1x32769xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %0, %1, %2, %3, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x32769xi8>, tensor<1x1x1x32769xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %4 : tensor<1x1x1x1xi32>
}

// CHECK-LABEL: @reversed_output(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x3xi8>
// CHECK-NEXT: return
func.func @reversed_output(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x1x2x3xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]], [[[8, -6], [0, -5], [-9, 5]], [[-8, -4], [0, 0], [-7, 9]], [[5, 9], [-8, 4], [-4, 1]]]]> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<3x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x3xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x3xi8>
  %7 = tosa.reverse %6 {axis = 3 : i32} : (tensor<1x1x2x3xi8>) -> tensor<1x1x2x3xi8>
  return %7 : tensor<1x1x2x3xi8>
}

// CHECK-LABEL: @keeps_reverse_of_shared_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x3xi8>
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x1x2x3xi8>
// CHECK-NEXT: return
func.func @keeps_reverse_of_shared_layer(%arg0: tensor<1x3x4x2xi8>) -> (tensor<1x1x2x3xi8>, tensor<1x1x2x3xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]], [[[8, -6], [0, -5], [-9, 5]], [[-8, -4], [0, 0], [-7, 9]], [[5, 9], [-8, 4], [-4, 1]]]]> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<3x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x3xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x3xi8>
  %7 = tosa.reverse %6 {axis = 3 : i32} : (tensor<1x1x2x3xi8>) -> tensor<1x1x2x3xi8>
  return %7, %6 : tensor<1x1x2x3xi8>, tensor<1x1x2x3xi8>
}

// CHECK-LABEL: @picked_input(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @picked_input(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @picked_output(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x2xi8>
// CHECK-NEXT: return
func.func @picked_output(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x1x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]], [[[8, -6], [0, -5], [-9, 5]], [[-8, -4], [0, 0], [-7, 9]], [[5, 9], [-8, 4], [-4, 1]]]]> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<3x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x3xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x3xi8>
  %7 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %9 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %8, %4, %9, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %10 : tensor<1x1x2x2xi8>
}

// CHECK-LABEL: @keeps_shared_pick(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x3xi8>{{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_shared_pick(%arg0: tensor<1x3x4x3xi8>) -> (tensor<1x1x2x2xi32>, tensor<1x3x4x2xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %8, %6 : tensor<1x1x2x2xi32>, tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_pick_of_shared_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x2x3xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_pick_of_shared_layer(%arg0: tensor<1x3x4x2xi8>) -> (tensor<1x1x2x2xi8>, tensor<1x1x2x3xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]], [[[8, -6], [0, -5], [-9, 5]], [[-8, -4], [0, 0], [-7, 9]], [[5, 9], [-8, 4], [-4, 1]]]]> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<3x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x3xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x3xi8>
  %7 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %9 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %8, %4, %9, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %10, %6 : tensor<1x1x2x2xi8>, tensor<1x1x2x3xi8>
}

// CHECK-LABEL: @keeps_pick_with_shared_sums(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_with_shared_sums(%arg0: tensor<1x4x4x3xi8>) -> (tensor<1x2x2x2xi32>, tensor<1x4x4x2xi32>) {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8, %3 : tensor<1x2x2x2xi32>, tensor<1x4x4x2xi32>
}

// CHECK-LABEL: @keeps_pick_of_few(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x1xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_of_few(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 1, 0]]]]> : tensor<1x1x1x3xi8>}> : () -> tensor<1x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<1x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1], [0], [5]], [[9], [-9], [-7]], [[6], [9], [-5]]], [[[-4], [7], [-1]], [[-4], [6], [-5]], [[-2], [3], [1]]]]> : tensor<2x3x3x1xi8>}> : () -> tensor<2x3x3x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>, tensor<2x3x3x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_weights_with_zero_point(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_weights_with_zero_point(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %6, %7, %1, %2, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %9 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_pick_with_bias(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_with_bias(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %8 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %9 = tosa.conv2d %7, %8, %6, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %9 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_pick_with_input_zero_point(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_with_input_zero_point(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %1, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %8 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %9 = tosa.conv2d %7, %8, %1, %3, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %9 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_pick_with_output_zero_point(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_with_output_zero_point(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %3, %4, %5, %1, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %8 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %9 = tosa.conv2d %7, %8, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %9 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_pick_with_weight_zero_point(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x3xi8>{{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_with_weight_zero_point(%arg0: tensor<1x3x4x3xi8>) -> tensor<1x1x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  %8 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %9 = tosa.conv2d %7, %8, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %9 : tensor<1x1x2x2xi32>
}

// CHECK-LABEL: @keeps_scaled_pick(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_scaled_pick(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_widened_pick(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi16>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi16>{{.*}}tensor<1x2x2x2xi48>
// CHECK-NEXT: return
func.func @keeps_widened_pick(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi48> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %7 = tosa.rescale %3, %4, %5, %1, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x4x4x2xi16>
  %8 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %10 = tosa.conv2d %7, %8, %9, %6, %2 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi16>, tensor<2x3x3x2xi8>, tensor<1xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2xi48>
  return %10 : tensor<1x2x2x2xi48>
}

// CHECK-LABEL: @keeps_pick_of_neighbour(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x4x3x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x3x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x3x1xi8>{{.*}}tensor<1x2x1x2xi32>
// CHECK-NEXT: return
func.func @keeps_pick_of_neighbour(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x2x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 1], [0, 1]]]]> : tensor<1x1x2x2xi8>}> : () -> tensor<1x1x2x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<1x1x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x3x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1], [0], [5]], [[9], [-9], [-7]], [[6], [9], [-5]]], [[[-4], [7], [-1]], [[-4], [6], [-5]], [[-2], [3], [1]]]]> : tensor<2x3x3x1xi8>}> : () -> tensor<2x3x3x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x3x1xi8>, tensor<2x3x3x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x1x2xi32>
  return %8 : tensor<1x2x1x2xi32>
}

// CHECK-LABEL: @keeps_negative_weight(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_negative_weight(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[1, 1, -1]]], [[[0, 0, 1]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_sum_of_channels(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_sum_of_channels(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[1, 1, 0]]], [[[0, 0, 1]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_channel_picked_twice(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x3xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi8>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_channel_picked_twice(%arg0: tensor<1x4x4x3xi8>) -> tensor<1x2x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[1, 0, 0]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %7 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_pick_before_long_sum(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x100x110x3xi8>{{.*}}tensor<1x100x110x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x100x110x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x100x110x2xi8>{{.*}}tensor<1x1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_pick_before_long_sum(%arg0: tensor<1x100x110x3xi8>) -> tensor<1x1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 0, 1]]], [[[1, 0, 0]]]]> : tensor<2x1x1x3xi8>}> : () -> tensor<2x1x1x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x100x110x3xi8>, tensor<2x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x100x110x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x100x110x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x100x110x2xi8>
  %7 = "tosa.const"() <{values = dense<1> : tensor<1x100x110x2xi8>}> : () -> tensor<1x100x110x2xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x100x110x2xi8>, tensor<1x100x110x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %8 : tensor<1x1x1x1xi32>
}
