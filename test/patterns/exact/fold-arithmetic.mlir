// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @add(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-5> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @add() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = tosa.add %0, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_dynamic_add(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %[[V0]], %[[V1]] : {{.*}} -> tensor<?x1xi32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_add() -> tensor<?x1xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.add %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x1xi32>
  return %2 : tensor<?x1xi32>
}

// CHECK-LABEL: @sub(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-9> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @sub() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = tosa.sub %0, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_dynamic_sub(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<?x1xi32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_sub() -> tensor<?x1xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.sub %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x1xi32>
  return %2 : tensor<?x1xi32>
}

// CHECK-LABEL: @mul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-14> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @mul() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_dynamic_mul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %[[V0]], %[[V1]], %[[V2]] : {{.*}} -> tensor<?x1xi32>
// CHECK: return %[[V3]] :
func.func @keeps_dynamic_mul() -> tensor<?x1xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<1x1xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<?x1xi32>
  return %3 : tensor<?x1xi32>
}

// CHECK-LABEL: @mul_with_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-3> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @mul_with_shift() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_dynamic_mul_with_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %[[V0]], %[[V1]], %[[V2]] : {{.*}} -> tensor<?x1xi32>
// CHECK: return %[[V3]] :
func.func @keeps_dynamic_mul_with_shift() -> tensor<?x1xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<1x1xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<?x1xi32>
  return %3 : tensor<?x1xi32>
}

// CHECK-LABEL: @intdiv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-3> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @intdiv() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_dynamic_intdiv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.intdiv %[[V0]], %[[V1]] : {{.*}} -> tensor<?x1xi32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_intdiv() -> tensor<?x1xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x1xi32>
  return %2 : tensor<?x1xi32>
}

// CHECK-LABEL: @greater(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<false> : tensor<2x3xi1>
// CHECK: return %[[V0]] :
func.func @greater() -> tensor<2x3xi1> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = tosa.greater %0, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi1>
  return %2 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_dynamic_greater(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.greater %[[V0]], %[[V1]] : {{.*}} -> tensor<?x1xi1>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_greater() -> tensor<?x1xi1> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.greater %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x1xi1>
  return %2 : tensor<?x1xi1>
}

// CHECK-LABEL: @greater_equal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<false> : tensor<2x3xi1>
// CHECK: return %[[V0]] :
func.func @greater_equal() -> tensor<2x3xi1> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = tosa.greater_equal %0, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi1>
  return %2 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_dynamic_greater_equal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.greater_equal %[[V0]], %[[V1]] : {{.*}} -> tensor<?x1xi1>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_greater_equal() -> tensor<?x1xi1> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.greater_equal %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x1xi1>
  return %2 : tensor<?x1xi1>
}

// CHECK-LABEL: @equal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<false> : tensor<2x3xi1>
// CHECK: return %[[V0]] :
func.func @equal() -> tensor<2x3xi1> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %2 = tosa.equal %0, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi1>
  return %2 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_dynamic_equal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.equal %[[V0]], %[[V1]] : {{.*}} -> tensor<?x1xi1>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_equal() -> tensor<?x1xi1> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.equal %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x1xi1>
  return %2 : tensor<?x1xi1>
}

// CHECK-LABEL: @float_add(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<7.500000e-01> : tensor<1x1xf32>
// CHECK: return %[[V0]] :
func.func @float_add() -> tensor<1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0.25> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.add %0, %1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  return %2 : tensor<1x1xf32>
}

// CHECK-LABEL: @widening_mul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<300> : tensor<2xi32>
// CHECK: return %[[V0]] :
func.func @widening_mul() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// CHECK-LABEL: @nan_is_not_at_least_itself(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<false> : tensor<1x1xi1>
// CHECK: return %[[V0]] :
func.func @nan_is_not_at_least_itself() -> tensor<1x1xi1> {
  %0 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.greater_equal %0, %0 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xi1>
  return %1 : tensor<1x1xi1>
}

// CHECK-LABEL: @keeps_overflow(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2147483647> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %[[V0]], %[[V1]] : {{.*}} -> tensor<1x1xi32>
// CHECK: return %[[V2]] :
func.func @keeps_overflow() -> tensor<1x1xi32> {
  %0 = "tosa.const"() <{values = dense<2147483647> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.add %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}

// CHECK-LABEL: @keeps_division_by_zero(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.intdiv %[[V0]], %[[V1]] : {{.*}} -> tensor<1x1xi32>
// CHECK: return %[[V2]] :
func.func @keeps_division_by_zero() -> tensor<1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}

// CHECK-LABEL: @keeps_unsigned_comparison(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<200> : tensor<1xui8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<100> : tensor<1xui8>
// CHECK-DAG: %[[V2:.+]] = tosa.greater %[[V0]], %[[V1]] : {{.*}} -> tensor<1xi1>
// CHECK: return %[[V2]] :
func.func @keeps_unsigned_comparison() -> tensor<1xi1> {
  %0 = "tosa.const"() <{values = dense<200> : tensor<1xui8>}> : () -> tensor<1xui8>
  %1 = "tosa.const"() <{values = dense<100> : tensor<1xui8>}> : () -> tensor<1xui8>
  %2 = tosa.greater %0, %1 : (tensor<1xui8>, tensor<1xui8>) -> tensor<1xi1>
  return %2 : tensor<1xi1>
}

// CHECK-LABEL: @reciprocal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.500000e-01> : tensor<1x1xf32>
// CHECK: return %[[V0]] :
func.func @reciprocal() -> tensor<1x1xf32> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.reciprocal %0 : (tensor<1x1xf32>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

// CHECK-LABEL: @keeps_dynamic_reciprocal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<4.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.reciprocal %[[V0]] : {{.*}} -> tensor<?x1xf32>
// CHECK: return %[[V1]] :
func.func @keeps_dynamic_reciprocal() -> tensor<?x1xf32> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.reciprocal %0 : (tensor<1x1xf32>) -> tensor<?x1xf32>
  return %1 : tensor<?x1xf32>
}

// CHECK-LABEL: @keeps_integer_reciprocal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<4> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.reciprocal %[[V0]] : {{.*}} -> tensor<1x1xi32>
// CHECK: return %[[V1]] :
func.func @keeps_integer_reciprocal() -> tensor<1x1xi32> {
  %0 = "tosa.const"() <{values = dense<4> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.reciprocal %0 : (tensor<1x1xi32>) -> tensor<1x1xi32>
  return %1 : tensor<1x1xi32>
}

// CHECK-LABEL: @cast_rounds_to_even(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2> : tensor<1x1xi8>
// CHECK: return %[[V0]] :
func.func @cast_rounds_to_even() -> tensor<1x1xi8> {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.cast %0 : (tensor<1x1xf32>) -> tensor<1x1xi8>
  return %1 : tensor<1x1xi8>
}

// CHECK-LABEL: @cast_saturates(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<127> : tensor<1x1xi8>
// CHECK: return %[[V0]] :
func.func @cast_saturates() -> tensor<1x1xi8> {
  %0 = "tosa.const"() <{values = dense<300.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.cast %0 : (tensor<1x1xf32>) -> tensor<1x1xi8>
  return %1 : tensor<1x1xi8>
}

// CHECK-LABEL: @cast_of_true(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2xf32>
// CHECK: return %[[V0]] :
func.func @cast_of_true() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %1 = tosa.cast %0 : (tensor<2xi1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @cast_to_bool(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>
// CHECK: return %[[V0]] :
func.func @cast_to_bool() -> tensor<1x1xi1> {
  %0 = "tosa.const"() <{values = dense<0.25> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.cast %0 : (tensor<1x1xf32>) -> tensor<1x1xi1>
  return %1 : tensor<1x1xi1>
}

// CHECK-LABEL: @keeps_cast_of_nan(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<1x1xi8>
// CHECK: return %[[V1]] :
func.func @keeps_cast_of_nan() -> tensor<1x1xi8> {
  %0 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.cast %0 : (tensor<1x1xf32>) -> tensor<1x1xi8>
  return %1 : tensor<1x1xi8>
}

// CHECK-LABEL: @keeps_unsigned_cast(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<200> : tensor<2xui8>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi32>
// CHECK: return %[[V1]] :
func.func @keeps_unsigned_cast() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = tosa.cast %0 : (tensor<2xui8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_dynamic_cast(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.500000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<?x1xi8>
// CHECK: return %[[V1]] :
func.func @keeps_dynamic_cast() -> tensor<?x1xi8> {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.cast %0 : (tensor<1x1xf32>) -> tensor<?x1xi8>
  return %1 : tensor<?x1xi8>
}

// CHECK-LABEL: @transpose(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<3x2xi32>
// CHECK: return %[[V0]] :
func.func @transpose() -> tensor<3x2xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  return %1 : tensor<3x2xi32>
}

// CHECK-LABEL: @tile(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @tile() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %0, %1 : (tensor<1x1xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x2xi32>
// CHECK: return %[[V0]] :
func.func @slice() -> tensor<1x2xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x3xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi32>
  return %3 : tensor<1x2xi32>
}

// CHECK-LABEL: @quantized_reshape(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<7> : tensor<2x2xi8>
// CHECK: return %[[V0]] :
func.func @quantized_reshape() -> tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> {
  %0 = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 0.5:-3>>
  %1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<4x!quant.uniform<i8:f32, 0.5:-3>>, !tosa.shape<2>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>>
  return %2 : tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>>
}

// CHECK-LABEL: @keeps_dynamic_tile(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.tile %[[V0]], %[[V1]] : {{.*}} -> tensor<?x3xi32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_tile() -> tensor<?x3xi32> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %0, %1 : (tensor<1x1xi32>, !tosa.shape<2>) -> tensor<?x3xi32>
  return %2 : tensor<?x3xi32>
}

// CHECK-LABEL: @keeps_exp(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.exp %[[V0]] : {{.*}} -> tensor<1x1xf32>
// CHECK: return %[[V1]] :
func.func @keeps_exp() -> tensor<1x1xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.exp %0 : (tensor<1x1xf32>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

// CHECK-LABEL: @dense_add(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[1.500000e+00, -6.000000e+00], [3.500000e+00, -4.000000e+00]]> : tensor<2x2xf32>
// CHECK: return %[[V0]] :
func.func @dense_add() -> tensor<2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %1 = "tosa.const"() <{values = dense<[[0.5, -8.0]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %2 = tosa.add %0, %1 : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

// CHECK-LABEL: @dense_sub(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-4, 4, -16]> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @dense_sub() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<[1, 2, -7]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = "tosa.const"() <{values = dense<[5, -2, 9]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = tosa.sub %0, %1 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// CHECK-LABEL: @dense_mul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[6.000000e+00, -5.000000e-01]> : tensor<2xf32>
// CHECK: return %[[V0]] :
func.func @dense_mul() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<[-128, 127, 3]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = "tosa.const"() <{values = dense<[-128, 2, 0]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<3xi32>
  %4 = "tosa.const"() <{values = dense<[1.5, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %5 = "tosa.const"() <{values = dense<[4.0, -0.25]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %6 = tosa.mul %4, %5, %2 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %6 : tensor<2xf32>
}

// CHECK-LABEL: @dense_mul_with_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[5, -5, -225]> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @dense_mul_with_shift() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<[7, -7, 100]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = "tosa.const"() <{values = dense<[3, 3, -9]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3xi32>, tensor<3xi32>, tensor<1xi8>) -> tensor<3xi32>
  return %3 : tensor<3xi32>
}

// CHECK-LABEL: @dense_div(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[3, -3, -3]> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @dense_div() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<[7, -7, 9]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = "tosa.const"() <{values = dense<[2, 2, -3]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// CHECK-LABEL: @dense_extremes(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[1.500000e+00, 5.000000e+00, -3.000000e+00]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @dense_extremes() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[1.0, 5.0, -2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<[2.0, 3.0, -7.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.maximum %0, %1 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<[1.5, 9.0, -3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %4 = tosa.minimum %2, %3 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @dense_clamp(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0, 3, 6]> : tensor<3xi8>
// CHECK: return %[[V0]] :
func.func @dense_clamp() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<[-9, 3, 100]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = tosa.clamp %0 {min_val = 0 : i8, max_val = 6 : i8} : (tensor<3xi8>) -> tensor<3xi8>
  return %1 : tensor<3xi8>
}

// CHECK-LABEL: @dense_integer_abs(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[9, 3, 0]> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @dense_integer_abs() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<[-9, 3, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = tosa.abs %0 : (tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// CHECK-LABEL: @dense_float_abs(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[1.500000e+00, 0.000000e+00, 2.000000e+00]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @dense_float_abs() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[-1.5, -0.0, 2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.abs %0 : (tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @floor_and_ceil(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-2.000000e+00, 0.000000e+00, 2.000000e+00]> : tensor<3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<[-0.000000e+00, 1.000000e+00, 7.000000e+00]> : tensor<3xf32>
// CHECK: return %[[V0]], %[[V1]] :
func.func @floor_and_ceil() -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = "tosa.const"() <{values = dense<[-1.5, 0.5, 2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.floor %0 : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tosa.const"() <{values = dense<[-0.5, 0.25, 7.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %3 = tosa.ceil %2 : (tensor<3xf32>) -> tensor<3xf32>
  return %1, %3 : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @dense_float_negate(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-0.000000e+00, -1.500000e+00, 2.000000e+00]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @dense_float_negate() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[0.0, 1.5, -2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.negate %0, %1, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @dense_negate_with_zero_points(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[126, -2, -128]> : tensor<3xi8>
// CHECK: return %[[V0]] :
func.func @dense_negate_with_zero_points() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<[-128, 0, 127]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.negate %0, %1, %2 : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %3 : tensor<3xi8>
}

// CHECK-LABEL: @dense_cast_rounds_to_even(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0, 2, 2, -128]> : tensor<4xi8>
// CHECK: return %[[V0]] :
func.func @dense_cast_rounds_to_even() -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<[0.5, 1.5, 2.5, -300.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = tosa.cast %0 : (tensor<4xf32>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// CHECK-LABEL: @narrowing_rescale(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-128, 1], [35, 5]]> : tensor<2x2xi8>
// CHECK: return %[[V0]] :
func.func @narrowing_rescale() -> tensor<2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[-70000, 5], [300, 12]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = "tosa.const"() <{values = dense<[1073741824, 1518500250]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<[33, 31]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x2xi8>
  return %5 : tensor<2x2xi8>
}

// CHECK-LABEL: @keeps_rescale_of_narrow_constant(
// CHECK: = tosa.rescale
func.func @keeps_rescale_of_narrow_constant() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1xi32>
  return %5 : tensor<1xi32>
}

// CHECK-LABEL: @keeps_rescale_out_of_range(
// CHECK: = tosa.rescale
func.func @keeps_rescale_out_of_range() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[70000, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_overflowing_dense_add(
// CHECK: = tosa.add
func.func @keeps_overflowing_dense_add() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[1, 2147483647]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<[2, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.add %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_growing_add(
// CHECK: = tosa.add
func.func @keeps_growing_add() -> tensor<4x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0], [4.0], [0.0], [-4.0]]> : tensor<4x1xf32>}> : () -> tensor<4x1xf32>
  %1 = "tosa.const"() <{values = dense<[[-2.0, 1.0, 4.0, -4.0]]> : tensor<1x4xf32>}> : () -> tensor<1x4xf32>
  %2 = tosa.add %0, %1 : (tensor<4x1xf32>, tensor<1x4xf32>) -> tensor<4x4xf32>
  return %2 : tensor<4x4xf32>
}

// CHECK-LABEL: @keeps_shared_weight(
// CHECK: = tosa.abs
func.func @keeps_shared_weight() -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = "tosa.const"() <{values = dense<[-3.0, 4.0, 0.0, -4.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = tosa.abs %0 : (tensor<4xf32>) -> tensor<4xf32>
  return %1, %0 : tensor<4xf32>, tensor<4xf32>
}

// Needs the guard in `IsSame(ElementOf(a), attr<"i32">)`.
// waive-check: only an i32 product may be shifted
// CHECK-LABEL: @widening_mul_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %[[V2]], %[[V0]], %[[V1]] : {{.*}} -> tensor<2xi32>
// CHECK: return %[[V3]] :
func.func @widening_mul_varied_1() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_negate_of_lowest(
// CHECK: = tosa.negate
func.func @keeps_negate_of_lowest() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[-2147483648, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.negate %0, %1, %1 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_cast_to_unsigned(
// CHECK: = tosa.cast
func.func @keeps_cast_to_unsigned() -> tensor<2xui8> {
  %0 = "tosa.const"() <{values = dense<[200.0, 1.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xui8>
  return %1 : tensor<2xui8>
}

// CHECK-LABEL: @keeps_rescale_of_unsigned_type(
// CHECK: = tosa.rescale
func.func @keeps_rescale_of_unsigned_type() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xui8>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_inexact_rounding(
// CHECK: = tosa.rescale
func.func @keeps_inexact_rounding() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = INEXACT_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_rescale_by_shift_of_one(
// CHECK: = tosa.rescale
func.func @keeps_rescale_by_shift_of_one() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[0, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_rescale_past_its_shift(
// CHECK: = tosa.rescale
func.func @keeps_rescale_past_its_shift() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[600, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_rescale_by_negative_multiplier(
// CHECK: = tosa.rescale
func.func @keeps_rescale_by_negative_multiplier() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[6, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<-1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %5 : tensor<2xi8>
}
