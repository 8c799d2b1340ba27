// RUN: tosa-rewrite --only-rule=LowerPartingToConv --choices=all --split-input-file "%s" | FileCheck "%s"

// Only this guard rejects it: "g * c == 16 and n * g == l"
// Nothing changes:
// CHECK-LABEL: func.func @rejected(%arg0: tensor<65x2x3xi8>) -> tensor<2x65x3xi8> {
// CHECK: %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<65x2x3xi8>) -> tensor<2x65x3xi8>
// CHECK: return %0 : tensor<2x65x3xi8>
func.func @rejected(%arg0: tensor<65x2x3xi8>) -> tensor<2x65x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<65x2x3xi8>) -> tensor<2x65x3xi8>
  return %0 : tensor<2x65x3xi8>
}
