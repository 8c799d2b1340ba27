// RUN: tosa-rewrite --rules=%rules/exact --disable-rule=FillInExtents %s | FileCheck %s

// CHECK-LABEL: @everything(
// CHECK: return %arg0 :
func.func @everything(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %x, %0, %1 : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @everything_dynamic(
// CHECK: return %arg0 :
func.func @everything_dynamic(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %x, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// CHECK-LABEL: @keeps_dynamic_tail(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<-1> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<?xf32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_tail(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %x, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// CHECK-LABEL: @keeps_dynamic_head(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<?xf32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_head(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %x, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// CHECK-LABEL: @open_size(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<5> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<3> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3xf32>
// CHECK: return %[[V2]] :
func.func @open_size(%x: tensor<8xf32>) -> tensor<3xf32> {
  %0 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %x, %0, %1 : (tensor<8xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @one_element(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() <{values = dense<5.000000e+00> : tensor<1x1xf32>
// CHECK: return %[[V0]] :
func.func @one_element() -> tensor<1x1xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %0, %1, %1 : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1xf32>
  return %2 : tensor<1x1xf32>
}

// CHECK-LABEL: @row_of_constant(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<{{\[}}[4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<1x3xf32>
// CHECK: return %[[V0]] :
func.func @row_of_constant() -> tensor<1x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3xf32>
  return %3 : tensor<1x3xf32>
}

// CHECK-LABEL: @two_slices(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<3> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<2xf32>
// CHECK: return %[[V2]] :
func.func @two_slices(%x: tensor<8xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %x, %0, %1 : (tensor<8xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xf32>
  %3 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.slice %2, %3, %0 : (tensor<5xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %4 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_open_slice_of_slice(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<4> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<4xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<-1> : tensor<1
// CHECK-DAG: %[[V5:.+]] = tosa.slice %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<?xf32>
// CHECK: return %[[V5]] :
func.func @keeps_open_slice_of_slice(%x: tensor<8xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %x, %0, %1 : (tensor<8xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  %3 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.slice %2, %3, %4 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %5 : tensor<?xf32>
}

// CHECK-LABEL: @first_input_of_concat(
// CHECK: return %arg0 :
func.func @first_input_of_concat(%x: tensor<2xf32>, %y: tensor<8xf32>, %z: tensor<3xf32>) -> tensor<2xf32> {
  %0 = tosa.concat %x, %y, %z {axis = 0 : i32} : (tensor<2xf32>, tensor<8xf32>, tensor<3xf32>) -> tensor<13xf32>
  %1 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<13xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

// CHECK-LABEL: @within_middle_input(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<4> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg1, %[[V0]], %[[V1]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V2]] :
func.func @within_middle_input(%x: tensor<2xf32>, %y: tensor<8xf32>, %z: tensor<3xf32>) -> tensor<4xf32> {
  %0 = tosa.concat %x, %y, %z {axis = 0 : i32} : (tensor<2xf32>, tensor<8xf32>, tensor<3xf32>) -> tensor<13xf32>
  %1 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<13xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// CHECK-LABEL: @last_input_of_concat(
// CHECK: return %arg2 :
func.func @last_input_of_concat(%x: tensor<2xf32>, %y: tensor<8xf32>, %z: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.concat %x, %y, %z {axis = 0 : i32} : (tensor<2xf32>, tensor<8xf32>, tensor<3xf32>) -> tensor<13xf32>
  %1 = tosa.const_shape {values = dense<[10]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<13xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

// CHECK-LABEL: @keeps_window_across_inputs(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 0 : i32} : {{.*}} -> tensor<10xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<3> : tensor<1
// CHECK-DAG: %[[V3:.+]] = tosa.slice %[[V0]], %[[V1]], %[[V2]] : {{.*}} -> tensor<3xf32>
// CHECK: return %[[V3]] :
func.func @keeps_window_across_inputs(%x: tensor<2xf32>, %y: tensor<8xf32>) -> tensor<3xf32> {
  %0 = tosa.concat %x, %y {axis = 0 : i32} : (tensor<2xf32>, tensor<8xf32>) -> tensor<10xf32>
  %1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<10xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

// CHECK-LABEL: @window_within_input_of_pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<4> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V2]] :
func.func @window_within_input_of_pad(%x: tensor<8xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<8xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<12xf32>
  %3 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.slice %2, %3, %4 : (tensor<12xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %5 : tensor<4xf32>
}

// CHECK-LABEL: @window_across_padding(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<1
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<3> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 0]> : tensor<2
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() <{values = dense<7.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.pad %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V5]] :
func.func @window_across_padding(%x: tensor<8xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<8xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<12xf32>
  %3 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.slice %2, %3, %4 : (tensor<12xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %5 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_window_within_padding(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[3, 0]> : tensor<2
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<11xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<0> : tensor<1
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<1
// CHECK-DAG: %[[V5:.+]] = tosa.slice %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<2xf32>
// CHECK: return %[[V5]] :
func.func @keeps_window_within_padding(%x: tensor<8xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[3, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<8xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<11xf32>
  %3 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.slice %2, %3, %4 : (tensor<11xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %5 : tensor<2xf32>
}

// CHECK-LABEL: @keeps_shared_pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<2
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<12xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V4:.+]] = tosa.const_shape {{.*}}dense<4> : tensor<1
// CHECK-DAG: %[[V5:.+]] = tosa.slice %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<4xf32>
// CHECK: return %[[V5]], %[[V2]] :
func.func @keeps_shared_pad(%x: tensor<8xf32>) -> (tensor<4xf32>, tensor<12xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<8xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<12xf32>
  %3 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.slice %2, %3, %4 : (tensor<12xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %5, %2 : tensor<4xf32>, tensor<12xf32>
}

// CHECK-LABEL: @one_copy_of_tile(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<2> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[0, 1]> : tensor<2xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.slice %arg0, %[[V1]], %[[V0]] : {{.*}} -> tensor<2x2xf32>
// CHECK: return %[[V2]] :
func.func @one_copy_of_tile(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %0 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x9xf32>
  %2 = tosa.const_shape {values = dense<[0, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<2x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

// CHECK-LABEL: @whole_copies_of_tile(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<2x6xf32>
// CHECK: return %[[V1]] :
func.func @whole_copies_of_tile(%x: tensor<2x3xf32>) -> tensor<2x6xf32> {
  %0 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x12xf32>
  %2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[2, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<2x12xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x6xf32>
  return %4 : tensor<2x6xf32>
}

// CHECK-LABEL: @whole_copies_with_dynamic_batch(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 2]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<?x6xf32>
// CHECK: return %[[V1]] :
func.func @whole_copies_with_dynamic_batch(%x: tensor<?x3xf32>) -> tensor<?x6xf32> {
  %0 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x12xf32>
  %2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<?x12xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %4 : tensor<?x6xf32>
}

// CHECK-LABEL: @pad_with_dynamic_batch(
// CHECK-DAG: %[[V0:.+]] = "tosa.const"() {{.*}}dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0]> : tensor<4xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V1]], %[[V0]] : {{.*}} -> tensor<?x6xf32>
// CHECK: return %[[V2]] :
func.func @pad_with_dynamic_batch(%x: tensor<?x5xf32>) -> tensor<?x6xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<?x5xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x9xf32>
  %3 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.slice %2, %3, %4 : (tensor<?x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %5 : tensor<?x6xf32>
}

// CHECK-LABEL: @keeps_window_across_copies(
// CHECK: = tosa.tile
// CHECK: = tosa.slice
func.func @keeps_window_across_copies(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x9xf32>
  %2 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<2x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// Needs the guard in `IsLess(attr<"0">, Pick(ConstantOf(size), axes))`.
// CHECK-LABEL: @whole_copies_with_dynamic_batch_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 4]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<?x?xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[0, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[-1, 6]> : tensor<2xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.slice %[[V1]], %[[V2]], %[[V3]] : {{.*}} -> tensor<?x6xf32>
// CHECK: return %[[V4]] :
func.func @whole_copies_with_dynamic_batch_varied_1(%x: tensor<1x3xf32>) -> tensor<?x6xf32> {
  %0 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<1x3xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<?x?xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %4 : tensor<?x6xf32>
}

// Needs the guard in `IsEqual(Pick(Add(ConstantOf(size), Mul(ConstantOf(start), attr<"2">)), Dyna`.
// CHECK-LABEL: @whole_copies_of_tile_varied_1(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 4]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<?x12xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[0, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 6]> : tensor<2xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.slice %[[V1]], %[[V2]], %[[V3]] : {{.*}} -> tensor<?x6xf32>
// CHECK: return %[[V4]] :
func.func @whole_copies_of_tile_varied_1(%x: tensor<?x3xf32>) -> tensor<?x6xf32> {
  %0 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x12xf32>
  %2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[2, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<?x12xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %4 : tensor<?x6xf32>
}

// Needs the guard in `IsOne(Pick(ConstantOf(OperandOf(tile, attr<"1">)), DynamicAxesOf(x)))`.
// CHECK-LABEL: @whole_copies_with_dynamic_batch_varied_2(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 4]> : tensor<2xindex>
// CHECK-DAG: %[[V1:.+]] = tosa.tile %arg0, %[[V0]] : {{.*}} -> tensor<?x?xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[0, 3]> : tensor<2xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[-1, 6]> : tensor<2xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.slice %[[V1]], %[[V2]], %[[V3]] : {{.*}} -> tensor<?x6xf32>
// CHECK: return %[[V4]] :
func.func @whole_copies_with_dynamic_batch_varied_2(%x: tensor<?x3xf32>) -> tensor<?x6xf32> {
  %0 = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %x, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<?x?xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %4 : tensor<?x6xf32>
}

// CHECK-LABEL: @keeps_part_of_chain(
// CHECK: = tosa.concat
// CHECK: = tosa.concat
// CHECK: = tosa.concat
// CHECK: = tosa.slice
func.func @keeps_part_of_chain(%x: tensor<1x2xf32>, %y: tensor<1x2xf32>, %z: tensor<2x2xf32>, %w: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %0 = tosa.concat %x, %y {axis = 0 : i32} : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  %1 = tosa.concat %0, %z {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x4xf32>
  %2 = tosa.concat %1, %w {axis = 0 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<3x4xf32>
  %3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4xf32>
  return %5 : tensor<1x4xf32>
}

// CHECK-LABEL: @whole_link_of_chain(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 0 : i32} : {{.*}} -> tensor<2x2xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.concat %[[V0]], %arg2 {axis = 1 : i32} : {{.*}} -> tensor<2x4xf32>
// CHECK: return %[[V1]] :
func.func @whole_link_of_chain(%x: tensor<1x2xf32>, %y: tensor<1x2xf32>, %z: tensor<2x2xf32>, %w: tensor<1x4xf32>) -> tensor<2x4xf32> {
  %0 = tosa.concat %x, %y {axis = 0 : i32} : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  %1 = tosa.concat %0, %z {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x4xf32>
  %2 = tosa.concat %1, %w {axis = 0 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<3x4xf32>
  %3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4xf32>
  return %5 : tensor<2x4xf32>
}

// CHECK-LABEL: @part_of_inner_concat(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 1 : i32} : {{.*}} -> tensor<2x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<[1, 4]> : tensor<2xindex>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[1, 0]> : tensor<2xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.slice %[[V0]], %[[V2]], %[[V1]] : {{.*}} -> tensor<1x4xf32>
// CHECK: return %[[V3]] :
func.func @part_of_inner_concat(%x: tensor<2x2xf32>, %y: tensor<2x2xf32>, %z: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %0 = tosa.concat %x, %y {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x4xf32>
  %1 = tosa.concat %0, %z {axis = 0 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<3x4xf32>
  %2 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %1, %2, %3 : (tensor<3x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4xf32>
  return %4 : tensor<1x4xf32>
}

// CHECK-LABEL: @part_of_op_on_concat(
// CHECK-DAG: %[[V0:.+]] = tosa.concat %arg0, %arg1 {axis = 1 : i32} : {{.*}} -> tensor<2x4xf32>
// CHECK-DAG: %[[V1:.+]] = tosa.tanh %[[V0]] : {{.*}} -> tensor<2x4xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[1, 4]> : tensor<2xindex>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[1, 0]> : tensor<2xindex>
// CHECK-DAG: %[[V4:.+]] = tosa.slice %[[V1]], %[[V3]], %[[V2]] : {{.*}} -> tensor<1x4xf32>
// CHECK: return %[[V4]] :
func.func @part_of_op_on_concat(%x: tensor<2x2xf32>, %y: tensor<2x2xf32>, %z: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %0 = tosa.concat %x, %y {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x4xf32>
  %1 = tosa.tanh %0 : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %2 = tosa.concat %1, %z {axis = 0 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<3x4xf32>
  %3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.slice %2, %3, %4 : (tensor<3x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4xf32>
  return %5 : tensor<1x4xf32>
}

// CHECK-LABEL: @whole_inputs(
// CHECK-NEXT: tosa.concat %arg1, %arg2 {
// CHECK-NEXT: return
func.func @whole_inputs(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> (tensor<2x6xf32>) {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x9xf32>
  %1 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x6xf32>
  return %3 : tensor<2x6xf32>
}

// CHECK-LABEL: @whole_inputs_but_a_row(
// CHECK: tosa.slice
func.func @whole_inputs_but_a_row(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> (tensor<1x6xf32>) {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x9xf32>
  %1 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6xf32>
  return %3 : tensor<1x6xf32>
}

// CHECK-LABEL: @starts_within_an_input(
// CHECK: tosa.slice
func.func @starts_within_an_input(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> (tensor<2x5xf32>) {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x9xf32>
  %1 = tosa.const_shape {values = dense<[0, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xf32>
  return %3 : tensor<2x5xf32>
}

// CHECK-LABEL: @ends_within_an_input(
// CHECK: tosa.slice
func.func @ends_within_an_input(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> (tensor<2x5xf32>) {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x9xf32>
  %1 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xf32>
  return %3 : tensor<2x5xf32>
}

// CHECK-LABEL: @too_many_whole_inputs(
// CHECK: tosa.slice
func.func @too_many_whole_inputs(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>) -> (tensor<1x65xf32>) {
  %0 = tosa.concat %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2, %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x66xf32>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 65]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x66xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x65xf32>
  return %3 : tensor<1x65xf32>
}
