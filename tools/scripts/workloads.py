"""Generated inputs for the speed benchmark."""

from pathlib import Path
from random import Random
from typing import Callable, Iterator

TYPE = "tensor<8x16xf32>"
FLIPPED = "tensor<16x8xf32>"
PRELUDE = f"""\
  %shift = "tosa.const"() <{{values = dense<0> : tensor<1xi8>}}> \
: () -> tensor<1xi8>
  %one = "tosa.const"() <{{values = dense<1.0> : {TYPE}}}> : () -> {TYPE}
  %half = "tosa.const"() <{{values = dense<0.5> : tensor<1x1xf32>}}> \
: () -> tensor<1x1xf32>
  %same = tosa.const_shape {{values = dense<[8, 16]> : tensor<2xindex>}} \
: () -> !tosa.shape<2>
"""
# In each, `@` stands for the result of the op before.
USEFUL = [
    f"tosa.add @, %y : ({TYPE}, {TYPE})",
    f"tosa.sub @, %x : ({TYPE}, {TYPE})",
    f"tosa.mul @, %y, %shift : ({TYPE}, {TYPE}, tensor<1xi8>)",
    f"tosa.maximum @, %x : ({TYPE}, {TYPE})",
    f"tosa.tanh @ : ({TYPE})",
    f"tosa.sigmoid @ : ({TYPE})",
    f"tosa.sub @, %half : ({TYPE}, tensor<1x1xf32>)",
]
REDUNDANT = [
    f"tosa.mul @, %one, %shift : ({TYPE}, {TYPE}, tensor<1xi8>)",
    f"tosa.reshape @, %same : ({TYPE}, !tosa.shape<2>)",
    f"tosa.cast @ : ({TYPE})",
    f"tosa.transpose @ {{perms = array<i32: 0, 1>}} : ({TYPE})",
]

Chain = Callable[[int], Iterator[str]]


def mixed(count: int) -> Iterator[str]:
    """A fifth of the ops are redundant."""
    random = Random(0)
    for index in range(count):
        ops = REDUNDANT if index % 5 == 0 else USEFUL
        yield f"{random.choice(ops)} -> {TYPE}"


def transposes(count: int) -> Iterator[str]:
    """Transposes, each of which must sink past an op to meet the next."""
    flip = "tosa.transpose @ {perms = array<i32: 1, 0>}"
    for _ in range(count // 4):
        yield f"{flip} : ({TYPE}) -> {FLIPPED}"
        yield f"tosa.tanh @ : ({FLIPPED}) -> {FLIPPED}"
        yield f"{flip} : ({FLIPPED}) -> {TYPE}"
        yield f"tosa.sigmoid @ : ({TYPE}) -> {TYPE}"


def shared_constant(count: int) -> Iterator[str]:
    """Every op uses one full-size splat."""
    for _ in range(count):
        yield f"tosa.sub @, %one : ({TYPE}, {TYPE}) -> {TYPE}"


def write_module(path: Path, chain: Chain, ops: int,
                 functions: int = 1) -> Path:
    with path.open("w") as file:
        for number in range(functions):
            file.write(f"func.func @f{number}(%x: {TYPE}, %y: {TYPE}) "
                       f"-> {TYPE} {{\n{PRELUDE}")
            last = "%x"
            for index, op in enumerate(chain(ops)):
                file.write(f"  %{index} = {op.replace('@', last)}\n")
                last = f"%{index}"
            file.write(f"  return {last} : {TYPE}\n}}\n")
    return path


def write_weights(path: Path, count: int, megabytes: int) -> Path:
    """`count` resources, each of which is reshaped and added to the input."""
    elements = megabytes << 18
    flat, row = f"tensor<{elements}xf32>", f"tensor<1x{elements}xf32>"
    with path.open("w") as file:
        file.write(
            f"func.func @f(%s0: {row}) -> {row} {{\n"
            f"  %shape = tosa.const_shape {{values = dense<[1, {elements}]> "
            ": tensor<2xindex>} : () -> !tosa.shape<2>\n")
        for i in range(count):
            file.write(
                f'  %w{i} = "tosa.const"() <{{values = dense_resource<w{i}> : '
                f"{flat}}}> : () -> {flat}\n"
                f"  %r{i} = tosa.reshape %w{i}, %shape : "
                f"({flat}, !tosa.shape<2>) -> {row}\n"
                f"  %s{i + 1} = tosa.add %s{i}, %r{i} : "
                f"({row}, {row}) -> {row}\n")
        file.write(f"  return %s{count} : {row}\n}}\n"
                   "{-# dialect_resources: { builtin: {\n")
        for i in range(count):
            file.write(f'{"," if i else ""} w{i}: "0x04000000'
                       + f"{i:08X}" * elements + '"\n')
        file.write("}} #-}\n")
    return path


def write_idle_rules(path: Path, count: int) -> Path:
    """Rules, all different, for ops that the generated modules lack."""
    roots = """argmax avg_pool2d bitwise_and bitwise_not bitwise_or bitwise_xor
        ceil clz conv2d conv3d cos depthwise_conv2d equal erf exp fft2d floor
        gather greater log logical_and logical_left_shift logical_not
        logical_or logical_right_shift logical_xor matmul max_pool2d negate pow
        reciprocal reduce_all reduce_any reduce_max rescale resize rfft2d
        scatter sin table""".split()
    path.write_text('#include "tosa-rewrite.pdll"\n' + "".join(
        f"Pattern Idle{i} {{\n"
        f"  let root = op<tosa.{roots[i % len(roots)]}>(x: Value);\n"
        f'  IsEqual(DimOf(x, attr<"0">), attr<"{i}">);\n'
        "  replace root with x;\n}\n" for i in range(count)))
    return path
