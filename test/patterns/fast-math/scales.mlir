// RUN: tosa-rewrite %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-4 --atol=1e-4

// CHECK-LABEL: @scales(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[8.000000e+00, -3.000000e+00, 1.250000e-01]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V1]], %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @scales(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[4.0, -1.0, 0.25]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %4 = tosa.mul %2, %3, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @shifts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[2.000000e+00, -4.000000e+00, -2.500000e-01]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @shifts(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[4.0, -1.0, 0.25]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = tosa.add %1, %2 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @batch_norm(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[4.000000e+00, -1.000000e+00, 2.500000e-01]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-7.000000e+00, 1.000000e+00, 2.875000e+00]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.add %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @batch_norm(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[4.0, -1.0, 0.25]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[1.0, -2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %6 = tosa.add %4, %5 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @scale_shift_scale(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[2.000000e+00, -6.000000e+00, 1.500000e+00]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V1]], %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[4.000000e+00, 2.000000e+00, 7.500000e-01]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.add %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @scale_shift_scale(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[4.0, -1.0, 0.25]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %4 = tosa.add %2, %3 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[1.0, -2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %6 = tosa.mul %4, %5, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_scales_on_other_axes(
// CHECK: = tosa.mul
// CHECK: = tosa.mul
func.func @keeps_scales_on_other_axes(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[2.0], [3.0]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %4 = tosa.mul %2, %3, %1 : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_scale_on_other_axis(
// CHECK: = tosa.sub
// CHECK: = tosa.mul
// CHECK: = tosa.add
func.func @keeps_scale_on_other_axis(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[2.0], [3.0]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[1.0, -2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %6 = tosa.add %4, %5 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_maximum_before_shift(
// CHECK: = tosa.maximum
// CHECK: = tosa.add
func.func @keeps_maximum_before_shift(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.maximum %x, %0 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[4.0, -1.0, 0.25]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = tosa.add %1, %2 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// Needs the guard in `HasOneUse(scale)`.
// CHECK-LABEL: @batch_norm_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<2x1xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<4.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.mul %[[V1]], %[[V2]], %[[V3]] : {{.*}} -> tensor<2x1xf32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<1.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V6:.+]] = tosa.add %[[V4]], %[[V5]] : {{.*}} -> tensor<2x1xf32>
// CHECK: return %[[V6]], %[[V4]] :
func.func @batch_norm_varied_1(%x: tensor<2x1xf32>) -> (tensor<2x1xf32>, tensor<2x1xf32>) {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x1xf32>, tensor<1x1xf32>) -> tensor<2x1xf32>
  %2 = "tosa.const"() <{values = dense<4.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x1xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x1xf32>
  %5 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %6 = tosa.add %4, %5 : (tensor<2x1xf32>, tensor<1x1xf32>) -> tensor<2x1xf32>
  return %6, %4 : tensor<2x1xf32>, tensor<2x1xf32>
}

// Needs the guard in `HasOneUse(middle)`.
// CHECK-LABEL: @scale_shift_scale_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[2.000000e+00, 3.000000e+00, 5.000000e-01]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[4.000000e+00, -1.000000e+00, 2.500000e-01]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.add %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[1.000000e+00, -2.000000e+00, 3.000000e+00]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V6:.+]] = tosa.mul %[[V4]], %[[V5]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V6]], %[[V4]] :
func.func @scale_shift_scale_varied_1(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[2.0, 3.0, 0.5]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[4.0, -1.0, 0.25]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %4 = tosa.add %2, %3 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[1.0, -2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %6 = tosa.mul %4, %5, %1 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %6, %4 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_maximum_around_scale(
// CHECK: = tosa.add
// CHECK: = tosa.mul
// CHECK: = tosa.maximum
func.func @keeps_maximum_around_scale(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.add %x, %0 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[2.0, 3.0, 4.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[1.0, 5.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %6 = tosa.maximum %4, %5 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_scales_that_vanish(
// CHECK: tosa.mul
// CHECK: tosa.mul
func.func @keeps_scales_that_vanish(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = "tosa.const"() <{values = dense<0.001> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %3 = "tosa.const"() <{values = dense<0.001> : tensor<1xf16>}> : () -> tensor<1xf16>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  return %5 : tensor<4xf16>
}

// CHECK-LABEL: @keeps_shifts_that_round(
// CHECK: tosa.add
// CHECK: tosa.sub
func.func @keeps_shifts_that_round(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<12582912.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.add %arg0, %0 : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  %2 = "tosa.const"() <{values = dense<12582912.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.sub %1, %2 : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_mean_that_would_cancel(
// CHECK: tosa.sub
// CHECK: tosa.mul
// CHECK: tosa.add
func.func @keeps_mean_that_would_cancel(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = "tosa.const"() <{values = dense<1000.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.sub %arg0, %0 : (tensor<4xf16>, tensor<1xf16>) -> tensor<4xf16>
  %2 = "tosa.const"() <{values = dense<0.001> : tensor<1xf16>}> : () -> tensor<1xf16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf16>}> : () -> tensor<1xf16>
  %6 = tosa.add %4, %5 : (tensor<4xf16>, tensor<1xf16>) -> tensor<4xf16>
  return %6 : tensor<4xf16>
}

// CHECK-LABEL: @keeps_mean_that_is_magnified(
// CHECK: tosa.sub
// CHECK: tosa.mul
// CHECK: tosa.add
func.func @keeps_mean_that_is_magnified(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.sub %arg0, %0 : (tensor<4xf16>, tensor<1xf16>) -> tensor<4xf16>
  %2 = "tosa.const"() <{values = dense<1000.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf16>}> : () -> tensor<1xf16>
  %6 = tosa.add %4, %5 : (tensor<4xf16>, tensor<1xf16>) -> tensor<4xf16>
  return %6 : tensor<4xf16>
}

// CHECK-LABEL: @keeps_large_shift_between_scales(
// CHECK: tosa.mul
// CHECK: tosa.sub
// CHECK: tosa.mul
func.func @keeps_large_shift_between_scales(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %3 = "tosa.const"() <{values = dense<1000.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %4 = tosa.sub %2, %3 : (tensor<4xf16>, tensor<1xf16>) -> tensor<4xf16>
  %5 = "tosa.const"() <{values = dense<0.3> : tensor<1xf16>}> : () -> tensor<1xf16>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  return %7 : tensor<4xf16>
}

// CHECK-LABEL: @keeps_shift_that_would_overflow(
// CHECK: tosa.mul
// CHECK: tosa.add
// CHECK: tosa.mul
func.func @keeps_shift_that_would_overflow(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = "tosa.const"() <{values = dense<0.5> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %3 = "tosa.const"() <{values = dense<8.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %4 = tosa.add %2, %3 : (tensor<4xf16>, tensor<1xf16>) -> tensor<4xf16>
  %5 = "tosa.const"() <{values = dense<30000.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  return %7 : tensor<4xf16>
}
