"""Reads the log in which tosa-rewrite records each run that a test makes."""

import argparse
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

# A rule is known by its place, however a test spells the path.
RulePlace = tuple[Path, int]

VALUE_FLAGS = ["rules", "only-rule", "disable-rule", "max-rewrites", "recipe",
               "merge", "batch", "input-shape", "io", "choices", "irdl-file"]
PREFIX_FLAGS = ["I", "D"]
SWITCHES = ["allow-unregistered-dialect", "split-input-file"]


@dataclass(frozen=True)
class Run:
    folder: Path
    # None if the run failed, as its test expected.
    input: Optional[Path]
    # Those of its flags that tosa-rewrite-check takes too.
    flags: tuple[str, ...]
    expects_errors: bool
    fired: frozenset[RulePlace]


def shared_flags(arguments: list[str]) -> tuple[str, ...]:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for name in PREFIX_FLAGS:
        parser.add_argument(f"-{name}", action="append", default=[])
    for name in VALUE_FLAGS:
        parser.add_argument(f"--{name}", f"-{name}", dest=name,
                            action="append", default=[])
    for name in SWITCHES:
        parser.add_argument(f"--{name}", f"-{name}", dest=name,
                            action="store_true")
    found = vars(parser.parse_known_args(arguments)[0])
    return (*(f"-{name}{value}"
              for name in PREFIX_FLAGS for value in found[name]),
            *(f"--{name}={value}"
              for name in VALUE_FLAGS for value in found[name]),
            *(f"--{name}" for name in SWITCHES if found[name]))


def find_input(copy: Path, folder: Path,
               arguments: list[str]) -> Optional[Path]:
    """The file itself if it is still there, so that messages can name it."""
    if not copy.exists():
        return None
    for path in (folder / argument for argument in arguments):
        if os.path.isfile(path) and path.read_bytes() == copy.read_bytes():
            return path
    return copy


def read_run(entry: Path) -> Run:
    command = os.fsdecode((entry / "command").read_bytes())
    started_in, *arguments = command.split("\0")
    folder = Path(started_in)
    report = json.loads((entry / "report.json").read_bytes())
    return Run(
        folder=folder,
        input=find_input(entry / "input", folder, arguments),
        flags=shared_flags(arguments),
        expects_errors=any(argument.endswith("-verify-diagnostics")
                           for argument in arguments),
        fired=frozenset(((folder / rule["file"]).resolve(), rule["line"])
                        for rule in report["rules"]))


def read_runs(log: Path) -> list[Run]:
    return sorted(set(map(read_run, log.iterdir())),
                  key=lambda run: (str(run.input), run.flags))
