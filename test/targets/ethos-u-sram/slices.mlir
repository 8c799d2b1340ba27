// RUN: tosa-rewrite --rules=%rules --only-rule='Slice*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @normalization(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x3xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x2x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x3xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x2x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3xi8>
// CHECK-NEXT: return
func.func @normalization(%arg0: tensor<1x4x3xi8>) -> (tensor<1x2x3xi8>, tensor<1x2x3xi8>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x4x3xi32>) -> tensor<1x4x1xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x4x3xi32>, tensor<1x4x1xi32>) -> tensor<1x4x3xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x3xi8>
  %9 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %10 = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.slice %8, %9, %10 : (tensor<1x4x3xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x3xi8>
  %12 = tosa.const_shape {values = dense<[0, 2, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %13 = tosa.slice %8, %12, %10 : (tensor<1x4x3xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x3xi8>
  return %11, %13 : tensor<1x2x3xi8>, tensor<1x2x3xi8>
}

// CHECK-LABEL: @rows_of_product(
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x2x3xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x2x5xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x2x5xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x2x3xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x2x5xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x2x5xi8>
// CHECK-NEXT: return
func.func @rows_of_product(%arg0: tensor<2x4x3xi8>, %arg1: tensor<2x3x5xi8>) -> (tensor<2x2x5xi8>, tensor<2x2x5xi8>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<2x4x3xi8>, tensor<2x3x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x5xi32>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %1, %2, %3, %4, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4x5xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x4x5xi8>
  %6 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.const_shape {values = dense<[2, 2, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.slice %5, %6, %7 : (tensor<2x4x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x5xi8>
  %9 = tosa.const_shape {values = dense<[0, 2, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %10 = tosa.slice %5, %9, %7 : (tensor<2x4x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x5xi8>
  return %8, %10 : tensor<2x2x5xi8>, tensor<2x2x5xi8>
}

// CHECK-LABEL: @batches_of_product(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x5xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<1x4x5xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x5xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x5xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<1x4x5xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x5xi8>
// CHECK-NEXT: return
func.func @batches_of_product(%arg0: tensor<2x4x3xi8>, %arg1: tensor<2x3x5xi8>) -> (tensor<1x4x5xi8>, tensor<1x4x5xi8>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<2x4x3xi8>, tensor<2x3x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x5xi32>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %1, %2, %3, %4, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4x5xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x4x5xi8>
  %6 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.const_shape {values = dense<[1, 4, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.slice %5, %6, %7 : (tensor<2x4x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x5xi8>
  %9 = tosa.const_shape {values = dense<[1, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %10 = tosa.slice %5, %9, %7 : (tensor<2x4x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x5xi8>
  return %8, %10 : tensor<1x4x5xi8>, tensor<1x4x5xi8>
}

// CHECK-LABEL: @layer(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x7x4x2xi8>{{.*}}tensor<1x6x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x7x4x2xi8>{{.*}}tensor<1x6x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x4x2xi8>
// CHECK-NEXT: return
func.func @layer(%arg0: tensor<1x12x4x2xi8>) -> (tensor<1x6x4x2xi8>, tensor<1x6x4x2xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x12x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x12x4x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %1, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x4x2xi8>
  %8 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.const_shape {values = dense<[1, 6, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.slice %7, %8, %9 : (tensor<1x12x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x6x4x2xi8>
  %11 = tosa.const_shape {values = dense<[0, 6, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.slice %7, %11, %9 : (tensor<1x12x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x6x4x2xi8>
  return %10, %12 : tensor<1x6x4x2xi8>, tensor<1x6x4x2xi8>
}

// CHECK-LABEL: @dilated_depthwise(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x8x4x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x8x4x2xi8>{{.*}}tensor<1x6x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x8x4x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x8x4x2xi8>{{.*}}tensor<1x6x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x4x2xi8>
// CHECK-NEXT: return
func.func @dilated_depthwise(%arg0: tensor<1x12x4x2xi8>) -> (tensor<1x6x4x2xi8>, tensor<1x6x4x2xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]], [[-9], [-7]]], [[[6], [9]], [[-5], [-4]], [[7], [-1]]], [[[-4], [6]], [[-5], [-2]], [[3], [1]]]]> : tensor<3x3x2x1xi8>}> : () -> tensor<3x3x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 2, 2, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x12x4x2xi8>, tensor<3x3x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x12x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x4x2xi8>
  %7 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %8 = tosa.const_shape {values = dense<[1, 6, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.slice %6, %7, %8 : (tensor<1x12x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x6x4x2xi8>
  %10 = tosa.const_shape {values = dense<[0, 6, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.slice %6, %10, %8 : (tensor<1x12x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x6x4x2xi8>
  return %9, %11 : tensor<1x6x4x2xi8>, tensor<1x6x4x2xi8>
}

// CHECK-LABEL: @strided_pool(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x6x4x2xi8>
// CHECK-NEXT: tosa.max_pool2d {{.*}}tensor<1x3x2x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x4x2xi8>
// CHECK-NEXT: tosa.max_pool2d {{.*}}tensor<1x3x2x2xi8>
// CHECK-NEXT: return
func.func @strided_pool(%arg0: tensor<1x12x4x2xi8>) -> (tensor<1x3x2x2xi8>, tensor<1x3x2x2xi8>) {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x12x4x2xi8>) -> tensor<1x6x2x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 3, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x6x2x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x2x2xi8>
  %4 = tosa.const_shape {values = dense<[0, 3, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %0, %4, %2 : (tensor<1x6x2x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x2x2xi8>
  return %3, %5 : tensor<1x3x2x2xi8>, tensor<1x3x2x2xi8>
}

// CHECK-LABEL: @keeps_shared_op(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_op(%arg0: tensor<1x3x4x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<1x3x4x2xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 99 : i8, min_val = -9 : i8} : (tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %3, %0 : tensor<1x2x4x2xi8>, tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_channels(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x4x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x4x1xi8>
// CHECK-NEXT: return
func.func @keeps_channels(%arg0: tensor<1x3x4x2xi8>) -> (tensor<1x3x4x1xi8>, tensor<1x3x4x1xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 99 : i8, min_val = -9 : i8} : (tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 3, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x4x1xi8>
  %4 = tosa.const_shape {values = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %0, %4, %2 : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x4x1xi8>
  return %3, %5 : tensor<1x3x4x1xi8>, tensor<1x3x4x1xi8>
}

// CHECK-LABEL: @keeps_shared_product(
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x4x5xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x4x5xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x2x5xi8>
// CHECK-NEXT: return
func.func @keeps_shared_product(%arg0: tensor<2x4x3xi8>, %arg1: tensor<2x3x5xi8>) -> (tensor<2x2x5xi8>, tensor<2x4x5xi32>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<2x4x3xi8>, tensor<2x3x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x5xi32>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %1, %2, %3, %4, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4x5xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x4x5xi8>
  %6 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.const_shape {values = dense<[2, 2, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.slice %5, %6, %7 : (tensor<2x4x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x5xi8>
  return %8, %1 : tensor<2x2x5xi8>, tensor<2x4x5xi32>
}

// CHECK-LABEL: @keeps_shared_sums(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x12x4x2xi8>{{.*}}tensor<1x12x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x12x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_sums(%arg0: tensor<1x12x4x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<1x12x4x2xi32>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x12x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x12x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x4x2xi8>
  %7 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %8 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.slice %6, %7, %8 : (tensor<1x12x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %9, %3 : tensor<1x2x4x2xi8>, tensor<1x12x4x2xi32>
}

// CHECK-LABEL: @keeps_columns_of_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x12x12x2xi8>{{.*}}tensor<1x12x12x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x12x12x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x12x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x12x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_columns_of_layer(%arg0: tensor<1x12x12x2xi8>) -> (tensor<1x12x6x2xi8>, tensor<1x12x6x2xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x12x12x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x12x12x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x12x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x12x2xi8>
  %7 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %8 = tosa.const_shape {values = dense<[1, 12, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.slice %6, %7, %8 : (tensor<1x12x12x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x12x6x2xi8>
  %10 = tosa.const_shape {values = dense<[0, 0, 6, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.slice %6, %10, %8 : (tensor<1x12x12x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x12x6x2xi8>
  return %9, %11 : tensor<1x12x6x2xi8>, tensor<1x12x6x2xi8>
}

// CHECK-LABEL: @keeps_columns_of_pool(
// CHECK-NEXT: tosa.max_pool2d {{.*}}tensor<1x12x12x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x12x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x12x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_columns_of_pool(%arg0: tensor<1x12x12x2xi8>) -> (tensor<1x12x6x2xi8>, tensor<1x12x6x2xi8>) {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x12x12x2xi8>) -> tensor<1x12x12x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 12, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x12x12x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x12x6x2xi8>
  %4 = tosa.const_shape {values = dense<[0, 0, 6, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %0, %4, %2 : (tensor<1x12x12x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x12x6x2xi8>
  return %3, %5 : tensor<1x12x6x2xi8>, tensor<1x12x6x2xi8>
}

// CHECK-LABEL: @keeps_long_halo(
// CHECK-NEXT: tosa.max_pool2d {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_long_halo(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x2x4x2xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %3 : tensor<1x2x4x2xi8>
}

// CHECK-LABEL: @keeps_sums_of_48_bits(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x3xi32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x3xi32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x3xi32>
// CHECK-NEXT: return
func.func @keeps_sums_of_48_bits(%arg0: tensor<1x4x3xi48>) -> (tensor<1x2x3xi32>, tensor<1x2x3xi32>) {
  %0 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x4x3xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<1x4x3xi32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x3xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x3xi32>
  %8 = tosa.const_shape {values = dense<[0, 2, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.slice %4, %8, %6 : (tensor<1x4x3xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x3xi32>
  return %7, %9 : tensor<1x2x3xi32>, tensor<1x2x3xi32>
}
