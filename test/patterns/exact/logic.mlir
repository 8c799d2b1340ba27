// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @logical_not_twice(
// CHECK: return %arg0 :
func.func @logical_not_twice(%x: tensor<2x3xi1>) -> tensor<2x3xi1> {
  %0 = tosa.logical_not %x : (tensor<2x3xi1>) -> tensor<2x3xi1>
  %1 = tosa.logical_not %0 : (tensor<2x3xi1>) -> tensor<2x3xi1>
  return %1 : tensor<2x3xi1>
}

// CHECK-LABEL: @bitwise_not_twice(
// CHECK: return %arg0 :
func.func @bitwise_not_twice(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.bitwise_not %x : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = tosa.bitwise_not %0 : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @integer_equals_itself(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<true> : tensor<2x3xi1>
// CHECK: return %[[V0]] :
func.func @integer_equals_itself(%x: tensor<2x3xi32>) -> tensor<2x3xi1> {
  %0 = tosa.equal %x, %x : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi1>
  return %0 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_float_equals_itself(
// CHECK-DAG: %[[V0:.+]] = tosa.equal %arg0, %arg0 : {{.*}} -> tensor<2x3xi1>
// CHECK: return %[[V0]] :
func.func @keeps_float_equals_itself(%x: tensor<2x3xf32>) -> tensor<2x3xi1> {
  %0 = tosa.equal %x, %x : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return %0 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_dynamic_equals_itself(
// CHECK-DAG: %[[V0:.+]] = tosa.equal %arg0, %arg0 : {{.*}} -> tensor<?x3xi1>
// CHECK: return %[[V0]] :
func.func @keeps_dynamic_equals_itself(%x: tensor<?x3xi32>) -> tensor<?x3xi1> {
  %0 = tosa.equal %x, %x : (tensor<?x3xi32>, tensor<?x3xi32>) -> tensor<?x3xi1>
  return %0 : tensor<?x3xi1>
}

// CHECK-LABEL: @negated_condition(
// CHECK-DAG: %[[V0:.+]] = tosa.select %arg0, %arg2, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @negated_condition(%x: tensor<2x3xi1>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.logical_not %x : (tensor<2x3xi1>) -> tensor<2x3xi1>
  %1 = tosa.select %0, %y, %z : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @same_branches(
// CHECK: return %arg1 :
func.func @same_branches(%x: tensor<2x3xi1>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.select %x, %y, %y : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_condition_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = tosa.select %arg0, %arg1, %arg1 : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_condition_that_broadcasts(%x: tensor<2x3xi1>, %y: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.select %x, %y, %y : (tensor<2x3xi1>, tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @true_condition(
// CHECK: return %arg0 :
func.func @true_condition(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
  %1 = tosa.select %0, %x, %y : (tensor<1x1xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @false_condition(
// CHECK: return %arg1 :
func.func @false_condition(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<false> : tensor<2x3xi1>}> : () -> tensor<2x3xi1>
  %1 = tosa.select %0, %x, %y : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_splat_condition_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<true> : tensor<2x3xi1>
// CHECK-DAG: %[[V1:.+]] = tosa.select %[[V0]], %arg0, %arg1 : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_splat_condition_that_broadcasts(%x: tensor<?x3xf32>, %y: tensor<1x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<2x3xi1>}> : () -> tensor<2x3xi1>
  %1 = tosa.select %0, %x, %y : (tensor<2x3xi1>, tensor<?x3xf32>, tensor<1x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @keeps_other_branch_that_broadcasts(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>
// CHECK-DAG: %[[V1:.+]] = tosa.select %[[V0]], %arg0, %arg1 : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_other_branch_that_broadcasts(%x: tensor<?x3xf32>, %y: tensor<2x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
  %1 = tosa.select %0, %x, %y : (tensor<1x1xi1>, tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @keeps_true_condition_with_smaller_branch(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>
// CHECK-DAG: %[[V1:.+]] = tosa.select %[[V0]], %arg0, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_true_condition_with_smaller_branch(%x: tensor<1x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
  %1 = tosa.select %0, %x, %y : (tensor<1x1xi1>, tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}
