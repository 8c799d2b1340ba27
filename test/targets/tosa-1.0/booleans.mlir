// RUN: tosa-rewrite --rules=%rules %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @gather(
// CHECK-NEXT: tosa.cast {{.*}}tensor<1x4x2xi8>
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: tosa.cast {{.*}}tensor<1x3x2xi1>
// CHECK-NEXT: return
func.func @gather(%arg0: tensor<1x4x2xi1>) -> tensor<1x3x2xi1> {
  %0 = "tosa.const"() <{values = dense<[[3, 1, 1]]> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<1x4x2xi1>, tensor<1x3xi32>) -> tensor<1x3x2xi1>
  return %1 : tensor<1x3x2xi1>
}

// CHECK-LABEL: @scatter(
// CHECK-NEXT: tosa.cast {{.*}}tensor<1x4x2xi8>
// CHECK-NEXT: tosa.cast {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: tosa.scatter {{.*}}tensor<1x4x2xi8>
// CHECK-NEXT: tosa.cast {{.*}}tensor<1x4x2xi1>
// CHECK-NEXT: return
func.func @scatter(%arg0: tensor<1x4x2xi1>, %arg1: tensor<1x2x2xi1>) -> tensor<1x4x2xi1> {
  %0 = "tosa.const"() <{values = dense<[[3, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x4x2xi1>, tensor<1x2xi32>, tensor<1x2x2xi1>) -> tensor<1x4x2xi1>
  return %1 : tensor<1x4x2xi1>
}

// CHECK-LABEL: @to_boolean(
// CHECK-NEXT: tosa.equal {{.*}}tensor<2x3xi1>
// CHECK-NEXT: tosa.logical_not {{.*}}tensor<2x3xi1>
// CHECK-NEXT: return
func.func @to_boolean(%arg0: tensor<2x3xf32>) -> tensor<2x3xi1> {
  %0 = tosa.cast %arg0 : (tensor<2x3xf32>) -> tensor<2x3xi1>
  return %0 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_gather_of_bytes(
// CHECK-NEXT: tosa.gather {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_gather_of_bytes(%arg0: tensor<1x4x2xi8>) -> tensor<1x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[3, 1, 1]]> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<1x4x2xi8>, tensor<1x3xi32>) -> tensor<1x3x2xi8>
  return %1 : tensor<1x3x2xi8>
}

// CHECK-LABEL: @keeps_scatter_of_bytes(
// CHECK-NEXT: tosa.scatter {{.*}}tensor<1x4x2xi8>
// CHECK-NEXT: return
func.func @keeps_scatter_of_bytes(%arg0: tensor<1x4x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[3, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x4x2xi8>, tensor<1x2xi32>, tensor<1x2x2xi8>) -> tensor<1x4x2xi8>
  return %1 : tensor<1x4x2xi8>
}

// CHECK-LABEL: @keeps_integers_to_boolean(
// CHECK-NEXT: tosa.cast {{.*}}tensor<2x3xi1>
// CHECK-NEXT: return
func.func @keeps_integers_to_boolean(%arg0: tensor<2x3xi8>) -> tensor<2x3xi1> {
  %0 = tosa.cast %arg0 : (tensor<2x3xi8>) -> tensor<2x3xi1>
  return %0 : tensor<2x3xi1>
}

// CHECK-LABEL: @keeps_unranked(
// CHECK-NEXT: tosa.cast
func.func @keeps_unranked(%arg0: tensor<*xf32>) -> tensor<*xi1> {
  %0 = tosa.cast %arg0 : (tensor<*xf32>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}
