// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}-> tensor<1x4x4x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x4x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x4x2xi8>) -> tensor<1x4x4x4xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<[[[[106, 95], [78, 88]], [[-13, 57], [37, 22]], [[-14, -21], [67, -48]]], [[[69, 40], [-8, 107]], [[-33, 54], [112, -95]], [[-57, -103], [-104, 125]]], [[[11, 2], [-40, -26]], [[43, -103], [97, -29]], [[79, -3], [-96, 35]]]]> : tensor<3x3x2x2xi8>}> : () -> tensor<3x3x2x2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.depthwise_conv2d %2, %3, %4, %5, %5 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<3x3x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x4xi32>
  %7 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %6, %7, %8, %9, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x4xi8>
  return %10 : tensor<1x4x4x4xi8>
}
