"""Holds a file for the board to the .tosa that it was made from."""

import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from os import sched_getaffinity
from pathlib import Path
from typing import Any, Mapping, Optional, Sequence

import numpy

from ..launch import BIN
from ..npu import RunError
from ..npu.ends import End, Samples, count_of
from ..npu.files import open_file
from ..npu.isolation import TIMEOUT, isolated
from ..npu.memory import Array
from . import samples
from .errors import UsageError, last_line
from .judging import Values, Verdict, judge_outputs

DTYPES = {
    "i1": "?", "i4": "i1", "i8": "i1", "i16": "i2", "i32": "i4", "i48": "i8",
    "i64": "i8", "ui8": "u1", "ui16": "u2", "f16": "f2", "f32": "f4"}


def inputs_of(reported: Sequence[Mapping[str, Any]]) -> list[End]:
    """`reported` are the ends in the rewriter's report."""
    ends = [end for end in reported if end["kind"] == "input"]
    for end in ends:
        if end["type"] not in DTYPES or None in end["shape"]:
            raise RunError(
                f"no values can be made for input {end['position']}")
    return [End(tuple(end["shape"]), numpy.dtype(DTYPES[end["type"]]),
                has_known_sign=False) for end in ends]


def seeded(ends: Sequence[End], first_seed: int = 0) -> Samples:
    """A 32-bit input may hold indices, so every other sample is 0 or 1."""
    inputs = [samples.seeded(end, seed, zero_point=0)
              for seed, end in enumerate(ends, first_seed)]
    for seed, (end, values) in enumerate(zip(ends, inputs), first_seed):
        if end.dtype.itemsize >= 4:
            values[1::2] = samples.seeded(end, seed)[::2]
    return inputs


def execute(model: bytes, inputs: Sequence[Array]) -> list[Array]:
    """Runs one sample as the specification says."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "model").write_bytes(model)
        for number, values in enumerate(inputs):
            numpy.save(folder / f"{number}.npy", values)
        flags = [f"--input={number}.npy" for number in range(len(inputs))]
        run = subprocess.run(
            [BIN / "tosa-rewrite-check", "model", "--against=model",
             "--save-outputs=.", *flags],
            cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, text=True, errors="replace",
            timeout=TIMEOUT)
        if run.returncode != 0:
            raise RunError(last_line(run.stdout.partition("\n")[0]))
        return [numpy.load(folder / f"a-output-{number}.npy")
                for number in range(len(list(folder.glob("a-output-*"))))]


def defined_results(model: bytes, inputs: Samples,
                    required: int = 0) -> tuple[Samples, Values]:
    """Leaves out the samples for which TOSA defines no result, unless they are
    among the first `required` ones."""
    def attempt(sample: int) -> Any:
        try:
            return execute(model, [each[sample] for each in inputs])
        except RunError as error:
            if sample < required:
                raise UsageError(
                    f"--test-input, sample {sample}: {error}") from error
            return error

    with ThreadPoolExecutor(len(sched_getaffinity(0))) as pool:
        results = list(pool.map(attempt, range(count_of(inputs))))
    kept = [at for at, each in enumerate(results) if isinstance(each, list)]
    if not kept:
        raise RunError(f"the model cannot be executed: {results[0]}")
    return [each[kept] for each in inputs], Values(
        [numpy.stack(each) for each in zip(*(results[at] for at in kept))])


def judge_here(contents: bytes, inputs: Samples, expected: Values,
               known: Optional[Sequence[int]]
               ) -> tuple[Verdict, Optional[Sequence[int]]]:
    return judge_outputs(open_file(contents), inputs, expected, known)


class TosaJudge:
    def __init__(self, model: bytes, ends: Sequence[Mapping[str, Any]],
                 own: Optional[bytes], test_inputs: Sequence[Path]) -> None:
        self.reference: Optional[tuple[Samples, Values]] = None
        #: The inputs that Vela's own file takes, and an application gives.
        self.taken: Optional[Sequence[int]] = None
        self.own = Verdict("unjudged", "there is none")
        try:
            inputs = inputs_of(ends)
            given = samples.read_samples(inputs, test_inputs)
            self.reference = defined_results(
                model, samples.together(given, seeded(inputs)),
                required=len(given[0]) if given else 0)
            if own:
                self.own, self.taken = isolated(judge_here, own,
                                                *self.reference, None)
        except RunError as error:
            self.own = Verdict.of(error)

    def judge(self, contents: bytes) -> Verdict:
        if not self.reference:
            return self.own
        try:
            return isolated(judge_here, contents, *self.reference,
                            self.taken)[0]
        except RunError as error:
            return Verdict.of(error)
