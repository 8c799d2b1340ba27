// RUN: tosa-rewrite --rules=%rules --only-rule='LowerReverse*' -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @reversed_channels(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x12x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x12x3xi8>{{.*}}tensor<1x1x12x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x12x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x4x3xi8>
// CHECK-NEXT: return
func.func @reversed_channels(%arg0: tensor<1x3x4x3xi8>) -> tensor<1x3x4x3xi8> {
  %0 = tosa.reverse %arg0 {axis = 3 : i32} : (tensor<1x3x4x3xi8>) -> tensor<1x3x4x3xi8>
  return %0 : tensor<1x3x4x3xi8>
}

// CHECK-LABEL: @reversed_rows_of_i16(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x64x5xi16>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x64x5xi16>{{.*}}tensor<1x2x64x5xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x64x5xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<128x5xi16>
// CHECK-NEXT: return
func.func @reversed_rows_of_i16(%arg0: tensor<128x5xi16>) -> tensor<128x5xi16> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<128x5xi16>) -> tensor<128x5xi16>
  return %0 : tensor<128x5xi16>
}

// CHECK-LABEL: @keeps_reversed_width(
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_reversed_width(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = tosa.reverse %arg0 {axis = 2 : i32} : (tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8>
  return %0 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_many_reversed(
// CHECK-NEXT: tosa.reverse {{.*}}tensor<1x1025xi8>
// CHECK-NEXT: return
func.func @keeps_many_reversed(%arg0: tensor<1x1025xi8>) -> tensor<1x1025xi8> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<1x1025xi8>) -> tensor<1x1025xi8>
  return %0 : tensor<1x1025xi8>
}
