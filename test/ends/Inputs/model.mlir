func.func @main(%arg0: tensor<?x3x4x5xf32>, %arg1: tensor<2xi64>) -> (tensor<?x3x4x5xf32>, tensor<2xi64>) attributes {tf.entry_function = {inputs = "image,tokens", outputs = "scores,reversed"}} {
  %0 = "tosa.const"() <{values = dense<32.0> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<?x3x4x5xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<?x3x4x5xf32>
  %3 = tosa.cast %2 : (tensor<?x3x4x5xf32>) -> tensor<?x3x4x5xi32>
  %4 = "tosa.const"() <{values = dense<-3> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %5 = tosa.add %3, %4 : (tensor<?x3x4x5xi32>, tensor<1x1x1x1xi32>) -> tensor<?x3x4x5xi32>
  %6 = tosa.cast %5 : (tensor<?x3x4x5xi32>) -> tensor<?x3x4x5xi8>
  %7 = tosa.transpose %6 {perms = array<i32: 0, 2, 3, 1>} : (tensor<?x3x4x5xi8>) -> tensor<?x4x5x3xi8>
  %8 = tosa.max_pool2d %7 {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<?x4x5x3xi8>) -> tensor<?x4x5x3xi8>
  %9 = tosa.transpose %8 {perms = array<i32: 0, 3, 1, 2>} : (tensor<?x4x5x3xi8>) -> tensor<?x3x4x5xi8>
  %10 = tosa.cast %9 : (tensor<?x3x4x5xi8>) -> tensor<?x3x4x5xf32>
  %11 = "tosa.const"() <{values = dense<4.0> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %12 = tosa.sub %10, %11 : (tensor<?x3x4x5xf32>, tensor<1x1x1x1xf32>) -> tensor<?x3x4x5xf32>
  %13 = "tosa.const"() <{values = dense<0.25> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %14 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = tosa.mul %12, %13, %14 : (tensor<?x3x4x5xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<?x3x4x5xf32>
  %16 = tosa.cast %arg1 : (tensor<2xi64>) -> tensor<2xi32>
  %17 = tosa.reverse %16 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<2xi32>
  %18 = tosa.cast %17 : (tensor<2xi32>) -> tensor<2xi64>
  return %15, %18 : tensor<?x3x4x5xf32>, tensor<2xi64>
}
