"""One network on its way through Vela, and what is known of it so far."""

import json
import sys
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, Callable, Mapping, Optional, Sequence, Union

from ..api import File, Result, RewriteError, rewrite
from .compiler import Compiled, compile_bytes
from .errors import Unfit, UsageError, first_error
from .flags import VelaFlags
from .judging import Verdict
from .limits import Figures, Limits
from .summary import KIB

#: A second process for Vela takes longer to start than it saves on a model
#: that compiles in so many seconds.
QUICK = 0.6


def as_choices(entries: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    return {"format_version": 1, "choices": entries}


@dataclass(frozen=True)
class Settings:
    recipe: Sequence[File] = ()
    budget: Optional[int] = None
    choices: Union[File, Mapping[str, Any], None] = None
    test_inputs: Sequence[Path] = ()
    #: The bytes by which the memory that holds the weights may grow.
    extra_weights: Optional[int] = None
    max_sram: Optional[int] = None
    max_file: Optional[int] = None

    def find_error(self, **parameters: str) -> Optional[str]:
        try:
            rewrite(b"module {}", recipe=self.recipe or "ethos-u",
                    choices=self.choices, parameters=parameters,
                    warn_only=True)
        except RewriteError as error:
            return error.diagnostic.strip().removeprefix("error: ")
        return None

    @cached_property
    def parameters_read(self) -> list[str]:
        """It is an error to give a recipe a parameter that no rule reads."""
        examples = {"npu": "u85", "saves_sram": "true"}
        return [name for name, value in examples.items()
                if not self.recipe or not self.find_error(**{name: value})]

    @cached_property
    def saved_choices(self) -> list[dict[str, Any]]:
        given: Any = self.choices or {"choices": []}
        if not isinstance(given, Mapping):
            given = json.loads(Path(given).read_bytes())
        return list(given["choices"])

    def choices_for(self, body: int) -> Optional[Mapping[str, Any]]:
        if self.choices is None:
            return None
        return as_choices([
            {**each, "function": each["function"].partition("#")[0]}
            for each in self.saved_choices
            if each["function"].partition("#")[2] == str(body or "")])

    def check(self) -> None:
        """A bad recipe or file of choices must not pass for a lost search."""
        if self.budget is not None and self.budget < 1:
            raise UsageError("the budget must be at least 1")
        if min(self.extra_weights or 0, self.max_sram or 0,
               self.max_file or 0) < 0:
            raise UsageError("a number of bytes must not be negative")
        if self.recipe or self.choices is not None:
            npu = {"npu": "u85"} if "npu" in self.parameters_read else {}
            if error := self.find_error(**npu):
                raise UsageError(error)


@dataclass(frozen=True)
class Rewriting:
    """What the rules and then Vela have made of a model, or of a piece."""

    result: Result
    compiled: Compiled
    #: Those that Vela has compiled it with.
    flags: VelaFlags
    #: The position of the piece among the model's bodies.
    body: int

    @property
    def choices(self) -> list[dict[str, Any]]:
        """Each body is a function of one name, so the later get a number."""
        suffix = f"#{self.body}" if self.body else ""
        return [{**each, "function": each["function"] + suffix}
                for each in self.result.choices.get("choices", [])]


@dataclass(frozen=True)
class Candidate:
    #: What the user would get.
    compiled: Compiled
    #: The largest comes first.
    rewritings: Sequence[Rewriting]
    #: How much of the model is rewritten, and what has stopped the rest.
    scope: str
    run: Callable[[], Verdict]


@dataclass
class Job:
    """One network, and Vela's own result for it."""

    stem: str
    flags: VelaFlags
    #: What Vela gives with the user's flags.
    alone: Compiled
    #: What ours must beat. That is the same, unless Vela needs `own_flags` to
    #: stay within the user's SRAM.
    own: Compiled
    own_flags: VelaFlags
    settings: Settings
    own_verdict: Verdict = Verdict("unjudged")
    #: Those on files of ours, by a hash of each.
    verdicts: dict[bytes, Verdict] = field(default_factory=dict)
    #: The best so far, whether or not it wins.
    best: Optional[Candidate] = None
    trials: list[Figures] = field(default_factory=list)
    cache: dict[tuple[bytes, str], Compiled] = field(default_factory=dict)
    turn: Lock = field(default_factory=Lock)

    @staticmethod
    def start(stem: str, flags: VelaFlags, settings: Settings,
              compile: Callable[[VelaFlags], Compiled]) -> "Job":
        alone, most = compile(flags), settings.max_sram
        if most and alone.has_model and alone.figures.sizes["SRAM"] > most:
            for lean in (flags.changed("arena-cache-size", most),
                         flags.changed("optimise", "Size")):
                own = compile(lean)
                if own.has_model and own.figures.sizes["SRAM"] <= most:
                    return Job(stem, flags, alone, own, lean, settings)
        return Job(stem, flags, alone, alone, flags, settings)

    @cached_property
    def limits(self) -> Limits:
        settings, alone = self.settings, self.alone
        return Limits.of(alone.figures if alone.has_model else None,
                         self.flags.get("optimise") == "Size",
                         settings.max_sram, settings.max_file,
                         settings.extra_weights)

    @property
    def saves_sram(self) -> bool:
        """Whether the rules that spend cycles on SRAM are worth trials."""
        return (self.limits.wants_least_sram or
                self.settings.max_sram is not None or
                any(each["rule"].startswith("Halve")
                    for each in self.settings.saved_choices))

    def compile(self, model: bytes, suffix: str, flags: VelaFlags) -> Compiled:
        key = sha256(model).digest(), " ".join(flags.words())
        if key not in self.cache:
            show_progress(f"compilation {len(self.cache) + 2}")
            with self.turn if self.own.seconds < QUICK else Lock():
                self.cache[key] = compile_bytes(
                    model, self.stem + suffix, flags,
                    timeout=int(600 + 20 * self.own.seconds))
        return self.cache[key].checked()

    def rewrite(self, model: bytes, saves_sram: bool = False,
                **options: Any) -> Result:
        values = {"npu": self.flags.npu,
                  "saves_sram": saves_sram or self.saves_sram}
        try:
            # Vela is the judge of what it takes, and not the gate.
            return rewrite(
                model, recipe=self.settings.recipe or "ethos-u", emit="tosa",
                parameters={name: values[name]
                            for name in self.settings.parameters_read},
                warn_only=True, **options)
        except RewriteError as error:
            raise Unfit(first_error(error.diagnostic)) from error

    @property
    def free_flags(self) -> VelaFlags:
        """Those for a model of ours."""
        return self.flags.changed("ignore-ops")

    @property
    def held_flags(self) -> VelaFlags:
        """Vela spends SRAM on speed, so these hold it to the limit."""
        most = self.limits.all.get("SRAM")
        if not most or self.alone.has_model and (
                most >= self.alone.summary["arena_cache_size"] * KIB):
            return self.free_flags
        return self.free_flags.changed("arena-cache-size", most)

    @property
    def rejected(self) -> list[Verdict]:
        return [each for each in self.verdicts.values()
                if each.kind != "right"]

    @property
    def has_rival(self) -> bool:
        """Whether there is a result of Vela's that ours must beat."""
        return (self.own.has_model and self.own_verdict.kind != "wrong" and
                self.limits.admits(self.own.figures))

    def would_win(self, ours: Figures) -> bool:
        limits = self.limits
        if not self.has_rival:
            return limits.admits(ours)
        own = self.own.figures
        if own.excess_over(limits.all):
            return limits.rank(ours) < limits.rank(own)
        return not ours.excess_over(limits.all) and limits.gains(ours, own)


def show_progress(text: str) -> None:
    """On one line of a terminal, which no text clears."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
