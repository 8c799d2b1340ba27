// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @same_type(
// CHECK: return %arg0 :
func.func @same_type(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.cast %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @round_trip_through_wider(
// CHECK: return %arg0 :
func.func @round_trip_through_wider(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.cast %x : (tensor<2xi8>) -> tensor<2xi32>
  %1 = tosa.cast %0 : (tensor<2xi32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: @round_trip_through_float(
// CHECK: return %arg0 :
func.func @round_trip_through_float(%x: tensor<2xi16>) -> tensor<2xi16> {
  %0 = tosa.cast %x : (tensor<2xi16>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}

// CHECK-LABEL: @keeps_round_trip_through_narrower(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf16>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_round_trip_through_narrower(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cast %x : (tensor<2xf32>) -> tensor<2xf16>
  %1 = tosa.cast %0 : (tensor<2xf16>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_round_trip_through_small_float(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf16>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi16>
// CHECK: return %[[V1]] :
func.func @keeps_round_trip_through_small_float(%x: tensor<2xi16>) -> tensor<2xi16> {
  %0 = tosa.cast %x : (tensor<2xi16>) -> tensor<2xf16>
  %1 = tosa.cast %0 : (tensor<2xf16>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}

// CHECK-LABEL: @integer_widened_twice(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi32>
// CHECK: return %[[V0]] :
func.func @integer_widened_twice(%x: tensor<2xi8>) -> tensor<2xi32> {
  %0 = tosa.cast %x : (tensor<2xi8>) -> tensor<2xi16>
  %1 = tosa.cast %0 : (tensor<2xi16>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @integer_widened_to_float(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf32>
// CHECK: return %[[V0]] :
func.func @integer_widened_to_float(%x: tensor<2xi8>) -> tensor<2xf32> {
  %0 = tosa.cast %x : (tensor<2xi8>) -> tensor<2xi32>
  %1 = tosa.cast %0 : (tensor<2xi32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @integer_widened_and_narrowed(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V0]] :
func.func @integer_widened_and_narrowed(%x: tensor<2xi16>) -> tensor<2xi8> {
  %0 = tosa.cast %x : (tensor<2xi16>) -> tensor<2xi32>
  %1 = tosa.cast %0 : (tensor<2xi32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_integer_narrowed_first(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi16>
// CHECK: return %[[V1]] :
func.func @keeps_integer_narrowed_first(%x: tensor<2xi32>) -> tensor<2xi16> {
  %0 = tosa.cast %x : (tensor<2xi32>) -> tensor<2xi8>
  %1 = tosa.cast %0 : (tensor<2xi8>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}

// CHECK-LABEL: @keeps_pair_that_tosa_lacks(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi64>
// CHECK: return %[[V1]] :
func.func @keeps_pair_that_tosa_lacks(%x: tensor<2xi8>) -> tensor<2xi64> {
  %0 = tosa.cast %x : (tensor<2xi8>) -> tensor<2xi32>
  %1 = tosa.cast %0 : (tensor<2xi32>) -> tensor<2xi64>
  return %1 : tensor<2xi64>
}

// CHECK-LABEL: @bool_widened_twice(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi32>
// CHECK: return %[[V0]] :
func.func @bool_widened_twice(%x: tensor<2xi1>) -> tensor<2xi32> {
  %0 = tosa.cast %x : (tensor<2xi1>) -> tensor<2xi8>
  %1 = tosa.cast %0 : (tensor<2xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_bool_to_float(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xf32>
// CHECK: return %[[V1]] :
func.func @keeps_bool_to_float(%x: tensor<2xi1>) -> tensor<2xf32> {
  %0 = tosa.cast %x : (tensor<2xi1>) -> tensor<2xi8>
  %1 = tosa.cast %0 : (tensor<2xi8>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_bool_through_float(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V1]] :
func.func @keeps_bool_through_float(%x: tensor<2xi1>) -> tensor<2xi8> {
  %0 = tosa.cast %x : (tensor<2xi1>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: @float_widened_to_integer(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V0]] :
func.func @float_widened_to_integer(%x: tensor<2xf16>) -> tensor<2xi8> {
  %0 = tosa.cast %x : (tensor<2xf16>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_float_narrowed_first(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf16>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi32>
// CHECK: return %[[V1]] :
func.func @keeps_float_narrowed_first(%x: tensor<2xf32>) -> tensor<2xi32> {
  %0 = tosa.cast %x : (tensor<2xf32>) -> tensor<2xf16>
  %1 = tosa.cast %0 : (tensor<2xf16>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_f16_to_bf16(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xbf16>
// CHECK: return %[[V1]] :
func.func @keeps_f16_to_bf16(%x: tensor<2xf16>) -> tensor<2xbf16> {
  %0 = tosa.cast %x : (tensor<2xf16>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xbf16>
  return %1 : tensor<2xbf16>
}

// CHECK-LABEL: @integer_through_float(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf16>
// CHECK: return %[[V0]] :
func.func @integer_through_float(%x: tensor<2xi8>) -> tensor<2xf16> {
  %0 = tosa.cast %x : (tensor<2xi8>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xf16>
  return %1 : tensor<2xf16>
}

// CHECK-LABEL: @keeps_rounding_twice(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xf16>
// CHECK: return %[[V1]] :
func.func @keeps_rounding_twice(%x: tensor<2xi32>) -> tensor<2xf16> {
  %0 = tosa.cast %x : (tensor<2xi32>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xf16>
  return %1 : tensor<2xf16>
}

// CHECK-LABEL: @keeps_saturation_through_float(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V1]] :
func.func @keeps_saturation_through_float(%x: tensor<2xi16>) -> tensor<2xi8> {
  %0 = tosa.cast %x : (tensor<2xi16>) -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// Needs the guard in `not IsSame(ElementOf(x), ElementOf(outer))`.
// CHECK-LABEL: @round_trip_through_wider_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.cast %arg0 : {{.*}} -> tensor<2xi32>
// CHECK-DAG: %[[V1:.+]] = tosa.cast %[[V0]] : {{.*}} -> tensor<2xi8>
// CHECK: return %[[V1]] :
func.func @round_trip_through_wider_varied_1(%x: tensor<?xi8>) -> tensor<2xi8> {
  %0 = tosa.cast %x : (tensor<?xi8>) -> tensor<2xi32>
  %1 = tosa.cast %0 : (tensor<2xi32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}
