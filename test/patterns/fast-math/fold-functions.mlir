// RUN: tosa-rewrite %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-4 --atol=1e-4

// CHECK-LABEL: @functions(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0.808113337, 0.821906387, 0.77137804]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @functions() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[0.5, -1.0, 2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.exp %0 : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tosa.const"() <{values = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %3 = tosa.add %1, %2 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %4 = tosa.log %3 : (tensor<3xf32>) -> tensor<3xf32>
  %5 = tosa.erf %4 : (tensor<3xf32>) -> tensor<3xf32>
  %6 = tosa.tanh %5 : (tensor<3xf32>) -> tensor<3xf32>
  %7 = tosa.sin %6 : (tensor<3xf32>) -> tensor<3xf32>
  %8 = tosa.cos %7 : (tensor<3xf32>) -> tensor<3xf32>
  return %8 : tensor<3xf32>
}

// CHECK-LABEL: @reciprocal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0.333333343, -2.500000e-01, 1.000000e+01]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @reciprocal() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[3.0, -4.0, 0.1]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.reciprocal %0 : (tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @rsqrt(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0.707106769, 5.000000e-01, 1.000000e+01]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @rsqrt() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[2.0, 4.0, 0.01]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.rsqrt %0 : (tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @sigmoid(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[9.35762291E-14, 5.000000e-01, 0.880797088]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @sigmoid() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[-30.0, 0.0, 2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.sigmoid %0 : (tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @pow(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0.000000e+00, 1.41421354, 0.00999999977]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @pow() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[0.0, 2.0, 10.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<[2.0, 0.5, -2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.pow %0, %1 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @sum(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[6.000000e-01], [6.000000e+00]]> : tensor<2x1xf32>
// CHECK: return %[[V0]] :
func.func @sum() -> tensor<2x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[0.1, 0.2, 0.3], [1.0, 2.0, 3.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}

// CHECK-LABEL: @product(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[0.00600000052], [6.000000e+00]]> : tensor<2x1xf32>
// CHECK: return %[[V0]] :
func.func @product() -> tensor<2x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[0.1, 0.2, 0.3], [1.0, 2.0, 3.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.reduce_product %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}

// CHECK-LABEL: @matmul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[2.200000e+01, -1.900000e+01], [2.100000e+01, -1.800000e+01]]]> : tensor<1x2x2xf32>
// CHECK: return %[[V0]] :
func.func @matmul() -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]]> : tensor<1x2x3xf32>}> : () -> tensor<1x2x3xf32>
  %1 = "tosa.const"() <{values = dense<[[[-2.0, 1.0], [4.0, -4.0], [-1.0, 2.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.matmul %0, %1, %2, %2 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %3 : tensor<1x2x2xf32>
}

// CHECK-LABEL: @keeps_pow_of_negative(
// CHECK: = tosa.pow
func.func @keeps_pow_of_negative() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<[-2.0, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[2.0, 3.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = tosa.pow %0, %1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_zero_to_zero(
// CHECK: = tosa.pow
func.func @keeps_zero_to_zero() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<[0.0, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[0.0, 3.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = tosa.pow %0, %1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_infinite_power(
// CHECK: = tosa.pow
func.func @keeps_infinite_power() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<[0.5, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[0x7F800000, 3.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = tosa.pow %0, %1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_reciprocal_of_integers(
// CHECK: tosa.reciprocal
func.func @keeps_reciprocal_of_integers(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.reciprocal %0 : (tensor<2xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}
