#!/usr/bin/env python3
"""Tries the cases of Arm's conformance generator, for each op and type, on the
`.tosa` reader and writer, the checker's executor and the folds.

Arm's reference model gives the right values.
"""

import argparse
import json
import os
import re
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import ml_dtypes
import numpy

import arm
from common import TOOL, VENV

EXTENSIONS = ["bf16", "controlflow", "doubleround", "fft", "fp8e4m3",
              "fp8e5m2", "int16", "int4", "variable"]
DRAFT_OPS = ".*(_shape|_adaptive|_scaled)|argmin|dim|matmul_t|row_gather"
SHAPES = ["5", "2,4,4", "1,4,4,3", "1,3,3,3,2"]
FLOATS = {"f32": numpy.float32, "f16": numpy.float16,
          "bf16": ml_dtypes.bfloat16, "f8E4M3FN": ml_dtypes.float8_e4m3fn,
          "f8E5M2": ml_dtypes.float8_e5m2}
# As a share of the largest value: sums and functions may round otherwise.
TOLERANCES = {"f32": 1e-5, "f16": 1e-2, "bf16": 5e-2}
INEXACT = re.compile("conv|matmul|avg_pool|fft|resize|sum|product|exp|log$|"
                     "pow|sigmoid|tanh|erf|sin|cos|rsqrt|reciprocal")
# The checker then compares what the ops give with the constant beside them.
TAKE_EXPECTED = ("Pattern TakeExpected => replace op<tosa.select>"
                 "(_: Value, _: Value, expected: Value)"
                 ' {"my.compare"} with expected;')
NO_RULES = ["--disable-rule=*", "--merge=none"]


def op_of(case: Path) -> str:
    return re.sub(r"_\d+x.*", "", case.parent.name)


def generate(folder: Path, count: int, ops: str) -> list[Path]:
    """`count` cases for each op and each choice of its types."""
    arm.run(VENV / "bin/tosa_verif_build_tests", "-o", folder,
            "--tosa-version", "1.0", "--profile", "all", "--filter", ops,
            "--extension", *(f"tosa-ext-{name}" for name in EXTENSIONS),
            "--target-shape", *SHAPES, "--no-special-tests",
            "--test-selection-criteria=default",
            f"--maximum-tests={10 * count}",
            "--max-conv-stride=2", "--max-conv-padding=1",
            "--max-conv-dilation=2", "--max-pooling-stride=2",
            "--max-pooling-padding=1", "--max-pooling-kernel=2",
            "--max-resize-output-dim=12", "--fp-values-range=-4,4")
    groups = defaultdict(list)
    for case in sorted(folder.glob("*/*/desc.json")):
        types = re.findall(r"(?:_|x|out|acc)((?:b?f|i)\d+\w*?|b)(?=_|x|$)",
                           case.parent.name)
        groups[(op_of(case.parent), *types)].append(case.parent)
    return [case for cases in groups.values()
            for case in Random(0).sample(cases, min(count, len(cases)))]


def run_reference(case: Path, file: Path, inputs: bool = True,
                  is_translated: bool = False) -> list[arm.Array]:
    description = json.loads((case / "desc.json").read_text())
    names = {key: description[key] if inputs or "ofm" in key else []
             for key in ("ifm_name", "ifm_file", "ofm_name", "ofm_file")}
    if is_translated:
        for key, kind in (("ifm_name", "Input"), ("ofm_name", "Output")):
            names[key] = [f"Tosa{kind}_{n}" for n in range(len(names[key]))]
    (case / "run.json").write_text(
        json.dumps({**names, "tosa_file": str(file)}))
    arm.run(arm.BIN / "tosa_reference_model", "--test_desc", "run.json",
            f"--tosa_file={file}", cwd=case)
    return [numpy.load(case / name) for name in description["ofm_file"]]


def element_of(type: str) -> str:
    return re.sub(r"tensor<(\d+x)*|>", "", type)


def numbers(values: arm.Array, type: str) -> arm.Array:
    kind = FLOATS.get(element_of(type))
    if kind and values.itemsize == numpy.dtype(kind).itemsize:
        return values.view(kind)
    return values.astype(kind or "int64")


def constant(name: str, values: arm.Array, type: str) -> str:
    element, values = element_of(type), numbers(values, type)
    text = (f'"0x{values.tobytes().hex()}"' if element in FLOATS
            else json.dumps(values.astype(bool).tolist()) if element == "i1"
            else json.dumps(values.tolist()))
    return (f'{name} = "tosa.const"() <{{values = dense<{text}> : {type}}}>'
            f" : () -> {type}\n")


def with_constant_inputs(case: Path) -> str:
    text = arm.run(TOOL, *NO_RULES, case / "test.tosa", "--emit=llvm22")
    head = re.search(r"(func\.func @\w+)\((.*?)\)( ->.*\n)", text)
    assert head
    description = json.loads((case / "desc.json").read_text())
    files = dict(zip(description["ifm_name"], description["ifm_file"]))
    constants = "".join(
        constant(value, numpy.load(case / files[name]), type)
        for value, type, name in re.findall(
            r'(%\w+): (tensor<.*?>) {tosa.tensor_name = "(.*?)"', head[2]))
    return text.replace(head[0], f"{head[1]}(){head[3]}{constants}")


def check_formats(case: Path, expected: list[arm.Array]) -> None:
    """To LLVM 24's text, by tosa-translate to `.tosa`, and through us."""
    text, theirs, ours = (case / name
                          for name in ("24.mlir", "theirs.tosa", "ours.tosa"))
    arm.run(TOOL, *NO_RULES, case / "test.tosa", "-o", ours)
    assert arm.are_identical(run_reference(case, ours), expected)
    arm.run(TOOL, *NO_RULES, ours, "--emit=llvm24", "-o", text)
    arm.run(arm.BIN / "tosa-translate", "--serialize", text, "-o", theirs)
    arm.run(TOOL, *NO_RULES, theirs, "-o", ours)
    assert arm.are_identical(run_reference(case, ours, is_translated=True),
                             expected)


def check_executor(case: Path, expected: list[arm.Array]) -> None:
    text = with_constant_inputs(case)
    exit = re.search(r"\n +return (.*) : (.*)\n", text)
    assert exit
    lines, slack = ["\n"], 0.0
    names: list[str] = []
    for name, type, values in zip(exit[1].split(", "), exit[2].split(", "),
                                  expected):
        n, element = len(names), element_of(type)
        flag = "tensor<" + "1x" * values.ndim + "i1>"
        lines += [constant(f"%e{n}", values, type),
                  constant(f"%c{n}", numpy.ones([1] * values.ndim), flag),
                  f"%r{n} = tosa.select %c{n}, {name}, %e{n} {{my.compare}} : "
                  f"({flag}, {type}, {type}) -> {type}\n"]
        names.append(f"%r{n}")
        if element in FLOATS and INEXACT.search(case.parent.name):
            sizes = abs(numbers(values, type).astype("f8"))
            slack = max(slack, TOLERANCES.get(element, 0.2)
                        * sizes[numpy.isfinite(sizes)].max(initial=1))
    lines.append(f"return {', '.join(names)} : {exit[2]}\n")
    (case / "both.mlir").write_text(text.replace(exit[0], "".join(lines)))
    (case / "rule.pdll").write_text(TAKE_EXPECTED)
    arm.run(f"{TOOL}-check", f"--rules={case}/rule.pdll", "--merge=none",
            f"--atol={slack}", "--trials=1", case / "both.mlir")


def check_folds(case: Path, expected: list[arm.Array]) -> None:
    """The exact folds keep every bit. The checker compares the others."""
    text, folded = case / "constants.mlir", case / "folded.tosa"
    text.write_text(with_constant_inputs(case))
    arm.run(TOOL, "-Dmax_growth=1000000", text, "-o", folded)
    assert arm.are_identical(run_reference(case, folded, False), expected)


def try_case(case: Path) -> Counter[str]:
    try:
        expected = run_reference(case, case / "test.tosa")
    except arm.Refused:
        return Counter(["refused by the reference model"])
    outcomes = Counter(["cases"])
    for check in (check_formats, check_executor, check_folds):
        try:
            check(case, expected)
        except (arm.Refused, AssertionError) as error:
            cause = " ".join(str(error).split())[:300] or "the values differ"
            print(f"{case.name}: {check.__name__}: {cause}", flush=True)
            outcomes["faults"] += 1
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=1,
                        help="for each op and choice of types")
    parser.add_argument("--ops", default=f"(?!{DRAFT_OPS})",
                        help="a regular expression (default: those of 1.0)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cases = generate(Path(scratch), options.cases, options.ops)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            total = sum(pool.map(try_case, cases), Counter[str]())
    print(f"{len(set(map(op_of, cases)))} ops:",
          ", ".join(f"{count} {what}" for what, count in total.items()))
    return int(total["faults"] > 0 or total["cases"] < 0.9 * len(cases)
               or not cases)


if __name__ == "__main__":
    sys.exit(main())
