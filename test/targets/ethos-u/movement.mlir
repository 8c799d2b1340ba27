// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact --disable-rule='Lower*' %s | FileCheck %s
// RUN: tosa-rewrite --only-rule=SqueezeLargeTranspose %s | grep "1, 0, 2, 3, 4"

// CHECK-LABEL: @packed_heads(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 2, 5, 2]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 5, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.slice %arg0, %[[V1]], %[[V2]] : {{.*}} -> tensor<1x1x5x4xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<[5, 2, 2]> : tensor<3xindex>
// CHECK-DAG: %[[V5:.+]] = tosa.reshape %[[V3]], %[[V4]] : {{.*}} -> tensor<5x2x2xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.transpose %[[V5]] {perms = array<i32: 1, 0, 2>} : {{.*}} -> tensor<2x5x2xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.reshape %[[V6]], %[[V0]] : {{.*}} -> tensor<1x1x2x5x2xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 8]> : tensor<4xindex>
// CHECK-DAG: %[[V9:.+]] = tosa.slice %arg0, %[[V8]], %[[V2]] : {{.*}} -> tensor<1x1x5x4xi8>
// CHECK-DAG: %[[V10:.+]] = tosa.reshape %[[V9]], %[[V4]] : {{.*}} -> tensor<5x2x2xi8>
// CHECK-DAG: %[[V11:.+]] = tosa.transpose %[[V10]] {perms = array<i32: 1, 0, 2>} : {{.*}} -> tensor<2x5x2xi8>
// CHECK-DAG: %[[V12:.+]] = tosa.reshape %[[V11]], %[[V0]] : {{.*}} -> tensor<1x1x2x5x2xi8>
// CHECK: return %[[V7]], %[[V12]] :
func.func @packed_heads(%x: tensor<1x1x5x12xi8>) -> (tensor<1x1x2x5x2xi8>, tensor<1x1x2x5x2xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 5, 3, 2, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x1x5x12xi8>, !tosa.shape<5>) -> tensor<1x5x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 3, 1, 4>} : (tensor<1x5x3x2x2xi8>) -> tensor<3x1x2x5x2xi8>
  %3 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.const_shape {values = dense<[1, 1, 2, 5, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x1x2x5x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x2x5x2xi8>
  %6 = tosa.const_shape {values = dense<[2, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %7 = tosa.slice %2, %6, %4 : (tensor<3x1x2x5x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x2x5x2xi8>
  return %5, %7 : tensor<1x1x2x5x2xi8>, tensor<1x1x2x5x2xi8>
}

// CHECK-LABEL: @packed_heads_split_late(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 5, 2, 2]> : tensor<5xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<4xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 5, 4]> : tensor<4xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.slice %arg0, %[[V1]], %[[V2]] : {{.*}} -> tensor<1x1x5x4xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V3]], %[[V0]] : {{.*}} -> tensor<1x1x5x2x2xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 0, 8]> : tensor<4xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.slice %arg0, %[[V5]], %[[V2]] : {{.*}} -> tensor<1x1x5x4xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.reshape %[[V6]], %[[V0]] : {{.*}} -> tensor<1x1x5x2x2xi8>
// CHECK: return %[[V4]], %[[V7]] :
func.func @packed_heads_split_late(%x: tensor<1x1x5x12xi8>) -> (tensor<1x1x5x2x2xi8>, tensor<1x1x5x2x2xi8>) {
  %0 = tosa.const_shape {values = dense<[5, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %x, %0 : (tensor<1x1x5x12xi8>, !tosa.shape<3>) -> tensor<5x3x4xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0, 2>} : (tensor<5x3x4xi8>) -> tensor<3x5x4xi8>
  %3 = tosa.const_shape {values = dense<[3, 1, 5, 2, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.reshape %2, %3 : (tensor<3x5x4xi8>, !tosa.shape<5>) -> tensor<3x1x5x2x2xi8>
  %5 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %6 = tosa.const_shape {values = dense<[1, 1, 5, 2, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %7 = tosa.slice %4, %5, %6 : (tensor<3x1x5x2x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x5x2x2xi8>
  %8 = tosa.const_shape {values = dense<[2, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %9 = tosa.slice %4, %8, %6 : (tensor<3x1x5x2x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x5x2x2xi8>
  return %7, %9 : tensor<1x1x5x2x2xi8>, tensor<1x1x5x2x2xi8>
}

// CHECK-LABEL: @unit_axes(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3, 4]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3x4xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 2, 0, 1>} : {{.*}} -> tensor<4x2x3xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[4, 1, 2, 3, 1]> : tensor<5xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<4x1x2x3x1xi8>
// CHECK: return %[[V4]] :
func.func @unit_axes(%x: tensor<2x1x3x4x1xi8>) -> tensor<4x1x2x3x1xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 3, 1, 0, 2, 4>} : (tensor<2x1x3x4x1xi8>) -> tensor<4x1x2x3x1xi8>
  return %0 : tensor<4x1x2x3x1xi8>
}

// CHECK-LABEL: @keeps_five_axes(
// CHECK: = tosa.transpose
func.func @keeps_five_axes(%x: tensor<2x2x3x4x2xi8>) -> tensor<4x2x2x2x3xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 3, 1, 0, 4, 2>} : (tensor<2x2x3x4x2xi8>) -> tensor<4x2x2x2x3xi8>
  return %0 : tensor<4x2x2x2x3xi8>
}

// CHECK-LABEL: @keeps_slice_of_two_axes(
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
func.func @keeps_slice_of_two_axes(%x: tensor<48xi8>) -> tensor<2x2x1x2x1xi8> {
  %0 = tosa.const_shape {values = dense<[2, 2, 3, 2, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<48xi8>, !tosa.shape<5>) -> tensor<2x2x3x2x2xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 1, 0, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.const_shape {values = dense<[2, 2, 1, 2, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.slice %1, %2, %3 : (tensor<2x2x3x2x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<2x2x1x2x1xi8>
  return %4 : tensor<2x2x1x2x1xi8>
}

// CHECK-LABEL: @keeps_slices_of_rank_4(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.slice
// CHECK: = tosa.slice
func.func @keeps_slices_of_rank_4(%x: tensor<60xi8>) -> (tensor<1x2x5x2xi8>, tensor<1x2x5x2xi8>) {
  %0 = tosa.const_shape {values = dense<[5, 3, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %x, %0 : (tensor<60xi8>, !tosa.shape<4>) -> tensor<5x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 2, 0, 3>} : (tensor<5x3x2x2xi8>) -> tensor<3x2x5x2xi8>
  %3 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.const_shape {values = dense<[1, 2, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x2x5x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x5x2xi8>
  %6 = tosa.const_shape {values = dense<[2, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %2, %6, %4 : (tensor<3x2x5x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x5x2xi8>
  return %5, %7 : tensor<1x2x5x2xi8>, tensor<1x2x5x2xi8>
}

// Needs the guard in `not IsFrom(x, attr<"@tosa.transpose">)`.
// CHECK-LABEL: @packed_heads_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[5, 3, 2, 2]> : tensor<4xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<5x3x2x2xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 2, 0, 3>} : {{.*}} -> tensor<3x2x5x2xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[3, 1, 2, 5, 2]> : tensor<5xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<3x1x2x5x2xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<5xindex>
// CHECK-DAG: %[[V6:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 2, 5, 2]> : tensor<5xindex>
// CHECK-DAG: %[[V7:.+]] = tosa.slice %[[V4]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x1x2x5x2xi8>
// CHECK-DAG: %[[V8:.+]] = tosa.const_shape {{.*}}dense<[2, 0, 0, 0, 0]> : tensor<5xindex>
// CHECK-DAG: %[[V9:.+]] = tosa.slice %[[V4]], %[[V8]], %[[V6]] : {{.*}} -> tensor<1x1x2x5x2xi8>
// CHECK: return %[[V7]], %[[V9]], %[[V4]] :
func.func @packed_heads_varied_1(%x: tensor<1x1x5x12xi8>) -> (tensor<1x1x2x5x2xi8>, tensor<1x1x2x5x2xi8>, tensor<3x1x2x5x2xi8>) {
  %0 = tosa.const_shape {values = dense<[1, 5, 3, 2, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %x, %0 : (tensor<1x1x5x12xi8>, !tosa.shape<5>) -> tensor<1x5x3x2x2xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 3, 1, 4>} : (tensor<1x5x3x2x2xi8>) -> tensor<3x1x2x5x2xi8>
  %3 = tosa.const_shape {values = dense<0> : tensor<5xindex>} : () -> !tosa.shape<5>
  %4 = tosa.const_shape {values = dense<[1, 1, 2, 5, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x1x2x5x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x2x5x2xi8>
  %6 = tosa.const_shape {values = dense<[2, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %7 = tosa.slice %2, %6, %4 : (tensor<3x1x2x5x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x1x2x5x2xi8>
  return %5, %7, %2 : tensor<1x1x2x5x2xi8>, tensor<1x1x2x5x2xi8>, tensor<3x1x2x5x2xi8>
}

// CHECK-LABEL: @keeps_slice_of_returned_transpose(
// CHECK: = tosa.transpose
// CHECK: = tosa.slice
func.func @keeps_slice_of_returned_transpose(%x: tensor<2x2x3x4x2xi8>) -> (tensor<1x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 3, 1, 0, 4, 2>} : (tensor<2x2x3x4x2xi8>) -> tensor<4x2x2x2x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %2 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.slice %0, %1, %2 : (tensor<4x2x2x2x3xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x2x3xi8>
  return %3, %0 : tensor<1x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>
}

// CHECK-LABEL: @keeps_view_of_rank_4(
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
// CHECK: = tosa.slice
func.func @keeps_view_of_rank_4(%x: tensor<5x3x4xi8>) -> (tensor<1x5x2x2xi8>, tensor<1x5x2x2xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0, 2>} : (tensor<5x3x4xi8>) -> tensor<3x5x4xi8>
  %1 = tosa.const_shape {values = dense<[3, 5, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x5x4xi8>, !tosa.shape<4>) -> tensor<3x5x2x2xi8>
  %3 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.const_shape {values = dense<[1, 5, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x5x2x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x5x2x2xi8>
  %6 = tosa.const_shape {values = dense<[2, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %2, %6, %4 : (tensor<3x5x2x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x5x2x2xi8>
  return %5, %7 : tensor<1x5x2x2xi8>, tensor<1x5x2x2xi8>
}

// CHECK-LABEL: @keeps_slice_and_other_user(
// CHECK: = tosa.transpose
// CHECK: = tosa.slice
// CHECK: = tosa.reverse
func.func @keeps_slice_and_other_user(%x: tensor<2x2x3x4x2xi8>) -> (tensor<1x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 3, 1, 0, 4, 2>} : (tensor<2x2x3x4x2xi8>) -> tensor<4x2x2x2x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %2 = tosa.const_shape {values = dense<[1, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.slice %0, %1, %2 : (tensor<4x2x2x2x3xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x2x2x3xi8>
  %4 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4x2x2x2x3xi8>) -> tensor<4x2x2x2x3xi8>
  return %3, %4, %0 : tensor<1x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>
}

// CHECK-LABEL: @keeps_slice_of_view_of_rank_4(
// CHECK: = tosa.reshape
// CHECK: = tosa.slice
func.func @keeps_slice_of_view_of_rank_4(%x: tensor<48xi8>) -> tensor<2x2x1x4xi8> {
  %0 = tosa.const_shape {values = dense<[2, 2, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %x, %0 : (tensor<48xi8>, !tosa.shape<4>) -> tensor<2x2x3x4xi8>
  %2 = tosa.const_shape {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.const_shape {values = dense<[2, 2, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.slice %1, %2, %3 : (tensor<2x2x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<2x2x1x4xi8>
  return %4 : tensor<2x2x1x4xi8>
}

// CHECK-LABEL: @keeps_slice_of_shared_transpose(
// CHECK: = tosa.transpose
// CHECK: = tosa.slice
// CHECK-NEXT: = tosa.reverse
func.func @keeps_slice_of_shared_transpose(%x: tensor<2x2x3x4x2xi8>) -> (tensor<2x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 3, 1, 0, 4, 2>} : (tensor<2x2x3x4x2xi8>) -> tensor<4x2x2x2x3xi8>
  %1 = tosa.const_shape {values = dense<[1, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %2 = tosa.const_shape {values = dense<[2, 2, 2, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %3 = tosa.slice %0, %1, %2 : (tensor<4x2x2x2x3xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<2x2x2x2x3xi8>
  %4 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4x2x2x2x3xi8>) -> tensor<4x2x2x2x3xi8>
  return %3, %4 : tensor<2x2x2x2x3xi8>, tensor<4x2x2x2x3xi8>
}

// CHECK-LABEL: @one_element_at_rank_5(
// CHECK-NEXT: return %arg0
func.func @one_element_at_rank_5(%arg0: tensor<1x1x1x1x1xi8>) -> (tensor<1x1x1x1x1xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2, 3, 4>} : (tensor<1x1x1x1x1xi8>) -> tensor<1x1x1x1x1xi8>
  return %0 : tensor<1x1x1x1x1xi8>
}
