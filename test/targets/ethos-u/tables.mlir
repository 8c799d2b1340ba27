// RUN: tosa-rewrite --rules=%rules --rules=builtin:exact --verify-diagnostics %s | FileCheck %s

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

// CHECK-LABEL: @source_as_entries(
// CHECK: tosa.bitwise_not
func.func @source_as_entries(%x: tensor<256xi8>) -> tensor<256xi8> {
  %n = "tosa.bitwise_not"(%x) : (tensor<256xi8>) -> tensor<256xi8>
  %y = "tosa.table"(%n, %x) : (tensor<256xi8>, tensor<256xi8>) -> tensor<256xi8>
  return %y : tensor<256xi8>
}

// CHECK-LABEL: @constant_as_indices(
// CHECK: tosa.bitwise_xor
func.func @constant_as_indices(%arg0: tensor<256xi8>) -> (tensor<256xi8>, tensor<256xi8>) {
  %0 = "tosa.const"() <{values = dense<[-128, -121, -114, -107, -100, -93, -86, -79, -72, -65, -58, -51, -44, -37, -30, -23, -16, -9, -2, 5, 12, 19, 26, 33, 40, 47, 54, 61, 68, 75, 82, 89, 96, 103, 110, 117, 124, -125, -118, -111, -104, -97, -90, -83, -76, -69, -62, -55, -48, -41, -34, -27, -20, -13, -6, 1, 8, 15, 22, 29, 36, 43, 50, 57, 64, 71, 78, 85, 92, 99, 106, 113, 120, 127, -122, -115, -108, -101, -94, -87, -80, -73, -66, -59, -52, -45, -38, -31, -24, -17, -10, -3, 4, 11, 18, 25, 32, 39, 46, 53, 60, 67, 74, 81, 88, 95, 102, 109, 116, 123, -126, -119, -112, -105, -98, -91, -84, -77, -70, -63, -56, -49, -42, -35, -28, -21, -14, -7, 0, 7, 14, 21, 28, 35, 42, 49, 56, 63, 70, 77, 84, 91, 98, 105, 112, 119, 126, -123, -116, -109, -102, -95, -88, -81, -74, -67, -60, -53, -46, -39, -32, -25, -18, -11, -4, 3, 10, 17, 24, 31, 38, 45, 52, 59, 66, 73, 80, 87, 94, 101, 108, 115, 122, -127, -120, -113, -106, -99, -92, -85, -78, -71, -64, -57, -50, -43, -36, -29, -22, -15, -8, -1, 6, 13, 20, 27, 34, 41, 48, 55, 62, 69, 76, 83, 90, 97, 104, 111, 118, 125, -124, -117, -110, -103, -96, -89, -82, -75, -68, -61, -54, -47, -40, -33, -26, -19, -12, -5, 2, 9, 16, 23, 30, 37, 44, 51, 58, 65, 72, 79, 86, 93, 100, 107, 114, 121]> : tensor<256xi8>}> : () -> tensor<256xi8>
  %1 = tosa.table %0, %0 : (tensor<256xi8>, tensor<256xi8>) -> tensor<256xi8>
  %2 = tosa.bitwise_xor %arg0, %1 : (tensor<256xi8>, tensor<256xi8>) -> tensor<256xi8>
  %3 = tosa.table %arg0, %0 : (tensor<256xi8>, tensor<256xi8>) -> tensor<256xi8>
  return %2, %3 : tensor<256xi8>, tensor<256xi8>
}

// CHECK-LABEL: @constant_rescaled_by_channel(
// CHECK-COUNT-2: tosa.rescale
// CHECK: tosa.reshape
func.func @constant_rescaled_by_channel(%x: tensor<1x4xi32>) -> tensor<1x4xi32> {
  %c = "tosa.const"() <{values = dense<[[-51, -9], [63, 48]]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  %ms = "tosa.const"() <{values = dense<[1509453571, 1200000000]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %ss = "tosa.const"() <{values = dense<20> : tensor<2xi8>}> : () -> tensor<2xi8>
  %m = "tosa.const"() <{values = dense<1503238554> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z32 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %w = "tosa.rescale"(%c, %ms, %ss, %z8, %z32) <{scale32 = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = true, input_unsigned = false, output_unsigned = false}> : (tensor<2x2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x2xi32>
  %r = "tosa.rescale"(%w, %m, %s, %z32, %z32) <{scale32 = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = false, input_unsigned = false, output_unsigned = false}> : (tensor<2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2xi32>
  %shape = "tosa.const_shape"() <{values = dense<[1, 4]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %v = "tosa.reshape"(%r, %shape) : (tensor<2x2xi32>, !tosa.shape<2>) -> tensor<1x4xi32>
  %y = "tosa.add"(%x, %v) : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<1x4xi32>
  return %y : tensor<1x4xi32>
}

// CHECK-LABEL: @constant_of_i48(
// CHECK: tosa.rescale
// CHECK: tosa.reshape
func.func @constant_of_i48() -> (tensor<1x2xi32>, tensor<2xi48>) {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %1 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<2xi32>
  %6 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.reshape %5, %6 : (tensor<2xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
  return %7, %0 : tensor<1x2xi32>, tensor<2xi48>
}

// CHECK-LABEL: @constant_to_rank_0(
// CHECK: tosa.rescale
// CHECK: tosa.reshape
func.func @constant_to_rank_0() -> (tensor<i32>) {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1xi32>
  %6 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %7 = tosa.reshape %5, %6 : (tensor<1xi32>, !tosa.shape<0>) -> tensor<i32>
  return %7 : tensor<i32>
}

// CHECK-LABEL: @splat_stretches_input(
// CHECK-NOT: tosa.table
// CHECK: tosa.bitwise_xor
func.func @splat_stretches_input(%x: tensor<?xi8>) -> tensor<?xi8> {
  %0 = tosa.bitwise_not %x : (tensor<?xi8>) -> tensor<?xi8>
  %1 = "tosa.const"() <{values = dense<5> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = tosa.bitwise_xor %0, %1 : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>
  return %2 : tensor<?xi8>
}

// CHECK-LABEL: @splat_within_dynamic_input(
// CHECK: tosa.table
// CHECK-NOT: tosa.bitwise_xor
func.func @splat_within_dynamic_input(%x: tensor<?x2xi8>) -> tensor<?x2xi8> {
  %0 = tosa.bitwise_not %x : (tensor<?x2xi8>) -> tensor<?x2xi8>
  %1 = "tosa.const"() <{values = dense<5> : tensor<1x2xi8>}> : () -> tensor<1x2xi8>
  %2 = tosa.bitwise_xor %0, %1 : (tensor<?x2xi8>, tensor<1x2xi8>) -> tensor<?x2xi8>
  return %2 : tensor<?x2xi8>
}

// CHECK-LABEL: @table_of_dynamic_input(
// CHECK-NOT: tosa.bitwise_not
// CHECK: tosa.table %arg0
func.func @table_of_dynamic_input(%x: tensor<?xi8>) -> tensor<?xi8> {
  %0 = tosa.bitwise_not %x : (tensor<?xi8>) -> tensor<?xi8>
  %1 = "tosa.const"() <{values = dense<"0x00070E151C232A31383F464D545B626970777E858C939AA1A8AFB6BDC4CBD2D9E0E7EEF5FC030A11181F262D343B424950575E656C737A81888F969DA4ABB2B9C0C7CED5DCE3EAF1F8FF060D141B222930373E454C535A61686F767D848B9299A0A7AEB5BCC3CAD1D8DFE6EDF4FB020910171E252C333A41484F565D646B727980878E959CA3AAB1B8BFC6CDD4DBE2E9F0F7FE050C131A21282F363D444B525960676E757C838A91989FA6ADB4BBC2C9D0D7DEE5ECF3FA01080F161D242B323940474E555C636A71787F868D949BA2A9B0B7BEC5CCD3DAE1E8EFF6FD040B121920272E353C434A51585F666D747B828990979EA5ACB3BAC1C8CFD6DDE4EBF2F9"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %2 = tosa.table %0, %1 : (tensor<?xi8>, tensor<256xi8>) -> tensor<?xi8>
  return %2 : tensor<?xi8>
}
