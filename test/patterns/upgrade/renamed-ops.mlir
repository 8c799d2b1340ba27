// RUN: tosa-rewrite --rules=%rules/upgrade --split-input-file --verify-diagnostics %s \
// RUN:   | mlir-opt --split-input-file --cse | FileCheck %s

// CHECK-LABEL: @identityn(
// CHECK: return %arg0 :
func.func @identityn(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.identityn %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @div(
// CHECK-DAG: %[[V0:.+]] = tosa.intdiv %arg0, %arg1 {note = "kept"} : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @div(%x: tensor<2x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.div %x, %y {note = "kept"} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @int_div(
// CHECK-DAG: %[[V0:.+]] = tosa.intdiv %arg0, %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @int_div(%x: tensor<2x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.int_div %x, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @keeps_add(
// CHECK-DAG: %[[V0:.+]] = tosa.add %arg0, %arg1 : {{.*}} -> tensor<2x3xi32>
// CHECK: return %[[V0]] :
func.func @keeps_add(%x: tensor<2x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tosa.add %x, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @reduce_prod(
// CHECK-DAG: %[[V0:.+]] = tosa.reduce_product %arg0 {axis = 1 : i32} : {{.*}} -> tensor<2x1xf32>
// CHECK: return %[[V0]] :
func.func @reduce_prod(%x: tensor<2x3xf32>) -> tensor<2x1xf32> {
  %0 = tosa.reduce_prod %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// CHECK-LABEL: @fully_connected(
// CHECK-DAG: %[[V0:.+]] = tosa.const_shape {{.*}}dense<[2, 1, 1, 3]> : tensor<4
// CHECK-DAG: %[[V1:.+]] = tosa.reshape %arg0, %[[V0]] : {{.*}} -> tensor<2x1x1x3xi8>
// CHECK-DAG: %[[V2:.+]] = tosa.const_shape {{.*}}dense<[4, 1, 1, 3]> : tensor<4
// CHECK-DAG: %[[V3:.+]] = tosa.reshape %arg1, %[[V2]] : {{.*}} -> tensor<4x1x1x3xi8>
// CHECK-DAG: %[[V4:.+]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>
// CHECK-DAG: %[[V5:.+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-DAG: %[[V6:.+]] = tosa.conv2d %[[V1]], %[[V3]], %arg2, %[[V4]], %[[V5]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : {{.*}} -> tensor<2x1x1x4xi32>
// CHECK-DAG: %[[V7:.+]] = tosa.const_shape {{.*}}dense<[2, 4]> : tensor<2
// CHECK-DAG: %[[V8:.+]] = tosa.reshape %[[V6]], %[[V7]] : {{.*}} -> tensor<2x4xi32>
// CHECK: return %[[V8]] :
func.func @fully_connected(%x: tensor<2x3xi8>, %y: tensor<4x3xi8>, %z: tensor<4xi32>) -> tensor<2x4xi32> {
  %0 = tosa.fully_connected %x, %y, %z {quantization_info = #tosa.conv_quant<input_zp = -128, weight_zp = 0>} : (tensor<2x3xi8>, tensor<4x3xi8>, tensor<4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// -----

// CHECK: tosa.variable @v = dense<1.0
// CHECK-LABEL: @variable(
// CHECK: tosa.variable_write @v, %arg0
// CHECK: tosa.variable_read @v
func.func @variable(%x: tensor<2xf32>) -> tensor<2xf32> {
  tosa.variable @v = dense<1.0> : tensor<2xf32>
  tosa.variable.write @v, %x : tensor<2xf32>
  %0 = tosa.variable.read @v : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// expected-error @+1 {{upgraded only from its custom form}}
"tosa.variable"() {name = "v", type = tensor<2xf32>} : () -> ()

// -----

// CHECK-LABEL: @dynamic_columns(
// CHECK: dense<[-1, 1, 1, 3]>
// CHECK: tosa.conv2d
func.func @dynamic_columns(%x: tensor<?x?xf32>, %w: tensor<2x3xf32>, %b: tensor<2xf32>) -> tensor<?x2xf32> {
  %y = "tosa.fully_connected"(%x, %w, %b) : (tensor<?x?xf32>, tensor<2x3xf32>, tensor<2xf32>) -> tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}
