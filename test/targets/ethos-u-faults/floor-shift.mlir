// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.cast {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.arithmetic_right_shift {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.sub {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.sub {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.arithmetic_right_shift {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: return
func.func @main(%x: tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi32> {
  %0 = tosa.cast %x : (tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi32>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %2 = tosa.arithmetic_right_shift %0, %1 {round = false} : (tensor<1x4x4x8xi32>, tensor<1x1x1x1xi32>) -> tensor<1x4x4x8xi32>
  return %2 : tensor<1x4x4x8xi32>
}
