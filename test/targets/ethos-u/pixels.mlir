// RUN: tosa-rewrite --rules=%rules --choices=all --only-rule='PairPixels*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @pointwise(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x32xi8>
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x64xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape
// CHECK-NEXT: return
func.func @pointwise(%x: tensor<1x2x4x16xi8>) -> tensor<1x2x4x32xi8> {
  %w = "tosa.const"() <{values = dense<3> : tensor<32x1x1x16xi8>}> : () -> tensor<32x1x1x16xi8>
  %b = "tosa.const"() <{values = dense<1> : tensor<32xi32>}> : () -> tensor<32xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x4x16xi8>, tensor<32x1x1x16xi8>, tensor<32xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4x32xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x4x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x4x32xi8>
  return %y : tensor<1x2x4x32xi8>
}

// CHECK-LABEL: @padded_and_strided(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x3x12xi8>
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x3x4xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape
// CHECK-NEXT: return
func.func @padded_and_strided(%x: tensor<1x4x12x3xi8>) -> tensor<1x2x6x2xi8> {
  %w = "tosa.const"() <{values = dense<"0x07F9FAFA07FE09F8FDF7F8FCFBFBF90505F8FC00FAF7FEFC000004FA08F7F7FFF9FC03FFFCFDFCFA06FC01FD08FD04F809F8FDFEFFF8"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x12x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x6x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<2xi32>}> : () -> tensor<2xi32>
  %s = "tosa.const"() <{values = dense<[36, 37]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x6x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x6x2xi8>
  return %y : tensor<1x2x6x2xi8>
}

// CHECK-LABEL: @sixteen_bits(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x3x4xi16>
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x3x4xi48>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape
// CHECK-NEXT: return
func.func @sixteen_bits(%x: tensor<1x3x6x2xi16>) -> tensor<1x3x6x2xi16> {
  %w = "tosa.const"() <{values = dense<"0xF908FBFEFF0000FE07040607"> : tensor<2x1x3x2xi8>}> : () -> tensor<2x1x3x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %xz = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x6x2xi16>, tensor<2x1x3x2xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x3x6x2xi48>
  %m = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %s = "tosa.const"() <{values = dense<22> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %yz = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x3x6x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x3x6x2xi16>
  return %y : tensor<1x3x6x2xi16>
}

// CHECK-LABEL: @depthwise(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x3x6xi8>
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x3x6xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape
// CHECK-NEXT: return
func.func @depthwise(%x: tensor<1x3x6x3xi8>) -> tensor<1x3x6x3xi8> {
  %w = "tosa.const"() <{values = dense<"0xFA0605F90308F7FE000407F8F90401070806F90909FA0408FA0904"> : tensor<3x3x3x1xi8>}> : () -> tensor<3x3x3x1xi8>
  %b = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.depthwise_conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x6x3xi8>, tensor<3x3x3x1xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x6x3xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<3xi32>}> : () -> tensor<3xi32>
  %s = "tosa.const"() <{values = dense<[36, 37, 38]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x6x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x6x3xi8>
  return %y : tensor<1x3x6x3xi8>
}

// CHECK-LABEL: @keeps_odd_width(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x2x3x2xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_odd_width(%x: tensor<1x2x3x2xi8>) -> tensor<1x2x3x2xi8> {
  %w = "tosa.const"() <{values = dense<"0x0302F705"> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x3x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x3x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x3x2xi8>
  return %y : tensor<1x2x3x2xi8>
}

// CHECK-LABEL: @keeps_many_channels(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_many_channels(%x: tensor<1x1x2x17xi8>) -> tensor<1x1x2x2xi8> {
  %w = "tosa.const"() <{values = dense<"0x060909FFFB0608FFFA04F9F80605FC0506FF00FBFF060805FFF8F9F9FD06FB06FCF8"> : tensor<2x1x1x17xi8>}> : () -> tensor<2x1x1x17xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x17xi8>, tensor<2x1x1x17xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %y : tensor<1x1x2x2xi8>
}

// CHECK-LABEL: @keeps_dilation(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x1x4x2xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_dilation(%x: tensor<1x1x6x2xi8>) -> tensor<1x1x4x2xi8> {
  %w = "tosa.const"() <{values = dense<"0x020307FD05FAF805"> : tensor<2x1x2x2xi8>}> : () -> tensor<2x1x2x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x6x2xi8>, tensor<2x1x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x2xi8>
  return %y : tensor<1x1x4x2xi8>
}

// CHECK-LABEL: @keeps_weights_off_zero(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x1x4x2xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_weights_off_zero(%x: tensor<1x1x4x2xi8>) -> tensor<1x1x4x2xi8> {
  %w = "tosa.const"() <{values = dense<"0xFD06FC02"> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x2xi8>
  return %y : tensor<1x1x4x2xi8>
}

// CHECK-LABEL: @keeps_multiplier(
// CHECK-NEXT: tosa.depthwise_conv2d %arg0{{.*}}tensor<1x1x4x4xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_multiplier(%x: tensor<1x1x4x2xi8>) -> tensor<1x1x4x4xi8> {
  %w = "tosa.const"() <{values = dense<"0xFBFAF805"> : tensor<1x1x2x2xi8>}> : () -> tensor<1x1x2x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.depthwise_conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x2xi8>, tensor<1x1x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x4xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x4xi8>
  return %y : tensor<1x1x4x4xi8>
}

// CHECK-LABEL: @keeps_shared_sums(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<1x1x2x2xi32>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_shared_sums(%x: tensor<1x1x2x2xi8>) -> (tensor<1x1x2x2xi8>, tensor<1x1x2x2xi32>) {
  %w = "tosa.const"() <{values = dense<"0xFD04FBF8"> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  return %y, %sums : tensor<1x1x2x2xi8>, tensor<1x1x2x2xi32>
}
