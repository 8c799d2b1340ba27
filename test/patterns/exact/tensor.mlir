// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @extract_of_everything(
// CHECK: return %arg0 :
func.func @extract_of_everything(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tensor.extract_slice %x[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> to tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_extract_of_a_row(
// CHECK-DAG: %[[VEXTRACTED_SLICE:.+]] = tensor.extract_slice %arg0[1, 0] [1, 3] [1, 1] : tensor<2x3xf32> to tensor<1x3xf32>
// CHECK: return %[[VEXTRACTED_SLICE]] :
func.func @keeps_extract_of_a_row(%x: tensor<2x3xf32>) -> tensor<1x3xf32> {
  %0 = tensor.extract_slice %x[1, 0] [1, 3] [1, 1] : tensor<2x3xf32> to tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @splat_for_tosa(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1x1xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.mul %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2x3xf32>
// CHECK: return %[[V2]] :
func.func @splat_for_tosa(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = arith.constant 2.0 : f32
  %1 = tensor.splat %0 : tensor<2x3xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %x, %1, %2 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_splat_for_others(
// CHECK-DAG: %[[VCST:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-DAG: %[[VSPLAT:.+]] = tensor.splat %[[VCST]] : tensor<2x3xf32>
// CHECK: return %[[VSPLAT]] :
func.func @keeps_splat_for_others() -> tensor<2x3xf32> {
  %0 = arith.constant 2.0 : f32
  %1 = tensor.splat %0 : tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// Needs the guard in `IsOne(strides)`.
// CHECK-LABEL: @extract_of_everything_varied_1(
// CHECK-DAG: %[[V0:.+]] = tensor.extract_slice %arg0[0, 0] [2, 3] [0, 1] : tensor<2x3xf32> to tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @extract_of_everything_varied_1(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %extracted_slice = tensor.extract_slice %x[0, 0] [2, 3] [0, 1] : tensor<2x3xf32> to tensor<2x3xf32>
  return %extracted_slice : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_offset_window(
// CHECK: = tensor.extract_slice
func.func @keeps_offset_window(%x: tensor<4xf32>, %y: index) -> tensor<4xf32> {
  %0 = tensor.extract_slice %x[%y] [4] [1] : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @cast_of_known_extents(
// CHECK-NEXT: %0 = tosa.abs %arg0 : (tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0
func.func @cast_of_known_extents(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tosa.abs %x : (tensor<4xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
  return %1 : tensor<4xf32>
}
