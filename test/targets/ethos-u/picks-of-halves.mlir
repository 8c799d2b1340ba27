// RUN: tosa-rewrite --rules=%rules --only-rule='SliceBeforeTransposeOfView' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @even_and_odd(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<6x2x1xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<6x2x1xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: return
func.func @even_and_odd(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x6x2xi8>, tensor<1x6x2xi8>) {
  %0 = tosa.const_shape {values = dense<[6, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x4xi8>, !tosa.shape<3>) -> tensor<6x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 1, 0>} : (tensor<6x2x2xi8>) -> tensor<2x2x6xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x6xi8>, !tosa.shape<3>) -> tensor<1x2x12xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 1, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %8 = tosa.const_shape {values = dense<[1, 2, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.reshape %7, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %10 = tosa.transpose %9 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  %11 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.slice %4, %11, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %13 = tosa.reshape %12, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %14 = tosa.transpose %13 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  return %10, %14 : tensor<1x6x2xi8>, tensor<1x6x2xi8>
}

// CHECK-LABEL: @keeps_shared_transpose(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<2x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x12xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_transpose(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x6x2xi8>, tensor<1x6x2xi8>, tensor<2x2x6xi8>) {
  %0 = tosa.const_shape {values = dense<[6, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x4xi8>, !tosa.shape<3>) -> tensor<6x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 1, 0>} : (tensor<6x2x2xi8>) -> tensor<2x2x6xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x6xi8>, !tosa.shape<3>) -> tensor<1x2x12xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 1, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %8 = tosa.const_shape {values = dense<[1, 2, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.reshape %7, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %10 = tosa.transpose %9 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  %11 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.slice %4, %11, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %13 = tosa.reshape %12, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %14 = tosa.transpose %13 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  return %10, %14, %2 : tensor<1x6x2xi8>, tensor<1x6x2xi8>, tensor<2x2x6xi8>
}

// CHECK-LABEL: @keeps_shared_view(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<2x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x12xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_view(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x6x2xi8>, tensor<1x6x2xi8>, tensor<1x2x12xi8>) {
  %0 = tosa.const_shape {values = dense<[6, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x4xi8>, !tosa.shape<3>) -> tensor<6x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 1, 0>} : (tensor<6x2x2xi8>) -> tensor<2x2x6xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x6xi8>, !tosa.shape<3>) -> tensor<1x2x12xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 1, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %8 = tosa.const_shape {values = dense<[1, 2, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.reshape %7, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %10 = tosa.transpose %9 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  %11 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.slice %4, %11, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %13 = tosa.reshape %12, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %14 = tosa.transpose %13 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  return %10, %14, %4 : tensor<1x6x2xi8>, tensor<1x6x2xi8>, tensor<1x2x12xi8>
}

// CHECK-LABEL: @keeps_halves_that_stay(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<2x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x12xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: return
func.func @keeps_halves_that_stay(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x2x6xi8>, tensor<1x2x6xi8>) {
  %0 = tosa.const_shape {values = dense<[6, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x4xi8>, !tosa.shape<3>) -> tensor<6x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 1, 0>} : (tensor<6x2x2xi8>) -> tensor<2x2x6xi8>
  %3 = tosa.const_shape {values = dense<[1, 2, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x6xi8>, !tosa.shape<3>) -> tensor<1x2x12xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 1, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %8 = tosa.const_shape {values = dense<[1, 2, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.reshape %7, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %10 = tosa.clamp %9 {max_val = 99 : i8, min_val = -9 : i8} : (tensor<1x2x6xi8>) -> tensor<1x2x6xi8>
  %11 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.slice %4, %11, %6 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %13 = tosa.reshape %12, %8 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %14 = tosa.clamp %13 {max_val = 99 : i8, min_val = -9 : i8} : (tensor<1x2x6xi8>) -> tensor<1x2x6xi8>
  return %10, %14 : tensor<1x2x6xi8>, tensor<1x2x6xi8>
}

// CHECK-LABEL: @keeps_quarters(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<2x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x6xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_quarters(%arg0: tensor<1x2x3x4xi8>) -> (tensor<1x3x2xi8>, tensor<1x3x2xi8>) {
  %0 = tosa.const_shape {values = dense<[6, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x3x4xi8>, !tosa.shape<3>) -> tensor<6x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 1, 0>} : (tensor<6x2x2xi8>) -> tensor<2x2x6xi8>
  %3 = tosa.const_shape {values = dense<[1, 4, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<2x2x6xi8>, !tosa.shape<3>) -> tensor<1x4x6xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 1, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x4x6xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x6xi8>
  %8 = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.reshape %7, %8 : (tensor<1x1x6xi8>, !tosa.shape<3>) -> tensor<1x2x3xi8>
  %10 = tosa.transpose %9 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xi8>) -> tensor<1x3x2xi8>
  %11 = tosa.const_shape {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %12 = tosa.slice %4, %11, %6 : (tensor<1x4x6xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x6xi8>
  %13 = tosa.reshape %12, %8 : (tensor<1x1x6xi8>, !tosa.shape<3>) -> tensor<1x2x3xi8>
  %14 = tosa.transpose %13 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xi8>) -> tensor<1x3x2xi8>
  return %10, %14 : tensor<1x3x2xi8>, tensor<1x3x2xi8>
}

// CHECK-LABEL: @keeps_shared_half(
// CHECK-NEXT: tosa.transpose {{.*}}tensor<2x2x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x12xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<6x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_half(%arg0: tensor<6x2x2xi8>) -> (tensor<1x6x2xi8>, tensor<6x1x2xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 1, 0>} : (tensor<6x2x2xi8>) -> tensor<2x2x6xi8>
  %1 = tosa.const_shape {values = dense<[1, 2, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<2x2x6xi8>, !tosa.shape<3>) -> tensor<1x2x12xi8>
  %3 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.const_shape {values = dense<[1, 1, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.slice %2, %3, %4 : (tensor<1x2x12xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x12xi8>
  %6 = tosa.const_shape {values = dense<[1, 2, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.reshape %5, %6 : (tensor<1x1x12xi8>, !tosa.shape<3>) -> tensor<1x2x6xi8>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x6xi8>) -> tensor<1x6x2xi8>
  %9 = tosa.transpose %7 {perms = array<i32: 2, 0, 1>} : (tensor<1x2x6xi8>) -> tensor<6x1x2xi8>
  return %8, %9 : tensor<1x6x2xi8>, tensor<6x1x2xi8>
}
