// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @on_right(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @on_left(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.sub %0, %x : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @dynamic_operand(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @dynamic_operand(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.sub %x, %0 : (tensor<?x3xf32>, tensor<1x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @keeps_splat_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_splat_that_broadcasts(%x: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<1x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_concat_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %arg0, %[[V0]] {axis = 0 : i32} : {{.*}} -> tensor<4x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_concat_on_right(%x: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.concat %x, %0 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %1 : tensor<4x3xf32>
}

// CHECK-LABEL: @keeps_concat_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %[[V0]], %arg0 {axis = 0 : i32} : {{.*}} -> tensor<4x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_concat_on_left(%x: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.concat %0, %x {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %1 : tensor<4x3xf32>
}

// CHECK-LABEL: @true_branch(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.select %arg0, %[[V0]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @true_branch(%x: tensor<1x1xi1>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.select %x, %0, %y : (tensor<1x1xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @false_branch(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.select %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @false_branch(%x: tensor<2x3xi1>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.select %x, %y, %0 : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @condition_gives_shape(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.select %arg0, %[[V0]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @condition_gives_shape(%x: tensor<2x3xi1>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.select %x, %0, %y : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @condition_gives_shape_to_false_branch(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.select %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @condition_gives_shape_to_false_branch(%x: tensor<2x3xi1>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.select %x, %y, %0 : (tensor<2x3xi1>, tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}
