"""What ends a run, and what only ends our part of it."""

NAME = "tosa-rewrite-vela"
EXTRA = "pip install 'tosa-rewrite[tflite]'"


class UsageError(Exception):
    """A bad flag, file or installation. Nothing is written."""


class Unfit(Exception):
    """Why Vela's own result stays."""


class Lost(Exception):
    """The best of our files does not beat Vela's, or is past a limit. Its
    figures are the argument."""


def last_line(text: str) -> str:
    """Where a program that fails says why."""
    return (text.strip().splitlines() or ["no message"])[-1].strip()[:300]


def first_error(diagnostic: str) -> str:
    line = next((each for each in diagnostic.splitlines()
                 if "error: " in each), diagnostic.strip())
    return line.partition("error: ")[2][:300] or line[:300] or "no message"
