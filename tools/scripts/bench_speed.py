#!/usr/bin/env python3
"""Runs tosa-rewrite, with all its rules, and `mlir-opt --canonicalize --cse`
in turn, and prints ratios. $TOSA_REWRITE_RELEASE may name a built checkout of
an earlier release, to compare with too."""

import argparse
import filecmp
import itertools
import os
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Callable

import workloads
from common import PEER, RULES, TOOL, VENV, models
from measure import Command, ratio, run_once
from workloads import write_module

PHASES = "--report-json=%log"


def ours(*arguments: object) -> Command:
    return Command([TOOL, f"--rules={RULES}", *arguments])


def peer(*arguments: object) -> Command:
    return Command([PEER, "--canonicalize", "--cse", *arguments])


def show(measure: str, value: float, target: str) -> None:
    print(f"| {measure} | {value:.2f} | {target} |", flush=True)


def show_models(what: str, times: dict[str, float], worst_target: str) -> None:
    show(f"{what}: time, geometric mean", geometric_mean(times.values()),
         "≤ 0.33")
    worst = max(times, key=lambda name: times[name])
    show(f"{what}: time, worst ({worst})", times[worst], worst_target)


def with_one_rule(scratch: Path, *arguments: object) -> Command:
    """What a run costs whatever the rules are."""
    rule = scratch / "one.pdll"
    rule.write_text("Pattern One => replace op<tosa.sin>(x: Value) with x;\n")
    return Command([TOOL, f"--rules={rule}", *arguments])


def compare_models(what: str, files: list[Path], all_rules: bool,
                   flags: list[str], scratch: Path) -> None:
    def command(tool: Path, rules: Path, model: Path) -> Command:
        chosen = [f"--rules={rules}"] if all_rules else []
        return Command([tool, *chosen, model, *flags])

    def mean(first: Callable[[Path], Command],
             second: Callable[[Path], Command]) -> float:
        return geometric_mean(ratio(first(model), second(model), 9).seconds
                              for model in files)

    def floor(model: Path) -> Command:
        return with_one_rule(scratch, model, *flags)

    current = partial(command, TOOL, RULES)
    show_models(what, {
        model.stem: ratio(current(model), peer(model, *flags), 9).seconds
        for model in files}, "≤ 0.7")
    show(f"{what}: one rule",
         mean(floor, lambda model: peer(model, *flags)), "")
    if checkout := os.environ.get("TOSA_REWRITE_RELEASE"):
        release = partial(command, Path(checkout, "build/bin/tosa-rewrite"),
                          Path(checkout, "patterns"))
        show(f"{what}: to the release", mean(current, release), "≤ 0.65")
        show(f"{what}: one rule, to the release", mean(floor, release), "")


def whole_models(scratch: Path) -> None:
    compare_models("Models in text", models("current", "converted"), True, [],
                   scratch)
    compare_models("Models in bytecode, default rules",
                   models("frontends", pattern="*.mlirbc"), False,
                   ["--emit-bytecode"], scratch)


def flatbuffers(scratch: Path) -> None:
    translate = next(VENV.glob("lib/*/*/tosa_tools/bin/tosa-translate"))
    steps = ('"$0" --deserialize "$1" -o "$2/text" && '
             '"$0" --serialize "$2/text" -o "$2/out.tosa"')
    show("Reading and writing .tosa, to tosa-translate's two steps: worst",
         max(ratio(Command([TOOL, model, "-o", scratch / "out.tosa"]),
                   Command(["sh", "-c", steps, translate, model, scratch]),
                   5).seconds
             for model in models("frontends", pattern="*.tosa")), "≤ 0.5")


def ethos_u(scratch: Path) -> None:
    out = scratch / "out.tosa"
    vela = [VENV / "bin/vela", out, "--accelerator-config=ethos-u85-256",
            "--output-format=raw", f"--output-dir={scratch}"]
    show("The recipe ethos-u, to Vela: worst",
         max(ratio(Command([TOOL, "--recipe=ethos-u", model, "-o", out]),
                   Command(vela), 3).seconds
             for model in models("frontends", pattern="*_i8.*")), "≤ 0.33")


def given_models(_: Path) -> None:
    """Full-size models, which are too large to keep with the others."""
    for model in models("large"):
        if model.suffix == ".mlir":
            show(f"{model.name}: time",
                 ratio(ours(model), peer(model), 5).seconds, "≤ 0.6")
            continue
        deploy = Command([TOOL, "--recipe=deploy", model, "--emit-bytecode"])
        show(f"{model.name}, deploy: time",
             ratio(deploy, peer(model, "--emit-bytecode"), 5).seconds, "≤ 1.0")
        show(f"{model.name}, deploy: memory, to the weights",
             run_once(deploy).memory * 1024 / model.stat().st_size, "≤ 2.5")


def large_function(scratch: Path) -> None:
    module = write_module(scratch / "in.mlir", workloads.mixed, 200_000)
    whole = ratio(ours(module), peer(module), 5)
    show("200,000 ops: time", whole.seconds, "≤ 0.7")
    show("200,000 ops: one rule",
         ratio(with_one_rule(scratch, module), peer(module), 5).seconds, "")
    show("200,000 ops: memory", whole.memory, "≤ 1.2")
    phase = ratio(ours(module, PHASES), peer(module, "--mlir-timing"), 5)
    show("200,000 ops: rewrite phase", phase.rewrite_seconds, "≤ 1.5")


def scaling(scratch: Path) -> None:
    for name, chain, ops in [
            ("1,000,000 ops", workloads.mixed, 1_000_000),
            ("A transpose chain of 1,000,000 ops", workloads.transposes,
             1_000_000),
            ("A constant with 100,000 users", workloads.shared_constant,
             100_000)]:
        cost = ratio(ours(write_module(scratch / "large", chain, ops)),
                     ours(write_module(scratch / "small", chain, ops // 10)),
                     5)
        show(f"{name}, to a tenth of it: time", cost.seconds, "≤ 12")
        show(f"{name}, to a tenth of it: memory", cost.memory, "≤ 12")


def idle_rules(scratch: Path) -> None:
    module = write_module(scratch / "in.mlir", workloads.mixed, 200_000)
    idle = workloads.write_idle_rules(scratch / "idle.pdll", 1000)
    cost = ratio(ours(module, PHASES, f"--rules={idle}"), ours(module, PHASES),
                 15)
    show("1,000 more rules, to none: rewrite phase", cost.rewrite_seconds,
         "≤ 1.1")


def start_up(scratch: Path) -> None:
    module = write_module(scratch / "in.mlir", workloads.mixed, 50)
    empty = scratch / "empty.mlir"
    empty.write_text("module {}\n")
    rules = Path(shutil.copytree(RULES, scratch / "rules"))
    largest = max(rules.glob("exact/*"), key=lambda path: path.stat().st_size)
    text, edits = largest.read_text(), itertools.count()
    edited = Command(
        [TOOL, f"--rules={rules}", module],
        prepare=lambda: largest.write_text(f"{text}// {next(edits)}\n"))
    show("A run after saving a rule file, to mlir-opt on an empty module",
         ratio(edited, Command([PEER, empty]), 15).seconds, "≤ 6")
    cache = scratch / "cold"
    cold = Command(ours(module).arguments, {"TOSA_REWRITE_CACHE": str(cache)},
                   prepare=lambda: shutil.rmtree(cache, ignore_errors=True))
    show("A run with an empty cache, to a warm one",
         ratio(cold, ours(module), 25).seconds, "≤ 2")


def weights(scratch: Path) -> None:
    text = workloads.write_weights(scratch / "in.mlir", 16, megabytes=64)
    module = scratch / "in.mlirbc"
    subprocess.run([PEER, text, "--emit-bytecode", "-o", module], check=True)
    text.unlink()
    output = scratch / "out.mlirbc"
    commands = [tool(module, "--emit-bytecode", "-o", output)
                for tool in (ours, peer)]
    for command in commands:
        command.prepare = lambda: output.unlink(missing_ok=True)
    cost = ratio(commands[0], commands[1], 9)
    show("1 GB of weights: time", cost.seconds, "≤ 1.0")
    show("1 GB of weights: memory", cost.memory, "≤ 1.1")


def threads(scratch: Path) -> None:
    module = write_module(scratch / "in.mlir", workloads.mixed, 1000, 200)
    one, two = (Command(ours(module, PHASES, "-o", scratch / str(n)).arguments,
                        cores=n) for n in (1, 2))
    speed_up = ratio(one, two, 15).rewrite_seconds
    if not filecmp.cmp(scratch / "1", scratch / "2", shallow=False):
        raise SystemExit("error: the output depends on the number of cores")
    show("200 functions, one core to two: rewrite phase", speed_up, "≥ 1.5")


def main() -> None:
    benchmarks = {each.__name__: each for each in [
        whole_models, flatbuffers, ethos_u, given_models, large_function,
        scaling, idle_rules, start_up, weights, threads]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=benchmarks, action="append")
    print("| Measure | Ratio | Target |\n| --- | --- | --- |")
    for name in parser.parse_args().only or benchmarks:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["TOSA_REWRITE_CACHE"] = f"{scratch}/cache"
            benchmarks[name](Path(scratch))


if __name__ == "__main__":
    main()
