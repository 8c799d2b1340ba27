#!/usr/bin/env python3
"""Writes the rule catalogue and the list of natives from their comments."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from common import ROOT

INCLUDE = ROOT / "patterns/include"
PROVED = {
    "-Dmax_growth=0": "test/patterns/exact",
    "-Dmax_growth=400 --only-rule=Fold{Pad,Tile,ReshapeOfShared*}":
        "test/patterns/exact",
    "--rules=builtin:targets/ethos-u --rules=builtin:exact":
        "test/targets/ethos-u"}
NOTICE = "`tools/scripts/reference.py` writes this page from the comments in"


def cell(text: str) -> str:
    return re.sub(r"([|*<\[_])", r"\\\1", " ".join(text.split()))


def prose(comment: str) -> str:
    return re.sub(r"(?m)^/+ ?", "", comment).strip()


def proofs(tool: str) -> dict[str, str]:
    """For each exact rule, what the checker proves of it on its tests."""
    verdicts: dict[str, dict[str, str]] = defaultdict(dict)
    for rules, tests in PROVED.items():
        for test in sorted((ROOT / tests).glob("*.mlir")):
            text = subprocess.run(
                [f"{tool}-check", "--prove", "--skip-unchanged",
                 "--report-json=-", *rules.split(), test],
                stdout=subprocess.PIPE, text=True).stdout
            for rule in json.loads(text[text.index("\n{"):])["rules"]:
                verdicts[rule["name"]].update(
                    dict.fromkeys(rule["verdicts"],
                                  rule["reason"].partition(":")[0]))
    return {name: next((reason for verdict, reason in own.items()
                        if not verdict.startswith("proved")),
                       "Proved" + "†" * ("proved at some sizes" in own))
            for name, own in verdicts.items()}


def catalogue(tool: str) -> str:
    rules = json.loads(subprocess.check_output(
        [tool, "--describe-rules", "--rules=patterns",
         "--rules=patterns/targets"], cwd=ROOT))["rules"]
    proved = proofs(tool)
    page = ["# Rule catalogue", "", f"{NOTICE} `patterns/`.",
            "[The rule library](library.md) says what the folders promise.",
            "", "\"Proved\" says that each firing on the rule's tests is "
            "[proved](proving.md).", "A † marks a rule that also has a test "
            "with dynamic extents, which is proved",
            "only at the sizes tried."]
    for file, group in groupby(rules, key=lambda rule: str(rule["file"])):
        summary = prose((ROOT / file).read_text().split("\n\n")[0])
        is_exact = bool(re.search("/(exact|ethos-u)/", file))
        page += ["", f"## [{file.removeprefix('patterns/')}](../{file})", "",
                 summary, "",
                 "| Rule | What it does |" + " Proof |" * is_exact,
                 "| --- | --- |" + " --- |" * is_exact]
        for rule in group:
            if not rule["comment"]:
                sys.exit(f"{file}:{rule['line']}: error: it has no comment")
            # An equation has no full stop of its own.
            text = re.sub(r"(?<!\.)\n(?=[A-Z])", ". ", rule["comment"])
            proof = proved.get(rule["name"], "It changes no op.")
            page.append(f"| {rule['name']} | {cell(text)} |"
                        + f" {cell(proof)} |" * is_exact)
    return "\n".join(page) + "\n"


def included(file: Path) -> list[Path]:
    """The chain of includes that ends in `file`."""
    first = re.search('#include "(.*)"', file.read_text())
    return [*(included(INCLUDE / first[1]) if first else []), file]


def natives() -> str:
    *files, prelude = included(INCLUDE / "tosa-rewrite.pdll")
    page = ["# Natives and helpers", "", f"{NOTICE} `patterns/include`.", "",
            prose(prelude.read_text().split("\n\n")[0])]
    for file in (each for each in files if each.parent.name == "vocabulary"):
        head, body = file.read_text().split("\n\n", 1)
        title, _, introduction = prose(head).partition(".")
        page += ["", f"## [{title}](../{file.relative_to(ROOT)})", ""]
        page += [introduction.strip(), ""] * bool(introduction.strip())
        page += ["| Declaration | Meaning |", "| --- | --- |"]
        for comment, declaration in re.findall(
                r"((?:///.*\n)+)(\w+ \w+\([^)]*\)(?: -> \w+)?)", body):
            page.append(f"| `{' '.join(declaration.split())}` | "
                        f"{' '.join(prose(comment).split())} |")
    return "\n".join(page) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default=str(ROOT / "build/bin/tosa-rewrite"))
    parser.add_argument("--check", action="store_true",
                        help="fail if a page is out of date, and write none")
    arguments = parser.parse_args()
    for name, text in [("docs/rules.md", catalogue(arguments.tool)),
                       ("docs/natives.md", natives())]:
        if not arguments.check:
            (ROOT / name).write_text(text)
        elif (ROOT / name).read_text() != text:
            sys.exit(f"error: {name} is out of date; run tools/dev format")


if __name__ == "__main__":
    main()
