"""What a file may take on the board, and which of two files is the better."""

from dataclasses import dataclass, replace
from typing import Iterable, Mapping, Optional

#: Below this share, a gain is not worth a file that differs from Vela's.
LEAST_GAIN = 0.01
#: The file may grow by the larger of these, unless the user says otherwise.
SPARE_SHARE, SPARE_BYTES = 0.01, 4096

#: Bytes of "SRAM", of the "file", and of its "weights".
Sizes = Mapping[str, int]


@dataclass(frozen=True)
class Figures:
    #: Vela's estimate, which counts only the work of the NPU.
    cycles: int
    #: The cycles that we assume for the CPU's ops, and for calling the NPU.
    overhead: int
    sizes: Sizes

    @property
    def time(self) -> int:
        return self.cycles + self.overhead

    def excess_over(self, limits: Sizes) -> dict[str, int]:
        return {name: self.sizes[name] - most for name, most in limits.items()
                if self.sizes[name] > most}


@dataclass(frozen=True)
class Limits:
    #: Those of Vela alone, if it compiles the model.
    own: Optional[Figures]
    #: No file is written that is past these.
    given: Sizes
    #: These follow from Vela's own file, and hold while a file is within them.
    usual: Sizes
    wants_least_sram: bool

    @staticmethod
    def of(own: Optional[Figures], wants_least_sram: bool,
           max_sram: Optional[int], max_file: Optional[int],
           extra_weights: Optional[int]) -> "Limits":
        given = {name: most for name, most in [
            ("SRAM", max_sram), ("file", max_file)] if most is not None}
        usual = {}
        if own and extra_weights is not None:
            given["weights"] = own.sizes["weights"] + extra_weights
        if own and not wants_least_sram:
            file = own.sizes["file"]
            spare = max(int(file * SPARE_SHARE), SPARE_BYTES)
            usual = {"SRAM": own.sizes["SRAM"],
                     "file": file + spare + (extra_weights or 0)}
        return Limits(own, given, {name: most for name, most in usual.items()
                                   if name not in given}, wants_least_sram)

    @property
    def all(self) -> Sizes:
        return {**self.given, **self.usual}

    def admits(self, figures: Figures) -> bool:
        return not figures.excess_over(self.given)

    def goal(self, figures: Figures) -> float:
        """Under `--optimise=Size`, time only decides between equal sizes."""
        if self.wants_least_sram:
            return figures.sizes["SRAM"] + min(figures.time / 2**32, 0.99)
        return figures.time

    def rank(self, figures: Figures) -> tuple[int, int, float]:
        return (sum(figures.excess_over(self.given).values()),
                sum(figures.excess_over(self.usual).values()),
                self.goal(figures))

    def cost(self, figures: Figures) -> list[float]:
        """The search weighs an excess by its limit. So those that the user
        gave, which are put at 0, outweigh the others."""
        return [self.goal(figures),
                *(figures.sizes[name] - most
                  for name, most in self.given.items()),
                *(figures.sizes[name] for name in self.usual)]

    @property
    def cost_limits(self) -> list[int]:
        return [*[0] * len(self.given), *self.usual.values()]

    def gains(self, ours: Figures, other: Figures) -> bool:
        sram, other_sram = ours.sizes["SRAM"], other.sizes["SRAM"]
        if self.wants_least_sram and sram > other_sram:
            return False
        if self.wants_least_sram and sram < (1 - LEAST_GAIN) * other_sram:
            return True
        return other.time - ours.time >= max(LEAST_GAIN * other.cycles, 1)

    def flags_for(self, figures: Figures) -> list[str]:
        """Those under which a file of these figures would be within limits."""
        weights = self.own.sizes["weights"] if self.own else 0
        flags = {"SRAM": ("max-sram", 0), "file": ("max-file", 0),
                 "weights": ("extra-weights", weights)}
        return [f"--{flags[name][0]}={figures.sizes[name] - flags[name][1]}"
                for name in figures.excess_over(self.all)]

    def lacks_sram(self, best: Figures) -> bool:
        """Whether the best trial takes too much, and would else gain."""
        return bool(self.own and "SRAM" in best.excess_over(self.all) and
                    self.gains(best, self.own))

    def detour(self, best: Figures) -> Optional["Limits"]:
        """A search for the least SRAM, and one for speed under a limit, go
        different ways. Where SRAM is what matters, each may find what the
        other has missed. This gives the other."""
        given = dict(self.given)
        most = min(given.pop("SRAM", best.sizes["SRAM"]), best.sizes["SRAM"])
        if self.wants_least_sram:
            return replace(self, given={**given, "SRAM": most - 1},
                           wants_least_sram=False)
        if most < best.sizes["SRAM"]:
            return replace(self, given=given, usual={}, wants_least_sram=True)
        return None

    def best_beyond(self, kept: Figures,
                    trials: Iterable[Figures]) -> Optional[Figures]:
        """The fastest trial that only a limit has stopped."""
        found = [each for each in trials
                 if each.excess_over(self.all) and self.gains(each, kept)]
        return min(found, key=self.goal) if found else None
