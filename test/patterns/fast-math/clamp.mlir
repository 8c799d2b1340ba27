// RUN: tosa-rewrite %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6

// CHECK-LABEL: @zero_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @zero_on_left(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %0, %x : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_two_operands(
// CHECK-DAG: %[[V0:.+]] = tosa.maximum %arg0, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_two_operands(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.maximum %x, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_sub_from_zero(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_sub_from_zero(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.sub %0, %x : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}
