// RUN: tosa-rewrite --only-rule=NarrowLayerToSlice --choices=all --split-input-file "%s" | FileCheck "%s"

// Only this guard rejects it: "c % 16 == 0", // The NPU computes 16 channels at once.
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<1x1x1x1xi8>) -> (tensor<1x1x1x1xi8>, tensor<1x1x2x1xi8>) {
// CHECK: %1 = tosa.reshape %arg0, %0 : (tensor<1x1x1x1xi8>, !tosa.shape<4>) -> tensor<1x1x1x1xi8>
// CHECK: %3 = tosa.slice %1, %2, %0 : (tensor<1x1x1x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x1xi8>
// CHECK: %7 = tosa.conv2d %3, %4, %5, %6, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
// CHECK: %10 = tosa.rescale %7, %8, %9, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x1x2x1xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x1xi8>
// CHECK: %12 = tosa.slice %10, %2, %11 : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x2x1xi8>
// CHECK: return %3, %12 : tensor<1x1x1x1xi8>, tensor<1x1x2x1xi8>
func.func @rejected(%arg0: tensor<1x1x1x1xi8>) -> (tensor<1x1x1x1xi8>, tensor<1x1x2x1xi8>) {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x1x1xi8>, !tosa.shape<4>) -> tensor<1x1x1x1xi8>
  %2 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x1x1x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x1xi8>
  %5 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %1, %5, %6 : (tensor<1x1x1x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.conv2d %4, %8, %9, %10, %11 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
  %13 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %14 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = tosa.rescale %12, %13, %14, %15, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x1x2x1xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x1xi8>
  %18 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %19 = tosa.const_shape  {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %20 = tosa.slice %17, %18, %19 : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x2x1xi8>
  return %7, %20 : tensor<1x1x1x1xi8>, tensor<1x1x2x1xi8>
}
