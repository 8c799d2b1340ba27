// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @identity(
// CHECK: return %arg0 :
func.func @identity(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.identity %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_identity_that_changes_type(
// CHECK-DAG: %[[V0:.+]] = tosa.identity %arg0 : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_identity_that_changes_type(%x: tensor<2x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.identity %x : (tensor<2x3xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @tile_of_ones(
// CHECK: return %arg0 :
func.func @tile_of_ones(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_dynamic_tile(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_dynamic_tile(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @reverse_of_unit_axis(
// CHECK: return %arg0 :
func.func @reverse_of_unit_axis(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @keeps_reverse(
// CHECK-DAG: %[[V0:.+]] = tosa.reverse %arg0 {axis = 1 : i32} : {{.*}} -> tensor<1x3xf32>
// CHECK: return %[[V0]] :
func.func @keeps_reverse(%x: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reverse %x {axis = 1 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @reverse_twice(
// CHECK: return %arg0 :
func.func @reverse_twice(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reverse %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_reverse_of_two_axes(
// CHECK-DAG: %[[V0:.+]] = tosa.reverse %arg0 {axis = 0 : i32} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.reverse %[[V0]] {axis = 1 : i32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V1]] :
func.func @keeps_reverse_of_two_axes(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @unit_rescale(
// CHECK: return %arg0 :
func.func @unit_rescale(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %x, %0, %1, %2, %2 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %3 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_halving_rescale(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<31> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V3]] :
func.func @keeps_halving_rescale(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %x, %0, %1, %2, %2 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %3 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_rescale_that_moves_zero_point(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<30> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<6> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V4]] :
func.func @keeps_rescale_that_moves_zero_point(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<6> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %4 : tensor<2x3xi8>
}
