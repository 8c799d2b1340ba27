"""Compares the natives on standard input with a folder's declarations."""

import json
import re
import sys
from pathlib import Path

declarations = [
    declaration for file in Path(sys.argv[1]).rglob("*.pdll")
    for declaration in re.findall(
        r"^///.*\n((?:Constraint|Rewrite) \w+\([^)]*\)(?: -> \w+)?);$",
        file.read_text(), re.MULTILINE)]
declared = sorted(re.sub(r"\w+: ", "", " ".join(each.split()))
                  for each in declarations)
registered = sorted(json.load(sys.stdin)["natives"])
assert declared == registered, set(declared) ^ set(registered)
