// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact %s | FileCheck %s

// CHECK-LABEL: @arith_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
// CHECK: return %[[V0]] :
func.func @arith_constant() -> tensor<2xf32> {
  %0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @splat(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<2xi32>
// CHECK: return %[[V0]] :
func.func @splat() -> tensor<2xi32> {
  %0 = arith.constant 3 : i32
  %1 = tensor.splat %0 : tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_indices(
// CHECK: = arith.constant
func.func @keeps_indices() -> tensor<2xindex> {
  %0 = arith.constant dense<[1, 2]> : tensor<2xindex>
  return %0 : tensor<2xindex>
}

// CHECK-LABEL: @keeps_scalar(
// CHECK: = arith.constant
func.func @keeps_scalar() -> f32 {
  %0 = arith.constant 1.0 : f32
  return %0 : f32
}
