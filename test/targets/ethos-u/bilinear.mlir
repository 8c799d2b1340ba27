// RUN: tosa-rewrite --rules=%rules --only-rule='{*Bilinear*,TurnUnitResizeIntoWiden}' -Dnpu=u55 %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @doubled(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x5x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x1x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x1x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x5x6x2xi8>
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x10x12x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x8x10x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x8x10x2xi8>{{.*}}tensor<1x6x8x2xi32>
// CHECK-NEXT: return
func.func @doubled(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x6x8x2xi32> {
  %0 = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xi32>
  return %3 : tensor<1x6x8x2xi32>
}

// CHECK-LABEL: @tripled_with_corners(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x5x4x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x1x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x1x2xi8>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x5x6x2xi8>
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x15x18x2xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x9x12x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x9x12x2xi8>{{.*}}tensor<1x7x10x2xi32>
// CHECK-NEXT: return
func.func @tripled_with_corners(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x7x10x2xi32> {
  %0 = tosa.const_shape {values = dense<[3, 1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x7x10x2xi32>
  return %2 : tensor<1x7x10x2xi32>
}

// CHECK-LABEL: @wider_i16(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x2xi16>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x1x4x2xi16>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x5x4x2xi16>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x1x2xi16>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x5x1x2xi16>
// CHECK-NEXT: tosa.concat {{.*}}tensor<1x5x6x2xi16>
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x5x24x2xi16>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x3x20x2xi16>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x3x20x2xi16>{{.*}}tensor<1x3x16x2xi48>
// CHECK-NEXT: return
func.func @wider_i16(%arg0: tensor<1x3x4x2xi16>) -> tensor<1x3x16x2xi48> {
  %0 = tosa.const_shape {values = dense<[2, 2, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x3x4x2xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x16x2xi48>
  return %3 : tensor<1x3x16x2xi48>
}

// CHECK-LABEL: @halved(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x6x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x4x6x2xi8>{{.*}}tensor<1x2x3x2xi32>
// CHECK-NEXT: return
func.func @halved(%arg0: tensor<1x4x6x2xi8>) -> tensor<1x2x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 4, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x6x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x3x2xi32>
  return %3 : tensor<1x2x3x2xi32>
}

// CHECK-LABEL: @on_every_third_pixel(
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x4x7x2xi8>
// CHECK-NEXT: tosa.depthwise_conv2d {{.*}}tensor<1x4x7x2xi8>{{.*}}tensor<1x2x3x2xi32>
// CHECK-NEXT: return
func.func @on_every_third_pixel(%arg0: tensor<1x6x9x2xi8>) -> tensor<1x2x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[1, 3, 1, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x6x9x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x3x2xi32>
  return %3 : tensor<1x2x3x2xi32>
}

// CHECK-LABEL: @unit(
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @unit(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 2, 3, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x2xi32>
  return %2 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_three_halves(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x7x2xi32>
// CHECK-NEXT: return
func.func @keeps_three_halves(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x4x7x2xi32> {
  %0 = tosa.const_shape {values = dense<[3, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x7x2xi32>
  return %2 : tensor<1x4x7x2xi32>
}

// CHECK-LABEL: @keeps_two_thirds(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_two_thirds(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 3, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x4x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x2xi32>
  return %2 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_huge_factor(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x34x1x2xi32>
// CHECK-NEXT: return
func.func @keeps_huge_factor(%arg0: tensor<1x2x1x2xi8>) -> tensor<1x34x1x2xi32> {
  %0 = tosa.const_shape {values = dense<[33, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x2x1x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x34x1x2xi32>
  return %2 : tensor<1x34x1x2xi32>
}

// CHECK-LABEL: @keeps_large_weights_up(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x5x7x2xi32>
// CHECK-NEXT: return
func.func @keeps_large_weights_up(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x5x7x2xi32> {
  %0 = tosa.const_shape {values = dense<[24, 12, 24, 12]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x7x2xi32>
  return %2 : tensor<1x5x7x2xi32>
}

// CHECK-LABEL: @keeps_large_weights_down(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x2x2x2xi32>
// CHECK-NEXT: return
func.func @keeps_large_weights_down(%arg0: tensor<1x3x3x2xi8>) -> tensor<1x2x2x2xi32> {
  %0 = tosa.const_shape {values = dense<[12, 24, 12, 24]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x2xi32>
  return %2 : tensor<1x2x2x2xi32>
}

// CHECK-LABEL: @keeps_far_border(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x8x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_far_border(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x8x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[3, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x4x2xi32>
  return %3 : tensor<1x8x4x2xi32>
}

// CHECK-LABEL: @keeps_result_past_edge(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x3x2xi32>
// CHECK-NEXT: return
func.func @keeps_result_past_edge(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x3x3x2xi32> {
  %0 = tosa.const_shape {values = dense<[2, 4, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x2xi32>
  return %3 : tensor<1x3x3x2xi32>
}

// CHECK-LABEL: @keeps_unit_of_large_scale(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_unit_of_large_scale(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[2048, 2048, 2048, 2048]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x2xi32>
  return %2 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_shifted_unit(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_shifted_unit(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[16, 16, 16, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x2xi32>
  return %2 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_unit_with_border(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x4x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_unit_with_border(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x4x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[16, 16, 16, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[16, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x2xi32>
  return %3 : tensor<1x4x4x2xi32>
}

// CHECK-LABEL: @keeps_other_step(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x4x2xi32>
// CHECK-NEXT: return
func.func @keeps_other_step(%arg0: tensor<1x3x4x2xi8>) -> tensor<1x3x4x2xi32> {
  %0 = tosa.const_shape {values = dense<[16, 17, 16, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x2xi32>
  return %3 : tensor<1x3x4x2xi32>
}

// CHECK-LABEL: @keeps_unit_of_i16(
// CHECK-NEXT: tosa.resize {{.*}}tensor<1x3x4x2xi48>
// CHECK-NEXT: return
func.func @keeps_unit_of_i16(%arg0: tensor<1x3x4x2xi16>) -> tensor<1x3x4x2xi48> {
  %0 = tosa.const_shape {values = dense<[16, 16, 16, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x3x4x2xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x2xi48>
  return %2 : tensor<1x3x4x2xi48>
}

// CHECK-LABEL: @keeps_almost_the_tallest(
// CHECK-NEXT: tosa.resize {{.*}}BILINEAR
// CHECK-NEXT: return
func.func @keeps_almost_the_tallest(%arg0: tensor<1x5460x1x4xi8>) -> tensor<1x16372x1x4xi32> {
  %0 = tosa.const_shape {values = dense<[3, 1, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[4, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<-2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x5460x1x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16372x1x4xi32>
  return %3 : tensor<1x16372x1x4xi32>
}
