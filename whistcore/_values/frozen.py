"""Every way in which a frozen instance gets its fields, other than ``__init__``."""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

T = TypeVar("T")


class Revalidated:
    """A value that unpickles through its constructor, so that its caches are rebuilt."""

    __slots__ = ()

    def __reduce__(self: Any) -> tuple[type, tuple[object, ...]]:
        return type(self), attrs.astuple(self, recurse=False)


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
