// RUN: tosa-rewrite --rules=%root/patterns %s | FileCheck %s

// CHECK-LABEL: @dense_with_one_use
// CHECK-NEXT: %[[C:.+]] = "tosa.const"() <{values = dense<{{\[\[}}9, 8, 7], [6, 5, 4]]> : tensor<2x3xi32>}>
// CHECK-NEXT: return %[[C]]
func.func @dense_with_one_use() -> tensor<2x3xi32> {
  %c = "tosa.const"() <{values = dense<[9, 8, 7, 6, 5, 4]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %s = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %s : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// A second copy of the weights would cost more than the reshape.
// CHECK-LABEL: @dense_with_two_uses
// CHECK: tosa.reshape
func.func @dense_with_two_uses() -> (tensor<6xi32>, tensor<2x3xi32>) {
  %c = "tosa.const"() <{values = dense<[9, 8, 7, 6, 5, 4]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %s = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %s : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %c, %0 : tensor<6xi32>, tensor<2x3xi32>
}

// CHECK-LABEL: @splat_with_two_uses
// CHECK-DAG: %[[A:.+]] = "tosa.const"() <{values = dense<7> : tensor<6xi32>}>
// CHECK-DAG: %[[B:.+]] = "tosa.const"() <{values = dense<7> : tensor<2x3xi32>}>
// CHECK: return %[[A]], %[[B]]
func.func @splat_with_two_uses() -> (tensor<6xi32>, tensor<2x3xi32>) {
  %c = "tosa.const"() <{values = dense<7> : tensor<6xi32>}> : () -> tensor<6xi32>
  %s = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %s : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %c, %0 : tensor<6xi32>, tensor<2x3xi32>
}

// A constant needs a static type.
// CHECK-LABEL: @dynamic_result
// CHECK: tosa.reshape
func.func @dynamic_result() -> tensor<2x?xi32> {
  %c = "tosa.const"() <{values = dense<[9, 8, 7, 6, 5, 4]> : tensor<6xi32>}> : () -> tensor<6xi32>
  %s = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %s : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x?xi32>
  return %0 : tensor<2x?xi32>
}

// CHECK-LABEL: @resource
// CHECK-NEXT: %[[C:.+]] = "tosa.const"() <{values = dense_resource<weights> : tensor<2x2xi8>}>
// CHECK-NEXT: return %[[C]]
// CHECK: weights: "0x0100000001020304"
func.func @resource() -> tensor<2x2xi8> {
  %c = "tosa.const"() <{values = dense_resource<weights> : tensor<4xi8>}> : () -> tensor<4xi8>
  %s = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %s : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

{-# dialect_resources: { builtin: { weights: "0x0100000001020304" } } #-}
