format_version: 1
description: >
  For int8 and int16 models on an Arm Ethos-U, by way of Vela. Every result keeps every bit.

parameters:
  # A U55 or a U65 cannot reverse channels.
  reverses_channels: false
  # Its rules cost cycles, and each takes trials of a search.
  saves_sram: false

# `shape` and `lower` have the rules of the stages before them, so that a second run gives the same.
stages:
  - name: tidy
    rules: [builtin:exact]
    parameters: {splits_transposes: true}
  - name: shape
    rules: [builtin:exact, builtin:targets/ethos-u]
    disable: ["Lower*"]
    parameters: {splits_transposes: true}
  # The exact rules would join the halves again before they have moved.
  - name: save-sram
    rules: [builtin:exact/merging.pdll, builtin:targets/ethos-u-sram]
  # Once a transpose is taken apart or made a convolution, no rule can cancel it.
  - name: lower
    rules: [builtin:exact, builtin:targets/ethos-u]
  # Vela miscompiles some graphs. The exact rules would undo what keeps it from that.
  - name: avoid-vela-faults
    rules: [builtin:exact/merging.pdll, builtin:targets/ethos-u-faults]
    stays_last: true

gate:
  profiles: [pro_int]
  extensions: [controlflow, doubleround, dynamic, inexactround, int16, int4]
  level: 8k
  rules: [builtin:targets/ethos-u-limits]
