"""All that an op of the NPU can see."""

from typing import Any, Mapping, Optional

from .errors import Fault
from .memory import Array, Region
from .registers import Registers
from .stream import Npu

TABLE_BYTES = 2048


class State:
    def __init__(self, npu: Npu, regions: Mapping[int, Region],
                 samples: int) -> None:
        self.npu, self.regions, self.samples = npu, regions, samples
        self.registers = Registers(npu)
        self.internal = Region.blank("the NPU's own memory",
                                     npu.internal_bytes, samples)
        self.tables = self.internal.window(
            "the tables", max(npu.internal_bytes - TABLE_BYTES, 0),
            TABLE_BYTES)
        #: A U85 hands a feature map to the next op in these buffers.
        self.chained: dict[int, Array] = {}
        #: The sums of the last op, to which a U85's next op may add.
        self.sums: Optional[Array] = None
        #: The last op's result, on which a U85 may branch.
        self.result: Optional[Array] = None
        #: The stripes of a layer share their weights, which are slow to
        #: unpack.
        self.unpacked: dict[Any, Array] = {}

    def region(self, name: str) -> Region:
        """The one that the register `{name}_region` selects."""
        if name.startswith("dma_") and self.registers.flag(
                f"{name}_is_internal"):
            return self.internal
        number = self.registers[f"{name}_region"]
        if number not in self.regions:
            raise Fault(f"it uses region {number}, and there is none")
        return self.regions[number]

    @property
    def output_shape(self) -> tuple[int, int, int]:
        """Its height, width and depth, before any transposition."""
        registers = self.registers
        return (registers["ofm_height_m1"] + 1, registers["ofm_width_m1"] + 1,
                registers["ofm_depth_m1"] + 1)
