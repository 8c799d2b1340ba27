// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact --disable-rule='{Lower,Take}*' %s | FileCheck %s

// CHECK-LABEL: @patches(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 4, 2, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %arg0, %[[V3]] : {{.*}} -> tensor<2x4x2x4xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.transpose %[[V4]] {perms = array<i32: 0, 2, 1, 3>} : {{.*}} -> tensor<2x2x4x4xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 2, 2, 16]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.reshape %[[V5]], %[[V6]] : {{.*}} -> tensor<1x2x2x16xi8>
// CHECK-DAG: %[[V8:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3]]]]> : tensor<1x1x1x16xi8>
// CHECK-DAG: %[[V9:.+]] = tosa.conv2d %[[V7]], %[[V8]], %[[V0]], %[[V1]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x2x2x1xi32>
// CHECK: return %[[V9]] :
func.func @patches(%x: tensor<1x8x8x1xi8>) -> tensor<1x2x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4]], [[3], [-1], [6], [2]], [[-2], [5], [1], [-3]], [[4], [0], [-4], [3]]]]> : tensor<1x4x4x1xi8>}> : () -> tensor<1x4x4x1xi8>
  %1 = "tosa.const"() <{values = dense<[-1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %x, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x1xi8>, tensor<1x4x4x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %4 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @planar_patches(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[8, 4, 2, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %arg0, %[[V3]] : {{.*}} -> tensor<8x4x2x2xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.transpose %[[V4]] {perms = array<i32: 0, 2, 1, 3>} : {{.*}} -> tensor<8x2x4x2xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 4, 8]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.reshape %[[V5]], %[[V6]] : {{.*}} -> tensor<2x2x4x8xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.transpose %[[V7]] {perms = array<i32: 0, 2, 1, 3>} : {{.*}} -> tensor<2x4x2x8xi8>
// CHECK-DAG: %[[V9:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 2, 16]> : tensor<4xindex>
// CHECK-DAG: %[[V10:.+]] = tosa.reshape %[[V8]], %[[V9]] : {{.*}} -> tensor<2x2x2x16xi8>
// CHECK-DAG: %[[V11:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 0, 3, 6, -2, 1, 4, -4, 4, -4, -1, 2, 5, -3, 0, 3]]]]> : tensor<1x1x1x16xi8>
// CHECK-DAG: %[[V12:.+]] = tosa.conv2d %[[V10]], %[[V11]], %[[V0]], %[[V1]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x2x2x1xi32>
// CHECK: return %[[V12]] :
func.func @planar_patches(%x: tensor<2x2x8x4xi8>) -> tensor<2x2x2x1xi32> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 3, 1>} : (tensor<2x2x8x4xi8>) -> tensor<2x8x4x2xi8>
  %1 = "tosa.const"() <{values = dense<[[[[-3, 4], [0, -4]], [[3, -1], [6, 2]], [[-2, 5], [1, -3]], [[4, 0], [-4, 3]]]]> : tensor<1x4x2x2xi8>}> : () -> tensor<1x4x2x2xi8>
  %2 = "tosa.const"() <{values = dense<[-1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 2>} : (tensor<2x8x4x2xi8>, tensor<1x4x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x2x1xi32>
  return %5 : tensor<2x2x2x1xi32>
}

// CHECK-LABEL: @batch_of_pixels(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4]]], {{\[\[}}[0, -4]]]]> : tensor<2x1x1x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 3, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.reshape %arg0, %[[V6]] : {{.*}} -> tensor<1x1x3x2xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.conv2d %[[V7]], %[[V0]], %[[V1]], %[[V2]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x3x2xi32>
// CHECK-DAG: %[[V9:.+]] = tosa.rescale %[[V8]], %[[V3]], %[[V4]], %[[V5]], %[[V2]] {{.*}} -> tensor<1x1x3x2xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.const_shape {{.*}}dense<[3, 1, 1, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V11:.+]] = tosa.reshape %[[V9]], %[[V10]] : {{.*}} -> tensor<3x1x1x2xi8>
// CHECK: return %[[V11]] :
func.func @batch_of_pixels(%x: tensor<3x1x1x2xi8>) -> tensor<3x1x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-3, 4]]], [[[0, -4]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<3x1x1x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x1x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x1x1x2xi8>
  return %7 : tensor<3x1x1x2xi8>
}

// CHECK-LABEL: @global_pool(
// CHECK-DAG: %[[V0:.+]] = tosa.max_pool2d %arg0 {kernel = array<i64: 4, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x1x1xi8>
// CHECK: return %[[V0]] :
func.func @global_pool(%x: tensor<1x4x4x1xi8>) -> tensor<1x1x1x1xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 4, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x4x4x1xi8>) -> tensor<1x1x1x1xi8>
  return %0 : tensor<1x1x1x1xi8>
}

// CHECK-LABEL: @keeps_pool_with_two_rows(
// CHECK: = tosa.max_pool2d
func.func @keeps_pool_with_two_rows(%x: tensor<1x8x4x1xi8>) -> tensor<1x2x1x1xi8> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 4, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x4x1xi8>) -> tensor<1x2x1x1xi8>
  return %0 : tensor<1x2x1x1xi8>
}

// CHECK-LABEL: @keeps_small_patches(
// CHECK: = tosa.conv2d
func.func @keeps_small_patches(%x: tensor<1x4x4x1xi8>) -> tensor<1x2x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3], [4]], [[0], [-4]]]]> : tensor<1x2x2x1xi8>}> : () -> tensor<1x2x2x1xi8>
  %1 = "tosa.const"() <{values = dense<[-1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %3 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @keeps_padded_patches(
// CHECK: = tosa.conv2d
func.func @keeps_padded_patches(%x: tensor<1x7x8x1xi8>) -> tensor<1x2x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4]], [[3], [-1], [6], [2]], [[-2], [5], [1], [-3]], [[4], [0], [-4], [3]]]]> : tensor<1x4x4x1xi8>}> : () -> tensor<1x4x4x1xi8>
  %1 = "tosa.const"() <{values = dense<[-1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x7x8x1xi8>, tensor<1x4x4x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %3 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @keeps_dilated_patches(
// CHECK: = tosa.conv2d
func.func @keeps_dilated_patches(%x: tensor<1x7x8x1xi8>) -> tensor<1x1x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4]], [[3], [-1], [6], [2]], [[-2], [5], [1], [-3]], [[4], [0], [-4], [3]]]]> : tensor<1x4x4x1xi8>}> : () -> tensor<1x4x4x1xi8>
  %1 = "tosa.const"() <{values = dense<[-1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x7x8x1xi8>, tensor<1x4x4x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
  return %3 : tensor<1x1x2x1xi32>
}

// CHECK-LABEL: @keeps_overlapping_patches(
// CHECK: = tosa.conv2d
func.func @keeps_overlapping_patches(%x: tensor<1x9x8x1xi8>) -> tensor<1x2x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4]], [[3], [-1], [6], [2]], [[-2], [5], [1], [-3]], [[4], [0], [-4], [3]], [[-1], [6], [2], [-2]]]]> : tensor<1x5x4x1xi8>}> : () -> tensor<1x5x4x1xi8>
  %1 = "tosa.const"() <{values = dense<[-1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x9x8x1xi8>, tensor<1x5x4x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %3 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @keeps_float_patches(
// CHECK: = tosa.conv2d
func.func @keeps_float_patches(%x: tensor<1x8x8x1xf32>) -> tensor<1x2x2x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3.0], [4.0], [0.0], [-4.0]], [[3.0], [-1.0], [6.0], [2.0]], [[-2.0], [5.0], [1.0], [-3.0]], [[4.0], [0.0], [-4.0], [3.0]]]]> : tensor<1x4x4x1xf32>}> : () -> tensor<1x4x4x1xf32>
  %1 = "tosa.const"() <{values = dense<[-1.0]> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x1xf32>, tensor<1x4x4x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %3 : tensor<1x2x2x1xf32>
}

// Needs the guard in `Sole(op<tosa.transpose>(x) {perms = perms})`.
// CHECK-LABEL: @planar_patches_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : {{.*}} -> tensor<2x8x4x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<[4, 4, 2, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V5:.+]] = tosa.reshape %[[V0]], %[[V4]] : {{.*}} -> tensor<4x4x2x4xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.transpose %[[V5]] {perms = array<i32: 0, 2, 1, 3>} : {{.*}} -> tensor<4x2x4x4xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 2, 16]> : tensor<4xindex>
// CHECK-DAG: %[[V8:.+]] = tosa.reshape %[[V6]], %[[V7]] : {{.*}} -> tensor<2x2x2x16xi8>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3]]]]> : tensor<1x1x1x16xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.conv2d %[[V8]], %[[V9]], %[[V1]], %[[V2]], %[[V3]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x2x2x1xi32>
// CHECK: return %[[V10]], %[[V0]] :
func.func @planar_patches_varied_1(%x: tensor<2x2x8x4xi8>) -> (tensor<2x2x2x1xi32>, tensor<2x8x4x2xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 3, 1>} : (tensor<2x2x8x4xi8>) -> tensor<2x8x4x2xi8>
  %1 = "tosa.const"() <{values = dense<[[[[-3, 4], [0, -4]], [[3, -1], [6, 2]], [[-2, 5], [1, -3]], [[4, 0], [-4, 3]]]]> : tensor<1x4x2x2xi8>}> : () -> tensor<1x4x2x2xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 2>} : (tensor<2x8x4x2xi8>, tensor<1x4x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x2x1xi32>
  return %5, %0 : tensor<2x2x2x1xi32>, tensor<2x8x4x2xi8>
}

// Needs the guard in `IsInteger(TypeOf(conv))`.
// CHECK-LABEL: @float_patches_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0xFF800000> : tensor<1x4x4x1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.conv2d %arg0, %[[V0]], %[[V1]], %[[V1]], %[[V1]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : {{.*}} -> tensor<1x2x2x1xf32>
// CHECK: return %[[V2]] :
func.func @float_patches_varied_1(%x: tensor<1x8x8x1xf32>) -> tensor<1x2x2x1xf32> {
  %0 = "tosa.const"() <{values = dense<0xFF800000> : tensor<1x4x4x1xf32>}> : () -> tensor<1x4x4x1xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x1xf32>, tensor<1x4x4x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %3 : tensor<1x2x2x1xf32>
}

// Needs the guard in `IsUnshared(value)`.
// CHECK-LABEL: @planar_patches_varied_2(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : {{.*}} -> tensor<2x8x4x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4], [0, -4]], {{\[}}[3, -1], [6, 2]], {{\[}}[-2, 5], [1, -3]], {{\[}}[4, 0], [-4, 3]]]]> : tensor<1x4x2x2xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<[4, 4, 2, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.reshape %[[V0]], %[[V5]] : {{.*}} -> tensor<4x4x2x4xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.transpose %[[V6]] {perms = array<i32: 0, 2, 1, 3>} : {{.*}} -> tensor<4x2x4x4xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 2, 16]> : tensor<4xindex>
// CHECK-DAG: %[[V9:.+]] = tosa.reshape %[[V7]], %[[V8]] : {{.*}} -> tensor<2x2x2x16xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 1, 16]> : tensor<4xindex>
// CHECK-DAG: %[[V11:.+]] = tosa.reshape %[[V1]], %[[V10]] : {{.*}} -> tensor<1x1x1x16xi8>
// CHECK-DAG: %[[V12:.+]] = tosa.conv2d %[[V9]], %[[V11]], %[[V2]], %[[V3]], %[[V4]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x2x2x1xi32>
// CHECK: return %[[V12]], %[[V1]] :
func.func @planar_patches_varied_2(%x: tensor<2x2x8x4xi8>) -> (tensor<2x2x2x1xi32>, tensor<1x4x2x2xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 3, 1>} : (tensor<2x2x8x4xi8>) -> tensor<2x8x4x2xi8>
  %1 = "tosa.const"() <{values = dense<[[[[-3, 4], [0, -4]], [[3, -1], [6, 2]], [[-2, 5], [1, -3]], [[4, 0], [-4, 3]]]]> : tensor<1x4x2x2xi8>}> : () -> tensor<1x4x2x2xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 2>} : (tensor<2x8x4x2xi8>, tensor<1x4x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x2x1xi32>
  return %5, %1 : tensor<2x2x2x1xi32>, tensor<1x4x2x2xi8>
}

// Needs the guard in `IsEqual(perms, attr<"[0, 2, 3, 1]">)`.
// CHECK-LABEL: @planar_patches_varied_3(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 3, 0>} : {{.*}} -> tensor<2x8x4x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<[4, 4, 2, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V5:.+]] = tosa.reshape %[[V0]], %[[V4]] : {{.*}} -> tensor<4x4x2x4xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.transpose %[[V5]] {perms = array<i32: 0, 2, 1, 3>} : {{.*}} -> tensor<4x2x4x4xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 2, 16]> : tensor<4xindex>
// CHECK-DAG: %[[V8:.+]] = tosa.reshape %[[V6]], %[[V7]] : {{.*}} -> tensor<2x2x2x16xi8>
// CHECK-DAG: %[[V9:.+]] = "tosa.const"() {{.*}}dense<-2> : tensor<1x1x1x16xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.conv2d %[[V8]], %[[V9]], %[[V1]], %[[V2]], %[[V3]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x2x2x1xi32>
// CHECK: return %[[V10]] :
func.func @planar_patches_varied_3(%x: tensor<2x2x8x4xi8>) -> tensor<2x2x2x1xi32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 3, 0>} : (tensor<2x2x8x4xi8>) -> tensor<2x8x4x2xi8>
  %1 = "tosa.const"() <{values = dense<-2> : tensor<1x4x2x2xi8>}> : () -> tensor<1x4x2x2xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 2>} : (tensor<2x8x4x2xi8>, tensor<1x4x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x2x1xi32>
  return %5 : tensor<2x2x2x1xi32>
}

// Needs the guard in `RescaleOf(Sole(conv))`.
// CHECK-LABEL: @batch_of_pixels_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4]]], {{\[\[}}[0, -4]]]]> : tensor<2x1x1x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<3x1x1x2xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V2]] {{.*}} -> tensor<3x1x1x2xi8>
// CHECK: return %[[V7]], %[[V3]] :
func.func @batch_of_pixels_varied_1(%x: tensor<3x1x1x2xi8>) -> (tensor<3x1x1x2xi8>, tensor<3x1x1x2xi32>) {
  %0 = "tosa.const"() <{values = dense<[[[[-3, 4]]], [[[0, -4]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<3x1x1x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x1x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x1x1x2xi8>
  return %7, %3 : tensor<3x1x1x2xi8>, tensor<3x1x1x2xi32>
}

// Needs the guard in `IsOne(Join(Join(Pick(ShapeOf(x), attr<"[1, 2]">), Pick(ShapeOf(w), attr<"[1`.
// CHECK-LABEL: @batch_of_pixels_varied_2(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4]]], {{\[\[}}[0, -4]]]]> : tensor<2x1x1x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : {{.*}} -> tensor<3x1x1x2xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V2]] {{.*}} -> tensor<3x1x1x2xi8>
// CHECK: return %[[V7]] :
func.func @batch_of_pixels_varied_2(%x: tensor<3x1x1x2xi8>) -> tensor<3x1x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-3, 4]]], [[[0, -4]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<3x1x1x2xi8>, tensor<2x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x1x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x1x1x2xi8>
  return %7 : tensor<3x1x1x2xi8>
}

// Needs the guard in `IsZero(pad)`.
// CHECK-LABEL: @batch_of_pixels_varied_3(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4]]], {{\[\[}}[0, -4]]]]> : tensor<2x1x1x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<3x2x1x2xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V2]] {{.*}} -> tensor<3x2x1x2xi8>
// CHECK: return %[[V7]] :
func.func @batch_of_pixels_varied_3(%x: tensor<3x1x1x2xi8>) -> tensor<3x2x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-3, 4]]], [[[0, -4]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<3x1x1x2xi8>, tensor<2x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x2x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x2x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x2x1x2xi8>
  return %7 : tensor<3x2x1x2xi8>
}

// Needs the guard in `IsLess(attr<"1">, DimOf(x, attr<"0">))`.
// CHECK-LABEL: @batch_of_pixels_varied_4(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3, 4]]], {{\[\[}}[0, -4]]]]> : tensor<2x1x1x2xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<[-1, -2]> : tensor<2xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<1x1x1x2xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() {{.*}}dense<33> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V7:.+]] = tosa.rescale %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V2]] {{.*}} -> tensor<1x1x1x2xi8>
// CHECK: return %[[V7]] :
func.func @batch_of_pixels_varied_4(%x: tensor<1x1x1x2xi8>) -> tensor<1x1x1x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-3, 4]]], [[[0, -4]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %7 : tensor<1x1x1x2xi8>
}

// Needs the guard in `IsOneOf(pool, attr<"[@tosa.avg_pool2d, @tosa.max_pool2d]">)`.
// CHECK-LABEL: @dilated_patches_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3], [4], [0], [-4]], {{\[}}[3], [-1], [6], [2]], {{\[}}[-2], [5], [1], [-3]], {{\[}}[4], [0], [-4], [3]]]]> : tensor<1x4x4x1xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<-1> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.conv2d %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : {{.*}} -> tensor<1x1x1x1xi32>
// CHECK: return %[[V3]] :
func.func @dilated_patches_varied_1(%x: tensor<1x7x?x1xi8>) -> tensor<1x1x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-3], [4], [0], [-4]], [[3], [-1], [6], [2]], [[-2], [5], [1], [-3]], [[4], [0], [-4], [3]]]]> : tensor<1x4x4x1xi8>}> : () -> tensor<1x4x4x1xi8>
  %1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %x, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x7x?x1xi8>, tensor<1x4x4x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %3 : tensor<1x1x1x1xi32>
}

// CHECK-LABEL: @twin_convolutions(
// CHECK-DAG: dilation = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 3>
// CHECK-DAG: stride = array<i64: 1, 1>
func.func @twin_convolutions(%x: tensor<1x16x16x2xi8>, %w: tensor<3x4x4x2xi8>) -> (tensor<1x4x4x3xi32>, tensor<1x4x4x3xi32>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %dilated = tosa.conv2d %x, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 3>} : (tensor<1x16x16x2xi8>, tensor<3x4x4x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
  %patches = tosa.conv2d %x, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x16x16x2xi8>, tensor<3x4x4x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
  return %patches, %dilated : tensor<1x4x4x3xi32>, tensor<1x4x4x3xi32>
}

// CHECK-LABEL: @weights_of_i4(
// CHECK: stride = array<i64: 4, 4>
func.func @weights_of_i4(%arg0: tensor<1x8x8x2xi8>) -> (tensor<1x2x2x2xi32>) {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x4x4x2xi4>}> : () -> tensor<2x4x4x2xi4>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1xi4>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x2xi8>, tensor<2x4x4x2xi4>, tensor<1xi32>, tensor<1xi8>, tensor<1xi4>) -> tensor<1x2x2x2xi32>
  return %4 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @patch_too_deep(
// CHECK: stride = array<i64: 16, 16>
func.func @patch_too_deep(%arg0: tensor<1x16x16x320xi8>) -> (tensor<1x1x1x1xi32>) {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x16x16x320xi8>}> : () -> tensor<1x16x16x320xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 16, 16>} : (tensor<1x16x16x320xi8>, tensor<1x16x16x320xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %4 : tensor<1x1x1x1xi32>
}

// CHECK-LABEL: @image_too_wide(
// CHECK: stride = array<i64: 4, 4>
func.func @image_too_wide(%arg0: tensor<1x8x16400x4xi8>) -> (tensor<1x2x4100x1xi32>) {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x4x4x4xi8>}> : () -> tensor<1x4x4x4xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x16400x4xi8>, tensor<1x4x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4100x1xi32>
  return %4 : tensor<1x2x4100x1xi32>
}

// CHECK-LABEL: @planar_sum_too_long(
// CHECK: perms = array<i32: 0, 2, 3, 1>
func.func @planar_sum_too_long(%arg0: tensor<1x130x16x16xi8>) -> (tensor<1x1x1x1xi32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x130x16x16xi8>) -> tensor<1x16x16x130xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1x16x16x130xi8>}> : () -> tensor<1x16x16x130xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 16, 16>} : (tensor<1x16x16x130xi8>, tensor<1x16x16x130xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %5 : tensor<1x1x1x1xi32>
}

// The shapes are those of patches, but the windows interleave.
// CHECK-LABEL: @dilation_for_stride(
// CHECK: tosa.conv2d %arg0
func.func @dilation_for_stride(%x: tensor<1x6x8x2xi8>) -> tensor<1x2x2x1xi32> {
  %w = "tosa.const"() <{values = dense<3> : tensor<1x3x4x2xi8>}> : () -> tensor<1x3x4x2xi8>
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 4>} : (tensor<1x6x8x2xi8>, tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %0 : tensor<1x2x2x1xi32>
}

// The shapes are those of patches, but half of each window is padding.
// CHECK-LABEL: @dilation_into_padding(
// CHECK: tosa.conv2d %arg0
func.func @dilation_into_padding(%x: tensor<1x4x8x2xi8>) -> tensor<1x1x2x1xi32> {
  %w = "tosa.const"() <{values = dense<3> : tensor<1x4x4x2xi8>}> : () -> tensor<1x4x4x2xi8>
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 3, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x4x8x2xi8>, tensor<1x4x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
  return %0 : tensor<1x1x2x1xi32>
}
