// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @pad_into_conv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 2, 0, 0, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x4x3x2xi32>
// CHECK: return %[[V2]] :
func.func @pad_into_conv(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x4x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %2, %y, %z, %1, %3 {pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x2xi32>
  return %4 : tensor<1x4x3x2xi32>
}

// CHECK-LABEL: @pad_into_depthwise(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi32>
// CHECK: return %[[V1]] :
func.func @pad_into_depthwise(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x1xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = tosa.depthwise_conv2d %2, %y, %z, %1, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<2x2x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  return %3 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @keeps_pad_that_is_not_the_zero_point(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V3]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi32>
// CHECK: return %[[V4]] :
func.func @keeps_pad_that_is_not_the_zero_point(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %2, %y, %z, %3, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  return %4 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @keeps_padded_batch(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V1]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x3x3x2xi32>
// CHECK: return %[[V3]] :
func.func @keeps_padded_batch(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<2x3x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<2x4x4x2xi8>
  %3 = tosa.conv2d %2, %y, %z, %1, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<2x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x3x2xi32>
  return %3 : tensor<2x3x3x2xi32>
}

// CHECK-LABEL: @keeps_pad_past_level_limit(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 8193, 0, 0, 0, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x8196x3x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V1]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x8195x2x2xi32>
// CHECK: return %[[V3]] :
func.func @keeps_pad_past_level_limit(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x8195x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 8193, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x8196x3x2xi8>
  %3 = tosa.conv2d %2, %y, %z, %1, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x8196x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8195x2x2xi32>
  return %3 : tensor<1x8195x2x2xi32>
}

// CHECK-LABEL: @keeps_float_conv(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V1]], %[[V1]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V3]] :
func.func @keeps_float_conv(%x: tensor<1x3x3x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.conv2d %2, %y, %z, %1, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_unknown_op_with_pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.custom %[[V2]], %arg1, %arg2, %[[V1]], %[[V1]] {domain_name = "test", implementation_attrs = "", operator_name = "op", pad = array<i64: 0, 0, 0, 0>} : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V3]] :
func.func @keeps_unknown_op_with_pad(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = tosa.custom %2, %y, %z, %1, %1 {operator_name = "op", domain_name = "test", implementation_attrs = "", pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %3 : tensor<2xi8>
}

// CHECK-LABEL: @pad_into_max_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi8>
// CHECK: return %[[V0]] :
func.func @pad_into_max_pool(%x: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8>
  return %3 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @infinite_pad_into_max_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V0]] :
func.func @infinite_pad_into_max_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_zero_pad_before_max_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.max_pool2d %[[V2]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi8>
// CHECK: return %[[V3]] :
func.func @keeps_zero_pad_before_max_pool(%x: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi8>
  return %3 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_pad_as_large_as_kernel(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.max_pool2d %[[V2]] {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x4x3x2xi8>
// CHECK: return %[[V3]] :
func.func @keeps_pad_as_large_as_kernel(%x: tensor<1x3x3x2xi8>) -> tensor<1x4x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8>
  return %3 : tensor<1x4x3x2xi8>
}

// CHECK-LABEL: @keeps_pad_before_pool_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0xFF800000> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.max_pool2d %[[V2]] {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V3]] :
func.func @keeps_pad_before_pool_ignoring_nan(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = IGNORE} : (tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @unit_max_pool(
// CHECK: return %arg0 :
func.func @unit_max_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_unit_max_pool_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V0]] :
func.func @keeps_unit_max_pool_ignoring_nan(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = IGNORE} : (tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_strided_max_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : {{.*}} -> tensor<1x?x?x2xi8>
// CHECK: return %[[V0]] :
func.func @keeps_strided_max_pool(%x: tensor<1x?x?x2xi8>) -> tensor<1x?x?x2xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x?x?x2xi8>) -> tensor<1x?x?x2xi8>
  return %0 : tensor<1x?x?x2xi8>
}

// CHECK-LABEL: @keeps_larger_kernel(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi8>
// CHECK: return %[[V0]] :
func.func @keeps_larger_kernel(%x: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, stride = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>} : (tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8>
  return %0 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @max_pool_of_one_pixel(
// CHECK: return %arg0 :
func.func @max_pool_of_one_pixel(%x: tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>} : (tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32>
  return %0 : tensor<2x1x1x3xf32>
}

// CHECK-LABEL: @keeps_one_pixel_ignoring_nan(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x1x1x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_one_pixel_ignoring_nan(%x: tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, nan_mode = IGNORE} : (tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32>
  return %0 : tensor<2x1x1x3xf32>
}

// CHECK-LABEL: @unit_avg_pool(
// CHECK: return %arg0 :
func.func @unit_avg_pool(%x: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %x, %0, %0 {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32} : (tensor<1x3x3x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %1 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_avg_pool_that_moves_zero_point(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V1]] {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi8>
// CHECK: return %[[V2]] :
func.func @keeps_avg_pool_that_moves_zero_point(%x: tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.avg_pool2d %x, %0, %1 {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32} : (tensor<1x3x3x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %2 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_float_avg_pool(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.avg_pool2d %arg0, %[[V0]], %[[V0]] {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_float_avg_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.avg_pool2d %x, %0, %0 {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x3x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @unit_resize(
// CHECK: return %arg0 :
func.func @unit_resize(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[2, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %x, %0, %1, %1 {mode = NEAREST_NEIGHBOR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_bilinear_resize(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.resize %arg0, %[[V0]], %[[V1]], %[[V1]] {mode = BILINEAR} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_bilinear_resize(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %x, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_shifted_resize(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 1, 1]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 0]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.resize %arg0, %[[V0]], %[[V1]], %[[V1]] {mode = NEAREST_NEIGHBOR} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_shifted_resize(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[2, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %x, %0, %1, %1 {mode = NEAREST_NEIGHBOR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_dynamic_upscale(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1, 2, 1]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.resize %arg0, %[[V0]], %[[V1]], %[[V1]] {mode = NEAREST_NEIGHBOR} : {{.*}} -> tensor<1x?x?x2xi8>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_upscale(%x: tensor<1x?x?x2xi8>) -> tensor<1x?x?x2xi8> {
  %0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %x, %0, %1, %1 {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x2xi8>
  return %2 : tensor<1x?x?x2xi8>
}

// CHECK-LABEL: @one_bias_for_unknown_channels(
// CHECK-NOT: tosa.pad
// CHECK: tosa.depthwise_conv2d %arg0, {{.*}}pad = array<i64: 1, 0, 0, 0>{{.*}} -> tensor<1x?x?x2xi32>
func.func @one_bias_for_unknown_channels(%x: tensor<1x?x?x2xi8>, %w: tensor<1x1x2x?xi8>) -> tensor<1x?x?x2xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x?x?x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x?x?x2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.depthwise_conv2d %2, %w, %3, %1, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x?x2xi8>, tensor<1x1x2x?xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x?x?x2xi32>
  return %4 : tensor<1x?x?x2xi32>
}
