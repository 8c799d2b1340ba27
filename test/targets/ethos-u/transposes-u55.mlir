// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_wide_matrix(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<128x12xi8>
// CHECK-NEXT: return
func.func @keeps_wide_matrix(%arg0: tensor<12x128xi8>) -> tensor<128x12xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<12x128xi8>) -> tensor<128x12xi8>
  return %0 : tensor<128x12xi8>
}

// CHECK-LABEL: @keeps_rows_of_i32(
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x4xi32>
// CHECK-NEXT: return
func.func @keeps_rows_of_i32(%arg0: tensor<1x3x4xi32>) -> tensor<1x1x4xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<1x3x4xi32>) -> tensor<1x1x4xi32>
  return %0 : tensor<1x1x4xi32>
}

// CHECK-LABEL: @stem_of_an_input(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x3x6xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x6x3x6xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 1, 0>{{.*}}stride = array<i64: 2, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @stem_of_an_input(%arg0: tensor<1x6x6x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %9 : tensor<1x3x3x2xi8>
}
