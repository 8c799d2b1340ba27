#!/usr/bin/env python3
"""Prints IREE's compile and run time for an image model after `deploy`, to
those for the model as given. It needs the packages in docs/frameworks."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import iree.compiler
import iree.runtime
import numpy

from common import TOOL


def main() -> None:
    given = Path(sys.argv[1]).read_bytes()
    deployed = subprocess.check_output(
        [TOOL, "--recipe=deploy", "--emit=bytecode", sys.argv[1]])
    compiles, runners = [], []
    for model in (given, deployed):
        start = time.perf_counter()
        program = iree.compiler.compile_str(
            model, input_type="tosa", target_backends=["llvm-cpu"],
            extra_args=["--iree-llvmcpu-target-cpu=host"])
        compiles.append(time.perf_counter() - start)
        runners.append(
            iree.runtime.load_vm_flatbuffer(program, driver="local-sync"))

    def run(index: int) -> float:
        start = time.perf_counter()
        runners[index].main(numpy.ones((1, 3, 224, 224), "f")).to_host()
        return time.perf_counter() - start

    print(f"compile {compiles[1] / compiles[0]:.2f}, "
          f"run {median(run(1) / run(0) for _ in range(9)):.2f}")


if __name__ == "__main__":
    main()
