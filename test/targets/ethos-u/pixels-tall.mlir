// RUN: tosa-rewrite --rules=%rules --only-rule='SpreadKernelColumns*' --choices=all %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @tall(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x7x4x1xi8>{{.*}}tensor<1x4x4x5xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x5xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x5xi8>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: return
func.func @tall(%arg0: tensor<1x7x4x1xi8>) -> tensor<1x4x4x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]], [[-9], [-7]], [[6], [9]], [[-5], [-4]]], [[[7], [-1]], [[-4], [6]], [[-5], [-2]], [[3], [1]], [[-8], [-9]]]]> : tensor<2x5x2x1xi8>}> : () -> tensor<2x5x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 2, 2, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x7x4x1xi8>, tensor<2x5x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  return %4 : tensor<1x4x4x2xi32>
}

// CHECK-LABEL: @keeps_square(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x4x2xi8>{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_square(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x1x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0], [5, 9], [-9, -7]], [[6, 9], [-5, -4], [7, -1]], [[-4, 6], [-5, -2], [3, 1]]], [[[-8, -9], [7, 5], [6, 1]], [[6, -3], [-1, 5], [-7, -4]], [[-7, -1], [9, -7], [-2, -2]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  return %3 : tensor<1x1x2x2xi32>
}

// CHECK-LABEL: @keeps_weights_with_zero_point(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x7x4x1xi8>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: return
func.func @keeps_weights_with_zero_point(%arg0: tensor<1x7x4x1xi8>) -> tensor<1x3x3x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]], [[-9], [-7]], [[6], [9]], [[-5], [-4]]], [[[7], [-1]], [[-4], [6]], [[-5], [-2]], [[3], [1]], [[-8], [-9]]]]> : tensor<2x5x2x1xi8>}> : () -> tensor<2x5x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x7x4x1xi8>, tensor<2x5x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  return %4 : tensor<1x3x3x2xi32>
}
