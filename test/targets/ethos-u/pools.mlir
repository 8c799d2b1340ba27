// RUN: tosa-rewrite --rules=%rules %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @five_by_five(
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 5, 1>{{.*}}pad = array<i64: 2, 2, 0, 0>{{.*}}tensor<1x6x7x2xi8>
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 1, 5>{{.*}}pad = array<i64: 0, 0, 1, 2>{{.*}}tensor<1x6x6x2xi8>
// CHECK-NEXT: return
func.func @five_by_five(%arg0: tensor<1x6x7x2xi8>) -> tensor<1x6x6x2xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 5, 5>, pad = array<i64: 2, 2, 1, 2>, stride = array<i64: 1, 1>} : (tensor<1x6x7x2xi8>) -> tensor<1x6x6x2xi8>
  return %0 : tensor<1x6x6x2xi8>
}

// CHECK-LABEL: @keeps_three_by_five(
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 3, 5>{{.*}}tensor<1x4x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_three_by_five(%arg0: tensor<1x6x7x2xi8>) -> tensor<1x4x3x2xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 5>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x7x2xi8>) -> tensor<1x4x3x2xi8>
  return %0 : tensor<1x4x3x2xi8>
}

// CHECK-LABEL: @keeps_floats(
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 5, 5>{{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: return
func.func @keeps_floats(%arg0: tensor<1x6x7x2xf32>) -> tensor<1x2x3x2xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 5, 5>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x7x2xf32>) -> tensor<1x2x3x2xf32>
  return %0 : tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @stride_of_five(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x20x4x2xi16>
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 1, 4>{{.*}}tensor<1x20x1x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x5x4xi16>
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 1, 5>{{.*}}tensor<1x2x1x4xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: return
func.func @stride_of_five(%arg0: tensor<1x10x8x2xi16>) -> tensor<1x2x2x2xi16> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 5, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 5, 4>} : (tensor<1x10x8x2xi16>) -> tensor<1x2x2x2xi16>
  return %0 : tensor<1x2x2x2xi16>
}

// CHECK-LABEL: @keeps_stride_of_three(
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 3, 3>{{.*}}stride = array<i64: 3, 3>{{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_stride_of_three(%arg0: tensor<1x6x6x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 3>} : (tensor<1x6x6x2xi8>) -> tensor<1x2x2x2xi8>
  return %0 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @keeps_strided_floats(
// CHECK-NEXT: tosa.max_pool2d {{.*}}kernel = array<i64: 5, 4>{{.*}}stride = array<i64: 5, 4>{{.*}}tensor<1x2x2x2xf32>
// CHECK-NEXT: return
func.func @keeps_strided_floats(%arg0: tensor<1x10x8x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 5, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 5, 4>} : (tensor<1x10x8x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @keeps_pool_of_too_many_channels(
// CHECK-NEXT: tosa.max_pool2d %arg0
func.func @keeps_pool_of_too_many_channels(%arg0: tensor<1x8x2056x128xi8>) -> tensor<1x2x514x128xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 4, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x2056x128xi8>) -> tensor<1x2x514x128xi8>
  return %0 : tensor<1x2x514x128xi8>
}
