// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @float_bounds(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 5.000000e-01 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @float_bounds(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_int = 0 : i64, max_int = 1 : i64, min_fp = 0.5 : f32, max_fp = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @f16_bounds_round(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 0x7C00 : f16, min_val = 0.000000e+00 : f16} : {{.*}} -> tensor<2xf16>
// CHECK: return %[[V0]] :
func.func @f16_bounds_round(%x: tensor<2xf16>) -> tensor<2xf16> {
  %0 = tosa.clamp %x {min_int = 0 : i64, max_int = 1 : i64, min_fp = 0.0 : f32, max_fp = 3.40282347E+38 : f32} : (tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: @integer_bounds_saturate(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 127 : i8, min_val = -5 : i8} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V0]] :
func.func @integer_bounds_saturate(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.clamp %x {min_int = -5 : i64, max_int = 2147483647 : i64, min_fp = 0.0 : f32, max_fp = 1.0 : f32} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @relu_n(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @relu_n(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reluN %x {max_int = 6 : i64, max_fp = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
