"""Ending the play early: an agreement on the tricks that are left, and when a claim is sure."""

import attrs

from whistcore._values.cards import SUITS, Trump
from whistcore._values.checks import require, require_int
from whistcore._values.frozen import fill
from whistcore._values.ints import CardMask
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat

_MOST_TRICKS = 13


@attrs.frozen
class Settlement:
    """How :func:`settle` ended a deal.

    Attributes:
        seat: A seat of either side.
        tricks: How many of the tricks that were left its side took. The other side took the rest.

    Raises:
        SetupError: No deal has that many tricks.

    >>> wc.settle(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.EAST, 8).settlement
    Settlement(seat=Seat.EAST, tricks=8)
    """

    seat: Seat
    tricks: int

    def __attrs_post_init__(self) -> None:
        require(self.seat, Seat, "seat")
        fill(self, tricks=require_int(self.tricks, Phrase("name.tricks"), 0, _MOST_TRICKS))


def is_sure_of_the_rest(hand: CardMask, others: CardMask, trump: Trump) -> bool:
    """Tell whether the hand on lead takes every trick that is left, however the others lie.

    Each card must beat the others' cards of its suit, and their trumps must be drawn first.
    """
    for suit in SUITS:
        own = hand & suit._mask
        lowest = own & -own
        if own and lowest < others & suit._mask:
            return False
    trumps = hand & trump._mask
    return trumps == hand or trumps.bit_count() >= (others & trump._mask).bit_count()
