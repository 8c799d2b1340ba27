"""The rewriter as a function."""

import json
import os
import re
import signal
import subprocess
import tempfile
import warnings
from contextlib import ExitStack
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import (Any, Iterable, Literal, Mapping, Optional, Protocol,
                    Union)

from .costs import Cost, offering
from .launch import BIN
from .outputs import write_all

Emit = Literal["llvm22", "llvm24", "generic", "bytecode", "tosa"]
File = Union[str, "os.PathLike[str]"]
Files = Union[File, Iterable[File]]
#: Such as "1x224x224x3" or (1, 224, 224, 3). An extent of None stays open.
Shape = Union[str, Iterable[Optional[int]]]


class Module(Protocol):
    """A module of MLIR's Python bindings, whichever package holds them."""

    @property
    def operation(self) -> Any: ...


Model = Union[File, bytes, bytearray, memoryview, Module]


class RewriteError(Exception):
    """A bad model or rule, or a model that a recipe's gate refuses."""

    def __init__(self, diagnostic: str) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


@dataclass(frozen=True)
class Result:
    #: The contents of the file that `tosa-rewrite` would write.
    model: bytes
    #: As `--report-json` writes it.
    report: dict[str, Any]
    #: Warnings, and what `trace` and `why_not` show.
    messages: str
    #: As `--save-choices` writes them, if there was a cost or `choices`.
    choices: dict[str, Any] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return self.model.decode()

    def save(self, path: File) -> None:
        """Replaces the file atomically. A `.tosa` gets Arm's FlatBuffer and a
        `.mlir` never does, whichever format the result is in."""
        model, suffix = self.model, Path(path).suffix
        if suffix == (".mlir" if is_flatbuffer(model) else ".tosa"):
            converted = rewrite(model, disable="*", merge="none",
                                emit="tosa" if suffix == ".tosa" else "llvm22")
            model = converted.model
            if converted.messages:
                warnings.warn(converted.messages, stacklevel=2)
        write_all({Path(path): model})


def as_input(model: Model) -> Union[Path, bytes]:
    if isinstance(model, str) and "{" in model and not os.path.isfile(model):
        return model.encode()
    if isinstance(model, (str, os.PathLike)):
        return Path(model).absolute()
    if isinstance(model, (bytes, bytearray, memoryview)):
        return bytes(model)
    stream = BytesIO()
    model.operation.write_bytecode(stream)
    return stream.getvalue()


def is_flatbuffer(source: Union[Path, bytes]) -> bool:
    if isinstance(source, bytes):
        return source[4:8] == b"TOSA"
    if not source.is_file():
        return source.suffix == ".tosa"
    with source.open("rb") as file:
        return is_flatbuffer(file.read(8))


def repeat(flag: str, values: Optional[Files]) -> list[str]:
    if isinstance(values, (str, os.PathLike)):
        values = [values]
    return [flag + os.fspath(value) for value in values or ()]


def spell(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def spell_shape(shape: Shape) -> str:
    if isinstance(shape, str):
        return shape
    return "x".join("?" if extent is None else str(extent) for extent in shape)


def choosing_flags(cost: Union[Cost, str, Iterable[File], None],
                   choices: Union[File, Mapping[str, Any], None],
                   saved: Path) -> list[str]:
    if cost is None and choices is None:
        return []
    flags = [f"--save-choices={saved}"]
    if isinstance(choices, Mapping):
        given = saved.with_name("given-choices")
        given.write_text(json.dumps(choices))
        choices = given
    if isinstance(cost, (str, os.PathLike)):
        flags += repeat("--cost=", cost)
    elif isinstance(cost, Iterable):
        flags.append("--cost=" + " ".join(
            re.sub(r"(\W)", r"\\\1", os.fspath(word)) for word in cost))
    return flags + repeat("--choices=", choices)


def rewrite(model: Model, rules: Files = (), *,
            recipe: Optional[Files] = None,
            parameters: Optional[Mapping[str, object]] = None,
            batch: Optional[int] = None,
            input_shape: Optional[Mapping[Union[int, str], Shape]] = None,
            io: Files = (),
            emit: Optional[Emit] = None,
            include: Files = (),
            only: Union[str, Iterable[str]] = (),
            disable: Union[str, Iterable[str]] = (),
            merge: Optional[Literal["none", "constants", "all"]] = None,
            max_rewrites: Optional[int] = None,
            warn_only: bool = False,
            drop_bodies: bool = False,
            allow_unregistered_dialect: bool = False,
            irdl_file: Files = (),
            rewriter: Optional[File] = None,
            trace: Optional[str] = None,
            why_not: Optional[str] = None,
            report_html: Optional[File] = None,
            cost: Union[Cost, str, Iterable[File], None] = None,
            cost_limits: Iterable[float] = (),
            budget: Optional[int] = None,
            least_gain: Optional[float] = None,
            choices: Union[File, Mapping[str, Any], None] = None) -> Result:
    """Rewrites a path, the bytes or the text of a file, or an MLIR module.

    Each argument is the flag of that name. Without `emit`, a `.tosa` stays
    one, and any other model comes back as text. `cost` is a command, or a
    function of a file in that format. `rewriter` is your own build of the
    tool, if you have linked one.
    """
    source = as_input(model)
    switches = {"--warn-only": warn_only, "--drop-bodies": drop_bodies,
                "--allow-unregistered-dialect": allow_unregistered_dialect}
    flags = [
        *repeat("--rules=", rules), *repeat("--recipe=", recipe),
        *repeat("-I", include), *repeat("--merge=", merge),
        *repeat("--only-rule=", only), *repeat("--disable-rule=", disable),
        *repeat("--trace=", trace), *repeat("--why-not=", why_not),
        *repeat("--report-html=", report_html),
        *repeat("--emit=", emit or ["tosa"] * is_flatbuffer(source)),
        *(f"-D{name}={spell(value)}"
          for name, value in (parameters or {}).items()),
        *repeat("--io=", io), *repeat("--irdl-file=", irdl_file),
        *(f"--cost-limits={float(limit)!r}" for limit in cost_limits),
        *(f"--input-shape={name}:{spell_shape(shape)}"
          for name, shape in (input_shape or {}).items()),
        *(flag for flag, is_on in switches.items() if is_on)]
    counts = {"batch": batch, "max-rewrites": max_rewrites, "budget": budget,
              "least-gain": least_gain}
    flags += [f"--{name}={count}" for name, count in counts.items()
              if count is not None]
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        output, report = Path(scratch, "model"), Path(scratch, "report")
        saved = Path(scratch, "choices")
        sockets = stack.enter_context(offering(cost)) if callable(cost) else []
        flags += [f"--cost-socket={each}" for each in sockets]
        flags += choosing_flags(cost, choices, saved)
        run = subprocess.run(
            [rewriter or BIN / "tosa-rewrite", *flags,
             f"--report-json={report}",
             "-o", output, source if isinstance(source, Path) else "-"],
            input=b"" if isinstance(source, Path) else source,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            # So that nothing is left if it is killed.
            pass_fds=sockets, env={**os.environ, "TMPDIR": scratch})
        messages = run.stdout.decode(errors="replace")
        if run.returncode < 0:
            messages += (f"error: tosa-rewrite was ended by signal "
                         f"{-run.returncode} "
                         f"({signal.strsignal(-run.returncode)})\n")
        if run.returncode != 0:
            raise RewriteError(messages)
        result = Result(
            output.read_bytes(), json.loads(report.read_bytes()), messages,
            json.loads(saved.read_bytes()) if saved.exists() else {})
    return result
