// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<2x4x4x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<2x4x4x2xi8>
// CHECK-NEXT: tosa.avg_pool2d {{.*}}-> tensor<2x4x4x2xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<2x6x4x2xi8>) -> tensor<2x4x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[2, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<2x6x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<2x4x4x2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.avg_pool2d %2, %3, %3 {acc_type = i32, kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<2x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x4x2xi8>
  return %4 : tensor<2x4x4x2xi8>
}
