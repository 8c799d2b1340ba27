"""Tells our flags from Vela's."""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn, Optional, Sequence

from .errors import UsageError

#: Those of Vela's flags that take a value, which is then not the network.
VALUE_FLAGS = """accelerator-config arena-cache-size config cop-format
cpu-tensor-alignment experimental-softmax-int16-neg-exp-range
hillclimb-max-iterations ignore-ops list-configs max-block-dependency
memory-mode optimise output-dir output-format recursion-limit system-config
tensor-allocator""".split()


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


@dataclass(frozen=True)
class VelaFlags:
    values: dict[str, list[str]]
    switches: list[str]

    @staticmethod
    def parse(words: Sequence[str]) -> tuple[Optional[str], "VelaFlags"]:
        """Also gives the network, if there is one."""
        parser = Parser(add_help=False)
        parser.add_argument("network", nargs="?")
        for name in VALUE_FLAGS:
            parser.add_argument(f"--{name}", dest=name, action="append")
        known, switches = parser.parse_known_args(words)
        values = vars(known)
        return values.pop("network"), VelaFlags(
            {name: given for name, given in values.items() if given}, switches)

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name, [default])[-1]

    def has(self, switch: str) -> bool:
        """Vela takes any abbreviation."""
        return any(switch.startswith(word) for word in self.switches)

    def changed(self, name: str, *values: object) -> "VelaFlags":
        return replace(self, values={**self.values,
                                     name: [str(each) for each in values]})

    def with_io_regions(self) -> "VelaFlags":
        return replace(self.changed("cop-format", "COP2"),
                       switches=[*self.switches, "--separate-io-regions"])

    def words(self) -> list[str]:
        return [*(f"--{name}={value}" for name, given in self.values.items()
                  for value in given), *self.switches]

    @property
    def npu(self) -> str:
        return self.get("accelerator-config", "ethos-u55-256").split("-")[1]

    @property
    def output_dir(self) -> str:
        return self.get("output-dir", "output")

    @property
    def is_raw(self) -> bool:
        return self.get("output-format") == "raw"


def count(text: str, least: int = 0) -> int:
    if not text.isdecimal() or not least <= int(text) < 2**31:
        raise argparse.ArgumentTypeError(
            f"{text!r} must be a plain number, from {least} to {2**31 - 1}")
    return int(text)


def positive(text: str) -> int:
    return count(text, least=1)


def own_flags() -> Parser:
    parser = Parser(
        prog="tosa-rewrite-vela", allow_abbrev=False, add_help=False,
        usage="%(prog)s NETWORK [Vela's flags] [these flags]",
        description="Compiles a .tflite or a .tosa as Vela does, and keeps a "
        "rewritten model's result if that is right, and is the better "
        "within the limits on SRAM and on the file.")
    add = parser.add_argument
    add("--budget", type=positive, metavar="N",
        help="the most trials (default: 24, or 1 with --choices)")
    add("--choices", type=Path, metavar="FILE",
        help="repeat the choices that were saved")
    add("--save-choices", type=Path, metavar="FILE",
        help="save which optional rules have fired where")
    add("--max-sram", type=positive, metavar="BYTES",
        help="the most SRAM (default: that of Vela alone)")
    add("--max-file", type=positive, metavar="BYTES",
        help="the largest file (default: 1%% or 4 KiB more than Vela's)")
    add("--extra-weights", type=count, metavar="BYTES",
        help="let the weights grow by this much and no more, and the file "
        "with them")
    add("--io", action="append", default=[], metavar="NAMES",
        help="change the ends first: quantized, channels-last or i32")
    add("--recipe", action="append", default=[], metavar="RECIPE",
        help="in place of ethos-u; may repeat")
    add("--test-input", type=Path, action="append", default=[],
        metavar="FILE.npy", help="also run the files on these values; "
        "once for each input, in order")
    add("--allow-wrong", action="store_true",
        help="write Vela's own result even if it is wrong, when no right one "
        "is found")
    add("--save-tosa", type=Path, metavar="FILE",
        help="save the rewritten model, if it has won")
    add("--report-json", type=Path, metavar="FILE",
        help="write who has won, and what was tried")
    return parser
