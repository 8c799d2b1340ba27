// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact %s | FileCheck %s

// CHECK-LABEL: @swish(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{.*}}> : tensor<256xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.table %arg0, %[[V0]] : {{.*}} -> tensor<2x4xi8>
// CHECK: return %[[V1]] :
func.func @swish(%x: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %0 = "tosa.const"() <{values = dense<[-128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -126, -124, -122, -120, -118, -116, -114, -112, -110, -108, -106, -104, -102, -100, -98, -96, -94, -92, -90, -88, -86, -84, -82, -80, -78, -76, -74, -72, -70, -68, -66, -64, -62, -60, -58, -56, -54, -52, -50, -48, -46, -44, -42, -40, -38, -36, -34, -32, -30, -28, -26, -24, -22, -20, -18, -16, -14, -12, -10, -8, -6, -4, -2, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120, 122, 124, 126, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127]> : tensor<256xi8>}> : () -> tensor<256xi8>
  %1 = tosa.table %x, %0 : (tensor<2x4xi8>, tensor<256xi8>) -> tensor<2x4xi8>
  %2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.rescale %x, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x4xi32>
  %7 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %1, %2, %3, %7, %5 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x4xi32>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.mul %6, %8, %9 : (tensor<2x4xi32>, tensor<2x4xi32>, tensor<1xi8>) -> tensor<2x4xi32>
  %11 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %10, %2, %11, %5, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x4xi8>
  return %13 : tensor<2x4xi8>
}

// CHECK-LABEL: @island_of_floats(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{.*}}> : tensor<256xi8>
// CHECK-DAG: %[[V1:.+]] = tosa.table %arg0, %[[V0]] : {{.*}} -> tensor<2x4xi8>
// CHECK: return %[[V1]] :
func.func @island_of_floats(%x: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %0 = tosa.cast %x : (tensor<2x4xi8>) -> tensor<2x4xf32>
  %1 = tosa.clamp %0 {min_val = -3.0 : f32, max_val = 30.0 : f32} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %2 = "tosa.const"() <{values = dense<[[2.5]]> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<2x4xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x4xf32>
  %5 = tosa.cast %4 : (tensor<2x4xf32>) -> tensor<2x4xi8>
  return %5 : tensor<2x4xi8>
}

// CHECK-LABEL: @reshape_of_widened_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1073741824> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<30> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-3, 4, 0], [-4, 3, -1]]> : tensor<2x3xi8>
// CHECK-DAG: %[[V5:.+]] = tosa.rescale %[[V4]], %[[V0]], %[[V1]], %[[V2]], %[[V3]] {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V5]] :
func.func @reshape_of_widened_constant() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<[-3, 4, 0, -4, 3, -1]> : tensor<6xi8>}> : () -> tensor<6xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<6xi32>
  %6 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %7 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_one_op(
// CHECK: = tosa.clamp
func.func @keeps_one_op(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = tosa.clamp %x {min_val = 0 : i8, max_val = 6 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_inexact_function(
// CHECK: = tosa.cast
// CHECK: = tosa.exp
// CHECK: = tosa.cast
func.func @keeps_inexact_function(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xf32>
  %1 = tosa.exp %0 : (tensor<4xf32>) -> tensor<4xf32>
  %2 = tosa.cast %1 : (tensor<4xf32>) -> tensor<4xi8>
  return %2 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_undefined_entry(
// CHECK: = tosa.cast
// CHECK: = tosa.intdiv
// CHECK: = tosa.cast
func.func @keeps_undefined_entry(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<[100]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<1xi32>, tensor<4xi32>) -> tensor<4xi32>
  %3 = tosa.cast %2 : (tensor<4xi32>) -> tensor<4xi8>
  return %3 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_constant_by_channel(
// CHECK: = tosa.cast
// CHECK: = tosa.add
// CHECK: = tosa.cast
func.func @keeps_constant_by_channel(%x: tensor<256xi8>) -> tensor<256xi8> {
  %0 = tosa.cast %x : (tensor<256xi8>) -> tensor<256xi32>
  %1 = "tosa.const"() <{values = dense<[-3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, 6, 2, -2, 5, 1, -3, 4, 0]> : tensor<256xi32>}> : () -> tensor<256xi32>
  %2 = tosa.add %0, %1 : (tensor<256xi32>, tensor<256xi32>) -> tensor<256xi32>
  %3 = tosa.cast %2 : (tensor<256xi32>) -> tensor<256xi8>
  return %3 : tensor<256xi8>
}

// CHECK-LABEL: @keeps_wide_result(
// CHECK: = tosa.cast
// CHECK: = tosa.abs
// CHECK: = tosa.cast
func.func @keeps_wide_result(%x: tensor<4xi8>) -> tensor<4xi16> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xi32>
  %1 = tosa.abs %0 : (tensor<4xi32>) -> tensor<4xi32>
  %2 = tosa.cast %1 : (tensor<4xi32>) -> tensor<4xi16>
  return %2 : tensor<4xi16>
}

// CHECK-LABEL: @keeps_reverse_between(
// CHECK: = tosa.cast
// CHECK: = tosa.reverse
// CHECK: = tosa.cast
func.func @keeps_reverse_between(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xi32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4xi32>) -> tensor<4xi32>
  %2 = tosa.cast %1 : (tensor<4xi32>) -> tensor<4xi8>
  return %2 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_reshape_of_widened_input(
// CHECK: = tosa.rescale
// CHECK: = tosa.reshape
func.func @keeps_reshape_of_widened_input(%x: tensor<6xi8>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<6xi32>
  %5 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %6 = tosa.reshape %4, %5 : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %6 : tensor<2x3xi32>
}

// Needs the guard in `Every(Except(Only(value), _: IsConstant), RescaleOf(_: IsConstant))`.
// CHECK-LABEL: @reshape_of_widened_input_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<30> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V3:.+]] = tosa.rescale %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V0]] {{.*}} -> tensor<6xi32>
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<[2, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V5:.+]] = tosa.reshape %[[V3]], %[[V4]] : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V5]] :
func.func @reshape_of_widened_input_varied_1(%x: tensor<6xi8>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<6xi32>
  %5 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %6 = tosa.reshape %4, %5 : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %6 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_reverse_at_end(
// CHECK: = tosa.clamp
// CHECK: = tosa.reverse
func.func @keeps_reverse_at_end(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = tosa.clamp %x {min_val = 0 : i8, max_val = 6 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_reverse_in_one_arm(
// CHECK: = tosa.reverse
// CHECK: = tosa.bitwise_and
func.func @keeps_reverse_in_one_arm(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>
  %1 = tosa.bitwise_and %0, %x : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// CHECK-LABEL: @keeps_reshape_of_rescaled_rescale(
// CHECK: = tosa.rescale
// CHECK: = tosa.rescale
// CHECK: = tosa.reshape
func.func @keeps_reshape_of_rescaled_rescale(%x: tensor<6xi32>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<6xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<6xi8>
  %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %4, %0, %5, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<6xi32>
  %7 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %8 = tosa.reshape %6, %7 : (tensor<6xi32>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %8 : tensor<2x3xi32>
}
