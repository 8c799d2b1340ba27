// RUN: tosa-rewrite %s | FileCheck %s
// RUN: echo 'Pattern { replace op<tosa.sin>(x: Value) with x; }' > %t.pdll
// RUN: tosa-rewrite --rules=%t.pdll %s | FileCheck %s --check-prefix=NO-FOLDS

// CHECK-LABEL: @dead_and_equal_ops
// CHECK-NEXT: %[[EXP:.+]] = tosa.exp %arg0
// CHECK-NEXT: return %[[EXP]], %[[EXP]]
func.func @dead_and_equal_ops(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = tosa.tanh %x : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.log %0 : (tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  %3 = tosa.identity %x : (tensor<2xf32>) -> tensor<2xf32>
  %4 = tosa.exp %3 : (tensor<2xf32>) -> tensor<2xf32>
  return %2, %4 : tensor<2xf32>, tensor<2xf32>
}

// NO-FOLDS-LABEL: @upstream_would_fold
// NO-FOLDS-COUNT-2: tosa.abs
// NO-FOLDS: tosa.cast
// NO-FOLDS: arith.addi
func.func @upstream_would_fold(%x: tensor<2xf32>) -> (tensor<2xf32>, i32) {
  %0 = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.abs %0 : (tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.cast %1 : (tensor<2xf32>) -> tensor<2xf32>
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return %2, %two : tensor<2xf32>, i32
}

// CHECK-LABEL: @regions
// CHECK-NOT: tosa.identity
// CHECK: tosa.while_loop
// CHECK-NOT: tosa.identity
// CHECK: tosa.cond_if
// CHECK-NOT: tosa.identity
// CHECK: tosa.exp
// CHECK: } else {
// CHECK: tosa.exp
// CHECK-NOT: tosa.identity
// CHECK: return
func.func @regions(%c: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.while_loop (%a = %x) : (tensor<2xf32>) -> tensor<2xf32> {
    %go = tosa.identity %c : (tensor<i1>) -> tensor<i1>
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%a: tensor<2xf32>):
    %next = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
      %1 = tosa.identity %a : (tensor<2xf32>) -> tensor<2xf32>
      %2 = tosa.exp %1 : (tensor<2xf32>) -> tensor<2xf32>
      tosa.yield %2 : tensor<2xf32>
    } else {
      %1 = tosa.exp %a : (tensor<2xf32>) -> tensor<2xf32>
      tosa.yield %1 : tensor<2xf32>
    }
    tosa.yield %next : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @dead_region
// CHECK-NEXT: return
func.func @dead_region(%c: i1, %x: tensor<2xf32>) {
  %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  %1 = scf.if %c -> tensor<2xf32> {
    %2 = tosa.log %0 : (tensor<2xf32>) -> tensor<2xf32>
    scf.yield %2 : tensor<2xf32>
  } else {
    scf.yield %0 : tensor<2xf32>
  }
  return
}

// CHECK-LABEL: @effects
// CHECK: memref.load
// CHECK: memref.store
// CHECK: memref.load
// CHECK-COUNT-2: vector.print
func.func @effects(%m: memref<f32>, %v: f32) {
  %0 = memref.load %m[] : memref<f32>
  memref.store %v, %m[] : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  vector.print %0 : f32
  vector.print %1 : f32
  return
}

// CHECK-LABEL: @resource
// CHECK-NEXT: dense_resource<[[NAME:weights_[0-9a-f]+]]> : tensor<3x2xi8>
// CHECK: [[NAME]]: "0x01000000010402050306"
func.func @resource() -> tensor<3x2xi8> {
  %0 = "tosa.const"() <{values = dense_resource<weights> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %1 : tensor<3x2xi8>
}

{-#
  dialect_resources: { builtin: { weights: "0x01000000010203040506" } }
#-}
