// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.avg_pool2d {{.*}}-> tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x4x4x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x4x4x2xi8>, %arg1: tensor<1x10x10x2xi8>) -> tensor<1x4x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.avg_pool2d %arg1, %0, %0 {acc_type = i32, kernel = array<i64: 9, 9>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x10x10x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  %2 = tosa.concat %arg0, %1 {axis = 3 : i32} : (tensor<1x4x4x2xi8>, tensor<1x4x4x2xi8>) -> tensor<1x4x4x4xi8>
  return %2 : tensor<1x4x4x4xi8>
}
