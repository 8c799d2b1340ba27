// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_order_with_shared_resize(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x6x4xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_order_with_shared_resize(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x4x6x2xi8>, tensor<1x4x6x4xi8>) {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x4xi8>
  %4 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<2x1x1x4xi8>}> : () -> tensor<2x1x1x4xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x4xi8>, tensor<2x1x1x4xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x6x2xi8>
  return %13, %3 : tensor<1x4x6x2xi8>, tensor<1x4x6x4xi8>
}

// CHECK-LABEL: @keeps_order_with_shared_conv2d(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x6x4xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_order_with_shared_conv2d(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x4x6x2xi8>, tensor<1x4x6x2xi32>) {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x4xi8>
  %4 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<2x1x1x4xi8>}> : () -> tensor<2x1x1x4xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x4xi8>, tensor<2x1x1x4xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x6x2xi8>
  return %13, %8 : tensor<1x4x6x2xi8>, tensor<1x4x6x2xi32>
}

// CHECK-LABEL: @pointwise_after_upsampling(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3x2xi8>
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x6x2xi8>
// CHECK-NEXT: return
func.func @pointwise_after_upsampling(%arg0: tensor<1x2x3x4xi8>) -> tensor<1x4x6x2xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x4xi8>
  %4 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<2x1x1x4xi8>}> : () -> tensor<2x1x1x4xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x4xi8>, tensor<2x1x1x4xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x6x2xi8>
  return %13 : tensor<1x4x6x2xi8>
}

// CHECK-LABEL: @keeps_layer_that_adds_channels(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x6x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x6x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x6x4xi8>
// CHECK-NEXT: return
func.func @keeps_layer_that_adds_channels(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x4x6x4xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x2xi8>
  %4 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<4x1x1x2xi8>}> : () -> tensor<4x1x1x2xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x2xi8>, tensor<4x1x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x4xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x6x4xi8>
  return %13 : tensor<1x4x6x4xi8>
}

// CHECK-LABEL: @keeps_layer_to_i32(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x6x4xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x6x2xi32>
// CHECK-NEXT: return
func.func @keeps_layer_to_i32(%arg0: tensor<1x2x3x4xi8>) -> tensor<1x4x6x2xi32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x4xi8>
  %4 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<2x1x1x4xi8>}> : () -> tensor<2x1x1x4xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x4xi8>, tensor<2x1x1x4xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x6x2xi32>
  return %13 : tensor<1x4x6x2xi32>
}

// CHECK-LABEL: @keeps_layer_after_resize_by_one(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x2x3x4xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_layer_after_resize_by_one(%arg0: tensor<1x2x3x4xi8>) -> tensor<1x2x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[2, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x3x4xi8>
  %4 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<2x1x1x4xi8>}> : () -> tensor<2x1x1x4xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x3x4xi8>, tensor<2x1x1x4xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x3x2xi8>
  return %13 : tensor<1x2x3x2xi8>
}

// CHECK-LABEL: @by_three(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x3x2xi8>
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x3x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x9x2xi8>
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x27x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x9x2xi8>
// CHECK-NEXT: return
func.func @by_three(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x6x9x2xi8> {
  %0 = tosa.const_shape {values = dense<[6, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-2, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x9x2xi8>
  return %3 : tensor<1x6x9x2xi8>
}

// CHECK-LABEL: @by_one_and_two(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x3x2xi16>
// CHECK-NEXT: tosa.tile {{.*}}tensor<4x3x4xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x6x2xi16>
// CHECK-NEXT: tosa.tile {{.*}}tensor<4x6x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x6x2xi16>
// CHECK-NEXT: return
func.func @by_one_and_two(%arg0: tensor<2x2x3x2xi16>) -> tensor<2x2x6x2xi16> {
  %0 = tosa.const_shape {values = dense<[2, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x2x3x2xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2x6x2xi16>
  return %3 : tensor<2x2x6x2xi16>
}

// CHECK-LABEL: @keeps_one_pixel(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_one_pixel(%arg0: tensor<1x1x1x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[6, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-2, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x1x1x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x2xi8>
  return %3 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_shifted_pixels(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x6x9x2xi8>
// CHECK-NEXT: return
func.func @keeps_shifted_pixels(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x6x9x2xi8> {
  %0 = tosa.const_shape {values = dense<[6, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[4, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x9x2xi8>
  return %3 : tensor<1x6x9x2xi8>
}

// CHECK-LABEL: @batch_by_two(
// CHECK-NOT: tosa.resize
// CHECK: return
func.func @batch_by_two(%arg0: tensor<2x2x3x2xi8>) -> tensor<2x4x6x2xi8> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x2x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4x6x2xi8>
  return %3 : tensor<2x4x6x2xi8>
}
