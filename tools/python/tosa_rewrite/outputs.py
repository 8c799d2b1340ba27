"""The one way in which the package writes files: never over an input, and all
or none. The C++ tools do the same in tools/support/Outputs.h."""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Iterable, Mapping, Optional

MAX_LINKS = 40


def descriptor_behind(path: Path) -> Optional[int]:
    """For a path such as /dev/stdout. To open that anew would empty a log that
    the shell appends to."""
    for _ in range(MAX_LINKS):
        path = path.parent.resolve() / path.name
        if path.parent == Path("/dev/fd").resolve() and path.name.isdigit():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / os.readlink(path)
    return None


def is_stream(path: Path) -> bool:
    """Those cannot be replaced, and several outputs may share one."""
    return descriptor_behind(path) is not None or (
        path.exists() and not path.is_file())


def are_one_file(path: Path, other: Path) -> bool:
    if path.exists() and other.exists():
        return path.is_file() and path.samefile(other)
    return os.path.realpath(path) == os.path.realpath(other)


def check_targets(targets: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raises an `OSError` if a target is an input, or another target."""
    taken = list(inputs)
    for target in targets:
        if target.is_dir():
            raise IsADirectoryError(f"{target}: it is a folder")
        if any(are_one_file(target, each) for each in taken):
            raise FileExistsError(f"{target}: it would be written over")
        if not is_stream(target):
            taken.append(target)


def write_stream(path: Path, contents: bytes) -> None:
    descriptor = descriptor_behind(path)
    with open(path if descriptor is None else descriptor, "wb",
              closefd=descriptor is None) as stream:
        stream.write(contents)


def write_all(files: Mapping[Path, bytes]) -> None:
    """Replaces no file until every one is written beside its place."""
    with ExitStack() as stack:
        moves = []
        for path in (each for each in files if not is_stream(each)):
            target = Path(os.path.realpath(path))
            fresh = Path(stack.enter_context(tempfile.TemporaryDirectory(
                dir=target.parent, prefix=".")), "file")
            fresh.write_bytes(files[path])
            if target.exists():
                shutil.copymode(target, fresh)
            moves.append((fresh, target))
        for path in filter(is_stream, files):
            write_stream(path, files[path])
        for fresh, target in moves:
            fresh.replace(target)
