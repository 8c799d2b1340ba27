// RUN: tosa-rewrite --rules=%rules/exact --only-rule=DropScatterOfEverything %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @every_row(
// CHECK-NEXT: return
func.func @every_row(%arg0: tensor<2x3x2xi8>, %arg1: tensor<2x3x2xi8>) -> tensor<2x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[0, 1, 2], [0, 1, 2]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<2x3x2xi8>, tensor<2x3xi32>, tensor<2x3x2xi8>) -> tensor<2x3x2xi8>
  return %1 : tensor<2x3x2xi8>
}

// CHECK-LABEL: @keeps_other_order(
// CHECK-NEXT: tosa.scatter {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_other_order(%arg0: tensor<1x3x2xi8>, %arg1: tensor<1x3x2xi8>) -> tensor<1x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[0, 2, 1]]> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x3x2xi8>, tensor<1x3xi32>, tensor<1x3x2xi8>) -> tensor<1x3x2xi8>
  return %1 : tensor<1x3x2xi8>
}

// CHECK-LABEL: @keeps_first_rows(
// CHECK-NEXT: tosa.scatter {{.*}}tensor<1x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_first_rows(%arg0: tensor<1x3x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x3x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[0, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x3x2xi8>, tensor<1x2xi32>, tensor<1x2x2xi8>) -> tensor<1x3x2xi8>
  return %1 : tensor<1x3x2xi8>
}
