// RUN: tosa-rewrite --rules=%rules --only-rule='DropPixels*' -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @windows_apart(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x12x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x4x8x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<3x2x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<6x2x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x4x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x6x4x2xi8>{{.*}}tensor<1x3x2x2xi32>
// CHECK-NEXT: return
func.func @windows_apart(%arg0: tensor<1x10x6x2xi8>) -> tensor<1x3x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]]], [[[-9], [-7]], [[6], [9]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x10x6x2xi8>, tensor<2x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x2xi32>
  return %3 : tensor<1x3x2x2xi32>
}

// CHECK-LABEL: @keeps_windows_of_floats(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x10x6x2xf32>{{.*}}tensor<1x3x2x2xf32>
// CHECK-NEXT: return
func.func @keeps_windows_of_floats(%arg0: tensor<1x10x6x2xf32>) -> tensor<1x3x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1.0], [0.0]], [[5.0], [9.0]]], [[[-9.0], [-7.0]], [[6.0], [9.0]]]]> : tensor<2x2x2x1xf32>}> : () -> tensor<2x2x2x1xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.depthwise_conv2d %arg0, %0, %1, %1, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x10x6x2xf32>, tensor<2x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x2xf32>
  return %2 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @keeps_short_stride(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x10x6x2xi8>{{.*}}tensor<1x5x3x2xi32>
// CHECK-NEXT: return
func.func @keeps_short_stride(%arg0: tensor<1x10x6x2xi8>) -> tensor<1x5x3x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]]], [[[-9], [-7]], [[6], [9]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x10x6x2xi8>, tensor<2x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x3x2xi32>
  return %3 : tensor<1x5x3x2xi32>
}

// CHECK-LABEL: @keeps_wide_windows(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x12x6x2xi8>{{.*}}tensor<1x3x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_wide_windows(%arg0: tensor<1x12x6x2xi8>) -> tensor<1x3x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]]], [[[-9], [-7]], [[6], [9]]], [[[-5], [-4]], [[7], [-1]]], [[[-4], [6]], [[-5], [-2]]]]> : tensor<4x2x2x1xi8>}> : () -> tensor<4x2x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x12x6x2xi8>, tensor<4x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x2xi32>
  return %3 : tensor<1x3x2x2xi32>
}
