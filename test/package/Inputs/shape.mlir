// CHECK-NOT: tosa.dim
// CHECK: dense<4>
func.func @main(%x: tensor<4xf32>, %y: tensor<2x2xf32>) -> tensor<4xf32> {
  %0 = tosa.dim %x {axis = 0 : i32} : (tensor<4xf32>) -> !tosa.shape<1>
  %1 = tosa.reshape %y, %0 : (tensor<2x2xf32>, !tosa.shape<1>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
