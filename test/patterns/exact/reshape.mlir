// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @same_type(
// CHECK: return %arg0 :
func.func @same_type(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @same_type_with_dynamic_axis(
// CHECK: return %arg0 :
func.func @same_type_with_dynamic_axis(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @keeps_two_dynamic_axes(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<?x?xf32>
// CHECK: return %[[V1]] :
func.func @keeps_two_dynamic_axes(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @two_reshapes(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[3, 2]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]] :
func.func @two_reshapes(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %x, %0 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %2 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %1, %2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// CHECK-LABEL: @constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf32>
// CHECK: return %[[V0]] :
func.func @constant() -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @resource(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense_resource<weights> : tensor<1x2xi32>
// CHECK: return %[[V0]] :
func.func @resource() -> tensor<1x2xi32> {
  %0 = "tosa.const"() <{values = dense_resource<weights> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<2xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
  return %2 : tensor<1x2xi32>
}

// CHECK-LABEL: @keeps_shared_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V2]], %[[V0]] :
func.func @keeps_shared_constant() -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %2, %0 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_sparse_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = sparse<{{\[}}[0, 1]], 2.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V2]] :
func.func @keeps_sparse_constant() -> tensor<6xf32> {
  %0 = "tosa.const"() <{values = sparse<[[0, 1]], [2.0]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %2 : tensor<6xf32>
}

// CHECK-LABEL: @keeps_dynamic_result(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<?xf32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_result() -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

{-#
  dialect_resources: { builtin: { weights: "0x040000000100000002000000" } }
#-}

// CHECK-LABEL: @open_extent(
// CHECK: dense<[2, 4]>
func.func @open_extent(%arg0: tensor<4x2xi8>) -> (tensor<2x4xi8>) {
  %0 = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<4x2xi8>, !tosa.shape<2>) -> tensor<2x4xi8>
  return %1 : tensor<2x4xi8>
}
