tosa.variable @v = dense<1.0> : tensor<4xf32>
func.func @main(%c: tensor<i1>, %x: tensor<4xf32>) -> (tensor<4xf32>,tensor<4xf32>) {
  %r0 = tosa.variable_read @v : tensor<4xf32>
  %r = tosa.cond_if %c (%a = %r0) : tensor<i1> (tensor<4xf32>) -> tensor<4xf32> {
  ^bb0(%a: tensor<4xf32>):
    %s = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
    tosa.variable_write @v, %s : tensor<4xf32>
    tosa.yield %s : tensor<4xf32>
  } else {
  ^bb0(%a: tensor<4xf32>):
    tosa.yield %a : tensor<4xf32>
  }
  %w:2 = tosa.while_loop (%i = %c, %j = %r) : (tensor<i1>, tensor<4xf32>) -> (tensor<i1>, tensor<4xf32>) {
    tosa.yield %i : tensor<i1>
  } do {
  ^bb0(%i: tensor<i1>, %j: tensor<4xf32>):
    %n = tosa.logical_not %i : (tensor<i1>) -> tensor<i1>
    tosa.yield %n, %j : tensor<i1>, tensor<4xf32>
  }
  %u = tosa.custom %w#1 {operator_name="a", domain_name="b", implementation_attrs="c"} : (tensor<4xf32>) -> tensor<4xf32>
  return %u, %x : tensor<4xf32>, tensor<4xf32>
}
