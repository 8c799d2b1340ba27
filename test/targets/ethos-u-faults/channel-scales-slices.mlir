// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u55-128.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x6x4xi8>
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x6x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x6x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x6x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x2xi32>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x6x2xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x2xi32>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<1x6x4xi8>) -> (tensor<1x6x2xi32>, tensor<1x6x2xi32>) {
  %0 = "tosa.const"() <{values = dense<[1288490188, 1073741824, 1503238553, 1932735283]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<[32, 31, 31, 31]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<4xi32>, tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4xi8>
  %4 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.const_shape  {values = dense<[1, 6, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.slice %3, %4, %5 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi8>
  %7 = tosa.const_shape  {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.slice %3, %7, %5 : (tensor<1x6x4xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x2xi8>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = tosa.rescale %6, %9, %10, %2, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x2xi32>
  %13 = tosa.rescale %8, %9, %10, %2, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x2xi32>
  return %12, %13 : tensor<1x6x2xi32>, tensor<1x6x2xi32>
}
