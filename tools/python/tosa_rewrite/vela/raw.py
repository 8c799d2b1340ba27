"""Vela's raw format, which is a NumPy archive."""

import io
from math import prod
from zipfile import ZipFile, ZipInfo

import numpy

#: Fields that describe the ends, and on which no command depends.
DESCRIPTIONS = [f"{kind}_{field}.npy" for kind in ("input", "output")
                for field in ("shape", "quantization")]


def end_counts(contents: bytes) -> list[list[int]]:
    """The elements of each input, and of each output."""
    with numpy.load(io.BytesIO(contents)) as fields:
        return [[prod(shape) for shape in fields[f"{kind}_shape"].tolist()]
                for kind in ("input", "output")]


def payload_of(contents: bytes) -> list[bytes]:
    with numpy.load(io.BytesIO(contents)) as fields:
        return [fields[name].tobytes() for name in ("cmd_data", "weight_data")]


def with_field(contents: bytes, name: str, text: str) -> bytes:
    archive = io.BytesIO(contents)
    with ZipFile(archive, "a") as entries, \
            entries.open(ZipInfo(f"{name}.npy"), "w") as entry:
        numpy.save(entry, text)
    return archive.getvalue()


def with_ends_of(own: bytes, ours: bytes) -> bytes:
    result = io.BytesIO()
    with ZipFile(io.BytesIO(own)) as described, \
            ZipFile(io.BytesIO(ours)) as source, \
            ZipFile(result, "w") as target:
        for entry in source.infolist():
            holder = described if entry.filename in DESCRIPTIONS else source
            target.writestr(entry, holder.read(entry.filename))
    return result.getvalue()
