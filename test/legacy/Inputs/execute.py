"""Executes each function on standard input with one version of MLIR.

Usage: execute.py VERSION LIBRARY_FOLDER. Inputs are seeded. Each result is
printed on a line, as integers; floats as their bits.
"""

import math
import re
import struct
import subprocess
import sys
from random import Random

version, libraries = sys.argv[1:]
OPT, RUNNER = {"19": ("mlir-opt-19", "mlir-cpu-runner-19"),
               "22": ("mlir-opt", "mlir-runner")}[version]
PIPELINE = """builtin.module(func.func(tosa-optional-decompositions,
    tosa-to-linalg-named, tosa-to-linalg,
    tosa-to-arith{include-apply-rescale}, tosa-to-tensor,
    convert-elementwise-to-linalg, canonicalize),
    one-shot-bufferize{bufferize-function-boundaries},
    convert-linalg-to-loops, expand-strided-metadata, lower-affine,
    convert-scf-to-cf, arith-expand, convert-math-to-llvm, convert-to-llvm,
    reconcile-unrealized-casts)"""


def run(command, text):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE,
                          text=True, check=True).stdout


def constant(type):
    *shape, element = type[len("tensor<"):-1].split("x")
    random = Random(0)
    numbers = [int(random.random() * 256) - 128
               for _ in range(math.prod(map(int, shape)))]
    code = {"i8": "b", "i16": "h", "i32": "i", "f32": "f"}[element]
    data = struct.pack(f"<{len(numbers)}{code}", *numbers).hex()
    return f'arith.constant dense<"0x{data}"> : {type}'


def caller(name, argument, result):
    wide = re.sub(r"[if]\d+>", "i32>", result)
    cast = "arith.bitcast" if result.endswith("32>") else "arith.extsi"
    return f"""
      func.func private @printMemrefI32(tensor<*xi32>)
      func.func @start() {{
        %x = {constant(argument)}
        %0 = call @{name}(%x) : ({argument}) -> {result}
        %1 = {cast} %0 : {result} to {wide}
        %2 = tensor.cast %1 : {wide} to tensor<*xi32>
        call @printMemrefI32(%2) : (tensor<*xi32>) -> ()
        return
      }}"""


module = run([OPT], sys.stdin.read())
for signature in re.findall(r"@(\w+)\(%arg0: (\S+)\) -> (\S+)", module):
    end = module.rindex("}")
    lowered = run([OPT, "--pass-pipeline=" + "".join(PIPELINE.split())],
                  module[:end] + caller(*signature) + module[end:])
    printed = run([RUNNER, "-e", "start", "--entry-point-result=void",
                   f"--shared-libs={libraries}/libmlir_runner_utils.so,"
                   f"{libraries}/libmlir_c_runner_utils.so"], lowered)
    print(signature[0] + ":", *re.findall(r"-?\d+", printed.split("data")[1]))
