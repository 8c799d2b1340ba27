// RUN: tosa-rewrite --rules=%rules --disable-rule='Lower*' --disable-rule='*Patch*' %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @stem(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x3x6xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x6x3x6xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 1, 0>{{.*}}stride = array<i64: 2, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @stem(%arg0: tensor<1x6x6x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x3xi8>) -> tensor<1x6x6x3xi8>
  %1 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %10 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @stem_behind_a_slice(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x8x8x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x8x4x6xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x4x6xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 2, 1>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @stem_behind_a_slice(%arg0: tensor<1x8x8x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x8x8x3xi8>) -> tensor<1x8x8x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 7, 7, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x8x8x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x7x7x3xi8>
  %4 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x7x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %13 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_stem_of_an_input(
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 1, 0>{{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_stem_of_an_input(%arg0: tensor<1x6x6x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %9 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_narrow_kernel(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 0, 0, 0, 1>{{.*}}stride = array<i64: 1, 2>{{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_narrow_kernel(%arg0: tensor<1x6x6x3xi8>) -> tensor<1x4x4x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x3xi8>) -> tensor<1x6x6x3xi8>
  %1 = "tosa.const"() <{values = dense<"0xFCFA0501FEFD0606FC060005FFFDFFFA0107"> : tensor<2x3x1x3xi8>}> : () -> tensor<2x3x1x3xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x1x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  return %10 : tensor<1x4x4x2xi8>
}

// CHECK-LABEL: @keeps_five_channels(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x6x6x5xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 1, 0>{{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_five_channels(%arg0: tensor<1x6x6x5xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x5xi8>) -> tensor<1x6x6x5xi8>
  %1 = "tosa.const"() <{values = dense<"0xFDF90609090002050900FF06FF02F908FBF8030205FAFB0807FCF8F9F7FA0700FDFAFA04F9F7F7F9FEFCF7080407F906010109FFFC020005010809040608F8060108060408FCFFFD00F8090306FCFA08FB0808FBFE0800FDFC02"> : tensor<2x3x3x5xi8>}> : () -> tensor<2x3x3x5xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x5xi8>, tensor<2x3x3x5xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %10 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_no_stride(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_no_stride(%arg0: tensor<1x6x6x3xi8>) -> tensor<1x4x4x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x3xi8>) -> tensor<1x6x6x3xi8>
  %1 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  return %10 : tensor<1x4x4x2xi8>
}

// CHECK-LABEL: @keeps_slice_from_the_middle(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x8x8x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x7x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_slice_from_the_middle(%arg0: tensor<1x8x8x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x8x8x3xi8>) -> tensor<1x8x8x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 1, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 7, 7, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x8x8x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x7x7x3xi8>
  %4 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x7x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %13 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_padding_where_the_slice_ends(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x8x8x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 0, 1, 0, 1>{{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_padding_where_the_slice_ends(%arg0: tensor<1x8x8x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x8x8x3xi8>) -> tensor<1x8x8x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 6, 6, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x8x8x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x6x6x3xi8>
  %4 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %3, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %13 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_weights_with_zero_point(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 1, 0>{{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_weights_with_zero_point(%arg0: tensor<1x6x6x3xi8>) -> tensor<1x3x3x2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x3xi8>) -> tensor<1x6x6x3xi8>
  %1 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %10 : tensor<1x3x3x2xi8>
}

// CHECK-LABEL: @keeps_shared_weights(
// CHECK-NEXT: tosa.clamp {{.*}}tensor<1x6x6x3xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 0, 1, 0>{{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_shared_weights(%arg0: tensor<1x6x6x3xi8>) -> (tensor<1x3x3x2xi8>, tensor<2x3x3x3xi8>) {
  %0 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %1 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x3xi8>) -> tensor<1x6x6x3xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %1, %0, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %10, %0 : tensor<1x3x3x2xi8>, tensor<2x3x3x3xi8>
}

// CHECK-LABEL: @overlapping_long_stride(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x12x12x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x4x3x8xi8>
// CHECK-NEXT: tosa.transpose {{.*}}tensor<3x3x4x8xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x3x32xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x3x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x1xi8>
// CHECK-NEXT: return
func.func @overlapping_long_stride(%arg0: tensor<1x11x11x2xi8>) -> tensor<1x3x3x1xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FF02FE0601F90801FE08F9FB02FA0201FEFDF90104F9F90104F7FE01FF04FAFD05FF0905FBFFFD0809FA04FA0806040708"> : tensor<1x5x5x2xi8>}> : () -> tensor<1x5x5x2xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 4, 4>} : (tensor<1x11x11x2xi8>, tensor<1x5x5x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  return %9 : tensor<1x3x3x1xi8>
}

// CHECK-LABEL: @long_stride_of_i16(
// CHECK-NEXT: tosa.pad {{.*}}tensor<1x1x15x5xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x3x25xi16>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x2x1xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x2x1xi16>
// CHECK-NEXT: return
func.func @long_stride_of_i16(%arg0: tensor<1x1x13x5xi16>) -> tensor<1x1x2x1xi16> {
  %0 = "tosa.const"() <{values = dense<"0x050907F8FE00FDFB02FF05F707FBF8FD05F8FC01FAFF01FB0707FA04F80101FEFB00FC07000005FC"> : tensor<1x1x8x5xi8>}> : () -> tensor<1x1x8x5xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi48>}> : () -> tensor<1xi48>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 5>} : (tensor<1x1x13x5xi16>, tensor<1x1x8x5xi8>, tensor<1xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x1x2x1xi48>
  %5 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %6 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x1x2x1xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x1x2x1xi16>
  return %9 : tensor<1x1x2x1xi16>
}

// CHECK-LABEL: @keeps_stride_of_three(
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 3, 3>{{.*}}tensor<1x3x3x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x1xi8>
// CHECK-NEXT: return
func.func @keeps_stride_of_three(%arg0: tensor<1x11x11x5xi8>) -> tensor<1x3x3x1xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFEFE0009FC02FB00F7F9FB060704FAFF00FC06FC06FBF8FF0804F709FCFCF9F80409F9030507F806FDFA020904FEF70408FE010609FE0307FF050709000702F9FAF804FFFC05FC050204FC00FA07FE02010903F7FAFE08FCFDF9050909FDFF02FFFF0801050404FD0909FD05050708FF01FE07F807060405FCF90702FE"> : tensor<1x5x5x5xi8>}> : () -> tensor<1x5x5x5xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 3>} : (tensor<1x11x11x5xi8>, tensor<1x5x5x5xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  return %9 : tensor<1x3x3x1xi8>
}

// CHECK-LABEL: @keeps_long_stride_that_may_overflow(
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 4, 4>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x1xi8>
// CHECK-NEXT: return
func.func @keeps_long_stride_that_may_overflow(%arg0: tensor<1x9x9x30000xi8>) -> tensor<1x2x2x1xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x5x5x30000xi8>}> : () -> tensor<1x5x5x30000xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x9x9x30000xi8>, tensor<1x5x5x30000xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %9 : tensor<1x2x2x1xi8>
}

// CHECK-LABEL: @keeps_patches(
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 4, 4>{{.*}}tensor<1x2x2x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x2x1xi8>
// CHECK-NEXT: return
func.func @keeps_patches(%arg0: tensor<1x8x8x5xi8>) -> tensor<1x2x2x1xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFF0308040202080302F70803FEF803FEFC0709F7FB05FBFCFE020209FCFDFFFFF901FAF7F7FB0700000209F70106FAFE06080207F805FDFF010602F707F803FDFAFAF7FCF8FF0206F708F90105FB0604"> : tensor<1x4x4x5xi8>}> : () -> tensor<1x4x4x5xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x8x8x5xi8>, tensor<1x4x4x5xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %9 : tensor<1x2x2x1xi8>
}

// CHECK-LABEL: @depthwise_of_one(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x3x3x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x3xi8>
// CHECK-NEXT: return
func.func @depthwise_of_one(%arg0: tensor<1x4x4x1xi8>) -> tensor<1x3x3x3xi8> {
  %0 = "tosa.const"() <{values = dense<"0x06FF0702FB03F70206FF05FE"> : tensor<2x2x1x3xi8>}> : () -> tensor<2x2x1x3xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>, tensor<2x2x1x3xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
  return %9 : tensor<1x3x3x3xi8>
}

// CHECK-LABEL: @keeps_depthwise_of_floats(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x3x3x3xf32>
// CHECK-NEXT: return
func.func @keeps_depthwise_of_floats(%arg0: tensor<1x4x4x1xf32>) -> tensor<1x3x3x3xf32> {
  %0 = "tosa.const"() <{values = dense<1.5> : tensor<2x2x1x3xf32>}> : () -> tensor<2x2x1x3xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<2x2x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %4 : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @keeps_depthwise_to_one(
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x3x3x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x3x1xi8>
// CHECK-NEXT: return
func.func @keeps_depthwise_to_one(%arg0: tensor<1x4x4x1xi8>) -> tensor<1x3x3x1xi8> {
  %0 = "tosa.const"() <{values = dense<"0xFE00FA03"> : tensor<2x2x1x1xi8>}> : () -> tensor<2x2x1x1xi8>
  %1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.depthwise_conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>, tensor<2x2x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x1xi32>
  %5 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  return %9 : tensor<1x3x3x1xi8>
}

// CHECK-LABEL: @keeps_transposed_conv_with_shared_transpose_conv2d(
// CHECK-NEXT: tosa.transpose_conv2d {{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x4x6x3xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x4x6x3xi8>
// CHECK-NEXT: return
func.func @keeps_transposed_conv_with_shared_transpose_conv2d(%arg0: tensor<1x2x3x2xi8>) -> (tensor<1x4x6x3xi8>, tensor<1x4x6x3xi32>) {
  %0 = "tosa.const"() <{values = dense<"0x0309FCFDFCFDFCF9FB00F70505FAF707FC06050006F9FFFC"> : tensor<3x2x2x2xi8>}> : () -> tensor<3x2x2x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.transpose_conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x3x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x3xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923, 1073742022]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<3xi8>}> : () -> tensor<3xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x6x3xi8>
  return %9, %4 : tensor<1x4x6x3xi8>, tensor<1x4x6x3xi32>
}

// CHECK-LABEL: @transposed_conv(
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x2x3x12xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x2x3x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x3x2x6xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<2x2x3x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x4x6x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x6x3xi8>
// CHECK-NEXT: return
func.func @transposed_conv(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x4x6x3xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0309FCFDFCFDFCF9FB00F70505FAF707FC06050006F9FFFC"> : tensor<3x2x2x2xi8>}> : () -> tensor<3x2x2x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.transpose_conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x3x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x3xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923, 1073742022]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<3xi8>}> : () -> tensor<3xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x6x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x6x3xi8>
  return %9 : tensor<1x4x6x3xi8>
}

// CHECK-LABEL: @overlapping_transposed_conv(
// CHECK-NEXT: tosa.conv2d {{.*}}pad = array<i64: 1, 1, 1, 1>{{.*}}tensor<1x3x4x8xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x8xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x4x2x4xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<3x2x4x4xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x6x8x2xi16>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x6x2xi16>
// CHECK-NEXT: return
func.func @overlapping_transposed_conv(%arg0: tensor<1x2x3x2xi16>) -> tensor<1x4x6x2xi16> {
  %0 = "tosa.const"() <{values = dense<"0x0801FB08080007FD04FCFBFA06FEFD070807FB06FDF7F904F9FB06FCFBF808000101FAFEFFFFF70900FB0204FCFD03FF"> : tensor<2x4x3x2xi8>}> : () -> tensor<2x4x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.transpose_conv2d %arg0, %0, %1, %2, %3 {acc_type = i48, out_pad = array<i64: -1, -1, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x3x2xi16>, tensor<2x4x3x2xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x4x6x2xi48>
  %5 = "tosa.const"() <{values = dense<[16384, 16483]> : tensor<2xi16>}> : () -> tensor<2xi16>
  %6 = "tosa.const"() <{values = dense<24> : tensor<2xi8>}> : () -> tensor<2xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x4x6x2xi48>, tensor<2xi16>, tensor<2xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x4x6x2xi16>
  return %9 : tensor<1x4x6x2xi16>
}

// CHECK-LABEL: @keeps_transposed_conv_with_no_stride(
// CHECK-NEXT: tosa.transpose_conv2d {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_transposed_conv_with_no_stride(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x3x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x0206060004FE05F704FFFEFEF7000001"> : tensor<2x2x2x2xi8>}> : () -> tensor<2x2x2x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.transpose_conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x3x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x2xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<2xi8>}> : () -> tensor<2xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x4x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x2xi8>
  return %9 : tensor<1x3x4x2xi8>
}

// CHECK-LABEL: @keeps_transposed_conv_that_grows(
// CHECK-NEXT: tosa.transpose_conv2d {{.*}}stride = array<i64: 2, 2>{{.*}}tensor<1x6x8x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x6x8x2xi8>
// CHECK-NEXT: return
func.func @keeps_transposed_conv_that_grows(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x6x8x2xi8> {
  %0 = "tosa.const"() <{values = dense<"0x01F8F700F9F707FCFEFF040208FF08F9090406030203FE03FCFA0706FD0700FC06090108"> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.transpose_conv2d %arg0, %0, %1, %2, %3 {acc_type = i32, out_pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x2x3x2xi8>, tensor<2x3x3x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x8x2xi32>
  %5 = "tosa.const"() <{values = dense<[1073741824, 1073741923]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<36> : tensor<2xi8>}> : () -> tensor<2xi8>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x8x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8x2xi8>
  return %9 : tensor<1x6x8x2xi8>
}

// CHECK-LABEL: @keeps_stem_of_shared_image(
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: tosa.conv2d {{.*}}stride = array<i64: 2, 2>
func.func @keeps_stem_of_shared_image(%arg0: tensor<1x6x6x3xi8>) -> (tensor<1x3x3x2xi8>, tensor<1x6x6x3xi8>) {
  %0 = tosa.clamp %arg0 {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x6x6x3xi8>) -> tensor<1x6x6x3xi8>
  %1 = "tosa.const"() <{values = dense<"0xFB050800060603FE05010903FDFDF8060805F90801070004FF08FBFAFFFF0509F803F702FFF7FEF7FCFB03FEF7FD050309FC05FEFEF7"> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %2 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x3xi8>, tensor<2x3x3x3xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x3x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x2xi8>
  return %10, %0 : tensor<1x3x3x2xi8>, tensor<1x6x6x3xi8>
}

// CHECK-LABEL: @keeps_bias_that_alone_overflows(
// CHECK-NEXT: tosa.transpose_conv2d %arg0
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @keeps_bias_that_alone_overflows(%x: tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8> {
  %none = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shift = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %scale = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %w = "tosa.const"() <{values = dense<1> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %bias = "tosa.const"() <{values = dense<-536870913> : tensor<1xi32>}> : () -> tensor<1xi32>
  %sums = tosa.transpose_conv2d %x, %w, %bias, %none, %none {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  %y = tosa.rescale %sums, %scale, %shift, %zero, %none {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x1xi8>
  return %y : tensor<1x1x1x1xi8>
}

// CHECK-LABEL: @takes_open_width_from_the_sums(
// CHECK-NEXT: tosa.conv2d %arg0
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.reshape {{.*}} -> tensor<1x2x2x1xi8>
// CHECK-NEXT: tosa.slice {{.*}} -> tensor<1x1x?x1xi8>
// CHECK-NEXT: return
func.func @takes_open_width_from_the_sums(%x: tensor<1x1x1x1xi8>) -> tensor<1x1x?x1xi8> {
  %none = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shift = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %scale = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %w = "tosa.const"() <{values = dense<1> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %bias = "tosa.const"() <{values = dense<5> : tensor<1xi32>}> : () -> tensor<1xi32>
  %sums = tosa.transpose_conv2d %x, %w, %bias, %none, %none {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  %y = tosa.rescale %sums, %scale, %shift, %zero, %none {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x?x1xi8>
  return %y : tensor<1x1x?x1xi8>
}
