// RUN: tosa-rewrite --rules=%rules/exact -Dreverses_channels=false %s | FileCheck %s
// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s --check-prefix=ANY
// ANY-LABEL: @reverse_stays_off_channels(
// ANY-NEXT: tosa.reverse %arg0 {axis = 3 : i32}

// CHECK-LABEL: @unary_chain(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.negate %arg0, %[[V0]], %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.tanh %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @unary_chain(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.negate %0, %1, %1 : (tensor<3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_transpose(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.exp %[[V0]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]], %[[V0]] :
func.func @keeps_shared_transpose(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.exp %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %1, %0 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_cast_to_integer(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<3x2xi8>
// CHECK: return %[[V1]] :
func.func @keeps_cast_to_integer(%x: tensor<2x3xf32>) -> tensor<3x2xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.cast %0 : (tensor<3x2xf32>) -> tensor<3x2xi8>
  return %1 : tensor<3x2xi8>
}

// CHECK-LABEL: @keeps_unknown_op(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.custom %[[V0]] {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_unknown_op(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.custom %0 {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @rescale(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<31> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V2]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V3]] :
func.func @rescale(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %0, %1, %2, %3, %3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x2xi8>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  return %5 : tensor<2x3xi8>
}

// CHECK-LABEL: @pair(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @pair(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @pair_with_shared_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sub %arg0, %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V1]], %[[V2]] :
func.func @pair_with_shared_left(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2, %0 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_pair_before_unknown_op(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %arg1 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.custom %[[V0]], %[[V1]] {domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_pair_before_unknown_op(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.custom %0, %1 {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @splat_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @splat_on_right(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<1x1xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @splat_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @splat_on_left(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<1x1xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_transpose_that_would_grow(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : {{.*}} -> tensor<1x3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<4x1x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<4x3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_transpose_that_would_grow(%x: tensor<1x2x3xf32>) -> tensor<4x3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xf32>) -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<2.0> : tensor<4x1x1xf32>}> : () -> tensor<4x1x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<1x3x2xf32>, tensor<4x1x1xf32>) -> tensor<4x3x2xf32>
  return %2 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @weight_on_right(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @weight_on_right(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @weight_on_left(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @weight_on_left(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %1 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_shared_weight(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<{{\[}}[1.000000e+00, 4.000000e+00], [2.000000e+00, 5.000000e+00], [3.000000e+00, 6.000000e+00]]> : tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]], %[[V1]] :
func.func @keeps_shared_weight(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2, %1 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_elided_weight(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_elided_weight(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @bias_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %arg0, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V3]] :
func.func @bias_on_right(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %y, %1 : (tensor<3xf32>, !tosa.shape<2>) -> tensor<3x1xf32>
  %3 = tosa.sub %0, %2 : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// CHECK-LABEL: @bias_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V1]], %arg1 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V3]] :
func.func @bias_on_left(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<3xf32>, !tosa.shape<2>) -> tensor<3x1xf32>
  %2 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.sub %1, %2 : (tensor<3x1xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_shared_bias(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[3, 1]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V1]] : {{.*}} -> tensor<3x1xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V0]], %[[V2]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V3]], %[[V2]] :
func.func @keeps_shared_bias(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> (tensor<3x2xf32>, tensor<3x1xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %y, %1 : (tensor<3xf32>, !tosa.shape<2>) -> tensor<3x1xf32>
  %3 = tosa.sub %0, %2 : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  return %3, %2 : tensor<3x2xf32>, tensor<3x1xf32>
}

// CHECK-LABEL: @keeps_computed_bias(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.exp %arg1 : {{.*}} -> tensor<3x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_computed_bias(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.exp %y : (tensor<3x1xf32>) -> tensor<3x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_reshaped_matrix(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[3, 2]> : tensor<2
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.sub %[[V0]], %[[V2]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V3]] :
func.func @keeps_reshaped_matrix(%x: tensor<2x3xf32>, %y: tensor<6xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %y, %1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %3 = tosa.sub %0, %2 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// CHECK-LABEL: @gate_on_right(
// CHECK-DAG: %[[V0:.+]] = tosa.sigmoid %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @gate_on_right(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sigmoid %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @gate_on_left(
// CHECK-DAG: %[[V0:.+]] = tosa.sigmoid %arg0 : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %[[V0]], %arg0, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @gate_on_left(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sigmoid %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %1, %0, %2 : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_shared_gate(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sigmoid %[[V0]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %[[V0]], %[[V1]], %[[V2]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V3]], %[[V1]] :
func.func @keeps_shared_gate(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sigmoid %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  return %3, %1 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_gated_value_with_third_use(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sigmoid %[[V0]] : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.mul %[[V0]], %[[V1]], %[[V2]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V3]], %[[V0]] :
func.func @keeps_gated_value_with_third_use(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sigmoid %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  return %3, %0 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_reduction_as_gate(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.reduce_max %[[V0]] {axis = 1 : i32} : {{.*}} -> tensor<3x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @keeps_reduction_as_gate(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<3x2xf32>) -> tensor<3x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @reduce(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 2 : i32} : {{.*}} -> tensor<2x3x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x1x2xf32>
// CHECK: return %[[V1]] :
func.func @reduce(%x: tensor<2x3x4xf32>) -> tensor<3x1x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<3x4x2xf32>) -> tensor<3x1x2xf32>
  return %1 : tensor<3x1x2xf32>
}

// CHECK-LABEL: @reverse(
// CHECK-DAG: %[[V0:.+]] = tosa.reverse %arg0 {axis = 1 : i32} : {{.*}} -> tensor<2x3x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK: return %[[V1]] :
func.func @reverse(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @keeps_argmax(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.argmax %[[V0]] {axis = 0 : i32} : {{.*}} -> tensor<4x2xi32>
// CHECK: return %[[V1]] :
func.func @keeps_argmax(%x: tensor<2x3x4xf32>) -> tensor<4x2xi32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.argmax %0 {axis = 0 : i32} : (tensor<3x4x2xf32>) -> tensor<4x2xi32>
  return %1 : tensor<4x2xi32>
}

// CHECK-LABEL: @keeps_unknown_op_with_axis(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<3x4x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.custom %[[V0]] {axis = 0 : i32, domain_name = "test", implementation_attrs = "", operator_name = "op"} : {{.*}} -> tensor<3x4x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_unknown_op_with_axis(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.custom %0 {operator_name = "op", domain_name = "test", implementation_attrs = "", axis = 0 : i32} : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[5, 6, 1, 2, 3, 4]> : tensor<6
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<13x6x11xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<6x11x13xf32>
// CHECK: return %[[V3]] :
func.func @pad(%x: tensor<2x3x4xf32>) -> tensor<6x11x13xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.const_shape {values = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.pad %0, %1, %2 : (tensor<3x4x2xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<6x11x13xf32>
  return %3 : tensor<6x11x13xf32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 1, 1]> : tensor<3
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[2, 2, 3]> : tensor<3
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 1, 2, 0>} : {{.*}} -> tensor<2x3x2xf32>
// CHECK: return %[[V3]] :
func.func @slice(%x: tensor<2x3x4xf32>) -> tensor<2x3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.const_shape {values = dense<[1, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.const_shape {values = dense<[2, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.slice %0, %1, %2 : (tensor<3x4x2xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x3x2xf32>
  return %3 : tensor<2x3x2xf32>
}

// CHECK-LABEL: @concat_of_two(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 1 : i32} : {{.*}} -> tensor<2x6xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<6x2xf32>
// CHECK: return %[[V1]] :
func.func @concat_of_two(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<6x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<6x2xf32>
  return %2 : tensor<6x2xf32>
}

// CHECK-LABEL: @concat_of_three(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : {{.*}} -> tensor<2x9xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<9x2xf32>
// CHECK: return %[[V1]] :
func.func @concat_of_three(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>) -> tensor<9x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %z {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.concat %0, %1, %2 {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<9x2xf32>
  return %3 : tensor<9x2xf32>
}

// CHECK-LABEL: @concat_of_four(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1, %arg2, %arg3 {axis = 1 : i32} : {{.*}} -> tensor<2x12xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<12x2xf32>
// CHECK: return %[[V1]] :
func.func @concat_of_four(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %z: tensor<2x3xf32>, %w: tensor<2x3xf32>) -> tensor<12x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %z {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %w {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %4 = tosa.concat %0, %1, %2, %3 {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
  return %4 : tensor<12x2xf32>
}

// CHECK-LABEL: @keeps_concat_with_plain_input(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %[[V0]], %arg1 {axis = 0 : i32} : {{.*}} -> tensor<6x2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_concat_with_plain_input(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<6x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.concat %0, %y {axis = 0 : i32} : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<6x2xf32>
  return %1 : tensor<6x2xf32>
}

// CHECK-LABEL: @web_of_users(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 3 : i32} : {{.*}} -> tensor<1x2x3x6xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3.000000e+00, 4.000000e+00, 0.000000e+00, -4.000000e+00]]]]> : tensor<1x1x1x4xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %arg0, %[[V1]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.tanh %[[V2]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.exp %[[V0]] : {{.*}} -> tensor<1x2x3x6xf32>
// CHECK: return %[[V3]], %[[V4]] :
func.func @web_of_users(%x: tensor<1x2x3x4xf32>, %y: tensor<1x2x3x2xf32>) -> (tensor<1x2x3x4xf32>, tensor<1x2x3x6xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %1 = tosa.transpose %y {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x2xf32>) -> tensor<1x2x2x3xf32>
  %2 = tosa.concat %0, %1 {axis = 1 : i32} : (tensor<1x4x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x6x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[[-3.0]], [[4.0]], [[0.0]], [[-4.0]]]]> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
  %4 = tosa.add %0, %3 : (tensor<1x4x2x3xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x2x3xf32>
  %5 = tosa.tanh %4 : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  %7 = tosa.exp %2 : (tensor<1x6x2x3xf32>) -> tensor<1x6x2x3xf32>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x6x2x3xf32>) -> tensor<1x2x3x6xf32>
  return %6, %8 : tensor<1x2x3x4xf32>, tensor<1x2x3x6xf32>
}

// CHECK-LABEL: @web_with_other_exit(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 3 : i32} : {{.*}} -> tensor<1x2x3x6xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[{{\[\[}}-3.000000e+00, 4.000000e+00, 0.000000e+00, -4.000000e+00]]]]> : tensor<1x1x1x4xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.add %arg0, %[[V1]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.tanh %[[V2]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.exp %[[V0]] : {{.*}} -> tensor<1x2x3x6xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.abs %[[V0]] : {{.*}} -> tensor<1x2x3x6xf32>
// CHECK-DAG: %[[V6:.+]] = tosa.transpose %[[V5]] {perms = array<i32: 0, 3, 1, 2>} : {{.*}} -> tensor<1x6x2x3xf32>
// CHECK: return %[[V3]], %[[V4]], %[[V6]] :
func.func @web_with_other_exit(%x: tensor<1x2x3x4xf32>, %y: tensor<1x2x3x2xf32>) -> (tensor<1x2x3x4xf32>, tensor<1x2x3x6xf32>, tensor<1x6x2x3xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %1 = tosa.transpose %y {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x2xf32>) -> tensor<1x2x2x3xf32>
  %2 = tosa.concat %0, %1 {axis = 1 : i32} : (tensor<1x4x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x6x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[[-3.0]], [[4.0]], [[0.0]], [[-4.0]]]]> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
  %4 = tosa.add %0, %3 : (tensor<1x4x2x3xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x2x3xf32>
  %5 = tosa.tanh %4 : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  %7 = tosa.exp %2 : (tensor<1x6x2x3xf32>) -> tensor<1x6x2x3xf32>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x6x2x3xf32>) -> tensor<1x2x3x6xf32>
  %9 = tosa.abs %2 : (tensor<1x6x2x3xf32>) -> tensor<1x6x2x3xf32>
  return %6, %8, %9 : tensor<1x2x3x4xf32>, tensor<1x2x3x6xf32>, tensor<1x6x2x3xf32>
}

// CHECK-LABEL: @squeeze_and_excite(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_sum %arg0 {axis = 1 : i32} : {{.*}} -> tensor<1x1x3x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.reduce_sum %[[V0]] {axis = 2 : i32} : {{.*}} -> tensor<1x1x1x4xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sigmoid %[[V1]] : {{.*}} -> tensor<1x1x1x4xf32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.mul %arg0, %[[V2]], %[[V3]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK: return %[[V4]] :
func.func @squeeze_and_excite(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x4x2x3xf32>) -> tensor<1x4x1x3xf32>
  %2 = tosa.reduce_sum %1 {axis = 3 : i32} : (tensor<1x4x1x3xf32>) -> tensor<1x4x1x1xf32>
  %3 = tosa.sigmoid %2 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %0, %3, %4 : (tensor<1x4x2x3xf32>, tensor<1x4x1x1xf32>, tensor<1xi8>) -> tensor<1x4x2x3xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  return %6 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @through_slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[0, 1, 1]> : tensor<3xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<3xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x2x2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 2, 0, 1>} : {{.*}} -> tensor<2x2x2xf32>
// CHECK: return %[[V3]] :
func.func @through_slice(%x: tensor<2x3x4xf32>) -> tensor<2x2x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  %1 = tosa.const_shape {values = dense<[1, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.const_shape {values = dense<[2, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.slice %0, %1, %2 : (tensor<4x2x3xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x2xf32>
  return %3 : tensor<2x2x2xf32>
}

// CHECK-LABEL: @through_reduction(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_max %arg0 {axis = 0 : i32} : {{.*}} -> tensor<1x3x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 2, 0, 1>} : {{.*}} -> tensor<4x1x3xf32>
// CHECK: return %[[V1]] :
func.func @through_reduction(%x: tensor<2x3x4xf32>) -> tensor<4x1x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<4x2x3xf32>) -> tensor<4x1x3xf32>
  return %1 : tensor<4x1x3xf32>
}

// Needs the guard in `Except(Except(Except(Except(values, TransposeOf(_: IsRanked, perms)), _: Is`.
// CHECK-LABEL: @computed_bias_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.exp %arg1 : {{.*}} -> tensor<3x1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %[[V0]], %[[V1]] : {{.*}} -> tensor<3x2xi8>
// CHECK: return %[[V2]] :
func.func @computed_bias_varied_1(%x: tensor<2x3xi8>, %y: tensor<3x1xi8>) -> tensor<3x2xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  %1 = tosa.exp %y : (tensor<3x1xi8>) -> tensor<3x1xi8>
  %2 = tosa.sub %0, %1 : (tensor<3x2xi8>, tensor<3x1xi8>) -> tensor<3x2xi8>
  return %2 : tensor<3x2xi8>
}

// Needs the guard in `IsNot(InputOf(moved), _: IsConstant)`.
// CHECK-LABEL: @cast_to_integer_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.transpose %[[V0]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xi8>
// CHECK: return %[[V1]] :
func.func @cast_to_integer_varied_1(%x: tensor<2x3xi32>) -> tensor<3x2xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %1 = tosa.cast %0 : (tensor<3x2xi32>) -> tensor<3x2xi8>
  return %1 : tensor<3x2xi8>
}

// Needs the guard in `IsFrom(Some(OperandsOf(member)), Union(Passable(), attr<"@tosa.transpose">)`.
// CHECK-LABEL: @squeeze_and_excite_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.reduce_sum %arg0 {axis = 3 : i32} : {{.*}} -> tensor<1x2x3x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[1, 1, 2, 3]> : tensor<4xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %[[V1]], %[[V2]] : {{.*}} -> tensor<1x1x2x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.reduce_sum %[[V3]] {axis = 3 : i32} : {{.*}} -> tensor<1x1x2x1xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.sigmoid %[[V4]] : {{.*}} -> tensor<1x1x2x1xf32>
// CHECK-DAG: %[[V6:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V7:.+]] = tosa.mul %[[V0]], %[[V5]], %[[V6]] : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK-DAG: %[[V8:.+]] = tosa.transpose %[[V7]] {perms = array<i32: 0, 2, 3, 1>} : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK: return %[[V8]], %[[V0]] :
func.func @squeeze_and_excite_varied_1(%x: tensor<1x2x3x4xf32>) -> (tensor<1x2x3x4xf32>, tensor<1x4x2x3xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<1x4x2x3xf32>) -> tensor<1x1x2x3xf32>
  %2 = tosa.reduce_sum %1 {axis = 3 : i32} : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x1xf32>
  %3 = tosa.sigmoid %2 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %0, %3, %4 : (tensor<1x4x2x3xf32>, tensor<1x1x2x1xf32>, tensor<1xi8>) -> tensor<1x4x2x3xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  return %6, %0 : tensor<1x2x3x4xf32>, tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @gate_that_is_returned(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.sigmoid %arg0 : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V1]], %[[V0]] : {{.*}} -> tensor<1x2x3x4xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.transpose %[[V2]] {perms = array<i32: 0, 3, 1, 2>} : {{.*}} -> tensor<1x4x2x3xf32>
// CHECK: return %[[V3]] :
func.func @gate_that_is_returned(%x: tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %1 = tosa.sigmoid %0 : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>, tensor<1xi8>) -> tensor<1x4x2x3xf32>
  return %3 : tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @keeps_rescale_by_channel(
// CHECK: = tosa.transpose
// CHECK: = tosa.rescale
func.func @keeps_rescale_by_channel(%x: tensor<2x3xi32>) -> tensor<3x2xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %1 = "tosa.const"() <{values = dense<[1073741824, 1073741824]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<[31, 32]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x2xi8>
  return %5 : tensor<3x2xi8>
}

// CHECK-LABEL: @keeps_transpose_of_shared_constant(
// CHECK: = tosa.transpose
// CHECK: = tosa.tanh
func.func @keeps_transpose_of_shared_constant() -> (tensor<3x2xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = tosa.tanh %1 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2, %0 : tensor<3x2xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_unranked(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
func.func @keeps_unranked(%x: tensor<*xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[2.0]]> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<1x1xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_unranked_beside(
// CHECK: = tosa.transpose
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
func.func @keeps_unranked_beside(%x: tensor<2x3xf32>, %y: tensor<*xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %0, %1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_unranked_gate(
// CHECK: = tosa.transpose
// CHECK: = tosa.sigmoid
// CHECK: = tosa.mul
func.func @keeps_unranked_gate(%x: tensor<*xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x2xf32>
  %1 = tosa.sigmoid %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<1xi8>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_web_with_three_vectors(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.sub
// CHECK: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.transpose
func.func @keeps_web_with_three_vectors(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x1xf32>, %w: tensor<3x1xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %1, %z : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %3 = tosa.sub %2, %w : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %4 = tosa.tanh %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @web_with_two_vectors(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg1, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.sub %arg0, %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %arg2, %[[V0]] : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V4:.+]] = tosa.sub %[[V2]], %[[V3]] : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.tanh %[[V4]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V5]] :
func.func @web_with_two_vectors(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x1xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %1, %z : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_web_with_matrix(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.exp
// CHECK: = tosa.transpose
func.func @keeps_web_with_matrix(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %1, %z : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.exp %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_web_with_shared_matrix(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.exp
// CHECK: = tosa.transpose
func.func @keeps_web_with_shared_matrix(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %2 = "tosa.const"() <{values = dense<[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %3 = tosa.sub %1, %2 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.tanh %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.exp %4 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %6, %2 : tensor<2x3xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @web_with_table_from_input(
// CHECK-DAG: %[[V0:.+]] = tosa.bitwise_not %arg0 : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.table %[[V0]], %arg1 : {{.*}} -> tensor<2x3xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.clamp %arg0 {max_val = 6 : i8, min_val = 0 : i8} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V1]], %[[V2]] :
func.func @web_with_table_from_input(%x: tensor<2x3xi8>, %y: tensor<256xi8>) -> (tensor<2x3xi8>, tensor<2x3xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  %1 = tosa.bitwise_not %0 : (tensor<3x2xi8>) -> tensor<3x2xi8>
  %2 = tosa.table %1, %y : (tensor<3x2xi8>, tensor<256xi8>) -> tensor<3x2xi8>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  %4 = tosa.clamp %0 {min_val = 0 : i8, max_val = 6 : i8} : (tensor<3x2xi8>) -> tensor<3x2xi8>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  return %3, %5 : tensor<2x3xi8>, tensor<2x3xi8>
}

// CHECK-LABEL: @keeps_other_op_with_perms(
// CHECK: = tosa.rsqrt
// CHECK: = tosa.tanh
func.func @keeps_other_op_with_perms(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = tosa.rsqrt %x {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = tosa.tanh %0 : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: @keeps_web_with_dynamic_vectors(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.transpose
func.func @keeps_web_with_dynamic_vectors(%x: tensor<?x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x1xf32>) -> tensor<?x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<?x3xf32>) -> tensor<3x?xf32>
  %1 = tosa.sub %0, %y : (tensor<3x?xf32>, tensor<3x1xf32>) -> tensor<3x?xf32>
  %2 = tosa.sub %1, %z : (tensor<3x?xf32>, tensor<3x1xf32>) -> tensor<3x?xf32>
  %3 = tosa.tanh %2 : (tensor<3x?xf32>) -> tensor<3x?xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x?xf32>) -> tensor<?x3xf32>
  return %4 : tensor<?x3xf32>
}

// CHECK-LABEL: @keeps_web_with_later_matrix(
// CHECK: = tosa.transpose
// CHECK-NEXT: = tosa.floor
// CHECK-NEXT: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.exp
// CHECK: = tosa.transpose
func.func @keeps_web_with_later_matrix(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.floor %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %1, %y : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.exp %3 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %5, %0 : tensor<2x3xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_shared_web_with_two_vectors(
// CHECK: = tosa.transpose
// CHECK: = tosa.sub
// CHECK: = tosa.sub
// CHECK: = tosa.tanh
// CHECK: = tosa.transpose
func.func @keeps_shared_web_with_two_vectors(%x: tensor<2x3xf32>, %y: tensor<3x1xf32>, %z: tensor<3x1xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.sub %0, %y : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %2 = tosa.sub %1, %z : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %3 = tosa.tanh %2 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4, %0 : tensor<2x3xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_web_with_table_that_is_an_input(
// CHECK: = tosa.transpose
// CHECK: = tosa.bitwise_not
// CHECK: = tosa.table
// CHECK: = tosa.transpose
func.func @keeps_web_with_table_that_is_an_input(%x: tensor<2x3xi8>, %y: tensor<256xi8>) -> (tensor<2x3xi8>, tensor<3x2xi8>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  %1 = tosa.bitwise_not %0 : (tensor<3x2xi8>) -> tensor<3x2xi8>
  %2 = tosa.table %1, %y : (tensor<3x2xi8>, tensor<256xi8>) -> tensor<3x2xi8>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  return %3, %0 : tensor<2x3xi8>, tensor<3x2xi8>
}

// CHECK-LABEL: @unranked_with_scalar(
// CHECK-DAG: %[[V0:.+]] = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %[[V0]], %arg1 : {{.*}} -> tensor<3x1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[1, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %[[V1]], %[[V2]] : {{.*}} -> tensor<1x3xf32>
// CHECK: return %[[V3]] :
func.func @unranked_with_scalar(%x: tensor<*xf32>, %y: tensor<1x1xf32>) -> tensor<1x3xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x1xf32>
  %1 = tosa.sub %0, %y : (tensor<3x1xf32>, tensor<1x1xf32>) -> tensor<3x1xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x1xf32>) -> tensor<1x3xf32>
  return %2 : tensor<1x3xf32>
}

// waive-check: the constant is elided
// CHECK-LABEL: @elided_vector_with_label(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<1x3xf32>}> : {{.*}} -> tensor<1x3xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] {op_name = "centre"} : {{.*}} -> tensor<2x3xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.transpose %[[V1]] {perms = array<i32: 1, 0>} : {{.*}} -> tensor<3x2xf32>
// CHECK: return %[[V2]] :
func.func @elided_vector_with_label(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<3x1xf32>}> : () -> tensor<3x1xf32>
  %2 = tosa.sub %0, %1 {op_name = "centre"} : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @keeps_web_with_rescale_by_channel(
// CHECK: = tosa.transpose
// CHECK: = tosa.abs %0
// CHECK: = tosa.rescale
// CHECK: = tosa.transpose
func.func @keeps_web_with_rescale_by_channel(%x: tensor<2x3xi32>) -> (tensor<2x3xi8>, tensor<3x2xi32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %1 = tosa.abs %0 : (tensor<3x2xi32>) -> tensor<3x2xi32>
  %2 = "tosa.const"() <{values = dense<[1073741824, 1073741824]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<[31, 32]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3x2xi8>
  %7 = tosa.transpose %6 {perms = array<i32: 1, 0>} : (tensor<3x2xi8>) -> tensor<2x3xi8>
  return %7, %0 : tensor<2x3xi8>, tensor<3x2xi32>
}

// CHECK-LABEL: @reverse_stays_off_channels(
// CHECK: tosa.transpose
// CHECK-NEXT: tosa.reverse
func.func @reverse_stays_off_channels(%v1: tensor<1x3x8x8xi8>) -> (tensor<1x8x8x3xi8>) {
  %v2 = tosa.transpose %v1 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x8x8xi8>) -> tensor<1x8x8x3xi8>
  %v3 = tosa.reverse %v2 {axis = 2 : i32} : (tensor<1x8x8x3xi8>) -> tensor<1x8x8x3xi8>
  return %v3 : tensor<1x8x8x3xi8>
}

// CHECK-LABEL: @reverse_of_channels_either_way(
// CHECK-NEXT: tosa.reverse
func.func @reverse_of_channels_either_way(%arg0: tensor<2x3x4x5xi8>) -> (tensor<2x4x3x5xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1, 3>} : (tensor<2x3x4x5xi8>) -> tensor<2x4x3x5xi8>
  %1 = tosa.reverse %0 {axis = 3 : i32} : (tensor<2x4x3x5xi8>) -> tensor<2x4x3x5xi8>
  return %1 : tensor<2x4x3x5xi8>
}

// CHECK-LABEL: @reverse_onto_columns(
// CHECK-NEXT: tosa.reverse
func.func @reverse_onto_columns(%arg0: tensor<2x3x4x5xi8>) -> (tensor<2x4x3x5xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1, 3>} : (tensor<2x3x4x5xi8>) -> tensor<2x4x3x5xi8>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x4x3x5xi8>) -> tensor<2x4x3x5xi8>
  return %1 : tensor<2x4x3x5xi8>
}

// CHECK-LABEL: @maximum_onto_channels(
// CHECK-NEXT: tosa.reduce_max
func.func @maximum_onto_channels(%arg0: tensor<2x3x4xf32>) -> (tensor<2x1x3xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : (tensor<2x3x4xf32>) -> tensor<2x4x3xf32>
  %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<2x4x3xf32>) -> tensor<2x1x3xf32>
  return %1 : tensor<2x1x3xf32>
}

// CHECK-LABEL: @web_with_such_a_reverse(
// CHECK-NEXT: tosa.transpose
// CHECK-NEXT: tosa.abs
func.func @web_with_such_a_reverse(%arg0: tensor<2x3x4xf32>) -> (tensor<2x3x4xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : (tensor<2x3x4xf32>) -> tensor<2x4x3xf32>
  %1 = tosa.abs %0 : (tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  %2 = tosa.exp %0 : (tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  %3 = tosa.add %1, %2 : (tensor<2x4x3xf32>, tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  %4 = tosa.reverse %3 {axis = 1 : i32} : (tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 2, 1>} : (tensor<2x4x3xf32>) -> tensor<2x3x4xf32>
  return %5 : tensor<2x3x4xf32>
}
