"""Times commands in turn, so that they share the machine's moods."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Callable, Optional, Sequence


@dataclass
class Command:
    arguments: Sequence[object]
    environment: dict[str, str] = field(default_factory=dict)
    cores: Optional[int] = None
    # Runs before each run, outside its time.
    prepare: Callable[[], object] = lambda: None


@dataclass
class Cost:
    seconds: float
    memory: float
    # Of a command that was given --report-json=%log or --mlir-timing.
    rewrite_seconds: float


def rewrite_seconds(log: str) -> float:
    if log.startswith("{"):
        return float(json.loads(log)["seconds"]["rewrite"])
    return sum(map(float, re.findall(
        r"([\d.]+) \([ \d.]+%\)  (?:Canonicalizer|CSE)", log)))


def run_once(command: Command) -> Cost:
    command.prepare()
    all_cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(all_cores)[:command.cores])
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        arguments = [str(each).replace("%log", str(log))
                     for each in command.arguments]
        with log.open("w") as errors:
            start = time.perf_counter()
            process = subprocess.Popen(
                arguments, env={**os.environ, **command.environment},
                stdout=subprocess.DEVNULL, stderr=errors)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        os.sched_setaffinity(0, all_cores)
        if process.returncode != 0:
            sys.exit(f"{' '.join(arguments)} failed:\n{log.read_text()}")
        return Cost(seconds, usage.ru_maxrss, rewrite_seconds(log.read_text()))


def ratio(first: Command, second: Command, rounds: int) -> Cost:
    """The median over rounds, after a warm-up, of the cost of `first` over
    that of `second`. Runs that are close in time see the same load."""
    pairs = [(run_once(first), run_once(second))
             for _ in range(rounds + 1)][1:]

    def of(part: Callable[[Cost], float]) -> float:
        return median(part(ours) / part(theirs) if part(theirs) else 0.0
                      for ours, theirs in pairs)

    return Cost(of(lambda cost: cost.seconds), of(lambda cost: cost.memory),
                of(lambda cost: cost.rewrite_seconds))
