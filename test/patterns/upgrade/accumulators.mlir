// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @f32_conv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V1]] :
func.func @f32_conv(%x: tensor<1x4x4x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @i8_conv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi32>
// CHECK: return %[[V1]] :
func.func @i8_conv(%x: tensor<1x4x4x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
  return %0 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @i8_avg_pool(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V0]] {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi8>
// CHECK: return %[[V1]] :
func.func @i8_avg_pool(%x: tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.avg_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8>
  return %0 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @bf16_avg_pool(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xbf16>
// CHECK-DAG: %[[V1:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V0]] {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xbf16>
// CHECK: return %[[V1]] :
func.func @bf16_avg_pool(%x: tensor<1x4x4x2xbf16>) -> tensor<1x3x3x2xbf16> {
  %0 = tosa.avg_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xbf16>) -> tensor<1x3x3x2xbf16>
  return %0 : tensor<1x3x3x2xbf16>
}

// CHECK-LABEL: @f16_avg_pool(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>
// CHECK-DAG: %[[V1:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V0]] {acc_type = f16, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf16>
// CHECK: return %[[V1]] :
func.func @f16_avg_pool(%x: tensor<1x4x4x2xf16>) -> tensor<1x3x3x2xf16> {
  %0 = tosa.avg_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf16>) -> tensor<1x3x3x2xf16>
  return %0 : tensor<1x3x3x2xf16>
}

// CHECK-LABEL: @stated_type(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>
// CHECK-DAG: %[[V1:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V0]] {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf16>
// CHECK: return %[[V1]] :
func.func @stated_type(%x: tensor<1x4x4x2xf16>) -> tensor<1x3x3x2xf16> {
  %0 = tosa.avg_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf16>) -> tensor<1x3x3x2xf16>
  return %0 : tensor<1x3x3x2xf16>
}

// CHECK-LABEL: @keeps_other_op(
// CHECK-DAG: %[[V0:.+]] = tosa.exp %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_other_op(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
