"""What the three families of games have in common, and how shared code tells them apart."""

import enum
from typing import ClassVar, Generic, NamedTuple, NoReturn, TypeVar

from whistcore._values.cards import Trump
from whistcore._values.seats import SEATS, Seat

T = TypeVar("T")


class Family(enum.IntEnum):
    CLASSIC = 0
    CONTRACT = 1
    BOSTON = 2


class OfFamily:
    """A value that belongs to one family, such as its rules, a state or a score."""

    __slots__ = ()
    _family: ClassVar[Family]


class ByFamily(NamedTuple, Generic[T]):
    """What some part of the library has or does for each family."""

    classic: T
    contract: T
    boston: T

    def of(self, thing: OfFamily) -> T:
        return self[thing._family]


class BaseRules(OfFamily):
    """A game and its options."""

    __slots__ = ()
    # The seats that share a total.
    _teams: ClassVar[tuple[tuple[Seat, ...], ...]] = tuple((seat,) for seat in SEATS)

    def _trump_of(self, deal: int) -> Trump | None:
        """Return the trump of a match's deal, counted from 0, if the rules fix it."""
        return None


def never_asked(*_: object) -> NoReturn:
    """Stand for a function that a game with no auction does not need."""
    raise NotImplementedError
