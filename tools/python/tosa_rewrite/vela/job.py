"""One network on its way through Vela, and the limits that ours must keep."""

import sys
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, Mapping, Optional, Sequence, Union

from ..api import File, Result, RewriteError, rewrite
from .compiler import Compiled, compile_bytes
from .errors import Unfit, UsageError, first_error
from .flags import VelaFlags
from .judging import Verdict
from .summary import KIB, Summary


@dataclass(frozen=True)
class Settings:
    recipe: Sequence[File] = ()
    budget: Optional[int] = None
    choices: Union[File, Mapping[str, Any], None] = None
    test_inputs: Sequence[Path] = ()
    #: The bytes by which the memory that holds the weights may grow.
    extra_weights: Optional[int] = None

    def find_error(self, **parameters: str) -> Optional[str]:
        try:
            rewrite(b"module {}", recipe=self.recipe or "ethos-u",
                    choices=self.choices, parameters=parameters,
                    warn_only=True)
        except RewriteError as error:
            return error.diagnostic.strip().removeprefix("error: ")
        return None

    @cached_property
    def reads_npu(self) -> bool:
        """It is an error to give a recipe a parameter that no rule reads."""
        return not self.recipe or self.find_error(npu="u85") is None

    def check(self) -> None:
        """A bad recipe or file of choices must not pass for a lost search."""
        if self.budget is not None and self.budget < 1:
            raise UsageError("the budget must be at least 1")
        if (self.extra_weights or 0) < 0:
            raise UsageError("the extra weights must not be negative")
        parameters = {"npu": "u85"} if self.reads_npu else {}
        if error := self.find_error(**parameters):
            raise UsageError(error)


@dataclass(frozen=True)
class Candidate:
    rewritten: Result
    compiled: Compiled
    #: Those that Vela has compiled it with.
    flags: VelaFlags


@dataclass
class Job:
    """One network, and Vela's own result for it."""

    stem: str
    flags: VelaFlags
    own: Compiled
    settings: Settings
    own_verdict: Verdict = Verdict("unjudged")
    #: Those on files of ours, by a hash of each.
    verdicts: dict[bytes, Verdict] = field(default_factory=dict)
    #: The best so far, whether or not it wins.
    best: Optional[Candidate] = None
    warnings: list[str] = field(default_factory=list)
    cache: dict[tuple[bytes, str], Compiled] = field(default_factory=dict)

    def compile(self, model: bytes, suffix: str, flags: VelaFlags) -> Compiled:
        key = sha256(model).digest(), " ".join(flags.words())
        if key not in self.cache:
            show_progress(f"compilation {len(self.cache) + 2}")
            self.cache[key] = compile_bytes(
                model, self.stem + suffix, flags,
                timeout=600 + 20 * self.own.seconds)
        return self.cache[key].checked()

    def rewrite(self, model: bytes, **options: Any) -> Result:
        parameters = {"npu": self.flags.npu} if self.settings.reads_npu else {}
        try:
            # Vela is the judge of what it takes, and not the gate.
            return rewrite(model, recipe=self.settings.recipe or "ethos-u",
                           parameters=parameters, emit="tosa",
                           warn_only=True, **options)
        except RewriteError as error:
            raise Unfit(first_error(error.diagnostic)) from error

    def flags_to_try(self) -> list[VelaFlags]:
        """Vela spends SRAM on speed, so it is first held to what it took."""
        free = self.flags.changed("ignore-ops")
        if not self.own.has_model or free.get("optimise") == "Size":
            return [free]
        sram = self.own.summary.memory["SRAM"]
        if not 0 < sram < self.own.summary["arena_cache_size"] * KIB:
            return [free]
        return [free.changed("arena-cache-size", sram), free]

    def limits(self) -> dict[str, int]:
        if not self.own.has_model:
            return {}
        own = self.own.summary
        limits = own.memory
        limits[own.weights_area] += self.settings.extra_weights or 0
        return limits

    def excess(self, summary: Summary) -> dict[str, int]:
        return {area: summary.memory[area] - limit
                for area, limit in self.limits().items()
                if summary.memory[area] > limit}

    @property
    def rejected(self) -> list[Verdict]:
        return [each for each in self.verdicts.values()
                if each.kind != "right"]

    @property
    def has_rival(self) -> bool:
        """Whether there is a result of Vela's that ours must beat."""
        return self.own.has_model and self.own_verdict.kind != "wrong"

    def find_loss(self, ours: Summary) -> Optional[str]:
        if not self.has_rival:
            return None
        own = self.own.summary
        loss = (f"the best rewritten model has {ours.cycles / own.cycles:.3f} "
                "times the cycles")
        if ours.cycles >= own.cycles:
            return loss
        if excess := self.excess(ours):
            return f"{loss}, but takes " + " and ".join(
                f"{size:,} bytes more {area}" for area, size in excess.items())
        return None


def show_progress(text: str) -> None:
    """On one line of a terminal, which no text clears."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
