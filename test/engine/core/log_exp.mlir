// RUN: tosa-rewrite --rules=%root/patterns %s | FileCheck %s

// CHECK-LABEL: @cancels
// CHECK-NEXT: return %arg0
func.func @cancels(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tosa.exp %x : (tensor<?x3xf32>) -> tensor<?x3xf32>
  %1 = tosa.log %0 : (tensor<?x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @exp_with_another_user
// CHECK-NEXT: %[[E:.+]] = tosa.exp %arg0
// CHECK-NEXT: return %arg0, %[[E]]
func.func @exp_with_another_user(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = tosa.exp %x : (tensor<3xf32>) -> tensor<3xf32>
  %1 = tosa.log %0 : (tensor<3xf32>) -> tensor<3xf32>
  return %1, %0 : tensor<3xf32>, tensor<3xf32>
}
