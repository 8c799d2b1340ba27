// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact %s | FileCheck %s

// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6
// CHECK-LABEL: @doubles(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1.000000e-01> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<4xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V2]] :
func.func @doubles(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf64>
  %1 = "tosa.const"() <{values = dense<[0.1]> : tensor<1xf64>}> : () -> tensor<1xf64>
  %2 = tosa.add %0, %1 : (tensor<4xf64>, tensor<1xf64>) -> tensor<4xf64>
  %3 = tosa.tanh %2 : (tensor<4xf64>) -> tensor<4xf64>
  %4 = tosa.cast %3 : (tensor<4xf64>) -> tensor<4xf32>
  return %4 : tensor<4xf32>
}

// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6
// CHECK-LABEL: @clamp_of_doubles(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 1.000000e+00 : f32, min_val = -1.000000e-01 : f32} : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V0]] :
func.func @clamp_of_doubles(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf64>
  %1 = tosa.clamp %0 {min_val = -0.1 : f64, max_val = 1.0 : f64} : (tensor<4xf64>) -> tensor<4xf64>
  %2 = tosa.cast %1 : (tensor<4xf64>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6
// CHECK-LABEL: @integer_through_double(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V0]] :
func.func @integer_through_double(%x: tensor<4xi64>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xi64>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: @compared_longs(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<7> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.greater %arg0, %[[V0]] : {{.*}} -> tensor<4xi1>
// CHECK: return %[[V1]] :
func.func @compared_longs(%x: tensor<4xi32>) -> tensor<4xi1> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<[7]> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.greater %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi1>
  return %2 : tensor<4xi1>
}

// CHECK-LABEL: @added_longs(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %arg1 : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %[[V0]], %[[V1]] : {{.*}} -> tensor<4xi32>
// CHECK: return %[[V2]] :
func.func @added_longs(%x: tensor<4xi16>, %y: tensor<4xi8>) -> tensor<4xi32> {
  %0 = tosa.cast %x : (tensor<4xi16>) -> tensor<4xi64>
  %1 = tosa.cast %y : (tensor<4xi8>) -> tensor<4xi64>
  %2 = tosa.add %0, %1 : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %3 = tosa.cast %2 : (tensor<4xi64>) -> tensor<4xi32>
  return %3 : tensor<4xi32>
}

// CHECK-LABEL: @bool_to_float(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.select %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V2]] :
func.func @bool_to_float(%x: tensor<4xi1>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xi1>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_sum_that_may_not_fit(
// CHECK: = tosa.cast
// CHECK: = tosa.cast
// CHECK: = tosa.add
func.func @keeps_sum_that_may_not_fit(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi64> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xi64>
  %1 = tosa.cast %y : (tensor<4xi32>) -> tensor<4xi64>
  %2 = tosa.add %0, %1 : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  return %2 : tensor<4xi64>
}

// CHECK-LABEL: @keeps_large_constant(
// CHECK: = tosa.cast
// CHECK: = tosa.maximum
func.func @keeps_large_constant(%x: tensor<4xi32>) -> tensor<4xi64> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<[1099511627776]> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.maximum %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi64>
  return %2 : tensor<4xi64>
}

// CHECK-LABEL: @keeps_long_from_float(
// CHECK: = tosa.cast
// CHECK: = tosa.greater {{.*}}xi64>
func.func @keeps_long_from_float(%x: tensor<4xf32>) -> tensor<4xi1> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<[7]> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.greater %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi1>
  return %2 : tensor<4xi1>
}

// CHECK-LABEL: @keeps_bool_to_integer(
// CHECK: = tosa.cast
func.func @keeps_bool_to_integer(%x: tensor<4xi1>) -> tensor<4xi8> {
  %0 = tosa.cast %x : (tensor<4xi1>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// Needs the guard in `op<tosa.cast>(Holding(op<tosa.cast>(x: Value), attr<"f64">)) -> (type: Type)`.
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6
// CHECK-LABEL: @integer_through_double_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<4xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V1]] :
func.func @integer_through_double_varied_1(%x: tensor<4xi64>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xi64>) -> tensor<4xi8>
  %1 = tosa.cast %0 : (tensor<4xi8>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// Needs the guard in `IsAmong(ElementOf(outer), attr<"[f16, bf16, f32]">)`.
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6
// CHECK-LABEL: @integer_through_double_varied_2(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<4xf64>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<4xi8>
// CHECK: return %[[V1]] :
func.func @integer_through_double_varied_2(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// Needs the guard in `IsAmong(KindOf(TypeOf(InputOf(From(value, attr<"@tosa.cast">)))), attr<"[@b`.
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6
// CHECK-LABEL: @compared_longs_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<4xi64>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<7> : tensor<1xi64>
// CHECK-DAG: %[[V2:.+]] = tosa.greater %[[V0]], %[[V1]] : {{.*}} -> tensor<4xi1>
// CHECK: return %[[V2]] :
func.func @compared_longs_varied_1(%x: tensor<4xf32>) -> tensor<4xi1> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<7> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.greater %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi1>
  return %2 : tensor<4xi1>
}

// CHECK-LABEL: @keeps_unranked_bool(
// CHECK: = tosa.cast
func.func @keeps_unranked_bool(%x: tensor<4xi1>) -> tensor<*xf32> {
  %0 = tosa.cast %x : (tensor<4xi1>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @keeps_long_from_half(
// CHECK: = tosa.cast
// CHECK: = tosa.greater {{.*}}xi64>
func.func @keeps_long_from_half(%x: tensor<4xf16>) -> tensor<4xi1> {
  %0 = tosa.cast %x : (tensor<4xf16>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<[7]> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.greater %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi1>
  return %2 : tensor<4xi1>
}

// CHECK-LABEL: @keeps_long_from_other_op(
// CHECK: = tosa.mul
// CHECK: = tosa.greater {{.*}}xi64>
func.func @keeps_long_from_other_op(%x: tensor<4xi8>, %y: tensor<4xi8>) -> tensor<4xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %x, %y, %0 : (tensor<4xi8>, tensor<4xi8>, tensor<1xi8>) -> tensor<4xi64>
  %2 = "tosa.const"() <{values = dense<[7]> : tensor<1xi64>}> : () -> tensor<1xi64>
  %3 = tosa.greater %1, %2 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi1>
  return %3 : tensor<4xi1>
}

// CHECK-LABEL: @long_from_argmax(
// CHECK: = tosa.argmax {{.*}}xi32>
// CHECK: = tosa.greater {{.*}}xi32>
func.func @long_from_argmax(%x: tensor<4x2xi8>) -> tensor<4xi1> {
  %0 = tosa.argmax %x {axis = 1 : i32} : (tensor<4x2xi8>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<[7]> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.greater %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi1>
  return %2 : tensor<4xi1>
}

// CHECK-LABEL: @sum_that_is_cut(
// CHECK-NOT: i64
// CHECK-COUNT-2: tosa.reduce_sum {{.*}} -> tensor<1xi32>
// CHECK-NOT: i64
// CHECK: return
func.func @sum_that_is_cut(%arg0: tensor<4xi32>) -> tensor<1xi32> {
  %0 = tosa.cast %arg0 : (tensor<4xi32>) -> tensor<4xi64>
  %1 = tosa.add %0, %0 : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %2 = tosa.reduce_sum %1 {axis = 0 : i32} : (tensor<4xi64>) -> tensor<1xi64>
  %3 = tosa.cast %2 : (tensor<1xi64>) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}

// CHECK-LABEL: @keeps_maximum_that_is_cut(
// CHECK-NEXT: tosa.maximum %arg0, %arg1
func.func @keeps_maximum_that_is_cut(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> tensor<4xi32> {
  %0 = tosa.maximum %arg0, %arg1 : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %1 = tosa.cast %0 : (tensor<4xi64>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @keeps_sum_that_becomes_float(
// CHECK-NEXT: tosa.add %arg0, %arg1
func.func @keeps_sum_that_becomes_float(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> tensor<4xf32> {
  %0 = tosa.add %arg0, %arg1 : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %1 = tosa.cast %0 : (tensor<4xi64>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_shifted_product_that_is_cut(
// CHECK: tosa.mul %arg0, %arg1
func.func @keeps_shifted_product_that_is_cut(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<4xi64>, tensor<4xi64>, tensor<1xi8>) -> tensor<4xi64>
  %2 = tosa.cast %1 : (tensor<4xi64>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}

// CHECK-LABEL: @choice_that_is_cut(
// CHECK: tosa.select %arg0, {{.*}} -> tensor<4xi32>
func.func @choice_that_is_cut(%arg0: tensor<4xi1>, %arg1: tensor<4xi64>, %arg2: tensor<4xi64>) -> tensor<4xi32> {
  %0 = tosa.select %arg0, %arg1, %arg2 : (tensor<4xi1>, tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %1 = tosa.cast %0 : (tensor<4xi64>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @hash(
// CHECK: tosa.bitwise_xor
// CHECK-NOT: i64
// CHECK: return
func.func @hash(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.cast %arg0 : (tensor<4xi32>) -> tensor<4xi64>
  %1 = "tosa.const"() <{values = dense<2654435769> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.add %0, %1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi64>
  %3 = tosa.cast %2 : (tensor<4xi64>) -> tensor<4xi32>
  return %3 : tensor<4xi32>
}

// CHECK-LABEL: @difference_that_is_cut(
// CHECK: tosa.sub {{.*}} -> tensor<4xi32>
// CHECK: tosa.bitwise_xor
func.func @difference_that_is_cut(%arg0: tensor<4xi64>, %arg1: tensor<1xi64>) -> tensor<4xi32> {
  %0 = tosa.sub %arg0, %arg1 : (tensor<4xi64>, tensor<1xi64>) -> tensor<4xi64>
  %1 = tosa.cast %0 : (tensor<4xi64>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @keeps_unranked_sum(
// CHECK: tosa.add %arg0, %arg0
func.func @keeps_unranked_sum(%arg0: tensor<*xi64>) -> tensor<*xi32> {
  %0 = tosa.add %arg0, %arg0 : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
  %1 = tosa.cast %0 : (tensor<*xi64>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}

// CHECK-LABEL: @keeps_long_total(
// CHECK: tosa.reduce_sum %arg0
func.func @keeps_long_total(%arg0: tensor<32769xi64>) -> tensor<1xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<32769xi64>) -> tensor<1xi64>
  %1 = tosa.cast %0 : (tensor<1xi64>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// CHECK-LABEL: @keeps_total_that_becomes_float(
// CHECK: tosa.reduce_sum %arg0
func.func @keeps_total_that_becomes_float(%arg0: tensor<4xi64>) -> tensor<1xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<4xi64>) -> tensor<1xi64>
  %1 = tosa.cast %0 : (tensor<1xi64>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}

// CHECK-LABEL: @variance(
// CHECK-NOT: f64
// CHECK: return
func.func @variance(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x1xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x4xf64>) -> tensor<2x1xf64>
  %3 = "tosa.const"() <{values = dense<0.25> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<2x1xf64>, tensor<1x1xf64>, tensor<1xi8>) -> tensor<2x1xf64>
  %6 = tosa.sub %0, %5 : (tensor<2x4xf64>, tensor<2x1xf64>) -> tensor<2x4xf64>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %6, %6, %7 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %9 = tosa.reduce_sum %8 {axis = 1 : i32} : (tensor<2x4xf64>) -> tensor<2x1xf64>
  %10 = "tosa.const"() <{values = dense<0.25> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %9, %10, %11 : (tensor<2x1xf64>, tensor<1x1xf64>, tensor<1xi8>) -> tensor<2x1xf64>
  %13 = tosa.cast %12 : (tensor<2x1xf64>) -> tensor<2x1xf32>
  return %13 : tensor<2x1xf32>
}

// CHECK-LABEL: @products(
// CHECK-NOT: f64
// CHECK: return
func.func @products(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %4 = "tosa.const"() <{values = dense<0.1> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<2x4xf64>, tensor<1x1xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %7 = tosa.rsqrt %6 : (tensor<2x4xf64>) -> tensor<2x4xf64>
  %8 = tosa.cast %7 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %8 : tensor<2x4xf32>
}

// CHECK-LABEL: @one_difference(
// CHECK-NOT: f64
// CHECK: return
func.func @one_difference(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = tosa.sub %0, %1 : (tensor<2x4xf64>, tensor<2x4xf64>) -> tensor<2x4xf64>
  %3 = tosa.abs %2 : (tensor<2x4xf64>) -> tensor<2x4xf64>
  %4 = tosa.cast %3 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %4 : tensor<2x4xf32>
}

// CHECK-LABEL: @compared_doubles(
// CHECK-NOT: f64
// CHECK: return
func.func @compared_doubles(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xi1> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = tosa.maximum %0, %1 : (tensor<2x4xf64>, tensor<2x4xf64>) -> tensor<2x4xf64>
  %3 = "tosa.const"() <{values = dense<0.1> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %4 = tosa.greater %2, %3 : (tensor<2x4xf64>, tensor<1x1xf64>) -> tensor<2x4xi1>
  return %4 : tensor<2x4xi1>
}

// CHECK-LABEL: @keeps_seconds_since_a_date(
// CHECK: tosa.sub {{.*}}xf64>
func.func @keeps_seconds_since_a_date(%arg0: tensor<2x4xi32>, %arg1: tensor<2x4xi32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<1700000000.0> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %3 = tosa.sub %0, %2 : (tensor<2x4xf64>, tensor<1x1xf64>) -> tensor<2x4xf64>
  %4 = tosa.cast %3 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %4 : tensor<2x4xf32>
}

// CHECK-LABEL: @keeps_large_shift(
// CHECK: tosa.sub {{.*}}xf64>
func.func @keeps_large_shift(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<1700000000.5> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %3 = tosa.sub %0, %2 : (tensor<2x4xf64>, tensor<1x1xf64>) -> tensor<2x4xf64>
  %4 = tosa.cast %3 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %4 : tensor<2x4xf32>
}

// CHECK-LABEL: @keeps_factor_out_of_range(
// CHECK: tosa.mul {{.*}}xf64>
func.func @keeps_factor_out_of_range(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<1.0e-60> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %0, %2, %3 : (tensor<2x4xf64>, tensor<1x1xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %5 = tosa.cast %4 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %5 : tensor<2x4xf32>
}

// CHECK-LABEL: @keeps_product_that_may_cancel(
// CHECK: tosa.mul {{.*}}xf64>
func.func @keeps_product_that_may_cancel(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %0, %2 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %1, %1, %4 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %6 = tosa.sub %3, %5 : (tensor<2x4xf64>, tensor<2x4xf64>) -> tensor<2x4xf64>
  %7 = tosa.cast %6 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %7 : tensor<2x4xf32>
}

// CHECK-LABEL: @keeps_product_that_becomes_an_integer(
// CHECK: tosa.mul {{.*}}xf64>
func.func @keeps_product_that_becomes_an_integer(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xi32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %4 = tosa.cast %3 : (tensor<2x4xf64>) -> tensor<2x4xi32>
  return %4 : tensor<2x4xi32>
}

// CHECK-LABEL: @keeps_sum_that_may_cancel(
// CHECK: tosa.reduce_sum {{.*}}xf64>
func.func @keeps_sum_that_may_cancel(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x1xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x4xf64>) -> tensor<2x1xf64>
  %3 = tosa.cast %2 : (tensor<2x1xf64>) -> tensor<2x1xf32>
  return %3 : tensor<2x1xf32>
}

// CHECK-LABEL: @keeps_sum_of_products(
// CHECK: tosa.reduce_sum {{.*}}xf64>
func.func @keeps_sum_of_products(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x1xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %4 = tosa.reduce_sum %3 {axis = 1 : i32} : (tensor<2x4xf64>) -> tensor<2x1xf64>
  %5 = tosa.cast %4 : (tensor<2x1xf64>) -> tensor<2x1xf32>
  return %5 : tensor<2x1xf32>
}

// CHECK-LABEL: @keeps_deviation_that_is_not_squared(
// CHECK: tosa.reduce_sum {{.*}}xf64>
func.func @keeps_deviation_that_is_not_squared(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x4xf64>) -> tensor<2x1xf64>
  %3 = "tosa.const"() <{values = dense<0.25> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<2x1xf64>, tensor<1x1xf64>, tensor<1xi8>) -> tensor<2x1xf64>
  %6 = tosa.sub %0, %5 : (tensor<2x4xf64>, tensor<2x1xf64>) -> tensor<2x4xf64>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %6, %1, %7 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %9 = tosa.cast %8 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %9 : tensor<2x4xf32>
}

// CHECK-LABEL: @keeps_squared_difference(
// CHECK: tosa.sub {{.*}}xf64>
func.func @keeps_squared_difference(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xf32>) -> tensor<2x4xf64>
  %2 = "tosa.const"() <{values = dense<0.1> : tensor<1x1xf64>}> : () -> tensor<1x1xf64>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x4xf64>, tensor<1x1xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %5 = tosa.sub %0, %4 : (tensor<2x4xf64>, tensor<2x4xf64>) -> tensor<2x4xf64>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %5, %5, %6 : (tensor<2x4xf64>, tensor<2x4xf64>, tensor<1xi8>) -> tensor<2x4xf64>
  %8 = tosa.cast %7 : (tensor<2x4xf64>) -> tensor<2x4xf32>
  return %8 : tensor<2x4xf32>
}

// CHECK-LABEL: @keeps_clamp_of_long_numbers(
// CHECK: tosa.clamp {{.*}}xf64>
func.func @keeps_clamp_of_long_numbers(%arg0: tensor<2x4xi32>, %arg1: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %2 = tosa.clamp %0 {min_val = 0.0 : f64, max_val = 1.0e9 : f64} : (tensor<2x4xf64>) -> tensor<2x4xf64>
  %3 = tosa.cast %2 : (tensor<2x4xf64>) -> tensor<2x4xi32>
  return %3 : tensor<2x4xi32>
}

// CHECK-LABEL: @keeps_maximum_of_long_numbers(
// CHECK: tosa.maximum {{.*}}xf64>
func.func @keeps_maximum_of_long_numbers(%arg0: tensor<2x4xi32>, %arg1: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = tosa.cast %arg0 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %2 = tosa.maximum %0, %1 : (tensor<2x4xf64>, tensor<2x4xf64>) -> tensor<2x4xf64>
  %3 = tosa.cast %2 : (tensor<2x4xf64>) -> tensor<2x4xi32>
  return %3 : tensor<2x4xi32>
}

// CHECK-LABEL: @keeps_comparison_of_long_numbers(
// CHECK: tosa.greater {{.*}}xf64>
func.func @keeps_comparison_of_long_numbers(%arg0: tensor<2x4xi32>, %arg1: tensor<2x4xi32>) -> tensor<2x4xi1> {
  %0 = tosa.cast %arg0 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %1 = tosa.cast %arg1 : (tensor<2x4xi32>) -> tensor<2x4xf64>
  %2 = tosa.greater %0, %1 : (tensor<2x4xf64>, tensor<2x4xf64>) -> tensor<2x4xi1>
  return %2 : tensor<2x4xi1>
}

// CHECK-LABEL: @keeps_clamp_of_halves(
// CHECK: tosa.clamp {{.*}}xf16>
func.func @keeps_clamp_of_halves(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tosa.cast %arg0 : (tensor<4xf32>) -> tensor<4xf16>
  %1 = tosa.clamp %0 {min_val = 0.0 : f16, max_val = 1.0 : f16} : (tensor<4xf16>) -> tensor<4xf16>
  %2 = tosa.cast %1 : (tensor<4xf16>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}
