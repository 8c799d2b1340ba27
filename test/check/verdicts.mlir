// RUN: %exits 2 tosa-rewrite-check --trials=32 %s | FileCheck %s
// RUN: %exits 2 tosa-rewrite-check %t.missing
// RUN: %exits 2 tosa-rewrite-check --no-such-flag %s
// RUN: %exits 2 tosa-rewrite-check --function=missing %s
// RUN: echo 'module {}' | %exits 2 tosa-rewrite-check - | grep 'no function'
// RUN: tosa-rewrite-check --function=scalars %s

// The trials that divide by zero do not count.
// CHECK: @division: same: 0 firing(s), {{[12]?[0-9]}} of 32 trials counted
func.func @division(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.intdiv %x, %y : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK: @overflow: could not judge: the original is undefined
func.func @overflow() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<2147483647> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.add %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// CHECK: @trap: could not judge: {{.*}}'llvm.intr.trap' op cannot be executed
func.func @trap() {
  llvm.intr.trap
  return
}

// CHECK: @endless: could not judge: the original is undefined, or does not end
func.func @endless() {
  %true = arith.constant true
  cf.br ^again
^again:
  cf.cond_br %true, ^again, ^never
^never:
  return
}

// CHECK: @elided: could not judge: {{.*}} contents that are elided
func.func @elided() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xf32>}> : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK: @custom: could not judge: {{.*}}'tosa.custom' op cannot be executed
func.func @custom(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.custom %x {operator_name = "op", domain_name = "test", implementation_attrs = ""} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK: @external: could not judge: {{.*}} calls @clock, which has no body
func.func private @clock() -> f64
func.func @external() -> f64 {
  %0 = call @clock() : () -> f64
  return %0 : f64
}

// CHECK: @scalars: same
func.func @scalars(%x: f32) -> f32 {
  %0 = arith.addf %x, %x : f32
  return %0 : f32
}

// Only extents of 1 and 7 fit.
// CHECK: @dynamic: same: 1 firing(s), 61 of 64 trials counted
func.func @dynamic(%x: tensor<?xbf16>, %y: tensor<7xbf16>) -> tensor<*xbf16> {
  %0 = tosa.identity %x : (tensor<?xbf16>) -> tensor<?xbf16>
  %1 = tosa.add %0, %y : (tensor<?xbf16>, tensor<7xbf16>) -> tensor<*xbf16>
  return %1 : tensor<*xbf16>
}

// CHECK: @branches: same: 1 firing(s)
func.func @branches(%c: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    %1 = tosa.identity %x : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
    %1 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// CHECK: @loop: same: 1 firing(s)
func.func @loop(%x: tensor<i8>) -> tensor<i32> {
  %start = tosa.cast %x : (tensor<i8>) -> tensor<i32>
  %limit = "tosa.const"() <{values = dense<9> : tensor<i32>}> : () -> tensor<i32>
  %0 = tosa.while_loop (%n = %start) : (tensor<i32>) -> tensor<i32> {
    %go = tosa.greater %limit, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%n: tensor<i32>):
    %1 = tosa.add %limit, %n : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  }
  return %0 : tensor<i32>
}

// Only the trials whose indices are in bounds count.
// CHECK: @scatter: same: 0 firing(s), {{[1-9]|1[0-9]}} of 32 trials counted
func.func @scatter(%x: tensor<1x5x2xf32>, %i: tensor<1x3xi32>, %v: tensor<1x3x2xf32>) -> tensor<1x5x2xf32> {
  %0 = tosa.scatter %x, %i, %v : (tensor<1x5x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x5x2xf32>
  return %0 : tensor<1x5x2xf32>
}

// CHECK: 6 same, 0 different, 6 not judged
