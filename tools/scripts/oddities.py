"""Functions in the forms that valid input may take, and that rules forget."""

import math
from dataclasses import replace
from random import Random
from typing import Sequence

from function import Function, Shape, Value, spell_list, spell_type

BLOB = '{-# dialect_resources: {builtin: {shared: "0x04000000%s"}} #-}\n'


class OddFunction(Function):
    """Now and then it has unranked types, constants that are elided, sparse or
    share a resource, a foreign attribute, or an op within a branch."""

    def __init__(self, is_dynamic: bool, seed: int) -> None:
        super().__init__(is_dynamic)
        self.random = Random(f"odd {seed}")
        self.blob_shape: Shape = ()

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def argument(self, shape: Shape, element: str) -> Value:
        value = super().argument(shape, element)
        if self.chance(0.1):
            self.arguments[-1] = replace(value, type=f"tensor<*x{element}>")
        return self.arguments[-1]

    def constant(self, contents: str, shape: Shape, element: str) -> Value:
        # A zero point or a shift must stay what it is.
        if element != "f32" or len(shape) < 2 or self.chance(0.5):
            return super().constant(contents, shape, element)
        forms = ["dense_resource<__elided__>",
                 f"sparse<[[{spell_list([0] * len(shape))}]], [2.0]>"]
        self.blob_shape = self.blob_shape or shape
        forms += ["dense_resource<shared>"] * 3 * (shape == self.blob_shape)
        type = spell_type(shape, element)
        return self.define(
            f'"tosa.const"() <{{values = {self.random.choice(forms)} : '
            f"{type}}}> : ()", type, shape, element)

    def op(self, name: str, operands: Sequence[Value], shape: Sequence[int],
           element: str, attributes: str = "") -> Value:
        if self.chance(0.15):
            foreign = self.random.choice(["my.tag = 1", "unknown"])
            attributes = spell_list([*filter(None, [attributes]), foreign])
        value = super().op(name, operands, shape, element, attributes)
        return self.branch(value) if self.chance(0.1) else value

    def branch(self, x: Value) -> Value:
        """Each side has its own copy of a constant that is outside too."""
        flag = super().constant("true", (), "i1")
        n = len(self.lines)
        side = (f"{{\n  ^bb0(%in{n}: {x.type}):\n"
                f'    %flag{n} = "tosa.const"() <{{values = dense<true> : '
                f"{flag.type}}}> : () -> {flag.type}\n"
                f"    %not{n} = tosa.identity %flag{n} : ({flag.type}) -> "
                f"{flag.type}\n"
                f"    tosa.yield %in{n}, %not{n} : {x.type}, {flag.type}\n"
                "  }")
        self.lines.append(
            f"  %{n}:2 = tosa.cond_if {flag.name} (%in{n} = {x.name}) : "
            f"{flag.type} ({x.type}) -> ({x.type}, {flag.type}) "
            f"{side} else {side}")
        return replace(x, name=f"%{n}#0")

    def text(self, name: str, results: Sequence[Value]) -> str:
        floats = "".join(f"0000{index % 256:02X}3F"
                         for index in range(math.prod(self.blob_shape)))
        return super().text(name, results) + BLOB % floats
