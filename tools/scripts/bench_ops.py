#!/usr/bin/env python3
"""Counts the TOSA ops, constants apart, that we and upstream leave in models.

Exits with status 1 if the full rules leave more than upstream in any model,
but for those in `EXPLAINED`.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from common import PEER, RULES, TOOL, models, print_head, print_row

PEER_PIPELINE = [
    "--canonicalize", "--cse", "--tosa-layerwise-constant-fold",
    "--tosa-reduce-transposes", "--canonicalize", "--cse"]
EXPLAINED = {
    "2023_buddy_resnet18_torchmlir": "upstream takes elided weights for equal",
    "2024_llcompiler_mnist_onnx": "its weights have an unknown attribute"}
COMMANDS = {
    "Input": [PEER],
    "Upstream": [PEER, *PEER_PIPELINE],
    "Exact": [str(TOOL)],
    "All rules": [str(TOOL), f"--rules={RULES}"],
}


def count_ops(command: list[str], model: Path) -> Counter[str]:
    text = subprocess.run([*command, "--mlir-print-op-generic", str(model)],
                          check=True, stdout=subprocess.PIPE, text=True).stdout
    return Counter(re.findall(r'"tosa\.(?!const)(\w+)"\(', text))


def main() -> int:
    print_head("Model", *COMMANDS, "Transposes: upstream, all rules")
    totals: Counter[str] = Counter()
    any_worse = False
    for model in [*map(Path, sys.argv[1:])] or models("current", "converted"):
        ops = {name: count_ops(command, model)
               for name, command in COMMANDS.items()}
        sums = {name: counts.total() for name, counts in ops.items()}
        totals.update(sums)
        any_worse |= (sums["All rules"] > sums["Upstream"]
                      and model.stem not in EXPLAINED)
        print_row(model.stem, *sums.values(),
                  f"{ops['Upstream']['transpose']}, "
                  f"{ops['All rules']['transpose']}")
    print_row("**Total**", *totals.values(), "")
    return int(any_worse)


if __name__ == "__main__":
    sys.exit(main())
