// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @argmax_of_unit_axis(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @argmax_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<3xi32> {
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @keeps_argmax(
// CHECK-DAG: %[[V0:.+]] = tosa.argmax %arg0 {axis = 0 : i32} : {{.*}} -> tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @keeps_argmax(%x: tensor<2x3xf32>) -> tensor<3xi32> {
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @keeps_dynamic_argmax(
// CHECK-DAG: %[[V0:.+]] = tosa.argmax %arg0 {axis = 0 : i32} : {{.*}} -> tensor<?xi32>
// CHECK: return %[[V0]] :
func.func @keeps_dynamic_argmax(%x: tensor<1x?xf32>) -> tensor<?xi32> {
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @max_of_unit_axis(
// CHECK: return %arg0 :
func.func @max_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_max %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @min_of_unit_axis(
// CHECK: return %arg0 :
func.func @min_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_min %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @product_of_unit_axis(
// CHECK: return %arg0 :
func.func @product_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_product %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @all_of_unit_axis(
// CHECK: return %arg0 :
func.func @all_of_unit_axis(%x: tensor<1x3xi1>) -> tensor<1x3xi1> {
  %0 = tosa.reduce_all %x {axis = 0 : i32} : (tensor<1x3xi1>) -> tensor<1x3xi1>
  return %0 : tensor<1x3xi1>
}

// CHECK-LABEL: @keeps_max_of_dynamic_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_max %arg0 {axis = 0 : i32} : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_max_of_dynamic_axis(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.reduce_max %x {axis = 0 : i32} : (tensor<?x3xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @integer_sum_of_unit_axis(
// CHECK: return %arg0 :
func.func @integer_sum_of_unit_axis(%x: tensor<1x3xi32>) -> tensor<1x3xi32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<1x3xi32>) -> tensor<1x3xi32>
  return %0 : tensor<1x3xi32>
}

// CHECK-LABEL: @keeps_float_sum_of_unit_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 0 : i32} : {{.*}} -> tensor<1x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_float_sum_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @keeps_sum_of_dynamic_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 0 : i32} : {{.*}} -> tensor<?x3xi32>
// CHECK: return %[[V0]] :
func.func @keeps_sum_of_dynamic_axis(%x: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<?x3xi32>) -> tensor<?x3xi32>
  return %0 : tensor<?x3xi32>
}
