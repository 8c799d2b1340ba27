// The expected values are those that MLIR 19 computes from this very file.
// RUN: tosa-rewrite --rules=%root/patterns/upgrade %s \
// RUN:   | python3 %S/Inputs/execute.py 22 %llvm-lib | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-19 %{ python3 %S/Inputs/execute.py 19 %llvm-lib < %s | FileCheck %s --match-full-lines %}

// CHECK: conv_zero_points: 2649 1968 -367 -2020 160 -447 2165 -1104 74
func.func @conv_zero_points(%x: tensor<1x3x3x1xi8>) -> tensor<1x3x3x1xi32> {
  %w = "tosa.const"() <{value = dense<[[[[1], [-2]], [[30], [4]]]]> : tensor<1x2x2x1xi8>}> : () -> tensor<1x2x2x1xi8>
  %b = "tosa.const"() <{value = dense<11> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.conv2d %x, %w, %b {pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, quantization_info = #tosa.conv_quant<input_zp = -7, weight_zp = 3>} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>) -> tensor<1x3x3x1xi32>
  return %0 : tensor<1x3x3x1xi32>
}

// CHECK: conv_stride_that_does_not_divide: 263 -235 -128 -717
func.func @conv_stride_that_does_not_divide(%x: tensor<1x6x6x1xi8>) -> tensor<1x2x2x1xi32> {
  %w = "tosa.const"() <{value = dense<[[[[1]], [[-2]]], [[[30]], [[4]]]]> : tensor<2x2x1x1xi8>}> : () -> tensor<2x2x1x1xi8>
  %b = "tosa.const"() <{value = dense<11> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.depthwise_conv2d %x, %w, %b {pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 3, 3>, dilation = array<i64: 1, 1>, quantization_info = #tosa.conv_quant<input_zp = 5, weight_zp = -1>} : (tensor<1x6x6x1xi8>, tensor<2x2x1x1xi8>, tensor<1xi32>) -> tensor<1x2x2x1xi32>
  return %0 : tensor<1x2x2x1xi32>
}

// CHECK: max_pool_stride_that_does_not_divide: 88 104 102 104
func.func @max_pool_stride_that_does_not_divide(%x: tensor<1x4x6x1xi8>) -> tensor<1x2x2x1xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x6x1xi8>) -> tensor<1x2x2x1xi8>
  return %0 : tensor<1x2x2x1xi8>
}

// CHECK: avg_pool_zero_points: 20 -29 -7 5
func.func @avg_pool_zero_points(%x: tensor<1x5x4x1xi8>) -> tensor<1x2x2x1xi8> {
  %0 = tosa.avg_pool2d %x {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>, quantization_info = #tosa.unary_quant<input_zp = 9, output_zp = -4>} : (tensor<1x5x4x1xi8>) -> tensor<1x2x2x1xi8>
  return %0 : tensor<1x2x2x1xi8>
}

// CHECK: fully_connected: -9 -8162 137 -2070
func.func @fully_connected(%x: tensor<2x3xi8>) -> tensor<2x2xi32> {
  %w = "tosa.const"() <{value = dense<[[1, 2, 3], [-40, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %b = "tosa.const"() <{value = dense<[100, -100]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.fully_connected %x, %w, %b {quantization_info = #tosa.conv_quant<input_zp = -128, weight_zp = 2>} : (tensor<2x3xi8>, tensor<2x3xi8>, tensor<2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// CHECK: matmul_zero_points: 9331 4752 -2313 754
func.func @matmul_zero_points(%x: tensor<1x2x2xi8>) -> tensor<1x2x2xi32> {
  %0 = tosa.matmul %x, %x {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = -20>} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// CHECK: negate_and_pad: -9 -75 -53 34 -9
func.func @negate_and_pad(%x: tensor<3xi8>) -> tensor<5xi8> {
  %p = "tosa.const"() <{value = dense<[[1, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %0 = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = 3, output_zp = 10>} : (tensor<3xi8>) -> tensor<3xi8>
  %1 = tosa.pad %0, %p {quantization_info = #tosa.pad_quant<input_zp = -9>} : (tensor<3xi8>, tensor<1x2xi32>) -> tensor<5xi8>
  return %1 : tensor<5xi8>
}

// CHECK: single_round: 25 20 -2 -12 4 -3 21 -10 2 8 29 3
func.func @single_round(%x: tensor<12xi32>) -> tensor<12xi8> {
  %0 = tosa.rescale %x {multiplier = array<i32: 1073741824>, shift = array<i8: 32>, input_zp = 0 : i32, output_zp = 3 : i32, scale32 = true, double_round = false, per_channel = false} : (tensor<12xi32>) -> tensor<12xi8>
  return %0 : tensor<12xi8>
}

// CHECK: double_round: 25 20 -2 -13 4 -3 21 -10 1 9 29 4
func.func @double_round(%x: tensor<12xi32>) -> tensor<12xi8> {
  %0 = tosa.rescale %x {multiplier = array<i32: 1073741824>, shift = array<i8: 32>, input_zp = 0 : i32, output_zp = 3 : i32, scale32 = true, double_round = true, per_channel = false} : (tensor<12xi32>) -> tensor<12xi8>
  return %0 : tensor<12xi8>
}

// CHECK: unsigned_rescale: 28 14 -51 -82 -34 -54
func.func @unsigned_rescale(%x: tensor<6xi8>) -> tensor<6xi8> {
  %0 = tosa.rescale %x {multiplier = array<i32: 1610612736>, shift = array<i8: 30>, input_zp = 0 : i32, output_zp = 128 : i32, scale32 = true, double_round = false, per_channel = false} : (tensor<6xi8>) -> tensor<6xui8>
  %1 = tosa.rescale %0 {multiplier = array<i32: 1073741824>, shift = array<i8: 31>, input_zp = 200 : i32, output_zp = 0 : i32, scale32 = true, double_round = false, per_channel = false} : (tensor<6xui8>) -> tensor<6xi8>
  return %1 : tensor<6xi8>
}

// CHECK: shift_and_clamp: 61 34 5 30 5 5
func.func @shift_and_clamp(%x: tensor<6xi32>) -> tensor<6xi8> {
  %0 = tosa.mul %x, %x {shift = 7 : i8} : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  %1 = tosa.cast %0 : (tensor<6xi32>) -> tensor<6xi8>
  %2 = tosa.clamp %1 {min_int = 5 : i64, max_int = 1000 : i64, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (tensor<6xi8>) -> tensor<6xi8>
  return %2 : tensor<6xi8>
}
