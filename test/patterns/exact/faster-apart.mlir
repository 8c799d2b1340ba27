// RUN: tosa-rewrite --rules=%rules %s | grep -v tosa.const | FileCheck %s

// For a back end that is quick at any rank, two transposes become one.
// RUN: tosa-rewrite --rules=%rules -Dfast_transpose_axes=6 %s | FileCheck %s --check-prefix=ANY
// ANY-LABEL: @keeps_transposes_of_pixel_shuffle(
// ANY: tosa.transpose {{.*}}perms = array<i32: 1, 3, 0, 4, 2, 5>
// ANY-NOT: tosa.transpose
// ANY: return
// What the rules leave alone by default, because a back end may run it slower.

// CHECK-LABEL: @keeps_transposes_of_pixel_shuffle(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 2>{{.*}}tensor<1x8x3x5xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x3x5xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 1, 4, 2, 5, 3>{{.*}}tensor<1x2x3x2x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6x10xi8>
// CHECK-NEXT: return
func.func @keeps_transposes_of_pixel_shuffle(%arg0: tensor<1x3x5x8xi8>) -> tensor<1x2x6x10xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x3x5x8xi8>) -> tensor<1x8x3x5xi8>
  %1 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3, 5]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %2 = tosa.reshape %0, %1 : (tensor<1x8x3x5xi8>, !tosa.shape<6>) -> tensor<1x2x2x2x3x5xi8>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 1, 4, 2, 5, 3>} : (tensor<1x2x2x2x3x5xi8>) -> tensor<1x2x3x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[1, 2, 6, 10]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.reshape %3, %4 : (tensor<1x2x3x2x5x2xi8>, !tosa.shape<4>) -> tensor<1x2x6x10xi8>
  return %5 : tensor<1x2x6x10xi8>
}

// CHECK-LABEL: @keeps_transposes_after_pixel_shuffle(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 4, 2>{{.*}}tensor<2x5x3x7x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x15x28xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 2, 0>{{.*}}tensor<15x28x2xi8>
// CHECK-NEXT: return
func.func @keeps_transposes_after_pixel_shuffle(%arg0: tensor<2x3x4x5x7xi8>) -> tensor<15x28x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 4, 2>} : (tensor<2x3x4x5x7xi8>) -> tensor<2x5x3x7x4xi8>
  %1 = tosa.const_shape {values = dense<[2, 15, 28]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<2x5x3x7x4xi8>, !tosa.shape<3>) -> tensor<2x15x28xi8>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 2, 0>} : (tensor<2x15x28xi8>) -> tensor<15x28x2xi8>
  return %3 : tensor<15x28x2xi8>
}

// CHECK-LABEL: @keeps_transpose_before_sliced_conv(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 3, 1>{{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x5x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_transpose_before_sliced_conv(%arg0: tensor<1x3x6x6xi8>) -> tensor<1x2x2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x6x6xi8>) -> tensor<1x6x6x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 5, 5, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x6x6x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x5x5x3xi8>
  %4 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x5x5x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return %13 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @keeps_shared_inner_concat(
// CHECK-NEXT: tosa.concat {{.*}}axis = 0{{.*}}tensor<5xi8>
// CHECK-NEXT: tosa.concat %0, %arg0 {{.*}}tensor<7xi8>
// CHECK-NEXT: return
func.func @keeps_shared_inner_concat(%arg0: tensor<2xi8>, %arg1: tensor<3xi8>) -> (tensor<7xi8>, tensor<5xi8>) {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xi8>, tensor<3xi8>) -> tensor<5xi8>
  %1 = tosa.concat %0, %arg0 {axis = 0 : i32} : (tensor<5xi8>, tensor<2xi8>) -> tensor<7xi8>
  return %1, %0 : tensor<7xi8>, tensor<5xi8>
}
