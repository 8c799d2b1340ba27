// RUN: tosa-rewrite --rules=%root/patterns %s | FileCheck %s

// CHECK-LABEL: @forwards_each_input
// CHECK-NEXT: return %arg0, %arg1
func.func @forwards_each_input(%a: tensor<3xf32>, %b: tensor<2x?xi8>) -> (tensor<3xf32>, tensor<2x?xi8>) {
  %0 = tosa.identity %a : (tensor<3xf32>) -> tensor<3xf32>
  %1 = tosa.identity %0 : (tensor<3xf32>) -> tensor<3xf32>
  %2 = tosa.identity %b : (tensor<2x?xi8>) -> tensor<2x?xi8>
  return %1, %2 : tensor<3xf32>, tensor<2x?xi8>
}

// CHECK-LABEL: @keeps_a_change_of_type
// CHECK-NEXT: tosa.identity
func.func @keeps_a_change_of_type(%a: tensor<3xf32>) -> tensor<?xf32> {
  %0 = tosa.identity %a : (tensor<3xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
