"""How easily a hand can be made to take a trick, and which card lessens that most."""

import functools
import math
from collections.abc import Callable

from whistcore._values.ints import CardMask
from whistcore.bots._knowledge import (
    SUIT_MASKS,
    above,
    below,
    each,
    height,
    lowest,
    suit_of,
)

# In units of ``danger``: what a lead that is sure to hold the trick costs, or gains in a Picolo.
_FOR_HOLDING, _FOR_THE_ONE_TRICK = 60, 16

_Cost = Callable[[CardMask, CardMask, CardMask], tuple[float, ...]]


def chance_to_hold(card: CardMask, others: CardMask) -> float:
    """Judge how often this lead wins the trick, against seats that stay under it if they can."""
    theirs = others & suit_of(card)
    return _chance_to_hold(below(card, theirs).bit_count(), above(card, theirs).bit_count())


@functools.cache
def _chance_to_hold(lower: int, higher: int, can_duck: int = 0) -> float:
    """Work out the chance that a lead holds, from the others' lower and higher cards.

    The lower cards are dealt out one by one. Each higher card must then go to one of the
    ``can_duck`` seats that got one.
    """
    share = can_duck / 3
    if not lower:
        return share**higher
    same, more = (_chance_to_hold(lower - 1, higher, seats) for seats in (can_duck, can_duck + 1))
    return share * same + (1 - share) * more


def danger(hand: CardMask, others: CardMask) -> int:
    """Measure how easily the others can make this hand take a trick."""
    return sum([_suit_danger(hand & suit, others & suit) for suit in SUIT_MASKS])


def stranded(hand: CardMask, others: CardMask) -> float:
    """Count a hand's cards, each weighed by the chance that its suit's lowest wins when led."""
    suits = [hand & suit for suit in SUIT_MASKS if hand & suit and others & suit]
    return math.fsum([cards.bit_count() * chance_to_hold(lowest(cards), others) for cards in suits])


def is_safe(hand: CardMask, others: CardMask) -> bool:
    """Tell whether the hand can duck every round of every suit, however the cards lie."""
    return all(_suit_danger(hand & suit, others & suit) <= 1 for suit in SUIT_MASKS)


@functools.lru_cache(maxsize=1 << 14)
def _suit_danger(cards: CardMask, theirs: CardMask) -> int:
    """Measure the danger in one suit. A round takes our lowest card, and up to three of theirs."""
    if not (cards and theirs):
        return 0
    lower = [below(card, theirs).bit_count() for card in each(cards)]
    at_worst = sum(max(0, count - rounds) for rounds, count in enumerate(lower))
    at_best = max(count - 3 * rounds for rounds, count in enumerate(lower))
    # A long suit without its lowest card cannot be thrown away in time.
    return (len(lower) if lower[0] else 1) + 2 * (at_worst + at_best)


def _relief(card: CardMask, cards: CardMask, theirs: CardMask) -> int:
    return _suit_danger(cards, theirs) - _suit_danger(cards - card, theirs)


def _cheapest_by(cost: _Cost) -> Callable[[CardMask, CardMask], CardMask]:
    """Turn a card's cost into a function that picks the cheapest card of a hand.

    A cost depends on one suit alone, so each suit's cheapest card is cached.
    """

    @functools.lru_cache(maxsize=1 << 14)
    def in_suit(cards: CardMask, theirs: CardMask) -> tuple[tuple[float, ...], CardMask]:
        return min([(cost(card, cards, theirs), card) for card in each(cards)])

    def cheapest(hand: CardMask, others: CardMask) -> CardMask:
        return min([in_suit(hand & suit, others & suit) for suit in SUIT_MASKS if hand & suit])[1]

    return cheapest


@_cheapest_by
def most_dangerous(card: CardMask, cards: CardMask, theirs: CardMask) -> tuple[float, ...]:
    return -_relief(card, cards, theirs), -height(card)


@_cheapest_by
def safest_lead(card: CardMask, cards: CardMask, theirs: CardMask) -> tuple[float, ...]:
    """Choose a ducker's lead: best is a middling card that somebody must still beat."""
    risk = _FOR_HOLDING * chance_to_hold(card, theirs) - _relief(card, cards, theirs)
    return theirs < card, risk, cards.bit_count()


@_cheapest_by
def the_one_trick(card: CardMask, cards: CardMask, theirs: CardMask) -> tuple[float, ...]:
    """Find the card with which a Picolo should take its trick."""
    return (-_FOR_THE_ONE_TRICK * chance_to_hold(card, theirs) - _relief(card, cards, theirs),)
