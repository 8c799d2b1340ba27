"""Runs Vela's raw format, which is a NumPy archive around one stream."""

from io import BytesIO
from typing import Any

import numpy

from .ends import End, Results, Samples, count_of
from .errors import Fault
from .interpreter import INPUTS, OUTPUTS, run_stream
from .memory import Place, Region
from .stream import Stream


class RawFile:
    def __init__(self, contents: bytes) -> None:
        self.fields = numpy.load(BytesIO(contents))
        self.inputs, self.outputs = self.ends("input"), self.ends("output")

    def ends(self, kind: str) -> list[End]:
        return [
            End(tuple(shape), numpy.dtype(f"i{size}"), has_known_sign=False,
                has_known_shape=False)
            for shape, size in zip(self.fields[f"{kind}_shape"].tolist(),
                                   self.fields[f"{kind}_elem_size"])]

    def places(self, kind: str) -> list[tuple[int, Place]]:
        """Each end's region, and its place there."""
        return [(int(region), Place.dense(int(offset), end.shape, end.dtype))
                for end, region, offset in zip(
                    self.ends(kind), self.fields[f"{kind}_region"],
                    self.fields[f"{kind}_offset"])]

    def regions(self, samples: int) -> dict[int, Region]:
        def field(name: str) -> Any:
            return self.fields[name].item()

        # A fast scratch that is not there names the region of another.
        regions = {}
        for key, name in [("scratch_fast", "the fast scratch"),
                          ("scratch", "the scratch")]:
            regions[field(f"{key}_region")] = Region.blank(
                name, field(f"{key}_size"), samples)
        regions[field("weight_region")] = Region.constant(
            "the weights", self.fields["weight_data"].tobytes())
        for number, kind in [(INPUTS, "input"), (OUTPUTS, "output")]:
            ends = [place.bounds()[1] for region, place in self.places(kind)
                    if region == number]
            if ends:
                regions[number] = Region.blank(f"the {kind}s", max(ends),
                                               samples)
        return regions

    def run(self, inputs: Samples) -> Results:
        regions = self.regions(count_of(inputs))
        for region, place in self.places("variable"):
            regions[region].write(place, 0)
        for (region, place), values in zip(self.places("input"), inputs):
            regions[region].write(place, values)
        run_stream(Stream.parse(self.fields["cmd_data"].tobytes()), regions,
                   count_of(inputs))
        outputs = []
        for number, (region, place) in enumerate(self.places("output")):
            try:
                outputs.append(regions[region].read(place).copy())
            except Fault as fault:
                raise Fault(f"output {number}: {fault}") from None
        return Results(outputs)
