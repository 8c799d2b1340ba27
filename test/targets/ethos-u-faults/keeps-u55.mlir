// No rule fires on a U55.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s -o %t
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 --disable-rule='*' %s | diff - %t

func.func @concat_rescale_i16(%arg0: tensor<1x2x2x2xi16>, %arg1: tensor<1x2x2x2xi16>) -> tensor<1x4x2x2xi16> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]]], [[[78, 88]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi48>}> : () -> tensor<2xi48>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi16>, tensor<2x1x1x2xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2xi48>
  %5 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %8 = tosa.rescale %4, %5, %6, %7, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x2x2x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  %9 = tosa.concat %8, %arg1 {axis = 1 : i32} : (tensor<1x2x2x2xi16>, tensor<1x2x2x2xi16>) -> tensor<1x4x2x2xi16>
  %10 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %9, %10, %11, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x2x2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x2x2xi16>
  return %12 : tensor<1x4x2x2xi16>
}

func.func @conv_i16_rescale(%arg0: tensor<1x2x2x2xi16>) -> tensor<1x2x2x2xi16> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]]], [[[78, 88]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi48>}> : () -> tensor<2xi48>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi16>, tensor<2x1x1x2xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2xi48>
  %5 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x2x2x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<1x2x2x2xi32>
  %10 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %9, %10, %11, %8, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  return %12 : tensor<1x2x2x2xi16>
}

func.func @batch_average(%arg0: tensor<2x10x10x2xi8>) -> tensor<2x4x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = i32, kernel = array<i64: 9, 9>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<2x10x10x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x4x2xi8>
  return %1 : tensor<2x4x4x2xi8>
}

func.func @dilated_transpose(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x3x1x6xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]], [[78, 88]]], [[[-13, 57]], [[37, 22]]], [[[-14, -21]], [[67, -48]]]]> : tensor<3x2x1x2xi8>}> : () -> tensor<3x2x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 3, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x2xi8>, tensor<3x2x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x3xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x3xi8>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x1x6x3xi8>) -> tensor<1x3x1x6xi8>
  return %8 : tensor<1x3x1x6xi8>
}

func.func @two_clamps(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8> {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %2 = tosa.clamp %1 {max_val = 50 : i8, min_val = -120 : i8} : (tensor<1x1x3x4xi8>) -> tensor<1x1x3x4xi8>
  return %2 : tensor<1x1x3x4xi8>
}

func.func @two_clamps_reshape(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x3x4xi8> {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %2 = tosa.const_shape  {values = dense<[1, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.reshape %1, %2 : (tensor<1x1x3x4xi8>, !tosa.shape<3>) -> tensor<1x3x4xi8>
  %4 = tosa.clamp %3 {max_val = 50 : i8, min_val = -120 : i8} : (tensor<1x3x4xi8>) -> tensor<1x3x4xi8>
  return %4 : tensor<1x3x4xi8>
}

func.func @slice_before_plain_conv(%arg0: tensor<1x6x4x2xi8>) -> tensor<1x4x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<[[[[106, 95]]], [[[78, 88]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.conv2d %2, %3, %4, %5, %5 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %7 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %6, %7, %8, %9, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  return %10 : tensor<1x4x4x2xi8>
}

func.func @slice_before_plain_pool(%arg0: tensor<1x6x4x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x2xi8>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8>
  return %3 : tensor<1x3x3x2xi8>
}

func.func @slice_of_other_shape(%arg0: tensor<1x6x4x3xi8>) -> tensor<1x1x3x4xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x3xi8>
  %3 = tosa.const_shape  {values = dense<[1, 4, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x4x4x3xi8>, !tosa.shape<4>) -> tensor<1x4x3x4xi8>
  %5 = tosa.reduce_max %4 {axis = 1 : i32} : (tensor<1x4x3x4xi8>) -> tensor<1x1x3x4xi8>
  return %5 : tensor<1x1x3x4xi8>
}

func.func @slice_before_table(%arg0: tensor<2x6x4x2xi8>) -> tensor<2x4x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[2, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<2x6x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<2x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %4 = tosa.table %2, %3 : (tensor<2x4x4x2xi8>, tensor<256xi8>) -> tensor<2x4x4x2xi8>
  return %4 : tensor<2x4x4x2xi8>
}

func.func @slice_before_batch_conv_of_floats(%arg0: tensor<1x6x4xf32>) -> tensor<1x1x4xf32> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x4xf32>
  %3 = tosa.reduce_max %2 {axis = 1 : i32} : (tensor<1x4x4xf32>) -> tensor<1x1x4xf32>
  return %3 : tensor<1x1x4xf32>
}

func.func @slice_before_rescale_of_bytes(%arg0: tensor<1x6x4xi8>) -> tensor<1x4x4xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x4xi8>
  %3 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %2, %3, %4, %5, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4xi8>
  return %6 : tensor<1x4x4xi8>
}

func.func @slice_before_fused_sum(%arg0: tensor<1x6x4xi8>, %arg1: tensor<1x4x4xi8>) -> tensor<1x4x4xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x4xi8>
  %3 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %2, %3, %4, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %8 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %arg1, %8, %9, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %11 = tosa.add %7, %10 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  %12 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %11, %3, %12, %6, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4xi8>
  return %13 : tensor<1x4x4xi8>
}

func.func @rescale_for_one_slice(%arg0: tensor<1x6x4xi8>) -> tensor<1x6x2xi32> {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x4xi32>
  %5 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape  {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x6x4xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi32>
  return %7 : tensor<1x6x2xi32>
}

func.func @channel_scales_for_one_slice(%arg0: tensor<1x6x4xi8>) -> tensor<1x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<[1288490188, 1073741824, 1503238553, 1932735283]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<[32, 31, 31, 31]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<4xi32>, tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4xi8>
  %4 = tosa.const_shape  {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.const_shape  {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.slice %3, %4, %5 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi8>
  return %6 : tensor<1x6x2xi8>
}

func.func @rescale_of_bytes_for_slices(%arg0: tensor<1x6x4xi8>) -> (tensor<1x6x2xi8>, tensor<1x6x2xi8>) {
  %0 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4xi8>
  %4 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.const_shape  {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.slice %3, %4, %5 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi8>
  %7 = tosa.const_shape  {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.slice %3, %7, %5 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi8>
  return %6, %8 : tensor<1x6x2xi8>, tensor<1x6x2xi8>
}

func.func @conv_for_slices(%arg0: tensor<1x2x2x2xi8>) -> (tensor<1x2x2x2xi8>, tensor<1x2x2x2xi8>) {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]]], [[[78, 88]]], [[[-13, 57]]], [[[37, 22]]]]> : tensor<4x1x1x2xi8>}> : () -> tensor<4x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<4x1x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x4xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x4xi8>
  %8 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.const_shape  {values = dense<[1, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.slice %7, %8, %9 : (tensor<1x2x2x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x2xi8>
  %11 = tosa.const_shape  {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.slice %7, %11, %9 : (tensor<1x2x2x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x2xi8>
  return %10, %12 : tensor<1x2x2x2xi8>, tensor<1x2x2x2xi8>
}

func.func @fused_sum_for_slices(%arg0: tensor<1x4x4xi8>, %arg1: tensor<1x4x4xi8>) -> (tensor<1x4x2xi8>, tensor<1x4x2xi8>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %5 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %arg1, %5, %6, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %8 = tosa.add %4, %7 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  %9 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %8, %0, %9, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4xi8>
  %11 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.const_shape  {values = dense<[1, 4, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %13 = tosa.slice %10, %11, %12 : (tensor<1x4x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x2xi8>
  %14 = tosa.const_shape  {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %15 = tosa.slice %10, %14, %12 : (tensor<1x4x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x2xi8>
  return %13, %15 : tensor<1x4x2xi8>, tensor<1x4x2xi8>
}

func.func @plain_depthwise_into_pad(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x5x5x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106], [95]]]]> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<1x1x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %8 = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %9 = tosa.pad %7, %8, %2 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x2xi8>
  return %9 : tensor<1x5x5x2xi8>
}

func.func @small_average_into_concat(%arg0: tensor<1x2x2x2xi8>, %arg1: tensor<1x3x3x2xi8>) -> tensor<1x2x2x4xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg1, %0, %0 {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  %2 = tosa.concat %arg0, %1 {axis = 3 : i32} : (tensor<1x2x2x2xi8>, tensor<1x2x2x2xi8>) -> tensor<1x2x2x4xi8>
  return %2 : tensor<1x2x2x4xi8>
}

func.func @rescale_of_bytes_into_concat(%arg0: tensor<1x2x4xi8>, %arg1: tensor<1x2x4xi8>) -> tensor<1x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg1, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi8>
  %4 = tosa.concat %arg0, %3 {axis = 1 : i32} : (tensor<1x2x4xi8>, tensor<1x2x4xi8>) -> tensor<1x4x4xi8>
  return %4 : tensor<1x4x4xi8>
}

func.func @shared_reduction_into_concat(%arg0: tensor<1x5x4x3xi8>, %arg1: tensor<1x1x4x3xi8>) -> (tensor<1x1x4x6xi8>, tensor<1x1x4x3xi8>) {
  %0 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<1x5x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.concat %arg1, %0 {axis = 3 : i32} : (tensor<1x1x4x3xi8>, tensor<1x1x4x3xi8>) -> tensor<1x1x4x6xi8>
  %2 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %3 = tosa.table %0, %2 : (tensor<1x1x4x3xi8>, tensor<256xi8>) -> tensor<1x1x4x3xi8>
  return %1, %3 : tensor<1x1x4x6xi8>, tensor<1x1x4x3xi8>
}

func.func @reduction_into_transpose(%arg0: tensor<1x5x4x3xi8>) -> tensor<1x1x3x4xi8> {
  %0 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<1x5x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  return %1 : tensor<1x1x3x4xi8>
}

func.func @concat_before_rescale_of_bytes(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x4xi8> {
  %0 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %1 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %0, %1, %2, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi8>
  return %4 : tensor<1x2x4xi8>
}

func.func @pad_of_zero_point(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x2xi8>
  %3 = "tosa.const"() <{values = dense<[[[[106, 95], [78, 88], [-13, 57]], [[37, 22], [-14, -21], [67, -48]], [[69, 40], [-8, 107], [-33, 54]]], [[[112, -95], [-57, -103], [-104, 125]], [[11, 2], [-40, -26], [43, -103]], [[97, -29], [79, -3], [-96, 35]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.conv2d %2, %3, %4, %1, %5 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %7 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %6, %7, %8, %9, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %10 : tensor<1x3x3x2xi8>
}

func.func @pad_before_padded_conv(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x5x5x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x2xi8>
  %3 = "tosa.const"() <{values = dense<[[[[106, 95], [78, 88], [-13, 57]], [[37, 22], [-14, -21], [67, -48]], [[69, 40], [-8, 107], [-33, 54]]], [[[112, -95], [-57, -103], [-104, 125]], [[11, 2], [-40, -26], [43, -103]], [[97, -29], [79, -3], [-96, 35]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<-20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.conv2d %2, %3, %4, %5, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x2xi32>
  %7 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %6, %7, %8, %9, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x5x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x5x5x2xi8>
  return %10 : tensor<1x5x5x2xi8>
}

func.func @pad_before_conv_without_zero_point(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x2xi8>
  %3 = "tosa.const"() <{values = dense<[[[[106, 95], [78, 88], [-13, 57]], [[37, 22], [-14, -21], [67, -48]], [[69, 40], [-8, 107], [-33, 54]]], [[[112, -95], [-57, -103], [-104, 125]], [[11, 2], [-40, -26], [43, -103]], [[97, -29], [79, -3], [-96, 35]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = tosa.conv2d %2, %3, %4, %1, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %6 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = tosa.rescale %5, %6, %7, %8, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %9 : tensor<1x3x3x2xi8>
}

func.func @pad_before_average(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x2xi8>
  %3 = "tosa.const"() <{values = dense<-20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.avg_pool2d %2, %3, %3 {acc_type = i32, kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %4 : tensor<1x3x3x2xi8>
}

func.func @minimum_of_only_reshape(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x1x2x2xi8> {
  %0 = tosa.const_shape  {values = dense<[1, 8, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xi8>, !tosa.shape<4>) -> tensor<1x8x2x2xi8>
  %2 = tosa.reduce_min %1 {axis = 1 : i32} : (tensor<1x8x2x2xi8>) -> tensor<1x1x2x2xi8>
  return %2 : tensor<1x1x2x2xi8>
}

func.func @minimum_of_shared(%arg0: tensor<1x4x4x2xi8>) -> (tensor<1x1x4x2xi8>, tensor<1x4x4x2xi8>) {
  %0 = tosa.reduce_min %arg0 {axis = 1 : i32} : (tensor<1x4x4x2xi8>) -> tensor<1x1x4x2xi8>
  %1 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %2 = tosa.table %arg0, %1 : (tensor<1x4x4x2xi8>, tensor<256xi8>) -> tensor<1x4x4x2xi8>
  return %0, %2 : tensor<1x1x4x2xi8>, tensor<1x4x4x2xi8>
}

func.func @reshaped_alone_broadcasts(%arg0: tensor<1x4x1x4xi32>, %arg1: tensor<1x4x3x4xi32>) -> (tensor<1x4x3x4xi32>, tensor<2x8xi32>) {
  %0 = tosa.abs %arg0 : (tensor<1x4x1x4xi32>) -> tensor<1x4x1x4xi32>
  %1 = tosa.maximum %0, %arg1 : (tensor<1x4x1x4xi32>, tensor<1x4x3x4xi32>) -> tensor<1x4x3x4xi32>
  %2 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x1x4xi32>, !tosa.shape<2>) -> tensor<2x8xi32>
  return %1, %3 : tensor<1x4x3x4xi32>, tensor<2x8xi32>
}

func.func @other_alone_broadcasts(%arg0: tensor<1x4x1x4xi32>, %arg1: tensor<1x1x1x4xi32>) -> (tensor<1x4x1x4xi32>, tensor<2x8xi32>) {
  %0 = tosa.abs %arg0 : (tensor<1x4x1x4xi32>) -> tensor<1x4x1x4xi32>
  %1 = tosa.maximum %0, %arg1 : (tensor<1x4x1x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x4x1x4xi32>
  %2 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x1x4xi32>, !tosa.shape<2>) -> tensor<2x8xi32>
  return %1, %3 : tensor<1x4x1x4xi32>, tensor<2x8xi32>
}

func.func @reshaped_into_concat(%arg0: tensor<1x4x1x4xi32>, %arg1: tensor<1x1x1x4xi32>) -> (tensor<1x5x1x4xi32>, tensor<2x8xi32>) {
  %0 = tosa.abs %arg0 : (tensor<1x4x1x4xi32>) -> tensor<1x4x1x4xi32>
  %1 = tosa.concat %0, %arg1 {axis = 1 : i32} : (tensor<1x4x1x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x5x1x4xi32>
  %2 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x1x4xi32>, !tosa.shape<2>) -> tensor<2x8xi32>
  return %1, %3 : tensor<1x5x1x4xi32>, tensor<2x8xi32>
}

func.func @reshaped_widened_second(%arg0: tensor<1x4x1x4xi8>, %arg1: tensor<1x1x3x4xi8>) -> (tensor<1x4x3x4xi8>, tensor<2x8xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x4x1x4xi8>) -> tensor<1x4x1x4xi8>
  %1 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %arg1, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x3x4xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %0, %6, %7, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x1x4xi32>
  %9 = tosa.add %5, %8 : (tensor<1x1x3x4xi32>, tensor<1x4x1x4xi32>) -> tensor<1x4x3x4xi32>
  %10 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %9, %6, %10, %4, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x3x4xi8>
  %12 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %13 = tosa.reshape %0, %12 : (tensor<1x4x1x4xi8>, !tosa.shape<2>) -> tensor<2x8xi8>
  return %11, %13 : tensor<1x4x3x4xi8>, tensor<2x8xi8>
}

func.func @argmax_of_channels(%arg0: tensor<1x4x6xi8>) -> tensor<1x4xi32> {
  %0 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %1 = tosa.table %arg0, %0 : (tensor<1x4x6xi8>, tensor<256xi8>) -> tensor<1x4x6xi8>
  %2 = tosa.argmax %1 {axis = 2 : i32} : (tensor<1x4x6xi8>) -> tensor<1x4xi32>
  return %2 : tensor<1x4xi32>
}

func.func @sum_of_channels(%arg0: tensor<1x4x6xi32>) -> tensor<1x4x1xi32> {
  %0 = tosa.abs %arg0 : (tensor<1x4x6xi32>) -> tensor<1x4x6xi32>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x4x6xi32>) -> tensor<1x4x1xi32>
  return %1 : tensor<1x4x1xi32>
}

func.func @rescale_before_lone_reshape(%arg0: tensor<1x4x6xi8>) -> tensor<1x6x4xi8> {
  %0 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6xi8>
  %4 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<1x4x6xi8>, !tosa.shape<3>) -> tensor<1x6x4xi8>
  %6 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %7 = tosa.table %5, %6 : (tensor<1x6x4xi8>, tensor<256xi8>) -> tensor<1x6x4xi8>
  return %7 : tensor<1x6x4xi8>
}

func.func @rescale_before_reshape_for_reverse(%arg0: tensor<1x4x6xi8>) -> (tensor<1x6x4xi8>, tensor<1x6x4xi8>) {
  %0 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6xi8>
  %4 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<1x4x6xi8>, !tosa.shape<3>) -> tensor<1x6x4xi8>
  %6 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %7 = tosa.table %5, %6 : (tensor<1x6x4xi8>, tensor<256xi8>) -> tensor<1x6x4xi8>
  %8 = tosa.reverse %5 {axis = 1 : i32} : (tensor<1x6x4xi8>) -> tensor<1x6x4xi8>
  return %7, %8 : tensor<1x6x4xi8>, tensor<1x6x4xi8>
}

func.func @even_sum(%arg0: tensor<1x4x4xi8>, %arg1: tensor<1x4x4xi8>) -> tensor<1x4x4xi32> {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %5 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %6 = tosa.add %4, %5 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %6 : tensor<1x4x4xi32>
}

func.func @fractional_sum(%arg0: tensor<1x4x4xi8>, %arg1: tensor<1x4x4xi8>) -> tensor<1x4x4xi32> {
  %0 = "tosa.const"() <{values = dense<1879048192> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %arg1, %5, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %7 = tosa.add %4, %6 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %7 : tensor<1x4x4xi32>
}

func.func @large_sum(%arg0: tensor<1x4x4xi8>, %arg1: tensor<1x4x4xi8>) -> tensor<1x4x4xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %5 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %arg1, %0, %5, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %7 = tosa.add %4, %6 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %7 : tensor<1x4x4xi32>
}

func.func @uneven_maximum(%arg0: tensor<1x4x4xi8>, %arg1: tensor<1x4x4xi8>) -> tensor<1x4x4xi32> {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %arg1, %5, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %7 = tosa.maximum %4, %6 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %7 : tensor<1x4x4xi32>
}

func.func @uneven_sum_of_words(%arg0: tensor<1x4x4xi32>, %arg1: tensor<1x4x4xi32>) -> tensor<1x4x4xi32> {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %arg1, %4, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %6 = tosa.add %3, %5 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %6 : tensor<1x4x4xi32>
}

func.func @narrowing_rounds_twice(%arg0: tensor<1x4x4xi8>) -> tensor<1x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4xi8>
  return %3 : tensor<1x4x4xi8>
}

func.func @widen_with_long_shift(%arg0: tensor<1x4x4xi8>) -> tensor<1x4x4xi32> {
  %0 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  return %4 : tensor<1x4x4xi32>
}

func.func @plain_depthwise_before_table(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106], [95]]]]> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<1x1x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %8 = "tosa.const"() <{values = dense<"0x2CF1C9D0E2C1A91120054E7D260471FA1AAF47E13252BD547FB158C9B08E92ADF3D0AD585A346CCF3418AAE1C442DA1E22C1A7CA1053D78A93A1BCB660D096666B04ABAEDED577252E922A53FEC6C7DE2313484A0B372282EE1F21ECE925D10246ADFF91324C9B5CBD1F2EACCB792B6381D3D7D02271A886DDC4F361736CDF05550FFE490FDDDC730320A50ABC85240AA9CD1B86C3EB571CA6441B987D6D68BAC836364D05B26E4F1075C24208D2D72B12EC58DF54E161F778A716ECA97FD7F7254D7130D8C7933174E3AC29AC86CFAACCC60EC3C1851D2A84B7512B4BB42B3ED4EBA55360B9CCD0FEB79224786013FED054704626639C5B316ADE0FED53AC59"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %9 = tosa.table %7, %8 : (tensor<1x3x3x2xi8>, tensor<256xi8>) -> tensor<1x3x3x2xi8>
  return %9 : tensor<1x3x3x2xi8>
}

func.func @words_into_concat(%arg0: tensor<1x2xi32>, %arg1: tensor<1x2xi32>) -> tensor<1x4xi32> {
  %0 = tosa.abs %arg1 : (tensor<1x2xi32>) -> tensor<1x2xi32>
  %1 = tosa.concat %arg0, %0 {axis = 1 : i32} : (tensor<1x2xi32>, tensor<1x2xi32>) -> tensor<1x4xi32>
  return %1 : tensor<1x4xi32>
}

func.func @scalar_of_four_axes(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.maximum %arg0, %arg1 : (tensor<1x1x1x1xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  return %0 : tensor<1x3x4x2xi32>
}

func.func @row_of_five_axes(%arg0: tensor<1x1x1x1x2xi32>, %arg1: tensor<1x1x3x4x2xi32>) -> tensor<1x1x3x4x2xi32> {
  %0 = tosa.maximum %arg0, %arg1 : (tensor<1x1x1x1x2xi32>, tensor<1x1x3x4x2xi32>) -> tensor<1x1x3x4x2xi32>
  return %0 : tensor<1x1x3x4x2xi32>
}

func.func @concat_of_scalar(%arg0: tensor<1x1x1x1x1xi8>, %arg1: tensor<1x1x1x1x2xi8>) -> tensor<1x1x1x1x3xi8> {
  %0 = tosa.concat %arg0, %arg1 {axis = 4 : i32} : (tensor<1x1x1x1x1xi8>, tensor<1x1x1x1x2xi8>) -> tensor<1x1x1x1x3xi8>
  return %0 : tensor<1x1x1x1x3xi8>
}

func.func @concat_before_fused_sum(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>, %arg2: tensor<1x2x4xi8>) -> tensor<1x2x4xi8> {
  %0 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x4xi32>
  %6 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %arg2, %6, %7, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x4xi32>
  %9 = tosa.add %5, %8 : (tensor<1x2x4xi32>, tensor<1x2x4xi32>) -> tensor<1x2x4xi32>
  %10 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %9, %1, %10, %4, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x4xi8>
  return %11 : tensor<1x2x4xi8>
}

func.func @pool_widen(%x: tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8>
  %1 = "tosa.const"() <{values = dense<1771674009> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x3x8xi32>
  return %5 : tensor<1x3x3x8xi32>
}

func.func @floor_shift_of_i16(%x: tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi16> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1x1x1x1xi16>}> : () -> tensor<1x1x1x1xi16>
  %1 = tosa.arithmetic_right_shift %x, %0 {round = false} : (tensor<1x4x4x8xi16>, tensor<1x1x1x1xi16>) -> tensor<1x4x4x8xi16>
  return %1 : tensor<1x4x4x8xi16>
}

func.func @floor_shift_by_32(%x: tensor<1x4x4x8xi32>) -> tensor<1x4x4x8xi32> {
  %0 = "tosa.const"() <{values = dense<32> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %1 = tosa.arithmetic_right_shift %x, %0 {round = false} : (tensor<1x4x4x8xi32>, tensor<1x1x1x1xi32>) -> tensor<1x4x4x8xi32>
  return %1 : tensor<1x4x4x8xi32>
}

func.func @widening_cast(%x: tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi16> {
  %0 = tosa.cast %x : (tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi16>
  return %0 : tensor<1x4x4x8xi16>
}

func.func @two_scalars_of_five_axes(%x: tensor<1x1x1x1x1xi32>) -> tensor<1x1x1x1x1xi32> {
  %0 = tosa.add %x, %x : (tensor<1x1x1x1x1xi32>, tensor<1x1x1x1x1xi32>) -> tensor<1x1x1x1x1xi32>
  return %0 : tensor<1x1x1x1x1xi32>
}
