#!/usr/bin/env python3
"""Writes the rule catalogue and the list of natives from their comments."""

import argparse
import json
import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NOTICE = "`tools/scripts/reference.py` writes this page from the comments in"


def cell(text: str) -> str:
    return re.sub(r"([|*<\[_])", r"\\\1", " ".join(text.split()))


def prose(comment: str) -> str:
    return re.sub(r"(?m)^/+ ?", "", comment).strip()


def catalogue(tool: str) -> str:
    rules = json.loads(subprocess.check_output(
        [tool, "--describe-rules", "--rules=patterns"], cwd=ROOT))["rules"]
    page = ["# Rule catalogue", "", f"{NOTICE} `patterns/`.",
            "[The rule library](library.md) says what the folders promise."]
    for file, group in groupby(rules, key=lambda rule: str(rule["file"])):
        summary = prose((ROOT / file).read_text().split("\n\n")[0])
        page += ["", f"## [{file.removeprefix('patterns/')}](../{file})", "",
                 summary, "", "| Rule | What it does |", "| --- | --- |"]
        for rule in group:
            if not rule["comment"]:
                sys.exit(f"{file}:{rule['line']}: error: it has no comment")
            # An equation has no full stop of its own.
            text = re.sub(r"(?<!\.)\n(?=[A-Z])", ". ", rule["comment"])
            page.append(f"| {rule['name']} | {cell(text)} |")
    return "\n".join(page) + "\n"


def natives() -> str:
    file = "patterns/include/tosa-rewrite.pdll"
    head, *sections = (ROOT / file).read_text().split("//===- ")
    page = ["# Natives and helpers", "", f"{NOTICE} [{file}](../{file}).", "",
            prose(head)]
    for section in sections:
        title, body = section.split("\n", 1)
        page += ["", f"## {title.split(' -')[0]}", ""]
        if introduction := prose(body.split("///")[0]):
            page += [introduction, ""]
        page += ["| Declaration | Meaning |", "| --- | --- |"]
        for comment, declaration in re.findall(
                r"((?:///.*\n)+)(\w+ \w+\(.*?\)(?: -> \w+)?)", body):
            page.append(
                f"| `{declaration}` | {' '.join(prose(comment).split())} |")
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
