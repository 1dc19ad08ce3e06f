"""The bases of immutable values: how they are made, copied and printed."""

import enum
import importlib
from collections.abc import Callable
from typing import Any, Self, TypeVar

import attrs

T = TypeVar("T")


class PlainEnum(enum.Enum):
    """An enum whose members know their position and print as they are written."""

    _index: int

    def __init__(self, *_: object) -> None:
        self._index = len(type(self).__members__)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __str__(self) -> str:
        return str(self._value_)

    # Enum hashes the name in Python code; members are unique, so identity is enough.
    __hash__ = object.__hash__


class Revalidated:
    """A value that unpickles through its constructor, so that its caches are rebuilt."""

    __slots__ = ()

    def __reduce__(self: Any) -> tuple[type, tuple[object, ...]]:
        return type(self), attrs.astuple(self, recurse=False)


class Sealed:
    """A value with private fields, which neither a copy nor a test's report looks into."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        """Keep Hypothesis and IPython from printing every field, such as a match's seed."""
        if type(printer).__module__.startswith("hypothesis."):
            # A reference to a higher layer, made only when a test has failed.
            printer.text(importlib.import_module("whistcore.records._reports").report(self))
        else:
            printer.text(repr(self))


def fill(instance: T, **fields: object) -> T:
    """Set the fields of a frozen instance that nobody else has seen yet."""
    for name, value in fields.items():
        object.__setattr__(instance, name, value)
    return instance


def writable_twin(frozen: type) -> Callable[[], Any]:
    """Return a subclass with the same slots, open to plain assignment.

    A frozen ``__init__`` pays for a call on each field, which is most of the cost of a move.
    States and views are instead filled in as a twin, and then frozen by assigning
    ``__class__``. No twin leaves the function that made it. Annotate the result with a Protocol
    of the fields, so that a type checker sees each assignment.
    """
    unlocked = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type("Draft", (frozen,), {"__slots__": (), **unlocked})
