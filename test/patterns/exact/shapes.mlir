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
