#!/usr/bin/env python3
"""Breaks the exact rules on purpose, and counts what exploring finds with no
test to start from.

A mutant that it passes may be right, or only fire more often. So each of those
faces its rule's tests, and a longer search from them under another seed. It
counts as missed if that refutes it. No mutant that is refuted may be proved.

With --proofs it breaks the rules that the catalogue calls proved, in all the
ways that it has. Each mutant that is still proved then faces those searches.
"""

import argparse
import json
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
from typing import Any

from common import ROOT, RULES, TOOL

FOLDERS = {RULES / "exact": ROOT / "test/patterns/exact",
           RULES / "targets/ethos-u": ROOT / "test/targets/ethos-u"}
#: These run in stages of their own, so only their proofs are tried.
LATER = {RULES / "targets" / name: ROOT / "test/targets" / name
         for name in ("ethos-u-faults", "ethos-u-sram")}
PROVED = re.compile(r"(?m)^\| (\w+) \|.*Proved for all shapes")
FALSE_PROOF = "refuted, and proved"
SWAPS = [("Add(", "Sub("), ("Sub(", "Add("), ("Mul(", "Add("),
         ("Min(", "Max("), ("Max(", "Min("), ("IsLess(", "IsAtMost("),
         ("IsAtMost(", "IsLess("), ("IsEqual(", "IsAtMost("),
         ("IsZero(", "IsOne("), ("IsOne(", "IsZero("), ("And(", "Or("),
         ("InverseOf(perms)", "perms"), ("Befores(", "Afters("),
         ("LowestOf(", "HighestOf("), ("HighestOf(", "LowestOf(")]


@dataclass(frozen=True)
class Mutant:
    rule: str
    file: Path
    what: str
    flags: tuple[str, ...] = ()
    text: str = ""


def without_guards(rule: dict[str, Any]) -> list[Mutant]:
    return [Mutant(rule["name"], Path(rule["file"]), f"without {place}",
                   (f"--drop-guard={place}",))
            for place in dict.fromkeys(rule["guards"])]


def with_edits(rule: dict[str, Any]) -> list[Mutant]:
    file = Path(rule["file"])
    text = file.read_text()
    code = re.sub("//.*", lambda comment: " " * len(comment[0]), text)
    start = code.index(f"Pattern {rule['name']} ")
    changes = [
        *((rf"\b{re.escape(old)}", new) for old, new in SWAPS),
        (r'(?<=attr<")-?\d+(?=">)', ""),
        (r"(?<=\()([a-z]\w*), ([a-z]\w*)(?=[,)])", r"\2, \1"),
        (r"(?<=\()(\w+Of\(\w+\)), (\w+Of\(\w+\))(?=[,)])", r"\2, \1"),
        (r"(?<=[(, ])(\w+): Value, (\w+): Value(?=[,)])",
         r"\2: Value, \1: Value"),
        # These are within the texts of named sizes: a number is off by one,
        # or two axes change places.
        (r'(?<=[ (])\d+(?=[^"\n]*"(?:,|\]|\}|$))', ""),
        (r'(?<=[ ("])([a-z]\w*) ([a-z]\w*)(?=[^"\n]*"(?:,|\]|\}|$))',
         r"\2 \1")]
    mutants = []
    for old, new in changes:
        for found in re.compile(old, re.MULTILINE).finditer(
                code, start, code.index("\n}", start)):
            edit = found.expand(new) if new else str(int(found[0]) + 1)
            line = code.count("\n", 0, found.start()) + 1
            mutants.append(Mutant(
                rule["name"], file, f"with {edit} at {file.name}:{line}",
                text=text[:found.start()] + edit + text[found.end():]))
    return mutants


def judge(mutant: Mutant) -> str:
    test = FOLDERS[mutant.file.parent] / f"{mutant.file.stem}.mlir"
    with tempfile.TemporaryDirectory() as scratch:
        folders = list(FOLDERS)
        if mutant.text:
            copy = Path(shutil.copytree(mutant.file.parent, f"{scratch}/r"))
            (copy / mutant.file.name).write_text(mutant.text)
            folders[folders.index(mutant.file.parent)] = copy

        def check(*flags: object) -> int:
            return subprocess.run(
                [f"{TOOL}-check", *(f"--rules={each}" for each in folders),
                 f"--only-rule={mutant.rule}", *mutant.flags,
                 *map(str, flags)], capture_output=True).returncode

        if check("--explore", "--firings=2000") == 1:
            is_proved = check("--explore", "--prove", "--firings=0",
                              "--timeout=30") == 0
            outcome = FALSE_PROOF if is_proved else "found"
        elif (check("--prove", "--skip-unchanged", test) == 1 or check(
                "--explore", "--firings=2000", "--seed=1", test) == 1):
            outcome = "missed"
        else:
            outcome = "changed no result that was found"
    if outcome in ("missed", FALSE_PROOF):
        print(f"{mutant.rule} {mutant.what}: {outcome}", flush=True)
    return outcome


def judge_proof(mutant: Mutant) -> str:
    tests = [*map(str, (FOLDERS | LATER)[mutant.file.parent].glob(
        f"{mutant.file.stem}.mlir"))]
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, mutant.file.name) if mutant.text else mutant.file
        if mutant.text:
            file.write_text(mutant.text)

        def verdict(*flags: object) -> str:
            printed = subprocess.run(
                [f"{TOOL}-check", "--explore", f"--rules={file}",
                 f"--only-rule={mutant.rule}", *mutant.flags,
                 *map(str, flags)], capture_output=True, text=True)
            if printed.returncode not in (0, 1, 2):
                return "crashed"
            # A proof is of one firing, and says nothing of whether they end.
            if "reach no fixed point" in printed.stdout:
                return "loops"
            found = re.search(rf": {mutant.rule}: ([^:\n]*)", printed.stdout)
            return found[1] if found else "not loaded"

        outcome = verdict("--prove", "--firings=0", "--timeout=20")
        if outcome == "proved for all shapes":
            searches: list[list[str]] = [
                [], tests, ["-Dnpu=u55"], ["-Dnpu=u55", *tests]]
            found = [verdict("--firings=300", *each) for each in searches]
            outcome = (FALSE_PROOF if "refuted" in found else
                       "proved, but fires without end" if "loops" in found else
                       "proved, and right where explored")
    if outcome in (FALSE_PROOF, "crashed"):
        print(f"{mutant.rule} {mutant.what}: {outcome}", flush=True)
    return outcome


def list_mutants(options: argparse.Namespace) -> list[Mutant]:
    folders = FOLDERS | LATER if options.proofs else FOLDERS
    rules = [rule for rule in json.loads(subprocess.check_output(
        [TOOL, "--describe-rules",
         *(f"--rules={folder}" for folder in folders)]))["rules"]
        if re.search(options.only, rule["name"])]
    if not options.proofs:
        mutate = with_edits if options.edits else without_guards
        return [mutant for rule in rules for mutant in mutate(rule)]
    proved = PROVED.findall((ROOT / "docs/rules.md").read_text())
    return [mutant for rule in rules if rule["name"] in proved
            for mutant in without_guards(rule) + with_edits(rule)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", action="store_true",
                        help="change an operator or an operand, and no guard")
    parser.add_argument("--proofs", action="store_true",
                        help="see that no wrong mutant is proved")
    parser.add_argument("--only", default="", metavar="REGEX",
                        help="of the names of the rules to break")
    parser.add_argument("--count", type=int, help="a sample (default: all)")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    mutants = list_mutants(options)
    Random(options.seed).shuffle(mutants)
    counts = Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOSA_REWRITE_CACHE"] = f"{scratch}/cache"
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for outcome in pool.map(judge_proof if options.proofs else judge,
                                    mutants[:options.count]):
                counts[outcome] += 1
                print(dict(counts), end="\r", file=sys.stderr)
    for outcome, count in counts.most_common():
        print(count, outcome)
    return int(counts["found"] < 19 * counts["missed"]
               or counts[FALSE_PROOF] + counts["crashed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
