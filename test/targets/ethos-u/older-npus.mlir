// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 --disable-rule='Lower*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @rows_in_runs(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 1{{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 1{{.*}}tensor<1x5x2xi8>
// CHECK-NEXT: return
func.func @rows_in_runs(%arg0: tensor<1x6x2xi8>) -> tensor<1x5x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[1, 2, 5, 0, 1]]> : tensor<1x5xi32>}> : () -> tensor<1x5xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<1x6x2xi8>, tensor<1x5xi32>) -> tensor<1x5x2xi8>
  return %1 : tensor<1x5x2xi8>
}

// CHECK-LABEL: @prelu(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @prelu(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<[[[[20, -9]]]]> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x2xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<1x2x2x2xi32>, tensor<1x1x1x2xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %14 = tosa.greater_equal %4, %13 : (tensor<1x2x2x2xi32>, tensor<1x1x1x1xi32>) -> tensor<1x2x2x2xi1>
  %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = tosa.rescale %arg0, %15, %16, %17, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  %20 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %21 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %22 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %24 = tosa.rescale %12, %20, %21, %22, %23 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  %25 = tosa.select %14, %19, %24 : (tensor<1x2x2x2xi1>, tensor<1x2x2x2xi8>, tensor<1x2x2x2xi8>) -> tensor<1x2x2x2xi8>
  return %25 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @scale_by_channel(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @scale_by_channel(%arg0: tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<1x1x1x8xi8>}> : () -> tensor<1x1x1x8xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %arg0, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %10, %5, %11 : (tensor<1x4x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi8>
  return %17 : tensor<1x4x4x8xi8>
}

// CHECK-LABEL: @keeps_scale_with_shared_mul(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_scale_with_shared_mul(%arg0: tensor<1x4x4x8xi8>) -> (tensor<1x4x4x8xi8>, tensor<1x4x4x8xi32>) {
  %0 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<1x1x1x8xi8>}> : () -> tensor<1x1x1x8xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %arg0, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %10, %5, %11 : (tensor<1x4x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi8>
  return %17, %12 : tensor<1x4x4x8xi8>, tensor<1x4x4x8xi32>
}

// CHECK-LABEL: @keeps_scale_of_i16(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_scale_of_i16(%arg0: tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x4x4x8xi32>
  %5 = "tosa.const"() <{values = dense<[[[[0, 1, 2, 3, 4, 5, 6, 7]]]]> : tensor<1x1x1x8xi8>}> : () -> tensor<1x1x1x8xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<1x4x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi8>
  return %17 : tensor<1x4x4x8xi8>
}

// CHECK-LABEL: @keeps_scale_by_i16(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_scale_by_i16(%arg0: tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4x8xi32>
  %5 = "tosa.const"() <{values = dense<[[[[0, 1, 2, 3, 4, 5, 6, 7]]]]> : tensor<1x1x1x8xi16>}> : () -> tensor<1x1x1x8xi16>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x8xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<1x4x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi8>
  return %17 : tensor<1x4x4x8xi8>
}

// CHECK-LABEL: @keeps_prelu_of_i16(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.greater_equal {{.*}}tensor<1x2x2x2xi1>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: tosa.select {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: return
func.func @keeps_prelu_of_i16(%arg0: tensor<1x2x2x2xi16>) -> tensor<1x2x2x2xi16> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<[[[[20, -9]]]]> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x2xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<1x2x2x2xi32>, tensor<1x1x1x2xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %14 = tosa.greater_equal %4, %13 : (tensor<1x2x2x2xi32>, tensor<1x1x1x1xi32>) -> tensor<1x2x2x2xi1>
  %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %19 = tosa.rescale %arg0, %15, %16, %17, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  %20 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %21 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %22 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %24 = tosa.rescale %12, %20, %21, %22, %23 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  %25 = tosa.select %14, %19, %24 : (tensor<1x2x2x2xi1>, tensor<1x2x2x2xi16>, tensor<1x2x2x2xi16>) -> tensor<1x2x2x2xi16>
  return %25 : tensor<1x2x2x2xi16>
}

// CHECK-LABEL: @one_run(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: return
func.func @one_run(%arg0: tensor<1x6x2xi8>) -> tensor<1x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[2, 3]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<1x6x2xi8>, tensor<1x2xi32>) -> tensor<1x2x2xi8>
  return %1 : tensor<1x2x2xi8>
}

// CHECK-LABEL: @batch_of_gathers(
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<2x2x2xi8>
// CHECK-NEXT: return
func.func @batch_of_gathers(%arg0: tensor<2x6x2xi8>) -> tensor<2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[1, 0], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<2x6x2xi8>, tensor<2x2xi32>) -> tensor<2x2x2xi8>
  return %1 : tensor<2x2x2xi8>
}

// CHECK-LABEL: @keeps_row_outside(
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_row_outside(%arg0: tensor<1x6x2xi8>) -> tensor<1x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[1, 6]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<1x6x2xi8>, tensor<1x2xi32>) -> tensor<1x2x2xi8>
  return %1 : tensor<1x2x2xi8>
}

// CHECK-LABEL: @keeps_65_runs(
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x65x2xi8>
// CHECK-NEXT: return
func.func @keeps_65_runs(%arg0: tensor<1x6x2xi8>) -> tensor<1x65x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]> : tensor<1x65xi32>}> : () -> tensor<1x65xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<1x6x2xi8>, tensor<1x65xi32>) -> tensor<1x65x2xi8>
  return %1 : tensor<1x65x2xi8>
}

// CHECK-LABEL: @keeps_prelu_of_unknown_batch(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<?x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<?x2x2x2xi32>
// CHECK-NEXT: tosa.greater_equal {{.*}}tensor<?x2x2x2xi1>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<?x2x2x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<?x2x2x2xi8>
// CHECK-NEXT: tosa.select {{.*}}tensor<?x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_prelu_of_unknown_batch(%arg0: tensor<?x2x2x2xi8>) -> tensor<?x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<?x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<[[[[20, -9]]]]> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x2xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<?x2x2x2xi32>, tensor<1x1x1x2xi32>, tensor<1xi8>) -> tensor<?x2x2x2xi32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %14 = tosa.greater_equal %4, %13 : (tensor<?x2x2x2xi32>, tensor<1x1x1x1xi32>) -> tensor<?x2x2x2xi1>
  %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = tosa.rescale %arg0, %15, %16, %17, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x2x2x2xi8>
  %20 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %21 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %22 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %24 = tosa.rescale %12, %20, %21, %22, %23 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x2x2x2xi8>
  %25 = tosa.select %14, %19, %24 : (tensor<?x2x2x2xi1>, tensor<?x2x2x2xi8>, tensor<?x2x2x2xi8>) -> tensor<?x2x2x2xi8>
  return %25 : tensor<?x2x2x2xi8>
}

// CHECK-LABEL: @keeps_prelu_to_i16(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.greater_equal {{.*}}tensor<1x2x2x2xi1>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: tosa.select {{.*}}tensor<1x2x2x2xi16>
// CHECK-NEXT: return
func.func @keeps_prelu_to_i16(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x2x2x2xi16> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<[[[[20, -9]]]]> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x2xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<1x2x2x2xi32>, tensor<1x1x1x2xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %14 = tosa.greater_equal %4, %13 : (tensor<1x2x2x2xi32>, tensor<1x1x1x1xi32>) -> tensor<1x2x2x2xi1>
  %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %19 = tosa.rescale %arg0, %15, %16, %17, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  %20 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %21 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %22 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %24 = tosa.rescale %12, %20, %21, %22, %23 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  %25 = tosa.select %14, %19, %24 : (tensor<1x2x2x2xi1>, tensor<1x2x2x2xi16>, tensor<1x2x2x2xi16>) -> tensor<1x2x2x2xi16>
  return %25 : tensor<1x2x2x2xi16>
}

// CHECK-LABEL: @keeps_select_at_one(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: tosa.greater_equal {{.*}}tensor<1x2x2x2xi1>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: tosa.select {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_select_at_one(%arg0: tensor<1x2x2x2xi8>) -> tensor<1x2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x2x2x2xi32>
  %5 = "tosa.const"() <{values = dense<[[[[20, -9]]]]> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x2xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %4, %10, %11 : (tensor<1x2x2x2xi32>, tensor<1x1x1x2xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %13 = "tosa.const"() <{values = dense<9> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %14 = tosa.greater_equal %4, %13 : (tensor<1x2x2x2xi32>, tensor<1x1x1x1xi32>) -> tensor<1x2x2x2xi1>
  %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = tosa.rescale %arg0, %15, %16, %17, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  %20 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %21 = "tosa.const"() <{values = dense<37> : tensor<1xi8>}> : () -> tensor<1xi8>
  %22 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %24 = tosa.rescale %12, %20, %21, %22, %23 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  %25 = tosa.select %14, %19, %24 : (tensor<1x2x2x2xi1>, tensor<1x2x2x2xi8>, tensor<1x2x2x2xi8>) -> tensor<1x2x2x2xi8>
  return %25 : tensor<1x2x2x2xi8>
}

// CHECK-LABEL: @keeps_scale_of_few_pixels(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x1x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_scale_of_few_pixels(%arg0: tensor<1x1x4x8xi8>) -> tensor<1x1x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<1x1x1x8xi8>}> : () -> tensor<1x1x1x8xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %arg0, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x4x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %10, %5, %11 : (tensor<1x1x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x1x4x8xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x4x8xi8>
  return %17 : tensor<1x1x4x8xi8>
}

// CHECK-LABEL: @keeps_scale_by_pixel(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_scale_by_pixel(%arg0: tensor<1x4x4x8xi8>) -> tensor<1x4x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<1x1x4x8xi8>}> : () -> tensor<1x1x4x8xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x4x8xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %arg0, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %10, %5, %11 : (tensor<1x4x4x8xi32>, tensor<1x1x4x8xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi8>
  return %17 : tensor<1x4x4x8xi8>
}

// CHECK-LABEL: @keeps_scale_that_is_an_input(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_scale_that_is_an_input(%arg0: tensor<1x4x4x8xi8>, %arg1: tensor<1x1x1x8xi8>) -> tensor<1x4x4x8xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = tosa.rescale %arg0, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x4x8xi32>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.mul %9, %4, %10 : (tensor<1x4x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  %12 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %15 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %16 = tosa.rescale %11, %12, %13, %14, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x8xi8>
  return %16 : tensor<1x4x4x8xi8>
}

// CHECK-LABEL: @prelu_with_slopes_by_channel(
// CHECK-NOT: tosa.select
// CHECK: return
func.func @prelu_with_slopes_by_channel(%arg0: tensor<1x5x4x8xi8>) -> (tensor<1x5x4x8xi8>) {
  %0 = "tosa.const"() <{values = dense<[1073741824]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<[30]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<1x5x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x5x4x8xi32>
  %5 = "tosa.const"() <{values = dense<[[[[20, -2, 15, 85, 42, 65, 45, -64]]]]> : tensor<1x1x1x8xi8>}> : () -> tensor<1x1x1x8xi8>
  %6 = "tosa.const"() <{values = dense<[1073741824]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<[30]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<13> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.rescale"(%5, %6, %7, %8, %9) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<1x1x1x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x8xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.mul"(%4, %10, %11) : (tensor<1x5x4x8xi32>, tensor<1x1x1x8xi32>, tensor<1xi8>) -> tensor<1x5x4x8xi32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %14 = "tosa.greater_equal"(%4, %13) : (tensor<1x5x4x8xi32>, tensor<1x1x1x1xi32>) -> tensor<1x5x4x8xi1>
  %15 = "tosa.const"() <{values = dense<[1700375674, 1480879604, 1525389107, 1193735264, 1270755934, 1442495782, 1387963816, 1757102196]> : tensor<8xi32>}> : () -> tensor<8xi32>
  %16 = "tosa.const"() <{values = dense<[30, 30, 30, 30, 30, 30, 30, 30]> : tensor<8xi8>}> : () -> tensor<8xi8>
  %17 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %18 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.rescale"(%arg0, %15, %16, %17, %18) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<1x5x4x8xi8>, tensor<8xi32>, tensor<8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x4x8xi8>
  %20 = "tosa.const"() <{values = dense<[1388264616, 1339791500, 1536250665, 1683917260, 2146472994, 1621550190, 1452291589, 1419192689]> : tensor<8xi32>}> : () -> tensor<8xi32>
  %21 = "tosa.const"() <{values = dense<[37, 37, 37, 37, 37, 37, 37, 37]> : tensor<8xi8>}> : () -> tensor<8xi8>
  %22 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %24 = "tosa.rescale"(%12, %20, %21, %22, %23) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<1x5x4x8xi32>, tensor<8xi32>, tensor<8xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x5x4x8xi8>
  %25 = "tosa.select"(%14, %19, %24) : (tensor<1x5x4x8xi1>, tensor<1x5x4x8xi8>, tensor<1x5x4x8xi8>) -> tensor<1x5x4x8xi8>
  return %25 : tensor<1x5x4x8xi8>
}

// The product is declared more static than its operands, and the scale by channel counts on that.
// CHECK-LABEL: @keeps_prelu_of_unknown_slopes(
// CHECK: tosa.select
func.func @keeps_prelu_of_unknown_slopes(%arg0: tensor<?xi32>) -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<2048> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.greater_equal %5, %6 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
  %8 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %0, %8, %9, %3, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<4> : tensor<1xi16>}> : () -> tensor<1xi16>
  %13 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %15 = tosa.rescale %0, %12, %13, %3, %14 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.mul %15, %arg0, %16 : (tensor<1xi32>, tensor<?xi32>, tensor<1xi8>) -> tensor<1xi32>
  %18 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %19 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %21 = tosa.rescale %17, %18, %19, %20, %10 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi8>
  %22 = tosa.select %7, %11, %21 : (tensor<1xi1>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %22 : tensor<1xi8>
}
