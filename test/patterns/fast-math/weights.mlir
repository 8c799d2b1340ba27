// RUN: tosa-rewrite -Dmax_growth=500 %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-4 --atol=1e-4

// CHECK-LABEL: @batch_norm(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{.*}}> : tensor<2x2x2x2xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<[3.000000e+00, -7.000000e+00]> : tensor<2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V1]], %[[V2]], %[[V0]], %[[V0]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK: return %[[V3]] :
func.func @batch_norm(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3.0, 4.0], [0.0, -4.0]], [[3.0, -1.0], [6.0, 2.0]]], [[[-2.0, 5.0], [1.0, -3.0]], [[4.0, 0.0], [-4.0, 3.0]]]]> : tensor<2x2x2x2xf32>}> : () -> tensor<2x2x2x2xf32>
  %1 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tosa.const"() <{values = dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %5 = tosa.sub %3, %4 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %6 = "tosa.const"() <{values = dense<[[[[0.5, 3.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %5, %6, %7 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2x2xf32>
  %9 = "tosa.const"() <{values = dense<[[[[4.0, 5.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %10 = tosa.add %8, %9 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  return %10 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-1.500000e+00], [1.200000e+01]], {{\[}}[0.000000e+00], [-1.200000e+01]]], {{\[\[}}[1.500000e+00], [-3.000000e+00]], {{\[}}[3.000000e+00], [6.000000e+00]]]]> : tensor<2x2x2x1xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<[-5.000000e-01, -6.000000e+00]> : tensor<2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.depthwise_conv2d %arg0, %[[V1]], %[[V2]], %[[V0]], %[[V0]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK: return %[[V3]] :
func.func @depthwise(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3.0], [4.0]], [[0.0], [-4.0]]], [[[3.0], [-1.0]], [[6.0], [2.0]]]]> : tensor<2x2x2x1xf32>}> : () -> tensor<2x2x2x1xf32>
  %1 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.depthwise_conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xf32>, tensor<2x2x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tosa.const"() <{values = dense<[[[[0.5, 3.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2x2xf32>
  return %6 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @matmul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[-6.000000e+00, 2.000000e+00], [0.000000e+00, -2.000000e+00], [6.000000e+00, -5.000000e-01]]]> : tensor<1x3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.matmul %arg0, %[[V1]], %[[V0]], %[[V0]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK: return %[[V2]] :
func.func @matmul(%x: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[2.0, 0.5]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %5 : tensor<1x2x2xf32>
}

// CHECK-LABEL: @linear(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[-6.000000e+00, 2.000000e+00], [0.000000e+00, -2.000000e+00], [6.000000e+00, -5.000000e-01]]]> : tensor<1x3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.matmul %arg0, %[[V1]], %[[V0]], %[[V0]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[2.000000e+00, 1.500000e+00]]]> : tensor<1x1x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.add %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK: return %[[V4]] :
func.func @linear(%x: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[1.0, 3.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>) -> tensor<1x2x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[2.0, 0.5]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %7 : tensor<1x2x2xf32>
}

// CHECK-LABEL: @keeps_scale_by_row(
// CHECK: = tosa.conv2d
// CHECK: = tosa.mul
func.func @keeps_scale_by_row(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3.0, 4.0], [0.0, -4.0]], [[3.0, -1.0], [6.0, 2.0]]], [[[-2.0, 5.0], [1.0, -3.0]], [[4.0, 0.0], [-4.0, 3.0]]]]> : tensor<2x2x2x2xf32>}> : () -> tensor<2x2x2x2xf32>
  %1 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tosa.const"() <{values = dense<[[[[2.0]], [[3.0]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<1x2x2x2xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2x2xf32>
  return %6 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_shared_weights(
// CHECK: = tosa.conv2d
// CHECK: = tosa.mul
func.func @keeps_shared_weights(%x: tensor<1x3x3x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<2x2x2x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[[-3.0, 4.0], [0.0, -4.0]], [[3.0, -1.0], [6.0, 2.0]]], [[[-2.0, 5.0], [1.0, -3.0]], [[4.0, 0.0], [-4.0, 3.0]]]]> : tensor<2x2x2x2xf32>}> : () -> tensor<2x2x2x2xf32>
  %1 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tosa.const"() <{values = dense<[[[[0.5, 3.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2x2xf32>
  return %6, %0 : tensor<1x2x2x2xf32>, tensor<2x2x2x2xf32>
}

// check-flags: --finite-inputs --rtol=1e-2
// CHECK-LABEL: @keeps_weights_that_would_overflow(
// CHECK: = tosa.matmul
// CHECK: = tosa.mul
func.func @keeps_weights_that_would_overflow(%x: tensor<1x2x1xf16>) -> tensor<1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<[[[600.0, 2.0]]]> : tensor<1x1x2xf16>}> : () -> tensor<1x1x2xf16>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x1xf16>, tensor<1x1x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x2xf16>
  %3 = "tosa.const"() <{values = dense<[[[200.0, 2.0]]]> : tensor<1x1x2xf16>}> : () -> tensor<1x1x2xf16>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<1x2x2xf16>, tensor<1x1x2xf16>, tensor<1xi8>) -> tensor<1x2x2xf16>
  return %5 : tensor<1x2x2xf16>
}

// CHECK-LABEL: @keeps_maximum_after_conv(
// CHECK: = tosa.conv2d
// CHECK: = tosa.maximum
func.func @keeps_maximum_after_conv(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3.0, 4.0], [0.0, -4.0]], [[3.0, -1.0], [6.0, 2.0]]], [[[-2.0, 5.0], [1.0, -3.0]], [[4.0, 0.0], [-4.0, 3.0]]]]> : tensor<2x2x2x2xf32>}> : () -> tensor<2x2x2x2xf32>
  %1 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tosa.const"() <{values = dense<[[[[0.5, 3.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %5 = tosa.maximum %3, %4 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

// Needs the guard in `HasOneUse(result)`.
// CHECK-LABEL: @matmul_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1.000000e+00> : tensor<1x3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.matmul %arg0, %[[V0]], %[[V1]], %[[V1]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[2.000000e+00, 5.000000e-01]]]> : tensor<1x1x2xf32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.mul %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK: return %[[V5]], %[[V2]] :
func.func @matmul_varied_1(%x: tensor<1x2x3xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>) {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[2.0, 0.5]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %5, %2 : tensor<1x2x2xf32>, tensor<1x2x2xf32>
}

// Needs the guard in `IsFinite(Choose(Among(ElementOf(weights), attr<"[f16]">), Mul(FloatsOf(weig`.
// waive-check: no result is finite
// CHECK-LABEL: @matmul_varied_2(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0x7F800000> : tensor<1x3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.matmul %arg0, %[[V0]], %[[V1]], %[[V1]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<0xFF800000> : tensor<1x1x1xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.mul %[[V2]], %[[V4]], %[[V3]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK: return %[[V5]] :
func.func @matmul_varied_2(%x: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<0x7F800000> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %5 : tensor<1x2x2xf32>
}

// Needs the guard in `op<>(Sole(matmul), b: IsConstant) -> (type)`.
// CHECK-LABEL: @linear_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1x3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.matmul %arg0, %[[V0]], %[[V1]], %[[V1]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[1.000000e+00, 3.000000e+00]]]> : tensor<1x1x2xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.add %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[2.000000e+00, 5.000000e-01]]]> : tensor<1x1x2xf32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.mul %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2xf32>
// CHECK: return %[[V7]], %[[V2]] :
func.func @linear_varied_1(%x: tensor<1x2x3xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[1.0, 3.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>) -> tensor<1x2x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[2.0, 0.5]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %7, %2 : tensor<1x2x2xf32>, tensor<1x2x2xf32>
}

// CHECK-LABEL: @keeps_maximum_after_matmul(
// CHECK: = tosa.matmul
// CHECK: = tosa.maximum
// CHECK: = tosa.mul
func.func @keeps_maximum_after_matmul(%x: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[1.0, 3.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %4 = tosa.maximum %2, %3 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>) -> tensor<1x2x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[2.0, -0.5]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %7 : tensor<1x2x2xf32>
}

// CHECK-LABEL: @splat_weights_would_grow(
// CHECK: tosa.mul
func.func @splat_weights_would_grow(%arg0: tensor<1x1x1x80xf32>) -> (tensor<1x1x1x2xf32>) {
  %0 = "tosa.const"() <{values = dense<0.5> : tensor<2x1x1x80xf32>}> : () -> tensor<2x1x1x80xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x80xf32>, tensor<2x1x1x80xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[[2.0, 3.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x1x1x2xf32>
  return %7 : tensor<1x1x1x2xf32>
}

// CHECK-LABEL: @norm_before_conv(
// CHECK-DAG: dense<[3.000000e+00, 5.375000e+00]>
// CHECK-DAG: [2.000000e+00, 1.000000e+00]
// CHECK-NOT: tosa.{{add|sub|mul}}
// CHECK: conv2d
func.func @norm_before_conv(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %4 = tosa.add %2, %3 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %7 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %8 = tosa.conv2d %4, %6, %7, %5, %5 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %8 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @norm_before_transpose(
// CHECK-NOT: tosa.{{sub|mul}}
// CHECK: tosa.transpose %arg0
// CHECK-NOT: tosa.{{add|sub|mul}}
// CHECK: conv2d
func.func @norm_before_transpose(%arg0: tensor<1x2x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0]], [[-0.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3x2xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[[2.0]], [[-0.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %4 = tosa.sub %2, %3 : (tensor<1x2x3x2xf32>, tensor<1x2x1x1xf32>) -> tensor<1x2x3x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x2xf32>) -> tensor<1x3x2x2xf32>
  %6 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %8 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %9 = tosa.conv2d %5, %7, %8, %6, %6 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %9 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @norm_before_depthwise(
// CHECK-NOT: tosa.{{add|sub|mul}}
// CHECK: conv2d
func.func @norm_before_depthwise(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %4 = tosa.add %2, %3 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = "tosa.const"() <{values = dense<[[[[1.0, -2.0], [0.5, 3.0]]], [[[4.0, 0.25], [-1.0, 2.0]]]]> : tensor<2x1x2x2xf32>}> : () -> tensor<2x1x2x2xf32>
  %7 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %8 = tosa.depthwise_conv2d %4, %6, %7, %5, %5 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x1x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x4xf32>
  return %8 : tensor<1x2x2x4xf32>
}

// CHECK-LABEL: @scale_before_padded_conv(
// CHECK-NOT: tosa.{{add|sub|mul}}
// CHECK: conv2d
func.func @scale_before_padded_conv(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x3x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<3.0> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.conv2d %2, %4, %5, %3, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x2xf32>
  return %6 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @keeps_shift_before_padded_conv(
// CHECK: tosa.add %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_shift_before_padded_conv(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x3x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = tosa.add %arg0, %0 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.conv2d %1, %3, %4, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x2xf32>
  return %5 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @keeps_scale_by_row_before_conv(
// CHECK: tosa.mul %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_scale_by_row_before_conv(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0], [3.0]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x2x1xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.conv2d %2, %4, %5, %3, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %6 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_infinite_scale_before_conv(
// CHECK: tosa.mul %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_infinite_scale_before_conv(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, 0x7F800000]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.conv2d %2, %4, %5, %3, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %6 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_scale_that_makes_channels(
// CHECK: tosa.mul %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_scale_that_makes_channels(%arg0: tensor<1x3x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x1xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.conv2d %2, %4, %5, %3, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %6 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_maximum_before_conv(
// CHECK: tosa.maximum %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_maximum_before_conv(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = tosa.maximum %arg0, %0 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.conv2d %1, %3, %4, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_shared_scale_before_conv(
// CHECK: tosa.mul %arg0
// CHECK: [1.000000e+00, -2.000000e+00]
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_shared_scale_before_conv(%arg0: tensor<1x3x2x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x3x2x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.conv2d %2, %4, %5, %3, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %6, %2 : tensor<1x2x2x2xf32>, tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @keeps_scale_before_shared_transpose(
// CHECK: tosa.mul %arg0
// CHECK: [1.000000e+00, -2.000000e+00]
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_scale_before_shared_transpose(%arg0: tensor<1x2x3x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x3x2x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[[2.0]], [[-0.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3x2xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x2xf32>) -> tensor<1x3x2x2xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %6 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.conv2d %3, %5, %6, %4, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %7, %3 : tensor<1x2x2x2xf32>, tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @keeps_shared_scale_before_transpose(
// CHECK: tosa.mul %arg0
// CHECK: [1.000000e+00, -2.000000e+00]
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_shared_scale_before_transpose(%arg0: tensor<1x2x3x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[[2.0]], [[-0.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3x2xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x2xf32>) -> tensor<1x3x2x2xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0.25]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %6 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.conv2d %3, %5, %6, %4, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %7, %2 : tensor<1x2x2x2xf32>, tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @keeps_scale_before_matmul(
// CHECK: tosa.mul %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_scale_before_matmul(%arg0: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<[[[2.0, 3.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %arg0, %1, %2 : (tensor<1x3x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2xf32>
  %4 = "tosa.const"() <{values = dense<[[[1.0, 2.0], [3.0, 5.0]]]> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %5 = tosa.matmul %3, %4, %0, %0 : (tensor<1x3x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2xf32>
  return %5 : tensor<1x3x2xf32>
}

// CHECK-LABEL: @keeps_shift_before_infinite_weight(
// CHECK: tosa.add %arg0
// CHECK: tosa.{{conv2d|transpose_conv2d|matmul}}
func.func @keeps_shift_before_infinite_weight(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = tosa.add %arg0, %0 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<[[[[1.0, -2.0]], [[0.5, 3.0]]], [[[4.0, 0x7F800000]], [[-1.0, 2.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.conv2d %1, %3, %4, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_scale_under_which_weights_vanish(
// CHECK: tosa.mul
// CHECK: tosa.conv2d
func.func @keeps_scale_under_which_weights_vanish(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<3.0517578125e-05> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>, tensor<1xi8>) -> tensor<1x1x2x2xf16>
  %3 = "tosa.const"() <{values = dense<[[[[0.001, 0.5]]], [[[0.25, 0.001]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %4 = "tosa.const"() <{values = dense<[0.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %6 = tosa.conv2d %2, %3, %4, %5, %5 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  return %6 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_scale_under_which_wide_weights_vanish(
// CHECK: tosa.mul
// CHECK: tosa.conv2d
func.func @keeps_scale_under_which_wide_weights_vanish(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<1.0e-30> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x1x2x2xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x1x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[[1.0e-20, 0.5]]], [[[0.25, 1.0e-20]]]]> : tensor<2x1x1x2xf32>}> : () -> tensor<2x1x1x2xf32>
  %4 = "tosa.const"() <{values = dense<[0.0, 0.5]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.conv2d %2, %3, %4, %5, %5 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x2xf32>
  return %6 : tensor<1x1x2x2xf32>
}

// CHECK-LABEL: @mild_scale_of_a_subnormal_weight(
// CHECK-NOT: tosa.mul
// CHECK: return
func.func @mild_scale_of_a_subnormal_weight(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<[[[[1.0e-05, 0.5]]], [[[0.25, 1.0e-05]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %1 = "tosa.const"() <{values = dense<[0.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>, tensor<1xi8>) -> tensor<1x1x2x2xf16>
  return %6 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_scale_after_large_bias(
// CHECK: tosa.conv2d
// CHECK: tosa.mul
func.func @keeps_scale_after_large_bias(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<[[[[1.0, 0.5]]], [[[0.25, 1.0]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %1 = "tosa.const"() <{values = dense<[1000.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  %4 = "tosa.const"() <{values = dense<0.3> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>, tensor<1xi8>) -> tensor<1x1x2x2xf16>
  return %6 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_scale_under_which_bias_overflows(
// CHECK: tosa.conv2d
// CHECK: tosa.mul
func.func @keeps_scale_under_which_bias_overflows(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<[[[[1.0, 0.5]]], [[[0.25, 1.0]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %1 = "tosa.const"() <{values = dense<[8.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  %4 = "tosa.const"() <{values = dense<30000.0> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>, tensor<1xi8>) -> tensor<1x1x2x2xf16>
  return %6 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_shift_after_large_bias(
// CHECK: tosa.conv2d
// CHECK: tosa.sub
func.func @keeps_shift_after_large_bias(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<[[[[1.0, 0.5]]], [[[0.25, 1.0]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %1 = "tosa.const"() <{values = dense<[1024.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  %4 = "tosa.const"() <{values = dense<1024.0> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %5 = tosa.sub %3, %4 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>) -> tensor<1x1x2x2xf16>
  return %5 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_large_mean(
// CHECK: tosa.sub
// CHECK: tosa.conv2d
func.func @keeps_large_mean(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<12.0> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %1 = tosa.sub %arg0, %0 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>) -> tensor<1x1x2x2xf16>
  %2 = "tosa.const"() <{values = dense<[[[[0.001, 0.5]]], [[[0.25, 0.001]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %3 = "tosa.const"() <{values = dense<[0.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %5 = tosa.conv2d %1, %2, %3, %4, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  return %5 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_mean_under_large_weights(
// CHECK: tosa.sub
// CHECK: tosa.conv2d
func.func @keeps_mean_under_large_weights(%arg0: tensor<1x1x2x2xf16>) -> tensor<1x1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %1 = tosa.sub %arg0, %0 : (tensor<1x1x2x2xf16>, tensor<1x1x1x1xf16>) -> tensor<1x1x2x2xf16>
  %2 = "tosa.const"() <{values = dense<[[[[1000.0, 0.5]]], [[[0.25, 1000.0]]]]> : tensor<2x1x1x2xf16>}> : () -> tensor<2x1x1x2xf16>
  %3 = "tosa.const"() <{values = dense<[0.0, 0.5]> : tensor<2xf16>}> : () -> tensor<2xf16>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %5 = tosa.conv2d %1, %2, %3, %4, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xf16>, tensor<2x1x1x2xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x2xf16>
  return %5 : tensor<1x1x2x2xf16>
}

// CHECK-LABEL: @keeps_scale_after_large_linear_bias(
// CHECK: tosa.matmul
// CHECK: tosa.add
// CHECK: tosa.mul
func.func @keeps_scale_after_large_linear_bias(%arg0: tensor<1x2x2xf16>) -> tensor<1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<[[[1.0, 0.5], [0.25, 1.0]]]> : tensor<1x2x2xf16>}> : () -> tensor<1x2x2xf16>
  %2 = tosa.matmul %arg0, %1, %0, %0 : (tensor<1x2x2xf16>, tensor<1x2x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x2xf16>
  %3 = "tosa.const"() <{values = dense<1000.0> : tensor<1x1x1xf16>}> : () -> tensor<1x1x1xf16>
  %4 = tosa.add %2, %3 : (tensor<1x2x2xf16>, tensor<1x1x1xf16>) -> tensor<1x2x2xf16>
  %5 = "tosa.const"() <{values = dense<0.3> : tensor<1x1x1xf16>}> : () -> tensor<1x1x1xf16>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x2x2xf16>, tensor<1x1x1xf16>, tensor<1xi8>) -> tensor<1x2x2xf16>
  return %7 : tensor<1x2x2xf16>
}

// CHECK-LABEL: @keeps_scale_under_which_linear_bias_overflows(
// CHECK: tosa.matmul
// CHECK: tosa.add
// CHECK: tosa.mul
func.func @keeps_scale_under_which_linear_bias_overflows(%arg0: tensor<1x2x2xf16>) -> tensor<1x2x2xf16> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<[[[1.0, 0.5], [0.25, 1.0]]]> : tensor<1x2x2xf16>}> : () -> tensor<1x2x2xf16>
  %2 = tosa.matmul %arg0, %1, %0, %0 : (tensor<1x2x2xf16>, tensor<1x2x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x2xf16>
  %3 = "tosa.const"() <{values = dense<8.0> : tensor<1x1x1xf16>}> : () -> tensor<1x1x1xf16>
  %4 = tosa.add %2, %3 : (tensor<1x2x2xf16>, tensor<1x1x1xf16>) -> tensor<1x2x2xf16>
  %5 = "tosa.const"() <{values = dense<30000.0> : tensor<1x1x1xf16>}> : () -> tensor<1x1x1xf16>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x2x2xf16>, tensor<1x1x1xf16>, tensor<1xi8>) -> tensor<1x2x2xf16>
  return %7 : tensor<1x2x2xf16>
}
