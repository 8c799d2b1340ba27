// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @unary_chain(
// CHECK-DAG: %[[V0:.+]] = tosa.exp %arg0 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.tanh %[[V0]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V1]] :
func.func @unary_chain(%x: tensor<6xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.exp %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.tanh %2 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.reshape %3, %4 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %5 : tensor<6xf32>
}

// CHECK-LABEL: @keeps_shared_reshape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.exp %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]], %[[V1]] :
func.func @keeps_shared_reshape(%x: tensor<6xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.exp %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_cast_to_integer(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.cast %[[V1]] : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V2]] :
func.func @keeps_cast_to_integer(%x: tensor<6xf32>) -> tensor<2x3xi8> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.cast %1 : (tensor<2x3xf32>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_reverse(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.reverse %[[V1]] {axis = 0 : i32} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_reverse(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reverse %1 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @cast_between_reshapes(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<6xi8>
// CHECK: return %[[V0]] :
func.func @cast_between_reshapes(%x: tensor<6xf32>) -> tensor<6xi8> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.cast %1 : (tensor<2x3xf32>) -> tensor<2x3xi8>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xi8>, !tosa.shape<1>) -> tensor<6xi8>
  return %4 : tensor<6xi8>
}

// CHECK-LABEL: @keeps_shared_cast(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.cast %[[V1]] : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<6xi8>
// CHECK: return %[[V4]], %[[V2]] :
func.func @keeps_shared_cast(%x: tensor<6xf32>) -> (tensor<6xi8>, tensor<2x3xi8>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.cast %1 : (tensor<2x3xf32>) -> tensor<2x3xi8>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xi8>, !tosa.shape<1>) -> tensor<6xi8>
  return %4, %2 : tensor<6xi8>, tensor<2x3xi8>
}

// CHECK-LABEL: @rescale(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<31> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<6xi8>
// CHECK: return %[[V3]] :
func.func @rescale(%x: tensor<6xi8>) -> tensor<6xi8> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<2x3xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %1, %2, %3, %4, %4 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  %6 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %7 = tosa.reshape %5, %6 : (tensor<2x3xi8>, !tosa.shape<1>) -> tensor<6xi8>
  return %7 : tensor<6xi8>
}

// CHECK-LABEL: @keeps_rescale_of_rank_zero(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<31> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.rescale %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V4]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<1xi8>
// CHECK: return %[[V5]] :
func.func @keeps_rescale_of_rank_zero(%x: tensor<i8>) -> tensor<1xi8> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %x, %0 : (tensor<i8>, !tosa.shape<1>) -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %1, %2, %3, %4, %4 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %5 : tensor<1xi8>
}

// CHECK-LABEL: @pair(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @pair(%x: tensor<6xf32>, %y: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reshape %y, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @pair_with_shared_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %arg0, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]], %[[V3]] :
func.func @pair_with_shared_left(%x: tensor<6xf32>, %y: tensor<6xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reshape %y, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @pair_with_shared_right(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %arg1, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]], %[[V3]] :
func.func @pair_with_shared_right(%x: tensor<6xf32>, %y: tensor<6xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reshape %y, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3, %2 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_reshape_of_other_shape_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]], %[[V2]] :
func.func @keeps_shared_reshape_of_other_shape_on_right(%x: tensor<6xf32>, %y: tensor<3x2xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reshape %y, %0 : (tensor<3x2xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3, %2 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_reshape_of_other_shape_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]], %[[V1]] :
func.func @keeps_shared_reshape_of_other_shape_on_left(%x: tensor<3x2xf32>, %y: tensor<6xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<3x2xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reshape %y, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_unknown_op(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.custom %[[V1]], %[[V2]] {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_unknown_op(%x: tensor<6xf32>, %y: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reshape %y, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.custom %1, %2 {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @splat_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @splat_on_right(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @splat_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @splat_on_left(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %x, %1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %0, %2 : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @bias_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 3]> : tensor<3
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %arg0, %[[V1]] : {{.*}} -> tensor<1x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @bias_on_right(%x: tensor<1x2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %y, %2 : (tensor<3xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
  %4 = tosa.sub %1, %3 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @constant_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00]]]> : tensor<1x1x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<1x2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @constant_on_left(%x: tensor<1x2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %x, %1 : (tensor<1x2x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %3 = tosa.sub %0, %2 : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_constant(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]], %[[V2]] :
func.func @keeps_shared_constant(%x: tensor<1x2x3xf32>) -> (tensor<2x3xf32>, tensor<1x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %3, %2 : tensor<2x3xf32>, tensor<1x3xf32>
}

// CHECK-LABEL: @keeps_computed_operand(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.exp %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_computed_operand(%x: tensor<1x2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<1x2x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.exp %y : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_bias_across_merged_axes(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00]]> : tensor<1x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V1]], %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_bias_across_merged_axes(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %3 = tosa.sub %1, %2 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @gate_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.sigmoid %arg0 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @gate_on_right(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sigmoid %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @gate_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sigmoid %arg0 : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %[[V0]], %arg0, %[[V1]] : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V4]] :
func.func @gate_on_left(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sigmoid %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %2, %1, %3 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_concat_with_gate_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sigmoid %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.concat %[[V1]], %[[V2]] {axis = 0 : i32} : {{.*}} -> tensor<4x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_concat_with_gate_on_right(%x: tensor<6xf32>) -> tensor<4x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sigmoid %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.concat %1, %2 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}

// CHECK-LABEL: @keeps_concat_with_gate_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sigmoid %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.concat %[[V2]], %[[V1]] {axis = 0 : i32} : {{.*}} -> tensor<4x3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_concat_with_gate_on_left(%x: tensor<6xf32>) -> tensor<4x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sigmoid %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.concat %2, %1 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}

// CHECK-LABEL: @binary_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %arg0, %[[V1]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V2]] :
func.func @binary_on_left(%x: tensor<6xf32>, %y: tensor<2x3xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sub %1, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %4 : tensor<6xf32>
}

// CHECK-LABEL: @binary_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<6xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V2]] :
func.func @binary_on_right(%x: tensor<2x3xf32>, %y: tensor<6xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %y, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sub %x, %1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %4 : tensor<6xf32>
}

// CHECK-LABEL: @keeps_shared_binary(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V4]], %[[V2]] :
func.func @keeps_shared_binary(%x: tensor<6xf32>, %y: tensor<2x3xf32>) -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sub %1, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %4, %2 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_reshapes_that_do_not_cancel(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[3, 2]> : tensor<2
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V4]] :
func.func @keeps_reshapes_that_do_not_cancel(%x: tensor<6xf32>, %y: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sub %1, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %4 : tensor<3x2xf32>
}

// Needs the guard in `IsFrom(value, attr<"@tosa.rescale">)`.
// CHECK-LABEL: @cast_to_integer_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<6xi16>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %[[V1]], %[[V0]] : {{.*}} -> tensor<2x3xi16>
// CHECK: return %[[V2]] :
func.func @cast_to_integer_varied_1(%x: tensor<6xi8>) -> tensor<2x3xi16> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<2x3xi8>
  %2 = tosa.cast %1 : (tensor<2x3xi8>) -> tensor<2x3xi16>
  return %2 : tensor<2x3xi16>
}

// Needs the guard in `Sole(From(Some(DataOf(root)), attr<"@tosa.reshape">))`.
// CHECK-LABEL: @shared_reshape_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.exp %[[V1]] : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V2]], %[[V1]] :
func.func @shared_reshape_varied_1(%x: tensor<6xi8>) -> (tensor<2x3xi8>, tensor<2x3xi8>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<2x3xi8>
  %2 = tosa.exp %1 : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %2, %1 : tensor<2x3xi8>, tensor<2x3xi8>
}

// Needs the guard in `IsEqual(ShapeOf(InputOf(From(y, attr<"@tosa.reshape">))), ShapeAbove(y, mov`.
// CHECK-LABEL: @pair_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V1]] : {{.*}} -> tensor<6xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %arg0, %[[V2]] : {{.*}} -> tensor<6xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V3]], %[[V0]] : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V4]] :
func.func @pair_varied_1(%x: tensor<6xi8>, %y: tensor<?xi8>) -> tensor<2x3xi8> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<2x3xi8>
  %2 = tosa.reshape %y, %0 : (tensor<?xi8>, !tosa.shape<2>) -> tensor<2x3xi8>
  %3 = tosa.sub %1, %2 : (tensor<2x3xi8>, tensor<2x3xi8>) -> tensor<2x3xi8>
  return %3 : tensor<2x3xi8>
}

// Needs the guard in `Sole(ReshapeOf(x: Value))`.
// CHECK-LABEL: @binary_on_left_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.reshape %[[V2]], %[[V3]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V4]], %[[V1]] :
func.func @binary_on_left_varied_1(%x: tensor<6xf32>, %y: tensor<2x3xf32>) -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.sub %1, %y : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.const_shape {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %4, %1 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_rescale_by_channel(
// CHECK: = tosa.reshape
// CHECK: = tosa.rescale
func.func @keeps_rescale_by_channel(%x: tensor<2x3xi32>) -> tensor<3x2xi8> {
  %0 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<2x3xi32>, !tosa.shape<2>) -> tensor<3x2xi32>
  %2 = "tosa.const"() <{values = dense<[1073741824, 1073741824]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<[31, 32]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x2xi8>
  return %6 : tensor<3x2xi8>
}

// CHECK-LABEL: @keeps_widen(
// CHECK: = tosa.reshape
// CHECK: = tosa.rescale
func.func @keeps_widen(%x: tensor<6xi8>) -> tensor<3x2xi32> {
  %0 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xi8>, !tosa.shape<2>) -> tensor<3x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<3x2xi32>
  return %6 : tensor<3x2xi32>
}

// CHECK-LABEL: @keeps_pile(
// CHECK: = tosa.reshape
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.tanh
func.func @keeps_pile(%x: tensor<6xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<3x2xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %5 = tosa.tanh %4 : (tensor<6xf32>) -> tensor<6xf32>
  return %5 : tensor<6xf32>
}

// CHECK-LABEL: @after_transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.tanh %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %[[V2]], %[[V0]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V3]] :
func.func @after_transpose(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<3x2xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %3 = tosa.tanh %2 : (tensor<6xf32>) -> tensor<6xf32>
  return %3 : tensor<6xf32>
}

// CHECK-LABEL: @after_op_on_reshape(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.reverse %[[V1]] {axis = 0 : i32} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<6> : tensor<1xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.tanh %[[V2]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.reshape %[[V4]], %[[V3]] : {{.*}} -> tensor<6xf32>
// CHECK: return %[[V5]] :
func.func @after_op_on_reshape(%x: tensor<6xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.reverse %1 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.reshape %2, %3 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %5 = tosa.tanh %4 : (tensor<6xf32>) -> tensor<6xf32>
  return %5 : tensor<6xf32>
}

// CHECK-LABEL: @keeps_reshape_of_shared_constant(
// CHECK: = tosa.reshape
// CHECK: = tosa.add
func.func @keeps_reshape_of_shared_constant(%x: tensor<6xf32>) -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %3 = tosa.add %x, %2 : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
  return %3, %0 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_tile(
// CHECK: = tosa.tile
// CHECK: = tosa.tanh
func.func @keeps_tile(%x: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<1x3xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = tosa.tanh %1 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_other_op_beside(
// CHECK: = tosa.reshape
// CHECK: = tosa.reverse
// CHECK: = tosa.add
func.func @keeps_other_op_beside(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %2 = tosa.reverse %y {axis = 0 : i32} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.add %1, %2 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_reverse_of_same_shape(
// CHECK: = tosa.tile
// CHECK: = tosa.tanh
func.func @keeps_reverse_of_same_shape(%x: tensor<1x1xf32>) -> tensor<2x1xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<1x1xf32>, !tosa.shape<2>) -> tensor<2x1xf32>
  %2 = tosa.tanh %1 : (tensor<2x1xf32>) -> tensor<2x1xf32>
  return %2 : tensor<2x1xf32>
}

// CHECK-LABEL: @keeps_reshape_of_shared_constant_alone(
// CHECK: = tosa.reshape
// CHECK: = tosa.tanh
func.func @keeps_reshape_of_shared_constant_alone() -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %3 = tosa.tanh %2 : (tensor<6xf32>) -> tensor<6xf32>
  return %3, %0 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_transpose_beside(
// CHECK: = tosa.transpose
// CHECK: = tosa.reshape
// CHECK: = tosa.mul
func.func @keeps_transpose_beside(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %y, %1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %2, %0, %3 : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  return %4, %0 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_sparse_beside(
// CHECK: = tosa.reshape
// CHECK: = tosa.add
func.func @keeps_sparse_beside(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %2 = "tosa.const"() <{values = sparse<[[0, 0]], [1.0]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %3 = tosa.add %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_slice_that_is_no_reshape(
// CHECK: = tosa.gather
// CHECK: = tosa.tanh
func.func @keeps_slice_that_is_no_reshape(%x: tensor<1x2x3xf32>, %y: tensor<1x2xi32>) -> tensor<1x2x3xf32> {
  %0 = tosa.gather %x, %y : (tensor<1x2x3xf32>, tensor<1x2xi32>) -> tensor<1x2x3xf32>
  %1 = tosa.tanh %0 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  return %1 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @reshape_is_the_entries_too(
// CHECK: tosa.reshape
// CHECK-NEXT: tosa.table
// CHECK-NEXT: return
func.func @reshape_is_the_entries_too(%x: tensor<16x16xi8>) -> tensor<256xi8> {
  %s = tosa.const_shape {values = dense<[256]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %x, %s : (tensor<16x16xi8>, !tosa.shape<1>) -> tensor<256xi8>
  %y = tosa.table %r, %r : (tensor<256xi8>, tensor<256xi8>) -> tensor<256xi8>
  return %y : tensor<256xi8>
}

// CHECK-LABEL: @keeps_reshape_before_cast_to_long(
// CHECK: tosa.reshape %arg0
// CHECK: tosa.cast
func.func @keeps_reshape_before_cast_to_long(%arg0: tensor<2x3xi32>) -> tensor<6xi64> {
  %0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x3xi32>, !tosa.shape<1>) -> tensor<6xi32>
  %2 = tosa.cast %1 : (tensor<6xi32>) -> tensor<6xi64>
  return %2 : tensor<6xi64>
}
