// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// waive-check: MLIR cannot lower shape arithmetic
// CHECK-LABEL: @add_shape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @add_shape(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.add_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %x, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// waive-check: MLIR cannot lower shape arithmetic
// CHECK-LABEL: @sub_shape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @sub_shape(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[3, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.sub_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %x, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// waive-check: MLIR cannot lower shape arithmetic
// CHECK-LABEL: @mul_shape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @mul_shape(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.mul_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %x, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// waive-check: MLIR cannot lower shape arithmetic
// CHECK-LABEL: @dim_and_concat_shape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @dim_and_concat_shape(%x: tensor<6xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.dim %y {axis = 0 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.concat_shape %0, %1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %3 = tosa.reshape %x, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @div_floor_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @div_floor_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[5, 9]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.div_floor_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %arg0, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}

// CHECK-LABEL: @div_ceil_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @div_ceil_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[3, 9]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.div_ceil_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %arg0, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}

// CHECK-LABEL: @mod_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @mod_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[5, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.mod_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %arg0, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}

// CHECK-LABEL: @max_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @max_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.max_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %arg0, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}

// CHECK-LABEL: @min_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @min_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, 7]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.min_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %arg0, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}

// CHECK-LABEL: @log2_floor_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @log2_floor_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[4, 15]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.log2_floor_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.reshape %arg0, %1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

// CHECK-LABEL: @log2_ceil_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @log2_ceil_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.log2_ceil_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.reshape %arg0, %1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

// CHECK-LABEL: @slice_shape(
// CHECK: tosa.const_shape {{.*}}dense<[2, 3]>
// CHECK-NEXT: tosa.reshape
func.func @slice_shape(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[7, 2, 3, 9]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = tosa.slice_shape %0, %1, %2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  %4 = tosa.reshape %arg0, %3 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %4 : tensor<?x?xf32>
}

// CHECK-LABEL: @concat_of_three_shapes(
// CHECK: tosa.const_shape {{.*}}dense<[2, 1, 3]>
// CHECK-NEXT: tosa.reshape
func.func @concat_of_three_shapes(%arg0: tensor<6xf32>) -> tensor<?x?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.concat_shape %0, %1, %2 : (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
  %4 = tosa.reshape %arg0, %3 : (tensor<6xf32>, !tosa.shape<3>) -> tensor<?x?x?xf32>
  return %4 : tensor<?x?x?xf32>
}

// waive-check: it is undefined
// CHECK-LABEL: @keeps_quotient_of_negative(
// CHECK: tosa.div_floor_shape
func.func @keeps_quotient_of_negative(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[-3, 9]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.div_floor_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.reshape %arg0, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}

// CHECK-LABEL: @exp2_shape(
// CHECK: tosa.const_shape {{.*}}dense<[1, 8]>
// CHECK-NEXT: tosa.reshape
func.func @exp2_shape(%arg0: tensor<8xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.reshape %arg0, %1 : (tensor<8xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}
