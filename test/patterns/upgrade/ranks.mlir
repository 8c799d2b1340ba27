// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @left(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @left(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.sub %x, %y : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @right(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %arg0, %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @right(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.mul %x, %y : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @rank_zero(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %arg0, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @rank_zero(%x: tensor<2x3xf32>, %y: tensor<f32>) -> tensor<2x3xf32> {
  %0 = tosa.add %x, %y : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @condition(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x3xi1>
// CHECK-DAG: %[[V2:.+]] = tosa.select %[[V1]], %arg1, %arg2 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @condition(%x: tensor<3xi1>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.select %x, %y, %z : (tensor<3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @branches(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<2
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %arg2, %[[V2]] : {{.*}} -> tensor<1x1xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.select %arg0, %[[V1]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @branches(%x: tensor<2x3xi1>, %y: tensor<3xf32>, %z: tensor<f32>) -> tensor<2x3xf32> {
  %0 = tosa.select %x, %y, %z : (tensor<2x3xi1>, tensor<3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_unknown_op_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.custom %arg0, %arg1 {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_unknown_op_on_left(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.custom %x, %y {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_unknown_op_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.custom %arg0, %arg1 {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_unknown_op_on_right(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.custom %x, %y {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @old_form(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>
// CHECK: return %[[V0]] :
func.func @old_form() -> tensor<1xf32> {
  %0 = "tosa.const"() <{value = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: @unranked_result(
// CHECK: tensor<1x3xf32>
// CHECK: tosa.add
func.func @unranked_result(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<*xf32> {
  %z = "tosa.add"(%x, %y) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<*xf32>
  return %z : tensor<*xf32>
}
