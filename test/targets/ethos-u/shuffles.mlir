// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact %s | FileCheck %s
// RUN: tosa-rewrite --rules=%rules %s | FileCheck %s --check-prefix=ALONE

// CHECK-LABEL: @into_conv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 0, 3, 4, -4, -1]]], {{\[\[}}[6, -2, 1, 2, 5, -3]]]]> : tensor<2x1x1x6xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V2]], %[[V0]], %[[V1]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x2x2x2xi32>
// CHECK: return %[[V3]] :
func.func @into_conv(%x: tensor<1x2x2x6xi8>) -> tensor<1x2x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xi8>, !tosa.shape<3>) -> tensor<4x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x3xi8>) -> tensor<4x3x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x3x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1]]], [[[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>}> : () -> tensor<2x1x1x6xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xi8>, tensor<2x1x1x6xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @through_depthwise(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3], [0], [3], [4], [-4], [-1]]], {{\[\[}}[6], [-2], [1], [2], [5], [-3]]]]> : tensor<2x1x6x1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<[-1, -3, 6, -2, -4, 5]> : tensor<6xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.depthwise_conv2d %arg0, %[[V2]], %[[V3]], %[[V0]], %[[V0]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x2x6xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<[1073741824, 1073741826, 1073741828, 1073741825, 1073741827, 1073741829]> : tensor<6xi32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<[33, 35, 34, 34, 33, 35]> : tensor<6xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V4]], %[[V5]], %[[V6]], %[[V1]], %[[V0]] {{.*}} -> tensor<1x1x2x6xi8>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 0, 3, 4, -4, -1]]], {{\[\[}}[6, -2, 1, 2, 5, -3]]]]> : tensor<2x1x1x6xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.conv2d %[[V7]], %[[V9]], %[[V8]], %[[V0]], %[[V0]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x2x2xi32>
// CHECK: return %[[V10]] :
func.func @through_depthwise(%x: tensor<1x2x2x6xi8>) -> tensor<1x1x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xi8>, !tosa.shape<3>) -> tensor<4x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x3xi8>) -> tensor<4x3x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x3x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4], [3], [-1]]], [[[6], [2], [-2], [5], [1], [-3]]]]> : tensor<2x1x6x1xi8>}> : () -> tensor<2x1x6x1xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2, -3, -4, 6, 5]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.depthwise_conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xi8>, tensor<2x1x6x1xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x6xi32>
  %9 = "tosa.const"() <{values = dense<[1073741824, 1073741825, 1073741826, 1073741827, 1073741828, 1073741829]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %10 = "tosa.const"() <{values = dense<[33, 34, 35, 33, 34, 35]> : tensor<6xi8>}> : () -> tensor<6xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = tosa.rescale %8, %9, %10, %11, %7 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x6xi8>
  %13 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1]]], [[[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>}> : () -> tensor<2x1x1x6xi8>
  %14 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %15 = tosa.conv2d %12, %13, %14, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x6xi8>, tensor<2x1x1x6xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %15 : tensor<1x1x2x2xi32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 1]> : tensor<4xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x2x2x3xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 5]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.slice %arg0, %[[V3]], %[[V1]] : {{.*}} -> tensor<1x2x2x3xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.concat %[[V2]], %[[V4]] {axis = 3 : i32} : {{.*}} -> tensor<1x2x2x6xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[4, 2, 3]> : tensor<3xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.reshape %[[V5]], %[[V6]] : {{.*}} -> tensor<4x2x3xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.transpose %[[V7]] {perms = array<i32: 0, 2, 1>} : {{.*}} -> tensor<4x3x2xi8>
// CHECK-DAG: %[[V9:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 6]> : tensor<4xindex>
// CHECK-DAG: %[[V10:.+]] = tosa.reshape %[[V8]], %[[V9]] : {{.*}} -> tensor<1x2x2x6xi8>
// CHECK: return %[[V10]] :
func.func @slice(%x: tensor<1x2x2x8xi8>) -> tensor<1x2x2x6xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x8xi8>, !tosa.shape<3>) -> tensor<4x2x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x4xi8>) -> tensor<4x4x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x4x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x2x8xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  return %7 : tensor<1x2x2x6xi8>
}

// CHECK-LABEL: @keeps_odd_slice(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
func.func @keeps_odd_slice(%x: tensor<1x2x2x8xi8>) -> tensor<1x2x2x4xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x8xi8>, !tosa.shape<3>) -> tensor<4x2x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x4xi8>) -> tensor<4x4x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x4x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x2x8xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x4xi8>
  return %7 : tensor<1x2x2x4xi8>
}

// CHECK-LABEL: @keeps_slice_of_three_groups(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
func.func @keeps_slice_of_three_groups(%x: tensor<1x2x2x12xi8>) -> tensor<1x2x2x6xi8> {
  %0 = tosa.const_shape {values = dense<[4, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x12xi8>, !tosa.shape<3>) -> tensor<4x3x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x3x4xi8>) -> tensor<4x4x3xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 12]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x4x3xi8>, !tosa.shape<4>) -> tensor<1x2x2x12xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x2x12xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  return %7 : tensor<1x2x2x6xi8>
}

// CHECK-LABEL: @keeps_multiplying_depthwise(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.depthwise_conv2d
// CHECK: = tosa.rescale
// CHECK: = tosa.conv2d
func.func @keeps_multiplying_depthwise(%x: tensor<1x2x2x6xi8>) -> tensor<1x1x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xi8>, !tosa.shape<3>) -> tensor<4x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x3xi8>) -> tensor<4x3x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x3x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3, 4], [0, -4], [3, -1], [6, 2], [-2, 5], [1, -3]]], [[[4, 0], [-4, 3], [-1, 6], [2, -2], [5, 1], [-3, 4]]]]> : tensor<2x1x6x2xi8>}> : () -> tensor<2x1x6x2xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2, -3, -4, 6, 5, 4, 3, 2, 1, 0, -1]> : tensor<12xi32>}> : () -> tensor<12xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.depthwise_conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xi8>, tensor<2x1x6x2xi8>, tensor<12xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x12xi32>
  %9 = "tosa.const"() <{values = dense<[1073741824, 1073741825, 1073741826, 1073741827, 1073741828, 1073741829, 1073741830, 1073741831, 1073741832, 1073741833, 1073741834, 1073741835]> : tensor<12xi32>}> : () -> tensor<12xi32>
  %10 = "tosa.const"() <{values = dense<[33, 34, 35, 33, 34, 35, 33, 34, 35, 33, 34, 35]> : tensor<12xi8>}> : () -> tensor<12xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = tosa.rescale %8, %9, %10, %11, %7 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x12xi32>, tensor<12xi32>, tensor<12xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x12xi8>
  %13 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3]]], [[[4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4]]]]> : tensor<2x1x1x12xi8>}> : () -> tensor<2x1x1x12xi8>
  %14 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %15 = tosa.conv2d %12, %13, %14, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x12xi8>, tensor<2x1x1x12xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %15 : tensor<1x1x2x2xi32>
}

// CHECK-LABEL: @keeps_float_conv(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.conv2d
func.func @keeps_float_conv(%x: tensor<1x2x2x6xf32>) -> tensor<1x2x2x2xf32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xf32>, !tosa.shape<3>) -> tensor<4x2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x3xf32>) -> tensor<4x3x2xf32>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x3x2xf32>, !tosa.shape<4>) -> tensor<1x2x2x6xf32>
  %5 = "tosa.const"() <{values = dense<[[[[-3.0, 4.0, 0.0, -4.0, 3.0, -1.0]]], [[[6.0, 2.0, -2.0, 5.0, 1.0, -3.0]]]]> : tensor<2x1x1x6xf32>}> : () -> tensor<2x1x1x6xf32>
  %6 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %7 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xf32>, tensor<2x1x1x6xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %8 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_shuffle_of_pixels(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.conv2d
func.func @keeps_shuffle_of_pixels(%x: tensor<1x2x2x6xi8>) -> tensor<1x2x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 2, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xi8>, !tosa.shape<3>) -> tensor<2x2x6xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<2x2x6xi8>) -> tensor<2x6x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x6x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1]]], [[[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>}> : () -> tensor<2x1x1x6xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xi8>, tensor<2x1x1x6xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// Needs the guard in `IsEqual(ShapeOf(shuffle), ShapeOf(x))`.
// CHECK-LABEL: @slice_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[4, 2, 4]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<4x2x4xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1>} : {{.*}} -> tensor<4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 1, 2, 8]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<2x1x2x8xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 6]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2x6xi8>
// CHECK: return %[[V7]] :
func.func @slice_varied_1(%x: tensor<1x2x2x8xi8>) -> tensor<1x2x2x6xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x8xi8>, !tosa.shape<3>) -> tensor<4x2x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x4xi8>) -> tensor<4x4x2xi8>
  %3 = tosa.const_shape {values = dense<[2, 1, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x4x2xi8>, !tosa.shape<4>) -> tensor<2x1x2x8xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<2x1x2x8xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  return %7 : tensor<1x2x2x6xi8>
}

// Needs the guard in `IsEqual(AttrOf(InputOf(shuffle), attr<"@perms">)`.
// CHECK-LABEL: @slice_varied_2(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[4, 2, 4]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<4x2x4xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 2, 0, 1>} : {{.*}} -> tensor<4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 8]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x2x8xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 6]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2x6xi8>
// CHECK: return %[[V7]] :
func.func @slice_varied_2(%x: tensor<1x2x2x8xi8>) -> tensor<1x2x2x6xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x8xi8>, !tosa.shape<3>) -> tensor<4x2x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 1>} : (tensor<4x2x4xi8>) -> tensor<4x4x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x4x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x8xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x2x8xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  return %7 : tensor<1x2x2x6xi8>
}

// Needs the guard in `op<tosa.rescale>(Sole(conv), multiplier: Value, shift: Value, rest: ValueRa`.
// CHECK-LABEL: @through_depthwise_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[4, 2, 3]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<4x2x3xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1>} : {{.*}} -> tensor<4x3x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 6]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x2x6xi8>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3], [4], [0], [-4], [3], [-1]]], {{\[\[}}[6], [2], [-2], [5], [1], [-3]]]]> : tensor<2x1x6x1xi8>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<[-1, -2, -3, -4, 6, 5]> : tensor<6xi32>
// CHECK-DAG: %[[V7:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.depthwise_conv2d %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V7]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x2x6xi32>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<[1073741824, 1073741825, 1073741826, 1073741827, 1073741828, 1073741829]> : tensor<6xi32>
// CHECK-DAG: %[[V10:.+]] = "tosa.const"() {{.*}}dense<[33, 34, 35, 33, 34, 35]> : tensor<6xi8>
// CHECK-DAG: %[[V11:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V12:.+]] = tosa.rescale %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V7]] {{.*}} -> tensor<1x1x2x6xi8>
// CHECK-DAG: %[[V13:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4, 0, -4, 3, -1]]], {{\[\[}}[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>
// CHECK-DAG: %[[V14:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V15:.+]] = tosa.conv2d %[[V12]], %[[V13]], %[[V14]], %[[V7]], %[[V7]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x2x2xi32>
// CHECK: return %[[V15]], %[[V8]] :
func.func @through_depthwise_varied_1(%x: tensor<1x2x2x6xi8>) -> (tensor<1x1x2x2xi32>, tensor<1x1x2x6xi32>) {
  %0 = tosa.const_shape {values = dense<[4, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xi8>, !tosa.shape<3>) -> tensor<4x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x3xi8>) -> tensor<4x3x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x3x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4], [3], [-1]]], [[[6], [2], [-2], [5], [1], [-3]]]]> : tensor<2x1x6x1xi8>}> : () -> tensor<2x1x6x1xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2, -3, -4, 6, 5]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.depthwise_conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xi8>, tensor<2x1x6x1xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x6xi32>
  %9 = "tosa.const"() <{values = dense<[1073741824, 1073741825, 1073741826, 1073741827, 1073741828, 1073741829]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %10 = "tosa.const"() <{values = dense<[33, 34, 35, 33, 34, 35]> : tensor<6xi8>}> : () -> tensor<6xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = tosa.rescale %8, %9, %10, %11, %7 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x6xi8>
  %13 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1]]], [[[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>}> : () -> tensor<2x1x1x6xi8>
  %14 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %15 = tosa.conv2d %12, %13, %14, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x6xi8>, tensor<2x1x1x6xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %15, %8 : tensor<1x1x2x2xi32>, tensor<1x1x2x6xi32>
}

// Needs the guard in `IsOnlyUsedBy(rescale, attr<"@tosa.conv2d">)`.
// CHECK-LABEL: @through_depthwise_varied_2(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[4, 2, 3]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<4x2x3xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 0, 2, 1>} : {{.*}} -> tensor<4x3x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 6]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x2x6xi8>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3], [4], [0], [-4], [3], [-1]]], {{\[\[}}[6], [2], [-2], [5], [1], [-3]]]]> : tensor<2x1x6x1xi8>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<[-1, -2, -3, -4, 6, 5]> : tensor<6xi32>
// CHECK-DAG: %[[V7:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.depthwise_conv2d %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V7]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x2x6xi32>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<[1073741824, 1073741825, 1073741826, 1073741827, 1073741828, 1073741829]> : tensor<6xi32>
// CHECK-DAG: %[[V10:.+]] = "tosa.const"() {{.*}}dense<[33, 34, 35, 33, 34, 35]> : tensor<6xi8>
// CHECK-DAG: %[[V11:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V12:.+]] = tosa.rescale %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V7]] {{.*}} -> tensor<1x1x2x6xi8>
// CHECK-DAG: %[[V13:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4, 0, -4, 3, -1]]], {{\[\[}}[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>
// CHECK-DAG: %[[V14:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V15:.+]] = tosa.conv2d %[[V12]], %[[V13]], %[[V14]], %[[V7]], %[[V7]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x2x2xi32>
// CHECK: return %[[V15]], %[[V12]] :
func.func @through_depthwise_varied_2(%x: tensor<1x2x2x6xi8>) -> (tensor<1x1x2x2xi32>, tensor<1x1x2x6xi8>) {
  %0 = tosa.const_shape {values = dense<[4, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x6xi8>, !tosa.shape<3>) -> tensor<4x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x2x3xi8>) -> tensor<4x3x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<4x3x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4], [3], [-1]]], [[[6], [2], [-2], [5], [1], [-3]]]]> : tensor<2x1x6x1xi8>}> : () -> tensor<2x1x6x1xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2, -3, -4, 6, 5]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.depthwise_conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x6xi8>, tensor<2x1x6x1xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x6xi32>
  %9 = "tosa.const"() <{values = dense<[1073741824, 1073741825, 1073741826, 1073741827, 1073741828, 1073741829]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %10 = "tosa.const"() <{values = dense<[33, 34, 35, 33, 34, 35]> : tensor<6xi8>}> : () -> tensor<6xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = tosa.rescale %8, %9, %10, %11, %7 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x6xi8>
  %13 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1]]], [[[6, 2, -2, 5, 1, -3]]]]> : tensor<2x1x1x6xi8>}> : () -> tensor<2x1x1x6xi8>
  %14 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %15 = tosa.conv2d %12, %13, %14, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x6xi8>, tensor<2x1x1x6xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %15, %12 : tensor<1x1x2x2xi32>, tensor<1x1x2x6xi8>
}

// CHECK-LABEL: @keeps_swap_within_groups(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.conv2d
func.func @keeps_swap_within_groups(%x: tensor<1x2x2x12xi8>) -> tensor<1x2x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[8, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x12xi8>, !tosa.shape<3>) -> tensor<8x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<8x2x3xi8>) -> tensor<8x3x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 12]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<8x3x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x12xi8>
  %5 = "tosa.const"() <{values = dense<[[[[-3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3]]], [[[4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4]]]]> : tensor<2x1x1x12xi8>}> : () -> tensor<2x1x1x12xi8>
  %6 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x12xi8>, tensor<2x1x1x12xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  return %8 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_slice_of_swap_within_groups(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
func.func @keeps_slice_of_swap_within_groups(%x: tensor<1x2x2x16xi8>) -> tensor<1x2x2x4xi8> {
  %0 = tosa.const_shape {values = dense<[8, 2, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x2x16xi8>, !tosa.shape<3>) -> tensor<8x2x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<8x2x4xi8>) -> tensor<8x4x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<8x4x2xi8>, !tosa.shape<4>) -> tensor<1x2x2x16xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape {values = dense<[1, 2, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x2x16xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x4xi8>
  return %7 : tensor<1x2x2x4xi8>
}

// CHECK-LABEL: @shuffle_of_rank_5(
// CHECK: tosa.transpose
// CHECK: tosa.slice
func.func @shuffle_of_rank_5(%v1: tensor<1x1x1x4x2xi8>) -> (tensor<1x1x1x4x1xi8>) {
  %v2 = tosa.const_shape {values = dense<[2, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %v3 = tosa.reshape %v1, %v2 : (tensor<1x1x1x4x2xi8>, !tosa.shape<3>) -> tensor<2x2x2xi8>
  %v4 = tosa.transpose %v3 {perms = array<i32: 0, 2, 1>} : (tensor<2x2x2xi8>) -> tensor<2x2x2xi8>
  %v5 = tosa.const_shape {values = dense<[1, 1, 1, 4, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %v6 = tosa.reshape %v4, %v5 : (tensor<2x2x2xi8>, !tosa.shape<5>) -> tensor<1x1x1x4x2xi8>
  %v7 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %v8 = tosa.const_shape {values = dense<[1, 1, 1, 4, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %v9 = tosa.slice %v6, %v7, %v8 : (tensor<1x1x1x4x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x1x4x1xi8>
  return %v9 : tensor<1x1x1x4x1xi8>
}

// CHECK-LABEL: @sum_too_long_to_reorder(
// CHECK: tosa.transpose
func.func @sum_too_long_to_reorder(%arg0: tensor<1x91x91x4xi8>) -> (tensor<1x1x1x1xi32>) {
  %0 = tosa.const_shape {values = dense<[8281, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x91x91x4xi8>, !tosa.shape<3>) -> tensor<8281x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<8281x2x2xi8>) -> tensor<8281x2x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 91, 91, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<8281x2x2xi8>, !tosa.shape<4>) -> tensor<1x91x91x4xi8>
  %5 = "tosa.const"() <{values = dense<1> : tensor<1x91x91x4xi8>}> : () -> tensor<1x91x91x4xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x91x91x4xi8>, tensor<1x91x91x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %9 : tensor<1x1x1x1xi32>
}

// One group moves nothing.
// CHECK-LABEL: @one_group(
// ALONE-LABEL: @one_group(
// ALONE: tosa.reshape
func.func @one_group(%x: tensor<1x2x2x4xi8>) -> tensor<1x2x2x1xi32> {
  %w = "tosa.const"() <{values = dense<3> : tensor<1x1x1x4xi8>}> : () -> tensor<1x1x1x4xi8>
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %s = tosa.const_shape {values = dense<[1, 2, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %same = tosa.reshape %x, %s : (tensor<1x2x2x4xi8>, !tosa.shape<4>) -> tensor<1x2x2x4xi8>
  %0 = tosa.conv2d %same, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x4xi8>, tensor<1x1x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %0 : tensor<1x2x2x1xi32>
}
