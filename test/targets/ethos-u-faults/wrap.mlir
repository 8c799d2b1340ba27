// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.cast {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.arithmetic_right_shift {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.mul {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.sub {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.sub {{.*}}-> tensor<1x4x4x8xi32>
// CHECK-NEXT: tosa.cast {{.*}}-> tensor<1x4x4x8xi8>
// CHECK-NEXT: return
func.func @main(%x: tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi8> {
  %0 = tosa.cast %x : (tensor<1x4x4x8xi16>) -> tensor<1x4x4x8xi8>
  return %0 : tensor<1x4x4x8xi8>
}
