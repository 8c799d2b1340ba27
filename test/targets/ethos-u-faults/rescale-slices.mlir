// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.add {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x6x2xi32>
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x6x2xi32>
// CHECK-NEXT: tosa.abs {{.*}}-> tensor<1x6x2xi32>
// CHECK-NEXT: tosa.abs {{.*}}-> tensor<1x6x2xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x4xi8>) -> (tensor<1x6x2xi32>, tensor<1x6x2xi32>) {
  %0 = "tosa.const"() <{values = dense<1610612736> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x4xi32>
  %5 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape  {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x6x4xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi32>
  %8 = tosa.const_shape  {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.slice %4, %8, %6 : (tensor<1x6x4xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi32>
  %10 = tosa.abs %7 : (tensor<1x6x2xi32>) -> tensor<1x6x2xi32>
  %11 = tosa.abs %9 : (tensor<1x6x2xi32>) -> tensor<1x6x2xi32>
  return %10, %11 : tensor<1x6x2xi32>, tensor<1x6x2xi32>
}
