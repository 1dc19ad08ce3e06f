"""What a table says that a contract is worth: one amount, or a row of them by tricks."""

import itertools
from collections.abc import Iterable, Mapping, Set
from typing import TypeAlias, cast

from whistcore._values.checks import require_int

LARGEST_AMOUNT = 1_000_000
_LONGER_THAN_ANY_ROW = 100

Amounts: TypeAlias = int | tuple[int, ...]


def read_amounts(given: int | Iterable[int]) -> Amounts:
    """Make a tuple of a row, which may be endless. Anything else is left for the check."""
    if isinstance(given, str | bytes | Set | Mapping) or not isinstance(given, Iterable):
        return cast("int", given)
    return tuple(itertools.islice(given, _LONGER_THAN_ANY_ROW))


def checked_amounts(amounts: Amounts, name: str) -> Amounts:
    if isinstance(amounts, tuple):
        return tuple([require_int(n, name, -LARGEST_AMOUNT, LARGEST_AMOUNT) for n in amounts])
    return require_int(amounts, name, -LARGEST_AMOUNT, LARGEST_AMOUNT)
