"""Compares the natives on standard input with a file's declarations."""

import json
import re
import sys
from pathlib import Path

declarations = re.findall(
    r"^///.*\n((?:Constraint|Rewrite) \w+\([^)]*\)(?: -> \w+)?);$",
    Path(sys.argv[1]).read_text(), re.MULTILINE)
declared = sorted(re.sub(r"\w+: ", "", each) for each in declarations)
registered = sorted(json.load(sys.stdin)["natives"])
assert declared == registered, set(declared) ^ set(registered)
