"""Takes one network from the command line to its files and its last line."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Mapping, Optional, Sequence

from ..api import is_flatbuffer, replace_file
from .compiler import Compiled, compile_file
from .errors import NAME, UsageError
from .flags import VelaFlags
from .job import Job, Settings
from .outcome import Outcome, decide


def check_extra_files(options: Namespace, network: Path) -> None:
    sources = [network, *options.test_input, *map(Path, options.recipe)]
    targets: list[Path] = [each for each in (
        options.save_choices, options.save_tosa, options.report_json) if each]
    for target in targets:
        if target.resolve() in [each.resolve() for each in sources]:
            raise UsageError(f"{target}: it would be written over")
        if target.is_dir():
            raise UsageError(f"{target}: it is a folder")
        sources.append(target)


def as_json(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"


def publish(outcome: Outcome, options: Namespace) -> None:
    job = outcome.job
    folder = Path(job.flags.output_dir)
    files = {options.report_json: as_json(outcome.report),
             options.save_choices: as_json(outcome.choices)}
    if job.best and not outcome.reason:
        files[options.save_tosa] = job.best.rewritten.model
    files.update({folder / name: contents
                  for name, contents in outcome.kept.files.items()})
    write(files)


def write(files: Mapping[Optional[Path], bytes]) -> None:
    for path, contents in files.items():
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, contents)


def show(compiled: Compiled, lines: Sequence[str] = ()) -> int:
    ours = "".join(f"{NAME}: {line}\n" for line in lines)
    for stream, text in [(sys.stdout, compiled.stdout),
                         (sys.stderr, compiled.stderr), (sys.stdout, ours)]:
        stream.buffer.write(os.fsencode(text))
        stream.flush()
    return compiled.status


def conclude(outcome: Outcome, network: Path, options: Namespace) -> int:
    if not outcome.kept.has_model:
        return show(outcome.kept, outcome.warnings)
    if outcome.is_wrong and not options.allow_wrong:
        write({options.report_json: as_json(outcome.report)})
        raise UsageError(f"{network}: {outcome.refusal}. No model is written; "
                         "--allow-wrong writes Vela's")
    publish(outcome, options)
    return show(outcome.kept, outcome.lines)


def compile_network(network: Path, flags: VelaFlags,
                    options: Namespace) -> int:
    check_extra_files(options, network)
    settings = Settings(options.recipe, options.budget, options.choices,
                        options.test_input, options.extra_weights)
    settings.check()
    job = Job(network.stem, flags, compile_file(network, flags), settings)
    # Vela refuses some valid TOSA that it takes once rewritten.
    if job.own.has_model or (job.own.status == 1 and is_flatbuffer(network)):
        return conclude(decide(job, network.read_bytes()), network, options)
    return show(job.own)
