format_version: 1
description: >
  For int8 models on an Arm Ethos-U, by way of Vela. Every result keeps every bit.

stages:
  - name: tidy
    rules: [builtin:exact]
  - name: shape
    rules: [builtin:exact, builtin:targets/ethos-u]

gate:
  profiles: [pro_int]
  extensions: [controlflow, doubleround, dynamic, inexactround, int16, int4]
  level: 8k
  rules: [builtin:targets/ethos-u-limits]
