// RUN: tosa-rewrite --rules=%rules --only-rule='{*BilinearUp*,*BilinearDown*,TurnScatter*,TellEqual*,DropPixels*,LowerReverse*}' %s | grep -v tosa.const | FileCheck %s
// RUN: tosa-rewrite --rules=%rules --only-rule=TellEqualScalesApart %s | not grep 2147483647

// CHECK-LABEL: @keeps_doubling(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x6x8x2xi32>
// CHECK-NEXT: return
func.func @keeps_doubling(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x6x8x2xi32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xi32>
  return %3 : tensor<1x6x8x2xi32>
}

// CHECK-LABEL: @keeps_halving(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x2x3x2xi32>
// CHECK-NEXT: return
func.func @keeps_halving(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x2x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 4, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x6x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x3x2xi32>
  return %3 : tensor<1x2x3x2xi32>
}

// CHECK-LABEL: @keeps_scatter(
// CHECK-NEXT: tosa.scatter {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_scatter(%arg0: tensor<1x6x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[2, 3]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x6x2xi8>, tensor<1x2xi32>, tensor<1x2x2xi8>) -> tensor<1x6x2xi8>
  return %1 : tensor<1x6x2xi8>
}

// CHECK-LABEL: @keeps_equal_scales(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_equal_scales(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %arg1, %0, %1, %5, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.add %4, %6 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %0, %8, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %10 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_windows_apart(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x10x6x2xi8>{{.*}}tensor<1x3x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_windows_apart(%arg0: tensor<1x10x6x2xi8>) -> tensor<1x3x2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[[-1], [0]], [[5], [9]]], [[[-9], [-7]], [[6], [9]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x10x6x2xi8>, tensor<2x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x2xi32>
  return %3 : tensor<1x3x2x2xi32>
}

// CHECK-LABEL: @keeps_reversed_channels(
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x3x4x3xi8>
// CHECK-NEXT: return
func.func @keeps_reversed_channels(%arg0: tensor<1x3x4x3xi8>) -> tensor<1x3x4x3xi8> {
  %0 = tosa.reverse %arg0 {axis = 3 : i32} : (tensor<1x3x4x3xi8>) -> tensor<1x3x4x3xi8>
  return %0 : tensor<1x3x4x3xi8>
}
