// RUN: tosa-rewrite %s | FileCheck %s
// check-flags: --finite-inputs --rtol=1e-5 --atol=1e-6

// CHECK-LABEL: @pad_into_conv(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.conv2d %arg0, %arg1, %arg2, %[[V0]], %[[V0]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V1]] :
func.func @pad_into_conv(%x: tensor<1x3x3x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.conv2d %2, %y, %z, %1, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_pad_of_ones(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V3]], %[[V3]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V4]] :
func.func @keeps_pad_of_ones(%x: tensor<1x3x3x2xf32>, %y: tensor<2x2x2x2xf32>, %z: tensor<2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.conv2d %2, %y, %z, %3, %3 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  return %4 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_zero_that_is_not_the_zero_point(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.conv2d %[[V2]], %arg1, %arg2, %[[V3]], %[[V1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xi32>
// CHECK: return %[[V4]] :
func.func @keeps_zero_that_is_not_the_zero_point(%x: tensor<1x3x3x2xi8>, %y: tensor<2x2x2x2xi8>, %z: tensor<2xi32>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %2, %y, %z, %3, %1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  return %4 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @finite_pad_into_max_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V0]] :
func.func @finite_pad_into_max_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @keeps_zero_pad_before_max_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<1x4x4x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.max_pool2d %[[V2]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x3x3x2xf32>
// CHECK: return %[[V3]] :
func.func @keeps_zero_pad_before_max_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<1x3x3x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @unit_avg_pool(
// CHECK: return %arg0 :
func.func @unit_avg_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.avg_pool2d %x, %0, %0 {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x3x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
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

// CHECK-LABEL: @unit_bilinear_resize(
// CHECK: return %arg0 :
func.func @unit_bilinear_resize(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[2, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %x, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}
