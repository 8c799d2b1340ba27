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
