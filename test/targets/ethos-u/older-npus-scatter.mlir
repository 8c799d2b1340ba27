// RUN: tosa-rewrite --rules=%rules --only-rule='{TurnScatter*,TurnGatherIntoSlices}' -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @cache(
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x8x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x2x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x4x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: return
func.func @cache(%arg0: tensor<1x6x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[2, 3]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x6x2xi8>, tensor<1x2xi32>, tensor<1x2x2xi8>) -> tensor<1x6x2xi8>
  return %1 : tensor<1x6x2xi8>
}

// CHECK-LABEL: @cache_of_each_head(
// CHECK-NEXT: tosa.concat {{.*}}tensor<2x7x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<2x1x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<2x2x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<2x6x2xi8>
// CHECK-NEXT: return
func.func @cache_of_each_head(%arg0: tensor<2x6x2xi8>, %arg1: tensor<2x1x2xi8>) -> tensor<2x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[4], [4]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<2x6x2xi8>, tensor<2x1xi32>, tensor<2x1x2xi8>) -> tensor<2x6x2xi8>
  return %1 : tensor<2x6x2xi8>
}

// CHECK-LABEL: @keeps_gathers_of_other_rows(
// CHECK-NEXT: tosa.gather {{.*}}tensor<2x2x2xi8>
// CHECK-NEXT: return
func.func @keeps_gathers_of_other_rows(%arg0: tensor<2x6x2xi8>) -> tensor<2x2x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[0, 1], [2, 3]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = tosa.gather %arg0, %0 : (tensor<2x6x2xi8>, tensor<2x2xi32>) -> tensor<2x2x2xi8>
  return %1 : tensor<2x2x2xi8>
}

// CHECK-LABEL: @keeps_row_outside(
// CHECK-NEXT: tosa.scatter {{.*}}tensor<2x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_row_outside(%arg0: tensor<2x6x2xi8>, %arg1: tensor<2x1x2xi8>) -> tensor<2x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[6], [1]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<2x6x2xi8>, tensor<2x1xi32>, tensor<2x1x2xi8>) -> tensor<2x6x2xi8>
  return %1 : tensor<2x6x2xi8>
}

// CHECK-LABEL: @keeps_row_written_twice(
// CHECK-NEXT: tosa.scatter {{.*}}tensor<1x6x2xi8>
// CHECK-NEXT: return
func.func @keeps_row_written_twice(%arg0: tensor<1x6x2xi8>, %arg1: tensor<1x3x2xi8>) -> tensor<1x6x2xi8> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x6x2xi8>, tensor<1x3xi32>, tensor<1x3x2xi8>) -> tensor<1x6x2xi8>
  return %1 : tensor<1x6x2xi8>
}
