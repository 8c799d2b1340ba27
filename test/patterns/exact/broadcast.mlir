// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @add_of_zero_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @add_of_zero_on_left(%x: tensor<1x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.add %x, %0 : (tensor<1x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %2 = tosa.sub %1, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @add_of_zero_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @add_of_zero_on_right(%x: tensor<2x3xi32>, %y: tensor<1x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.add %y, %0 : (tensor<1x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %x, %1, %2 : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @mul_by_one_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @mul_by_one_on_left(%x: tensor<1x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<1x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  %3 = tosa.sub %2, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @mul_by_one_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @mul_by_one_on_right(%x: tensor<2x3xi32>, %y: tensor<1x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %y, %0, %1 : (tensor<1x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  %3 = tosa.mul %x, %2, %1 : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @tile_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @tile_on_left(%x: tensor<1x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<1x3xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  %2 = tosa.sub %1, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @tile_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.mul %arg0, %arg1, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V1]] :
func.func @tile_on_right(%x: tensor<2x3xi32>, %y: tensor<1x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %y, %0 : (tensor<1x3xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %x, %1, %2 : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_only_broadcast(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0> : tensor<2x3xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V2]] :
func.func @keeps_only_broadcast(%x: tensor<1x3xi32>, %y: tensor<1x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.add %x, %0 : (tensor<1x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %2 = tosa.sub %1, %y : (tensor<2x3xi32>, tensor<1x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_add_of_one_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg0, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V2]] :
func.func @keeps_add_of_one_on_left(%x: tensor<1x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.add %x, %0 : (tensor<1x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %2 = tosa.sub %1, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_add_of_one_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.add %arg1, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %arg0, %[[V1]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V2]] :
func.func @keeps_add_of_one_on_right(%x: tensor<2x3xi32>, %y: tensor<1x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.add %y, %0 : (tensor<1x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %2 = tosa.sub %x, %1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_mul_by_two(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V2]], %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V3]] :
func.func @keeps_mul_by_two(%x: tensor<1x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<1x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  %3 = tosa.sub %2, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_widening_mul(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V2]], %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V3]] :
func.func @keeps_widening_mul(%x: tensor<1x3xi8>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<1x3xi8>, tensor<2x3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
  %3 = tosa.sub %2, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_tile_of_longer_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<1x4xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<1x4xi32>
// CHECK: return %[[V2]] :
func.func @keeps_tile_of_longer_axis(%x: tensor<1x2xi32>, %y: tensor<1x4xi32>) -> tensor<1x4xi32> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<1x2xi32>, !tosa.shape<2>) -> tensor<1x4xi32>
  %2 = tosa.sub %1, %y : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<1x4xi32>
  return %2 : tensor<1x4xi32>
}

// CHECK-LABEL: @keeps_tile_of_longer_axis_beside_larger(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<4xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<4xi32>
// CHECK: return %[[V2]] :
func.func @keeps_tile_of_longer_axis_beside_larger(%x: tensor<2xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.tile %x, %0 : (tensor<2xi32>, !tosa.shape<1>) -> tensor<4xi32>
  %2 = tosa.sub %1, %y : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}

// CHECK-LABEL: @keeps_tile_before_unknown_op(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<2x3xi32>
// CHECK-DAG: %[[V2:.+]] = tosa.custom %[[V1]], %arg1 {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V2]] :
func.func @keeps_tile_before_unknown_op(%x: tensor<1x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<1x3xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  %2 = tosa.custom %1, %y {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}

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

// CHECK-LABEL: @keeps_splat_in_concat(
// CHECK: = tosa.concat
func.func @keeps_splat_in_concat(%x: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.concat %x, %0 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %1 : tensor<4x3xf32>
}

// CHECK-LABEL: @keeps_splat_in_matmul(
// CHECK: = tosa.matmul
func.func @keeps_splat_in_matmul(%x: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %x, %0, %1, %1 : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %2 : tensor<1x2x2xf32>
}
