format_version: 1
description: Lowers a float model to the ops of an imaginary accelerator.
extends: deploy
irdl_file: acme.irdl.mlir

stages:
  # Layers go first, since the single ops that they are made of would be lowered too.
  - name: layers
    rules: [rules/layers.pdll, rules/meaning.pdll]
  - name: ops
    rules: [rules/ops.pdll]
  - name: activations
    rules: [rules/activations.pdll]

gate:
  ops: ["acme.*", tosa.const, tosa.const_shape, tosa.reshape]
