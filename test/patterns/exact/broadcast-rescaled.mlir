// RUN: tosa-rewrite --rules=%rules/exact --only-rule=SkipTileBeforeRescale %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @gate(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @gate(%arg0: tensor<1x1x1x2xi8>, %arg1: tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[1, 3, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.tile %arg0, %0 : (tensor<1x1x1x2xi8>, !tosa.shape<4>) -> tensor<1x3x4x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.add %6, %arg1 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  return %7 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_tile_that_gives_the_shape(
// CHECK-NEXT: tosa.tile {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_tile_that_gives_the_shape(%arg0: tensor<1x1x1x2xi8>, %arg1: tensor<1x1x4x2xi32>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[1, 3, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.tile %arg0, %0 : (tensor<1x1x1x2xi8>, !tosa.shape<4>) -> tensor<1x3x4x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.add %6, %arg1 : (tensor<1x3x4x2xi32>, tensor<1x1x4x2xi32>) -> tensor<1x3x4x2xi32>
  return %7 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_scale_by_channel(
// CHECK-NEXT: tosa.tile {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_scale_by_channel(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[1, 3, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.tile %arg0, %0 : (tensor<1x1x1x1xi8>, !tosa.shape<4>) -> tensor<1x3x4x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<30> : tensor<2xi8>}> : () -> tensor<2xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.add %6, %arg1 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  return %7 : tensor<1x3x4x2xi32>
}
