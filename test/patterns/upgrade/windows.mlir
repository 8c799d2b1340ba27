// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @conv_pad(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK: return %[[V1]] :
func.func @conv_pad(%x: tensor<1x4x4x2xf32>, %y: tensor<2x3x3x2xf32>, %z: tensor<2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>, dilation = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x3x3x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @conv_pad_and_input(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[-1, 5, 5, 2]> : tensor<4
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<?x5x5x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V3]], %[[V3]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 3>} : {{.*}} -> tensor<?x2x2x2xf32>
// CHECK: return %[[V4]] :
func.func @conv_pad_and_input(%x: tensor<?x6x6x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<?x2x2x2xf32> {
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 3, 3>, dilation = array<i64: 1, 1>} : (tensor<?x6x6x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<?x2x2x2xf32>
  return %0 : tensor<?x2x2x2xf32>
}

// CHECK-LABEL: @dilated_depthwise(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 3, 3, 2]> : tensor<4
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.depthwise_conv2d %[[V2]], %arg1, %arg2, %[[V3]], %[[V3]] {acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x1x2x2xf32>
// CHECK: return %[[V4]] :
func.func @dilated_depthwise(%x: tensor<1x4x4x2xf32>, %y: tensor<2x1x2x1xf32>, %z: tensor<2xf32>) -> tensor<1x1x2x2xf32> {
  %0 = tosa.depthwise_conv2d %x, %y, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>, dilation = array<i64: 2, 1>} : (tensor<1x4x4x2xf32>, tensor<2x1x2x1xf32>, tensor<2xf32>) -> tensor<1x1x2x2xf32>
  return %0 : tensor<1x1x2x2xf32>
}

// CHECK-LABEL: @conv3d(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<5
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 3, 3, 3, 1]> : tensor<5
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x3x3x3x1xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.conv3d %[[V2]], %arg1, %arg2, %[[V3]], %[[V3]] {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 2, 2, 2>} : {{.*}} -> tensor<1x2x2x2x2xf32>
// CHECK: return %[[V4]] :
func.func @conv3d(%x: tensor<1x4x3x3x1xf32>, %y: tensor<2x1x1x1x1xf32>, %z: tensor<2xf32>) -> tensor<1x2x2x2x2xf32> {
  %0 = tosa.conv3d %x, %y, %z {pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 2, 2, 2>, dilation = array<i64: 1, 1, 1>} : (tensor<1x4x3x3x1xf32>, tensor<2x1x1x1x1xf32>, tensor<2xf32>) -> tensor<1x2x2x2x2xf32>
  return %0 : tensor<1x2x2x2x2xf32>
}

// CHECK-LABEL: @pool_pad(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK: return %[[V0]] :
func.func @pool_pad(%x: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, stride = array<i64: 2, 2>, pad = array<i64: 1, 1, 1, 1>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @pool_input(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 3, 3, 2]> : tensor<4
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.max_pool2d %[[V2]] {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x1x1x2xf32>
// CHECK: return %[[V3]] :
func.func @pool_input(%x: tensor<1x4x4x2xf32>) -> tensor<1x1x1x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x1x1x2xf32>
  return %0 : tensor<1x1x1x2xf32>
}

// CHECK-LABEL: @keeps_dynamic_image(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x?x?x2xf32>
// CHECK: return %[[V0]] :
func.func @keeps_dynamic_image(%x: tensor<1x?x?x2xf32>) -> tensor<1x?x?x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x?x?x2xf32>) -> tensor<1x?x?x2xf32>
  return %0 : tensor<1x?x?x2xf32>
}

// CHECK-LABEL: @keeps_unknown_op_with_window(
// CHECK-DAG: %[[V0:.+]] = tosa.custom %arg0 {domain_name = "test", implementation_attrs = "", kernel = array<i64: 3, 3>, operator_name = "op", pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<2xf32>
// CHECK: return %[[V0]] :
func.func @keeps_unknown_op_with_window(%x: tensor<1x4x4x2xf32>) -> tensor<2xf32> {
  %0 = tosa.custom %x {operator_name = "op", domain_name = "test", implementation_attrs = "", kernel = array<i64: 3, 3>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @out_shape(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose_conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x5x5x2xf32>
// CHECK: return %[[V1]] :
func.func @out_shape(%x: tensor<1x4x4x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x5x5x2xf32> {
  %0 = tosa.transpose_conv2d %x, %y, %z {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, out_shape = array<i64: 1, 5, 5, 2>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<1x5x5x2xf32>
  return %0 : tensor<1x5x5x2xf32>
}

// -----

func.func @short_out_pad(%x: tensor<1x4x4x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x5x5x2xf32> {
  // expected-error @below {{out_pad of two entries}}
  %0 = tosa.transpose_conv2d %x, %y, %z {out_pad = array<i64: 0, 0>, stride = array<i64: 1, 1>, out_shape = array<i64: 1, 5, 5, 2>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<1x5x5x2xf32>
  return %0 : tensor<1x5x5x2xf32>
}

// -----

// CHECK-LABEL: @cropping_out_pad(
// CHECK: tosa.transpose_conv2d {{.*}}acc_type = f32, out_pad = array<i64: -1, -1, -1, -1>, stride
func.func @cropping_out_pad(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {stride = [2, 2], out_pad = [1, 1, 1, 1], out_shape = [1, 7, 7, 1]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

// CHECK-LABEL: @open_out_shape(
// CHECK: tosa.transpose_conv2d {{.*}}acc_type = f32, out_pad = array<i64: 1, 1, 1, 1>, stride
func.func @open_out_shape(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {stride = [2, 2], out_pad = [1, 1, 1, 1], out_shape = [-1, -1, -1, -1], dilation = [1, 1]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @other_out_shape(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{does not follow from its}}
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {stride = [2, 2], out_pad = [1, 1, 1, 1], out_shape = [1, 8, 8, 1]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @dilated(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{the attribute 'dilation'}}
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {stride = [2, 2], out_pad = [0, 0, 0, 0], out_shape = [1, 9, 9, 1], dilation = [2, 2]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @open_out_shape_of_dynamic_image(%x: tensor<1x?x?x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {stride = [2, 2], out_pad = [0, 0, 0, 0], out_shape = [1, 9, 9, 1]} : (tensor<1x?x?x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}
