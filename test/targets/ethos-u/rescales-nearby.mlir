// RUN: tosa-rewrite --rules=%rules --only-rule='MergeRescalesWithNearbyScale' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @one_pair_differs(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @one_pair_differs(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<2135084843> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %arg1, %0, %8, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %10 = tosa.add %7, %9 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %11 = "tosa.const"() <{values = dense<1423906656> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %10, %11, %12, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %13 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_shared_rescale(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_rescale(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> (tensor<1x3x4x2xi8>, tensor<1x3x4x2xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<2135084843> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %arg1, %0, %8, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %10 = tosa.add %7, %9 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %11 = "tosa.const"() <{values = dense<1423906656> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %10, %11, %12, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %13, %7 : tensor<1x3x4x2xi8>, tensor<1x3x4x2xi32>
}
