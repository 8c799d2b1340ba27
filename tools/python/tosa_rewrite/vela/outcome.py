"""Decides between Vela's own result and ours, and says why."""

from dataclasses import asdict, dataclass
from importlib import import_module
from typing import Any, Optional

from ..api import RewriteError, is_flatbuffer
from ..npu import RunError
from .compiler import Compiled
from .errors import Unfit, UsageError, first_error
from .job import Job, show_progress
from .judging import Verdict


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
    def verdict(self) -> str:
        if self.is_wrong:
            return f"kept a wrong file, as was allowed: {self.refusal}"
        if self.reason:
            return f"kept Vela's own result: {self.reason}"
        ours = self.kept.summary
        if not self.job.own.has_model:
            return (f"kept the rewritten model: {ours.cycles:,} cycles, where "
                    "Vela alone fails")
        if not self.job.has_rival:
            return (f"kept the rewritten model: {ours.cycles:,} cycles, where "
                    f"Vela's own result {self.job.own_verdict}")
        own = self.job.own.summary
        return (f"kept the rewritten model: {ours.cycles:,} cycles, "
                f"{ours.cycles / own.cycles:.3f} times Vela's {own.cycles:,}" +
                "".join(f"; {area} {ours.memory[area] - size:+,} bytes"
                        for area, size in own.memory.items() if size) +
                f"; file {len(self.kept.model) - len(self.job.own.model):+,} "
                "bytes")

    @property
    def hint(self) -> Optional[str]:
        """Of a faster trial that only its weights have stopped."""
        if not self.job.best or not self.job.has_rival:
            return None
        own, limits = self.job.own.summary, self.job.limits()
        found = []
        for trial in self.job.best.rewritten.report["search"]["trials"]:
            cycles, *sizes = trial.get("cost", [own.cycles])
            memory = dict(zip(limits, sizes))
            past = [area for area in memory if memory[area] > limits[area]]
            if past == [own.weights_area]:
                found.append((cycles, memory[past[0]] - own.memory[past[0]]))
        if not found or min(found)[0] > 0.99 * self.kept.summary.cycles:
            return None
        cycles, extra = min(found)
        return (f"a trial had {cycles / own.cycles:.3f} times Vela's cycles, "
                f"and needs --extra-weights={extra:.0f}")

    @property
    def warnings(self) -> list[str]:
        found, own = list(self.job.warnings), self.job.own_verdict
        if rejected := self.job.rejected:
            found.append(f"{len(rejected)} trial(s) were run and rejected; "
                         f"the first {rejected[0]}")
        best = self.job.best
        trials = best.rewritten.report["search"]["trials"] if best else []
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
        return [*self.warnings, *([f"note: {self.hint}"] if self.hint else []),
                self.verdict]

    @property
    def choices(self) -> dict[str, Any]:
        best = self.job.best
        return best.rewritten.choices if best else {"format_version": 1,
                                                    "choices": []}

    @property
    def report(self) -> dict[str, Any]:
        def figures(compiled: Optional[Compiled]) -> Optional[dict[str, Any]]:
            if not compiled or not compiled.has_model:
                return None
            return {"cycles": compiled.summary.cycles,
                    "memory": compiled.summary.memory}

        best = self.job.best
        return {"format_version": 1,
                "winner": "vela" if self.reason else "rewritten",
                "reason": self.reason,
                "vela_verdict": asdict(self.job.own_verdict),
                "rejected": [asdict(each) for each in self.job.rejected],
                "vela": figures(self.job.own),
                "rewritten": figures(best.compiled if best else None),
                "rewriting": best.rewritten.report if best else None}


def decide(job: Job, model: bytes) -> Outcome:
    route: Any = import_module(  # ExecuTorch's users need no LiteRT.
        ".from_tosa" if is_flatbuffer(model) else ".from_tflite", __package__)
    try:
        show_progress("running Vela's own result")
        judge = route.judge_of(job, model)
        job.own_verdict = judge.own
        return Outcome(job, route.improve(job, model, judge))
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
