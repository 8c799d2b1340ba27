"""Takes one network from the command line to its files and its last line."""

import json
import os
import subprocess
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Sequence, TextIO

from ..api import is_flatbuffer
from ..launch import BIN
from ..npu.isolation import prepare
from ..outputs import check_targets, write_all
from .boundary import move_ends
from .compiler import Compiled, compile_bytes, compile_file
from .errors import NAME, UsageError
from .flags import VelaFlags
from .job import Job, Settings
from .outcome import Outcome, decide


def files_of_recipes(recipes: Sequence[str]) -> list[Path]:
    """With the recipes that they extend, their rules and the includes."""
    listed = subprocess.run(
        [BIN / "tosa-rewrite", "--list-rule-files",
         *(f"--recipe={each}" for each in recipes or ["ethos-u"])],
        capture_output=True).stdout
    return [Path(os.fsdecode(name)) for name in listed.split(b"\0") if name]


def check_outputs(network: Path, flags: VelaFlags, options: Namespace,
                  names: Sequence[str] = ()) -> None:
    """Those of our flags, and the files of these names that Vela writes."""
    targets = [*(Path(flags.output_dir, name) for name in names), *filter(
        None, [options.save_choices, options.save_tosa, options.report_json])]
    inputs = [network, *options.test_input, *filter(None, [options.choices]),
              *map(Path, flags.values.get("config", []))]
    if not names and any(map(Path.is_file, targets)):
        inputs += files_of_recipes(options.recipe)
    check_targets(targets, inputs)


def as_json(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"


def publish(outcome: Outcome, options: Namespace) -> None:
    job = outcome.job
    folder = Path(job.flags.output_dir)
    files = {options.report_json: as_json(outcome.report),
             options.save_choices: as_json(outcome.choices)}
    if outcome.results and not outcome.reason:
        files[options.save_tosa] = outcome.results[0].model
    files.update({folder / name: contents
                  for name, contents in outcome.kept.files.items()})
    wanted = {path: contents for path, contents in files.items() if path}
    for path in wanted:
        path.parent.mkdir(parents=True, exist_ok=True)
    write_all(wanted)


def spoken(lines: Sequence[str]) -> str:
    return "".join(f"{NAME}: {line}\n" for line in lines)


def say(stream: TextIO, text: str) -> None:
    stream.buffer.write(os.fsencode(text))
    stream.flush()


def show(compiled: Compiled, lines: Sequence[str] = ()) -> int:
    say(sys.stdout, compiled.stdout)
    say(sys.stderr, compiled.stderr)
    say(sys.stdout, spoken(lines))
    return compiled.status


def conclude(outcome: Outcome, network: Path, options: Namespace) -> int:
    if outcome.misfit:
        raise UsageError(f"{network}: {outcome.misfit}. No model is written")
    if not outcome.kept.has_model:
        return show(outcome.kept, outcome.warnings)
    if outcome.is_wrong and not options.allow_wrong:
        raise UsageError(f"{network}: {outcome.refusal}. No model is written; "
                         "--allow-wrong writes Vela's")
    check_outputs(network, outcome.job.flags, options, [*outcome.kept.files])
    # What cannot be printed fails the run, so it comes before any file.
    status = show(outcome.kept)
    publish(outcome, options)
    say(sys.stdout, spoken(outcome.lines))
    return status


def compile_network(network: Path, flags: VelaFlags,
                    options: Namespace) -> int:
    check_outputs(network, flags, options)
    settings = Settings(options.recipe, options.budget, options.choices,
                        options.test_input, options.extra_weights,
                        options.max_sram, options.max_file)
    settings.check()
    # Vela's first run leaves a core free.
    prepare(f"{__package__}." +
            ("evaluation" if network.suffix == ".tflite" else "tosa_judge"))
    moved, compile = None, partial(compile_file, network)
    if options.io:
        moved, changes = move_ends(network, ",".join(options.io).split(","))
        compile = partial(compile_bytes, moved, network.name)
        say(sys.stderr, spoken(changes))
    job = Job.start(network.stem, flags, settings, compile)
    # Vela refuses some valid TOSA that it takes once rewritten.
    if job.own.has_model or (job.own.status == 1 and is_flatbuffer(network)):
        return conclude(decide(job, moved or network.read_bytes()), network,
                        options)
    return show(job.own)
