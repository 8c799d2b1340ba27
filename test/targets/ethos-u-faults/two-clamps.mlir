// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.transpose {{.*}}-> tensor<1x1x3x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x1x3x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8> {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x1x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x1x4x3xi8>) -> tensor<1x1x3x4xi8>
  %2 = tosa.clamp %1 {max_val = 50 : i8, min_val = -120 : i8} : (tensor<1x1x3x4xi8>) -> tensor<1x1x3x4xi8>
  return %2 : tensor<1x1x3x4xi8>
}
