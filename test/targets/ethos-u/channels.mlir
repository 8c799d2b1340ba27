// RUN: tosa-rewrite --rules=%rules --disable-rule='Lower*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_heads_with_shared_rescale(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: return
func.func @keeps_heads_with_shared_rescale(%arg0: tensor<1x1x4x2xi8>) -> (tensor<2x4x16xi8>, tensor<1x1x4x32xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x32xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x32xi8>
  %10 = tosa.const_shape {values = dense<[4, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x32xi8>, !tosa.shape<3>) -> tensor<4x2x16xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 1, 0, 2>} : (tensor<4x2x16xi8>) -> tensor<2x4x16xi8>
  return %12, %9 : tensor<2x4x16xi8>, tensor<1x1x4x32xi8>
}

// CHECK-LABEL: @keeps_heads_with_shared_reshape(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: return
func.func @keeps_heads_with_shared_reshape(%arg0: tensor<1x1x4x2xi8>) -> (tensor<2x4x16xi8>, tensor<4x2x16xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x32xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x32xi8>
  %10 = tosa.const_shape {values = dense<[4, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x32xi8>, !tosa.shape<3>) -> tensor<4x2x16xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 1, 0, 2>} : (tensor<4x2x16xi8>) -> tensor<2x4x16xi8>
  return %12, %11 : tensor<2x4x16xi8>, tensor<4x2x16xi8>
}

// CHECK-LABEL: @keeps_joined_heads_with_shared_transpose(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<3x2x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_joined_heads_with_shared_transpose(%arg0: tensor<2x3x8xi8>) -> (tensor<1x1x3x2xi8>, tensor<3x2x8xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x3x8xi8>) -> tensor<3x2x8xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x8xi8>, !tosa.shape<4>) -> tensor<1x1x3x16xi8>
  %3 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<2x1x1x16xi8>}> : () -> tensor<2x1x1x16xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x16xi8>, tensor<2x1x1x16xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12, %0 : tensor<1x1x3x2xi8>, tensor<3x2x8xi8>
}

// CHECK-LABEL: @keeps_joined_heads_with_shared_reshape(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<3x2x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_joined_heads_with_shared_reshape(%arg0: tensor<2x3x8xi8>) -> (tensor<1x1x3x2xi8>, tensor<1x1x3x16xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x3x8xi8>) -> tensor<3x2x8xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x8xi8>, !tosa.shape<4>) -> tensor<1x1x3x16xi8>
  %3 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<2x1x1x16xi8>}> : () -> tensor<2x1x1x16xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x16xi8>, tensor<2x1x1x16xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12, %2 : tensor<1x1x3x2xi8>, tensor<1x1x3x16xi8>
}

// CHECK-LABEL: @keeps_joined_heads_with_shared_conv2d(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<3x2x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_joined_heads_with_shared_conv2d(%arg0: tensor<2x3x8xi8>) -> (tensor<1x1x3x2xi8>, tensor<1x1x3x2xi32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x3x8xi8>) -> tensor<3x2x8xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x8xi8>, !tosa.shape<4>) -> tensor<1x1x3x16xi8>
  %3 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<2x1x1x16xi8>}> : () -> tensor<2x1x1x16xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x16xi8>, tensor<2x1x1x16xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12, %7 : tensor<1x1x3x2xi8>, tensor<1x1x3x2xi32>
}

// CHECK-LABEL: @keeps_planes_with_shared_reshape(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 2>{{.*}}tensor<1x4x2x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x24xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_planes_with_shared_reshape(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x1x1x2xi8>, tensor<1x1x1x24xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xi8>) -> tensor<1x4x2x3xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 1, 24]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<1x4x2x3xi8>, !tosa.shape<4>) -> tensor<1x1x1x24xi8>
  %3 = "tosa.const"() <{values = dense<"0x0801FB08080007FD04FCFBFA06FEFD070807FB06FDF7F904F9FB06FCFBF808000101FAFEFFFFF70900FB0204FCFD03FF"> : tensor<2x1x1x24xi8>}> : () -> tensor<2x1x1x24xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x24xi8>, tensor<2x1x1x24xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %12, %2 : tensor<1x1x1x2xi8>, tensor<1x1x1x24xi8>
}

// CHECK-LABEL: @keeps_concat_with_shared_rescale(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 2{{.*}}tensor<1x1x8x3xi8>
// CHECK-NEXT: return
func.func @keeps_concat_with_shared_rescale(%arg0: tensor<1x2x2x2xi8>, %arg1: tensor<1x1x4x3xi8>) -> (tensor<1x1x8x3xi8>, tensor<1x2x2x3xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x09F906FFF8F7"> : tensor<3x1x1x2xi8>}> : () -> tensor<3x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<3x1x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  %10 = tosa.const_shape {values = dense<[1, 1, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.reshape %9, %10 : (tensor<1x2x2x3xi8>, !tosa.shape<4>) -> tensor<1x1x4x3xi8>
  %12 = tosa.concat %11, %arg1 {axis = 2 : i32} : (tensor<1x1x4x3xi8>, tensor<1x1x4x3xi8>) -> tensor<1x1x8x3xi8>
  return %12, %9 : tensor<1x1x8x3xi8>, tensor<1x2x2x3xi8>
}

// CHECK-LABEL: @pixel_shuffle(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x12xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x12xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x2x2x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<2x2x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x4x3xi8>
// CHECK-NEXT: return
func.func @pixel_shuffle(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x4x4x3xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0309FCFDFCFDFCF9FB00F70505FAF707FC06050006F9FFFC"> : tensor<12x1x1x2xi8>}> : () -> tensor<12x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]> : tensor<12xi32>}> : () -> tensor<12xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<12x1x1x2xi8>, tensor<12xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x12xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923, 1073742022, 1073742121, 1073742220, 1073742319, 1073742418, 1073742517, 1073742616, 1073742715, 1073742814, 1073742913]> : tensor<12xi32>}> : () -> tensor<12xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<12xi8>}> : () -> tensor<12xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x12xi32>, tensor<12xi32>, tensor<12xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x12xi8>
  %10 = tosa.clamp %9 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<1x2x2x12xi8>) -> tensor<1x2x2x12xi8>
  %11 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %12 = tosa.reshape %10, %11 : (tensor<1x2x2x12xi8>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xi8>
  %13 = tosa.transpose %12 {perms = array<i32: 0, 1, 4, 2, 5, 3>} : (tensor<1x2x2x3x2x2xi8>) -> tensor<1x2x2x2x2x3xi8>
  %14 = tosa.const_shape {values = dense<[1, 4, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.reshape %13, %14 : (tensor<1x2x2x2x2x3xi8>, !tosa.shape<4>) -> tensor<1x4x4x3xi8>
  return %15 : tensor<1x4x4x3xi8>
}

// CHECK-LABEL: @pixel_shuffle_of_i16(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x8xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x8xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x2x4xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<2x2x2x4xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x4x2xi16>
// CHECK-NEXT: return
func.func @pixel_shuffle_of_i16(%arg0: tensor<1x2x2x2xi16>) -> tensor<1x4x4x2xi16> {
  %0 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<8x1x1x2xi8>}> : () -> tensor<8x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xi48>}> : () -> tensor<8xi48>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi16>, tensor<8x1x1x2xi8>, tensor<8xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x8xi48>
  %5 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x2x2x8xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x2x2x8xi16>
  %10 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %11 = tosa.reshape %9, %10 : (tensor<1x2x2x8xi16>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi16>
  %12 = tosa.transpose %11 {perms = array<i32: 0, 1, 4, 2, 5, 3>} : (tensor<1x2x2x2x2x2xi16>) -> tensor<1x2x2x2x2x2xi16>
  %13 = tosa.const_shape {values = dense<[1, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.reshape %12, %13 : (tensor<1x2x2x2x2x2xi16>, !tosa.shape<4>) -> tensor<1x4x4x2xi16>
  return %14 : tensor<1x4x4x2xi16>
}

// CHECK-LABEL: @shuffle_to_one_channel(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x1x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x2x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x4x1xi8>
// CHECK-NEXT: return
func.func @shuffle_to_one_channel(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x4x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<4x1x1x2xi8>}> : () -> tensor<4x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<4x1x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x4xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x4xi8>
  %10 = tosa.const_shape {values = dense<[1, 2, 2, 1, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %11 = tosa.reshape %9, %10 : (tensor<1x2x2x4xi8>, !tosa.shape<6>) -> tensor<1x2x2x1x2x2xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 0, 1, 4, 2, 5, 3>} : (tensor<1x2x2x1x2x2xi8>) -> tensor<1x2x2x2x2x1xi8>
  %13 = tosa.const_shape {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.reshape %12, %13 : (tensor<1x2x2x2x2x1xi8>, !tosa.shape<4>) -> tensor<1x4x4x1xi8>
  return %14 : tensor<1x4x4x1xi8>
}

// CHECK-LABEL: @keeps_shuffle_of_shared_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 1, 4, 2, 5, 3>{{.*}}tensor<1x2x2x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_shuffle_of_shared_layer(%arg0: tensor<1x2x2x2xi8>) -> (tensor<1x4x4x2xi8>, tensor<1x2x2x8xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<8x1x1x2xi8>}> : () -> tensor<8x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xi32>}> : () -> tensor<8xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<8x1x1x2xi8>, tensor<8xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x8xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x8xi8>
  %10 = tosa.const_shape {values = dense<[1, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %11 = tosa.reshape %9, %10 : (tensor<1x2x2x8xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x2x2xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 0, 1, 4, 2, 5, 3>} : (tensor<1x2x2x2x2x2xi8>) -> tensor<1x2x2x2x2x2xi8>
  %13 = tosa.const_shape {values = dense<[1, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.reshape %12, %13 : (tensor<1x2x2x2x2x2xi8>, !tosa.shape<4>) -> tensor<1x4x4x2xi8>
  return %14, %9 : tensor<1x4x4x2xi8>, tensor<1x2x2x8xi8>
}

// CHECK-LABEL: @three_heads(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8x16xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 2{{.*}}tensor<1x1x12x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x4x16xi8>
// CHECK-NEXT: return
func.func @three_heads(%arg0: tensor<1x1x4x2xi8>) -> tensor<3x4x16xi8> {
  %0 = "tosa.const"() <{values = dense<"0x020103FDFA01F8F7FC0401F9FF0102FFFB07F7090608060501FE02070701F7FCF8FA0507FD02F9FB09FA080009FFFFFD0404F8FF0702090404F909FD0501FEF80900FBFE09FC0004F706FBFCF9F705FFF7FCF802FCF907FFFDFBFCF7FAFD0100"> : tensor<48x1x1x2xi8>}> : () -> tensor<48x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<48x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x48xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923, 1073742022, 1073742121, 1073742220, 1073742319, 1073742418, 1073742517, 1073742616, 1073742715, 1073742814, 1073742913, 1073743012, 1073743111, 1073743210, 1073743309, 1073743408, 1073743507, 1073743606, 1073743705, 1073743804, 1073743903, 1073744002, 1073744101, 1073744200, 1073744299, 1073744398, 1073744497, 1073744596, 1073744695, 1073744794, 1073744893, 1073744992, 1073745091, 1073745190, 1073745289, 1073745388, 1073745487, 1073745586, 1073745685, 1073745784, 1073745883, 1073745982, 1073746081, 1073746180, 1073746279, 1073746378, 1073746477]> : tensor<48xi32>}> : () -> tensor<48xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<48xi8>}> : () -> tensor<48xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x48xi32>, tensor<48xi32>, tensor<48xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x48xi8>
  %10 = tosa.const_shape {values = dense<[4, 3, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x48xi8>, !tosa.shape<3>) -> tensor<4x3x16xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 1, 0, 2>} : (tensor<4x3x16xi8>) -> tensor<3x4x16xi8>
  return %12 : tensor<3x4x16xi8>
}

// CHECK-LABEL: @keeps_nine_heads(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x144xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x144xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x9x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<9x4x16xi8>
// CHECK-NEXT: return
func.func @keeps_nine_heads(%arg0: tensor<1x1x4x1xi8>) -> tensor<9x4x16xi8> {
  %0 = "tosa.const"() <{values = dense<"0x05F805F9FC03F9040609FE05FBFE04F805FAFE07FFFEFFF803F90702FDFE04F90504FDFC0300FBFFFA0503F801FFFF0802FEFD0706F70103FCFD0304FDFB0905F9F908FB070808050706FAF8020606F8FFFBFD080208FCF8FF0405F9F70201090507FCFA0608030000FBFCFEF8FCF9FF07FBF900F9F9050005FCF70803FB0502F8FCFD0703020108FEFEFDFEFF05FDF9"> : tensor<144x1x1x1xi8>}> : () -> tensor<144x1x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x1xi8>, tensor<144x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x144xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x144xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x144xi8>
  %10 = tosa.const_shape {values = dense<[4, 9, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x144xi8>, !tosa.shape<3>) -> tensor<4x9x16xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 1, 0, 2>} : (tensor<4x9x16xi8>) -> tensor<9x4x16xi8>
  return %12 : tensor<9x4x16xi8>
}

// CHECK-LABEL: @keeps_narrow_heads(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x8xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_narrow_heads(%arg0: tensor<1x1x4x2xi8>) -> tensor<2x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<16x1x1x2xi8>}> : () -> tensor<16x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]> : tensor<16xi32>}> : () -> tensor<16xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<16x1x1x2xi8>, tensor<16xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x16xi8>
  %10 = tosa.const_shape {values = dense<[4, 2, 8]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x16xi8>, !tosa.shape<3>) -> tensor<4x2x8xi8>
  %12 = tosa.transpose %11 {perms = array<i32: 1, 0, 2>} : (tensor<4x2x8xi8>) -> tensor<2x4x8xi8>
  return %12 : tensor<2x4x8xi8>
}

// CHECK-LABEL: @keeps_heads_of_shared_rescale(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: return
func.func @keeps_heads_of_shared_rescale(%arg0: tensor<1x1x4x2xi8>) -> (tensor<2x4x16xi8>, tensor<1x1x4x32xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x32xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x32xi8>
  %10 = tosa.clamp %9 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<1x1x4x32xi8>) -> tensor<1x1x4x32xi8>
  %11 = tosa.const_shape {values = dense<[4, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.reshape %10, %11 : (tensor<1x1x4x32xi8>, !tosa.shape<3>) -> tensor<4x2x16xi8>
  %13 = tosa.transpose %12 {perms = array<i32: 1, 0, 2>} : (tensor<4x2x16xi8>) -> tensor<2x4x16xi8>
  return %13, %9 : tensor<2x4x16xi8>, tensor<1x1x4x32xi8>
}

// CHECK-LABEL: @packed_keys_and_values(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x1x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x1x16xi8>
// CHECK-NEXT: return
func.func @packed_keys_and_values(%arg0: tensor<1x1x4x2xi8>) -> (tensor<4x1x16xi8>, tensor<4x1x16xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x32xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923, 1073742022, 1073742121, 1073742220, 1073742319, 1073742418, 1073742517, 1073742616, 1073742715, 1073742814, 1073742913, 1073743012, 1073743111, 1073743210, 1073743309, 1073743408, 1073743507, 1073743606, 1073743705, 1073743804, 1073743903, 1073744002, 1073744101, 1073744200, 1073744299, 1073744398, 1073744497, 1073744596, 1073744695, 1073744794, 1073744893]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<32xi8>}> : () -> tensor<32xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x32xi32>, tensor<32xi32>, tensor<32xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x32xi8>
  %10 = tosa.const_shape {values = dense<[4, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x32xi8>, !tosa.shape<3>) -> tensor<4x2x16xi8>
  %12 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %13 = tosa.const_shape {values = dense<[4, 1, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %14 = tosa.slice %11, %12, %13 : (tensor<4x2x16xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<4x1x16xi8>
  %15 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %16 = tosa.const_shape {values = dense<[4, 1, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %17 = tosa.slice %11, %15, %16 : (tensor<4x2x16xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<4x1x16xi8>
  return %14, %17 : tensor<4x1x16xi8>, tensor<4x1x16xi8>
}

// CHECK-LABEL: @keeps_view_with_other_user(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<4x1x16xi8>
// CHECK-NEXT: return
func.func @keeps_view_with_other_user(%arg0: tensor<1x1x4x2xi8>) -> (tensor<4x1x16xi8>, tensor<4x2x16xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x32xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x32xi8>
  %10 = tosa.const_shape {values = dense<[4, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x32xi8>, !tosa.shape<3>) -> tensor<4x2x16xi8>
  %12 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %13 = tosa.const_shape {values = dense<[4, 1, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %14 = tosa.slice %11, %12, %13 : (tensor<4x2x16xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<4x1x16xi8>
  return %14, %11 : tensor<4x1x16xi8>, tensor<4x2x16xi8>
}

// CHECK-LABEL: @keeps_slice_of_pixels(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x16xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1x16xi8>
// CHECK-NEXT: return
func.func @keeps_slice_of_pixels(%arg0: tensor<1x1x4x2xi8>) -> tensor<2x1x16xi8> {
  %0 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<16x1x1x2xi8>}> : () -> tensor<16x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]> : tensor<16xi32>}> : () -> tensor<16xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<16x1x1x2xi8>, tensor<16xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x16xi8>
  %10 = tosa.const_shape {values = dense<[2, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<1x1x4x16xi8>, !tosa.shape<3>) -> tensor<2x2x16xi8>
  %12 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %13 = tosa.const_shape {values = dense<[2, 1, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %14 = tosa.slice %11, %12, %13 : (tensor<2x2x16xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x1x16xi8>
  return %14 : tensor<2x1x16xi8>
}

// CHECK-LABEL: @keeps_slice_of_no_layer(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<4x1x16xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<4x1x16xi8>
// CHECK-NEXT: return
func.func @keeps_slice_of_no_layer(%arg0: tensor<1x1x4x32xi8>) -> (tensor<4x1x16xi8>, tensor<4x1x16xi8>) {
  %0 = tosa.const_shape {values = dense<[4, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x4x32xi8>, !tosa.shape<3>) -> tensor<4x2x16xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[4, 1, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %1, %2, %3 : (tensor<4x2x16xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<4x1x16xi8>
  %5 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[4, 1, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %1, %5, %6 : (tensor<4x2x16xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<4x1x16xi8>
  return %4, %7 : tensor<4x1x16xi8>, tensor<4x1x16xi8>
}

// CHECK-LABEL: @keeps_slice_of_shared_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: return
func.func @keeps_slice_of_shared_layer(%arg0: tensor<1x1x4x2xi8>) -> (tensor<1x1x4x16xi8>, tensor<1x1x4x32xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x32xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x32xi8>
  %10 = tosa.const_shape {values = dense<[0, 0, 0, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.const_shape {values = dense<[1, 1, 4, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.slice %9, %10, %11 : (tensor<1x1x4x32xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x4x16xi8>
  return %12, %9 : tensor<1x1x4x16xi8>, tensor<1x1x4x32xi8>
}

// CHECK-LABEL: @keeps_slice_of_one_pixel(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x32xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x1x16xi8>
// CHECK-NEXT: return
func.func @keeps_slice_of_one_pixel(%arg0: tensor<1x1x1x2xi8>) -> tensor<1x1x1x16xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<32x1x1x2xi8>}> : () -> tensor<32x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xi8>, tensor<32x1x1x2xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x32xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x32xi8>
  %10 = tosa.const_shape {values = dense<[0, 0, 0, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.const_shape {values = dense<[1, 1, 1, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.slice %9, %10, %11 : (tensor<1x1x1x32xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x16xi8>
  return %12 : tensor<1x1x1x16xi8>
}

// CHECK-LABEL: @keeps_joined_heads_of_i4_weights(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<3x2x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_joined_heads_of_i4_weights(%arg0: tensor<2x3x8xi8>) -> tensor<1x1x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x3x8xi8>) -> tensor<3x2x8xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x8xi8>, !tosa.shape<4>) -> tensor<1x1x3x16xi8>
  %3 = "tosa.const"() <{values = dense<1> : tensor<2x1x1x16xi4>}> : () -> tensor<2x1x1x16xi4>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1xi4>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x16xi8>, tensor<2x1x1x16xi4>, tensor<2xi32>, tensor<1xi8>, tensor<1xi4>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12 : tensor<1x1x3x2xi8>
}

// CHECK-LABEL: @joined_heads(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<48xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x1x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @joined_heads(%arg0: tensor<2x3x8xi8>) -> tensor<1x1x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x3x8xi8>) -> tensor<3x2x8xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x8xi8>, !tosa.shape<4>) -> tensor<1x1x3x16xi8>
  %3 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<2x1x1x16xi8>}> : () -> tensor<2x1x1x16xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x16xi8>, tensor<2x1x1x16xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<[1073741824, 1073741923]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<2xi8>}> : () -> tensor<2xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12 : tensor<1x1x3x2xi8>
}

// CHECK-LABEL: @keeps_nine_joined_heads(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<3x9x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x72xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_nine_joined_heads(%arg0: tensor<9x3x8xi8>) -> tensor<1x1x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<9x3x8xi8>) -> tensor<3x9x8xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 72]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x9x8xi8>, !tosa.shape<4>) -> tensor<1x1x3x72xi8>
  %3 = "tosa.const"() <{values = dense<"0x05F805F9FC03F9040609FE05FBFE04F805FAFE07FFFEFFF803F90702FDFE04F90504FDFC0300FBFFFA0503F801FFFF0802FEFD0706F70103FCFD0304FDFB0905F9F908FB070808050706FAF8020606F8FFFBFD080208FCF8FF0405F9F70201090507FCFA0608030000FBFCFEF8FCF9FF07FBF900F9F9050005FCF70803FB0502F8FCFD0703020108FEFEFDFEFF05FDF9"> : tensor<2x1x1x72xi8>}> : () -> tensor<2x1x1x72xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x72xi8>, tensor<2x1x1x72xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12 : tensor<1x1x3x2xi8>
}

// CHECK-LABEL: @keeps_narrow_joined_heads(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<3x2x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_narrow_joined_heads(%arg0: tensor<2x3x4xi8>) -> tensor<1x1x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x3x4xi8>) -> tensor<3x2x4xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 3, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x4xi8>, !tosa.shape<4>) -> tensor<1x1x3x8xi8>
  %3 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x1x1x8xi8>}> : () -> tensor<2x1x1x8xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x8xi8>, tensor<2x1x1x8xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x2xi8>
  return %12 : tensor<1x1x3x2xi8>
}

// CHECK-LABEL: @keeps_joined_heads_that_may_overflow(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x2x20000xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x2x40000xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_joined_heads_that_may_overflow(%arg0: tensor<2x2x20000xi8>) -> tensor<1x1x2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<2x2x20000xi8>) -> tensor<2x2x20000xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 2, 40000]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<2x2x20000xi8>, !tosa.shape<4>) -> tensor<1x1x2x40000xi8>
  %3 = "tosa.const"() <{values = dense<1> : tensor<2x1x1x40000xi8>}> : () -> tensor<2x1x1x40000xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x40000xi8>, tensor<2x1x1x40000xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %12 : tensor<1x1x2x2xi8>
}

// CHECK-LABEL: @flattened_planes(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x24xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi8>
// CHECK-NEXT: return
func.func @flattened_planes(%arg0: tensor<1x2x3x4xi8>) -> tensor<1x1x1x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xi8>) -> tensor<1x4x2x3xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 1, 24]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<1x4x2x3xi8>, !tosa.shape<4>) -> tensor<1x1x1x24xi8>
  %3 = "tosa.const"() <{values = dense<"0x0801FB08080007FD04FCFBFA06FEFD070807FB06FDF7F904F9FB06FCFBF808000101FAFEFFFFF70900FB0204FCFD03FF"> : tensor<2x1x1x24xi8>}> : () -> tensor<2x1x1x24xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x24xi8>, tensor<2x1x1x24xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %12 : tensor<1x1x1x2xi8>
}

// CHECK-LABEL: @keeps_flattened_floats(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 2>{{.*}}tensor<1x4x2x3xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x24xf32>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x2xf32>
// CHECK-NEXT: return
func.func @keeps_flattened_floats(%arg0: tensor<1x2x3x4xf32>) -> tensor<1x1x1x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %1 = tosa.const_shape {values = dense<[1, 1, 1, 24]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<1x4x2x3xf32>, !tosa.shape<4>) -> tensor<1x1x1x24xf32>
  %3 = "tosa.const"() <{values = dense<1.5> : tensor<2x1x1x24xf32>}> : () -> tensor<2x1x1x24xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x24xf32>, tensor<2x1x1x24xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x2xf32>
  return %7 : tensor<1x1x1x2xf32>
}

// CHECK-LABEL: @keeps_dense_layer_that_may_overflow(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 2>{{.*}}tensor<1x70x100x100xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x700000xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_dense_layer_that_may_overflow(%arg0: tensor<1x100x100x70xi8>) -> tensor<1x1x1x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x100x100x70xi8>) -> tensor<1x70x100x100xi8>
  %1 = tosa.const_shape {values = dense<[1, 1, 1, 700000]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<1x70x100x100xi8>, !tosa.shape<4>) -> tensor<1x1x1x700000xi8>
  %3 = "tosa.const"() <{values = dense<1> : tensor<2x1x1x700000xi8>}> : () -> tensor<2x1x1x700000xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x700000xi8>, tensor<2x1x1x700000xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %12 : tensor<1x1x1x2xi8>
}

// CHECK-LABEL: @layer_into_concat(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 2{{.*}}tensor<1x1x8x3xi8>
// CHECK-NEXT: return
func.func @layer_into_concat(%arg0: tensor<1x2x2x2xi8>, %arg1: tensor<1x1x4x3xi8>) -> tensor<1x1x8x3xi8> {
  %0 = "tosa.const"() <{values = dense<"0x09F906FFF8F7"> : tensor<3x1x1x2xi8>}> : () -> tensor<3x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<3x1x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  %10 = tosa.clamp %9 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<1x2x2x3xi8>) -> tensor<1x2x2x3xi8>
  %11 = tosa.const_shape {values = dense<[1, 1, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.reshape %10, %11 : (tensor<1x2x2x3xi8>, !tosa.shape<4>) -> tensor<1x1x4x3xi8>
  %13 = tosa.concat %12, %arg1 {axis = 2 : i32} : (tensor<1x1x4x3xi8>, tensor<1x1x4x3xi8>) -> tensor<1x1x8x3xi8>
  return %13 : tensor<1x1x8x3xi8>
}

// CHECK-LABEL: @keeps_reshaped_layer(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x3xi8>
// CHECK-NEXT: return
func.func @keeps_reshaped_layer(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x1x4x3xi8> {
  %0 = "tosa.const"() <{values = dense<"0x09F906FFF8F7"> : tensor<3x1x1x2xi8>}> : () -> tensor<3x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<3x1x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  %10 = tosa.const_shape {values = dense<[1, 1, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.reshape %9, %10 : (tensor<1x2x2x3xi8>, !tosa.shape<4>) -> tensor<1x1x4x3xi8>
  return %11 : tensor<1x1x4x3xi8>
}

// CHECK-LABEL: @keeps_layer_of_dynamic_input(
// CHECK: tosa.slice
func.func @keeps_layer_of_dynamic_input(%arg0: tensor<1x1x?x2xi8>) -> tensor<1x1x3x16xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<32x1x1x2xi4>}> : () -> tensor<32x1x1x2xi4>
  %1 = "tosa.const"() <{values = dense<0> : tensor<32xi32>}> : () -> tensor<32xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1xi4>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 2>} : (tensor<1x1x?x2xi8>, tensor<32x1x1x2xi4>, tensor<32xi32>, tensor<1xi8>, tensor<1xi4>) -> tensor<1x1x3x32xi32>
  %5 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x1x3x32xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x3x32xi8>
  %10 = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %11 = tosa.const_shape {values = dense<[1, 1, 3, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.slice %9, %10, %11 : (tensor<1x1x3x32xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x3x16xi8>
  return %12 : tensor<1x1x3x16xi8>
}
