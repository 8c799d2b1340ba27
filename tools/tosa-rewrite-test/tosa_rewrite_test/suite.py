"""Runs a folder of tests under lit, with a configuration made on the spot."""

import os
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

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
    # Those that say which dialects there are.
    dialect_flags: list[str]
    # Where the tests find the two tools, which may be a user's own.
    tool_dir: Path
    root: Path
    tests: list[Path]

    def environment(self, *options: str) -> dict[str, str]:
        """Under it, a tool that is given no --rules takes those on test."""
        defaults = [f"--default-rules={path}" for path in self.rules]
        defaults += [f"--default-recipe={name}" for name in self.recipes]
        defaults += [f"--io={name}" for name in self.end_rules]
        defaults += [f"-D{each}" for each in self.parameters]
        defaults += [f"-I{path}" for path in self.include_dirs]
        defaults += self.dialect_flags
        path = [str(self.tool_dir), str(self.bin_dir), str(self.llvm_dir),
                os.environ["PATH"]]
        return {**os.environ,
                "PATH": os.pathsep.join(path),
                "PYTHONDONTWRITEBYTECODE": "1",
                "TOSA_REWRITE_OPTIONS": shlex.join([*defaults, *options])}

    def input_files(self) -> list[Path]:
        """Those that no report may replace."""
        listed = subprocess.run(["tosa-rewrite", "--list-rule-files"],
                                env=self.environment(), capture_output=True)
        return [*self.tests, *self.root.rglob("*.mlir"),
                *(Path(os.fsdecode(path))
                  for path in listed.stdout.split(b"\0") if path)]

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


def link_tools(folder: Path, programs: dict[str, Optional[Path]]) -> Path:
    """Gives a user's programs the names by which tests call the tools."""
    folder.mkdir()
    for name, program in programs.items():
        if not program:
            continue
        found = shutil.which(program)
        if not found:
            raise FileNotFoundError(f"cannot run '{program}'")
        (folder / name).symlink_to(os.path.abspath(found))
    return folder


def find_tests(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return sorted(test for test in path.rglob("*.mlir")
                  if "Inputs" not in test.relative_to(path).parts
                  and not test.name.startswith("."))
