// RUN: tosa-rewrite --only-rule=DropUnitRescale %s | FileCheck %s

// CHECK-LABEL: @tflite(
// CHECK-SAME: %arg0: tensor<2x3xi8>) -> tensor<2x3xi8>
// CHECK-NEXT: %0 = tosa.reverse %arg0
// CHECK-NEXT: return %0
func.func @tflite(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> attributes {tf.entry_function = {}} {
  %0 = "tosa.const"() <{values = dense<255.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %3 = tosa.cast %2 : (tensor<2x3xf32>) -> tensor<2x3xi32>
  %4 = "tosa.const"() <{values = dense<-128> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %5 = tosa.add %3, %4 : (tensor<2x3xi32>, tensor<1x1xi32>) -> tensor<2x3xi32>
  %6 = tosa.cast %5 : (tensor<2x3xi32>) -> tensor<2x3xi8>
  %7 = tosa.reverse %6 {axis = 0 : i32} : (tensor<2x3xi8>) -> tensor<2x3xi8>
  %8 = tosa.cast %7 : (tensor<2x3xi8>) -> tensor<2x3xf32>
  %9 = "tosa.const"() <{values = dense<-47.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %10 = tosa.sub %8, %9 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %11 = "tosa.const"() <{values = dense<0.3> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.mul %10, %11, %12 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %13 : tensor<2x3xf32>
}

// CHECK-LABEL: @without_scales(
// CHECK-SAME: %arg0: tensor<?x3xi8>) -> tensor<?x3xi8>
// CHECK-NEXT: %0 = tosa.reverse %arg0
// CHECK-NEXT: return %0
func.func @without_scales(%arg0: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.const"() <{values = dense<-128.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.add %arg0, %0 : (tensor<?x3xf32>, tensor<1x1xf32>) -> tensor<?x3xf32>
  %2 = tosa.cast %1 : (tensor<?x3xf32>) -> tensor<?x3xi8>
  %3 = tosa.reverse %2 {axis = 0 : i32} : (tensor<?x3xi8>) -> tensor<?x3xi8>
  %4 = tosa.cast %3 : (tensor<?x3xi8>) -> tensor<?x3xf32>
  return %4 : tensor<?x3xf32>
}

// CHECK-LABEL: @executorch(
// CHECK-SAME: %arg0: tensor<1x2x3xi8>) -> tensor<1x3x2xi8>
// CHECK-NEXT: tosa.transpose %arg0
// CHECK-NEXT: tosa.reverse
// CHECK-NEXT: return
func.func @executorch(%arg0: tensor<1x2x3xf32>) -> tensor<1x3x2xf32> {
  %0 = "tosa.const"() <{values = dense<40.6> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %3 = tosa.floor %2 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %4 = tosa.sub %2, %3 : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %5 = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %3, %5, %6 : (tensor<1x2x3xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %8 = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %9 = tosa.floor %7 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %10 = tosa.sub %7, %9 : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %11 = tosa.equal %10, %8 : (tensor<1x2x3xf32>, tensor<1x1x1xf32>) -> tensor<1x2x3xi1>
  %12 = tosa.greater %4, %8 : (tensor<1x2x3xf32>, tensor<1x1x1xf32>) -> tensor<1x2x3xi1>
  %13 = tosa.equal %4, %8 : (tensor<1x2x3xf32>, tensor<1x1x1xf32>) -> tensor<1x2x3xi1>
  %14 = tosa.logical_and %13, %11 : (tensor<1x2x3xi1>, tensor<1x2x3xi1>) -> tensor<1x2x3xi1>
  %15 = tosa.logical_or %12, %14 : (tensor<1x2x3xi1>, tensor<1x2x3xi1>) -> tensor<1x2x3xi1>
  %16 = tosa.ceil %2 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %17 = tosa.select %15, %16, %3 : (tensor<1x2x3xi1>, tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %18 = tosa.transpose %17 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xf32>) -> tensor<1x3x2xf32>
  %19 = "tosa.const"() <{values = dense<21.0> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %20 = tosa.add %18, %19 : (tensor<1x3x2xf32>, tensor<1x1x1xf32>) -> tensor<1x3x2xf32>
  %21 = tosa.clamp %20 {min_val = -128.0 : f32, max_val = 127.0 : f32} : (tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
  %22 = tosa.cast %21 : (tensor<1x3x2xf32>) -> tensor<1x3x2xi8>
  %23 = tosa.reverse %22 {axis = 0 : i32} : (tensor<1x3x2xi8>) -> tensor<1x3x2xi8>
  %24 = tosa.cast %23 : (tensor<1x3x2xi8>) -> tensor<1x3x2xi32>
  %25 = "tosa.const"() <{values = dense<127> : tensor<1x1x1xi32>}> : () -> tensor<1x1x1xi32>
  %26 = tosa.sub %24, %25 : (tensor<1x3x2xi32>, tensor<1x1x1xi32>) -> tensor<1x3x2xi32>
  %27 = tosa.cast %26 : (tensor<1x3x2xi32>) -> tensor<1x3x2xf32>
  %28 = "tosa.const"() <{values = dense<0.01> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %29 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %30 = tosa.mul %27, %28, %29 : (tensor<1x3x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x3x2xf32>
  return %30 : tensor<1x3x2xf32>
}

// CHECK-LABEL: @symmetric_range(
// CHECK-SAME: %arg0: tensor<3xi16>) -> tensor<3xi16>
// CHECK-NEXT: tosa.clamp %arg0 {max_val = 32767 : i16, min_val = -32767 : i16}
func.func @symmetric_range(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<4096.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.clamp %2 {min_val = -32767.0 : f32, max_val = 32767.0 : f32} : (tensor<3xf32>) -> tensor<3xf32>
  %4 = tosa.cast %3 : (tensor<3xf32>) -> tensor<3xi16>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi16>) -> tensor<3xi16>
  %6 = tosa.cast %5 : (tensor<3xi16>) -> tensor<3xf32>
  %7 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %8 = tosa.sub %6, %7 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %9 = "tosa.const"() <{values = dense<0.001> : tensor<1xf32>}> : () -> tensor<1xf32>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.mul %8, %9, %10 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %11 : tensor<3xf32>
}

// CHECK-LABEL: @layout_after_dequantize(
// CHECK-SAME: %arg0: tensor<2x3xi8>) -> tensor<6xi8>
// CHECK-NOT: f32
// CHECK: return
func.func @layout_after_dequantize(%arg0: tensor<2x3xi8>) -> tensor<6xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x3xi8>) -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<5.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<0.3> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %7 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %8 = tosa.reshape %6, %7 : (tensor<3x2xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %8 : tensor<6xf32>
}

// CHECK-LABEL: @keeps_layout_inside(
// CHECK: tosa.mul
// CHECK: tosa.transpose
func.func @keeps_layout_inside(%arg0: tensor<2x3xi8>) -> tensor<3x2xf32> {
  %0 = tosa.cast %arg0 : (tensor<2x3xi8>) -> tensor<2x3xf32>
  %1 = "tosa.const"() <{values = dense<5.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.sub %0, %1 : (tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %3 = "tosa.const"() <{values = dense<0.3> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %6 = tosa.transpose %5 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %7 = tosa.exp %6 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %7 : tensor<3x2xf32>
}

// CHECK-LABEL: @unsigned(
// CHECK-SAME: %arg0: tensor<3xi8>) -> tensor<3xi8>
// CHECK-NEXT: %0 = tosa.reverse %arg0
// CHECK-NEXT: return %0
func.func @unsigned(%arg0: tensor<3xui8>) -> tensor<3xui8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<127> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<72> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xui8>
  return %10 : tensor<3xui8>
}

// CHECK-LABEL: @unsigned_with_scales(
// CHECK: dense<72>
// CHECK: input_unsigned = false, output_unsigned = false
// CHECK: dense<-125>
// CHECK: input_unsigned = false, output_unsigned = false
func.func @unsigned_with_scales(%arg0: tensor<3xi8>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %10 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_unsigned_words(
// CHECK-SAME: %arg0: tensor<3xui16>) -> tensor<3xui16>
func.func @keeps_unsigned_words(%arg0: tensor<3xui16>) -> tensor<3xui16> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xui16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xui16>
  return %9 : tensor<3xui16>
}

// CHECK-LABEL: @layout_before_quantize(
// CHECK-SAME: %arg0: tensor<2x3xi8>) -> tensor<6xi8>
// CHECK: tosa.reshape %arg0
func.func @layout_before_quantize(%arg0: tensor<2x3xf32>) -> tensor<6xi8> attributes {tf.entry_function = {}} {
  %0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  %2 = "tosa.const"() <{values = dense<8.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<6xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<6xf32>
  %5 = tosa.cast %4 : (tensor<6xf32>) -> tensor<6xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.add %5, %6 : (tensor<6xi32>, tensor<1xi32>) -> tensor<6xi32>
  %8 = tosa.cast %7 : (tensor<6xi32>) -> tensor<6xi8>
  %9 = tosa.reverse %8 {axis = 0 : i32} : (tensor<6xi8>) -> tensor<6xi8>
  return %9 : tensor<6xi8>
}

// CHECK-LABEL: @keeps_offset(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xi8>
func.func @keeps_offset(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<32.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<0.01> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.add %2, %3 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %5 = tosa.cast %4 : (tensor<3xf32>) -> tensor<3xi8>
  %6 = tosa.reverse %5 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %6 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_quantize_inside(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xi8>
func.func @keeps_quantize_inside(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<32.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %4 = tosa.cast %3 : (tensor<3xf32>) -> tensor<3xi8>
  return %4 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_floor(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xi8>
func.func @keeps_floor(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.floor %2 : (tensor<3xf32>) -> tensor<3xf32>
  %4 = tosa.cast %3 : (tensor<3xf32>) -> tensor<3xi8>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %5 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_ceiling(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xi8>
func.func @keeps_ceiling(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.ceil %2 : (tensor<3xf32>) -> tensor<3xf32>
  %4 = tosa.cast %3 : (tensor<3xf32>) -> tensor<3xi8>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %5 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_magnitude(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xi8>
func.func @keeps_magnitude(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.abs %2 : (tensor<3xf32>) -> tensor<3xf32>
  %4 = tosa.cast %3 : (tensor<3xf32>) -> tensor<3xi8>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %5 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_negative_scale(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xi8>
func.func @keeps_negative_scale(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<-4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.cast %2 : (tensor<3xf32>) -> tensor<3xi8>
  %4 = tosa.reverse %3 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %4 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_scales_by_channel(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xf32>
func.func @keeps_scales_by_channel(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<[2.0, 3.0, 4.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.cast %2 : (tensor<3xf32>) -> tensor<3xi8>
  %4 = tosa.reverse %3 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  %5 = tosa.cast %4 : (tensor<3xi8>) -> tensor<3xf32>
  %6 = "tosa.const"() <{values = dense<[2.0, 3.0, 4.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %5, %6, %7 : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %8 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_input_that_is_broadcast(
// CHECK-SAME: %arg0: tensor<1xf32>) -> tensor<3xi8>
func.func @keeps_input_that_is_broadcast(%arg0: tensor<1xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.cast %2 : (tensor<3xf32>) -> tensor<3xi8>
  %4 = tosa.reverse %3 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %4 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_output_that_is_broadcast(
// CHECK-SAME: %arg0: tensor<1xi8>) -> tensor<3xf32>
func.func @keeps_output_that_is_broadcast(%arg0: tensor<1xi8>) -> tensor<3xf32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xi8>) -> tensor<1xi8>
  %1 = tosa.cast %0 : (tensor<1xi8>) -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<2.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_as_many_scales_as_values(
// CHECK-SAME: %arg0: tensor<256xi8>) -> tensor<256xf32>
func.func @keeps_as_many_scales_as_values(%arg0: tensor<256xi8>) -> tensor<256xf32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<256xi8>) -> tensor<256xi8>
  %1 = tosa.cast %0 : (tensor<256xi8>) -> tensor<256xf32>
  %2 = "tosa.const"() <{values = dense<[0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 9.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]> : tensor<256xf32>}> : () -> tensor<256xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<256xf32>, tensor<256xf32>, tensor<1xi8>) -> tensor<256xf32>
  return %4 : tensor<256xf32>
}

// CHECK-LABEL: @keeps_wide_integers(
// CHECK-SAME: %arg0: tensor<3xf32>) -> tensor<3xf32>
func.func @keeps_wide_integers(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.cast %arg0 : (tensor<3xf32>) -> tensor<3xi32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<3xi32>) -> tensor<3xi32>
  %2 = tosa.cast %1 : (tensor<3xi32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_booleans(
// CHECK-SAME: %arg0: tensor<3xi1>) -> tensor<3xf32>
func.func @keeps_booleans(%arg0: tensor<3xi1>) -> tensor<3xf32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<3xi1>) -> tensor<3xi1>
  %1 = tosa.cast %0 : (tensor<3xi1>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_integers(
// CHECK-SAME: %arg0: tensor<3xi32>) -> tensor<3xi32>
func.func @keeps_integers(%arg0: tensor<3xi32>) -> tensor<3xi32> {
  %0 = tosa.cast %arg0 : (tensor<3xi32>) -> tensor<3xi8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  %2 = tosa.cast %1 : (tensor<3xi8>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// CHECK-LABEL: @keeps_function_of_output(
// CHECK-SAME: %arg0: tensor<3xi8>) -> tensor<3xf32>
func.func @keeps_function_of_output(%arg0: tensor<3xi8>) -> tensor<3xf32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  %1 = tosa.cast %0 : (tensor<3xi8>) -> tensor<3xf32>
  %2 = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.sub %1, %2 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %7 = tosa.abs %6 : (tensor<3xf32>) -> tensor<3xf32>
  return %7 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_fractional_zero(
// CHECK-SAME: %arg0: tensor<3xi8>) -> tensor<3xf32>
func.func @keeps_fractional_zero(%arg0: tensor<3xi8>) -> tensor<3xf32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  %1 = tosa.cast %0 : (tensor<3xi8>) -> tensor<3xf32>
  %2 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.sub %1, %2 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %6 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_transpose_in_float_model(
// CHECK: %[[T:.+]] = tosa.transpose
// CHECK: tosa.{{add|abs|cast}} %[[T]]
func.func @keeps_transpose_in_float_model(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %2 = tosa.add %0, %1 : (tensor<2x2xf32>, tensor<1x1xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

// CHECK-LABEL: @keeps_transpose_before_other_op(
// CHECK: %[[T:.+]] = tosa.transpose
// CHECK: tosa.{{add|abs|cast}} %[[T]]
func.func @keeps_transpose_before_other_op(%arg0: tensor<2x2xf32>) -> tensor<2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = tosa.abs %0 : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = tosa.cast %1 : (tensor<2x2xf32>) -> tensor<2x2xi8>
  return %2 : tensor<2x2xi8>
}

// CHECK-LABEL: @keeps_transpose_of_integers(
// CHECK: %[[T:.+]] = tosa.transpose
// CHECK: tosa.{{add|abs|cast}} %[[T]]
func.func @keeps_transpose_of_integers(%arg0: tensor<2x2xi32>) -> tensor<2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %1 = tosa.cast %0 : (tensor<2x2xi32>) -> tensor<2x2xi8>
  return %1 : tensor<2x2xi8>
}

// CHECK-LABEL: @keeps_transpose_inside(
// CHECK: %[[T:.+]] = tosa.transpose
// CHECK: tosa.{{add|abs|cast}} %[[T]]
func.func @keeps_transpose_inside(%arg0: tensor<2x2xf32>) -> tensor<2x2xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = tosa.cast %1 : (tensor<2x2xf32>) -> tensor<2x2xi8>
  return %2 : tensor<2x2xi8>
}

// CHECK-LABEL: @keeps_transpose_before_row(
// CHECK: %[[T:.+]] = tosa.transpose
// CHECK: tosa.{{add|abs|cast}} %[[T]]
func.func @keeps_transpose_before_row(%arg0: tensor<2x2xf32>) -> tensor<2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tosa.const"() <{values = dense<[[1.0, 2.0]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %2 = tosa.add %0, %1 : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  %3 = tosa.cast %2 : (tensor<2x2xf32>) -> tensor<2x2xi8>
  return %3 : tensor<2x2xi8>
}

// CHECK-LABEL: @keeps_cast_that_wraps(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_cast_that_wraps(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.cast %2 : (tensor<3xf32>) -> tensor<3xi32>
  %4 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.add %3, %4 : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  %6 = tosa.cast %5 : (tensor<3xi32>) -> tensor<3xi8>
  %7 = tosa.reverse %6 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %7 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_cast_that_wraps_far_out(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_cast_that_wraps_far_out(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.cast %2 : (tensor<3xf32>) -> tensor<3xi32>
  %4 = tosa.cast %3 : (tensor<3xi32>) -> tensor<3xi16>
  %5 = tosa.clamp %4 {min_val = -128 : i16, max_val = 127 : i16} : (tensor<3xi16>) -> tensor<3xi16>
  %6 = tosa.cast %5 : (tensor<3xi16>) -> tensor<3xi8>
  %7 = tosa.reverse %6 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %7 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_sentinel(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_sentinel(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<-9999.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.equal %2, %3 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xi1>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.select %4, %5, %2 : (tensor<3xi1>, tensor<1xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = tosa.cast %6 : (tensor<3xf32>) -> tensor<3xi8>
  %8 = tosa.reverse %7 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %8 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_sentinel_between_steps(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_sentinel_between_steps(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.equal %2, %3 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xi1>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.select %4, %5, %2 : (tensor<3xi1>, tensor<1xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = tosa.cast %6 : (tensor<3xf32>) -> tensor<3xi8>
  %8 = tosa.reverse %7 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %8 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_bias_of_halves(
// CHECK-SAME: %arg0: tensor<3xf16>
func.func @keeps_bias_of_halves(%arg0: tensor<3xf16>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<3xf16>
  %3 = "tosa.const"() <{values = dense<0.45> : tensor<1xf16>}> : () -> tensor<1xf16>
  %4 = tosa.add %2, %3 : (tensor<3xf16>, tensor<1xf16>) -> tensor<3xf16>
  %5 = tosa.floor %4 : (tensor<3xf16>) -> tensor<3xf16>
  %6 = tosa.cast %5 : (tensor<3xf16>) -> tensor<3xi8>
  %7 = tosa.reverse %6 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %7 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_select_that_drops_nan(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_select_that_drops_nan(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.equal %2, %2 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.select %3, %2, %4 : (tensor<3xi1>, tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %6 = tosa.cast %5 : (tensor<3xf32>) -> tensor<3xi8>
  %7 = tosa.reverse %6 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %7 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_clamp_that_drops_nan(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_clamp_that_drops_nan(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.clamp %2 {min_val = -128.0 : f32, max_val = 127.0 : f32, nan_mode = IGNORE} : (tensor<3xf32>) -> tensor<3xf32>
  %4 = tosa.cast %3 : (tensor<3xf32>) -> tensor<3xi8>
  %5 = tosa.reverse %4 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %5 : tensor<3xi8>
}

// CHECK-LABEL: @clamp_as_select(
// CHECK-SAME: %arg0: tensor<3xi8>
func.func @clamp_as_select(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<127.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.greater %2, %3 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xi1>
  %5 = "tosa.const"() <{values = dense<127.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.select %4, %5, %2 : (tensor<3xi1>, tensor<1xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = tosa.cast %6 : (tensor<3xf32>) -> tensor<3xi8>
  %8 = tosa.reverse %7 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %8 : tensor<3xi8>
}

// CHECK-LABEL: @halves(
// CHECK-SAME: %arg0: tensor<3xi8>
func.func @halves(%arg0: tensor<3xf16>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<3xf16>
  %3 = "tosa.const"() <{values = dense<0.5> : tensor<1xf16>}> : () -> tensor<1xf16>
  %4 = tosa.add %2, %3 : (tensor<3xf16>, tensor<1xf16>) -> tensor<3xf16>
  %5 = tosa.floor %4 : (tensor<3xf16>) -> tensor<3xf16>
  %6 = tosa.cast %5 : (tensor<3xf16>) -> tensor<3xi8>
  %7 = tosa.reverse %6 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %7 : tensor<3xi8>
}

// CHECK-LABEL: @clamp_before_rounding(
// CHECK-SAME: %arg0: tensor<3xi8>
func.func @clamp_before_rounding(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = tosa.clamp %2 {min_val = -128.0 : f32, max_val = 127.0 : f32} : (tensor<3xf32>) -> tensor<3xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.greater_equal %3, %4 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xi1>
  %6 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.add %3, %6 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %8 = tosa.floor %7 : (tensor<3xf32>) -> tensor<3xf32>
  %9 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %10 = tosa.sub %3, %9 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %11 = tosa.ceil %10 : (tensor<3xf32>) -> tensor<3xf32>
  %12 = tosa.select %5, %8, %11 : (tensor<3xi1>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %13 = tosa.cast %12 : (tensor<3xf32>) -> tensor<3xi8>
  %14 = tosa.reverse %13 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %14 : tensor<3xi8>
}

// CHECK-LABEL: @keeps_second_rounding(
// CHECK-SAME: %arg0: tensor<3xf32>
func.func @keeps_second_rounding(%arg0: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %3 = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %6 = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %5, %6, %7 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %9 = tosa.ceil %8 : (tensor<3xf32>) -> tensor<3xf32>
  %10 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %9, %10, %11 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %13 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %14 = tosa.add %12, %13 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %15 = tosa.floor %14 : (tensor<3xf32>) -> tensor<3xf32>
  %16 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %17 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = tosa.mul %15, %16, %17 : (tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<3xf32>
  %19 = tosa.floor %18 : (tensor<3xf32>) -> tensor<3xf32>
  %20 = tosa.cast %19 : (tensor<3xf32>) -> tensor<3xi8>
  %21 = tosa.reverse %20 {axis = 0 : i32} : (tensor<3xi8>) -> tensor<3xi8>
  return %21 : tensor<3xi8>
}
