// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x1x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x1x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x1x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x1x3x4xi32>
// CHECK-NEXT: tosa.add {{.*}}-> tensor<1x4x3x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x3x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<2x8xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x4x1x4xi8>, %arg1: tensor<1x1x3x4xi8>) -> (tensor<1x4x3x4xi8>, tensor<2x8xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x4x1x4xi8>) -> tensor<1x4x1x4xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x1x4xi32>
  %6 = "tosa.const"() <{values = dense<1503238553> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %arg1, %6, %7, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x3x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x3x4xi32>
  %9 = tosa.add %5, %8 : (tensor<1x4x1x4xi32>, tensor<1x1x3x4xi32>) -> tensor<1x4x3x4xi32>
  %10 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %9, %1, %10, %4, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x3x4xi8>
  %12 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %13 = tosa.reshape %0, %12 : (tensor<1x4x1x4xi8>, !tosa.shape<2>) -> tensor<2x8xi8>
  return %11, %13 : tensor<1x4x3x4xi8>, tensor<2x8xi8>
}
