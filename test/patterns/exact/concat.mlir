// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @one_input(
// CHECK: return %arg0 :
func.func @one_input(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.concat %x {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @first_input_nested(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg0 {axis = 0 : i32} : {{.*}} -> tensor<7xf32>
// CHECK: return %[[V0]] :
func.func @first_input_nested(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<7xf32> {
  %0 = tosa.concat %x, %y {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tosa.concat %0, %x {axis = 0 : i32} : (tensor<5xf32>, tensor<2xf32>) -> tensor<7xf32>
  return %1 : tensor<7xf32>
}

// CHECK-LABEL: @second_input_nested(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg0, %arg1 {axis = 0 : i32} : {{.*}} -> tensor<10xf32>
// CHECK: return %[[V0]] :
func.func @second_input_nested(%x: tensor<3xf32>, %y: tensor<2xf32>) -> tensor<10xf32> {
  %0 = tosa.concat %y, %x {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tosa.concat %x, %0, %y {axis = 0 : i32} : (tensor<3xf32>, tensor<5xf32>, tensor<2xf32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}

// CHECK-LABEL: @third_input_nested(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg0, %arg1, %arg0, %arg1 {axis = 0 : i32} : {{.*}} -> tensor<13xf32>
// CHECK: return %[[V0]] :
func.func @third_input_nested(%x: tensor<3xf32>, %y: tensor<2xf32>) -> tensor<13xf32> {
  %0 = tosa.concat %y, %x {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tosa.concat %x, %x, %0, %y {axis = 0 : i32} : (tensor<3xf32>, tensor<3xf32>, tensor<5xf32>, tensor<2xf32>) -> tensor<13xf32>
  return %1 : tensor<13xf32>
}

// CHECK-LABEL: @fourth_input_nested(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg0, %arg0, %arg1, %arg0, %arg1 {axis = 0 : i32} : {{.*}} -> tensor<16xf32>
// CHECK: return %[[V0]] :
func.func @fourth_input_nested(%x: tensor<3xf32>, %y: tensor<2xf32>) -> tensor<16xf32> {
  %0 = tosa.concat %y, %x {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tosa.concat %x, %x, %x, %0, %y {axis = 0 : i32} : (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<5xf32>, tensor<2xf32>) -> tensor<16xf32>
  return %1 : tensor<16xf32>
}

// CHECK-LABEL: @last_input_nested(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg0 {axis = 0 : i32} : {{.*}} -> tensor<8xf32>
// CHECK: return %[[V0]] :
func.func @last_input_nested(%x: tensor<3xf32>, %y: tensor<2xf32>) -> tensor<8xf32> {
  %0 = tosa.concat %y, %x {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tosa.concat %x, %0 {axis = 0 : i32} : (tensor<3xf32>, tensor<5xf32>) -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: @keeps_other_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 1 : i32} : {{.*}} -> tensor<2x6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %[[V0]], %arg2 {axis = 0 : i32} : {{.*}} -> tensor<3x6xf32>
// CHECK: return %[[V1]] :
func.func @keeps_other_axis(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %z: tensor<1x6xf32>) -> tensor<3x6xf32> {
  %0 = tosa.concat %x, %y {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x6xf32>
  %1 = tosa.concat %0, %z {axis = 0 : i32} : (tensor<2x6xf32>, tensor<1x6xf32>) -> tensor<3x6xf32>
  return %1 : tensor<3x6xf32>
}

// CHECK-LABEL: @keeps_level_limit(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 {axis = 0 : i32} : {{.*}} -> tensor<126xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %[[V0]], %arg1, %arg1 {axis = 0 : i32} : {{.*}} -> tensor<132xf32>
// CHECK: return %[[V1]] :
func.func @keeps_level_limit(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<132xf32> {
  %0 = tosa.concat %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<126xf32>
  %1 = tosa.concat %0, %y, %y {axis = 0 : i32} : (tensor<126xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<132xf32>
  return %1 : tensor<132xf32>
}

// CHECK-LABEL: @adjacent_slices(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 5]> : tensor<2xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x5xf32>
// CHECK: return %[[V2]] :
func.func @adjacent_slices(%x: tensor<2x6xf32>) -> tensor<2x5xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %x, %0, %1 : (tensor<2x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
  %3 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.slice %x, %3, %4 : (tensor<2x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  %6 = tosa.concat %2, %5 {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
  return %6 : tensor<2x5xf32>
}

// CHECK-LABEL: @keeps_slices_apart(
// CHECK: = tosa.slice
// CHECK: = tosa.slice
// CHECK: = tosa.concat
func.func @keeps_slices_apart(%x: tensor<2x6xf32>) -> tensor<2x5xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %x, %0, %1 : (tensor<2x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
  %3 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.slice %x, %3, %4 : (tensor<2x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  %6 = tosa.concat %2, %5 {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
  return %6 : tensor<2x5xf32>
}

// CHECK-LABEL: @sixth_input_nested(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg4, %arg3, %arg2, %arg1, %arg0 {axis = 0 : i32} : {{.*}} -> tensor<11xf32>
// CHECK: return %[[V0]] :
func.func @sixth_input_nested(%x: tensor<1xf32>, %y: tensor<1xf32>, %z: tensor<1xf32>, %w: tensor<1xf32>, %u: tensor<1xf32>, %v: tensor<1xf32>) -> tensor<11xf32> {
  %0 = tosa.concat %v, %u, %w, %z, %y, %x {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<6xf32>
  %1 = tosa.concat %x, %y, %z, %w, %u, %0 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<6xf32>) -> tensor<11xf32>
  return %1 : tensor<11xf32>
}

// CHECK-LABEL: @keeps_more_than_64_inputs(
// CHECK: = tosa.concat
// CHECK: = tosa.concat
func.func @keeps_more_than_64_inputs(%x: tensor<1xf32>, %y: tensor<1xf32>) -> tensor<66xf32> {
  %0 = tosa.concat %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<34xf32>
  %1 = tosa.concat %0, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x {axis = 0 : i32} : (tensor<34xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<66xf32>
  return %1 : tensor<66xf32>
}

// CHECK-LABEL: @keeps_reverse_inside(
// CHECK: = tosa.reverse
// CHECK: = tosa.concat
func.func @keeps_reverse_inside(%x: tensor<3xf32>) -> tensor<6xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<3xf32>) -> tensor<3xf32>
  %1 = tosa.concat %0, %x {axis = 0 : i32} : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}
