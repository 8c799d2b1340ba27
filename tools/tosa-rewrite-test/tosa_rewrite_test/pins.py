"""Spells a rewritten function as FileCheck lines, under a line that marks them
as ours to renew."""

import re

RESULT_MARK = "// The result, which --renew-checks rewrites:"
UNCHANGED_MARK = "// Nothing changes:"
# A pin ends with its last function. Lines after that are the user's.
PINNED_RESULT = re.compile(
    rf"(?m)^{RESULT_MARK}\r?\n(// CHECK.*\n)*// CHECK-NEXT: }}\r?\n")
CONSTANT = re.compile(r'%\S+ = "?(tosa\.const|tosa\.const_shape)"?[( ]')


def check_line(directive: str, text: str) -> str:
    has_pattern = "[[" in text or "{{" in text
    return f"// {directive}{'{LITERAL}' * has_pattern}: {text}\n"


def lines_in_module(output: str) -> list[str]:
    return [line.strip() for line in output.split("\n")
            if line.startswith(" ")]


def pin_result(output: str) -> str:
    first, *others = lines_in_module(output)
    return "".join([RESULT_MARK, "\n", check_line("CHECK-LABEL", first),
                    *(check_line("CHECK-NEXT", line) for line in others)])


def pin_unchanged(output: str) -> str:
    """The constants stand in the function below, and are not repeated."""
    first, *others = lines_in_module(output)
    return "".join([UNCHANGED_MARK, "\n", check_line("CHECK-LABEL", first),
                    *(check_line("CHECK", line) for line in others
                      if line != "}" and not CONSTANT.match(line))])


def as_comment(text: str) -> str:
    """Neither lit, FileCheck nor the runner finds a directive in it."""
    return "// " + re.sub(r"(?<=[A-Z}]):|(?<=-check):|(?<=-flags):|(?<=END)\.",
                          r" \g<0>", " ".join(text.split())) + "\n"
