// RUN: tosa-rewrite --rules=%rules/exact -Dmax_growth=4096 -Dkeep_narrow=true %s | FileCheck %s

// CHECK-LABEL: @keeps_narrow_weights(
// CHECK: tosa.cast
func.func @keeps_narrow_weights(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %1 = tosa.cast %0 : (tensor<4xi8>) -> tensor<4xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %arg0, %1, %2 : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_narrow_addend(
// CHECK: tosa.rescale
func.func @keeps_narrow_addend(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
  %6 = tosa.add %arg0, %5 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %6 : tensor<4xi32>
}

// CHECK-LABEL: @widens_splats_and_masks(
// CHECK-NOT: tosa.cast
// CHECK: return
func.func @widens_splats_and_masks(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<4xi8>}> : () -> tensor<4xi8>
  %1 = tosa.cast %0 : (tensor<4xi8>) -> tensor<4xi32>
  %2 = tosa.add %arg0, %1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %3 = "tosa.const"() <{values = dense<[true, false, true, true]> : tensor<4xi1>}> : () -> tensor<4xi1>
  %4 = tosa.cast %3 : (tensor<4xi1>) -> tensor<4xi32>
  %5 = tosa.add %2, %4 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %5 : tensor<4xi32>
}
