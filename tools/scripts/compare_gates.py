#!/usr/bin/env python3
"""Compares the gates with those whom they speak for: deploy's with Arm's
reference model, and ethos-u's with Vela. The graphs are seeded, and hold one
op each, which is valid or has one thing changed.

It also runs each whole recipe on the graphs that its judge takes, and asks the
judge again. Exits with status 1 on a disagreement that docs/gates.md lacks.
"""

import argparse
import json
import math
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Optional

import numpy
from ethosu.vela import vela

import arm
from common import ROOT, RULES, TOOL
from graphs import Graph, Writer
from operators import KINDS, Maker, spoil

NPUS = {"u55": "ethos-u55-128", "u65": "ethos-u65-256", "u85": "ethos-u85-256"}
MAX_ELEMENTS = 1 << 21
VELA_SECONDS = 20


@dataclass(frozen=True)
class Case:
    judge: str
    kind: str
    seed: int

    def graph(self) -> Optional[Graph]:
        random = Random(f"{self.kind} {self.seed}")
        graph = Maker(random, self.judge in NPUS).graph(self.kind)
        if self.seed % (3 if self.judge in NPUS else 2) == 1:
            spoil(graph, random)
        tensors = [each for op in graph.ops
                   for each in op.operands + op.results]
        return graph if all(
            min(each.shape, default=1) >= 0
            and math.prod(each.shape) <= MAX_ELEMENTS
            for each in tensors) else None


def ask_reference_model(file: Path, graph: Graph, names: list[str]) -> str:
    """Why it refuses the file, or nothing."""
    for name, tensor in zip(names, graph.inputs()):
        values = tensor.array()
        # It takes both kinds of f8 only as plain bytes.
        numpy.save(file.parent / name,
                   values.view("u1") if tensor.element == "e5m2" else values)
    (file.parent / "desc.json").write_text(json.dumps({
        "tosa_file": str(file), "ifm_name": names, "ofm_name": [],
        "ifm_file": [f"{name}.npy" for name in names], "ofm_file": []}))
    try:
        arm.run(arm.BIN / "tosa_reference_model", "--test_desc=desc.json",
                f"--tosa_file={file}", "--tosa_level=EIGHTK",
                "--output_tensors=0", cwd=file.parent)
    except arm.Refused as refusal:
        return str(refusal) or "it crashes"
    return ""


def ask_vela(file: Path, npu: str) -> Optional[str]:
    """Why it refuses the file, or nothing; None if it takes too long."""
    log = file.with_suffix(".log")
    # A fork spares it the start of Python, and us its crashes.
    if (child := os.fork()) == 0:
        signal.alarm(VELA_SECONDS)
        descriptor = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        for stream in (1, 2):
            os.dup2(descriptor, stream)
        try:
            os._exit(vela.main([str(file), f"--accelerator-config={NPUS[npu]}",
                                "--output-format=raw",
                                f"--output-dir={file.parent}"]))
        except BaseException as error:
            print(error, flush=True)
        os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGALRM:
        return None
    said = re.sub("Warning: No .*", "", log.read_text(errors="replace"))
    return f"status {status}: {said[-300:]}" if status != 0 else ""


def gate_of(recipe: str, folder: str) -> Path:
    """The recipe without its stages."""
    text = (RULES / f"recipes/{recipe}.yaml").read_text()
    path = Path(folder, f"{recipe}.yaml")
    path.write_text(text[text.index("\ngate:"):])
    return path


def ask_tool(recipe: object, judge: str, file: Path, output: Path) -> str:
    run = subprocess.run(
        [TOOL, f"--recipe={recipe}", *[f"-Dnpu={judge}"] * (judge in NPUS),
         file, "-o", output], capture_output=True, text=True, errors="replace")
    return "" if run.returncode == 0 else "; ".join(
        re.findall(r"error: (?:loc\(.*?\): )?(?:the gate refuses .*?: )?(.*)",
                   run.stderr)) or "it crashes"


def compare(case: Case) -> tuple[str, str]:
    """What came of it, and any disagreement."""
    graph = case.graph()
    if not graph:
        return "too large to try", ""
    name = "ethos-u" if case.judge in NPUS else "deploy"
    with tempfile.TemporaryDirectory() as scratch:
        given, written = (Path(scratch, each)
                          for each in ("given.tosa", "written.tosa"))
        writer = Writer(graph)
        given.write_bytes(writer.file.serialize())

        def ask_judge(file: Path) -> Optional[str]:
            if case.judge in NPUS:
                return ask_vela(file, case.judge)
            assert graph
            return ask_reference_model(
                file, graph, [writer.names[each] for each in graph.inputs()])

        theirs = ask_judge(given)
        if theirs is None:
            return "too large to try", ""
        ours = ask_tool(gate_of(name, scratch), case.judge, given, written)
        if ours and theirs:
            return "both refuse", ""
        if ours and name != "deploy" and ask_tool(
                gate_of("deploy", scratch), "", given, written):
            difference = f"it is no TOSA: {ours}"
        elif ours or theirs:
            difference = f"only we refuse: {ours}" if ours else (
                f"only they refuse: {theirs}")
        elif refusal := (ask_tool(name, case.judge, given, written)
                         or ask_judge(written)):
            difference = f"only the recipe's result is refused: {refusal}"
        else:
            return "both take", ""
    return "", " ".join(f"{case.judge}: {graph}: {difference}".split())


def exceptions() -> dict[str, str]:
    """Each row of the page's tables ends in the pattern that it covers."""
    rows = re.findall(r"(?m)^\| (.*?) \|.*<!-- (.*) --> \|$",
                      (ROOT / "docs/gates.md").read_text())
    return {pattern.replace(r"\|", "|"): what for what, pattern in rows}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge", action="append",
                        choices=["reference", *NPUS], help="default: all")
    parser.add_argument("--kind", action="append", choices=KINDS,
                        metavar="OP", help="default: all")
    parser.add_argument("--count", type=int, default=200,
                        help="graphs for each op and each judge")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    cases = [Case(judge, kind, options.seed + number)
             for judge in options.judge or ["reference", *NPUS]
             for kind in options.kind or KINDS
             for number in range(options.count)]
    listed, counts = exceptions(), Counter[tuple[str, str]]()
    with ProcessPoolExecutor() as pool:
        for case, (outcome, difference) in zip(
                cases, pool.map(compare, cases, chunksize=4)):
            outcome = outcome or next(
                (f"listed: {what}" for pattern, what in listed.items()
                 if re.search(pattern, difference)), "DISAGREE")
            counts[case.judge, outcome] += 1
            if outcome == "DISAGREE":
                print(f"--kind={case.kind} --seed={case.seed}", difference,
                      flush=True)
    for (judge, outcome), count in sorted(counts.items()):
        print(f"{judge}: {count} {outcome}")
    return int(any(outcome == "DISAGREE" for _, outcome in counts))


if __name__ == "__main__":
    sys.exit(main())
