// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s
// RUN: tosa-rewrite --rules=%rules/exact -Dmax_growth=400 %s | FileCheck %s --check-prefix=GROWN
// GROWN-LABEL: @keeps_growing_pad(
// GROWN-NEXT: dense<{{\[}}[9, -3, 4, 0], [9, -4, 3, -1]]>
// GROWN-NOT: tosa.{{pad|reshape|tile}}

// CHECK-LABEL: @splat(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<2.000000e+00> : tensor<2x6xf32>
// CHECK: return %[[V0]] :
func.func @splat() -> tensor<2x6xf32> {
  %0 = "tosa.const"() <{values = dense<2.0> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %0, %1 : (tensor<1x3xf32>, !tosa.shape<2>) -> tensor<2x6xf32>
  return %2 : tensor<2x6xf32>
}

// CHECK-LABEL: @reshape(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-3.000000e+00, 4.000000e+00], [0.000000e+00, -4.000000e+00], [3.000000e+00, -1.000000e+00]]> : tensor<3x2xf32>
// CHECK: return %[[V0]] :
func.func @reshape() -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @reshape_of_shared_splat(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<1.000000e+00> : tensor<2x3xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<1.000000e+00> : tensor<6xf32>
// CHECK: return %[[V1]], %[[V0]] :
func.func @reshape_of_shared_splat() -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %2, %0 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @transpose(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-3, -4], [4, 3], [0, -1]]> : tensor<3x2xi8>
// CHECK: return %[[V0]] :
func.func @transpose() -> tensor<3x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[-3, 4, 0], [-4, 3, -1]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %1 : tensor<3x2xi8>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[3.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>
// CHECK: return %[[V0]] :
func.func @slice() -> tensor<2x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0], [6.0, 2.0, -2.0]]> : tensor<3x3xf32>}> : () -> tensor<3x3xf32>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<3x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x1xf32>
  return %3 : tensor<2x1xf32>
}

// CHECK-LABEL: @reverse(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[0, 4, -3], [-1, 3, -4]]> : tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @reverse() -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<[[-3, 4, 0], [-4, 3, -1]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: @tile_of_ones(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-3, 4], [0, -4]]> : tensor<2x2xi32>
// CHECK: return %[[V0]] :
func.func @tile_of_ones() -> tensor<2x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[-3, 4], [0, -4]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %0, %1 : (tensor<2x2xi32>, !tosa.shape<2>) -> tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}

// CHECK-LABEL: @keeps_growing_pad(
// CHECK: = tosa.pad
func.func @keeps_growing_pad() -> tensor<2x4xi8> {
  %0 = "tosa.const"() <{values = dense<[[-3, 4, 0], [-4, 3, -1]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.pad %0, %1, %2 : (tensor<2x3xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<2x4xi8>
  return %3 : tensor<2x4xi8>
}

// CHECK-LABEL: @concat(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[-3.000000e+00, -2.000000e+00, 1.000000e+00], [4.000000e+00, 4.000000e+00, -4.000000e+00]]> : tensor<2x3xf32>
// CHECK: return %[[V0]] :
func.func @concat() -> tensor<2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0], [4.0]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %1 = "tosa.const"() <{values = dense<[[-2.0, 1.0], [4.0, -4.0]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %2 = tosa.concat %0, %1 {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @chain_of_concats(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-3.000000e+00, 4.000000e+00, -2.000000e+00, 1.000000e+00, 4.000000e+00, -1.000000e+00, -2.000000e+00]> : tensor<7xf32>
// CHECK: return %[[V0]] :
func.func @chain_of_concats() -> tensor<7xf32> {
  %0 = "tosa.const"() <{values = dense<[-3.0, 4.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[-2.0, 1.0, 4.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %3 = "tosa.const"() <{values = dense<[-1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %4 = tosa.concat %2, %3 {axis = 0 : i32} : (tensor<5xf32>, tensor<2xf32>) -> tensor<7xf32>
  return %4 : tensor<7xf32>
}

// CHECK-LABEL: @gather(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[3.000000e+00, -1.000000e+00], [-3.000000e+00, 4.000000e+00]]]> : tensor<1x2x2xf32>
// CHECK: return %[[V0]] :
func.func @gather() -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[2, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %2 = tosa.gather %0, %1 : (tensor<1x3x2xf32>, tensor<1x2xi32>) -> tensor<1x2x2xf32>
  return %2 : tensor<1x2x2xf32>
}

// CHECK-LABEL: @scatter(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[\[}}[4.000000e+00, -4.000000e+00], [0.000000e+00, -4.000000e+00], [-2.000000e+00, 1.000000e+00]]]> : tensor<1x3x2xf32>
// CHECK: return %[[V0]] :
func.func @scatter() -> tensor<1x3x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[2, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %2 = "tosa.const"() <{values = dense<[[[-2.0, 1.0], [4.0, -4.0]]]> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %3 = tosa.scatter %0, %1, %2 : (tensor<1x3x2xf32>, tensor<1x2xi32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
  return %3 : tensor<1x3x2xf32>
}

// CHECK-LABEL: @keeps_reshape_of_shared_weight(
// CHECK: = tosa.reshape
func.func @keeps_reshape_of_shared_weight() -> (tensor<6xf32>, tensor<2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %2, %0 : tensor<6xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_growing_tile(
// CHECK: = tosa.tile
func.func @keeps_growing_tile() -> tensor<8x12xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[4, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %0, %1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<8x12xf32>
  return %2 : tensor<8x12xf32>
}

// CHECK-LABEL: @keeps_slice_past_the_end(
// CHECK: = tosa.slice
func.func @keeps_slice_past_the_end() -> tensor<2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0], [6.0, 2.0, -2.0]]> : tensor<3x3xf32>}> : () -> tensor<3x3xf32>
  %1 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<3x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %3 : tensor<2x2xf32>
}

// CHECK-LABEL: @keeps_gather_past_the_end(
// CHECK: = tosa.gather
func.func @keeps_gather_past_the_end() -> tensor<2x1x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]], [[6.0, 2.0], [-2.0, 5.0], [1.0, -3.0]]]> : tensor<2x3x2xf32>}> : () -> tensor<2x3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[3], [0]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %2 = tosa.gather %0, %1 : (tensor<2x3x2xf32>, tensor<2x1xi32>) -> tensor<2x1x2xf32>
  return %2 : tensor<2x1x2xf32>
}

// CHECK-LABEL: @keeps_gather_before_the_start(
// CHECK: = tosa.gather
func.func @keeps_gather_before_the_start() -> tensor<2x1x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-3.0, 4.0], [0.0, -4.0], [3.0, -1.0]], [[6.0, 2.0], [-2.0, 5.0], [1.0, -3.0]]]> : tensor<2x3x2xf32>}> : () -> tensor<2x3x2xf32>
  %1 = "tosa.const"() <{values = dense<[[0], [-1]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %2 = tosa.gather %0, %1 : (tensor<2x3x2xf32>, tensor<2x1xi32>) -> tensor<2x1x2xf32>
  return %2 : tensor<2x1x2xf32>
}

// Needs the guard in `Every(OutputsOf(Only(value)), op<tosa.concat> {axis = axis})`.
// CHECK-LABEL: @chain_of_concats_varied_1(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() {{.*}}dense<[-2.000000e+00, 1.000000e+00, 4.000000e+00]> : tensor<3xf32>
// CHECK-DAG: %[[V2:.+]] = "tosa.const"() {{.*}}dense<0x7F800000> : tensor<2xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.concat %[[V0]], %[[V1]], %[[V2]] {axis = 0 : i32} : {{.*}} -> tensor<7xf32>
// CHECK: return %[[V3]] :
func.func @chain_of_concats_varied_1() -> tensor<7xf32> {
  %0 = "tosa.const"() <{values = dense<[-3.0, 4.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[-2.0, 1.0, 4.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %3 = "tosa.const"() <{values = dense<0x7F800000> : tensor<2xf32>}> : () -> tensor<2xf32>
  %4 = tosa.concat %2, %3 {axis = 0 : i32} : (tensor<5xf32>, tensor<2xf32>) -> tensor<7xf32>
  return %4 : tensor<7xf32>
}

// CHECK-LABEL: @concat_that_is_used(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<[-3.000000e+00, 4.000000e+00, -2.000000e+00, 1.000000e+00, 4.000000e+00]> : tensor<5xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.sub %arg0, %[[V0]] : {{.*}} -> tensor<5xf32>
// CHECK: return %[[V1]] :
func.func @concat_that_is_used(%x: tensor<5xf32>) -> tensor<5xf32> {
  %0 = "tosa.const"() <{values = dense<[-3.0, 4.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[-2.0, 1.0, 4.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %3 = tosa.sub %x, %2 : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return %3 : tensor<5xf32>
}
