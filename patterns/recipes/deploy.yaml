format_version: 1
description: >
  For float models. Folds constants and batch norm, keeps networks channels-last, and turns what it
  can into TOSA 1.0. The gate refuses a model of which anything else is left.

allow: [rounding, sign_of_zero, overflow]

parameters:
  # Masks and position tables are larger than what they are computed from.
  max_growth: 4194304
  # Weights that were stored narrow were meant to stay so.
  keep_narrow: true
  # A compiler for a CPU or a GPU runs a transpose of any rank as one loop.
  fast_transpose_axes: 6

warn_on_growth: true

stages:
  # Chains of scales are merged before they reach the weights, which are then written only once.
  - name: fold
    rules: [builtin:exact, builtin:fast-math/arithmetic.pdll, builtin:fast-math/fold-functions.pdll,
            builtin:fast-math/functions.pdll, builtin:fast-math/scales.pdll,
            builtin:targets/tosa-1.0/constants.pdll]
  - name: fuse
    rules: [builtin:exact, builtin:fast-math, builtin:targets/tosa-1.0]

gate:
  profiles: [pro_int, pro_fp]
  extensions: [bf16, controlflow, doubleround, dynamic, fft, fp8e4m3, fp8e5m2, inexactround, int16,
               int4, variable]
  level: 8k
