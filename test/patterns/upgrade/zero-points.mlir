// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @conv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<7> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi32>
// CHECK: return %[[V2]] :
func.func @conv(%x: tensor<1x4x4x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, quantization_info = #tosa.conv_quant<input_zp = -3, weight_zp = 7>} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
  return %0 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @bare_attributes(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<7> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi32>
// CHECK: return %[[V2]] :
func.func @bare_attributes(%x: tensor<1x4x4x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, input_zp = -3 : i32, weight_zp = 7 : i32} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
  return %0 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @matmul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.matmul %arg0, %arg1, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x2x2xi32>
// CHECK: return %[[V2]] :
func.func @matmul(%x: tensor<1x2x3xi8>, %y: tensor<1x3x2xi8>) -> tensor<1x2x2xi32> {
  %0 = tosa.matmul %x, %y {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = 2>} : (tensor<1x2x3xi8>, tensor<1x3x2xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// CHECK-LABEL: @avg_pool(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V1]] {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi8>
// CHECK: return %[[V2]] :
func.func @avg_pool(%x: tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.avg_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32, quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = 2>} : (tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8>
  return %0 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @negate(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.negate %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V2]] :
func.func @negate(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.negate %x {input1_zp = 1 : i32, output_zp = 2 : i32} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @float_negate(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.negate %arg0, %[[V0]], %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @float_negate(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.negate %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_select(
// CHECK-DAG: %[[V0:.+]] = tosa.select %arg0, %arg1, %arg2 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_select(%x: tensor<2x3xi1>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.select %x, %y, %z : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_abs(
// CHECK-DAG: %[[V0:.+]] = tosa.abs %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_abs(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.abs %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_quantization_of_other_dialect(
// CHECK-DAG: %[[V0:.+]] = arith.addi %arg0, %arg0 {quantization_info = {input_zp = 1 : i32}} : i32
// CHECK: return %[[V0]] :
func.func @keeps_quantization_of_other_dialect(%x: i32) -> i32 {
  %0 = arith.addi %x, %x {quantization_info = {input_zp = 1 : i32}} : i32
  return %0 : i32
}

// -----

func.func @zero_point_out_of_range(%x: tensor<1x4x4x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  // expected-error @below {{outside its element type}}
  %0 = tosa.conv2d %x, %y, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, quantization_info = #tosa.conv_quant<input_zp = 200, weight_zp = 0>} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
  return %0 : tensor<1x3x3x2xi32>
}

// -----

// CHECK-LABEL: @zero_points_twice(
// CHECK: dense<-128>
// CHECK: tosa.depthwise_conv2d
// CHECK-NOT: _zp
// CHECK: return
func.func @zero_points_twice(%x: tensor<1x4x4x1xi8>, %w: tensor<2x2x1x2xi8>, %b: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %xz = "tosa.const"() <{value = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{value = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.depthwise_conv2d"(%x, %w, %b, %xz, %wz) <{acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, input_zp = -128 : i32, weight_zp = 0 : i32}> : (tensor<1x4x4x1xi8>, tensor<2x2x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  return %y : tensor<1x3x3x2xi32>
}
