// A ReLU6 as a front end leaves it: between two changes of layout.
func.func @main(%image: tensor<1x8x8x3xf32>) -> tensor<1x8x8x3xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1x3x8x8xf32>}> : () -> tensor<1x3x8x8xf32>
  %six = "tosa.const"() <{values = dense<6.0> : tensor<1x3x8x8xf32>}> : () -> tensor<1x3x8x8xf32>
  %0 = tosa.transpose %image {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x8x8x3xf32>) -> tensor<1x3x8x8xf32>
  %1 = tosa.maximum %0, %zero : (tensor<1x3x8x8xf32>, tensor<1x3x8x8xf32>) -> tensor<1x3x8x8xf32>
  %2 = tosa.minimum %1, %six : (tensor<1x3x8x8xf32>, tensor<1x3x8x8xf32>) -> tensor<1x3x8x8xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>
  return %3 : tensor<1x8x8x3xf32>
}
