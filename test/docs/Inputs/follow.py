"""Does what a page says, in the current folder.

A block after a line that ends in `path`: is saved there. In a console block,
what follows a `$ command` is its whole output.
"""

import difflib
import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)

commands = 0
for path, language, text in BLOCK.findall(Path(sys.argv[1]).read_text()):
    if language != "console":
        if not path:
            continue
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(text)
        continue
    for step in re.split(r"(?m)^\$ ", text)[1:]:
        command, *expected = step.strip().splitlines()
        actual = subprocess.run(
            command, shell=True, text=True, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT).stdout
        actual = actual.replace(f"{Path.cwd()}/", "").strip().splitlines()
        if actual != expected:
            sys.exit("\n".join([command, *difflib.ndiff(expected, actual)]))
        commands += 1
assert commands > 0
