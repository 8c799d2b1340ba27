// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x4x4x3xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x4x4x3xi8>
// CHECK-NEXT: tosa.reduce_max {{.*}}-> tensor<1x1x4x3xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x4x3xi8>) -> tensor<1x1x4x3xi8> {
  %0 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x6x4x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x3xi8>
  %3 = tosa.reduce_max %2 {axis = 1 : i32} : (tensor<1x4x4x3xi8>) -> tensor<1x1x4x3xi8>
  return %3 : tensor<1x1x4x3xi8>
}
