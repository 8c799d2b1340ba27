// RUN: tosa-rewrite --rules=%rules/exact %s | FileCheck %s

// CHECK-LABEL: @takes_then(
// CHECK-NEXT: %0 = tosa.abs %arg0
// CHECK-NEXT: return %0, %arg0
func.func @takes_then(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %true = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %0:2 = tosa.cond_if %true (%a = %x) : tensor<i1> (tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  ^bb0(%a: tensor<4xf32>):
    %1 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %1, %a : tensor<4xf32>, tensor<4xf32>
  } else {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %a, %a : tensor<4xf32>, tensor<4xf32>
  }
  return %0#0, %0#1 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @takes_else_with_values_from_above(
// CHECK-NEXT: %0 = tosa.floor %arg0
// CHECK-NEXT: return %0
func.func @takes_else_with_values_from_above(%x: tensor<4xf32>) -> tensor<4xf32> {
  %false = "tosa.const"() <{values = dense<false> : tensor<1xi1>}> : () -> tensor<1xi1>
  %0 = tosa.cond_if %false : tensor<1xi1> -> tensor<4xf32> {
    tosa.yield %x : tensor<4xf32>
  } else {
    %1 = tosa.floor %x : (tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %1 : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}

tosa.variable @count = dense<0> : tensor<1xi32>

// CHECK-LABEL: @keeps_effects_of_the_branch(
// CHECK-NEXT: tosa.variable_write @count, %arg0
// CHECK-NEXT: return
func.func @keeps_effects_of_the_branch(%x: tensor<1xi32>) -> tensor<1xi32> {
  %true = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %0 = tosa.cond_if %true : tensor<i1> -> tensor<1xi32> {
    tosa.variable_write @count, %x : tensor<1xi32>
    tosa.yield %x : tensor<1xi32>
  } else {
    tosa.yield %x : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}

// CHECK-LABEL: @drops_loop_that_never_runs(
// CHECK-NEXT: return %arg0
func.func @drops_loop_that_never_runs(%x: tensor<4xf32>) -> tensor<4xf32> {
  %start = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %end = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0:2 = tosa.while_loop (%i = %start, %a = %x) : (tensor<1xi32>, tensor<4xf32>) -> (tensor<1xi32>, tensor<4xf32>) {
    %1 = tosa.greater %end, %i : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %1 : tensor<1xi1>
  } do {
  ^bb0(%i: tensor<1xi32>, %a: tensor<4xf32>):
    %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.add %i, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %2 = tosa.add %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %1, %2 : tensor<1xi32>, tensor<4xf32>
  }
  return %0#1 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_loop_that_runs(
// CHECK: tosa.while_loop
func.func @keeps_loop_that_runs(%x: tensor<4xf32>) -> tensor<4xf32> {
  %start = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %end = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0:2 = tosa.while_loop (%i = %start, %a = %x) : (tensor<1xi32>, tensor<4xf32>) -> (tensor<1xi32>, tensor<4xf32>) {
    %1 = tosa.greater %end, %i : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %1 : tensor<1xi1>
  } do {
  ^bb0(%i: tensor<1xi32>, %a: tensor<4xf32>):
    %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.add %i, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %2 = tosa.add %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %1, %2 : tensor<1xi32>, tensor<4xf32>
  }
  return %0#1 : tensor<4xf32>
}

// CHECK-LABEL: @keeps_loop_whose_test_has_an_effect(
// CHECK: tosa.while_loop
func.func @keeps_loop_whose_test_has_an_effect(%x: tensor<4xf32>) -> tensor<4xf32> {
  %start = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %end = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0:2 = tosa.while_loop (%i = %start, %a = %x) : (tensor<1xi32>, tensor<4xf32>) -> (tensor<1xi32>, tensor<4xf32>) {
    tosa.variable_write @count, %i : tensor<1xi32>
    %1 = tosa.greater %end, %i : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %1 : tensor<1xi1>
  } do {
  ^bb0(%i: tensor<1xi32>, %a: tensor<4xf32>):
    %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.add %i, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %2 = tosa.add %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %1, %2 : tensor<1xi32>, tensor<4xf32>
  }
  return %0#1 : tensor<4xf32>
}
