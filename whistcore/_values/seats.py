"""The four seats, and the mapping that is indexed by them."""

from collections.abc import Iterator
from typing import TypeVar

from whistcore._values.enums import PlainEnum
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
    def left(self) -> "Seat":
        """The next seat clockwise."""
        return SEATS[LEFT[self._index]]

    @property
    def opposite(self) -> "Seat":
        """The seat across the table: the partner, in classic whist."""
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

    def __iter__(self) -> Iterator[Seat]:
        return iter(SEATS)

    def __len__(self) -> int:
        return len(SEATS)

    def __reduce__(self) -> tuple[object, ...]:
        return BySeat, (self._values,)
