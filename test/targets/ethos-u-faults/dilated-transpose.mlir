// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.conv2d {{.*}}-> tensor<1x1x6x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x1x6x3xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x1x6x3xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x1x6x3xi8>
// CHECK-NEXT: tosa.transpose {{.*}}-> tensor<1x3x1x6xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x3x1x6xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95]], [[78, 88]]], [[[-13, 57]], [[37, 22]]], [[[-14, -21]], [[67, -48]]]]> : tensor<3x2x1x2xi8>}> : () -> tensor<3x2x1x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 3, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x6x2xi8>, tensor<3x2x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x3xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x6x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x6x3xi8>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x1x6x3xi8>) -> tensor<1x3x1x6xi8>
  return %8 : tensor<1x3x1x6xi8>
}
