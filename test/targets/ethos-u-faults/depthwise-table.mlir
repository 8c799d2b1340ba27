// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-32.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}-> tensor<1x3x3x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x3x3x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x3x3x4xi8>
// CHECK-NEXT: tosa.table {{.*}}-> tensor<1x3x3x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x3x3x4xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[106, 95], [78, 88]]]]> : tensor<1x1x2x2xi8>}> : () -> tensor<1x1x2x2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<1x1x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x4xi32>
  %4 = "tosa.const"() <{values = dense<1374389534> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x4xi8>
  %8 = "tosa.const"() <{values = dense<"0x2CF1C9D0E2C1A91120054E7D260471FA1AAF47E13252BD547FB158C9B08E92ADF3D0AD585A346CCF3418AAE1C442DA1E22C1A7CA1053D78A93A1BCB660D096666B04ABAEDED577252E922A53FEC6C7DE2313484A0B372282EE1F21ECE925D10246ADFF91324C9B5CBD1F2EACCB792B6381D3D7D02271A886DDC4F361736CDF05550FFE490FDDDC730320A50ABC85240AA9CD1B86C3EB571CA6441B987D6D68BAC836364D05B26E4F1075C24208D2D72B12EC58DF54E161F778A716ECA97FD7F7254D7130D8C7933174E3AC29AC86CFAACCC60EC3C1851D2A84B7512B4BB42B3ED4EBA55360B9CCD0FEB79224786013FED054704626639C5B316ADE0FED53AC59"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %9 = tosa.table %7, %8 : (tensor<1x3x3x4xi8>, tensor<256xi8>) -> tensor<1x3x3x4xi8>
  return %9 : tensor<1x3x3x4xi8>
}
