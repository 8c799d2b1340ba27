// RUN: tosa-rewrite %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6

// CHECK-LABEL: @plus_zero(
// CHECK: return %arg0 :
func.func @plus_zero(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.add %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_plus_one(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_plus_one(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.add %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_add_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_add_that_broadcasts(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.add %x, %0 : (tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @minus_negative_zero(
// CHECK: return %arg0 :
func.func @minus_negative_zero(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<-0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_minus_one(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_minus_one(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_sub_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-0.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_sub_that_broadcasts(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<-0.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.sub %x, %0 : (tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @broadcast_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @broadcast_on_left(%x: tensor<1x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.add %x, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.sub %1, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @broadcast_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @broadcast_on_right(%x: tensor<2x3xf32>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.add %y, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.sub %x, %1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_add_of_one_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_add_of_one_on_left(%x: tensor<1x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.add %x, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.sub %1, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_add_of_one_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %arg0, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_add_of_one_on_right(%x: tensor<2x3xf32>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.add %y, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.sub %x, %1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @times_zero(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @times_zero(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_dynamic_times_zero(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_times_zero(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<?x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<?x3xf32>
  return %2 : tensor<?x3xf32>
}

// CHECK-LABEL: @zero_divided(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @zero_divided(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.intdiv %0, %x : (tensor<1x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_one_divided(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.intdiv %[[V0]], %arg0 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @keeps_one_divided(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.intdiv %0, %x : (tensor<1x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_zero_divided_by_zero(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.intdiv %[[V0]], %[[V0]] : {{.*}} -> tensor<1x1xi32>
// CHECK: return %[[V1]] :
func.func @keeps_zero_divided_by_zero() -> tensor<1x1xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.intdiv %0, %0 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return %1 : tensor<1x1xi32>
}

// CHECK-LABEL: @keeps_dynamic_zero_divided(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.intdiv %[[V0]], %arg0 : {{.*}} -> tensor<?x3xi32>
// CHECK: return %[[V1]] :
func.func @keeps_dynamic_zero_divided(%x: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.intdiv %0, %x : (tensor<1x1xi32>, tensor<?x3xi32>) -> tensor<?x3xi32>
  return %1 : tensor<?x3xi32>
}

// CHECK-LABEL: @two_muls(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.500000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @two_muls(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %4 = tosa.mul %2, %3, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_product_that_overflows(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+30> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %[[V2]], %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_product_that_overflows(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0e30> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = tosa.mul %2, %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_integer_muls(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<3> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<5> : tensor<1x1xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.mul %[[V2]], %[[V3]], %[[V1]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V4]] :
func.func @keeps_integer_muls(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  %3 = "tosa.const"() <{values = dense<5> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %4 = tosa.mul %2, %3, %1 : (tensor<2x3xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %4 : tensor<2x3xi32>
}

// CHECK-LABEL: @first_mul_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<1.500000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V1]], %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @first_mul_broadcasts(%x: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<1x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %4 = tosa.mul %2, %3, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @two_adds(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<3.500000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @two_adds(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.add %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = tosa.add %1, %2 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_sum_that_overflows(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<3.000000e+38> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %[[V1]], %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_sum_that_overflows(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0e38> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.add %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %2 = tosa.add %1, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @first_add_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<3.500000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @first_add_broadcasts(%x: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.add %x, %0 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<0.5> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = tosa.add %1, %2 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// check-flags: --atol=1
// CHECK-LABEL: @negate_i8_twice(
// CHECK: return %arg0 :
func.func @negate_i8_twice(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %x, %0, %0 : (tensor<2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  %2 = tosa.negate %1, %0, %0 : (tensor<2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_unsigned_negates(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xui8>
// CHECK-DAG: %[[V1:.+]] = tosa.negate %arg0, %[[V0]], %[[V0]] : {{.*}} -> tensor<2xui8>
// CHECK-DAG: %[[V2:.+]] = tosa.negate %[[V1]], %[[V0]], %[[V0]] : {{.*}} -> tensor<2xui8>
// CHECK: return %[[V2]] :
func.func @keeps_unsigned_negates(%x: tensor<2xui8>) -> tensor<2xui8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %1 = tosa.negate %x, %0, %0 : (tensor<2xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<2xui8>
  %2 = tosa.negate %1, %0, %0 : (tensor<2xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<2xui8>
  return %2 : tensor<2xui8>
}

// CHECK-LABEL: @keeps_negates_with_zero_points(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.negate %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() <{values = dense<4> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.negate %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V5]] :
func.func @keeps_negates_with_zero_points(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.negate %x, %0, %1 : (tensor<2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.negate %2, %3, %4 : (tensor<2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %5 : tensor<2x3xi8>
}

// CHECK-LABEL: @sum_of_unit_axis(
// CHECK: return %arg0 :
func.func @sum_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @keeps_sum_of_dynamic_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 0 : i32} : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_sum_of_dynamic_axis(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<?x3xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}
