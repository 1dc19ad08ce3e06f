"""What stops a search. This module is never compiled."""


class OutOfPositionsError(Exception):
    """The search has reached its limit."""


def let_python_run() -> None:
    """Do nothing, but in the interpreter, which only then sees Ctrl-C and switches threads."""
