// Valid inputs that trip folders. The first line of each gives the right
// behaviour; the checker confirms the values wherever MLIR can execute them.
// RUN: tosa-rewrite --split-input-file %s | mlir-opt --split-input-file | FileCheck %s --implicit-check-not='{{= tosa\.[a-bd-z]}}'
// RUN: %exits 2 tosa-rewrite-check --split-input-file --skip-unchanged %s | FileCheck %s --check-prefix=VALUES
// VALUES: {{^[1-9][0-9]}} same, 0 different

// -----

// Right behaviour: Keep the op, or replace it only by a value of exactly the declared result type.
// Source: https://github.com/llvm/llvm-project/pull/188188
// CHECK-LABEL: @abs_abs_type_change(
// CHECK: = tosa.abs
func.func @abs_abs_type_change(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.abs %arg0 : (tensor<4xf32>) -> tensor<4xf32>
  %1 = tosa.abs %0 : (tensor<4xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

// Right behaviour: Overflow is unpredictable in the spec; best left unfolded.
// CHECK-LABEL: @add_overflow(
// CHECK: = tosa.add
func.func @add_overflow() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<2147483647> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.add %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// Right behaviour: No crash and valid IR: a constant cannot have a non-static type, so keep the op.
// Source: https://github.com/llvm/llvm-project/pull/188188
// CHECK-LABEL: @add_splats_dynamic_result(
// CHECK: = tosa.add
func.func @add_splats_dynamic_result() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = tosa.add %0, %1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}

// -----

// Right behaviour: The add stays: a 1x2 input is broadcast to 3x2.
// Source: https://github.com/llvm/llvm-project/pull/181114
// CHECK-LABEL: @add_zero_dynamic_broadcast(
// CHECK: = tosa.add
func.func @add_zero_dynamic_broadcast(%arg0: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
  %1 = tosa.add %arg0, %0 : (tensor<?x2xi32>, tensor<3x2xi32>) -> tensor<?x2xi32>
  return %1 : tensor<?x2xi32>
}

// -----

// Right behaviour: IEEE gives -0.0 + 0.0 = +0.0, so only adding -0.0 is a bit-exact identity; 1/(x+0) at x = -0.0 is +inf.
// CHECK-LABEL: @add_zero_negative_zero(
// CHECK: = tosa.add
// CHECK: = tosa.reciprocal
func.func @add_zero_negative_zero(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.add %arg0, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %2 = tosa.reciprocal %1 : (tensor<1xf32>) -> tensor<1xf32>
  return %2 : tensor<1xf32>
}

// -----

// Right behaviour: True becomes 1.0, as tosa-to-linalg gives (the pair is dialect-only in TOSA 1.0).
// CHECK-LABEL: @cast_bool_to_float(
// CHECK: dense<1.000000e+00>
func.func @cast_bool_to_float() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %1 = tosa.cast %0 : (tensor<2xi1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// Right behaviour: Casting true to i32 gives 1.
// Source: https://github.com/llvm/llvm-project/issues/57951
// CHECK-LABEL: @cast_bool_to_int(
// CHECK: dense<1>
func.func @cast_bool_to_int() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<3xi1>}> : () -> tensor<3xi1>
  %1 = tosa.cast %0 : (tensor<3xi1>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// Right behaviour: Both casts stay: -1 as i8 is 255 as ui8 and then 255 as i32 (unsigned cast is dialect-only).
// Source: https://github.com/llvm/llvm-project/pull/191439
// CHECK-LABEL: @cast_chain_signedness(
// CHECK: = tosa.cast
// CHECK: = tosa.cast
func.func @cast_chain_signedness(%arg0: tensor<2xi8>) -> tensor<2xi32> {
  %0 = tosa.cast %arg0 : (tensor<2xi8>) -> tensor<2xui8>
  %1 = tosa.cast %0 : (tensor<2xui8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

// Right behaviour: No crash: keep the cast or give 10.0.
// CHECK-LABEL: @cast_dense_resource(
// CHECK: dense<1.000000e+01>
func.func @cast_dense_resource() -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense_resource<blob> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.cast %0 : (tensor<1xi32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
{-#
  dialect_resources: { builtin: { blob: "0x040000000A000000" } }
#-}

// -----

// Right behaviour: Any non-zero value, such as 0.25, gives true (the pair is dialect-only in TOSA 1.0).
// CHECK-LABEL: @cast_float_to_bool(
// CHECK: dense<1>
func.func @cast_float_to_bool() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<0.25> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xi1>
  %2 = tosa.cast %1 : (tensor<2xi1>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// Right behaviour: Clamping booleans to [false, true] returns the input (i1 clamp is dialect-only, not in the spec).
// Source: https://github.com/llvm/llvm-project/pull/151653
// CHECK-LABEL: @clamp_bool(
// CHECK: return %arg0
func.func @clamp_bool(%arg0: tensor<3xi1>) -> tensor<3xi1> {
  %0 = tosa.clamp %arg0 {min_val = false, max_val = true} : (tensor<3xi1>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// -----

// Right behaviour: The clamp stays: it turns infinities into the largest finite values.
// Source: https://github.com/llvm/llvm-project/issues/62341
// CHECK-LABEL: @clamp_finite_max(
// CHECK: = tosa.clamp
func.func @clamp_finite_max(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %arg0 {min_val = -3.40282347E+38 : f32, max_val = 3.40282347E+38 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// Right behaviour: The clamp stays: in IGNORE mode NaN becomes the lower bound, -inf.
// CHECK-LABEL: @clamp_inf_ignore_nan(
// CHECK: = tosa.clamp
func.func @clamp_inf_ignore_nan(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %arg0 {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// Right behaviour: Values above 10 become 10 (ui64 is dialect-only).
// CHECK-LABEL: @clamp_ui64(
// CHECK: = tosa.clamp
func.func @clamp_ui64(%arg0: tensor<2xui64>) -> tensor<2xui64> {
  %0 = tosa.clamp %arg0 {min_val = 0 : ui64, max_val = 10 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %0 : tensor<2xui64>
}

// -----

// Right behaviour: No crash; the clamp stays.
// CHECK-LABEL: @clamp_unranked(
// CHECK: = tosa.clamp
func.func @clamp_unranked(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.clamp %arg0 {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// Right behaviour: At level 8K a concat has at most 64 inputs, so these two must not become one of 80.
// Source: https://github.com/llvm/llvm-project/pull/199051
// CHECK-LABEL: @concat_list_limit(
// CHECK: = tosa.concat
// CHECK: = tosa.concat
func.func @concat_list_limit(%arg0: tensor<1xf32>) -> tensor<80xf32> {
  %0 = tosa.concat %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<40xf32>
  %1 = tosa.concat %0, %0 {axis = 0 : i32} : (tensor<40xf32>, tensor<40xf32>) -> tensor<80xf32>
  return %1 : tensor<80xf32>
}

// -----

// Right behaviour: Both ops stay: a negative x gives NaN.
// Source: https://github.com/llvm/llvm-project/pull/156434
// CHECK-LABEL: @exp_of_log(
// CHECK: = tosa.log
// CHECK: = tosa.exp
func.func @exp_of_log(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.log %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.exp %0 : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// Right behaviour: No crash and valid IR: a constant cannot have a non-static type, so keep the op.
// Source: https://github.com/llvm/llvm-project/pull/188188
// CHECK-LABEL: @greater_splats_unranked(
// CHECK: = tosa.greater
func.func @greater_splats_unranked() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = tosa.greater %0, %1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<*xi1>
  return %2 : tensor<*xi1>
}

// -----

// Right behaviour: 200 > 100 is true (ui8 compare is dialect-only).
// CHECK-LABEL: @greater_unsigned(
// CHECK: = tosa.greater
func.func @greater_unsigned() -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = "tosa.const"() <{values = dense<100> : tensor<2xui8>}> : () -> tensor<2xui8>
  %2 = tosa.greater %0, %1 : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// -----

// Right behaviour: Keep the op, or replace it only by a value of exactly the declared result type.
// CHECK-LABEL: @intdiv_one_type_change(
// CHECK: = tosa.intdiv
func.func @intdiv_one_type_change(%arg0: tensor<4xi32>) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = tosa.intdiv %arg0, %0 : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// -----

// Right behaviour: The quotient overflows, which is unpredictable in the spec; best left unfolded.
// Source: https://github.com/llvm/llvm-project/pull/200223
// CHECK-LABEL: @intdiv_overflow(
// CHECK: = tosa.intdiv
func.func @intdiv_overflow() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<-2147483648> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<-1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// Right behaviour: Division by zero is unpredictable in the spec; best left unfolded.
// Source: https://github.com/llvm/llvm-project/pull/200223
// CHECK-LABEL: @intdiv_zero_by_zero(
// CHECK: = tosa.intdiv
func.func @intdiv_zero_by_zero() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// Right behaviour: No crash and valid IR: a constant cannot have a non-static type, so keep the op.
// CHECK-LABEL: @intdiv_zero_dynamic_result(
// CHECK: = tosa.intdiv
func.func @intdiv_zero_dynamic_result(%arg0: tensor<4xi32>) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = tosa.intdiv %0, %arg0 : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// -----

// Right behaviour: No crash: keep the op or give 60.
// CHECK-LABEL: @layerwise_reduce_dense_resource(
// CHECK: dense<60>
func.func @layerwise_reduce_dense_resource() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<3xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
{-#
  dialect_resources: { builtin: { blob: "0x040000000A000000140000001E000000" } }
#-}

// -----

// Right behaviour: The maximum of 200 and 100 is 200 (ui8 is dialect-only).
// CHECK-LABEL: @layerwise_reduce_max_unsigned(
// CHECK: = tosa.reduce_max
func.func @layerwise_reduce_max_unsigned() -> tensor<1xui8> {
  %0 = "tosa.const"() <{values = dense<[200, 100]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  return %1 : tensor<1xui8>
}

// -----

// Right behaviour: Both ops stay: x = 200 gives +inf and x = -200 gives -inf.
// Source: https://github.com/llvm/llvm-project/pull/156434
// CHECK-LABEL: @log_of_exp(
// CHECK: = tosa.exp
// CHECK: = tosa.log
func.func @log_of_exp(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.exp %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.log %0 : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// Right behaviour: 100 * 3 is 300 in i32.
// CHECK-LABEL: @mul_i8_widening(
// CHECK: dense<300>
func.func @mul_i8_widening() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// -----

// Right behaviour: (7*5 + 2) >> 2 is 9.
// Source: https://github.com/llvm/llvm-project/pull/137601
// CHECK-LABEL: @mul_shift_rounding(
// CHECK: dense<9>
func.func @mul_shift_rounding() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<7> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<5> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// -----

// Right behaviour: No crash and valid IR: a constant cannot have a non-static type, so keep the op.
// Source: https://github.com/llvm/llvm-project/pull/212073
// CHECK-LABEL: @mul_splats_dynamic_result(
// CHECK: = tosa.mul
func.func @mul_splats_dynamic_result() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<5> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %3 : tensor<?xi32>
}

// -----

// Right behaviour: No crash and valid IR: a constant cannot have a non-static type, so keep the op.
// Source: https://github.com/llvm/llvm-project/pull/153420
// CHECK-LABEL: @mul_zero_dynamic(
// CHECK: = tosa.mul
func.func @mul_zero_dynamic(%arg0: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<?x3xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<?x3xi32>
  return %2 : tensor<?x3xi32>
}

// -----

// Right behaviour: The mul stays: NaN*0 and inf*0 must be NaN.
// CHECK-LABEL: @mul_zero_float(
// CHECK: = tosa.mul
func.func @mul_zero_float(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// Right behaviour: Both stay: -128 negates to 127, then to -127.
// CHECK-LABEL: @negate_negate_i8(
// CHECK: = tosa.negate
// CHECK: = tosa.negate
func.func @negate_negate_i8(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.negate %arg0, %0, %1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.negate %2, %3, %4 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}

// -----

// Right behaviour: Keep the op, or replace it only by a value of exactly the declared result type.
// Source: https://github.com/llvm/llvm-project/pull/188188
// CHECK-LABEL: @negate_negate_type_change(
// CHECK: = tosa.negate
// CHECK: = tosa.negate
func.func @negate_negate_type_change(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.negate %arg0, %0, %1 : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.negate %2, %3, %4 : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
  return %5 : tensor<?xf32>
}

// -----

// Right behaviour: The pad stays: 1e-60 is not zero (f64 is dialect-only).
// CHECK-LABEL: @pad_conv_f64_tiny(
// CHECK: = tosa.pad
// CHECK: = tosa.conv2d
func.func @pad_conv_f64_tiny(%arg0: tensor<1x2x2x1xf64>, %arg1: tensor<1x1x1x1xf64>, %arg2: tensor<1xf64>) -> tensor<1x3x2x1xf64> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %1 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %2 = "tosa.const"() <{values = dense<1.0e-60> : tensor<1xf64>}> : () -> tensor<1xf64>
  %3 = tosa.pad %arg0, %1, %2 : (tensor<1x2x2x1xf64>, !tosa.shape<8>, tensor<1xf64>) -> tensor<1x3x2x1xf64>
  %4 = tosa.conv2d %3, %arg1, %arg2, %0, %0 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, local_bound = true} : (tensor<1x3x2x1xf64>, tensor<1x1x1x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x3x2x1xf64>
  return %4 : tensor<1x3x2x1xf64>
}

// -----

// Right behaviour: The pad stays: explicit zeros count in the average, so [6, 6] gives [3, 6].
// Source: https://github.com/llvm/llvm-project/pull/164599
// CHECK-LABEL: @pad_into_avg_pool(
// CHECK: = tosa.pad
// CHECK: = tosa.avg_pool2d
func.func @pad_into_avg_pool(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x1x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x1x3x1xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.avg_pool2d %2, %3, %3 {acc_type = f32, kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x1x3x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>
  return %4 : tensor<1x1x2x1xf32>
}

// -----

// Right behaviour: The pad stays: a window holding the pad value and -inf gives -3.4e38, not -inf.
// CHECK-LABEL: @pad_max_pool_neg_inf(
// CHECK: = tosa.pad
// CHECK: = tosa.max_pool2d
func.func @pad_max_pool_neg_inf(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x1x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x1x3x1xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = IGNORE} : (tensor<1x1x3x1xf32>) -> tensor<1x1x2x1xf32>
  return %3 : tensor<1x1x2x1xf32>
}

// -----

// Right behaviour: Keep the op, or replace it only by a value of exactly the declared result type.
// Source: https://github.com/llvm/llvm-project/pull/98356
// CHECK-LABEL: @pad_zero_type_change(
// CHECK: = tosa.pad
func.func @pad_zero_type_change(%arg0: tensor<5x2xf32>) -> tensor<?x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<5x2xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x2xf32>
  return %2 : tensor<?x2xf32>
}

// -----

// Right behaviour: No crash and valid IR: a constant cannot have a non-static type, so keep the op.
// Source: https://github.com/llvm/llvm-project/pull/188188
// CHECK-LABEL: @reciprocal_splat_unranked(
// CHECK: = tosa.reciprocal
func.func @reciprocal_splat_unranked() -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = tosa.reciprocal %0 : (tensor<4xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

// Right behaviour: Both ops stay: the inner one rounds, so 7 does not come back as 7.
// Source: https://github.com/tensorflow/tensorflow/pull/123282
// CHECK-LABEL: @reciprocal_twice(
// CHECK: = tosa.reciprocal
// CHECK: = tosa.reciprocal
func.func @reciprocal_twice(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.reciprocal %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.reciprocal %0 : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// Right behaviour: The result is the 2x3 constant (or the op stays); -1 is the dialect way to ask for an inferred size.
// CHECK-LABEL: @reshape_const_minus_one(
// CHECK: dense<{{\[}}[1, 2, 3], [4, 5, 6]]>
func.func @reshape_const_minus_one() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %1 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// -----

// Right behaviour: No crash; the reshape stays or the constant keeps its quantized type.
// Source: https://github.com/llvm/llvm-project/pull/71757
// CHECK-LABEL: @reshape_quant_const(
// CHECK: dense<7>
func.func @reshape_quant_const() -> tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> {
  %0 = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 0.5:-3>>
  %1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<4x!quant.uniform<i8:f32, 0.5:-3>>, !tosa.shape<2>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>>
  return %2 : tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>>
}

// -----

// Right behaviour: The result is everything from index 1 on: [2, 3, 4, 5] for [1, 2] and [3, 4, 5] (-1 is dialect-only).
// CHECK-LABEL: @slice_concat_minus_one(
// CHECK: = tosa.concat
// CHECK: = tosa.slice
func.func @slice_concat_minus_one(%arg0: tensor<2xi32>, %arg1: tensor<3xi32>) -> tensor<?xi32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xi32>, tensor<3xi32>) -> tensor<5xi32>
  %1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<5xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi32>
  return %3 : tensor<?xi32>
}

// -----

// Right behaviour: The result is [2, 3, 4, 5] for [1, 2] and [3, 4, 5] (-1 is dialect-only).
// CHECK-LABEL: @slice_concat_minus_one_static(
// CHECK: = tosa.concat
// CHECK: = tosa.slice
func.func @slice_concat_minus_one_static(%arg0: tensor<2xi32>, %arg1: tensor<3xi32>) -> tensor<4xi32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xi32>, tensor<3xi32>) -> tensor<5xi32>
  %1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<5xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi32>
  return %3 : tensor<4xi32>
}

// -----

// Right behaviour: No crash: keep the slice or give the constant 30.
// Source: https://github.com/llvm/llvm-project/pull/187339
// CHECK-LABEL: @slice_dense_resource(
// CHECK: dense<30>
func.func @slice_dense_resource() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<3xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}
{-#
  dialect_resources: { builtin: { blob: "0x040000000A000000140000001E000000" } }
#-}

// -----

// Right behaviour: Keep the op, or replace it only by a value of exactly the declared result type.
// Source: https://github.com/llvm/llvm-project/pull/188996
// CHECK-LABEL: @transpose_identity_unranked(
// CHECK: = tosa.transpose
func.func @transpose_identity_unranked(%arg0: tensor<2x5xf32>) -> tensor<*xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<2x5xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
