#!/usr/bin/env python3
"""Prints what ten times the steps cost, on graphs that invite quadratic work,
and the memory that a chain of rewritten weights takes."""

import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Callable

from common import PEER, TOOL, print_head, print_row
from function import Function, Value
from measure import Command, ratio, run_once

Graph = Callable[[Function, int], list[Value]]

RECIPES: dict[str, list[str]] = {
    "Default rules": [],
    "deploy": ["--recipe=deploy", "--warn-only"],
    "ethos-u": ["--recipe=ethos-u", "--warn-only"]}


def shuffle(f: Function, x: Value) -> Value:
    flipped = f.op("transpose", [x], x.shape[::-1], "f32",
                   "perms = array<i32: 1, 0>")
    return f.op("reshape", [flipped, f.shape(x.shape)], x.shape, "f32")


def row(f: Function, x: Value, index: int) -> Value:
    part = f.op("slice", [x, f.shape([index, 0]), f.shape([1, 8])], (1, 8),
                "f32")
    return f.op("tanh", [part], (1, 8), "f32")


def ladder(f: Function, steps: int) -> list[Value]:
    """Each merge enables a rule, and each rule a merge"""
    flag = f.argument((4,), "i1")
    left = right = f.argument((4,), "i32")
    for _ in range(steps):
        left, right = (f.op("clz", [x], (4,), "i32") for x in (left, right))
        right = f.op("select", [flag, left, right], (4,), "i32")
    return [right]


def shuffles(f: Function, steps: int) -> list[Value]:
    """A transpose, a reshape and a tanh, in turn"""
    x = f.argument((4, 8), "f32")
    for _ in range(steps):
        x = f.op("tanh", [shuffle(f, x)], x.shape, "f32")
    return [x]


def slices(f: Function, steps: int) -> list[Value]:
    """Each input of one concat is sliced out again"""
    inputs = [f.argument((1, 8), "f32") for _ in range(steps)]
    whole = f.op("concat", inputs, (steps, 8), "f32", "axis = 0 : i32")
    return [row(f, whole, index) for index in range(steps)]


def cache(f: Function, steps: int) -> list[Value]:
    """A cache grows by concat, and is sliced at each step"""
    x = f.argument((1, 8), "f32")
    for step in range(steps):
        x = f.op("concat", [x, row(f, x, step // 2)], (step + 2, 8), "f32",
                 "axis = 0 : i32")
    return [x]


def convolution(f: Function, x: Value, number: int) -> Value:
    weights = f.constant(f'"0x{number:016X}"', (1, 1, 1, 8), "i8")
    zero = f.constant("0", (1,), "i8")
    return f.op(
        "conv2d", [x, weights, f.constant("0", (1,), "i32"), zero, zero],
        (*x.shape[:3], 1), "i32", "acc_type = i32, stride = array<i64: 1, 1>, "
        "dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>")


def fanout(f: Function, steps: int) -> list[Value]:
    """One shuffle of channels feeds each convolution"""
    x = f.argument((1, 2, 2, 8), "i8")
    groups = f.op("reshape", [x, f.shape([4, 2, 4])], (4, 2, 4), "i8")
    dealt = f.op("transpose", [groups], (4, 4, 2), "i8",
                 "perms = array<i32: 0, 2, 1>")
    x = f.op("reshape", [dealt, f.shape(x.shape)], x.shape, "i8")
    return [convolution(f, x, step + 1) for step in range(steps)]


def packed(f: Function, steps: int) -> list[Value]:
    """One transpose of rank 5 feeds each slice"""
    x = f.op("transpose", [f.argument((2, 3, steps, 2, 4), "i8")],
             (steps, 2, 2, 3, 4), "i8", "perms = array<i32: 2, 0, 3, 1, 4>")
    size = (1, *x.shape[1:])
    return [f.op("slice", [x, f.shape([step, 0, 0, 0, 0]), f.shape(size)],
                 size, "i8") for step in range(steps)]


def weighted_shuffles(f: Function, steps: int) -> list[Value]:
    x = f.argument((256, 512), "f32")
    for step in range(steps):
        contents = f'"0x{f"{step:08X}" * (256 * 512 - 1)}0000803F"'
        x = f.op("add", [shuffle(f, x), f.constant(contents, x.shape, "f32")],
                 x.shape, "f32")
    return [x]


def write(folder: Path, graph: Graph, steps: int) -> Path:
    """In a process of its own, as a child starts at its parent's peak size."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(write_here, folder, graph, steps).result()


def write_here(folder: Path, graph: Graph, steps: int) -> Path:
    function, path = Function(is_dynamic=False), folder / f"{steps}.mlir"
    path.write_text(function.text("main", graph(function, steps)))
    return path


def main() -> None:
    print_head("Graph", *RECIPES, "Memory")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for graph in (ladder, shuffles, slices, cache, fanout, packed):
            files = [write(folder, graph, steps) for steps in (20_000, 2_000)]
            costs = [ratio(Command([TOOL, *flags, files[0]]),
                           Command([TOOL, *flags, files[1]]), 3)
                     for flags in RECIPES.values()]
            print_row(graph.__doc__,
                      *(f"{each.seconds:.1f}" for each in costs),
                      f"{max(each.memory for each in costs):.1f}")
        model = folder / "weights.mlirbc"
        subprocess.run([PEER, write(folder, weighted_shuffles, 126),
                        "--emit-bytecode", "-o", model], check=True)
        peak = run_once(Command([TOOL, model, "--emit=bytecode"])).memory
        print_row("Peak memory, to 63 MB of weights that layout rules move",
                  *[""] * len(RECIPES),
                  f"{peak * 1024 / model.stat().st_size:.1f}")


if __name__ == "__main__":
    main()
