"""The four seats, and the mapping that is indexed by them."""

from __future__ import annotations

import itertools
from collections.abc import ItemsView, Iterable, Iterator, Mapping, Set
from typing import TypeVar

from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import PlainEnum
from whistcore._values.mappings import FrozenMapping

T_co = TypeVar("T_co", covariant=True)


class Seat(PlainEnum):
    """A place at the table. The members are in clockwise order.

    >>> wc.Seat.WEST.left, wc.Seat.WEST.opposite, wc.Seat("S"), str(wc.Seat.SOUTH)
    (Seat.NORTH, Seat.EAST, Seat.SOUTH, 'South')
    """

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def left(self) -> Seat:
        """The next seat clockwise."""
        return SEATS[LEFT[self._index]]

    @property
    def opposite(self) -> Seat:
        """The seat across the table, which is the partner in classic whist."""
        return self.left.left

    def __str__(self) -> str:
        return self.name.title()


SEATS = tuple(Seat)

# For each seat's index, the four indexes clockwise from it.
CLOCKWISE = tuple(tuple((first + step) % 4 for step in range(4)) for first in range(4))
LEFT = CLOCKWISE[1]


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat._index :] + SEATS[: seat._index]


class BySeat(FrozenMapping[Seat, T_co]):
    """One value for each seat."""

    __slots__ = ("_values",)
    _values: tuple[T_co, ...]

    def __init__(self, values: tuple[T_co, ...]) -> None:
        object.__setattr__(self, "_values", values)

    def __getitem__(self, seat: Seat) -> T_co:
        if not isinstance(seat, Seat):
            raise KeyError(seat)
        return self._values[seat._index]

    def items(self) -> ItemsView[Seat, T_co]:
        """List the items directly. The inherited method would look each seat up in Python."""
        return dict(zip(SEATS, self._values, strict=True)).items()

    def __iter__(self) -> Iterator[Seat]:
        return iter(SEATS)

    def __len__(self) -> int:
        return len(SEATS)

    def __reduce__(self) -> tuple[object, ...]:
        return BySeat, (self._values,)


def require_by_seat(given: Mapping[Seat, T_co], name: str) -> BySeat[T_co]:
    """Check that a caller's mapping has the four seats, and nothing else."""
    if isinstance(given, BySeat):
        return given
    if not isinstance(given, Mapping):
        raise wrong_type(name, "a mapping by Seat", given)
    for key in given:
        require(key, Seat, f"a key of {name}")
    for seat in SEATS:
        if seat not in given:
            raise SetupError(f"{name} has nothing for {seat}")
    return BySeat(tuple([given[seat] for seat in SEATS]))


def require_some_seats(given: Mapping[Seat, T_co], name: str, values: str) -> Mapping[Seat, T_co]:
    if not isinstance(given, Mapping):
        raise wrong_type(name, f"a mapping of Seat to {values}", given)
    for key in given:
        require(key, Seat, f"a key of {name}")
    return given


def require_numbers(
    given: Mapping[Seat, int], name: str, low: int | None = None, high: int | None = None
) -> BySeat[int]:
    numbers = require_by_seat(given, name)._values
    return BySeat(tuple([require_int(number, name, low, high) for number in numbers]))


def require_seats(seats: Iterable[Seat], name: str, most: int) -> tuple[Seat, ...]:
    """Check a caller's seats. Stop at one too many, since the iterable may be endless."""
    if isinstance(seats, str) or not isinstance(seats, Iterable):
        raise wrong_type(name, "a sequence of Seat", seats)
    each = f"each {name.removesuffix('s')}"
    read = [require(seat, Seat, each) for seat in itertools.islice(seats, most + 1)]
    # A set's order changes from run to run.
    return tuple(sorted(read, key=SEATS.index) if isinstance(seats, Set) else read)
