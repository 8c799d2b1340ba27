// RUN: tosa-rewrite --rules=%rules --choices=all --only-rule='Spread*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @padded(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}pad = array<i64: 0, 0, 2, 1>, stride = array<i64: 1, 1>{{.*}}tensor<1x5x4x10xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 0, 0>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @padded(%x: tensor<1x5x5x2xi8>) -> tensor<1x4x4x2xi8> {
  %w = "tosa.const"() <{values = dense<"0x0802080404FE0800020703FE04FC040508F7FFF7F9FC06FCF8FBF7FCFEF9FE0107FA08F70407FD090301FEF9F7F8050008FFFC01FCFC09F8F8FE08FB"> : tensor<2x3x5x2xi8>}> : () -> tensor<2x3x5x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 2, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xi8>, tensor<2x3x5x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  return %y : tensor<1x4x4x2xi8>
}

// CHECK-LABEL: @strided(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}stride = array<i64: 1, 3>{{.*}}tensor<2x5x2x3xi48>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 2, 1>{{.*}}tensor<2x2x2x2xi48>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @strided(%x: tensor<2x5x6x1xi16>) -> tensor<2x2x2x2xi16> {
  %w = "tosa.const"() <{values = dense<"0xFFFC02FE07FDF808FCFAFE04FEFCFC00FDF8"> : tensor<2x3x3x1xi8>}> : () -> tensor<2x3x3x1xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %xz = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<2x5x6x1xi16>, tensor<2x3x3x1xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<2x2x2x2xi48>
  %m = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %s = "tosa.const"() <{values = dense<22> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %yz = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x2x2x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<2x2x2x2xi16>
  return %y : tensor<2x2x2x2xi16>
}

// CHECK-LABEL: @keeps_many_channels(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x1x1x1xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_many_channels(%x: tensor<1x3x3x11xi8>) -> tensor<1x1x1x1xi8> {
  %w = "tosa.const"() <{values = dense<3> : tensor<1x3x3x11xi8>}> : () -> tensor<1x3x3x11xi8>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x11xi8>, tensor<1x3x3x11xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x1xi8>
  return %y : tensor<1x1x1x1xi8>
}

// CHECK-LABEL: @keeps_weights_off_zero(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x1x1x1xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_weights_off_zero(%x: tensor<1x3x3x1xi8>) -> tensor<1x1x1x1xi8> {
  %w = "tosa.const"() <{values = dense<"0xFD06FC020409030004"> : tensor<1x3x3x1xi8>}> : () -> tensor<1x3x3x1xi8>
  %b = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<1x3x3x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x1xi8>
  return %y : tensor<1x1x1x1xi8>
}
