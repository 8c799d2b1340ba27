// RUN: tosa-rewrite --rules=%rules --only-rule=MergeGroupsOfConv %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @keeps_groups_with_shared_rescale(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_groups_with_shared_rescale(%arg0: tensor<1x3x3x4xi8>) -> (tensor<1x3x3x5xi8>, tensor<1x3x3x2xi8>) {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26, %12 : tensor<1x3x3x5xi8>, tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_groups_that_are_clamped(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x3x4xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x4xi8>
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x3x3x4xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x6xi8>
// CHECK-NEXT: return
func.func @keeps_groups_that_are_clamped(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x6xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0xFE00FA03"> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.clamp %12 {min_val = 0 : i8, max_val = 9 : i8} : (tensor<1x3x3x2xi8>) -> tensor<1x3x3x2xi8>
  %14 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %16 = tosa.slice %arg0, %14, %15 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<"0xFE0203FBFDF8F9FB"> : tensor<4x1x1x2xi8>}> : () -> tensor<4x1x1x2xi8>
  %18 = "tosa.const"() <{values = dense<[0, 1, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %19 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %21 = tosa.conv2d %16, %17, %18, %19, %20 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<4x1x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x4xi32>
  %22 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %23 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %24 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %25 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %26 = tosa.rescale %21, %22, %23, %24, %25 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x4xi8>
  %27 = tosa.clamp %26 {min_val = 0 : i8, max_val = 9 : i8} : (tensor<1x3x3x4xi8>) -> tensor<1x3x3x4xi8>
  %28 = tosa.concat %13, %27 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x4xi8>) -> tensor<1x3x3x6xi8>
  return %28 : tensor<1x3x3x6xi8>
}

// CHECK-LABEL: @three_groups(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x6xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x7xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x7xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x7xi8>
// CHECK-NEXT: return
func.func @three_groups(%arg0: tensor<1x3x3x6xi8>) -> tensor<1x3x3x7xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x6xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x6xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<[1073741824, 1073741923, 1073742022]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<3xi8>}> : () -> tensor<3xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.const_shape {values = dense<[0, 0, 0, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %27 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %28 = tosa.slice %arg0, %26, %27 : (tensor<1x3x3x6xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %29 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %30 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %31 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %32 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %33 = tosa.conv2d %28, %29, %30, %31, %32 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %34 = "tosa.const"() <{values = dense<[1073741824, 1073741923]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %35 = "tosa.const"() <{values = dense<36> : tensor<2xi8>}> : () -> tensor<2xi8>
  %36 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %37 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %38 = tosa.rescale %33, %34, %35, %36, %37 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %39 = tosa.concat %12, %25, %38 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>, tensor<1x3x3x2xi8>) -> tensor<1x3x3x7xi8>
  return %39 : tensor<1x3x3x7xi8>
}

// CHECK-LABEL: @groups_of_i16(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x4xi16>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x5xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x5xi16>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi16>
// CHECK-NEXT: return
func.func @groups_of_i16(%arg0: tensor<1x3x3x4xi16>) -> tensor<1x3x3x5xi16> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi16>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi16>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi16>, tensor<2x3x3x2xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x3x3x2xi48>
  %8 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x3x3x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x3x3x2xi16>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi16>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi16>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi48>}> : () -> tensor<3xi48>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi16>, tensor<3x3x3x2xi8>, tensor<3xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x3x3x3xi48>
  %21 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %22 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %24 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x3x3x3xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x3x3x3xi16>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi16>, tensor<1x3x3x3xi16>) -> tensor<1x3x3x5xi16>
  return %26 : tensor<1x3x3x5xi16>
}

// CHECK-LABEL: @keeps_wide_groups(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x9xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x9xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_wide_groups(%arg0: tensor<1x3x3x18xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 9]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x18xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x9xi8>
  %3 = "tosa.const"() <{values = dense<"0xF8FD07FD0406000505F7FCFA040108F90509F7FFF9FB0405F8F7FDFC07F7FA0507FFFE08FFFD03FEFF03FD02FEF7FFF709FEF70002060406FDFE06000304FF01090105FCFA03FCFCF9F80802FFFE0105FC0709FC09FF050404F80405FB0707F8FCF904FFFAFE07FC04F702FC06FC010101040900FBF70606F8050808FBFDFE06F9FC04010102010203010700030608FB040303030706010607F7FBFB030803F7FCF7"> : tensor<2x3x3x9xi8>}> : () -> tensor<2x3x3x9xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x9xi8>, tensor<2x3x3x9xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 9]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 9]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x18xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x9xi8>
  %16 = "tosa.const"() <{values = dense<"0x070104F8050900FCFFFAF7FA020109FD0109F8F807FC0009F8FCFEFA05FBF9FD03FAFBFCFAF9FB09FF0405060800F7FFFCF800F909FE0706F8F8F7F900020501FF00030202020502FA01FCFF0106FC04FAFC0403FCFAFE010401F9F801F7F80207F806030505FF03F7F8F7010103050901FE08F809020208FEFE020602F70209FA04FE010702F8FF000305FA0601F7010008030103FAF701F8FC00FAF8FB06FE04000405FFFAFC090909040000F900FE05FEFB0009F9FCFCFC000504FD0801F90906FFF8FC050007FE0604F9FEF8FE00FFF7020901FE07F7FEF8F80801FA090803FF02FF020900FEF704FCFFF701F7FEFEFAFF"> : tensor<3x3x3x9xi8>}> : () -> tensor<3x3x3x9xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x9xi8>, tensor<3x3x3x9xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_other_padding(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 2, 0, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_padding(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 2, 0, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_other_dilation(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 0, 0>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}dilation = array<i64: 1, 2>{{.*}}pad = array<i64: 1, 1, 0, 0>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_dilation(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x3x1x2xi8>}> : () -> tensor<2x3x1x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFCFA0501FEFD0606FC060005FFFDFFFA0107"> : tensor<3x3x1x2xi8>}> : () -> tensor<3x3x1x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x1x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_other_stride(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x1x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x1x1x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x1x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x1x1x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_stride(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x1x1x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x1x1x2xi8>, tensor<1x1x1x3xi8>) -> tensor<1x1x1x5xi8>
  return %26 : tensor<1x1x1x5xi8>
}

// CHECK-LABEL: @keeps_other_input_zero_point(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_input_zero_point(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_other_output_zero_point(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_output_zero_point(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_other_rounding(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_rounding(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_other_scale_width(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_other_scale_width(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %22 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x3x3x3xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_unsigned_group(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_unsigned_group(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_group_with_weight_zero_point(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_group_with_weight_zero_point(%arg0: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_groups_apart(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_groups_apart(%arg0: tensor<1x3x3x6xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x6xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x3x3x6xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_groups_of_two_inputs(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_groups_of_two_inputs(%arg0: tensor<1x3x3x4xi8>, %arg1: tensor<1x3x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg1, %13, %14 : (tensor<1x3x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}

// CHECK-LABEL: @keeps_groups_of_other_rows(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 3{{.*}}tensor<1x3x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_groups_of_other_rows(%arg0: tensor<1x4x3x4xi8>) -> tensor<1x3x3x5xi8> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x4x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %3 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %4 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %2, %3, %4, %5, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %7, %8, %9, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  %13 = tosa.const_shape {values = dense<[0, 1, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %14 = tosa.const_shape {values = dense<[1, 3, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %15 = tosa.slice %arg0, %13, %14 : (tensor<1x4x3x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x3x2xi8>
  %16 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2xi8>
  %17 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %18 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.conv2d %15, %16, %17, %18, %19 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %21 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %22 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %23 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %24 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %25 = tosa.rescale %20, %21, %22, %23, %24 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  %26 = tosa.concat %12, %25 {axis = 3 : i32} : (tensor<1x3x3x2xi8>, tensor<1x3x3x3xi8>) -> tensor<1x3x3x5xi8>
  return %26 : tensor<1x3x3x5xi8>
}
