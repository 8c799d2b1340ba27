// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.reduce_max {{.*}}-> tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x1x4x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}-> tensor<1x1x4x6xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x1x4x3xi8>, %arg1: tensor<1x5x4x3xi8>) -> tensor<1x1x4x6xi8> {
  %0 = tosa.reduce_max %arg1 {axis = 1 : i32} : (tensor<1x5x4x3xi8>) -> tensor<1x1x4x3xi8>
  %1 = tosa.concat %arg0, %0 {axis = 3 : i32} : (tensor<1x1x4x3xi8>, tensor<1x1x4x3xi8>) -> tensor<1x1x4x6xi8>
  return %1 : tensor<1x1x4x6xi8>
}
