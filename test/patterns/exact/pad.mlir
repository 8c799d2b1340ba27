// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @no_padding(
// CHECK: return %arg0 :
func.func @no_padding(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @keeps_dynamic_pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 0]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V2]] :
func.func @keeps_dynamic_pad(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<?x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x3xf32>
  return %2 : tensor<?x3xf32>
}

// CHECK-LABEL: @two_pads(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<7.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<5x5xf32>
// CHECK: return %[[V2]] :
func.func @two_pads(%x: tensor<2x3xf32>) -> tensor<5x5xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x5xf32>
  %3 = tosa.const_shape {values = dense<[1, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.pad %2, %3, %1 : (tensor<3x5xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x5xf32>
  return %4 : tensor<5x5xf32>
}

// CHECK-LABEL: @keeps_pads_of_different_zeros(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 0]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<-0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[0, 0, 1, 0]> : tensor<4
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V5:.+]] = tosa.pad %[[V2]], %[[V3]], %[[V4]] : {{.*}} -> tensor<3x4xf32>
// CHECK: return %[[V5]] :
func.func @keeps_pads_of_different_zeros(%x: tensor<2x3xf32>) -> tensor<3x4xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<-0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x3xf32>
  %3 = tosa.const_shape {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.pad %2, %3, %4 : (tensor<3x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x4xf32>
  return %5 : tensor<3x4xf32>
}

// CHECK-LABEL: @keeps_unknown_amount(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[-1, 0, 0, 0]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<?x3xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.const_shape {{.*}}dense<[2, 0, 0, 0]> : tensor<4
// CHECK-DAG: %[[V4:.+]] = tosa.pad %[[V2]], %[[V3]], %[[V1]] : {{.*}} -> tensor<?x3xf32>
// CHECK: return %[[V4]] :
func.func @keeps_unknown_amount(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<?x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x3xf32>
  %3 = tosa.const_shape {values = dense<[2, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.pad %2, %3, %1 : (tensor<?x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x3xf32>
  return %4 : tensor<?x3xf32>
}
