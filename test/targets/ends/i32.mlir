// RUN: tosa-rewrite --only-rule=DropUnitRescale %s | FileCheck %s

// CHECK-LABEL: @tokens(
// CHECK-SAME: %arg0: tensor<1x6xi32>) -> tensor<1x6xi32>
// CHECK-NEXT: %0 = tosa.abs %arg0
// CHECK-NEXT: return %0
func.func @tokens(%arg0: tensor<1x6xi64>) -> tensor<1x6xi64> {
  %0 = tosa.cast %arg0 : (tensor<1x6xi64>) -> tensor<1x6xi32>
  %1 = tosa.abs %0 : (tensor<1x6xi32>) -> tensor<1x6xi32>
  %2 = tosa.cast %1 : (tensor<1x6xi32>) -> tensor<1x6xi64>
  return %2 : tensor<1x6xi64>
}

// CHECK-LABEL: @wide_inside(
// CHECK-SAME: %arg0: tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT: tosa.cast %arg0 : (tensor<4xi32>) -> tensor<4xi64>
// CHECK-NEXT: tosa.reverse
// CHECK-NEXT: tosa.cast
func.func @wide_inside(%arg0: tensor<4xi64>) -> tensor<4xi64> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<4xi64>) -> tensor<4xi64>
  return %0 : tensor<4xi64>
}

// CHECK-LABEL: @unused_input(
// CHECK-SAME: %arg0: tensor<4xi32>, %arg1: tensor<4xi16>) -> tensor<4xi32>
func.func @unused_input(%arg0: tensor<4xi64>, %arg1: tensor<4xi16>) -> tensor<4xi64> {
  %0 = tosa.cast %arg1 : (tensor<4xi16>) -> tensor<4xi64>
  return %0 : tensor<4xi64>
}

// CHECK-LABEL: @keeps_other_types(
// CHECK-SAME: %arg0: tensor<4xi16>) -> tensor<4xi8>
func.func @keeps_other_types(%arg0: tensor<4xi16>) -> tensor<4xi8> {
  %0 = tosa.cast %arg0 : (tensor<4xi16>) -> tensor<4xi32>
  %1 = tosa.cast %0 : (tensor<4xi32>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_casts_inside(
// CHECK-COUNT-2: tosa.cast
func.func @keeps_casts_inside(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.cast %arg0 : (tensor<4xi32>) -> tensor<4xi64>
  %1 = tosa.cast %0 : (tensor<4xi64>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @keeps_narrowing_of_input(
// CHECK-COUNT-2: tosa.cast
func.func @keeps_narrowing_of_input(%arg0: tensor<4xi64>) -> tensor<4xi32> {
  %0 = tosa.cast %arg0 : (tensor<4xi64>) -> tensor<4xi32>
  %1 = tosa.cast %0 : (tensor<4xi32>) -> tensor<4xi8>
  %2 = tosa.cast %1 : (tensor<4xi8>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}

// CHECK-LABEL: @keeps_constant_that_is_too_long(
// CHECK-SAME: -> tensor<1xi64>
func.func @keeps_constant_that_is_too_long(%arg0: tensor<4xi8>) -> tensor<1xi64> {
  %0 = "tosa.const"() <{values = dense<5000000000> : tensor<1xi64>}> : () -> tensor<1xi64>
  return %0 : tensor<1xi64>
}

// CHECK-LABEL: @short_constant(
// CHECK-SAME: -> tensor<1xi32>
func.func @short_constant(%arg0: tensor<4xi8>) -> tensor<1xi64> {
  %0 = "tosa.const"() <{values = dense<5> : tensor<1xi64>}> : () -> tensor<1xi64>
  return %0 : tensor<1xi64>
}
