// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.abs {{.*}}-> tensor<1x4x1x4xi32>
// CHECK-NEXT: tosa.add {{.*}}-> tensor<1x4x1x4xi32>
// CHECK-NEXT: tosa.maximum {{.*}}-> tensor<1x4x3x4xi32>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<2x8xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x4x1x4xi32>, %arg1: tensor<1x1x3x4xi32>) -> (tensor<1x4x3x4xi32>, tensor<2x8xi32>) {
  %0 = tosa.abs %arg0 : (tensor<1x4x1x4xi32>) -> tensor<1x4x1x4xi32>
  %1 = tosa.maximum %0, %arg1 : (tensor<1x4x1x4xi32>, tensor<1x1x3x4xi32>) -> tensor<1x4x3x4xi32>
  %2 = tosa.const_shape  {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x1x4xi32>, !tosa.shape<2>) -> tensor<2x8xi32>
  return %1, %3 : tensor<1x4x3x4xi32>, tensor<2x8xi32>
}
