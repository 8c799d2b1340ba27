// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x1x1x48xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x1x1x48xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<1x6x8xi8>
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x6x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x6x4xi8>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.maximum {{.*}}-> tensor<1x6x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}-> tensor<1x6x4xi8>
// CHECK-NEXT: return
func.func @main(%x: tensor<1x1x1x48xi8>) -> tensor<1x6x4xi8> {
  %0 = "tosa.const"() <{values = dense<1299601875> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %x, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x48xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x48xi8>
  %5 = tosa.const_shape  {values = dense<[1, 6, 8]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.reshape %4, %5 : (tensor<1x1x1x48xi8>, !tosa.shape<3>) -> tensor<1x6x8xi8>
  %7 = tosa.const_shape  {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.slice %6, %7, %8 : (tensor<1x6x8xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x4xi8>
  %10 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x4xi32>
  %15 = tosa.const_shape  {values = dense<[0, 0, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %16 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %17 = tosa.slice %6, %15, %16 : (tensor<1x6x8xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x6x4xi8>
  %18 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %19 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %21 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = tosa.rescale %17, %18, %19, %20, %21 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x4xi32>
  %23 = tosa.maximum %14, %22 : (tensor<1x6x4xi32>, tensor<1x6x4xi32>) -> tensor<1x6x4xi32>
  %24 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %25 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %26 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %27 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %28 = tosa.rescale %23, %24, %25, %26, %27 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x4xi8>
  return %28 : tensor<1x6x4xi8>
}
