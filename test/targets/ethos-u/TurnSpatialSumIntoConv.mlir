// RUN: tosa-rewrite --only-rule=TurnSpatialSumIntoConv --choices=all --split-input-file "%s" | FileCheck "%s"

// Only this guard rejects it: SumAlong(Sole(SumAlong(x, attr<"2 : i32">)), attr<"1 : i32">));
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<1x1x1x1xi8>) -> (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) {
// CHECK: %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x1xi32>
// CHECK: %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
// CHECK: %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
// CHECK: return %5, %6 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>
func.func @rejected(%arg0: tensor<1x1x1x1xi8>) -> (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x1xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
  return %5, %6 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>
}
