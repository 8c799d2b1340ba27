#!/usr/bin/env python3
"""Checks the exact rules on seeded random programs.

Each program must keep every bit, gain no op, stay valid for its profiles, and
be left alone by a second run. A program's name holds its seed.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import PEER, ROOT
from generator import Generator

BATCH = 25
# Some programs are undefined on every input. More than this hints at a fault.
MAX_UNJUDGED_SHARE = 0.1


def generate(seeds: range, odd: bool = False) -> str:
    """With `odd`, every third has oddities, if MLIR accepts it so."""
    def one(seed: int) -> str:
        text = Generator(seed, odd and seed % 3 == 0).generate(f"seed{seed}")
        if odd and seed % 3 == 0 and subprocess.run(
                [PEER], input=text, text=True,
                capture_output=True).returncode != 0:
            return Generator(seed).generate(f"seed{seed}")
        return text
    return "// -----\n".join(map(one, seeds))


def valid_for(profiles: str, programs: str) -> set[str]:
    target = (f"--tosa-attach-target=profiles={profiles} level=8k "
              "extensions=controlflow")
    return set(count_ops(subprocess.run(
        [PEER, "--split-input-file", target,
         "--tosa-validate=strict-op-spec-alignment"],
        input=programs, capture_output=True, text=True).stdout))


def count_ops(module: str) -> dict[str, int]:
    return {function.split("(")[0]:
            len(re.findall(r"= tosa\.(?!const)", function))
            for function in module.split("func.func @")[1:]}


def check(seeds: range, bin_dir: Path, rules: Path) -> Counter[str]:
    def run(tool: str, text: str) -> str:
        return subprocess.run(
            [bin_dir / tool, f"--rules={rules}", "--split-input-file", "-",
             *["--trials=32"] * tool.endswith("check")],
            input=text, stdout=subprocess.PIPE, text=True).stdout

    programs = generate(seeds, odd=True)
    rewritten = run("tosa-rewrite", programs)
    faults = []
    if len(count_ops(rewritten)) != len(seeds):
        faults.append(f"seeds {seeds[0]} to {seeds[-1]}: one was refused")
    if run("tosa-rewrite", rewritten) != rewritten:
        faults.append(f"seeds {seeds[0]} to {seeds[-1]}: no fixed point")
    before = count_ops(programs)
    faults += [f"@{name}: gained ops"
               for name, count in count_ops(rewritten).items()
               if count > before[name]]
    faults += [f"@{name}: no longer valid for {profiles}"
               for profiles in ("pro_int", "pro_fp", "pro_int,pro_fp")
               for name in valid_for(profiles, programs)
               - valid_for(profiles, rewritten)]
    findings = run("tosa-rewrite-check", programs)
    faults += re.findall(r"@\w+: different: .*(?:\n  .*)*", findings)
    for fault in faults:
        print(fault, flush=True)
    return Counter(same=findings.count(": same: "), faults=len(faults),
                   rewritten=len(re.findall(r": same: [1-9]", findings)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=2200)
    parser.add_argument("--rules", type=Path, default=ROOT / "patterns/exact")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin")
    parser.add_argument("--print", action="store_true",
                        help="print the programs instead")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    if arguments.print:
        print(generate(seeds))
        return 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        total = sum(pool.map(
            lambda start: check(seeds[start:start + BATCH], arguments.bin,
                                arguments.rules),
            range(0, len(seeds), BATCH)), Counter[str]())
    print(f"{total['same']} of {len(seeds)} programs keep every bit, "
          f"{total['rewritten']} of them rewritten; {total['faults']} faults")
    return int(total["faults"] > 0
               or total["same"] < len(seeds) * (1 - MAX_UNJUDGED_SHARE))


if __name__ == "__main__":
    sys.exit(main())
