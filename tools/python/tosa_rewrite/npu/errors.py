"""Why a compiled model has no result."""


class RunError(Exception):
    """The model was not run to its end."""


class Fault(RunError):
    """The model is wrong, and would be so on a board."""


class NotModelled(RunError):
    """The model may be right, but it uses what the interpreter lacks."""
