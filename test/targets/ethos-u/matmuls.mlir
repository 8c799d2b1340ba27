// RUN: tosa-rewrite --rules=%rules --disable-rule='Lower*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_matrix_with_shared_matmul(
// CHECK-NEXT: tosa.matmul {{.*}}tensor<1x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_matrix_with_shared_matmul(%arg0: tensor<1x3x4xi8>) -> (tensor<1x3x2xi8>, tensor<1x3x2xi32>) {
  %0 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<1x4x2xi8>}> : () -> tensor<1x4x2xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<1x3x4xi8>, tensor<1x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x2xi8>
  return %8, %3 : tensor<1x3x2xi8>, tensor<1x3x2xi32>
}

// CHECK-LABEL: @keeps_matrix_of_i16(
// CHECK-NEXT: tosa.matmul {{.*}}tensor<1x3x2xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x2xi16>
// CHECK-NEXT: return
func.func @keeps_matrix_of_i16(%arg0: tensor<1x3x4xi16>) -> tensor<1x3x2xi16> {
  %0 = "tosa.const"() <{values = dense<[[[1, 2], [1, 2], [1, 2], [1, 2]]]> : tensor<1x4x2xi16>}> : () -> tensor<1x4x2xi16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<1x3x4xi16>, tensor<1x4x2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x3x2xi48>
  %4 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %5 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x3x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x3x2xi16>
  return %8 : tensor<1x3x2xi16>
}

// CHECK-LABEL: @patches_with_shared_transpose(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 3, 1>{{.*}}tensor<1x8x8x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x4x2x8xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<2x2x4x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x32xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x1xi8>
// CHECK-NEXT: return
func.func @patches_with_shared_transpose(%arg0: tensor<1x2x8x8xi8>) -> (tensor<1x2x2x1xi8>, tensor<1x8x8x2xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x8x8xi8>) -> tensor<1x8x8x2xi8>
  %1 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<1x4x4x2xi8>}> : () -> tensor<1x4x4x2xi8>
  %2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x2xi8>, tensor<1x4x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %10, %0 : tensor<1x2x2x1xi8>, tensor<1x8x8x2xi8>
}

// CHECK-LABEL: @patches_of_many_planes(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x17x1x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x272xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<16x17xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<17x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x272xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x1xi8>
// CHECK-NEXT: return
func.func @patches_of_many_planes(%arg0: tensor<1x17x4x4xi8>) -> tensor<1x1x1x1xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x17x4x4xi8>) -> tensor<1x4x4x17xi8>
  %1 = "tosa.const"() <{values = dense<"0x0602F9060102FF08FC0701FC03F7FEFD02FBFE07FE0708FB06F9050504FDFB09F903FC010105F905050402F700FEF708FA08F70507000908FBFD0106FAFBF801F80401FFF800FD0008FEFB04F70309FEFF040706FB06FF02FDFBFEF7FFFB01FF06FD03F8FE0107F8FD0404F701000704030608FF06FC02060400FDFCFBF7FA010906F702FDFC04FAFE08FFFF0000FB07FBF9090901FBFB00FE04F70205FD080208FA070607FD0409FE05000200FA03FCFF0401FD0403F8FCFDFA060300FE04F7F9F9F80509F902F703FA0100FAFE0907F9020300FAFBFF000706030004FA0301FB0505FF04F901FF08040003F7FD050004FAFCFF0605F9FAFC040600FDFCFA0305FEFE0100FD06FEFEFFFC090101FF09"> : tensor<1x4x4x17xi8>}> : () -> tensor<1x4x4x17xi8>
  %2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x4x4x17xi8>, tensor<1x4x4x17xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x1xi8>
  return %10 : tensor<1x1x1x1xi8>
}

// CHECK-LABEL: @patches_with_two_rescales(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x4x2x4xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<4x2x4x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<16x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<2x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x32xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x1xi8>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x1xi8>
// CHECK-NEXT: return
func.func @patches_with_two_rescales(%arg0: tensor<1x2x8x8xi8>) -> (tensor<1x2x2x1xi8>, tensor<1x2x2x1xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x8x8xi8>) -> tensor<1x8x8x2xi8>
  %1 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<1x4x4x2xi8>}> : () -> tensor<1x4x4x2xi8>
  %2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x2xi8>, tensor<1x4x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  %11 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = tosa.rescale %5, %11, %12, %13, %14 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %10, %15 : tensor<1x2x2x1xi8>, tensor<1x2x2x1xi8>
}

// CHECK-LABEL: @patches_with_no_rescale(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x4x2x4xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<4x2x4x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<16x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<2x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x32xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: return
func.func @patches_with_no_rescale(%arg0: tensor<1x2x8x8xi8>) -> tensor<1x2x2x1xi32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x8x8xi8>) -> tensor<1x8x8x2xi8>
  %1 = "tosa.const"() <{values = dense<"0xF9FDFB00FE06F7F8FA010701F8070602F708FB07F706FD00FD05F901FAF807FA"> : tensor<1x4x4x2xi8>}> : () -> tensor<1x4x4x2xi8>
  %2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x2xi8>, tensor<1x4x4x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %5 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL: @patches_of_another_transpose(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 2, 1>{{.*}}tensor<1x8x8x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x4x2x32xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<2x2x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x2x128xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x1x128xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x1xi8>
// CHECK-NEXT: return
func.func @patches_of_another_transpose(%arg0: tensor<1x8x8x8xi8>) -> tensor<1x2x2x1xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 2, 1>} : (tensor<1x8x8x8xi8>) -> tensor<1x8x8x8xi8>
  %1 = "tosa.const"() <{values = dense<"0xFE030702FB06F7FB0108FF090800F9FAF70002FA05FC0307020601060107020400FFFD09F7FB09FBF9F90905FF05070301090401F803FB05F7040507FF0106030804FEFE04FCF706FA09FFF800F908FC07FBFA07F90708F9FE000302FDF9F707FD02FCF705070805FFF8F806FA08F7FAFC0305F9050604FA030401FCFE08FE09"> : tensor<1x4x4x8xi8>}> : () -> tensor<1x4x4x8xi8>
  %2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x8xi8>, tensor<1x4x4x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %10 : tensor<1x2x2x1xi8>
}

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
