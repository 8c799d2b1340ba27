// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @comparisons(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[false, false, true]> : tensor<3xi1>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<[false, true, true]> : tensor<3xi1>
// CHECK: return %[[V0]], %[[V1]] :
func.func @comparisons() -> (tensor<3xi1>, tensor<3xi1>) {
  %0 = "tosa.const"() <{values = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<[2.0, 2.0, 2.5]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.greater %0, %1 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %3 = "tosa.const"() <{values = dense<[1, 2, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %4 = "tosa.const"() <{values = dense<[2, 2, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %5 = tosa.greater_equal %3, %4 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  return %2, %5 : tensor<3xi1>, tensor<3xi1>
}

// CHECK-LABEL: @equal(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[true, false, false]> : tensor<3xi1>
// CHECK: return %[[V0]] :
func.func @equal() -> tensor<3xi1> {
  %0 = "tosa.const"() <{values = dense<[0.0, 0x7FC00000, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<[-0.0, 0x7FC00000, 4.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.equal %0, %1 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %2 : tensor<3xi1>
}

// CHECK-LABEL: @select(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[1.000000e+00, 9.000000e+00, 3.000000e+00]> : tensor<3xf32>
// CHECK: return %[[V0]] :
func.func @select() -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[true, false, true]> : tensor<3xi1>}> : () -> tensor<3xi1>
  %1 = "tosa.const"() <{values = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = "tosa.const"() <{values = dense<[9.0]> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.select %0, %1, %2 : (tensor<3xi1>, tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

// CHECK-LABEL: @bits(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-11, 56]> : tensor<2xi8>
// CHECK: return %[[V0]] :
func.func @bits() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[12, -1]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<[10, 7]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = tosa.bitwise_and %0, %1 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %3 = "tosa.const"() <{values = dense<[1, 64]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %4 = tosa.bitwise_or %2, %3 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %5 = "tosa.const"() <{values = dense<[3, -128]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %6 = tosa.bitwise_xor %4, %5 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %7 = tosa.bitwise_not %6 : (tensor<2xi8>) -> tensor<2xi8>
  return %7 : tensor<2xi8>
}

// CHECK-LABEL: @booleans(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[false, false, true]> : tensor<3xi1>
// CHECK: return %[[V0]] :
func.func @booleans() -> tensor<3xi1> {
  %0 = "tosa.const"() <{values = dense<[true, true, false]> : tensor<3xi1>}> : () -> tensor<3xi1>
  %1 = "tosa.const"() <{values = dense<[true, false, false]> : tensor<3xi1>}> : () -> tensor<3xi1>
  %2 = tosa.logical_and %0, %1 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %3 = "tosa.const"() <{values = dense<[false, false, true]> : tensor<3xi1>}> : () -> tensor<3xi1>
  %4 = tosa.logical_or %2, %3 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %5 = "tosa.const"() <{values = dense<[false, true, true]> : tensor<3xi1>}> : () -> tensor<3xi1>
  %6 = tosa.logical_xor %4, %5 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %7 = tosa.logical_not %6 : (tensor<3xi1>) -> tensor<3xi1>
  return %7 : tensor<3xi1>
}

// CHECK-LABEL: @left_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[6, -128, 4]> : tensor<3xi8>
// CHECK: return %[[V0]] :
func.func @left_shift() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<[3, -1, 65]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = "tosa.const"() <{values = dense<[1, 7, 2]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %2 = tosa.logical_left_shift %0, %1 : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %2 : tensor<3xi8>
}

// CHECK-LABEL: @logical_right_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[127, 1]> : tensor<2xi8>
// CHECK: return %[[V0]] :
func.func @logical_right_shift() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[-1, 64]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<[1, 6]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = tosa.logical_right_shift %0, %1 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// CHECK-LABEL: @arithmetic_right_shift(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-2, 3, 7]> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @arithmetic_right_shift() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<[-5, 5, 7]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = "tosa.const"() <{values = dense<[1, 1, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = tosa.arithmetic_right_shift %0, %1 {round = true} : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// CHECK-LABEL: @leading_zeros(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[32, 31, 0, 19]> : tensor<4xi32>
// CHECK: return %[[V0]] :
func.func @leading_zeros() -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<[0, 1, -1, 4096]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = tosa.clz %0 : (tensor<4xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @table(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-128, 0, 123]> : tensor<3xi8>
// CHECK: return %[[V0]] :
func.func @table() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<[-128, 0, 127]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = "tosa.const"() <{values = dense<[-128, -123, -118, -113, -108, -103, -98, -93, -88, -83, -78, -73, -68, -63, -58, -53, -48, -43, -38, -33, -28, -23, -18, -13, -8, -3, 2, 7, 12, 17, 22, 27, 32, 37, 42, 47, 52, 57, 62, 67, 72, 77, 82, 87, 92, 97, 102, 107, 112, 117, 122, 127, -124, -119, -114, -109, -104, -99, -94, -89, -84, -79, -74, -69, -64, -59, -54, -49, -44, -39, -34, -29, -24, -19, -14, -9, -4, 1, 6, 11, 16, 21, 26, 31, 36, 41, 46, 51, 56, 61, 66, 71, 76, 81, 86, 91, 96, 101, 106, 111, 116, 121, 126, -125, -120, -115, -110, -105, -100, -95, -90, -85, -80, -75, -70, -65, -60, -55, -50, -45, -40, -35, -30, -25, -20, -15, -10, -5, 0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 105, 110, 115, 120, 125, -126, -121, -116, -111, -106, -101, -96, -91, -86, -81, -76, -71, -66, -61, -56, -51, -46, -41, -36, -31, -26, -21, -16, -11, -6, -1, 4, 9, 14, 19, 24, 29, 34, 39, 44, 49, 54, 59, 64, 69, 74, 79, 84, 89, 94, 99, 104, 109, 114, 119, 124, -127, -122, -117, -112, -107, -102, -97, -92, -87, -82, -77, -72, -67, -62, -57, -52, -47, -42, -37, -32, -27, -22, -17, -12, -7, -2, 3, 8, 13, 18, 23, 28, 33, 38, 43, 48, 53, 58, 63, 68, 73, 78, 83, 88, 93, 98, 103, 108, 113, 118, 123]> : tensor<256xi8>}> : () -> tensor<256xi8>
  %2 = tosa.table %0, %1 : (tensor<3xi8>, tensor<256xi8>) -> tensor<3xi8>
  return %2 : tensor<3xi8>
}

// CHECK-LABEL: @interpolating_table(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[0, 582, 1023]> : tensor<3xi32>
// CHECK: return %[[V0]] :
func.func @interpolating_table() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<[-32768, 70, 32767]> : tensor<3xi16>}> : () -> tensor<3xi16>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8]> : tensor<513xi16>}> : () -> tensor<513xi16>
  %2 = tosa.table %0, %1 : (tensor<3xi16>, tensor<513xi16>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// CHECK-LABEL: @keeps_shift_by_width(
// CHECK: = tosa.logical_left_shift
func.func @keeps_shift_by_width() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[3, 1]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<[1, 8]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = tosa.logical_left_shift %0, %1 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_short_table(
// CHECK: = tosa.table
func.func @keeps_short_table() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[-128, -127]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<[1, 2, 3]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %2 = tosa.table %0, %1 : (tensor<2xi8>, tensor<3xi8>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// CHECK-LABEL: @keeps_short_interpolating_table(
// CHECK: = tosa.table
func.func @keeps_short_interpolating_table() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[-32768, -32767]> : tensor<2xi16>}> : () -> tensor<2xi16>
  %1 = "tosa.const"() <{values = dense<[1, 2, 3]> : tensor<3xi16>}> : () -> tensor<3xi16>
  %2 = tosa.table %0, %1 : (tensor<2xi16>, tensor<3xi16>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @keeps_quantized_equal(
// CHECK: = tosa.equal
func.func @keeps_quantized_equal() -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5:1>>
  %1 = "tosa.const"() <{values = dense<[1, 3]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5:1>>
  %2 = tosa.equal %0, %1 : (tensor<2x!quant.uniform<i8:f32, 0.5:1>>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}
