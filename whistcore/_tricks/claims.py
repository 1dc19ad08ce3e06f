"""When the seat on lead is sure of every trick that is left."""

from whistcore._values.cards import SUITS, Trump
from whistcore._values.ints import CardMask


def is_sure_of_the_rest(hand: CardMask, others: CardMask, trump: Trump) -> bool:
    """Each card must beat the others' cards of its suit, and their trumps must be drawn first."""
    for suit in SUITS:
        own = hand & suit._mask
        lowest = own & -own
        if own and lowest < others & suit._mask:
            return False
    trumps = hand & trump._mask
    return trumps == hand or trumps.bit_count() >= (others & trump._mask).bit_count()
