// RUN: tosa-rewrite --rules=%rules --only-rule='TurnColumnIntoRow' --choices=all %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @dense(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x7x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x7x2xi8>{{.*}}tensor<1x1x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x1x2xi8>
// CHECK-NEXT: return
func.func @dense(%arg0: tensor<1x7x1x2xi8>) -> tensor<1x4x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0]], [[5, 9]], [[-9, -7]]], [[[6, 9]], [[-5, -4]], [[7, -1]]]]> : tensor<2x3x1x2xi8>}> : () -> tensor<2x3x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x1x2xi8>, tensor<2x3x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x1x2xi8>
  return %6 : tensor<1x4x1x2xi8>
}

// CHECK-LABEL: @depthwise(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x7x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x2x1xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x1x7x2xi8>{{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x1x2xi8>
// CHECK-NEXT: return
func.func @depthwise(%arg0: tensor<1x7x1x2xi8>) -> tensor<1x3x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]]], [[[5], [9]]], [[[-9], [-7]]]]> : tensor<3x1x2x1xi8>}> : () -> tensor<3x1x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x1x2xi8>, tensor<3x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x1x2xi8>
  return %6 : tensor<1x3x1x2xi8>
}

// CHECK-LABEL: @keeps_one_result(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x2xi8>{{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_one_result(%arg0: tensor<1x1x1x2xi8>) -> tensor<1x1x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0]], [[5, 9]], [[-9, -7]]], [[[6, 9]], [[-5, -4]], [[7, -1]]]]> : tensor<2x3x1x2xi8>}> : () -> tensor<2x3x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x1x1x2xi8>, tensor<2x3x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %6 : tensor<1x1x1x2xi8>
}

// CHECK-LABEL: @keeps_copy(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x7x1x2xi8>{{.*}}tensor<1x7x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x7x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_copy(%arg0: tensor<1x7x1x2xi8>) -> tensor<1x7x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x7x1x2xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x7x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x7x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x7x1x2xi8>
  return %6 : tensor<1x7x1x2xi8>
}

// CHECK-LABEL: @keeps_shared_sums(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x7x1x2xi8>{{.*}}tensor<1x5x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x5x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_sums(%arg0: tensor<1x7x1x2xi8>) -> (tensor<1x5x1x2xi8>, tensor<1x5x1x2xi32>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1, 0]], [[5, 9]], [[-9, -7]]], [[[6, 9]], [[-5, -4]], [[7, -1]]]]> : tensor<2x3x1x2xi8>}> : () -> tensor<2x3x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x7x1x2xi8>, tensor<2x3x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x5x1x2xi8>
  return %6, %3 : tensor<1x5x1x2xi8>, tensor<1x5x1x2xi32>
}

// CHECK-LABEL: @keeps_weights_of_4_bits(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x7x1x2xi8>{{.*}}tensor<1x5x1x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x5x1x1xi8>
// CHECK-NEXT: return
func.func @keeps_weights_of_4_bits(%arg0: tensor<1x7x1x2xi8>) -> tensor<1x5x1x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[1, 2]], [[3, 4]], [[5, 6]]]]> : tensor<1x3x1x2xi4>}> : () -> tensor<1x3x1x2xi4>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1xi4>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x7x1x2xi8>, tensor<1x3x1x2xi4>, tensor<1xi32>, tensor<1xi8>, tensor<1xi4>) -> tensor<1x5x1x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x5x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x5x1x1xi8>
  return %7 : tensor<1x5x1x1xi8>
}
