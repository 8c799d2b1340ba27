// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<2x100x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}-> tensor<100x2x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<1x10x10x4xi8>
// CHECK-NEXT: tosa.avg_pool2d {{.*}}-> tensor<1x4x4x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<16x2x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}-> tensor<2x16x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<2x4x4x2xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<2x10x10x2xi8>) -> tensor<2x4x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = i32, kernel = array<i64: 9, 9>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<2x10x10x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x4x2xi8>
  return %1 : tensor<2x4x4x2xi8>
}
