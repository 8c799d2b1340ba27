#!/usr/bin/env python3
"""Prints the time of each recipe with its gate, to its time without, on 10,000
ops that no rule changes."""

import tempfile
from pathlib import Path
from typing import Callable

from bench_scaling import convolution
from common import RULES, TOOL, print_head, print_row
from function import Function, Value
from measure import Command, ratio

OPS = 10_000


def floats(f: Function, x: Value, step: int) -> Value:
    y = f.op("tanh", [x], x.shape, "f32")
    return f.op("add", [x, y], x.shape, "f32")


def layers(f: Function, x: Value, step: int) -> Value:
    sums = convolution(f, x, step + 1)
    y = f.op("rescale", [sums, *(f.constant(*each) for each in (
        ("1073741824", (1,), "i32"), ("33", (1,), "i8"), ("0", (1,), "i32"),
        ("0", (1,), "i8")))], sums.shape, "i8",
        "scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, "
        "input_unsigned = false, output_unsigned = false")
    return f.op("tile", [y, f.shape([1, 1, 1, 8])], x.shape, "i8")


def sums(f: Function, x: Value, step: int) -> Value:
    y = f.op("clz", [x], x.shape, "i32")
    return f.op("add", [x, y], x.shape, "i32")


CASES: list[tuple[str, Callable[[Function, Value, int], Value], str,
                  list[str]]] = [
    ("deploy", floats, "f32", []), ("deploy", layers, "i8", []),
    ("ethos-u", sums, "i32", ["-Dnpu=u85"]),
    ("ethos-u", sums, "i32", ["-Dnpu=u55"]),
    ("ethos-u", layers, "i8", ["-Dnpu=u85"]),
    ("ethos-u", layers, "i8", ["-Dnpu=u55"])]


def main() -> None:
    print_head("Recipe", "Graph", "Time")
    with tempfile.TemporaryDirectory() as scratch:
        model, bare = Path(scratch, "model.mlir"), Path(scratch, "bare.yaml")
        for name, step, element, flags in CASES:
            f = Function(is_dynamic=False)
            x = f.argument((1, 2, 2, 8), element)
            while len(f.lines) < OPS:
                x = step(f, x, len(f.lines))
            model.write_text(f.text("main", [x]))
            text = (RULES / f"recipes/{name}.yaml").read_text()
            bare.write_text(text[:text.index("\ngate:")])
            cost = ratio(Command([TOOL, f"--recipe={name}", *flags, model]),
                         Command([TOOL, f"--recipe={bare}", model]), 9)
            print_row(" ".join([name, *flags]), f"{element} {step.__name__}",
                      f"{cost.seconds:.2f}")


if __name__ == "__main__":
    main()
