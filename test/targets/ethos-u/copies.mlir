// RUN: tosa-rewrite --rules=%rules --choices=all --only-rule='*PadOfChannels*' --only-rule='CopyInto*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @pad_of_channels(
// CHECK-NEXT: tosa.conv2d %arg0{{.*}}tensor<6x1x1x3xi8>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @pad_of_channels(%x: tensor<1x2x2x3xi8>) -> tensor<1x2x2x6xi8> {
  %p = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0, 1, 2]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %fill = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.pad %x, %p, %fill : (tensor<1x2x2x3xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x2x2x6xi8>
  return %y : tensor<1x2x2x6xi8>
}

// CHECK-LABEL: @keeps_fill_of_an_input(
// CHECK-NEXT: tosa.pad
// CHECK-NEXT: return
func.func @keeps_fill_of_an_input(%x: tensor<1x1x1x3xi8>, %fill: tensor<1xi8>) -> tensor<1x1x1x4xi8> {
  %p = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0, 0, 1]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %y = tosa.pad %x, %p, %fill : (tensor<1x1x1x3xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x1x1x4xi8>
  return %y : tensor<1x1x1x4xi8>
}

// CHECK-LABEL: @keeps_pad_of_rows(
// CHECK-NEXT: tosa.pad
// CHECK-NEXT: return
func.func @keeps_pad_of_rows(%x: tensor<1x2x2x3xi8>) -> tensor<1x3x2x5xi8> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 2]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %fill = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.pad %x, %p, %fill : (tensor<1x2x2x3xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x2x5xi8>
  return %y : tensor<1x3x2x5xi8>
}

// CHECK-LABEL: @keeps_wide_pad(
// CHECK-NEXT: tosa.pad
// CHECK-NEXT: return
func.func @keeps_wide_pad(%x: tensor<1x1x1x3xi8>) -> tensor<1x1x1x129xi8> {
  %p = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0, 0, 126]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %fill = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.pad %x, %p, %fill : (tensor<1x1x1x3xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x1x1x129xi8>
  return %y : tensor<1x1x1x129xi8>
}

// CHECK-LABEL: @keeps_pad_of_i16(
// CHECK-NEXT: tosa.pad
// CHECK-NEXT: return
func.func @keeps_pad_of_i16(%x: tensor<1x1x1x3xi16>) -> tensor<1x1x1x4xi16> {
  %p = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0, 0, 1]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %fill = "tosa.const"() <{values = dense<-7> : tensor<1xi16>}> : () -> tensor<1xi16>
  %y = tosa.pad %x, %p, %fill : (tensor<1x1x1x3xi16>, !tosa.shape<8>, tensor<1xi16>) -> tensor<1x1x1x4xi16>
  return %y : tensor<1x1x1x4xi16>
}

// CHECK-LABEL: @shared_operand(
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: tosa.depthwise_conv2d
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
func.func @shared_operand(%x: tensor<1x2x2x3xi8>) -> (tensor<1x2x2x6xi8>, tensor<1x2x2x3xi8>) {
  %a = tosa.clamp %x {min_val = 0 : i8, max_val = 100 : i8} : (tensor<1x2x2x3xi8>) -> tensor<1x2x2x3xi8>
  %b = tosa.clamp %x {min_val = 5 : i8, max_val = 100 : i8} : (tensor<1x2x2x3xi8>) -> tensor<1x2x2x3xi8>
  %y = tosa.concat %a, %b {axis = 3 : i32} : (tensor<1x2x2x3xi8>, tensor<1x2x2x3xi8>) -> tensor<1x2x2x6xi8>
  return %y, %a : tensor<1x2x2x6xi8>, tensor<1x2x2x3xi8>
}

// CHECK-LABEL: @input_of_i16(
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: tosa.depthwise_conv2d %arg0{{.*}}xi48>
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
func.func @input_of_i16(%x: tensor<1x2x2x3xi16>) -> tensor<1x2x2x6xi16> {
  %b = tosa.clamp %x {min_val = 5 : i16, max_val = 100 : i16} : (tensor<1x2x2x3xi16>) -> tensor<1x2x2x3xi16>
  %y = tosa.concat %x, %b {axis = 3 : i32} : (tensor<1x2x2x3xi16>, tensor<1x2x2x3xi16>) -> tensor<1x2x2x6xi16>
  return %y : tensor<1x2x2x6xi16>
}

// CHECK-LABEL: @keeps_operands_written_in_place(
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
func.func @keeps_operands_written_in_place(%x: tensor<1x2x2x3xi8>) -> tensor<1x2x2x6xi8> {
  %a = tosa.clamp %x {min_val = 0 : i8, max_val = 100 : i8} : (tensor<1x2x2x3xi8>) -> tensor<1x2x2x3xi8>
  %b = tosa.clamp %x {min_val = 5 : i8, max_val = 100 : i8} : (tensor<1x2x2x3xi8>) -> tensor<1x2x2x3xi8>
  %y = tosa.concat %a, %b {axis = 3 : i32} : (tensor<1x2x2x3xi8>, tensor<1x2x2x3xi8>) -> tensor<1x2x2x6xi8>
  return %y : tensor<1x2x2x6xi8>
}

// CHECK-LABEL: @shared_copy_is_not_copied(
// CHECK-NEXT: tosa.depthwise_conv2d
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
func.func @shared_copy_is_not_copied(%x: tensor<1x1x1x1xi8>) -> (tensor<2x1x1x1xi8>, tensor<1x2x1x1xi8>) {
  %0 = tosa.concat %x, %x {axis = 0 : i32} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>) -> tensor<2x1x1x1xi8>
  %1 = tosa.concat %x, %x {axis = 1 : i32} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>) -> tensor<1x2x1x1xi8>
  return %0, %1 : tensor<2x1x1x1xi8>, tensor<1x2x1x1xi8>
}

// CHECK-LABEL: @copies_shared_depthwise_layer(
// CHECK-NEXT: tosa.depthwise_conv2d %arg0
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.depthwise_conv2d
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
func.func @copies_shared_depthwise_layer(%x: tensor<1x1x2x2xi8>) -> (tensor<1x2x2x2xi8>, tensor<1x1x2x2xi8>) {
  %w = "tosa.const"() <{values = dense<"0xFA08"> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  %b = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %xz = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sums = tosa.depthwise_conv2d %x, %w, %b, %xz, %wz {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x2xi8>, tensor<1x1x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2xi32>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %sz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %yz = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %sums, %m, %s, %sz, %yz {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x2xi8>
  %both = tosa.concat %y, %y {axis = 1 : i32} : (tensor<1x1x2x2xi8>, tensor<1x1x2x2xi8>) -> tensor<1x2x2x2xi8>
  return %both, %y : tensor<1x2x2x2xi8>, tensor<1x1x2x2xi8>
}
