// RUN: tosa-rewrite --rules=%rules --disable-rule='Lower*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @constant_matrix(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x4xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: return
func.func @constant_matrix(%arg0: tensor<1x3x4xi8>) -> tensor<1x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<1x4x2xi8>}> : () -> tensor<1x4x2xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<1x3x4xi8>, tensor<1x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2xi32>
  %4 = "tosa.const"() <{values = dense<[1073741824, 1073741923]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<2xi8>}> : () -> tensor<2xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x2xi8>
  return %8 : tensor<1x3x2xi8>
}

// CHECK-LABEL: @keeps_batch_of_matrices(
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_batch_of_matrices(%arg0: tensor<2x3x4xi8>) -> tensor<2x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x4x2xi8>}> : () -> tensor<2x4x2xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<2x3x4xi8>, tensor<2x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3x2xi8>
  return %8 : tensor<2x3x2xi8>
}

// CHECK-LABEL: @planar_patches_as_columns(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x4x8xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<4x4x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x8x4x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<8x4x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<8x2x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x8x1x4xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x2xi8>
// CHECK-NEXT: return
func.func @planar_patches_as_columns(%arg0: tensor<1x2x8x8xi8>) -> tensor<1x2x2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x8x8xi8>) -> tensor<1x8x8x2xi8>
  %1 = "tosa.const"() <{values = dense<"0x06FA0308F7FDFFFDFBF90405FDF7F903F7F9FCFA09F809FFFE08FDF9F70503FD00FB0804020700020607FCF8F7FE05FCFDFEF8FFFDFEF700FAFC00FE09FEFEFB"> : tensor<2x4x4x2xi8>}> : () -> tensor<2x4x4x2xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x2xi8>, tensor<2x4x4x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return %10 : tensor<1x2x2x2xi8>
}
