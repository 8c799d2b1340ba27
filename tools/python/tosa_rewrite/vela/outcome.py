"""Decides between Vela's own result and ours, and says why."""

from dataclasses import dataclass
from typing import Any, Callable, Optional

from .choosing import Job, show_progress
from .compiler import Compiled
from .errors import Unfit, UsageError

Improve = Callable[[Job, bytes], Compiled]


@dataclass(frozen=True)
class Outcome:
    job: Job
    kept: Compiled
    #: Why Vela's own result stays, if it does.
    reason: Optional[str] = None

    @property
    def verdict(self) -> str:
        if self.reason:
            return f"kept Vela's own result: {self.reason}"
        ours = self.kept.summary
        if not self.job.own.has_model:
            return (f"kept the rewritten model: {ours.cycles:,} cycles, where "
                    "Vela alone fails")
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
        if not self.job.best or not self.job.own.has_model:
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
    def lines(self) -> list[str]:
        return [*(f"warning: {each}" for each in self.job.warnings),
                *([f"note: {self.hint}"] if self.hint else []), self.verdict]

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
                "vela": figures(self.job.own),
                "rewritten": figures(best.compiled if best else None),
                "rewriting": best.rewritten.report if best else None}


def decide(job: Job, model: bytes, improve: Improve) -> Outcome:
    try:
        return Outcome(job, improve(job, model))
    except Unfit as unfit:
        return Outcome(job, job.own, str(unfit))
    except UsageError:
        raise
    except Exception as error:  # A build that worked with Vela must go on.
        return Outcome(job, job.own, f"{type(error).__name__}: {error}")
    finally:
        show_progress("")
