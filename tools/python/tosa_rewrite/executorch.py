"""Makes ExecuTorch's Ethos-U back end compile a rewritten model."""

import inspect
import os
import sys
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any, Iterator, Mapping, Optional, Sequence, Union

from .api import File, RewriteError
from .vela.compiler import compile_bytes
from .vela.errors import UsageError
from .vela.flags import VelaFlags
from .vela.job import Job, Settings
from .vela.outcome import Outcome, decide
from .vela.raw import payload_of
from .vela.release import require_known_vela

MODULE = "executorch.backends.arm.ethosu.backend"
SEAM = "_compile_tosa_flatbuffer"

Choices = Union[File, Mapping[str, Any]]


def find_backend() -> Any:
    try:
        backend = import_module(MODULE).EthosUBackend
        seam = inspect.getattr_static(backend, SEAM)
        if isinstance(seam, staticmethod) and [
                *inspect.signature(seam.__func__).parameters] == [
                "tosa_flatbuffer", "compile_spec"]:
            return backend
        cause = "it has another signature"
    except (ImportError, AttributeError) as error:
        cause = str(error)
    raise RewriteError(
        f"cannot wrap {MODULE}.EthosUBackend.{SEAM}(tosa_flatbuffer, "
        f"compile_spec): {cause}; run pip install executorch==1.6.0")


def choose(model: bytes, words: Sequence[str], settings: Settings) -> Outcome:
    _, flags = VelaFlags.parse(" ".join(words).split())
    flags = flags.changed("output-format", "raw")
    return decide(Job.start("model", flags, settings, partial(
        compile_bytes, model, "model.tosa")), model)


@contextmanager
def rewriting(*, budget: Optional[int] = None, recipe: Sequence[File] = (),
              extra_weights: Optional[int] = None,
              max_sram: Optional[int] = None, max_file: Optional[int] = None,
              choices: Union[Choices, Sequence[Choices]] = (),
              allow_wrong: bool = False) -> Iterator[list[Outcome]]:
    """Gives a list, which gets an outcome for each partition that is compiled.

    `choices` has those of an earlier export's outcomes, in their order.
    """
    backend = find_backend()
    original = inspect.getattr_static(backend, SEAM)
    settings = Settings(recipe, budget, extra_weights=extra_weights,
                        max_sram=max_sram, max_file=max_file)
    outcomes: list[Outcome] = []
    all_choices: list[Choices] = (
        [choices] if isinstance(choices, (str, os.PathLike, Mapping))
        else list(choices))
    try:
        require_known_vela()
        settings.check()
        for each in all_choices:
            replace(settings, choices=each).check()
    except UsageError as error:
        raise RewriteError(str(error)) from error

    def compile_best(tosa_flatbuffer: bytes, compile_spec: Any) -> Any:
        number = len(outcomes)
        saved = all_choices[number] if number < len(all_choices) else None
        outcome = choose(tosa_flatbuffer, compile_spec.compiler_flags,
                         replace(settings, choices=saved))
        outcomes.append(outcome)
        if outcome.misfit:
            raise RewriteError(f"partition {number}: {outcome.misfit}")
        if outcome.is_wrong and not allow_wrong:
            raise RewriteError(f"partition {number}: {outcome.refusal}. "
                               "allow_wrong=True keeps Vela's")
        for line in outcome.lines:
            print(f"tosa-rewrite: {line}", file=sys.stderr)
        # ExecuTorch appends to the list.
        compile_spec = copy(compile_spec)
        compile_spec.compiler_flags = list(compile_spec.compiler_flags)
        flags = outcome.job.own_flags
        if (best := outcome.job.best) and not outcome.reason:
            [ours] = best.rewritings
            tosa_flatbuffer, flags = ours.result.model, ours.flags
        compile_spec.compiler_flags += [
            f"--{name}={value}" for name in ("arena-cache-size", "optimise")
            for value in flags.values.get(name, [])]
        result = original.__func__(tosa_flatbuffer, compile_spec)
        blobs = [result.processed_bytes,
                 *(block.payload for block in result.external_blocks)]
        if outcome.kept.has_model and not all(
                any(part in blob for blob in blobs)
                for part in payload_of(outcome.kept.model)):
            raise RewriteError(f"partition {number}: ExecuTorch has compiled "
                               "another payload than the one that was run")
        return result

    setattr(backend, SEAM, staticmethod(compile_best))
    try:
        yield outcomes
    finally:
        setattr(backend, SEAM, original)
