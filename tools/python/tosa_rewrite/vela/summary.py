"""Vela's estimate of a network, as a row of CSV and as text."""

import csv
import io
import re
from dataclasses import dataclass
from typing import Mapping, Sequence

#: What Vela calls each memory in text, and in the names of columns.
AREAS = {"SRAM": "sram", "DRAM": "dram", "On-chip Flash": "on_chip_flash",
         "Off-chip Flash": "off_chip_flash"}
ADDS_UP = re.compile(r"cycles_.*|passes_.*|total_.*|.*_bytes|nn_macs")
KIB, MIB = 1024, 1024**2


@dataclass(frozen=True)
class Summary:
    row: Mapping[str, str]

    @staticmethod
    def parse(contents: bytes) -> "Summary":
        text = contents.decode(errors="surrogateescape")
        return Summary(next(csv.DictReader(io.StringIO(text))))

    def to_csv(self) -> bytes:
        text = io.StringIO()
        csv.writer(text).writerows([self.row.keys(), self.row.values()])
        return text.getvalue().encode(errors="surrogateescape")

    def __getitem__(self, column: str) -> float:
        return float(self.row[column])

    @property
    def cycles(self) -> int:
        return round(self["cycles_total"])

    @property
    def memory(self) -> dict[str, int]:
        """In bytes."""
        return {area: round(self[f"{column}_memory_used"] * KIB)
                for area, column in AREAS.items()}

    @property
    def weights_area(self) -> str:
        return self.row["weights_storage_area"]

    def with_memory(self, memory: Mapping[str, int]) -> "Summary":
        return Summary({**self.row, **{
            f"{AREAS[area]}_memory_used": str(size / KIB)
            for area, size in memory.items()}})

    def of_parts(self, parts: Sequence["Summary"],
                 stand_ins: int) -> "Summary":
        """The same network in `parts`, which run in turn; but for memory. Of
        their ops, the `stand_ins` do not count."""
        row = dict(self.row)
        for column in filter(ADDS_UP.fullmatch, self.row):
            row[column] = str(round(sum(part[column] for part in parts)) -
                              stand_ins * column.startswith("passes_"))
        seconds = float(row["cycles_total"]) / self["core_clock"]
        row["inference_time"] = str(seconds)
        row["inferences_per_second"] = str(1 / seconds)
        row["nn_tops"] = str(2e-12 * float(row["nn_macs"]) / seconds)
        return Summary(row)

    def figures(self) -> dict[str, float]:
        """By how their lines start in Vela's text."""
        rate = self["inferences_per_second"]
        figures = {
            "Neural network macs": self["nn_macs"],
            "Network Tops/s": self["nn_tops"],
            "Original Weights Size": self["total_original_weights"] / KIB,
            "NPU Encoded Weights Size":
                self["total_npu_encoded_weights"] / KIB,
            "NPU cycles": self["cycles_npu"], "Total cycles": self.cycles,
            "Batch Inference time": 1000 / rate}
        for area, name in AREAS.items():
            total = self[f"{name}_total_bytes"] / MIB
            figures.update({
                f"Total {area} used": self[f"{name}_memory_used"],
                f"{area} Access cycles": self[f"cycles_{name}_access"],
                f"Average {area} bandwidth": total * rate / 1000,
                f"Input {area} bandwidth":
                    self[f"{name}_feature_map_read_bytes"] / MIB,
                f"Output {area} bandwidth":
                    self[f"{name}_feature_map_write_bytes"] / MIB,
                f"Weight {area} bandwidth":
                    (self[f"{name}_weight_read_bytes"] +
                     self[f"{name}_weight_write_bytes"]) / MIB,
                f"Total {area} bandwidth": total,
                f"Total {area} bandwidth per input": total})
        return figures

    def restate(self, text: str, cpu_ops: int) -> str:
        """Puts these figures into the text of another summary."""
        figures = self.figures()

        def figure(line: "re.Match[str]") -> str:
            label, old = line.groups()
            new = figures.get(" ".join(label.split()))
            digits = 2 if "." in old else 0
            return line[0] if new is None else (
                f"{label}{new:{len(old)}.{digits}f}")

        # A label, a number that is aligned to the right, and its unit.
        text = re.sub(r"(?m)^(\D*?\S)( +[\d.]+)(?= )", figure, text)
        text = re.sub(r"[\d.]+(?= inferences/s)",
                      f"{self['inferences_per_second']:.2f}", text)
        # The NPU's ops are no longer those of the model.
        text = re.sub(r"(?m)^   NPU: .*\n", "", text)
        # Each count of ops has its share, and a list may follow the CPU's.
        total = self["passes_before_fusing"]
        return re.sub(
            r"CPU operators = \d+ .*\n((?: .*\n)*)NPU operators = .*",
            lambda found: (
                f"CPU operators = {cpu_ops} ({cpu_ops / total:4.1%})\n"
                f"{found[1]}NPU operators = {total - cpu_ops:.0f} "
                f"({1 - cpu_ops / total:4.1%})"), text)
