// No rule fires on a U85.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s -o %t
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 --disable-rule='*' %s | diff - %t

func.func @slice_matmul(%arg0: tensor<1x6x4xi8>, %arg1: tensor<1x4x3xi8>) -> tensor<1x4x3xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x4xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.matmul %2, %arg1, %3, %3 : (tensor<1x4x4xi8>, tensor<1x4x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = tosa.rescale %4, %5, %6, %7, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x3xi8>
  return %8 : tensor<1x4x3xi8>
}

func.func @slice_widen(%arg0: tensor<1x6x4xi8>) -> tensor<1x4x4xi32> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x4xi8>
  %3 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %2, %3, %4, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %8 = tosa.abs %7 : (tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  return %8 : tensor<1x4x4xi32>
}

func.func @rescale_slices(%arg0: tensor<1x6x4xi8>) -> (tensor<1x6x2xi32>, tensor<1x6x2xi32>) {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x4xi32>
  %5 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape  {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x6x4xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi32>
  %8 = tosa.const_shape  {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.slice %4, %8, %6 : (tensor<1x6x4xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi32>
  %10 = tosa.abs %7 : (tensor<1x6x2xi32>) -> tensor<1x6x2xi32>
  %11 = tosa.abs %9 : (tensor<1x6x2xi32>) -> tensor<1x6x2xi32>
  return %10, %11 : tensor<1x6x2xi32>, tensor<1x6x2xi32>
}

func.func @narrow_concat(%arg0: tensor<1x2x4xi8>, %arg1: tensor<1x2x4xi32>) -> tensor<1x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x4xi8>
  %5 = tosa.concat %arg0, %4 {axis = 1 : i32} : (tensor<1x2x4xi8>, tensor<1x2x4xi8>) -> tensor<1x4x4xi8>
  return %5 : tensor<1x4x4xi8>
}

func.func @concat_widen(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x4xi32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %1 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x4xi32>
  return %5 : tensor<1x2x4xi32>
}

func.func @minimum_reshape(%arg0: tensor<1x4x4x2xi8>) -> tensor<8x1xi8> {
  %0 = tosa.reduce_min %arg0 {axis = 1 : i32} : (tensor<1x4x4x2xi8>) -> tensor<1x1x4x2xi8>
  %1 = tosa.const_shape  {values = dense<[8, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<1x1x4x2xi8>, !tosa.shape<2>) -> tensor<8x1xi8>
  return %2 : tensor<8x1xi8>
}

func.func @reshaped_minimum(%arg0: tensor<1x4x4x2xi8>) -> (tensor<1x1x4x2xi8>, tensor<8x4xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x4x4x2xi8>) -> tensor<1x4x4x2xi8>
  %1 = tosa.reduce_min %0 {axis = 1 : i32} : (tensor<1x4x4x2xi8>) -> tensor<1x1x4x2xi8>
  %2 = tosa.const_shape  {values = dense<[8, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x4x2xi8>, !tosa.shape<2>) -> tensor<8x4xi8>
  return %1, %3 : tensor<1x1x4x2xi8>, tensor<8x4xi8>
}

func.func @reshaped_broadcast(%arg0: tensor<1x4x1x4xi32>, %arg1: tensor<1x1x3x4xi32>) -> (tensor<1x4x3x4xi32>, tensor<2x8xi32>) {
  %0 = tosa.abs %arg0 : (tensor<1x4x1x4xi32>) -> tensor<1x4x1x4xi32>
  %1 = tosa.maximum %0, %arg1 : (tensor<1x4x1x4xi32>, tensor<1x1x3x4xi32>) -> tensor<1x4x3x4xi32>
  %2 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x1x4xi32>, !tosa.shape<2>) -> tensor<2x8xi32>
  return %1, %3 : tensor<1x4x3x4xi32>, tensor<2x8xi32>
}

func.func @reshaped_widened_broadcast(%arg0: tensor<1x4x1x4xi8>, %arg1: tensor<1x1x3x4xi8>) -> (tensor<1x4x3x4xi8>, tensor<2x8xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x4x1x4xi8>) -> tensor<1x4x1x4xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x1x4xi32>
  %6 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %arg1, %6, %7, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x3x4xi32>
  %9 = tosa.add %5, %8 : (tensor<1x4x1x4xi32>, tensor<1x1x3x4xi32>) -> tensor<1x4x3x4xi32>
  %10 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %9, %1, %10, %4, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x3x4xi8>
  %12 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %13 = tosa.reshape %0, %12 : (tensor<1x4x1x4xi8>, !tosa.shape<2>) -> tensor<2x8xi8>
  return %11, %13 : tensor<1x4x3x4xi8>, tensor<2x8xi8>
}

func.func @uneven_sum(%arg0: tensor<1x4x4xi8>, %arg1: tensor<1x4x4xi8>) -> tensor<1x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %arg1, %5, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4xi32>
  %7 = tosa.add %4, %6 : (tensor<1x4x4xi32>, tensor<1x4x4xi32>) -> tensor<1x4x4xi32>
  %8 = "tosa.const"() <{values = dense<1717986918> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %8, %9, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4xi8>
  return %10 : tensor<1x4x4xi8>
}

func.func @widen_double_round(%arg0: tensor<1x8x8xi8>) -> tensor<1x8x8xi8> {
  %0 = "tosa.const"() <{values = dense<2147482419> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x8x8xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %arg0, %5, %6, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x8x8xi32>
  %8 = tosa.sub %4, %7 : (tensor<1x8x8xi32>, tensor<1x8x8xi32>) -> tensor<1x8x8xi32>
  %9 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %8, %5, %9, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x8xi8>
  return %10 : tensor<1x8x8xi8>
}

func.func @output_before_table(%arg0: tensor<1x4x6xi8>) -> (tensor<1x6x4xi8>, tensor<1x6x4xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : (tensor<1x4x6xi8>) -> tensor<1x6x4xi8>
  %1 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %2 = tosa.table %0, %1 : (tensor<1x6x4xi8>, tensor<256xi8>) -> tensor<1x6x4xi8>
  return %0, %2 : tensor<1x6x4xi8>, tensor<1x6x4xi8>
}

func.func @resize_before_single_round(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x8x8x2xi8> {
  %0 = tosa.const_shape  {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<34> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x8x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x8x2xi8>
  return %8 : tensor<1x8x8x2xi8>
}

func.func @resize_before_short_shift(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x8x8x2xi8> {
  %0 = tosa.const_shape  {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x2xi32>
  %4 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x8x2xi8>
  return %8 : tensor<1x8x8x2xi8>
}

func.func @double_round_without_resize(%arg0: tensor<1x4x4xi32>) -> tensor<1x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<34> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4xi8>
  return %4 : tensor<1x4x4xi8>
}

func.func @rescale_after_conv_of_bytes(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]]], [[[78, 88]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  %8 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %8, %9, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return %10 : tensor<1x2x2x2xi8>
}

func.func @small_batch_average(%arg0: tensor<2x4x4x2xi8>) -> tensor<2x4x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = i32, kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<2x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x4x2xi8>
  return %1 : tensor<2x4x4x2xi8>
}

func.func @batch_average_without_padding(%arg0: tensor<2x10x10x2xi8>) -> tensor<2x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = i32, kernel = array<i64: 9, 9>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x10x10x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x2x2xi8>
  return %1 : tensor<2x2x2x2xi8>
}

func.func @large_average_of_one_image(%arg0: tensor<1x10x10x2xi8>) -> tensor<1x4x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = i32, kernel = array<i64: 9, 9>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x10x10x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  return %1 : tensor<1x4x4x2xi8>
}

func.func @dilated_with_several_results(%arg0: tensor<1x6x6x2xi8>) -> tensor<1x3x3x6xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]], [[78, 88]]], [[[-13, 57]], [[37, 22]]], [[[-14, -21]], [[67, -48]]]]> : tensor<3x2x1x2xi8>}> : () -> tensor<3x2x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 3, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x6x2xi8>, tensor<3x2x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x6x3xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x6x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x6x3xi8>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x3x6x3xi8>) -> tensor<1x3x3x6xi8>
  return %8 : tensor<1x3x3x6xi8>
}

func.func @clamp_abs_clamp(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8> {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.abs %0 : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %2 = tosa.clamp %1 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  return %2 : tensor<1x1x4x3xi8>
}

func.func @transpose_clamp(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %1 = tosa.clamp %0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x3x4xi8>) -> tensor<1x1x3x4xi8>
  return %1 : tensor<1x1x3x4xi8>
}

func.func @clamp_transpose_rescale(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8> {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %2 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %1, %2, %3, %4, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x4xi8>
  return %5 : tensor<1x1x3x4xi8>
}

func.func @clamp_transpose_reshape_rescale(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x3x4xi8> {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %2 = tosa.const_shape  {values = dense<[1, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.reshape %1, %2 : (tensor<1x1x3x4xi8>, !tosa.shape<3>) -> tensor<1x3x4xi8>
  %4 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %3, %4, %5, %6, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4xi8>
  return %7 : tensor<1x3x4xi8>
}

func.func @two_clamps_of_floats(%arg0: tensor<1x1x4x3xf32>) -> tensor<1x1x3x4xf32> {
  %0 = tosa.clamp %arg0 {max_val = 1.000000e+02 : f32, min_val = -1.000000e+02 : f32} : (tensor<1x1x4x3xf32>) -> tensor<1x1x4x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xf32>) -> tensor<1x1x3x4xf32>
  %2 = tosa.clamp %1 {max_val = 5.000000e+01 : f32, min_val = -1.200000e+02 : f32} : (tensor<1x1x3x4xf32>) -> tensor<1x1x3x4xf32>
  return %2 : tensor<1x1x3x4xf32>
}

func.func @two_clamps_of_floats_reshape(%arg0: tensor<1x1x4x3xf32>) -> tensor<1x3x4xf32> {
  %0 = tosa.clamp %arg0 {max_val = 1.000000e+02 : f32, min_val = -1.000000e+02 : f32} : (tensor<1x1x4x3xf32>) -> tensor<1x1x4x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xf32>) -> tensor<1x1x3x4xf32>
  %2 = tosa.const_shape  {values = dense<[1, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.reshape %1, %2 : (tensor<1x1x3x4xf32>, !tosa.shape<3>) -> tensor<1x3x4xf32>
  %4 = tosa.clamp %3 {max_val = 5.000000e+01 : f32, min_val = -1.200000e+02 : f32} : (tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return %4 : tensor<1x3x4xf32>
}

func.func @shared_transpose_between_clamps(%arg0: tensor<1x1x4x3xi8>) -> (tensor<1x1x3x4xi8>, tensor<1x1x3x4xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %2 = tosa.clamp %1 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x3x4xi8>) -> tensor<1x1x3x4xi8>
  %3 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %4 = tosa.table %1, %3 : (tensor<1x1x3x4xi8>, tensor<256xi8>) -> tensor<1x1x3x4xi8>
  return %2, %4 : tensor<1x1x3x4xi8>, tensor<1x1x3x4xi8>
}

func.func @concat_of_bytes_before_rescale(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x4xi8> {
  %0 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x4xi8>
  %1 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %0, %1, %2, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi8>
  return %4 : tensor<1x2x4xi8>
}

func.func @large_maximum_into_concat(%arg0: tensor<1x2x2x2xi8>, %arg1: tensor<1x10x10x2xi8>) -> tensor<1x2x2x4xi8> {
  %0 = tosa.max_pool2d %arg1 {kernel = array<i64: 9, 9>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x10x10x2xi8>) -> tensor<1x2x2x2xi8>
  %1 = tosa.concat %arg0, %0 {axis = 3 : i32} : (tensor<1x2x2x2xi8>, tensor<1x2x2x2xi8>) -> tensor<1x2x2x4xi8>
  return %1 : tensor<1x2x2x4xi8>
}

func.func @table_as_output(%arg0: tensor<1x4x6xi8>) -> (tensor<1x4x6xi8>, tensor<1x4x6xi8>) {
  %0 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %1 = tosa.table %arg0, %0 : (tensor<1x4x6xi8>, tensor<256xi8>) -> tensor<1x4x6xi8>
  %2 = tosa.reverse %1 {axis = 1 : i32} : (tensor<1x4x6xi8>) -> tensor<1x4x6xi8>
  return %1, %2 : tensor<1x4x6xi8>, tensor<1x4x6xi8>
}

func.func @slice_of_one_image_before_reshape(%arg0: tensor<3x3x4x2xi8>) -> tensor<3x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[1, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 3, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<3x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x4x2xi8>
  %3 = tosa.const_shape  {values = dense<[3, 4, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<1x3x4x2xi8>, !tosa.shape<3>) -> tensor<3x4x2xi8>
  return %4 : tensor<3x4x2xi8>
}

func.func @slice_of_batch_before_other_reshape(%arg0: tensor<3x2x3x4x2xi8>) -> tensor<6x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[1, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.const_shape  {values = dense<[1, 2, 3, 4, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<3x2x3x4x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x3x4x2xi8>
  %3 = tosa.const_shape  {values = dense<[6, 4, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x3x4x2xi8>, !tosa.shape<3>) -> tensor<6x4x2xi8>
  return %4 : tensor<6x4x2xi8>
}

func.func @batch_before_reshape(%arg0: tensor<1x2x3x4x2xi8>) -> tensor<2x3x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[2, 3, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x4x2xi8>, !tosa.shape<4>) -> tensor<2x3x4x2xi8>
  return %1 : tensor<2x3x4x2xi8>
}

func.func @scalar_of_five_axes(%arg0: tensor<1x1x1x1x1xi32>, %arg1: tensor<1x1x3x4x2xi32>) -> tensor<1x1x3x4x2xi32> {
  %0 = tosa.maximum %arg0, %arg1 : (tensor<1x1x1x1x1xi32>, tensor<1x1x3x4x2xi32>) -> tensor<1x1x3x4x2xi32>
  return %0 : tensor<1x1x3x4x2xi32>
}

func.func @maximum_of_input_channels(%arg0: tensor<1x4x6xi8>) -> tensor<1x4x1xi8> {
  %0 = tosa.reduce_max %arg0 {axis = 2 : i32} : (tensor<1x4x6xi8>) -> tensor<1x4x1xi8>
  return %0 : tensor<1x4x1xi8>
}

func.func @pool_rescale(%x: tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8>
  %1 = "tosa.const"() <{values = dense<1771674009> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x8xi8>
  return %5 : tensor<1x3x3x8xi8>
}

func.func @shared_pool_widen(%x: tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8>
  %1 = "tosa.const"() <{values = dense<1771674009> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x3x8xi32>
  %6 = tosa.cast %0 : (tensor<1x3x3x8xi8>) -> tensor<1x3x3x8xi32>
  %7 = tosa.add %5, %6 : (tensor<1x3x3x8xi32>, tensor<1x3x3x8xi32>) -> tensor<1x3x3x8xi32>
  return %7 : tensor<1x3x3x8xi32>
}

func.func @pools_in_a_maximum(%x: tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x3x8xi32>
  %6 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x8xi8>) -> tensor<1x3x3x8xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.negate %6, %7, %8 : (tensor<1x3x3x8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x8xi8>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x3x8xi32>
  %15 = tosa.maximum %5, %14 : (tensor<1x3x3x8xi32>, tensor<1x3x3x8xi32>) -> tensor<1x3x3x8xi32>
  %16 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %17 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.rescale %15, %16, %17, %18, %19 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x8xi8>
  return %20 : tensor<1x3x3x8xi8>
}

func.func @widening_cast_rescale(%x: tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi16> {
  %0 = tosa.cast %x : (tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi16>
  %1 = "tosa.const"() <{values = dense<1771674009> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x4x8xi16>
  return %5 : tensor<1x4x4x8xi16>
}

func.func @floor_shift(%x: tensor<1x4x4x8xi32>) -> tensor<1x4x4x8xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %1 = tosa.arithmetic_right_shift %x, %0 {round = false} : (tensor<1x4x4x8xi32>, tensor<1x1x1x1xi32>) -> tensor<1x4x4x8xi32>
  return %1 : tensor<1x4x4x8xi32>
}

func.func @wrap(%x: tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi8> {
  %0 = tosa.cast %x : (tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi8>
  return %0 : tensor<1x4x4x8xi8>
}
