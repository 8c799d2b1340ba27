format_version: 1
description: >
  For float models. Folds constants and batch norm, keeps networks channels-last, and leaves legal
  TOSA 1.0. It changes rounding and the sign of zero, and an intermediate result may overflow at
  other inputs than before. A NaN or an infinity that enters an op is not dropped.

parameters:
  # Masks and position tables are larger than what they are computed from.
  max_growth: 4194304

stages:
  # Chains of scales are merged before they reach the weights, which are then written only once.
  - name: fold
    rules: [builtin:exact, builtin:fast-math, builtin:targets/tosa-1.0]
    disable: ["Move*Into*", "Narrow*", "Cancel{LogOfExp,ExpOfLog,Reciprocals,SaturatingNegates}",
              "Fold{MulByZero,DivOfZero}", "Absorb{PadIntoFloatConv,FinitePadIntoMaxPool}",
              DropUnitResize, "Turn{Pow,ReciprocalOfRoot}IntoRsqrt"]
  - name: fuse
    rules: [builtin:exact, builtin:fast-math, builtin:targets/tosa-1.0]
    disable: ["Cancel{LogOfExp,ExpOfLog,Reciprocals,SaturatingNegates}",
              "Fold{MulByZero,DivOfZero}", "Absorb{PadIntoFloatConv,FinitePadIntoMaxPool}",
              DropUnitResize, "Turn{Pow,ReciprocalOfRoot}IntoRsqrt"]

gate:
  profiles: [pro_int, pro_fp]
  extensions: [bf16, controlflow, doubleround, dynamic, fft, fp8e4m3, fp8e5m2, inexactround, int16,
               int4, variable]
  level: 8k
