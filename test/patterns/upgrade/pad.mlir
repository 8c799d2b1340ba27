// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @float_pads_with_zero(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x5xf32>
// CHECK: return %[[V2]] :
func.func @float_pads_with_zero(%x: tensor<2x3xf32>) -> tensor<3x5xf32> {
  %0 = "tosa.const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.pad %x, %0 : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x5xf32>
  return %1 : tensor<3x5xf32>
}

// CHECK-LABEL: @zero_point(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x5xi8>
// CHECK: return %[[V2]] :
func.func @zero_point(%x: tensor<2x3xi8>) -> tensor<3x5xi8> {
  %0 = "tosa.const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.pad %x, %0 {quantization_info = #tosa.pad_quant<input_zp = -128>} : (tensor<2x3xi8>, tensor<2x2xi32>) -> tensor<3x5xi8>
  return %1 : tensor<3x5xi8>
}

// CHECK-LABEL: @zero_point_in_a_dictionary(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x5xi8>
// CHECK: return %[[V2]] :
func.func @zero_point_in_a_dictionary(%x: tensor<2x3xi8>) -> tensor<3x5xi8> {
  %0 = "tosa.const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.pad %x, %0 {quantization_info = {input_zp = -128 : i32}} : (tensor<2x3xi8>, tensor<2x2xi32>) -> tensor<3x5xi8>
  return %1 : tensor<3x5xi8>
}

// CHECK-LABEL: @bare_zero_point(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x5xi8>
// CHECK: return %[[V2]] :
func.func @bare_zero_point(%x: tensor<2x3xi8>) -> tensor<3x5xi8> {
  %0 = "tosa.const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.pad %x, %0 {input_zp = -128 : i32} : (tensor<2x3xi8>, tensor<2x2xi32>) -> tensor<3x5xi8>
  return %1 : tensor<3x5xi8>
}

// CHECK-LABEL: @constant_value(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<7.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x5xf32>
// CHECK: return %[[V2]] :
func.func @constant_value(%x: tensor<2x3xf32>) -> tensor<3x5xf32> {
  %0 = "tosa.const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>}> : () -> tensor<2x2xi64>
  %1 = "tosa.const"() <{value = dense<7.0> : tensor<f32>}> : () -> tensor<f32>
  %2 = tosa.pad %x, %0, %1 : (tensor<2x3xf32>, tensor<2x2xi64>, tensor<f32>) -> tensor<3x5xf32>
  return %2 : tensor<3x5xf32>
}

// CHECK-LABEL: @run_time_value(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.const_shape {{.*}}dense<1> : tensor<1
// CHECK-DAG: %[[V2:.+]] = tosa.reshape %arg1, %[[V1]] : {{.*}} -> tensor<1xf32>
// CHECK-DAG: %[[V3:.+]] = tosa.pad %arg0, %[[V0]], %[[V2]] : {{.*}} -> tensor<3x5xf32>
// CHECK: return %[[V3]] :
func.func @run_time_value(%x: tensor<2x3xf32>, %y: tensor<f32>) -> tensor<3x5xf32> {
  %0 = "tosa.const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.pad %x, %0, %y : (tensor<2x3xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<3x5xf32>
  return %1 : tensor<3x5xf32>
}

// CHECK-LABEL: @keeps_current_pad(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[1, 0, 0, 2]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = "tosa.const"() <{values = dense<7.000000e+00> : tensor<1xf32>
// CHECK-DAG: %[[V2:.+]] = tosa.pad %arg0, %[[V0]], %[[V1]] : {{.*}} -> tensor<3x5xf32>
// CHECK: return %[[V2]] :
func.func @keeps_current_pad(%x: tensor<2x3xf32>) -> tensor<3x5xf32> {
  %0 = tosa.const_shape {value = dense<[1, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{value = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %x, %0, %1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x5xf32>
  return %2 : tensor<3x5xf32>
}

// -----

func.func @run_time_amounts(%x: tensor<2x3xf32>, %y: tensor<2x2xi32>) -> tensor<3x5xf32> {
  // expected-error @below {{gets its amounts at run time, which has no TOSA 1.0 form}}
  %0 = tosa.pad %x, %y : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}

// -----

func.func @computed_amounts(%x: tensor<2x3xf32>, %y: tensor<2x2xi32>) -> tensor<3x5xf32> {
  %0 = tosa.abs %y {value = dense<0> : tensor<4xi32>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
  // expected-error @below {{gets its amounts at run time}}
  %1 = tosa.pad %x, %0 : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x5xf32>
  return %1 : tensor<3x5xf32>
}
