"""The rules on test, as tosa-rewrite describes them."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

from .findings import shorten
from .runs import RulePlace
from .suite import Suite


@dataclass(frozen=True)
class Rule:
    name: str
    file: Path
    line: int
    guards: tuple[str, ...]
    is_explorable: bool
    # A shipped or marked rule says itself whether it is exact.
    states_exactness: bool
    # What picks it out after --only-rule, wherever its pack is kept.
    glob: str

    @property
    def place(self) -> RulePlace:
        return self.file, self.line

    @property
    def test_stem(self) -> str:
        """Tests that are written for it are named so."""
        return self.name if self.name.isidentifier() else self.file.stem

    def error(self, text: str) -> str:
        return f"{shorten(self.file)}:{self.line}: error: {text}"


def escape_glob(text: str) -> str:
    return re.sub(r"([][*?{}\\])", r"\\\1", text)


def glob_for(entry: dict[str, Any], entries: list[dict[str, Any]]) -> str:
    """A rule with no name goes by its line, so its whole file stands in."""
    name, parts = entry["name"], Path(entry["file"]).parts
    is_named = name != f"{entry['file']}:{entry['line']}"
    rivals = [Path(other["file"]).parts for other in entries
              if other["file"] != entry["file"]
              and (other["name"] == name or not is_named)]
    if is_named and not rivals:
        return escape_glob(name)
    length = next(count for count in range(1, len(parts) + 1)
                  if all(each[-count:] != parts[-count:] for each in rivals))
    ending = escape_glob("/".join(parts[-length:]))
    return f"*/{ending}:{escape_glob(name) if is_named else '*'}"


def is_on_test(entry: dict[str, Any], suite: Suite) -> bool:
    """Shipped rules that stand beside a user's have tests of their own."""
    if entry["is_meaning"]:
        return False
    if suite.end_rules:
        return bool(entry["moves_ends"])
    return not entry["builtin"] or all(
        path.startswith("builtin:") for path in suite.rules) and not any(
            map(os.path.exists, suite.recipes))


def load_rules(suite: Suite) -> Optional[list[Rule]]:
    """None if they do not load, which the rewriter has then explained."""
    description = subprocess.run(
        ["tosa-rewrite", "--describe-rules"], env=suite.environment(),
        stdout=subprocess.PIPE)
    if description.returncode != 0:
        return None
    entries = json.loads(description.stdout)["rules"]
    return [Rule(entry["name"], Path(entry["file"]).resolve(), entry["line"],
                 tuple(dict.fromkeys(entry["guards"])), entry["explorable"],
                 entry["builtin"] or entry["marked_exact"],
                 glob_for(entry, entries))
            for entry in entries if is_on_test(entry, suite)]
