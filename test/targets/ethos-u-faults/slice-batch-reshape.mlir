// Vela 5.2.0 miscompiles this with --accelerator-config=ethos-u85-256.
// RUN: tosa-rewrite --rules=%rules -Dnpu=u85 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @main(
// CHECK-NEXT: tosa.slice {{.*}}-> tensor<1x2x3x4x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}-> tensor<1x2x3x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}-> tensor<2x3x4x2xi8>
// CHECK-NEXT: tosa.table {{.*}}-> tensor<2x3x4x2xi8>
// CHECK-NEXT: return
func.func @main(%arg0: tensor<3x2x3x4x2xi8>) -> tensor<2x3x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<[1, 0, 0, 0, 0]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.const_shape  {values = dense<[1, 2, 3, 4, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<3x2x3x4x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x2x3x4x2xi8>
  %3 = tosa.const_shape  {values = dense<[2, 3, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x2x3x4x2xi8>, !tosa.shape<4>) -> tensor<2x3x4x2xi8>
  %5 = "tosa.const"() <{values = dense<"0x6A5F4E58F3392516F2EB43D04528F86BDF3670A1C799987D0B02D8E62B9961E34FFDA0230DDB9F61BF0BB3F94A0FEE3BB969EF243DDC646734E8AA18A94BC0E72DF9C148A80129D48143ED034FF74A3B16D4A4E8774C0A15BE5CAF693850849CE3CCC4A6E49B2E7E814615F2F6FA0DB440A15D9C5D853D83BD16D9E85630745F40C6C1D76AF7D13256BA1D2D0D7EC7B31F5EB7B0947896740FD600A36A8F59E12A6846036C25E920D77A9A987BA96A16298396D3986A2E11A2A0C6AB2795EB3C12471F8CED01FD1FBD8234F99B3CD16D7EC68839E16DE265ED47159DC6EBED89E99D2D724214D56C1E2021D6445BBC31D1DA95625F5AF22BCAA53D8B20BA2ECB"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %6 = tosa.table %4, %5 : (tensor<2x3x4x2xi8>, tensor<256xi8>) -> tensor<2x3x4x2xi8>
  return %6 : tensor<2x3x4x2xi8>
}
