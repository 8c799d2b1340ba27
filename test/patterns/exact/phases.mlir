// RUN: tosa-rewrite --rules=%rules/exact --only-rule='{JoinPhases*,SliceOtherPhase}' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @focus(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x3x2x2x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x8xf32>
// CHECK-NEXT: return
func.func @focus(%arg0: tensor<1x4x6x2xf32>) -> tensor<1x2x3x8xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 1, 3, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %7 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %9 = tosa.slice %7, %8, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %10 = tosa.reshape %9, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %15 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %16 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.slice %15, %16, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %18 = tosa.reshape %17, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %19 = tosa.concat %6, %10, %14, %18 {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x8xf32>
  return %19 : tensor<1x2x3x8xf32>
}

// CHECK-LABEL: @space_to_depth(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x3x2x2x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x8xf32>
// CHECK-NEXT: return
func.func @space_to_depth(%arg0: tensor<1x4x6x2xf32>) -> tensor<1x2x3x8xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 1, 3, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %7 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %9 = tosa.slice %7, %8, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %10 = tosa.reshape %9, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %15 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %16 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.slice %15, %16, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %18 = tosa.reshape %17, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %19 = tosa.concat %6, %10, %14, %18 {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x8xf32>
  return %19 : tensor<1x2x3x8xf32>
}

// CHECK-LABEL: @planar(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x3x2xf32>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x2x2x2x3xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x8x2x3xf32>
// CHECK-NEXT: return
func.func @planar(%arg0: tensor<1x2x4x6xf32>) -> tensor<1x8x2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<6>) -> tensor<1x2x2x2x3x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 1, 3, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x2x3x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x2x1x3x1xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x2x1x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %7 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<6>) -> tensor<1x2x2x2x3x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %9 = tosa.slice %7, %8, %3 : (tensor<1x2x2x2x3x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x2x1x3x1xf32>
  %10 = tosa.reshape %9, %5 : (tensor<1x2x2x1x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<6>) -> tensor<1x2x2x2x3x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x2x3x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x2x1x3x1xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x2x1x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %15 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<6>) -> tensor<1x2x2x2x3x2xf32>
  %16 = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.slice %15, %16, %3 : (tensor<1x2x2x2x3x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x2x1x3x1xf32>
  %18 = tosa.reshape %17, %5 : (tensor<1x2x2x1x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %19 = tosa.concat %6, %10, %14, %18 {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x8x2x3xf32>
  return %19 : tensor<1x8x2x3xf32>
}

// CHECK-LABEL: @rows_and_columns(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x3x2xf32>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<1x2x2x2x2x3xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x8x2x3xf32>
// CHECK-NEXT: return
func.func @rows_and_columns(%arg0: tensor<1x2x4x6xf32>) -> tensor<1x8x2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 6]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 1, 6]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %7 = tosa.const_shape {values = dense<[1, 2, 2, 3, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %8 = tosa.slice %6, %2, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %9 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.reshape %8, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 1, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %15 = tosa.slice %14, %2, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %16 = tosa.reshape %15, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %17 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %18 = tosa.slice %17, %2, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %19 = tosa.reshape %18, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %20 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %21 = tosa.slice %19, %20, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %22 = tosa.reshape %21, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %23 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %24 = tosa.slice %23, %12, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %25 = tosa.reshape %24, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %26 = tosa.slice %25, %20, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %27 = tosa.reshape %26, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %28 = tosa.concat %10, %16, %22, %27 {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x8x2x3xf32>
  return %28 : tensor<1x8x2x3xf32>
}

// CHECK-LABEL: @keeps_other_order(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x2x3x8xf32>
// CHECK-NEXT: return
func.func @keeps_other_order(%arg0: tensor<1x4x6x2xf32>) -> tensor<1x2x3x8xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 1, 3, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %7 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %9 = tosa.slice %7, %8, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %10 = tosa.reshape %9, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %15 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %16 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.slice %15, %16, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %18 = tosa.reshape %17, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %19 = tosa.concat %6, %10, %14, %18 {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x8xf32>
  return %19 : tensor<1x2x3x8xf32>
}

// CHECK-LABEL: @keeps_other_order_of_rows(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x6xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x1x6xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x1x6xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x8x2x3xf32>
// CHECK-NEXT: return
func.func @keeps_other_order_of_rows(%arg0: tensor<1x2x4x6xf32>) -> tensor<1x8x2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 6]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 1, 6]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %7 = tosa.const_shape {values = dense<[1, 2, 2, 3, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %8 = tosa.slice %6, %2, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %9 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.reshape %8, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 1, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %15 = tosa.slice %14, %2, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %16 = tosa.reshape %15, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %17 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %18 = tosa.slice %17, %12, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %19 = tosa.reshape %18, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %20 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %21 = tosa.slice %19, %20, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %22 = tosa.reshape %21, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %23 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %24 = tosa.slice %23, %2, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %25 = tosa.reshape %24, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %26 = tosa.slice %25, %20, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %27 = tosa.reshape %26, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %28 = tosa.concat %10, %16, %22, %27 {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x8x2x3xf32>
  return %28 : tensor<1x8x2x3xf32>
}

// CHECK-LABEL: @keeps_two_images(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x2x3x8xf32>
// CHECK-NEXT: return
func.func @keeps_two_images(%arg0: tensor<1x4x6x2xf32>, %arg1: tensor<1x4x6x2xf32>) -> tensor<1x2x3x8xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 1, 3, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %7 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %9 = tosa.slice %7, %8, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %10 = tosa.reshape %9, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %15 = tosa.reshape %arg1, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %16 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.slice %15, %16, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %18 = tosa.reshape %17, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %19 = tosa.concat %6, %10, %14, %18 {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x8xf32>
  return %19 : tensor<1x2x3x8xf32>
}

// CHECK-LABEL: @keeps_two_images_of_rows(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x6xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x1x6xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x1x6xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2x6xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x1x6xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2x3x1xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3xf32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x8x2x3xf32>
// CHECK-NEXT: return
func.func @keeps_two_images_of_rows(%arg0: tensor<1x2x4x6xf32>, %arg1: tensor<1x2x4x6xf32>) -> tensor<1x8x2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 2, 6]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.const_shape {values = dense<[1, 2, 2, 1, 6]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %7 = tosa.const_shape {values = dense<[1, 2, 2, 3, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %8 = tosa.slice %6, %2, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %9 = tosa.const_shape {values = dense<[1, 2, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %10 = tosa.reshape %8, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 1, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %15 = tosa.slice %14, %2, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %16 = tosa.reshape %15, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %17 = tosa.reshape %arg0, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %18 = tosa.slice %17, %2, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %19 = tosa.reshape %18, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %20 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %21 = tosa.slice %19, %20, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %22 = tosa.reshape %21, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %23 = tosa.reshape %arg1, %0 : (tensor<1x2x4x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x6xf32>
  %24 = tosa.slice %23, %12, %3 : (tensor<1x2x2x2x6xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x1x6xf32>
  %25 = tosa.reshape %24, %5 : (tensor<1x2x2x1x6xf32>, !tosa.shape<5>) -> tensor<1x2x2x3x2xf32>
  %26 = tosa.slice %25, %20, %7 : (tensor<1x2x2x3x2xf32>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x3x1xf32>
  %27 = tosa.reshape %26, %9 : (tensor<1x2x2x3x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x3xf32>
  %28 = tosa.concat %10, %16, %22, %27 {axis = 1 : i32} : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x8x2x3xf32>
  return %28 : tensor<1x8x2x3xf32>
}

// CHECK-LABEL: @keeps_shared_phase(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x2x3x8xf32>
// CHECK-NEXT: return
func.func @keeps_shared_phase(%arg0: tensor<1x4x6x2xf32>) -> (tensor<1x2x3x8xf32>, tensor<1x2x3x2xf32>) {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 1, 3, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %7 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %9 = tosa.slice %7, %8, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %10 = tosa.reshape %9, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %11 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %13 = tosa.slice %11, %12, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %14 = tosa.reshape %13, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %15 = tosa.reshape %arg0, %0 : (tensor<1x4x6x2xf32>, !tosa.shape<6>) -> tensor<1x2x2x3x2x2xf32>
  %16 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %17 = tosa.slice %15, %16, %3 : (tensor<1x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %18 = tosa.reshape %17, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %19 = tosa.concat %6, %10, %14, %18 {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x8xf32>
  return %19, %14 : tensor<1x2x3x8xf32>, tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @keeps_one_image_of_two(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x2x3x2x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x1x3x1x2xf32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x3x2xf32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x2x3x8xf32>
// CHECK-NEXT: return
func.func @keeps_one_image_of_two(%arg0: tensor<2x4x6x2xf32>) -> tensor<1x2x3x8xf32> {
  %0 = tosa.const_shape {values = dense<[2, 2, 2, 3, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x4x6x2xf32>, !tosa.shape<6>) -> tensor<2x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape {values = dense<[1, 2, 1, 3, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %4 = tosa.slice %1, %2, %3 : (tensor<2x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %7 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %8 = tosa.slice %1, %7, %3 : (tensor<2x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %9 = tosa.reshape %8, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %10 = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %11 = tosa.slice %1, %10, %3 : (tensor<2x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %12 = tosa.reshape %11, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %13 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %14 = tosa.slice %1, %13, %3 : (tensor<2x2x2x3x2x2xf32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x2x1x3x1x2xf32>
  %15 = tosa.reshape %14, %5 : (tensor<1x2x1x3x1x2xf32>, !tosa.shape<4>) -> tensor<1x2x3x2xf32>
  %16 = tosa.concat %6, %9, %12, %15 {axis = 3 : i32} : (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x3x8xf32>
  return %16 : tensor<1x2x3x8xf32>
}

// CHECK-LABEL: @odd_elements(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<3x1xi8>
// CHECK-NEXT: return
func.func @odd_elements(%arg0: tensor<6xi8>) -> tensor<3x1xi8> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xi8>
  %3 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.pad %2, %3, %4 : (tensor<5xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<6xi8>
  %6 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<3x2xi8>
  %8 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %9 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %10 = tosa.slice %7, %8, %9 : (tensor<3x2xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x1xi8>
  return %10 : tensor<3x1xi8>
}

// CHECK-LABEL: @keeps_padding(
// CHECK-NEXT: tosa.slice {{.*}}tensor<4xi8>
// CHECK-NEXT: tosa.pad {{.*}}tensor<6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<3x1xi8>
// CHECK-NEXT: return
func.func @keeps_padding(%arg0: tensor<6xi8>) -> tensor<3x1xi8> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi8>
  %3 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.pad %2, %3, %4 : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<6xi8>
  %6 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<3x2xi8>
  %8 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %9 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %10 = tosa.slice %7, %8, %9 : (tensor<3x2xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x1xi8>
  return %10 : tensor<3x1xi8>
}

// CHECK-LABEL: @keeps_padding_ahead(
// CHECK-NEXT: tosa.slice {{.*}}tensor<5xi8>
// CHECK-NEXT: tosa.pad {{.*}}tensor<6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1xi8>
// CHECK-NEXT: return
func.func @keeps_padding_ahead(%arg0: tensor<6xi8>) -> tensor<2x1xi8> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xi8>
  %3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.pad %2, %3, %4 : (tensor<5xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<6xi8>
  %6 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<3x2xi8>
  %8 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %9 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %10 = tosa.slice %7, %8, %9 : (tensor<3x2xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x1xi8>
  return %10 : tensor<2x1xi8>
}

// CHECK-LABEL: @keeps_longer_pad(
// CHECK-NEXT: tosa.slice {{.*}}tensor<5xi8>
// CHECK-NEXT: tosa.pad {{.*}}tensor<8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<3x1xi8>
// CHECK-NEXT: return
func.func @keeps_longer_pad(%arg0: tensor<6xi8>) -> tensor<3x1xi8> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xi8>
  %3 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.pad %2, %3, %4 : (tensor<5xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<8xi8>
  %6 = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<8xi8>, !tosa.shape<2>) -> tensor<4x2xi8>
  %8 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %9 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %10 = tosa.slice %7, %8, %9 : (tensor<4x2xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x1xi8>
  return %10 : tensor<3x1xi8>
}

// CHECK-LABEL: @keeps_next_stride(
// CHECK-NEXT: tosa.slice {{.*}}tensor<5xi8>
// CHECK-NEXT: tosa.pad {{.*}}tensor<6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1xi8>
// CHECK-NEXT: return
func.func @keeps_next_stride(%arg0: tensor<6xi8>) -> tensor<2x1xi8> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xi8>
  %3 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.pad %2, %3, %4 : (tensor<5xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<6xi8>
  %6 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<3x2xi8>
  %8 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %9 = tosa.slice %7, %3, %8 : (tensor<3x2xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x1xi8>
  return %9 : tensor<2x1xi8>
}
