#!/usr/bin/env python3
"""Breaks the exact rules on purpose, and counts what the checker catches on
their tests and the variants of those, with no help from FileCheck.

A mutant that it passes may be right, or only fire less often. So each of those
faces a longer search, under other seeds and on random programs, and counts as
missed if that finds a changed result.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from check_random import generate
from common import ROOT, RULES, TOOL

SWAPS = [("Add(", "Sub("), ("Sub(", "Add("), ("Mul(", "Add("),
         ("Min(", "Max("), ("Max(", "Min("), ("IsLess(", "IsAtMost("),
         ("IsAtMost(", "IsLess("), ("IsEqual(", "IsAtMost("),
         ("IsZero(", "IsOne("), ("IsOne(", "IsZero("), ("And(", "Or("),
         ("InverseOf(perms)", "perms"), ("Befores(", "Afters("),
         ("LowestOf(", "HighestOf("), ("HighestOf(", "LowestOf(")]


@dataclass(frozen=True)
class Mutant:
    file: Path
    start: int
    end: int
    text: str


def mutants_of(file: Path) -> list[Mutant]:
    code = re.sub("//.*", lambda comment: " " * len(comment[0]),
                  file.read_text())
    changes = [
        *((rf"\b{re.escape(old)}", new) for old, new in SWAPS),
        (r'(?<=attr<")-?\d+(?=">)', ""),
        (r"(?<=\()([a-z]\w*), ([a-z]\w*)(?=[,)])", r"\2, \1"),
        (r"(?<=\()(\w+Of\(\w+\)), (\w+Of\(\w+\))(?=[,)])", r"\2, \1"),
        (r"(?<=[(, ])(\w+): Value, (\w+): Value(?=[,)])",
         r"\2: Value, \1: Value")]
    return [Mutant(file, *found.span(),
                   found.expand(new) if new else str(int(found[0]) + 1))
            for old, new in changes for found in re.finditer(old, code)]


def judge(mutant: Mutant, programs: Path) -> str:
    test = ROOT / "test/patterns/exact" / f"{mutant.file.stem}.mlir"
    original = mutant.file.read_text()
    # The rule that it is in, or for a helper all the rules of its file.
    kind, name = re.findall(r"(?m)^(Pattern|Constraint|Rewrite) (\w+)",
                            original[:mutant.start])[-1]
    only = [f"--only-rule={each}" for each in (
        [name] if kind == "Pattern"
        else re.findall(r"(?m)^Pattern (\w+)", original))]
    with tempfile.TemporaryDirectory() as scratch:
        rules = Path(shutil.copytree(RULES / "exact", Path(scratch, "exact")))
        (rules / mutant.file.name).write_text(
            original[:mutant.start] + mutant.text + original[mutant.end:])

        def run(tool: object, *flags: object) -> int:
            return subprocess.run(
                [str(each) for each in (tool, f"--rules={rules}", *flags)],
                capture_output=True).returncode

        def differs(*flags: object) -> bool:
            return run(f"{TOOL}-check", "--skip-unchanged", *only, *flags) == 1

        if run(TOOL, test) != 0:
            return "refused by the loader or the verifier"
        if differs("--prove", test) or differs("--vary=64", test):
            return "caught"
        if not (differs("--vary=128", "--seed=1", test)
                or differs("--split-input-file", "--trials=16", programs)):
            return "changed no result that was found"
    line = original.count("\n", 0, mutant.start) + 1
    print(f"{mutant.file}:{line}: missed: {mutant.text}", flush=True)
    return "missed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    mutants = [mutant for file in sorted(RULES.glob("exact/*.pdll"))
               for mutant in mutants_of(file)]
    Random(options.seed).shuffle(mutants)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOSA_REWRITE_CACHE"] = f"{scratch}/cache"
        programs = Path(scratch, "programs.mlir")
        programs.write_text(generate(range(100)))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            counts = Counter[str]()
            for outcome in pool.map(lambda each: judge(each, programs),
                                    mutants[:options.count]):
                counts[outcome] += 1
                print(dict(counts), end="\r", file=sys.stderr)
    for outcome, count in counts.most_common():
        print(count, outcome)
    return int(counts["caught"] < 19 * counts["missed"])


if __name__ == "__main__":
    sys.exit(main())
