"""An interpreter for what Vela writes: an Ethos-U's values, not its timing.

`files` opens a model (`raw_file`, `tflite_file`), whose ops run on the `cpu`
or in the `interpreter`. That walks a `stream` of commands, which set
`registers` and start ops: `windows`, `elementwise`, `resize` and `dma`. An op
reads `feature_maps` and `weights` from `memory`, and ends in `scaling` and an
`activation`.
"""

from .errors import Fault, NotModelled, RunError
from .files import run

__all__ = ["Fault", "NotModelled", "RunError", "run"]
