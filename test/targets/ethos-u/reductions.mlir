// RUN: tosa-rewrite --rules=%rules --disable-rule='LowerWide*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @long_rows(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x32xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x32xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x32xi32>
// CHECK-NEXT: tosa.maximum {{.*}}tensor<1x2x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x32xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x16xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x16xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x16xi32>
// CHECK-NEXT: tosa.maximum {{.*}}tensor<1x2x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x16xi8>
// CHECK-NEXT: tosa.reduce_max {{.*}}axis = 2{{.*}}tensor<1x2x1xi8>
// CHECK-NEXT: return
func.func @long_rows(%arg0: tensor<1x2x40xi8>) -> tensor<1x2x1xi8> {
  %0 = tosa.reduce_max %arg0 {axis = 2 : i32} : (tensor<1x2x40xi8>) -> tensor<1x2x1xi8>
  return %0 : tensor<1x2x1xi8>
}

// CHECK-LABEL: @many_rows(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<24xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x6xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<6x4xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x6x4xi16>
// CHECK-NEXT: tosa.reduce_min {{.*}}axis = 2{{.*}}tensor<1x1x1x4xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x1xi16>
// CHECK-NEXT: return
func.func @many_rows(%arg0: tensor<1x4x6xi16>) -> tensor<1x4x1xi16> {
  %0 = tosa.reduce_min %arg0 {axis = 2 : i32} : (tensor<1x4x6xi16>) -> tensor<1x4x1xi16>
  return %0 : tensor<1x4x1xi16>
}

// CHECK-LABEL: @many_long_rows(
// CHECK-NEXT: tosa.slice {{.*}}tensor<5x16x1xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<5x16x1xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<5x16x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<5x16x1xi32>
// CHECK-NEXT: tosa.minimum {{.*}}tensor<5x16x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<5x16x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<80xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<16x5xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x16x5xi8>
// CHECK-NEXT: tosa.reduce_min {{.*}}axis = 2{{.*}}tensor<1x1x1x5xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x1x1xi8>
// CHECK-NEXT: return
func.func @many_long_rows(%arg0: tensor<5x32x1xi8>) -> tensor<5x1x1xi8> {
  %0 = tosa.reduce_min %arg0 {axis = 1 : i32} : (tensor<5x32x1xi8>) -> tensor<5x1x1xi8>
  return %0 : tensor<5x1x1xi8>
}

// CHECK-LABEL: @keeps_few_short_rows(
// CHECK-NEXT: tosa.reduce_max {{.*}}axis = 2{{.*}}tensor<1x3x1xi8>
// CHECK-NEXT: return
func.func @keeps_few_short_rows(%arg0: tensor<1x3x31xi8>) -> tensor<1x3x1xi8> {
  %0 = tosa.reduce_max %arg0 {axis = 2 : i32} : (tensor<1x3x31xi8>) -> tensor<1x3x1xi8>
  return %0 : tensor<1x3x1xi8>
}

// CHECK-LABEL: @keeps_rows_of_i32(
// CHECK-NEXT: tosa.reduce_max {{.*}}axis = 2{{.*}}tensor<1x4x1xi32>
// CHECK-NEXT: return
func.func @keeps_rows_of_i32(%arg0: tensor<1x4x40xi32>) -> tensor<1x4x1xi32> {
  %0 = tosa.reduce_max %arg0 {axis = 2 : i32} : (tensor<1x4x40xi32>) -> tensor<1x4x1xi32>
  return %0 : tensor<1x4x1xi32>
}

// CHECK-LABEL: @keeps_columns(
// CHECK-NEXT: tosa.reduce_max {{.*}}axis = 1{{.*}}tensor<1x1x4xi8>
// CHECK-NEXT: return
func.func @keeps_columns(%arg0: tensor<1x40x4xi8>) -> tensor<1x1x4xi8> {
  %0 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<1x40x4xi8>) -> tensor<1x1x4xi8>
  return %0 : tensor<1x1x4xi8>
}

// CHECK-LABEL: @keeps_reversed_rows(
// CHECK-NEXT: tosa.reverse {{.*}}axis = 2{{.*}}tensor<1x4x40xi8>
// CHECK-NEXT: return
func.func @keeps_reversed_rows(%arg0: tensor<1x4x40xi8>) -> tensor<1x4x40xi8> {
  %0 = tosa.reverse %arg0 {axis = 2 : i32} : (tensor<1x4x40xi8>) -> tensor<1x4x40xi8>
  return %0 : tensor<1x4x40xi8>
}

// CHECK-LABEL: @small_plane_of_i16(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x1x1x2xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: return
func.func @small_plane_of_i16(%arg0: tensor<1x3x4x2xi16>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x3x4x2xi32>) -> tensor<1x1x4x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x4x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}

// CHECK-LABEL: @large_plane(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x12x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<24xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<12x2xi32>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<2x12xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x2x12xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 3{{.*}}tensor<1x1x2x1xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: return
func.func @large_plane(%arg0: tensor<1x12x10x2xi8>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x10x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x12x10x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x12x10x2xi32>) -> tensor<1x12x1x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x12x1x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}

// CHECK-LABEL: @huge_plane(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x256x4x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x256x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<512xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<256x2xi32>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<2x256xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x2x256xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 3{{.*}}tensor<1x1x2x1xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: return
func.func @huge_plane(%arg0: tensor<1x256x4x2xi8>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x256x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x256x4x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x256x4x2xi32>) -> tensor<1x256x1x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x256x1x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}

// CHECK-LABEL: @plane_of_one_row(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x200x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x2x1xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 3{{.*}}tensor<1x1x2x1xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: return
func.func @plane_of_one_row(%arg0: tensor<1x1x200x2xi8>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x200x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x200x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x1x200x2xi32>) -> tensor<1x1x1x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x1x1x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}

// CHECK-LABEL: @sum_of_tokens(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x5x8xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8xi32>
// CHECK-NEXT: return
func.func @sum_of_tokens(%arg0: tensor<1x5x8xi8>) -> tensor<1x1x8xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x5x8xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x5x8xi32>) -> tensor<1x1x8xi32>
  return %5 : tensor<1x1x8xi32>
}

// CHECK-LABEL: @sum_of_rows_of_i16(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x5x2x8xi16>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x1x2x8xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x8xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x2x8xi32>
// CHECK-NEXT: return
func.func @sum_of_rows_of_i16(%arg0: tensor<1x5x2x8xi16>) -> tensor<1x1x2x8xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x2x8xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x5x2x8xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x5x2x8xi32>) -> tensor<1x1x2x8xi32>
  return %5 : tensor<1x1x2x8xi32>
}

// CHECK-LABEL: @keeps_sum_of_many_tokens(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x65x8xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x8xi32>
// CHECK-NEXT: return
func.func @keeps_sum_of_many_tokens(%arg0: tensor<1x65x8xi8>) -> tensor<1x1x8xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x65x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x65x8xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x65x8xi32>) -> tensor<1x1x8xi32>
  return %5 : tensor<1x1x8xi32>
}

// CHECK-LABEL: @keeps_sum_of_narrow_tokens(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x5x7xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x7xi32>
// CHECK-NEXT: return
func.func @keeps_sum_of_narrow_tokens(%arg0: tensor<1x5x7xi8>) -> tensor<1x1x7xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x7xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x5x7xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x5x7xi32>) -> tensor<1x1x7xi32>
  return %5 : tensor<1x1x7xi32>
}

// CHECK-LABEL: @keeps_rows_of_floats(
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x4xf32>
// CHECK-NEXT: return
func.func @keeps_rows_of_floats(%arg0: tensor<1x3x4xf32>) -> tensor<1x1x4xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<1x3x4xf32>) -> tensor<1x1x4xf32>
  return %0 : tensor<1x1x4xf32>
}

// CHECK-LABEL: @keeps_order_with_shared_reduce_sum(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x70x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_order_with_shared_reduce_sum(%arg0: tensor<1x70x3xi8>) -> (tensor<1x1x1xi32>, tensor<1x1x3xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x70x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x70x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x70x3xi32>) -> tensor<1x1x3xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x3xi32>) -> tensor<1x1x1xi32>
  return %6, %5 : tensor<1x1x1xi32>, tensor<1x1x3xi32>
}

// CHECK-LABEL: @keeps_order_of_outer_sums(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x70x3x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 0{{.*}}tensor<1x70x3x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x70x1x2xi32>
// CHECK-NEXT: return
func.func @keeps_order_of_outer_sums(%arg0: tensor<2x70x3x2xi8>) -> tensor<1x70x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x70x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x70x3x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 0 : i32} : (tensor<2x70x3x2xi32>) -> tensor<1x70x3x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x70x3x2xi32>) -> tensor<1x70x1x2xi32>
  return %6 : tensor<1x70x1x2xi32>
}

// CHECK-LABEL: @keeps_plane_of_unknown_result(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<?x2x2x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<?x?x2x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<?x?x?x2xi32>
// CHECK-NEXT: return
func.func @keeps_plane_of_unknown_result(%arg0: tensor<?x2x2x2xi16>) -> tensor<?x?x?x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x2x2x2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<?x2x2x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<?x2x2x2xi32>) -> tensor<?x?x2x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<?x?x2x2xi32>) -> tensor<?x?x?x2xi32>
  return %6 : tensor<?x?x?x2xi32>
}

// CHECK-LABEL: @rows_of_i32(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<12xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x4xi32>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<4x3xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 3{{.*}}tensor<1x1x4x1xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4xi32>
// CHECK-NEXT: return
func.func @rows_of_i32(%arg0: tensor<1x3x4xi32>) -> tensor<1x1x4xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<1x3x4xi32>) -> tensor<1x1x4xi32>
  return %0 : tensor<1x1x4xi32>
}

// CHECK-LABEL: @keeps_sum_along_rows(
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x3x1xi32>
// CHECK-NEXT: return
func.func @keeps_sum_along_rows(%arg0: tensor<1x3x4xi32>) -> tensor<1x3x1xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 2 : i32} : (tensor<1x3x4xi32>) -> tensor<1x3x1xi32>
  return %0 : tensor<1x3x1xi32>
}

// CHECK-LABEL: @keeps_sum_of_one_row(
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_sum_of_one_row(%arg0: tensor<1x1x4xi32>) -> tensor<1x1x1xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 2 : i32} : (tensor<1x1x4xi32>) -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}

// CHECK-LABEL: @keeps_batch_of_sums(
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<2x1x4xi32>
// CHECK-NEXT: return
func.func @keeps_batch_of_sums(%arg0: tensor<2x3x4xi32>) -> tensor<2x1x4xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<2x3x4xi32>) -> tensor<2x1x4xi32>
  return %0 : tensor<2x1x4xi32>
}

// CHECK-LABEL: @sums_over_width_and_channels(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 3{{.*}}tensor<1x3x4x1xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x3x1x1xi32>
// CHECK-NEXT: return
func.func @sums_over_width_and_channels(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x3x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x3x4x2xi32>) -> tensor<1x3x1x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 3 : i32} : (tensor<1x3x1x2xi32>) -> tensor<1x3x1x1xi32>
  return %6 : tensor<1x3x1x1xi32>
}

// CHECK-LABEL: @channels_first(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x70x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x70x1xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x1xi32>
// CHECK-NEXT: return
func.func @channels_first(%arg0: tensor<1x70x3xi8>) -> tensor<1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x70x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x70x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x70x3xi32>) -> tensor<1x1x3xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x3xi32>) -> tensor<1x1x1xi32>
  return %6 : tensor<1x1x1xi32>
}

// CHECK-LABEL: @keeps_channels_that_are_first(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x70x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x70x1xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_channels_that_are_first(%arg0: tensor<1x70x3xi8>) -> tensor<1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x70x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x70x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x70x3xi32>) -> tensor<1x70x1xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x70x1xi32>) -> tensor<1x1x1xi32>
  return %6 : tensor<1x1x1xi32>
}

// CHECK-LABEL: @two_inner_sums(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x70x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 0{{.*}}tensor<1x70x3xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<210xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<70x3xi32>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<3x70xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x70xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 3{{.*}}tensor<1x1x3x1xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3xi32>
// CHECK-NEXT: return
func.func @two_inner_sums(%arg0: tensor<2x70x3xi8>) -> tensor<1x1x3xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x70x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x70x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 0 : i32} : (tensor<2x70x3xi32>) -> tensor<1x70x3xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x70x3xi32>) -> tensor<1x1x3xi32>
  return %6 : tensor<1x1x3xi32>
}

// CHECK-LABEL: @keeps_one_axis_twice(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x70x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x70x1xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x70x1xi32>
// CHECK-NEXT: return
func.func @keeps_one_axis_twice(%arg0: tensor<1x70x3xi8>) -> tensor<1x70x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x70x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x70x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x70x3xi32>) -> tensor<1x70x1xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x70x1xi32>) -> tensor<1x70x1xi32>
  return %6 : tensor<1x70x1xi32>
}

// CHECK-LABEL: @keeps_order_of_sums_of_i16(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x70x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x3xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_order_of_sums_of_i16(%arg0: tensor<1x70x3xi16>) -> tensor<1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x70x3xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x70x3xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x70x3xi32>) -> tensor<1x1x3xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x3xi32>) -> tensor<1x1x1xi32>
  return %6 : tensor<1x1x1xi32>
}

// CHECK-LABEL: @keeps_order_of_sums_that_may_overflow(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4096x4096xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x4096xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1xi32>
// CHECK-NEXT: return
func.func @keeps_order_of_sums_that_may_overflow(%arg0: tensor<1x4096x4096xi8>) -> tensor<1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4096x4096xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4096x4096xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x4096x4096xi32>) -> tensor<1x1x4096xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x4096xi32>) -> tensor<1x1x1xi32>
  return %6 : tensor<1x1x1xi32>
}
