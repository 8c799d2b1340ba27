"""Looks for a header with the include paths of one source of the build."""

import json
import shlex
import subprocess
import sys

database, source, header = sys.argv[1:]
with open(database) as file:
    compiler, *flags = next(shlex.split(entry["command"])
                            for entry in json.load(file)
                            if entry["file"].endswith(source))
sys.exit(subprocess.run(
    [compiler, "-M", "-MG", "-x", "c++", "-",
     *(flag for flag in flags if flag.startswith("-I"))],
    input=f'#if !__has_include("{header}")\n#error not found\n#endif\n',
    text=True).returncode)
