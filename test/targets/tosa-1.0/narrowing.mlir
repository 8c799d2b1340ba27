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

// Needs the guard in `op<tosa.cast>(Holding(CastOf(x: Value), attr<"f64">)) -> (type: Type)`.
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
// CHECK: tosa.add {{.*}} -> tensor<4xi32>
// CHECK: tosa.reduce_sum {{.*}} -> tensor<1xi32>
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
