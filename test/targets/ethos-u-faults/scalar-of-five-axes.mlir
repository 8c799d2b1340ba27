// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<1xi32>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<24xi32>
// CHECK-NEXT: tosa.maximum {{.*}}-> tensor<24xi32>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<1x1x3x4x2xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x1x1x1x1xi32>, %arg1: tensor<1x1x3x4x2xi32>) -> tensor<1x1x3x4x2xi32> {
  %0 = tosa.maximum %arg0, %arg1 : (tensor<1x1x1x1x1xi32>, tensor<1x1x3x4x2xi32>) -> tensor<1x1x3x4x2xi32>
  return %0 : tensor<1x1x3x4x2xi32>
}
