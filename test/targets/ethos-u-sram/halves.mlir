// RUN: tosa-rewrite --rules=%rules --choices=all --only-rule='Halve*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @normalization(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x6x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x48xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x48xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x6x48xi8>
// CHECK-NEXT: return
func.func @normalization(%arg0: tensor<1x6x48xi8>) -> tensor<1x6x48xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x48xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x6x48xi32>) -> tensor<1x6x1xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x6x48xi32>, tensor<1x6x1xi32>) -> tensor<1x6x48xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x48xi8>
  return %8 : tensor<1x6x48xi8>
}

// CHECK-LABEL: @keeps_wide_result(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x6x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: return
func.func @keeps_wide_result(%arg0: tensor<1x6x48xi8>) -> tensor<1x6x48xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x48xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x6x48xi32>) -> tensor<1x6x1xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x6x48xi32>, tensor<1x6x1xi32>) -> tensor<1x6x48xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x6x48xi32>
  return %8 : tensor<1x6x48xi32>
}

// CHECK-LABEL: @keeps_sum_of_columns(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x1x48xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi8>
// CHECK-NEXT: return
func.func @keeps_sum_of_columns(%arg0: tensor<1x6x48xi8>) -> tensor<1x6x48xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x48xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x6x48xi32>) -> tensor<1x1x48xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x6x48xi32>, tensor<1x1x48xi32>) -> tensor<1x6x48xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x48xi8>
  return %8 : tensor<1x6x48xi8>
}

// CHECK-LABEL: @keeps_maximum(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.reduce_max {{.*}}tensor<1x6x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x6x48xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x48xi8>
// CHECK-NEXT: return
func.func @keeps_maximum(%arg0: tensor<1x6x48xi8>) -> tensor<1x6x48xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x48xi32>
  %5 = tosa.reduce_max %4 {axis = 2 : i32} : (tensor<1x6x48xi32>) -> tensor<1x6x1xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x6x48xi32>, tensor<1x6x1xi32>) -> tensor<1x6x48xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x48xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x48xi8>
  return %8 : tensor<1x6x48xi8>
}

// CHECK-LABEL: @keeps_few_elements(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x8xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x6x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x6x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x8xi8>
// CHECK-NEXT: return
func.func @keeps_few_elements(%arg0: tensor<1x6x8xi8>) -> tensor<1x6x8xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x6x8xi32>) -> tensor<1x6x1xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x6x8xi32>, tensor<1x6x1xi32>) -> tensor<1x6x8xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8xi8>
  return %8 : tensor<1x6x8xi8>
}

// CHECK-LABEL: @keeps_few_rows(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x96xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}tensor<1x3x1xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x3x96xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x96xi8>
// CHECK-NEXT: return
func.func @keeps_few_rows(%arg0: tensor<1x3x96xi8>) -> tensor<1x3x96xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x96xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x96xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x3x96xi32>) -> tensor<1x3x1xi32>
  %6 = tosa.sub %4, %5 : (tensor<1x3x96xi32>, tensor<1x3x1xi32>) -> tensor<1x3x96xi32>
  %7 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %6, %0, %7, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x96xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x96xi8>
  return %8 : tensor<1x3x96xi8>
}

// CHECK-LABEL: @strided_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x8x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x4x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x4x1xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: return
func.func @strided_layer(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x8x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[9]], [[-9]], [[-7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x4x1xi32>
  %9 = tosa.rescale %8, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x4x1xi8>
  return %9 : tensor<1x8x4x1xi8>
}

// CHECK-LABEL: @activation(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x8x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x4x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x4x1xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: return
func.func @activation(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x8x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[9]], [[-9]], [[-7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x4x1xi32>
  %9 = tosa.rescale %8, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x4x1xi8>
  %10 = tosa.clamp %9 {max_val = 99 : i8, min_val = -9 : i8} : (tensor<1x8x4x1xi8>) -> tensor<1x8x4x1xi8>
  return %10 : tensor<1x8x4x1xi8>
}

// CHECK-LABEL: @strided_pool(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.max_pool2d {{.*}}tensor<1x8x2x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x2x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x2x1xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x8x2x1xi8>
// CHECK-NEXT: return
func.func @strided_pool(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x8x2x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %7 = tosa.max_pool2d %6 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x16x4x1xi8>) -> tensor<1x8x2x1xi8>
  return %7 : tensor<1x8x2x1xi8>
}

// CHECK-LABEL: @keeps_first_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x8x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: return
func.func @keeps_first_layer(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x8x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x4x1xi8>
  return %6 : tensor<1x8x4x1xi8>
}

// CHECK-LABEL: @keeps_late_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x8x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: return
func.func @keeps_late_layer(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x8x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[9]], [[-9]], [[-7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %9 = tosa.rescale %8, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %10 = "tosa.const"() <{values = dense<[[[[6]], [[9]], [[-5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %11 = tosa.conv2d %9, %10, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %12 = tosa.rescale %11, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %13 = "tosa.const"() <{values = dense<[[[[-4]], [[7]], [[-1]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %14 = tosa.conv2d %12, %13, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %15 = tosa.rescale %14, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %16 = "tosa.const"() <{values = dense<[[[[-4]], [[6]], [[-5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %17 = tosa.conv2d %15, %16, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %18 = tosa.rescale %17, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %19 = "tosa.const"() <{values = dense<[[[[-2]], [[3]], [[1]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %20 = tosa.conv2d %18, %19, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %21 = tosa.rescale %20, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %22 = "tosa.const"() <{values = dense<[[[[-8]], [[-9]], [[7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %23 = tosa.conv2d %21, %22, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %24 = tosa.rescale %23, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %25 = "tosa.const"() <{values = dense<[[[[5]], [[6]], [[1]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %26 = tosa.conv2d %24, %25, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %27 = tosa.rescale %26, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %28 = "tosa.const"() <{values = dense<[[[[6]], [[-3]], [[-1]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %29 = tosa.conv2d %27, %28, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %30 = tosa.rescale %29, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %31 = "tosa.const"() <{values = dense<[[[[5]], [[-7]], [[-4]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %32 = tosa.conv2d %30, %31, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %33 = tosa.rescale %32, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %34 = "tosa.const"() <{values = dense<[[[[-7]], [[-1]], [[9]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %35 = tosa.conv2d %33, %34, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %36 = tosa.rescale %35, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %37 = "tosa.const"() <{values = dense<[[[[-7]], [[-2]], [[-2]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %38 = tosa.conv2d %36, %37, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %39 = tosa.rescale %38, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %40 = "tosa.const"() <{values = dense<[[[[8]], [[-6]], [[0]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %41 = tosa.conv2d %39, %40, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %42 = tosa.rescale %41, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %43 = "tosa.const"() <{values = dense<[[[[-5]], [[-9]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %44 = tosa.conv2d %42, %43, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x4x1xi32>
  %45 = tosa.rescale %44, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x4x1xi8>
  return %45 : tensor<1x8x4x1xi8>
}

// CHECK-LABEL: @keeps_unit_stride(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: return
func.func @keeps_unit_stride(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x16x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[9]], [[-9]], [[-7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %9 = tosa.rescale %8, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  return %9 : tensor<1x16x4x1xi8>
}

// CHECK-LABEL: @keeps_batch(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<2x16x4x1xi8>{{.*}}tensor<2x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<2x16x4x1xi8>{{.*}}tensor<2x8x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x8x4x1xi8>
// CHECK-NEXT: return
func.func @keeps_batch(%arg0: tensor<2x16x4x1xi8>) -> tensor<2x8x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x16x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[9]], [[-9]], [[-7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<2x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x8x4x1xi32>
  %9 = tosa.rescale %8, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x8x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x8x4x1xi8>
  return %9 : tensor<2x8x4x1xi8>
}
