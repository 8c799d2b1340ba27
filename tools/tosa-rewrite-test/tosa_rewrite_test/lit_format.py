"""A lit format under which a test needs no RUN line. Only lit imports this."""

from pathlib import Path
from typing import Any

from lit.formats import ShTest

DEFAULT_COMMAND = ('tosa-rewrite --choices=all --split-input-file'
                   ' --verify-diagnostics "%s"'
                   ' | FileCheck "%s"')


class RuleTest(ShTest):  # type: ignore
    def execute(self, test: Any, lit_config: Any) -> Any:
        has_command = b"RUN:" in Path(test.getSourcePath()).read_bytes()
        preamble = [] if has_command else [DEFAULT_COMMAND]
        return ShTest(preamble_commands=preamble).execute(test, lit_config)
