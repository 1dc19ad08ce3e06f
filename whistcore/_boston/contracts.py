"""A contract, with the seats that play it."""

from collections.abc import Iterable

import attrs

from whistcore._boston.rules import BostonRules
from whistcore._boston.terms import Terms
from whistcore._values.boston_calls import Bid
from whistcore._values.cards import Suit
from whistcore._values.errors import SetupError
from whistcore._values.frozen import Revalidated, fill
from whistcore._values.ints import SeatMask
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat, require_seats


def _checked_attackers(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return require_seats(seats, "attackers", most=4)


class _Cached(Revalidated):
    """The fields of a ``BostonContract`` that the auction reads at every call."""

    __slots__ = ("_call", "_seats")
    _call: Bid  # The call that names it.
    _seats: SeatMask  # The attackers.


@attrs.frozen
class BostonContract(_Cached):
    """A bid that stands or is being played. :meth:`BostonRules.terms` has the rest of it.

    Attributes:
        name: Its name in the ladder.
        attackers: The lone attacker; or a pair's proposer and then its joiner; or a Trou's holder
            of the aces and then the partner; or those who share it, in the order of their bids.
        suit: The trump, if it is part of the bid. Otherwise ``None``.

    Raises:
        SetupError: No contract can have that name, or it has no attacker, or one twice.

    >>> str(boston.BostonContract("duo 9", [wc.Seat.NORTH, wc.Seat.EAST], wc.Suit.HEARTS))
    'duo 9 H'
    """

    name: str
    attackers: tuple[Seat, ...] = attrs.field(converter=_checked_attackers)
    suit: Suit | None = None

    def __attrs_post_init__(self) -> None:
        call = Bid(self.name, self.suit)
        if not 0 < len(self.attackers) == len(set(self.attackers)):
            raise SetupError(Phrase("error.attackers", kind=Bid(self.name)))
        fill(self, _call=call, _seats=sum(1 << seat._index for seat in self.attackers))

    def __str__(self) -> str:
        return str(self._call)


def terms_of(contract: BostonContract, rules: BostonRules) -> Terms:
    """Look up a caller's contract, and refuse one that these rules cannot have."""
    terms, kind = rules.terms(contract.name), Bid(contract.name)
    if (contract.suit is None) == (terms.trump == "bid"):
        raise SetupError(Phrase("error.no_suit" if contract.suit else "error.suit", kind=kind))
    if not terms.shared and len(contract.attackers) != 1 + terms._is_partnership:
        key = "error.two_attackers" if terms._is_partnership else "error.one_attacker"
        raise SetupError(Phrase(key, kind=kind))
    return terms
