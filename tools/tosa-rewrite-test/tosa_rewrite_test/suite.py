"""Runs a folder of tests under lit, with a configuration made on the spot."""

import os
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

CONFIG = """\
import os, sys
sys.path.insert(0, {package_parent!r})
from tosa_rewrite_test.lit_format import RuleTest
config.name = "rules"
config.test_format = RuleTest()
config.suffixes = [".mlir"]
config.excludes = ["Inputs"]
config.test_source_root = {source_root!r}
config.test_exec_root = os.path.dirname(__file__)
config.environment.update(os.environ)
config.substitutions.append(("%rules", {rules!r}))
"""


@dataclass(frozen=True)
class Suite:
    bin_dir: Path
    llvm_dir: Path
    rules: list[str]
    recipes: list[str]
    end_rules: list[str]
    parameters: list[str]
    include_dirs: list[Path]
    root: Path
    tests: list[Path]

    def environment(self, *options: str) -> dict[str, str]:
        """Under it, a tool that is given no --rules takes those on test."""
        defaults = [f"--default-rules={path}" for path in self.rules]
        defaults += [f"--default-recipe={name}" for name in self.recipes]
        defaults += [f"--io={name}" for name in self.end_rules]
        defaults += [f"-D{each}" for each in self.parameters]
        defaults += [f"-I{path}" for path in self.include_dirs]
        path = [str(self.bin_dir), str(self.llvm_dir), os.environ["PATH"]]
        return {**os.environ,
                "PATH": os.pathsep.join(path),
                "PYTHONDONTWRITEBYTECODE": "1",
                "TOSA_REWRITE_OPTIONS": shlex.join([*defaults, *options])}

    def input_files(self) -> list[Path]:
        """Those that no report may replace."""
        given = [*map(Path, self.rules + self.recipes + self.end_rules),
                 *self.include_dirs]
        return [*self.tests, *given,
                *(file for path in given for file in path.rglob("*.pdl*"))]

    def run(self, tests: list[Path], tool_options: list[str],
            lit_options: list[str]) -> "subprocess.CompletedProcess[str]":
        environment = self.environment(*tool_options)
        lit = shutil.which("lit", path=environment["PATH"])
        if not lit:
            raise FileNotFoundError(
                "cannot find lit; install the package llvm-22-tools")
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "lit.cfg.py").write_text(CONFIG.format(
                package_parent=str(Path(__file__).parents[1]),
                source_root=str(self.root),
                rules=" --rules=".join(
                    shlex.quote(str(path)) for path in self.rules)),
                encoding="utf-8")
            paths = [str(scratch / test.relative_to(self.root))
                     for test in tests]
            return subprocess.run(
                [lit, *lit_options, *paths], env=environment, errors="replace",
                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def find_tests(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return sorted(test for test in path.rglob("*.mlir")
                  if "Inputs" not in test.relative_to(path).parts
                  and not test.name.startswith("."))
