// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}-> tensor<1x3x3x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x3x3x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x3x3x4xi8>
// CHECK-NEXT: tosa.pad {{.*}}-> tensor<1x5x5x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x5x5x4xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95], [78, 88]]]]> : tensor<1x1x2x2xi8>}> : () -> tensor<1x1x2x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<1x1x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x4xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x4xi8>
  %8 = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %9 = tosa.pad %7, %8, %2 : (tensor<1x3x3x4xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x4xi8>
  return %9 : tensor<1x5x5x4xi8>
}
