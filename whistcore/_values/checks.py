"""Checks on arguments, worded the same way everywhere."""

import itertools
import operator
from collections.abc import Iterable, Set
from typing import Any, TypeVar

from whistcore._values.errors import SetupError
from whistcore._values.phrases import Phrase

T = TypeVar("T")

LARGEST_COUNT = 10**16 - 1  # A PBN file holds a target of as many digits.
_LARGEST_SHOWN = 10**20
_LONGEST_QUOTE = 40


def wrong_type(name: str | Phrase, expected: str, value: object) -> TypeError:
    """Name the type and never the value, which may be a hand or a seed."""
    found = "None" if value is None else type(value).__name__
    return TypeError(f"{name} must be {expected}, not {found}")


def require(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__}", value)
    return value


def require_int(
    value: Any, name: str | Phrase, low: int | None = None, high: int | None = None
) -> int:
    """Take any integer but a bool, such as NumPy's or an ``IntEnum``. Keep the plain result."""
    try:
        if type(value).__name__ in ("bool", "bool_"):  # Before 2.3, NumPy's passes for an index.
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise wrong_type(name, "an int", value) from None
    if (low is not None and number < low) or (high is not None and number > high):
        details = {"name": name, "low": low, "number": _show(number)}
        if high is None:
            raise SetupError(Phrase("error.at_least", **details))
        raise SetupError(Phrase("error.range", **details, high=_show(high)))
    return number


def require_count(value: object, name: str) -> int:
    """Check the deals or the points that end a match."""
    return require_int(require_int(value, name, 1), name, 1, LARGEST_COUNT)


def read_up_to(items: Iterable[T], name: str, most: int) -> tuple[T, ...]:
    """Read a caller's sequence. Stop at one item too many, since it may be endless."""
    if isinstance(items, str | bytes | Set) or not isinstance(items, Iterable):
        raise wrong_type(name, "a sequence", items)
    return tuple(itertools.islice(items, most + 1))


def quote(text: str) -> str:
    """Make untrusted text fit for a message: short, and with no control character."""
    return repr(text[:_LONGEST_QUOTE]) + ("..." if len(text) > _LONGEST_QUOTE else "")


def _show(number: int) -> str:
    # str() itself raises on an int of thousands of digits.
    return str(number) if abs(number) < _LARGEST_SHOWN else f"a {number.bit_length()}-bit number"


def plain(text: str) -> str:
    """Make a subclass's value, such as a ``StrEnum``'s, print as the text that it equals."""
    return str.__str__(text)
