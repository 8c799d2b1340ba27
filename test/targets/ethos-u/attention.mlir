// RUN: tosa-rewrite --rules=%rules %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @repeated_values(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x6x5xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x2xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x6x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x3x2xi8>
// CHECK-NEXT: return
func.func @repeated_values(%arg0: tensor<4x3x5xi8>, %arg1: tensor<2x5x2xi8>) -> tensor<4x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg1, %0 : (tensor<2x5x2xi8>, !tosa.shape<4>) -> tensor<2x1x5x2xi8>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.matmul %arg0, %5, %6, %7 : (tensor<4x3x5xi8>, tensor<4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x3x2xi8>
  return %13 : tensor<4x3x2xi8>
}

// CHECK-LABEL: @keeps_values_with_shared_matmul(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi8>
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x2x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x5x2xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<4x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_values_with_shared_matmul(%arg0: tensor<4x3x5xi8>, %arg1: tensor<2x5x2xi8>) -> (tensor<4x3x2xi8>, tensor<4x3x2xi32>) {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg1, %0 : (tensor<2x5x2xi8>, !tosa.shape<4>) -> tensor<2x1x5x2xi8>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.matmul %arg0, %5, %6, %7 : (tensor<4x3x5xi8>, tensor<4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x3x2xi8>
  return %13, %8 : tensor<4x3x2xi8>, tensor<4x3x2xi32>
}

// CHECK-LABEL: @keeps_keys_with_shared_tile(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi8>
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x2x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x5x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<4x2x5xi8>
// CHECK-NEXT: return
func.func @keeps_keys_with_shared_tile(%arg0: tensor<2x5x2xi8>) -> (tensor<4x2x5xi8>, tensor<2x2x5x2xi8>) {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x5x2xi8>, !tosa.shape<4>) -> tensor<2x1x5x2xi8>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 1>} : (tensor<4x5x2xi8>) -> tensor<4x2x5xi8>
  return %6, %3 : tensor<4x2x5xi8>, tensor<2x2x5x2xi8>
}

// CHECK-LABEL: @keeps_keys_with_shared_reshape_1(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi8>
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x2x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x5x2xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<4x2x5xi8>
// CHECK-NEXT: return
func.func @keeps_keys_with_shared_reshape_1(%arg0: tensor<2x5x2xi8>) -> (tensor<4x2x5xi8>, tensor<4x5x2xi8>) {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x5x2xi8>, !tosa.shape<4>) -> tensor<2x1x5x2xi8>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 1>} : (tensor<4x5x2xi8>) -> tensor<4x2x5xi8>
  return %6, %5 : tensor<4x2x5xi8>, tensor<4x5x2xi8>
}

// CHECK-LABEL: @keeps_query_with_shared_matmul(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<2x4x8xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x1x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x1x8xi8>
// CHECK-NEXT: return
func.func @keeps_query_with_shared_matmul(%arg0: tensor<2x1x4xi8>, %arg1: tensor<2x8x4xi8>) -> (tensor<2x1x8xi8>, tensor<2x1x8xi32>) {
  %0 = tosa.transpose %arg1 {perms = array<i32: 0, 2, 1>} : (tensor<2x8x4xi8>) -> tensor<2x4x8xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<2x1x4xi8>, tensor<2x4x8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x1x8xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x1x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x1x8xi8>
  return %8, %3 : tensor<2x1x8xi8>, tensor<2x1x8xi32>
}

// CHECK-LABEL: @repeated_keys(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<20xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x2xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<2x2x5xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x10xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x6x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x2x5xi16>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x6x5xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x6x5xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x3x5xi16>
// CHECK-NEXT: return
func.func @repeated_keys(%arg0: tensor<4x3x2xi16>, %arg1: tensor<2x5x2xi16>) -> tensor<4x3x5xi16> {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg1, %0 : (tensor<2x5x2xi16>, !tosa.shape<4>) -> tensor<2x1x5x2xi16>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi16>, !tosa.shape<4>) -> tensor<2x2x5x2xi16>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi16>, !tosa.shape<3>) -> tensor<4x5x2xi16>
  %6 = tosa.transpose %5 {perms = array<i32: 0, 2, 1>} : (tensor<4x5x2xi16>) -> tensor<4x2x5xi16>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = tosa.matmul %arg0, %6, %7, %8 : (tensor<4x3x2xi16>, tensor<4x2x5xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<4x3x5xi48>
  %10 = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %11 = "tosa.const"() <{values = dense<24> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %14 = tosa.rescale %9, %10, %11, %12, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<4x3x5xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<4x3x5xi16>
  return %14 : tensor<4x3x5xi16>
}

// CHECK-LABEL: @keeps_tile_of_two_axes(
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x2x10x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x10x2xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<4x3x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_tile_of_two_axes(%arg0: tensor<4x3x10xi8>, %arg1: tensor<2x1x5x2xi8>) -> tensor<4x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[1, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.tile %arg1, %0 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x10x2xi8>
  %2 = tosa.const_shape {values = dense<[4, 10, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.reshape %1, %2 : (tensor<2x2x10x2xi8>, !tosa.shape<3>) -> tensor<4x10x2xi8>
  %4 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.matmul %arg0, %3, %4, %5 : (tensor<4x3x10xi8>, tensor<4x10x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x3x2xi32>
  %7 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %6, %7, %8, %9, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x3x2xi8>
  return %11 : tensor<4x3x2xi8>
}

// CHECK-LABEL: @one_query(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x8x4xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<2x4x1xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x8x1xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x8x1xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<2x1x8xi8>
// CHECK-NEXT: return
func.func @one_query(%arg0: tensor<2x1x4xi8>, %arg1: tensor<2x8x4xi8>) -> tensor<2x1x8xi8> {
  %0 = tosa.transpose %arg1 {perms = array<i32: 0, 2, 1>} : (tensor<2x8x4xi8>) -> tensor<2x4x8xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<2x1x4xi8>, tensor<2x4x8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x1x8xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x1x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x1x8xi8>
  return %8 : tensor<2x1x8xi8>
}

// CHECK-LABEL: @keeps_many_queries(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<2x4x8xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x2x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x2x8xi8>
// CHECK-NEXT: return
func.func @keeps_many_queries(%arg0: tensor<2x2x4xi8>, %arg1: tensor<2x8x4xi8>) -> tensor<2x2x8xi8> {
  %0 = tosa.transpose %arg1 {perms = array<i32: 0, 2, 1>} : (tensor<2x8x4xi8>) -> tensor<2x4x8xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<2x2x4xi8>, tensor<2x4x8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x8xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x2x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x2x8xi8>
  return %8 : tensor<2x2x8xi8>
}

// CHECK-LABEL: @keeps_other_transpose(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x8xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x1x8xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x1x8xi8>
// CHECK-NEXT: return
func.func @keeps_other_transpose(%arg0: tensor<2x1x4xi8>, %arg1: tensor<4x2x8xi8>) -> tensor<2x1x8xi8> {
  %0 = tosa.transpose %arg1 {perms = array<i32: 1, 0, 2>} : (tensor<4x2x8xi8>) -> tensor<2x4x8xi8>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<2x1x4xi8>, tensor<2x4x8xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x1x8xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %3, %4, %5, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x1x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x1x8xi8>
  return %8 : tensor<2x1x8xi8>
}
