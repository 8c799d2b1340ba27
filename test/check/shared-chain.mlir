// A rule has matched a long chain of ops that stay, since they have other users.
// RUN: tosa-rewrite-check --rules=builtin:targets/ethos-u --only-rule=TurnSpaceToBatchIntoDilation %s
// RUN: tosa-rewrite --rules=builtin:targets/ethos-u --only-rule=TurnSpaceToBatchIntoDilation %s | grep "dilation = array<i64: 2, 1>"

func.func @main() -> (tensor<2x2x5x2xi8>, tensor<2x2x5x2xi8>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2x4x6x2xi8>}> : () -> tensor<2x4x6x2xi8>
  %1 = tosa.const_shape {values = dense<[2, 4, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<2x4x6x2xi8>, !tosa.shape<4>) -> tensor<2x4x6x2xi8>
  %3 = tosa.const_shape {values = dense<[4, 2, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.reshape %2, %3 : (tensor<2x4x6x2xi8>, !tosa.shape<3>) -> tensor<4x2x12xi8>
  %5 = tosa.transpose %4 {perms = array<i32: 1, 0, 2>} : (tensor<4x2x12xi8>) -> tensor<2x4x12xi8>
  %6 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.reshape %5, %6 : (tensor<2x4x12xi8>, !tosa.shape<4>) -> tensor<4x2x6x2xi8>
  %8 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %9 = tosa.reshape %7, %8 : (tensor<4x2x6x2xi8>, !tosa.shape<4>) -> tensor<4x2x6x2xi8>
  %10 = "tosa.const"() <{values = dense<[[[[0], [0]], [[0], [0]]], [[[0], [0]], [[-7], [-5]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.depthwise_conv2d %9, %10, %11, %12, %13 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<4x2x6x2xi8>, tensor<2x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x1x5x2xi32>
  %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %16 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %17 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %18 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %19 = tosa.rescale %14, %15, %16, %17, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1x5x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x1x5x2xi8>
  %20 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %21 = tosa.reshape %19, %20 : (tensor<4x1x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %22 = tosa.const_shape {values = dense<[2, 2, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %23 = tosa.reshape %21, %22 : (tensor<4x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %24 = tosa.transpose %23 {perms = array<i32: 1, 0, 2, 3>} : (tensor<2x2x5x2xi8>) -> tensor<2x2x5x2xi8>
  %25 = tosa.const_shape {values = dense<[2, 2, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %26 = tosa.reshape %24, %25 : (tensor<2x2x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  return %23, %26 : tensor<2x2x5x2xi8>, tensor<2x2x5x2xi8>
}
