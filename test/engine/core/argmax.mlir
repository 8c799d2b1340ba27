// RUN: tosa-rewrite --rules=%root/patterns %s | FileCheck %s

// CHECK-LABEL: @unit_axis
// CHECK-NEXT: %[[Z:.+]] = "tosa.const"() <{values = dense<0> : tensor<4x5xi32>}>
// CHECK-NEXT: return %[[Z]]
func.func @unit_axis(%x: tensor<4x1x5xf32>) -> tensor<4x5xi32> {
  %0 = tosa.argmax %x {axis = 1 : i32} : (tensor<4x1x5xf32>) -> tensor<4x5xi32>
  return %0 : tensor<4x5xi32>
}

// CHECK-LABEL: @dynamic_result
// CHECK-NEXT: tosa.argmax
func.func @dynamic_result(%x: tensor<?x1x5xf32>) -> tensor<?x5xi32> {
  %0 = tosa.argmax %x {axis = 1 : i32} : (tensor<?x1x5xf32>) -> tensor<?x5xi32>
  return %0 : tensor<?x5xi32>
}

// CHECK-LABEL: @another_axis_is_the_unit_one
// CHECK: tosa.argmax
func.func @another_axis_is_the_unit_one(%x: tensor<4x1x5xf32>) -> tensor<4x1xi32> {
  %0 = tosa.argmax %x {axis = 2 : i32} : (tensor<4x1x5xf32>) -> tensor<4x1xi32>
  return %0 : tensor<4x1xi32>
}
