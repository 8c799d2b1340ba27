// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @whole_integer_range(
// CHECK: return %arg0 :
func.func @whole_integer_range(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.clamp %x {min_val = -128 : i8, max_val = 127 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @whole_float_range(
// CHECK: return %arg0 :
func.func @whole_float_range(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_lower_bound(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 127 : i8, min_val = -127 : i8} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V0]] :
func.func @keeps_lower_bound(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.clamp %x {min_val = -127 : i8, max_val = 127 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_upper_bound(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 126 : i8, min_val = -128 : i8} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V0]] :
func.func @keeps_upper_bound(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.clamp %x {min_val = -128 : i8, max_val = 126 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_clamp_that_ignores_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_clamp_that_ignores_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @two_clamps(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 1.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @two_clamps(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.clamp %0 {min_val = 1.0 : f32, max_val = 9.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @inner_ignores_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 1.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @inner_ignores_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.clamp %0 {min_val = 1.0 : f32, max_val = 9.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @outer_ignores_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 1.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @outer_ignores_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.clamp %0 {min_val = 1.0 : f32, max_val = 9.0 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_nan_below_inner_bound(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 2.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.clamp %[[V0]] {max_val = 9.000000e+00 : f32, min_val = 1.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_nan_below_inner_bound(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 2.0 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.clamp %0 {min_val = 1.0 : f32, max_val = 9.0 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_disjoint_ranges(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 3 : i8, min_val = 0 : i8} : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.clamp %[[V0]] {max_val = 9 : i8, min_val = 5 : i8} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V1]] :
func.func @keeps_disjoint_ranges(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.clamp %x {min_val = 0 : i8, max_val = 3 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  %1 = tosa.clamp %0 {min_val = 5 : i8, max_val = 9 : i8} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %1 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_disjoint_ranges_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 3.000000e+00 : f32, min_val = 0.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.clamp %[[V0]] {max_val = 9.000000e+00 : f32, min_val = 5.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_disjoint_ranges_ignoring_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 3.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.clamp %0 {min_val = 5.0 : f32, max_val = 9.0 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @maximum_of_splat(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @maximum_of_splat(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @maximum_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 1.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @maximum_ignoring_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %x, %0 {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @splat_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 0xFF800000 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @splat_on_left(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<6.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.minimum %0, %x : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @relu6(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @relu6(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<6.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = tosa.minimum %1, %2 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_zero_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.maximum %[[V0]], %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_zero_on_left(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %0, %x : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_sub_from_splat(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_sub_from_splat(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.sub %0, %x : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @two_splats(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<2> : tensor<1x1xi32>
// CHECK: return %[[V0]] :
func.func @two_splats() -> tensor<1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.maximum %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}

// CHECK-LABEL: @keeps_nan_bound(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.maximum %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_nan_bound(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %x, %0 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_i32_maximum(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.maximum %arg0, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @keeps_i32_maximum(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.maximum %x, %0 : (tensor<2x3xi32>, tensor<1x1xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_maximum_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.maximum %arg0, %[[V0]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_maximum_that_broadcasts(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.maximum %x, %0 : (tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @keeps_minimum_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<6.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.minimum %arg0, %[[V0]] {nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_minimum_ignoring_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<6.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.minimum %x, %0 {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @relu6_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @relu6_ignoring_nan(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.maximum %x, %0 {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<6.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = tosa.minimum %1, %2 {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_minimum_below_clamp(
// CHECK-DAG: %[[V0:.+]] = tosa.clamp %arg0 {max_val = 3.000000e+00 : f32, min_val = 2.000000e+00 : f32, nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.minimum %[[V0]], %[[V1]] {nan_mode = IGNORE} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_minimum_below_clamp(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.clamp %x {min_val = 2.0 : f32, max_val = 3.0 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.minimum %0, %1 {nan_mode = IGNORE} : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// Needs the guard in `IsLess(ConstancyOf(x), ConstancyOf(bound))`.
// CHECK-LABEL: @two_splats_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1> : tensor<1x1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<2> : tensor<1x1xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.maximum %[[V0]], %[[V1]] : {{.*}} -> tensor<?x?xi32>
// CHECK: return %[[V2]] :
func.func @two_splats_varied_1() -> tensor<?x?xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %2 = tosa.maximum %0, %1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<?x?xi32>
  return %2 : tensor<?x?xi32>
}
