#!/usr/bin/env python3
"""Writes the rule catalogue and the list of natives from their comments."""

import argparse
import json
import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from common import ROOT

INCLUDE = ROOT / "patterns/include"
#: The later ones have stages of their own, since the first would undo them.
STAGES = [["patterns/exact", "patterns/targets/ethos-u"],
          ["patterns/targets/ethos-u-sram"],
          ["patterns/targets/ethos-u-faults"]]
TESTS = sorted(map(str, [*ROOT.glob("test/targets/ethos-u*/*.mlir"),
                         ROOT / "test/patterns/exact/control-flow.mlir",
                         ROOT / "test/patterns/exact/phases.mlir"]))
#: Each is for the rules that those before it have not made to fire.
ATTEMPTS: list[tuple[str, list[str]]] = [
    ("", []), ("On a U55. ", ["-Dnpu=u55"]), ("From its tests. ", TESTS),
    ("From its tests, on a U55. ", ["-Dnpu=u55", *TESTS])]
GOOD_VERDICTS = "explored", "proved for all shapes"
FINDING = re.compile(r"(?m)^\| (\w+) \|.* \| (.* <!-- (\w+) -->) \|$")
DECLARATION = re.compile(
    r"(?m)^((?:///.*\n)*)((?:Constraint|Rewrite) \w+\([^)]*\)(?: -> \w+)?)")
UNKNOWN = "Nothing: exploring it has failed."
NOTICE = "`tools/scripts/reference.py` writes this page from the comments in"


def cell(text: str) -> str:
    return re.sub(r"([|*<\[_])", r"\\\1", " ".join(text.split()))


def prose(comment: str) -> str:
    return re.sub(r"(?m)^/+ ?", "", comment).strip()


def without_pictures(comment: str) -> str:
    """A picture does not fit in a cell. It stays in the file, with the
    sentence that leads up to it and all that follows."""
    text, picture, _ = comment.partition("\n\n    ")
    return re.sub(r"(?<=[.\n])[^.\n][^.]*:$", "", text) if picture else text


def table_text(comment: str) -> str:
    return " ".join(without_pictures(comment).split()).replace("|", r"\|")


def is_exact(file: str) -> bool:
    return any(str(Path(file).parent) in folders for folders in STAGES)


def word(found: dict[str, Any]) -> str:
    if found["verdict"] == "proved for all shapes":
        return "Proved for all shapes."
    reason = found["reason"].partition("for all shapes: ")[2]
    return (f"Explored: {found['proved']} of {found['firings']} firings "
            f"proved at their own shapes. Not for all shapes: {reason}.")


def explore(tool: str, files: dict[str, str], flags: list[str]) -> list[Any]:
    """What is found of the rules that `files` has the file of."""
    found = []
    for folders in STAGES:
        names = [name for name, file in files.items()
                 if str(Path(file).parent) in folders]
        text = subprocess.run(
            [f"{tool}-check", "--explore", "--prove", "--firings=200",
             "--timeout=60", "--report-json=-", *flags,
             *(f"--rules={folder}" for folder in folders),
             *(f"--only-rule={name}" for name in names)],
            cwd=ROOT, stdout=subprocess.PIPE, text=True
        ).stdout if names else ""
        if text:
            found += json.loads(text[text.index("\n{"):])["explored"]
    return found


def findings(tool: str, rules: list[dict[str, Any]],
             may_explore: bool) -> dict[str, str]:
    """What is known of each exact rule. That takes minutes to find, so the
    page keeps it, with the rule's fingerprint, until the rule changes."""
    prints = {rule["name"]: rule["fingerprint"][-6:] for rule in rules
              if is_exact(rule["file"])}
    known = {name: text for name, text, stamp in FINDING.findall(
        (ROOT / "docs/rules.md").read_text()) if prints.get(name) == stamp}
    stale = prints.keys() - known.keys()
    if not stale or not may_explore:
        return known
    words = dict.fromkeys(stale, "It changes no op.")
    faults: dict[str, str] = {}
    pending = set(stale)
    for remark, flags in ATTEMPTS:
        found = explore(tool, {rule["name"]: rule["file"] for rule in rules
                               if rule["name"] in pending}, flags)
        pending = {each["name"] for each in found
                   if each["verdict"] == "never fired" or
                   "original is undefined" in each.get("reason", "")}
        words |= {each["name"]: remark + word(each) for each in found
                  if each["name"] not in pending}
        faults |= {each["name"]: each["reason"] for each in found
                   if each["verdict"] not in GOOD_VERDICTS
                   and each["name"] not in pending}
        if not pending:
            break
    faults |= dict.fromkeys(pending, "it never fires")
    for name, fault in faults.items():
        print(f"error: {name}: {fault}", file=sys.stderr)
        stale.remove(name)
    return known | {name: f"{cell(words[name])} <!-- {prints[name]} -->"
                    for name in stale}


def catalogue(tool: str, may_explore: bool) -> str:
    rules = json.loads(subprocess.check_output(
        [tool, "--describe-rules", "--rules=patterns",
         "--rules=patterns/targets", "--rules=patterns/ends"],
        cwd=ROOT))["rules"]
    known = findings(tool, rules, may_explore)
    proved = sum("Proved for all" in text for text in known.values())
    rewriting = sum("changes no op" not in text for text in known.values())
    page = ["# Rule catalogue", "", f"{NOTICE} `patterns/`.",
            "[The rule library](library.md) says what the folders promise.",
            "", f"Of the {rewriting} exact rules that rewrite, {proved} are "
            "[proved for all shapes](proving.md#for-all-shapes).",
            "The others are [explored](exploring.md), with no test "
            "unless the table says so."]
    for file, group in groupby(rules, key=lambda rule: str(rule["file"])):
        summary = prose((ROOT / file).read_text().split("\n\n")[0])
        page += ["", f"## [{file.removeprefix('patterns/')}](../{file})", "",
                 summary, "",
                 "| Rule | What it does |"
                 + " What is known |" * is_exact(file),
                 "| --- | --- |" + " --- |" * is_exact(file)]
        for rule in group:
            if not rule["comment"]:
                sys.exit(f"{file}:{rule['line']}: error: it has no comment")
            # An equation has no full stop of its own.
            text = re.sub(r"(?<![.:\n])\n+(?=[A-Z])", ". ",
                          without_pictures(rule["comment"]))
            if rule["may_change"]:
                text = (f"{text.rstrip('.')}. May change "
                        f"{', '.join(rule['may_change'])}.")
            finding = known.get(rule["name"], UNKNOWN)
            page.append(f"| {rule['name']} | {cell(text)} |"
                        + f" {finding} |" * is_exact(file))
    return "\n".join(page) + "\n"


def included(file: Path) -> list[Path]:
    """The chain of includes that ends in `file`."""
    first = re.search('#include "(.*)"', file.read_text())
    return [*(included(INCLUDE / first[1]) if first else []), file]


def helper_tables(files: list[Path]) -> list[str]:
    page = []
    for file in files:
        head, body = file.read_text().split("\n\n", 1)
        title, _, introduction = prose(head).partition(".")
        if file.parent.name != "vocabulary":
            title, introduction = str(file.relative_to(INCLUDE)), prose(head)
        rows = []
        for comment, declaration in DECLARATION.findall(body):
            if not comment:
                sys.exit(f"{file}: error: no comment on {declaration}")
            rows.append(f"| `{' '.join(declaration.split())}` | "
                        f"{table_text(prose(comment))} |")
        if rows:
            page += ["", f"## [{title}](../{file.relative_to(ROOT)})", ""]
            page += [introduction.strip(), ""] * bool(introduction.strip())
            page += ["| Declaration | Meaning |", "| --- | --- |", *rows]
    return page


def natives() -> str:
    *files, prelude = included(INCLUDE / "tosa-rewrite.pdll")
    return "\n".join([
        "# Natives and helpers", "", f"{NOTICE} `patterns/include`.", "",
        prose(prelude.read_text().split("\n\n")[0]),
        *helper_tables(files)]) + "\n"


def more_helpers() -> str:
    usual = included(INCLUDE / "tosa-rewrite.pdll")
    return "\n".join([
        "# More helpers", "", f"{NOTICE} `patterns/include`.", "",
        "To use these, include their file in place of `tosa-rewrite.pdll`.",
        *helper_tables([file for file in sorted(INCLUDE.glob("*/*.pdll"))
                        if file not in usual])]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default=str(ROOT / "build/bin/tosa-rewrite"))
    parser.add_argument("--check", action="store_true",
                        help="fail if a page is out of date, and write none")
    arguments = parser.parse_args()
    for name, text in [
            ("docs/natives.md", natives()),
            ("docs/more-helpers.md", more_helpers()),
            ("docs/rules.md", catalogue(arguments.tool, not arguments.check))]:
        if not arguments.check:
            (ROOT / name).write_text(text)
        elif (ROOT / name).read_text() != text:
            sys.exit(f"error: {name} is out of date; run tools/dev format")
        if UNKNOWN in text:
            sys.exit(f"error: {name} has a rule that fails; see above, or run "
                     "tools/dev format")


if __name__ == "__main__":
    main()
