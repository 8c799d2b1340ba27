// RUN: tosa-rewrite --rules=%rules --only-rule='SinkReshapesThroughSum' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @shortcut(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x1x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x6x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: return
func.func @shortcut(%arg0: tensor<1x1x6x2xi8>, %arg1: tensor<1x1x6x2xi8>) -> tensor<1x6x1x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.add %6, %9 : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x6x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x1x2xi8>
  return %12 : tensor<1x6x1x2xi8>
}

// CHECK-LABEL: @keeps_two_shapes(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_two_shapes(%arg0: tensor<1x1x6x2xi8>, %arg1: tensor<1x2x3x2xi8>) -> tensor<1x6x1x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<1x2x3x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.add %6, %9 : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x6x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x1x2xi8>
  return %12 : tensor<1x6x1x2xi8>
}

// CHECK-LABEL: @keeps_matrices(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_matrices(%arg0: tensor<6x2xi8>, %arg1: tensor<6x2xi8>) -> tensor<1x6x1x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.add %6, %9 : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x6x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x1x2xi8>
  return %12 : tensor<1x6x1x2xi8>
}

// CHECK-LABEL: @keeps_shared_left(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_left(%arg0: tensor<1x1x6x2xi8>, %arg1: tensor<1x1x6x2xi8>) -> (tensor<1x6x1x2xi8>, tensor<1x6x1x2xi32>) {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.add %6, %9 : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x6x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x1x2xi8>
  return %12, %6 : tensor<1x6x1x2xi8>, tensor<1x6x1x2xi32>
}

// CHECK-LABEL: @keeps_shared_right(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_right(%arg0: tensor<1x1x6x2xi8>, %arg1: tensor<1x1x6x2xi8>) -> (tensor<1x6x1x2xi8>, tensor<1x6x1x2xi32>) {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.add %6, %9 : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x6x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x1x2xi8>
  return %12, %9 : tensor<1x6x1x2xi8>, tensor<1x6x1x2xi32>
}

// CHECK-LABEL: @keeps_shared_sum(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_sum(%arg0: tensor<1x1x6x2xi8>, %arg1: tensor<1x1x6x2xi8>) -> (tensor<1x6x1x2xi8>, tensor<1x6x1x2xi32>) {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.add %6, %9 : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x6x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x1x2xi8>
  return %12, %10 : tensor<1x6x1x2xi8>, tensor<1x6x1x2xi32>
}

// CHECK-LABEL: @keeps_concat(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x1x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x1x2xi32>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x12x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x12x1x2xi8>
// CHECK-NEXT: return
func.func @keeps_concat(%arg0: tensor<1x1x6x2xi8>, %arg1: tensor<1x1x6x2xi8>) -> tensor<1x12x1x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 6, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %7 = tosa.reshape %arg1, %0 : (tensor<1x1x6x2xi8>, !tosa.shape<4>) -> tensor<1x6x1x2xi8>
  %8 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %2, %8, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x1x2xi32>
  %10 = tosa.concat %6, %9 {axis = 1 : i32} : (tensor<1x6x1x2xi32>, tensor<1x6x1x2xi32>) -> tensor<1x12x1x2xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %10, %2, %11, %5, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x1x2xi8>
  return %12 : tensor<1x12x1x2xi8>
}
