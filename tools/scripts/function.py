"""Builds the text of one TOSA function, op by op."""

from dataclasses import dataclass
from typing import Sequence

Shape = tuple[int, ...]

# In a dynamic function, types hide this extent behind a `?`.
HIDDEN_EXTENT = 6


@dataclass(frozen=True)
class Value:
    name: str
    type: str
    shape: Shape
    element: str


def spell_type(shape: Sequence[object], element: str) -> str:
    return "tensor<" + "".join(f"{n}x" for n in shape) + element + ">"


def spell_list(entries: Sequence[object]) -> str:
    return ", ".join(map(str, entries))


class Function:
    def __init__(self, is_dynamic: bool) -> None:
        self.is_dynamic = is_dynamic
        self.arguments: list[Value] = []
        self.lines: list[str] = []

    def type_of(self, shape: Shape, element: str) -> str:
        return spell_type(["?" if self.is_dynamic and n == HIDDEN_EXTENT else n
                           for n in shape], element)

    def argument(self, shape: Shape, element: str) -> Value:
        self.arguments.append(Value(
            f"%arg{len(self.arguments)}", self.type_of(shape, element),
            shape, element))
        return self.arguments[-1]

    def define(self, text: str, type: str, shape: Shape,
               element: str) -> Value:
        name = f"%{len(self.lines)}"
        self.lines.append(f"  {name} = {text} -> {type}")
        return Value(name, type, shape, element)

    def constant(self, contents: str, shape: Shape, element: str) -> Value:
        type = spell_type(shape, element)
        return self.define(
            f'"tosa.const"() <{{values = dense<{contents}> : {type}}}> : ()',
            type, shape, element)

    def shape(self, entries: Sequence[int]) -> Value:
        return self.define(
            f"tosa.const_shape {{values = dense<[{spell_list(entries)}]> : "
            f"{spell_type([len(entries)], 'index')}}} : ()",
            f"!tosa.shape<{len(entries)}>", (), "index")

    def op(self, name: str, operands: Sequence[Value], shape: Sequence[int],
           element: str, attributes: str = "") -> Value:
        return self.define(
            f"tosa.{name} {spell_list([each.name for each in operands])} "
            f"{{{attributes}}} : "
            f"({spell_list([each.type for each in operands])})",
            self.type_of(tuple(shape), element), tuple(shape), element)

    def text(self, name: str, results: Sequence[Value]) -> str:
        arguments = spell_list([f"{a.name}: {a.type}" for a in self.arguments])
        types = spell_list([result.type for result in results])
        names = spell_list([result.name for result in results])
        return "\n".join([f"func.func @{name}({arguments}) -> ({types}) {{",
                          *self.lines, f"  return {names} : {types}", "}\n"])
