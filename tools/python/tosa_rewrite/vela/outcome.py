"""Decides between Vela's own result and ours, and says why."""

import json
from dataclasses import asdict, dataclass, replace
from importlib import import_module
from typing import Any, Mapping, Optional

from ..api import Result, RewriteError, is_flatbuffer
from ..npu import RunError
from .compiler import Compiled
from .errors import Lost, Unfit, UsageError, first_error
from .job import Job, as_choices, show_progress
from .judging import Verdict
from .limits import LEAST_GAIN, Figures


@dataclass(frozen=True)
class Outcome:
    job: Job
    kept: Compiled
    #: Why Vela's own result stays, if it does.
    reason: Optional[str] = None

    @property
    def is_wrong(self) -> bool:
        return bool(self.reason) and self.job.own_verdict.kind == "wrong"

    @property
    def refusal(self) -> str:
        return (f"Vela's own result {self.job.own_verdict}; and none of ours "
                f"can take its place: {self.reason}")

    @property
    def misfit(self) -> Optional[str]:
        """Says how near a file has come, if none is within the limits."""
        job, limits = self.job, self.job.limits
        if self.kept.has_model and limits.admits(self.kept.figures):
            return None
        files = [job.own, *([job.best.compiled] if job.best else [])]
        found = [each.figures for each in files
                 if each.has_model and not limits.admits(each.figures)]
        if not found:
            return None
        nearest = min(found, key=limits.rank)
        flags = replace(limits, usual={}).flags_for(nearest)
        why = f" ({self.reason})" if not job.best or job.rejected else ""
        return (f"no file is within the limits{why}. The nearest takes "
                f"{nearest.sizes['SRAM']:,} bytes of SRAM, a file of "
                f"{nearest.sizes['file']:,} bytes and {nearest.cycles:,} "
                f"cycles, and needs {' '.join(flags)}")

    @property
    def comparison(self) -> str:
        job, ours = self.job, self.kept.figures
        text = f"{ours.cycles:,} cycles"
        if not job.own.has_model:
            return f"{text}, where Vela alone fails"
        if job.own_verdict.kind == "wrong":
            return f"{text}, where Vela's own result {job.own_verdict}"
        own, memory = job.alone.figures, self.kept.summary.memory
        if own.cycles:
            text += (f", {ours.cycles / own.cycles:.3f} times Vela's "
                     f"{own.cycles:,}")
        if ours.overhead != own.overhead:
            text += f", or {ours.time / own.time:.3f} times with the CPU's"
        return (text + "".join(
            f"; {area} {memory[area] - size:+,} bytes"
            for area, size in job.alone.summary.memory.items() if size) +
            f"; file {ours.sizes['file'] - own.sizes['file']:+,} bytes")

    @property
    def hint(self) -> Optional[str]:
        """What a larger budget would give."""
        limits, kept = self.job.limits, self.kept.figures
        trials = self.job.trials
        if self.job.own.has_model and self.job.own_verdict.kind != "wrong":
            trials = [*trials, self.job.alone.figures]
        if not (trial := limits.best_beyond(kept, trials)):
            return None
        return (f"with {' '.join(limits.flags_for(trial))}, a trial has "
                f"{ratios(trial, kept, limits.wants_least_sram)} of this file")

    @property
    def verdict(self) -> str:
        if self.is_wrong:
            return f"kept a wrong file, as was allowed: {self.refusal}"
        added = [word for word in self.job.own_flags.words()
                 if word not in self.job.flags.words()]
        if not self.reason:
            kept = f"kept the rewritten model: {self.comparison}"
        elif added:
            kept = (f"kept Vela's own result under {' '.join(added)}: "
                    f"{self.comparison}; beside it, {self.reason}")
        else:
            kept = f"kept Vela's own result: {self.reason}"
        scope = self.job.best.scope if self.job.best else None
        return "; ".join(filter(None, [kept, scope, self.hint]))

    @property
    def results(self) -> list[Result]:
        """The rewriter's, for each body of the best file."""
        best = self.job.best
        return [each.result for each in best.rewritings] if best else []

    @property
    def warnings(self) -> list[str]:
        found, own = [], self.job.own_verdict
        given = self.job.settings.saved_choices
        if self.job.best:
            places = [*map(place_of, self.choices["choices"])]
            stale = [each for each in given if place_of(each) not in places]
            if stale:
                found.append(
                    f"--choices: {len(stale)} of {len(given)} fit no place, "
                    f"such as {json.dumps(place_of(stale[0]))}; the model "
                    "or the rules have changed since the search")
        if rejected := self.job.rejected:
            found.append(f"{len(rejected)} trial(s) were run and rejected; "
                         f"the first {rejected[0]}")
        trials = [trial for each in self.results
                  for trial in each.report.get("search", {}).get("trials", [])]
        failed = [each["failure"] for each in trials if "failure" in each
                  and not each["failure"].endswith(tuple(map(str, rejected)))]
        if failed:
            found.append(f"{len(failed)} of {len(trials)} trials have failed; "
                         f"the first: {failed[0].removeprefix('Unfit: ')}")
        if self.reason and self.kept.has_model and own.kind == "unjudged":
            found.append(f"Vela's own result {own}")
        return [f"warning: {each}" for each in found]

    @property
    def lines(self) -> list[str]:
        return [*self.warnings, self.verdict]

    @property
    def choices(self) -> dict[str, Any]:
        best = self.job.best
        return as_choices([choice for each in (best.rewritings if best else [])
                           for choice in each.choices])

    @property
    def report(self) -> dict[str, Any]:
        def figures(compiled: Optional[Compiled]) -> Optional[dict[str, Any]]:
            if not compiled or not compiled.has_model:
                return None
            return {"cycles": compiled.summary.cycles,
                    "memory": compiled.summary.memory,
                    "file": compiled.figures.sizes["file"],
                    "assumed_cycles": compiled.overhead}

        best = self.job.best
        return {"format_version": 1,
                "winner": "vela" if self.reason else "rewritten",
                "reason": self.reason,
                "vela_verdict": asdict(self.job.own_verdict),
                "rejected": [asdict(each) for each in self.job.rejected],
                "vela": figures(self.job.alone),
                "rewritten": figures(best.compiled if best else None),
                "scope": best.scope if best else None,
                "rewriting": self.results[0].report if self.results else None}


def place_of(choice: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in choice.items() if name != "fires"}


def ratios(ours: Figures, other: Figures, tells_sram: bool) -> str:
    sram = ours.sizes["SRAM"] / max(other.sizes["SRAM"], 1)
    # What the two spend alike on the CPU would only blur the ratio.
    shared = min(ours.overhead, other.overhead) if other.cycles else 0
    time = (ours.time - shared) / max(other.time - shared, 1)
    return (f"{sram:.3f} times the SRAM and " * tells_sram +
            f"{time:.3f} times the cycles")


def describe_loss(job: Job, ours: Figures) -> str:
    limits = job.limits
    excess = " and ".join(
        f"{size:,} bytes too many for the {name}"
        for name, size in ours.excess_over(limits.all).items())
    if not job.has_rival:
        return f"the best rewritten model takes {excess}"
    own = job.own.figures
    is_held_back = not excess and limits.best_beyond(ours, job.trials)
    text = (f"the best rewritten model "
            f"{'within the limits ' if is_held_back else ''}has " +
            ratios(ours, own, limits.wants_least_sram))
    if limits.gains(ours, own):
        return f"{text}, but takes {excess}"
    if limits.goal(ours) < limits.goal(own):
        return f"{text}, which gains under {LEAST_GAIN:.0%}"
    return text


def decide(job: Job, model: bytes) -> Outcome:
    route: Any = import_module(  # ExecuTorch's users need no LiteRT.
        ".from_tosa" if is_flatbuffer(model) else ".from_tflite", __package__)
    try:
        show_progress("running Vela's own result")
        judge = route.judge_of(job, model)
        job.own_verdict = judge.own
        return Outcome(job, route.improve(job, model, judge))
    except Lost as lost:
        return Outcome(job, job.own, describe_loss(job, *lost.args))
    except UsageError:
        raise
    except Exception as error:  # A build that worked with Vela must go on.
        reason = explain(error) or type(error).__name__
        if job.own_verdict == Verdict("unjudged"):
            job.own_verdict = Verdict("unjudged", reason)
        return Outcome(job, job.own, reason)
    finally:
        show_progress("")


def explain(error: Exception) -> str:
    if isinstance(error, RewriteError):
        return first_error(error.diagnostic)
    if isinstance(error, (Unfit, RunError)):
        return str(error)
    return f"{type(error).__name__}: {error}"
