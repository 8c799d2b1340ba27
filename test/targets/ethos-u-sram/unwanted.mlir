// RUN: tosa-rewrite --rules=%rules --choices=all -Dsaves_sram=false %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_layers(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x16x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x16x4x1xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x16x4x1xi8>{{.*}}tensor<1x8x4x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x8x4x1xi8>
// CHECK-NEXT: return
func.func @keeps_layers(%arg0: tensor<1x16x4x1xi8>) -> tensor<1x8x4x1xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[-1]], [[0]], [[5]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x4x1xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<35> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %3, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x4x1xi8>
  %7 = "tosa.const"() <{values = dense<[[[[9]], [[-9]], [[-7]]]]> : tensor<1x3x1x1xi8>}> : () -> tensor<1x3x1x1xi8>
  %8 = tosa.conv2d %6, %7, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x16x4x1xi8>, tensor<1x3x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x4x1xi32>
  %9 = tosa.rescale %8, %4, %5, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x4x1xi8>
  return %9 : tensor<1x8x4x1xi8>
}

// CHECK-LABEL: @keeps_slices(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_slices(%arg0: tensor<1x4x4x2xi8>) -> (tensor<1x2x4x2xi8>, tensor<1x2x4x2xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 99 : i8, min_val = -9 : i8} : (tensor<1x4x4x2xi8>) -> tensor<1x4x4x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x4x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  %4 = tosa.const_shape {values = dense<[0, 2, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %0, %4, %2 : (tensor<1x4x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x4x2xi8>
  return %3, %5 : tensor<1x2x4x2xi8>, tensor<1x2x4x2xi8>
}
