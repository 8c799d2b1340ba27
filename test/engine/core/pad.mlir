// RUN: tosa-rewrite --rules=%root/patterns %s | FileCheck %s

// CHECK-LABEL: @no_padding
// CHECK-NEXT: return %arg0
func.func @no_padding(%x: tensor<?x?xf32>, %fill: tensor<1xf32>) -> tensor<?x?xf32> {
  %p = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %x, %p, %fill : (tensor<?x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @same_padding_on_every_side
// CHECK: tosa.pad
func.func @same_padding_on_every_side(%x: tensor<?x?xf32>, %fill: tensor<1xf32>) -> tensor<?x?xf32> {
  %p = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %x, %p, %fill : (tensor<?x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
