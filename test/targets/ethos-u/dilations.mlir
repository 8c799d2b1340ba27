// RUN: tosa-rewrite --rules=%rules --disable-rule='Lower*' --disable-rule='*Large*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_padding_with_shared_pad(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_padding_with_shared_pad(%arg0: tensor<1x6x2xi8>) -> (tensor<1x1x6x2xi8>, tensor<1x8x2xi8>) {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x6x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x8x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x8x2xi8>, !tosa.shape<4>) -> tensor<1x1x8x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x8x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x2xi8>
  return %14, %2 : tensor<1x1x6x2xi8>, tensor<1x8x2xi8>
}

// CHECK-LABEL: @keeps_padding_with_shared_reshape(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_padding_with_shared_reshape(%arg0: tensor<1x6x2xi8>) -> (tensor<1x1x6x2xi8>, tensor<1x1x8x2xi8>) {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x6x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x8x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x8x2xi8>, !tosa.shape<4>) -> tensor<1x1x8x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x8x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x2xi8>
  return %14, %4 : tensor<1x1x6x2xi8>, tensor<1x1x8x2xi8>
}

// CHECK-LABEL: @keeps_line_with_shared_conv2d(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 4>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_line_with_shared_conv2d(%arg0: tensor<1x1x10x2xi8>) -> (tensor<1x1x2x2xi8>, tensor<1x1x2x2xi32>) {
  %0 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x10x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %9, %4 : tensor<1x1x2x2xi8>, tensor<1x1x2x2xi32>
}

// CHECK-LABEL: @keeps_blocks_with_shared_reshape_1(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 4, 0, 1, 3, 5>{{.*}}tensor<2x2x1x2x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<4x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x1x1x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 4, 1, 5>{{.*}}tensor<1x1x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_blocks_with_shared_reshape_1(%arg0: tensor<1x4x6x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<4x2x3x2xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x2x2x3x2x2xi8>) -> tensor<2x2x1x2x3x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x1x2x3x2xi8>, !tosa.shape<4>) -> tensor<4x2x3x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x2x2xi8>
  %15 = tosa.clamp %14 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<4x1x2x2xi8>) -> tensor<4x1x2x2xi8>
  %16 = tosa.const_shape {values = dense<[2, 2, 1, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.reshape %15, %16 : (tensor<4x1x2x2xi8>, !tosa.shape<6>) -> tensor<2x2x1x1x2x2xi8>
  %18 = tosa.transpose %17 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<2x2x1x1x2x2xi8>) -> tensor<1x1x2x2x2x2xi8>
  %19 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %20 = tosa.reshape %18, %19 : (tensor<1x1x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %20, %4 : tensor<1x2x4x2xi8>, tensor<4x2x3x2xi8>
}

// CHECK-LABEL: @keeps_blocks_with_shared_conv2d(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 4, 0, 1, 3, 5>{{.*}}tensor<2x2x1x2x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<4x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x1x1x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 4, 1, 5>{{.*}}tensor<1x1x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_blocks_with_shared_conv2d(%arg0: tensor<1x4x6x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<4x1x2x2xi32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x2x2x3x2x2xi8>) -> tensor<2x2x1x2x3x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x1x2x3x2xi8>, !tosa.shape<4>) -> tensor<4x2x3x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x2x2xi8>
  %15 = tosa.clamp %14 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<4x1x2x2xi8>) -> tensor<4x1x2x2xi8>
  %16 = tosa.const_shape {values = dense<[2, 2, 1, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.reshape %15, %16 : (tensor<4x1x2x2xi8>, !tosa.shape<6>) -> tensor<2x2x1x1x2x2xi8>
  %18 = tosa.transpose %17 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<2x2x1x1x2x2xi8>) -> tensor<1x1x2x2x2x2xi8>
  %19 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %20 = tosa.reshape %18, %19 : (tensor<1x1x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %20, %9 : tensor<1x2x4x2xi8>, tensor<4x1x2x2xi32>
}

// CHECK-LABEL: @keeps_blocks_with_shared_rescale(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 4, 0, 1, 3, 5>{{.*}}tensor<2x2x1x2x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<4x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x1x1x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 4, 1, 5>{{.*}}tensor<1x1x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_blocks_with_shared_rescale(%arg0: tensor<1x4x6x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<4x1x2x2xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x2x2x3x2x2xi8>) -> tensor<2x2x1x2x3x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x1x2x3x2xi8>, !tosa.shape<4>) -> tensor<4x2x3x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x2x2xi8>
  %15 = tosa.clamp %14 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<4x1x2x2xi8>) -> tensor<4x1x2x2xi8>
  %16 = tosa.const_shape {values = dense<[2, 2, 1, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.reshape %15, %16 : (tensor<4x1x2x2xi8>, !tosa.shape<6>) -> tensor<2x2x1x1x2x2xi8>
  %18 = tosa.transpose %17 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<2x2x1x1x2x2xi8>) -> tensor<1x1x2x2x2x2xi8>
  %19 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %20 = tosa.reshape %18, %19 : (tensor<1x1x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %20, %14 : tensor<1x2x4x2xi8>, tensor<4x1x2x2xi8>
}

// CHECK-LABEL: @keeps_blocks_with_shared_clamp(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 4, 0, 1, 3, 5>{{.*}}tensor<2x2x1x2x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<4x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<4x1x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x1x1x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 4, 1, 5>{{.*}}tensor<1x1x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_blocks_with_shared_clamp(%arg0: tensor<1x4x6x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<4x1x2x2xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x2x2x3x2x2xi8>) -> tensor<2x2x1x2x3x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x1x2x3x2xi8>, !tosa.shape<4>) -> tensor<4x2x3x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x2x2xi8>
  %15 = tosa.clamp %14 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<4x1x2x2xi8>) -> tensor<4x1x2x2xi8>
  %16 = tosa.const_shape {values = dense<[2, 2, 1, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.reshape %15, %16 : (tensor<4x1x2x2xi8>, !tosa.shape<6>) -> tensor<2x2x1x1x2x2xi8>
  %18 = tosa.transpose %17 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<2x2x1x1x2x2xi8>) -> tensor<1x1x2x2x2x2xi8>
  %19 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %20 = tosa.reshape %18, %19 : (tensor<1x1x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %20, %15 : tensor<1x2x4x2xi8>, tensor<4x1x2x2xi8>
}

// CHECK-LABEL: @causal_padding(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x1x8x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: return
func.func @causal_padding(%arg0: tensor<1x6x2xi8>) -> tensor<1x1x6x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x6x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x8x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x8x2xi8>, !tosa.shape<4>) -> tensor<1x1x8x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x8x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x2xi8>
  return %14 : tensor<1x1x6x2xi8>
}

// CHECK-LABEL: @keeps_other_fill(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_other_fill(%arg0: tensor<1x6x2xi8>) -> tensor<1x1x6x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x6x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x8x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x8x2xi8>, !tosa.shape<4>) -> tensor<1x1x8x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x8x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x2xi8>
  return %14 : tensor<1x1x6x2xi8>
}

// CHECK-LABEL: @keeps_padded_channels(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x8x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_padded_channels(%arg0: tensor<1x6x2xi8>) -> tensor<1x1x6x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x6x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x8x3xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 8, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x8x3xi8>, !tosa.shape<4>) -> tensor<1x1x8x3xi8>
  %5 = "tosa.const"() <{values = dense<"0xFCFA0501FEFD0606FC060005FFFDFFFA0107"> : tensor<2x1x3x3xi8>}> : () -> tensor<2x1x3x3xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x8x3xi8>, tensor<2x1x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x2xi8>
  return %14 : tensor<1x1x6x2xi8>
}

// CHECK-LABEL: @keeps_reshape_that_folds(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_reshape_that_folds(%arg0: tensor<1x6x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x6x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x8x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x8x2xi8>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x4x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return %14 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @keeps_pad_before_dilation(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x18x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x18x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 4>{{.*}}tensor<1x1x10x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x10x2xi8>
// CHECK-NEXT: return
func.func @keeps_pad_before_dilation(%arg0: tensor<1x10x2xi8>) -> tensor<1x1x10x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 8, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x10x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x18x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 1, 18, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x18x2xi8>, !tosa.shape<4>) -> tensor<1x1x18x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x18x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x10x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x10x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x10x2xi8>
  return %14 : tensor<1x1x10x2xi8>
}

// CHECK-LABEL: @dilated_line(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x1x12x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x3x1x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 2, 0, 0, 0>{{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x12x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x10x2xi8>
// CHECK-NEXT: return
func.func @dilated_line(%arg0: tensor<1x1x10x2xi8>) -> tensor<1x1x10x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 4>, pad = array<i64: 0, 0, 8, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x10x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x10x2xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<2xi8>}> : () -> tensor<2xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x10x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x10x2xi8>
  return %9 : tensor<1x1x10x2xi8>
}

// CHECK-LABEL: @dilated_depthwise_line(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x1x12x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x3x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x1x2x1xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}pad = array<i64: 1, 1, 0, 0>{{.*}}tensor<1x4x3x2xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x3x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x12x2xi16>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x11x2xi16>
// CHECK-NEXT: return
func.func @dilated_depthwise_line(%arg0: tensor<1x1x11x2xi16>) -> tensor<1x1x11x2xi16> {
  %0 = "tosa.const"() <{values = dense<"0x09F906FFF8F7"> : tensor<1x3x2x1xi8>}> : () -> tensor<1x3x2x1xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %3 {acc_type = i48, dilation = array<i64: 1, 3>, pad = array<i64: 0, 0, 4, 2>, stride = array<i64: 1, 1>} : (tensor<1x1x11x2xi16>, tensor<1x3x2x1xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x1x11x2xi48>
  %5 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x1x11x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x1x11x2xi16>
  return %9 : tensor<1x1x11x2xi16>
}

// CHECK-LABEL: @keeps_dilation_of_two(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 2>{{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_dilation_of_two(%arg0: tensor<1x1x10x2xi8>) -> tensor<1x1x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x10x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x2xi8>
  return %9 : tensor<1x1x6x2xi8>
}

// CHECK-LABEL: @keeps_dilated_rows(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 4>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_dilated_rows(%arg0: tensor<1x2x10x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x10x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return %9 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @keeps_line_padded_above(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 4>{{.*}}pad = array<i64: 1, 0, 0, 0>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_line_padded_above(%arg0: tensor<1x1x10x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 4>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x10x2xi8>, tensor<2x1x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return %9 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @keeps_line_of_i4_weights(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 4>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_line_of_i4_weights(%arg0: tensor<1x1x10x2xi8>) -> tensor<1x1x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x1x3x2xi4>}> : () -> tensor<2x1x3x2xi4>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1xi4>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x10x2xi8>, tensor<2x1x3x2xi4>, tensor<2xi32>, tensor<1xi8>, tensor<1xi4>) -> tensor<1x1x2x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %9 : tensor<1x1x2x2xi8>
}

// CHECK-LABEL: @dilated_image(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 2, 1>{{.*}}pad = array<i64: 1, 1, 0, 2>{{.*}}tensor<1x3x8x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x8x2xi8>
// CHECK-NEXT: return
func.func @dilated_image(%arg0: tensor<1x9x9x2xi8>) -> tensor<1x3x8x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0309FCFDFCFDFCF9FB00F70505FAF707FC06050006F9FFFC"> : tensor<2x3x2x2xi8>}> : () -> tensor<2x3x2x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 4, 3>, pad = array<i64: 1, 1, 0, 2>, stride = array<i64: 1, 1>} : (tensor<1x9x9x2xi8>, tensor<2x3x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x8x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x8x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x8x2xi8>
  return %9 : tensor<1x3x8x2xi8>
}

// CHECK-LABEL: @keeps_image_dilated_by_two(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 2, 2>{{.*}}tensor<1x5x7x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x5x7x2xi8>
// CHECK-NEXT: return
func.func @keeps_image_dilated_by_two(%arg0: tensor<1x9x9x2xi8>) -> tensor<1x5x7x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0309FCFDFCFDFCF9FB00F70505FAF707FC06050006F9FFFC"> : tensor<2x3x2x2xi8>}> : () -> tensor<2x3x2x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x9x9x2xi8>, tensor<2x3x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x7x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x7x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x5x7x2xi8>
  return %9 : tensor<1x5x7x2xi8>
}

// CHECK-LABEL: @keeps_kernel_past_64(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 32, 32>{{.*}}tensor<1x6x6x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x6x1xi8>
// CHECK-NEXT: return
func.func @keeps_kernel_past_64(%arg0: tensor<1x70x70x1xi8>) -> tensor<1x6x6x1xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0502FFFBFCF7010705"> : tensor<1x3x3x1xi8>}> : () -> tensor<1x3x3x1xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 32, 32>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x70x70x1xi8>, tensor<1x3x3x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x6x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x6x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x6x1xi8>
  return %9 : tensor<1x6x6x1xi8>
}

// CHECK-LABEL: @space_to_batch(
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 2, 2>{{.*}}tensor<1x2x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @space_to_batch(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x2x4x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x2x2x3x2x2xi8>) -> tensor<2x2x1x2x3x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x1x2x3x2xi8>, !tosa.shape<4>) -> tensor<4x2x3x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x2x2xi8>
  %15 = tosa.clamp %14 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<4x1x2x2xi8>) -> tensor<4x1x2x2xi8>
  %16 = tosa.const_shape {values = dense<[2, 2, 1, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.reshape %15, %16 : (tensor<4x1x2x2xi8>, !tosa.shape<6>) -> tensor<2x2x1x1x2x2xi8>
  %18 = tosa.transpose %17 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<2x2x1x1x2x2xi8>) -> tensor<1x1x2x2x2x2xi8>
  %19 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %20 = tosa.reshape %18, %19 : (tensor<1x1x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %20 : tensor<1x2x4x2xi8>
}

// CHECK-LABEL: @space_to_batch_of_depthwise(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}dilation = array<i64: 2, 1>{{.*}}tensor<2x2x5x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x2x5x2xi8>
// CHECK-NEXT: return
func.func @space_to_batch_of_depthwise(%arg0: tensor<2x4x6x2xi8>) -> tensor<2x2x5x2xi8> {
  %0 = tosa.const_shape {values = dense<[2, 2, 2, 6, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x4x6x2xi8>, !tosa.shape<6>) -> tensor<2x2x2x6x1x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<2x2x2x6x1x2xi8>) -> tensor<2x1x2x2x6x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x1x2x2x6x2xi8>, !tosa.shape<4>) -> tensor<4x2x6x2xi8>
  %5 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.depthwise_conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x6x2xi8>, tensor<2x2x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x5x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x5x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x5x2xi8>
  %15 = tosa.const_shape {values = dense<[2, 1, 2, 1, 5, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %16 = tosa.reshape %14, %15 : (tensor<4x1x5x2xi8>, !tosa.shape<6>) -> tensor<2x1x2x1x5x2xi8>
  %17 = tosa.transpose %16 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<2x1x2x1x5x2xi8>) -> tensor<2x1x2x5x1x2xi8>
  %18 = tosa.const_shape {values = dense<[2, 2, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %19 = tosa.reshape %17, %18 : (tensor<2x1x2x5x1x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  return %19 : tensor<2x2x5x2xi8>
}

// CHECK-LABEL: @keeps_other_blocks_on_the_way_back(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x3x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 4, 0, 1, 3, 5>{{.*}}tensor<2x3x1x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x2x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<6x1x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<6x1x1x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x2x1x1x1x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 4, 1, 5>{{.*}}tensor<1x1x3x1x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_other_blocks_on_the_way_back(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x3x2x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x3x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x2x2x2x3x2xi8>) -> tensor<2x3x1x2x2x2xi8>
  %3 = tosa.const_shape {values = dense<[6, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<2x3x1x2x2x2xi8>, !tosa.shape<4>) -> tensor<6x2x2x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<6x2x2x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<6x1x1x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<6x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<6x1x1x2xi8>
  %15 = tosa.const_shape {values = dense<[3, 2, 1, 1, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %16 = tosa.reshape %14, %15 : (tensor<6x1x1x2xi8>, !tosa.shape<6>) -> tensor<3x2x1x1x1x2xi8>
  %17 = tosa.transpose %16 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<3x2x1x1x1x2xi8>) -> tensor<1x1x3x1x2x2xi8>
  %18 = tosa.const_shape {values = dense<[1, 3, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %19 = tosa.reshape %17, %18 : (tensor<1x1x3x1x2x2xi8>, !tosa.shape<4>) -> tensor<1x3x2x2xi8>
  return %19 : tensor<1x3x2x2xi8>
}

// CHECK-LABEL: @keeps_blocks_of_one(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x1x6x1x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 4, 0, 1, 3, 5>{{.*}}tensor<1x1x1x4x6x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x6x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x5x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x3x5x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 4, 1, 5>{{.*}}tensor<1x3x1x5x1x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x5x2xi8>
// CHECK-NEXT: return
func.func @keeps_blocks_of_one(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x3x5x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 4, 1, 6, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xi8>, !tosa.shape<6>) -> tensor<1x4x1x6x1x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<1x4x1x6x1x2xi8>) -> tensor<1x1x1x4x6x2xi8>
  %3 = tosa.const_shape {values = dense<[1, 4, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x1x1x4x6x2xi8>, !tosa.shape<4>) -> tensor<1x4x6x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %6 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.conv2d %4, %5, %6, %7, %8 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x5x2xi32>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x5x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x5x2xi8>
  %15 = tosa.const_shape {values = dense<[1, 1, 1, 3, 5, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %16 = tosa.reshape %14, %15 : (tensor<1x3x5x2xi8>, !tosa.shape<6>) -> tensor<1x1x1x3x5x2xi8>
  %17 = tosa.transpose %16 {perms = array<i32: 2, 3, 0, 4, 1, 5>} : (tensor<1x1x1x3x5x2xi8>) -> tensor<1x3x1x5x1x2xi8>
  %18 = tosa.const_shape {values = dense<[1, 3, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %19 = tosa.reshape %17, %18 : (tensor<1x3x1x5x1x2xi8>, !tosa.shape<4>) -> tensor<1x3x5x2xi8>
  return %19 : tensor<1x3x5x2xi8>
}

// CHECK-LABEL: @keeps_bias_that_alone_overflows(
// CHECK-NEXT: tosa.conv2d %arg0
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_bias_that_alone_overflows(%x: tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8> {
  %none = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shift = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %scale = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %w = "tosa.const"() <{values = dense<1> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %bias = "tosa.const"() <{values = dense<-536870913> : tensor<1xi32>}> : () -> tensor<1xi32>
  %sums = tosa.conv2d %x, %w, %bias, %none, %none {acc_type = i32, dilation = array<i64: 1, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  %y = tosa.rescale %sums, %scale, %shift, %zero, %none {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x1xi8>
  return %y : tensor<1x1x1x1xi8>
}
