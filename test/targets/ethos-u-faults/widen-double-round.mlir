// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x8x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x8x8xi32>
// CHECK-NEXT: tosa.sub {{.*}}-> tensor<1x8x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x8x8xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x8x8xi8>) -> tensor<1x8x8xi8> {
  %0 = "tosa.const"() <{values = dense<2147482419> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<12> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x8x8xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %arg0, %5, %6, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x8x8xi32>
  %8 = tosa.sub %4, %7 : (tensor<1x8x8xi32>, tensor<1x8x8xi32>) -> tensor<1x8x8xi32>
  %9 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %8, %5, %9, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x8x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x8xi8>
  return %10 : tensor<1x8x8xi8>
}
