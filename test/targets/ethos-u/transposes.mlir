// RUN: tosa-rewrite --rules=%rules %s | grep -v tosa.const | FileCheck %s

// CHECK-LABEL: @slice_of_four_axes(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x35xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x5x7xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 2, 0>{{.*}}tensor<5x7x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<35x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x7x2x3xi8>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x2x3xi8>
// CHECK-NEXT: return
func.func @slice_of_four_axes(%arg0: tensor<2x3x5x7xi8>) -> tensor<1x7x2x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 3, 0, 1>} : (tensor<2x3x5x7xi8>) -> tensor<5x7x2x3xi8>
  %1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[1, 7, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<5x7x2x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x7x2x3xi8>
  return %3 : tensor<1x7x2x3xi8>
}

// CHECK-LABEL: @keeps_five_axes_for_their_slice(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 3, 0, 1, 4>{{.*}}tensor<5x7x2x3x2xi8>
// CHECK-NEXT: tosa.concat_shape {{.*}}!tosa.shape<5>
// CHECK-NEXT: tosa.slice {{.*}}tensor<1x7x2x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_five_axes_for_their_slice(%arg0: tensor<2x3x5x7x2xi8>) -> tensor<1x7x2x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 3, 0, 1, 4>} : (tensor<2x3x5x7x2xi8>) -> tensor<5x7x2x3x2xi8>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.concat_shape %1, %2 : (!tosa.shape<2>, !tosa.shape<3>) -> !tosa.shape<5>
  %4 = tosa.const_shape {values = dense<[1, 7, 2, 3, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %5 = tosa.slice %0, %3, %4 : (tensor<5x7x2x3x2xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x7x2x3x2xi8>
  return %5 : tensor<1x7x2x3x2xi8>
}

// CHECK-LABEL: @batch_of_three_axes(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x35xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x5x7xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 2, 0>{{.*}}tensor<5x7x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<35x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x7x2x3xi8>
// CHECK-NEXT: return
func.func @batch_of_three_axes(%arg0: tensor<2x3x5x7xi8>) -> tensor<5x7x2x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 3, 0, 1>} : (tensor<2x3x5x7xi8>) -> tensor<5x7x2x3xi8>
  return %0 : tensor<5x7x2x3xi8>
}

// CHECK-LABEL: @five_axes_as_three(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x3x5xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 1, 0>{{.*}}tensor<5x3x2xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x5x1x3x2xi16>
// CHECK-NEXT: return
func.func @five_axes_as_three(%arg0: tensor<1x2x3x1x5xi16>) -> tensor<1x5x1x3x2xi16> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 4, 3, 2, 1>} : (tensor<1x2x3x1x5xi16>) -> tensor<1x5x1x3x2xi16>
  return %0 : tensor<1x5x1x3x2xi16>
}

// CHECK-LABEL: @keeps_three_axes(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 2, 1, 0>{{.*}}tensor<5x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_three_axes(%arg0: tensor<2x3x5xi8>) -> tensor<5x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 1, 0>} : (tensor<2x3x5xi8>) -> tensor<5x3x2xi8>
  return %0 : tensor<5x3x2xi8>
}

// CHECK-LABEL: @keeps_batch_of_one(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 2, 1>{{.*}}tensor<1x5x3x2xi8>
// CHECK-NEXT: return
func.func @keeps_batch_of_one(%arg0: tensor<1x2x3x5xi8>) -> tensor<1x5x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 2, 1>} : (tensor<1x2x3x5xi8>) -> tensor<1x5x3x2xi8>
  return %0 : tensor<1x5x3x2xi8>
}

// CHECK-LABEL: @keeps_only_unit_axes_moving(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2, 3>{{.*}}tensor<1x2x3x5xi8>
// CHECK-NEXT: return
func.func @keeps_only_unit_axes_moving(%arg0: tensor<2x1x3x5xi8>) -> tensor<1x2x3x5xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2, 3>} : (tensor<2x1x3x5xi8>) -> tensor<1x2x3x5xi8>
  return %0 : tensor<1x2x3x5xi8>
}

// CHECK-LABEL: @four_axes_reversed(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x24x5x1xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1, 3>{{.*}}tensor<1x5x24x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x2x3x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x6x4x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x6x4xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<5x4x6xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x4x6x1xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x4x2x3xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<20x2x3xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<20x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x4x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x4x3x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x4x3x2xi8>
// CHECK-NEXT: return
func.func @four_axes_reversed(%arg0: tensor<2x3x4x5xi8>) -> tensor<5x4x3x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 3, 2, 1, 0>} : (tensor<2x3x4x5xi8>) -> tensor<5x4x3x2xi8>
  return %0 : tensor<5x4x3x2xi8>
}

// CHECK-LABEL: @windows(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x6x5x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x6x20xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<6x2x20xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x10x4xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<10x6x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x6x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x3x2x4xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<30x2x4xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 1>{{.*}}tensor<30x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x3x4x2xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x3x4x2xi8>
// CHECK-NEXT: return
func.func @windows(%arg0: tensor<2x3x2x5x4xi8>) -> tensor<2x5x3x4x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 4, 2>} : (tensor<2x3x2x5x4xi8>) -> tensor<2x5x3x4x2xi8>
  return %0 : tensor<2x5x3x4x2xi8>
}

// CHECK-LABEL: @batch_of_tall_swaps(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x60xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<5x2x60xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x6x20xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<6x5x20xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x3x5x20xi8>
// CHECK-NEXT: return
func.func @batch_of_tall_swaps(%arg0: tensor<2x5x3x20xi8>) -> tensor<2x3x5x20xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1, 3>} : (tensor<2x5x3x20xi8>) -> tensor<2x3x5x20xi8>
  return %0 : tensor<2x3x5x20xi8>
}

// CHECK-LABEL: @batch_of_wide_swaps(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<6x5x20xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<5x6x20xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<5x2x60xi16>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x5x60xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<2x5x3x20xi16>
// CHECK-NEXT: return
func.func @batch_of_wide_swaps(%arg0: tensor<2x3x5x20xi16>) -> tensor<2x5x3x20xi16> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1, 3>} : (tensor<2x3x5x20xi16>) -> tensor<2x5x3x20xi16>
  return %0 : tensor<2x5x3x20xi16>
}

// CHECK-LABEL: @wide_matrix(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<12x4x32xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 2, 0>{{.*}}tensor<4x32x12xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<128x12xi8>
// CHECK-NEXT: return
func.func @wide_matrix(%arg0: tensor<12x128xi8>) -> tensor<128x12xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<12x128xi8>) -> tensor<128x12xi8>
  return %0 : tensor<128x12xi8>
}

// CHECK-LABEL: @keeps_tall_matrix(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<128x64xi8>
// CHECK-NEXT: return
func.func @keeps_tall_matrix(%arg0: tensor<64x128xi8>) -> tensor<128x64xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<64x128xi8>) -> tensor<128x64xi8>
  return %0 : tensor<128x64xi8>
}

// CHECK-LABEL: @keeps_prime_width(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<67x12xi8>
// CHECK-NEXT: return
func.func @keeps_prime_width(%arg0: tensor<12x67xi8>) -> tensor<67x12xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<12x67xi8>) -> tensor<67x12xi8>
  return %0 : tensor<67x12xi8>
}

// CHECK-LABEL: @keeps_narrow_matrix(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<32x12xi8>
// CHECK-NEXT: return
func.func @keeps_narrow_matrix(%arg0: tensor<12x32xi8>) -> tensor<32x12xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<12x32xi8>) -> tensor<32x12xi8>
  return %0 : tensor<32x12xi8>
}

// CHECK-LABEL: @keeps_rows_that_are_matrices(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 2, 0>{{.*}}tensor<4x32x12xi8>
// CHECK-NEXT: return
func.func @keeps_rows_that_are_matrices(%arg0: tensor<12x4x32xi8>) -> tensor<4x32x12xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : (tensor<12x4x32xi8>) -> tensor<4x32x12xi8>
  return %0 : tensor<4x32x12xi8>
}

// CHECK-LABEL: @planar_image(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<192xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x8x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x8x24xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x8x24xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x8x8x3xi8>
// CHECK-NEXT: return
func.func @planar_image(%arg0: tensor<1x3x8x8xi8>) -> tensor<1x8x8x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x8x8xi8>) -> tensor<1x8x8x3xi8>
  return %0 : tensor<1x8x8x3xi8>
}

// CHECK-LABEL: @planar_image_of_i16(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<144xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x9x8xi16>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x9x16xi48>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x9x16xi16>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x8x9x2xi16>
// CHECK-NEXT: return
func.func @planar_image_of_i16(%arg0: tensor<1x2x8x9xi16>) -> tensor<1x8x9x2xi16> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x8x9xi16>) -> tensor<1x8x9x2xi16>
  return %0 : tensor<1x8x9x2xi16>
}

// CHECK-LABEL: @pairs_of_channels(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<256xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x2x16x8xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x16x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x16x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x64x2x2xi8>
// CHECK-NEXT: return
func.func @pairs_of_channels(%arg0: tensor<1x2x64x2xi8>) -> tensor<1x64x2x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x2x64x2xi8>) -> tensor<1x64x2x2xi8>
  return %0 : tensor<1x64x2x2xi8>
}

// CHECK-LABEL: @keeps_many_planes(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 3, 1>{{.*}}tensor<1x8x8x9xi8>
// CHECK-NEXT: return
func.func @keeps_many_planes(%arg0: tensor<1x9x8x8xi8>) -> tensor<1x8x8x9xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x9x8x8xi8>) -> tensor<1x8x8x9xi8>
  return %0 : tensor<1x8x8x9xi8>
}

// CHECK-LABEL: @keeps_small_planes(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 2, 3, 1>{{.*}}tensor<1x4x8x3xi8>
// CHECK-NEXT: return
func.func @keeps_small_planes(%arg0: tensor<1x3x4x8xi8>) -> tensor<1x4x8x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x4x8xi8>) -> tensor<1x4x8x3xi8>
  return %0 : tensor<1x4x8x3xi8>
}

// CHECK-LABEL: @keeps_prime_planes(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0>{{.*}}tensor<67x3xi8>
// CHECK-NEXT: return
func.func @keeps_prime_planes(%arg0: tensor<3x67xi8>) -> tensor<67x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<3x67xi8>) -> tensor<67x3xi8>
  return %0 : tensor<67x3xi8>
}

// CHECK-LABEL: @image_to_planes(
// CHECK-NEXT: tosa.reshape {{.*}}tensor<192xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x48xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x16xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x16xi8>
// CHECK-NEXT: tosa.conv2d {{.*}}tensor<1x1x4x32xi32>
// CHECK-NEXT: tosa.rescale {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x4x32xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<4x2x16xi8>
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 1, 0, 2>{{.*}}tensor<2x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x8x16xi8>
// CHECK-NEXT: tosa.concat {{.*}}axis = 2{{.*}}tensor<1x1x12x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<3x4x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x1x12x16xi8>
// CHECK-NEXT: tosa.reshape {{.*}}tensor<1x3x8x8xi8>
// CHECK-NEXT: return
func.func @image_to_planes(%arg0: tensor<1x8x8x3xi8>) -> tensor<1x3x8x8xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x8x8x3xi8>) -> tensor<1x3x8x8xi8>
  return %0 : tensor<1x3x8x8xi8>
}

// CHECK-LABEL: @keeps_five_channels(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 2>{{.*}}tensor<1x5x8x8xi8>
// CHECK-NEXT: return
func.func @keeps_five_channels(%arg0: tensor<1x8x8x5xi8>) -> tensor<1x5x8x8xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x8x8x5xi8>) -> tensor<1x5x8x8xi8>
  return %0 : tensor<1x5x8x8xi8>
}

// CHECK-LABEL: @keeps_few_pixels(
// CHECK-NEXT: tosa.transpose {{.*}}perms = array<i32: 0, 3, 1, 2>{{.*}}tensor<1x3x4x8xi8>
// CHECK-NEXT: return
func.func @keeps_few_pixels(%arg0: tensor<1x4x8x3xi8>) -> tensor<1x3x4x8xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x8x3xi8>) -> tensor<1x3x4x8xi8>
  return %0 : tensor<1x3x4x8xi8>
}

// CHECK-LABEL: @keeps_parting_of_shared_image(
// CHECK-NOT: tosa.conv2d
// CHECK: return
func.func @keeps_parting_of_shared_image(%x: tensor<1x64x3xi8>) -> (tensor<1x3x64xi8>, tensor<1x64x3xi8>) {
  %0 = tosa.clamp %x {min_val = -100 : i8, max_val = 100 : i8} : (tensor<1x64x3xi8>) -> tensor<1x64x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 2, 1>} : (tensor<1x64x3xi8>) -> tensor<1x3x64xi8>
  return %1, %0 : tensor<1x3x64xi8>, tensor<1x64x3xi8>
}
