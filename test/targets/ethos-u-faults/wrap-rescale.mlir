// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.cast {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.add {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.cast {{.*}}-> tensor<1x4x4x8xi16>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x8xi16>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x4x4x8xi16>
// CHECK-NEXT: return
func.func @main(%x: tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi16> {
  %0 = tosa.cast %x : (tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi32>
  %1 = tosa.add %0, %0 : (tensor<1x4x4x8xi32>, tensor<1x4x4x8xi32>) -> tensor<1x4x4x8xi32>
  %2 = tosa.cast %1 : (tensor<1x4x4x8xi32>) -> tensor<1x4x4x8xi16>
  %3 = "tosa.const"() <{values = dense<1771674009> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %7 = tosa.rescale %2, %3, %4, %5, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x8xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x4x8xi16>
  return %7 : tensor<1x4x4x8xi16>
}
