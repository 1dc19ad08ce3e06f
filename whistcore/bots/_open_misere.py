"""A defender's plan against a misère whose hand is on the table, that works however the cards lie.

The defender cashes cards that no partner can overtake, on which the partners shed their high ones.
It then leads a card that the declarer must beat, and that no partner is left to beat in turn.
"""

import functools

from whistcore._values.ints import CardMask
from whistcore.bots._knowledge import SUIT_MASKS, below, highest, lowest, suit_of

_MOST_LEADS = 4  # In a plan. Longer ones are rare, and slow to rule out.


def sure_lead(hand: CardMask, declarers: CardMask, partners: CardMask) -> CardMask:
    """Find the first card of the shortest plan, or 0. ``partners`` are their cards together."""
    plans = (_lead(hand, declarers, partners, leads) for leads in range(1, _MOST_LEADS + 1))
    return next(filter(None, plans), 0)


@functools.lru_cache(maxsize=1 << 14)
def _lead(hand: CardMask, declarers: CardMask, partners: CardMask, leads: int) -> CardMask:
    for suit in SUIT_MASKS:
        if hand & suit and lowest(declarers & suit) > max(lowest(hand & suit), partners & suit):
            return lowest(hand & suit)
    for suit in SUIT_MASKS if leads > 1 else ():
        top = highest(hand & suit)
        if top > partners & suit and _survives(top, hand - top, declarers, partners, leads - 1):
            return top
    return 0


def _survives(
    card: CardMask, hand: CardMask, declarers: CardMask, partners: CardMask, leads: int
) -> bool:
    """Tell whether a plan is left after cashing this card, whatever the declarer plays."""
    suit = suit_of(card)
    replies = [highest(below(card, declarers & suit))] if declarers & suit else _tops(declarers)
    # Of the partners' cards, only one is sure to go: the highest of the suit, or else of any.
    shed = [highest(partners & suit)] if partners & suit else _tops(partners)
    return all(
        any(_lead(hand, declarers - reply, partners - gone, leads) for gone in shed)
        for reply in replies
    )


def _tops(cards: CardMask) -> list[CardMask]:
    return [highest(cards & suit) for suit in SUIT_MASKS if cards & suit]
