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
