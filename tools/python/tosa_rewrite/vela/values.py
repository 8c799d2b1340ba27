"""Runs models, to compare what they compute."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Sequence

import numpy

from ..launch import BIN
from .errors import Unfit, UsageError, first_error, last_line

#: One array for each end, with a first axis of samples.
Samples = Sequence[Any]

CHECKER = BIN / "tosa-rewrite-check"
TIMEOUT = 1800


def run_litert(who: str, *arguments: object) -> None:
    run = subprocess.run(
        [sys.executable, Path(__file__).with_name("litert.py"),
         *map(str, arguments)], stdin=subprocess.DEVNULL, capture_output=True,
        text=True, errors="replace", timeout=TIMEOUT)
    if run.returncode != 0:
        raise Unfit(f"{who} fails: {last_line(run.stderr)}")


def convert(tflite: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        model, target = Path(scratch, "m.tflite"), Path(scratch, "m.mlirbc")
        model.write_bytes(tflite)
        run_litert("Arm's converter", "convert", model, target)
        return target.read_bytes()


def run_tflite(tflite: bytes, inputs: Samples) -> Samples:
    with tempfile.TemporaryDirectory() as scratch:
        model, given, target = (
            Path(scratch, name) for name in ("m.tflite", "in.npz", "out.npz"))
        model.write_bytes(tflite)
        numpy.savez(given, *inputs)
        run_litert("LiteRT", "run", model, given, target)
        with numpy.load(target) as outputs:
            return list(outputs.values())


def run_checker(first: bytes, second: bytes, inputs: Sequence[Path],
                folder: Path) -> "subprocess.CompletedProcess[str]":
    (folder / "a.tosa").write_bytes(first)
    (folder / "b.tosa").write_bytes(second)
    return subprocess.run(
        [CHECKER, folder / "a.tosa", f"--against={folder / 'b.tosa'}",
         f"--save-outputs={folder}", *(f"--input={each}" for each in inputs)],
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, text=True, errors="replace", timeout=TIMEOUT)


def compare_models(given: bytes, ours: bytes, inputs: Sequence[Path]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run = run_checker(given, ours, inputs, Path(scratch))
    if run.returncode == 1:
        raise UsageError(first_error(run.stdout))
    if run.returncode != 0:
        raise Unfit("the checker does not find the results equal: " +
                    last_line(run.stdout))


def run_tosa(tosa: bytes, inputs: Sequence[Any], count: int) -> list[Any]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = [folder / f"{index}.npy" for index in range(len(inputs))]
        for file, values in zip(files, inputs):
            numpy.save(file, values)
        run = run_checker(tosa, tosa, files, folder)
        if run.returncode != 0:
            raise Unfit("the rewritten model cannot be run: " +
                        first_error(run.stdout))
        return [numpy.load(folder / f"b-output-{index}.npy")
                for index in range(count)]


def compare_with_litert(tflite: bytes, tosa: bytes, inputs: Samples) -> None:
    expected = run_tflite(tflite, inputs)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        found = list(pool.map(lambda each: run_tosa(tosa, each, len(expected)),
                              zip(*inputs)))
    for wanted, outputs in zip(expected, zip(*found)):
        actual = numpy.stack(outputs)
        if actual.nbytes != wanted.nbytes:
            raise Unfit("the TOSA has other outputs than the .tflite")
        # TOSA's integers have no sign of their own.
        actual = actual.view(wanted.dtype).reshape(wanted.shape)
        if actual.tobytes() != wanted.tobytes():
            gap = abs(actual.astype(float) - wanted.astype(float)).max()
            raise Unfit("the TOSA's results differ from LiteRT's, "
                        f"by up to {gap:g}")
