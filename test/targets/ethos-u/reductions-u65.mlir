// RUN: tosa-rewrite --rules=%rules -Dnpu=u65 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @plane_by_columns(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x12x10x8xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x1x10x8xi32>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x10x8xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1x8xi32>
// CHECK-NEXT: return
func.func @plane_by_columns(%arg0: tensor<1x12x10x8xi8>) -> tensor<1x1x1x8xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x10x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x12x10x8xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x12x10x8xi32>) -> tensor<1x1x10x8xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x10x8xi32>) -> tensor<1x1x1x8xi32>
  return %6 : tensor<1x1x1x8xi32>
}

// CHECK-LABEL: @keeps_plane_of_two_channels(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x12x10x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 1{{.*}}tensor<1x1x10x2xi32>
// CHECK-NEXT: tosa.reduce_sum {{.*}}axis = 2{{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: return
func.func @keeps_plane_of_two_channels(%arg0: tensor<1x12x10x2xi8>) -> tensor<1x1x1x2xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x10x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x12x10x2xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x12x10x2xi32>) -> tensor<1x1x10x2xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x10x2xi32>) -> tensor<1x1x1x2xi32>
  return %6 : tensor<1x1x1x2xi32>
}
