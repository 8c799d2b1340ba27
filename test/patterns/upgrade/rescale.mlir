// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @double_round(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<[5, 6, 7]> : tensor<3xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<[33, 34, 35]> : tensor<3xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<-3> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V4]] :
func.func @double_round(%x: tensor<2x3xi32>) -> tensor<2x3xi8> {
  %0 = tosa.rescale %x {multiplier = array<i32: 5, 6, 7>, shift = array<i8: 33, 34, 35>, input_zp = 0 : i32, output_zp = -3 : i32, double_round = true, scale32 = true, per_channel = true} : (tensor<2x3xi32>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @narrow_multiplier(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi16>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V4]] :
func.func @narrow_multiplier(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.rescale %x {multiplier = [5 : i32], shift = [3 : i32], input_zp = 1 : i32, output_zp = 2 : i32, double_round = false, scale32 = false, per_channel = false} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @unsigned_type(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<128> : tensor<1xui8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V4]] :
func.func @unsigned_type(%x: tensor<2xui8>) -> tensor<2xi8> {
  %0 = tosa.rescale %x {multiplier = array<i32: 5>, shift = array<i32: 3>, input_zp = 128 : i32, output_zp = 0 : i32, double_round = false, scale32 = true, per_channel = false} : (tensor<2xui8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @unsigned_flag(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<5> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() <{values = dense<-56> : tensor<1xi8>
// CHECK-DAG: %[[V4:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]] {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : {{.*}} -> tensor<2x3xi8>
// CHECK: return %[[V4]] :
func.func @unsigned_flag(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = tosa.rescale %x {multiplier = array<i32: 5>, shift = array<i8: 3>, input_zp = 0 : i32, output_zp = 200 : i32, double_round = false, scale32 = true, per_channel = false, output_unsigned = true} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @apply_scale(
// CHECK-DAG: %[[V0:.+]] = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = DOUBLE_ROUND} : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @apply_scale(%x: tensor<2x3xi32>, %y: tensor<2x3xi32>, %z: tensor<2x3xi8>) -> tensor<2x3xi32> {
  %0 = tosa.apply_scale %x, %y, %z {double_round = true} : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi8>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_rounding_of_other_dialect(
// CHECK-DAG: %[[V0:.+]] = arith.addi %arg0, %arg0 {double_round = true} : i32
// CHECK: return %[[V0]] :
func.func @keeps_rounding_of_other_dialect(%x: i32) -> i32 {
  %0 = arith.addi %x, %x {double_round = true} : i32
  return %0 : i32
}

// CHECK-LABEL: @rounding_as_string(
// CHECK: rounding_mode = DOUBLE_ROUND
func.func @rounding_as_string(%x: tensor<2xi32>, %y: tensor<2xi32>, %z: tensor<2xi8>) -> tensor<2xi32> {
  %0 = tosa.apply_scale %x, %y, %z {rounding_mode = "DOUBLE_ROUND"} : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @zero_point_out_of_range(%x: tensor<4xi8>) -> tensor<4xi32> {
  // expected-error @+1 {{a zero point that its element type cannot hold}}
  %0 = "tosa.rescale"(%x) {input_zp = 128 : i32, output_zp = 0 : i32, multiplier = array<i32: 1073741824>, shift = array<i8: 30>, scale32 = true, double_round = false, per_channel = false} : (tensor<4xi8>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
