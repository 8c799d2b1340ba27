"""Runs Arm's own tools: the reference model, the converters and Vela."""

import csv
import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Sequence

import numpy
import tosa_converter_for_tflite as converter
import tosa_tools

from common import PEER, VENV

Array = Any

# The programs themselves, without the Python launchers that start them.
BIN = Path(tosa_tools.__path__[0], "bin")
DTYPES = {"i1": "bool", "i8": "int8", "i16": "int16", "i32": "int32",
          "i48": "int64", "i64": "int64", "f16": "float16", "f32": "float32"}

#: What ExecuTorch tells Vela.
BOARDS = {
    "u85": ("ethos-u85-256", "Ethos_U85_SYS_DRAM_Mid", "Sram_Only"),
    "u55": ("ethos-u55-128", "Ethos_U55_High_End_Embedded", "Shared_Sram"),
    "u65": ("ethos-u65-256", "Ethos_U65_High_End", "Dedicated_Sram_384KB")}


class Refused(Exception):
    """One of the tools does not take a model."""


@dataclass(frozen=True)
class Port:
    name: str
    shape: tuple[int, ...]
    element: str


@dataclass(frozen=True)
class Estimate:
    cycles: int
    sram: float


def run(*command: object, cwd: Optional[Path] = None) -> str:
    # When it aborts, the reference model starts any debugger that it finds.
    environment = {**os.environ, "PATH": "/nowhere"}
    result = subprocess.run([str(part) for part in command], cwd=cwd,
                            env=environment, timeout=600,
                            capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        raise Refused((result.stderr + result.stdout)[:2000])
    return result.stdout


def translate(model: Path, target: Path) -> Path:
    """The model as a .tosa file that none of our code has touched."""
    if model.suffix == ".tosa":
        return model
    if model.suffix == ".mlir":
        generic = target.with_suffix(".generic")
        run(PEER, model, "--mlir-print-op-generic", "-o", generic,
            "--mlir-print-elementsattrs-with-hex-if-larger=-1")
        model = generic
    run(BIN / "tosa-translate", "--serialize", model, "-o", target)
    return target


def convert(tflite: Path, target: Path) -> Path:
    """The converter's TOSA, as bytecode."""
    converter.tflite_flatbuffer_to_tosa_mlir(
        str(tflite), str(target), converter.TosaConverterOutputFormat.Bytecode)
    return target


def ports_of(file: Path) -> tuple[list[Port], list[Port]]:
    """The inputs and the outputs of a .tosa file."""
    text = run(BIN / "tosa-translate", "--deserialize", file,
               "--mlir-elide-elementsattrs-if-larger=1")
    line = next(each for each in text.splitlines() if "func.func" in each)
    inputs, _, outputs = line.partition("->")

    def read(part: str) -> list[Port]:
        return [Port(name, tuple(map(int, shape.split("x")[:-1])), element)
                for shape, element, name in re.findall(
                    r'tensor<((?:\d+x)*)(\w+)> {tosa.tensor_name = "(.*?)"',
                    part)]
    return read(inputs), read(outputs)


def sample(ports: Sequence[Port], seed: int) -> list[Array]:
    """Seed 0 gives the input for which the torch models have their results."""
    def one(port: Port) -> Array:
        random = numpy.random.default_rng(seed)
        if port.element.startswith("f"):
            values: Array = random.standard_normal(port.shape)
        elif port.element == "i32":
            values = random.integers(0, 1000, port.shape, "i4")
        elif port.element == "i1":
            values = random.integers(0, 2, port.shape)
        elif port.element == "i16":
            values = random.integers(-32768, 32768, port.shape)
        else:
            values = random.integers(-128, 128, port.shape)
        return numpy.asarray(values).astype(DTYPES[port.element])
    return [one(port) for port in ports]


def execute(file: Path, inputs: Sequence[Array]) -> list[Array]:
    """What the reference model computes."""
    takes, gives = ports_of(file)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for index, values in enumerate(inputs):
            numpy.save(folder / f"in{index}.npy", values)
        (folder / "desc.json").write_text(json.dumps({
            "tosa_file": str(file.absolute()),
            "ifm_name": [port.name for port in takes],
            "ifm_file": [f"in{index}.npy" for index in range(len(takes))],
            "ofm_name": [port.name for port in gives],
            "ofm_file": [f"out{index}.npy" for index in range(len(gives))]}))
        run(BIN / "tosa_reference_model", "--test_desc", "desc.json",
            f"--tosa_file={file.absolute()}", cwd=folder)
        return [numpy.load(folder / f"out{index}.npy")
                for index in range(len(gives))]


def are_identical(first: Sequence[Array], second: Sequence[Array]) -> bool:
    """To the last bit, but that any NaN equals any NaN."""
    def bits(values: Array) -> bytes:
        if values.dtype.kind == "f":
            values = numpy.where(numpy.isnan(values), numpy.nan, values)
        return bytes(values.tobytes())
    return [(each.shape, bits(each)) for each in first] == [
        (each.shape, bits(each)) for each in second]


def estimate(file: Path, board: str) -> Optional[Estimate]:
    """Vela's, or None if it refuses the model.

    `board` is one of BOARDS, or an accelerator on Vela's default board.
    """
    with tempfile.TemporaryDirectory() as scratch:
        try:
            run(VENV / "bin/vela", file, *flags_for(board),
                "--output-format", "raw", "--output-dir", scratch)
        except Refused:
            return None
        for summary in Path(scratch).glob("*summary*.csv"):
            with summary.open() as rows:
                row = next(csv.DictReader(rows))
            return Estimate(int(float(row["cycles_total"])),
                            float(row["sram_memory_used"]))
    return None


def flags_for(board: str) -> list[str]:
    if board not in BOARDS:
        return [f"--accelerator-config={board}"]
    return ["--config=Arm/vela.ini", *map("--{}={}".format, (
        "accelerator-config", "system-config", "memory-mode"), BOARDS[board])]


def cycles(file: Path, board: str) -> Optional[int]:
    found = estimate(file, board)
    return found.cycles if found else None
