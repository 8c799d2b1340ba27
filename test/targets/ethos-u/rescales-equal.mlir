// RUN: tosa-rewrite --rules=%rules --only-rule='TellEqual*' -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 --only-rule=TellEqualScalesApart %s | grep 2147483647 | count 2

// CHECK-LABEL: @equal_scales(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @equal_scales(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %arg1, %0, %1, %5, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.add %4, %6 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %0, %8, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %10 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @difference_of_equal_scales(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.sub {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @difference_of_equal_scales(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %arg1, %0, %1, %5, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.sub %4, %6 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %0, %8, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %10 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_smaller_left(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_smaller_left(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %arg1, %0, %5, %6, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %8 = tosa.add %4, %7 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %9 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %8, %0, %9, %3, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %11 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_smaller_right(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_smaller_right(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %arg1, %0, %5, %6, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %8 = tosa.add %4, %7 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %9 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %8, %0, %9, %3, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %11 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_shared_right(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.add {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_right(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> (tensor<1x3x4x2xi8>, tensor<1x3x4x2xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %arg1, %0, %1, %5, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.add %4, %6 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %0, %8, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %10, %6 : tensor<1x3x4x2xi8>, tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_maximum(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.maximum {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_maximum(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %arg1, %0, %1, %5, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x4x2xi32>
  %7 = tosa.maximum %4, %6 : (tensor<1x3x4x2xi32>, tensor<1x3x4x2xi32>) -> tensor<1x3x4x2xi32>
  %8 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %0, %8, %3, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %10 : tensor<1x3x4x2xi8>
}
