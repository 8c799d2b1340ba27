// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x2xi8>
// CHECK-NEXT: tosa.reduce_min {{.*}}-> tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<8x4xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x4x4x2xi8>) -> (tensor<1x1x4x2xi8>, tensor<8x4xi8>) {
  %0 = tosa.clamp %arg0 {max_val = 100 : i8, min_val = -100 : i8} : (tensor<1x4x4x2xi8>) -> tensor<1x4x4x2xi8>
  %1 = tosa.reduce_min %0 {axis = 1 : i32} : (tensor<1x4x4x2xi8>) -> tensor<1x1x4x2xi8>
  %2 = tosa.const_shape  {values = dense<[8, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %0, %2 : (tensor<1x4x4x2xi8>, !tosa.shape<2>) -> tensor<8x4xi8>
  return %1, %3 : tensor<1x1x4x2xi8>, tensor<8x4xi8>
}
