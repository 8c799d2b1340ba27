// RUN: tosa-rewrite --rules=%rules -Dnpu=u65 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @repeated_values(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x6x5xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x2xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<2x6x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<2x6x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x3x2xi8>
// CHECK-NEXT: return
func.func @repeated_values(%arg0: tensor<4x3x5xi8>, %arg1: tensor<2x5x2xi8>) -> tensor<4x3x2xi8> {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg1, %0 : (tensor<2x5x2xi8>, !tosa.shape<4>) -> tensor<2x1x5x2xi8>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.matmul %arg0, %5, %6, %7 : (tensor<4x3x5xi8>, tensor<4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x3x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x3x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x3x2xi8>
  return %13 : tensor<4x3x2xi8>
}

// CHECK-LABEL: @keeps_many_rows(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x1x5x2xi8>
// CHECK-NEXT: tosa.tile {{.*}}tensor<2x2x5x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x5x2xi8>
// CHECK-NEXT: tosa.matmul {{.*}}tensor<4x17x2xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<4x17x2xi8>
// CHECK-NEXT: return
func.func @keeps_many_rows(%arg0: tensor<4x17x5xi8>, %arg1: tensor<2x5x2xi8>) -> tensor<4x17x2xi8> {
  %0 = tosa.const_shape {values = dense<[2, 1, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg1, %0 : (tensor<2x5x2xi8>, !tosa.shape<4>) -> tensor<2x1x5x2xi8>
  %2 = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.tile %1, %2 : (tensor<2x1x5x2xi8>, !tosa.shape<4>) -> tensor<2x2x5x2xi8>
  %4 = tosa.const_shape {values = dense<[4, 5, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<2x2x5x2xi8>, !tosa.shape<3>) -> tensor<4x5x2xi8>
  %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.matmul %arg0, %5, %6, %7 : (tensor<4x17x5xi8>, tensor<4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4x17x2xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.rescale %8, %9, %10, %11, %12 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x17x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x17x2xi8>
  return %13 : tensor<4x17x2xi8>
}
