// RUN: tosa-rewrite --only-rule=LowerSlice --choices=all --warn-only --split-input-file "%s" | FileCheck "%s"

// The result, which --renew-checks rewrites:
// CHECK-LABEL: func.func @fires(%arg0: tensor<1x3xf32>) -> tensor<1x2xf32> {
// CHECK-NEXT: %0 = "acme.move"(%arg0) {function = "slice", how = dense<0> : tensor<2xindex>} : (tensor<1x3xf32>) -> tensor<1x2xf32>
// CHECK-NEXT: return %0 : tensor<1x2xf32>
// CHECK-NEXT: }
func.func @fires(%arg0: tensor<1x3xf32>) -> tensor<1x2xf32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xf32>
  return %2 : tensor<1x2xf32>
}

// -----

// Only this guard rejects it: HasStaticShape(slice);
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<?xf32>) -> tensor<?xf32> {
// CHECK: %2 = tosa.slice %arg0, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
// CHECK: return %2 : tensor<?xf32>
func.func @rejected(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}
