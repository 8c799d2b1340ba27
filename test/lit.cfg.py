"""The tests of the tools. Those of the rules run under tosa-rewrite-test."""

import os
import shutil
import subprocess

import lit.formats

config = globals()["config"]
config.name = "tosa-rewrite"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs", "patterns", "targets"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.build_dir, "test")

config.environment["PATH"] = os.pathsep.join([
    os.path.join(config.build_dir, "bin"), config.llvm_tools_dir,
    os.environ["PATH"]])
config.environment["TOSA_REWRITE_CACHE"] = os.path.join(
    config.test_exec_root, "cache")
venv = os.environ.get("TOSA_REWRITE_VENV",
                      os.path.join(config.source_dir, "build/venv"))
config.environment["TOSA_REWRITE_VENV"] = venv
config.environment["TOSA_REWRITE"] = os.path.join(config.build_dir,
                                                  "bin/tosa-rewrite")
config.environment["MLIR_OPT"] = "mlir-opt"
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

config.substitutions += [
    ("%root", config.source_dir),
    ("%venv", venv),
    ("%build", config.build_dir),
    ("%llvm-lib", config.llvm_library_dir),
    ("%cxx", config.compiler),
    ("%log-of-exp", os.path.join(config.test_source_root,
                                 "Inputs/log-of-exp.mlir")),
    # `%exits 1 command` passes only on that exit status.
    ("%exits", os.path.join(config.test_source_root, "Inputs/exits")),
]

if models := os.environ.get("TOSA_REWRITE_MODELS"):
    config.available_features.add("models")
    config.environment["TOSA_REWRITE_MODELS"] = os.path.abspath(models)
if config.is_sanitized:
    config.available_features.add("sanitizers")
    # By default a report exits with 1, which many tests expect.
    for variable in ["ASAN_OPTIONS", "UBSAN_OPTIONS"]:
        config.environment[variable] = (
            "exitcode=99:" + os.environ.get(variable, ""))
if shutil.which("git") and subprocess.run(
        ["git", "-C", config.source_dir, "cat-file", "-e", "02b27b4"],
        capture_output=True).returncode == 0:
    config.available_features.add("history")
for program in ["chromium", "dpkg-shlibdeps", "mlir-opt-19",
                "mlir-pdll-lsp-server"]:
    if shutil.which(program, path=config.environment["PATH"]):
        config.available_features.add(program)
