// The ops of an imaginary accelerator for f32. rules/meaning.pdll says what they compute.
irdl.dialect @acme {
  // A convolution, and then the activation "none" or "relu".
  irdl.operation @conv {
    %x = irdl.base "!builtin.tensor"
    %weight = irdl.base "!builtin.tensor"
    %bias = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    %pad = irdl.any
    %stride = irdl.any
    %activation = irdl.base "#builtin.string"
    irdl.operands(x: %x, weight: %weight, bias: %bias)
    irdl.attributes {"pad" = %pad, "stride" = %stride, "activation" = %activation}
    irdl.results(y: %y)
  }
  // The maximum of each window.
  irdl.operation @pool {
    %x = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    %kernel = irdl.any
    %pad = irdl.any
    %stride = irdl.any
    irdl.operands(x: %x)
    irdl.attributes {"kernel" = %kernel, "pad" = %pad, "stride" = %stride}
    irdl.results(y: %y)
  }
  irdl.operation @matmul {
    %a = irdl.base "!builtin.tensor"
    %b = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    irdl.operands(a: %a, b: %b)
    irdl.results(y: %y)
  }
  // "add" or "mul" of two operands, or "relu" or "gelu" of one.
  irdl.operation @pointwise {
    %a = irdl.base "!builtin.tensor"
    %b = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    %function = irdl.base "#builtin.string"
    irdl.operands(a: %a, b: optional %b)
    irdl.attributes {"function" = %function}
    irdl.results(y: %y)
  }
  // "sum", "softmax" or "norm" along an axis. A norm takes its epsilon as a second operand.
  irdl.operation @along {
    %x = irdl.base "!builtin.tensor"
    %epsilon = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    %function = irdl.base "#builtin.string"
    %axis = irdl.base "#builtin.integer"
    irdl.operands(x: %x, epsilon: optional %epsilon)
    irdl.attributes {"function" = %function, "axis" = %axis}
    irdl.results(y: %y)
  }
  // A "transpose" by the permutation `how`, a "slice" from that start, or a "concat" along that axis.
  irdl.operation @move {
    %a = irdl.base "!builtin.tensor"
    %b = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    %function = irdl.base "#builtin.string"
    %how = irdl.any
    irdl.operands(a: %a, b: optional %b)
    irdl.attributes {"function" = %function, "how" = %how}
    irdl.results(y: %y)
  }
}
