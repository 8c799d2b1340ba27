"""Seeded texts of named axes, against NumPy's reshape and transpose."""
import random
import re
import subprocess
from pathlib import Path

import numpy

TYPE = "tensor<{}i32>"
RULES = """
Pattern Build{n} {{
  let root = op<tosa.custom>(x: Value)
    {{operator_name = attr<"\\"build{n}\\"">}};
  replace root with Arrange(x, attr<[{{"{text}"}}]>, attr<"{sizes}">);
}}
Pattern Compute{n} {{
  let root = op<tosa.custom>(x: Value)
    {{operator_name = attr<"\\"fold{n}\\"">}};
  let moved = Arranged(ValuesOf(x), attr<[{{"{text}"}}]>, attr<"{sizes}">);
  replace root with ArrayConst(x, moved);
}}
Pattern Match{n} {{
  let chain = ArrangementOf(x: Value, attr<[{{"{text}"}}]>, sizes: Attr);
  let root = op<tosa.custom>(chain) {{operator_name = attr<"\\"match{n}\\"">}};
  replace root with Arrange(x, attr<[{{"{text}"}}]>, sizes);
}}"""


def group(names, rng):
    groups = [[names[0]]]
    for name in names[1:]:
        if rng.random() < 0.5:
            groups.append([])
        groups[-1].append(name)
    return groups


def spell(groups):
    return " ".join(each[0] if len(each) == 1 else f"({' '.join(each)})"
                    for each in groups)


def type_of(array):
    return TYPE.format("".join(f"{extent}x" for extent in array.shape))


def reshape(name, source, before, after):
    rank = after.ndim
    return (f"%s{name} = tosa.const_shape {{values = dense<{list(after.shape)}"
            f"> : tensor<{rank}xindex>}} : () -> !tosa.shape<{rank}>\n"
            f"%{name} = tosa.reshape %{source}, %s{name} : ({type_of(before)},"
            f" !tosa.shape<{rank}>) -> {type_of(after)}\n")


def function(name, start, steps, last, before, after):
    return (f"func.func @{name}() -> {type_of(after)} {{\n"
            f'%x = "tosa.const"() <{{values = dense<{start.tolist()}> : '
            f"{type_of(start)}}}> : () -> {type_of(start)}\n{steps}"
            f'%r = tosa.custom %{last} {{domain_name = "", operator_name = '
            f'"{name}", implementation_attrs = ""}} : ({type_of(before)}) -> '
            f"{type_of(after)}\nreturn %r : {type_of(after)}\n}}\n")


rng = random.Random(0)
rules, model, expected = '#include "tosa-rewrite.pdll"', "", {}
for n in range(40):
    names = list("abcde"[:rng.randint(2, 5)])
    sizes = {name: rng.choice([1, 2, 2, 3]) for name in names}
    order = rng.sample(range(len(names)), len(names))
    left, right = group(names, rng), group([names[i] for i in order], rng)
    shapes = [[numpy.prod([sizes[name] for name in each]) for each in side]
              for side in (left, right)]
    split = numpy.arange(numpy.prod(shapes[0])).reshape(list(sizes.values()))
    x, turned = split.reshape(shapes[0]), split.transpose(order)
    y = turned.reshape(shapes[1])
    given = ", ".join(f"{name} = {sizes[name]}"
                      for each in left for name in each[1:])
    rules += RULES.format(n=n, text=f"{spell(left)} -> {spell(right)}",
                          sizes=f"{{{given}}}")
    chain = (reshape("a", "i", x, split)
             + "%b = tosa.transpose %a {perms = array<i32: "
             + str(order)[1:-1]
             + f">}} : ({type_of(split)}) -> {type_of(turned)}\n"
             + reshape("c", "b", turned, y))
    opaque = f"%i = tosa.identity %x : ({type_of(x)}) -> {type_of(x)}\n"
    model += (function(f"build{n}", x, "", "x", x, y)
              + function(f"fold{n}", x, "", "x", x, y)
              + function(f"match{n}", x, opaque + chain, "c", y, y))
    for kind in ("build", "fold", "match"):
        expected[f"{kind}{n}"] = y.flatten().tolist()

Path("seeded.pdll").write_text(rules)
built = subprocess.check_output(["tosa-rewrite", "--rules=seeded.pdll", "-"],
                                input=model, text=True)
assert "tosa.custom" not in built, built
folded = subprocess.check_output(
    ["tosa-rewrite", "--mlir-print-elementsattrs-with-hex-if-larger=-1", "-"],
    input=built, text=True)
found = {name: list(map(int, re.findall(r"\d+", numbers)))
         for name, numbers in re.findall(r"@(\w+).*\n.*dense<(.*?)>", folded)}
assert found == expected, [name for name in expected
                           if found.get(name) != expected[name]]
