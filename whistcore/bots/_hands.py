"""Judging an 8-card hand. ``tests/benchmarks/fitting.py`` fits the weights to simulated deals."""

import functools
import math
import operator

import whistcore as wc
from whistcore._contract.terms import Terms
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask
from whistcore._values.masks import mask_of
from whistcore.bots._danger import (
    chance_to_hold,
    danger,
    is_safe,
    most_dangerous,
    safest_lead,
    stranded,
    the_one_trick,
)
from whistcore.bots._knowledge import SUIT_MASKS, suit_of

_MOST_DANGER = 60

PACK = wc.ContractRules._pack.mask
_ACES, _KINGS, _QUEENS = (
    mask_of(wc.Card(rank, suit) for suit in SUITS)
    for rank in (wc.Rank.ACE, wc.Rank.KING, wc.Rank.QUEEN)
)

# What each of ``trick_features`` adds to a side's tricks, by the seat's role: it names the trump
# and leads, or plays a Solo, or bid the Solo of a Duo, or joined it.
TRICK_WEIGHTS = {
    "leading": (-0.12, 0.04, 0.4, 1.21, 0.7, 0.32, 0.97, 0.61, 0.29, 0.69),
    "alone": (-3.09, 0.95, -0.18, 1.21, 0.76, 0.35, 1.08, 0.44, 0.32, 0.53),
    "joined": (1.63, 0.54, 0.08, 0.67, 0.41, 0.16, 0.69, 0.17, 0.24, 0.28),
    "joining": (3.19, 0.46, 0.13, 0.44, 0.28, 0.06, 0.7, 0.04, 0.21, 0.14),
}
# How steeply the chance of taking a number of tricks rises with the estimate.
STEEPNESS = {"leading": 3.0, "alone": 2.5, "joined": 1.3, "joining": 1.3}
# What each of ``ducking_features`` adds to the log of the odds of making a contract, by the
# tricks that it needs and the cards that each seat discards.
DUCKING_WEIGHTS = {
    (0, 1): (3.52, 0.03, -0.7, -0.12, -3.9, -0.41),
    (1, 0): (4.21, -0.32, -0.4, -0.43, 0.58, -0.26),
    (0, 0): (4.58, -0.8, -0.04, -0.12, 0.8, -0.25),
}


@functools.lru_cache(maxsize=1 << 12)
def trick_features(hand: CardMask, trumps: CardMask) -> tuple[int, ...]:
    mine, side = hand & trumps, hand & ~trumps
    length, aces = mine.bit_count(), side & _ACES
    lengths = [(side & suit).bit_count() for suit in SUIT_MASKS if suit != trumps]
    return (
        1,
        length,
        max(0, length - 3),
        *[bool(mine & honour) for honour in (_ACES, _KINGS, _QUEENS)],
        aces.bit_count(),
        (side & aces >> 1).bit_count(),  # Kings with their aces.
        (side & _KINGS).bit_count(),
        min(length, sum([max(0, 2 - count) for count in lengths])),  # Chances to trump.
    )


@functools.lru_cache(maxsize=1 << 12)
def expected_tricks(role: str, hand: CardMask, trumps: CardMask) -> float:
    return _weighed(TRICK_WEIGHTS[role], trick_features(hand, trumps))


def best_trump(hand: CardMask) -> wc.Suit:
    held = [suit for suit in SUITS if hand & suit._mask]
    return max(held, key=lambda suit: expected_tricks("joined", hand, suit._mask))


def is_hopeless(terms: Terms, hand: CardMask) -> bool:
    """Tell whether a hand is too poor to judge for ducking. A Picolo needs an ace."""
    lacks_a_trick = terms.target > 0 and not hand & _ACES
    return lacks_a_trick or danger(hand, PACK - hand) > _MOST_DANGER


def _first_to_go(terms: Terms, hand: CardMask) -> CardMask:
    """Find the card that need not be ducked: a Picolo's one trick, or a discard."""
    if terms.target:
        return the_one_trick(hand, PACK - hand)
    return most_dangerous(hand, PACK - hand) if terms.discards else 0


def ducking_features(terms: Terms, hand: CardMask, *, leads: bool) -> tuple[float, ...]:
    others, gone = PACK - hand, _first_to_go(terms, hand)
    kept = hand - gone
    lead = safest_lead(kept, others) if leads else 0
    if terms.target:
        first_risk = float(others & suit_of(gone) > gone)
    else:
        first_risk = chance_to_hold(lead, others) if lead else 0
    return (
        1,
        math.sqrt(danger(kept, others)),
        math.sqrt(danger(kept - lead, others)),
        sum([not kept & suit for suit in SUIT_MASKS]),
        first_risk,
        stranded(kept - lead, others),
    )


@functools.lru_cache(maxsize=1 << 12)
def ducking_odds(terms: Terms, hand: CardMask, *, leads: bool) -> float:
    """Return the log of the odds that this hand makes a misère or a Picolo."""
    if is_hopeless(terms, hand):
        return -math.inf
    gone = _first_to_go(terms, hand)
    has_its_trick = not terms.target or (leads and gone & _ACES)
    if has_its_trick and is_safe(hand - gone, PACK - hand):
        return math.inf
    weights = DUCKING_WEIGHTS[terms.target, terms.discards]
    return _weighed(weights, ducking_features(terms, hand, leads=leads))


def _weighed(weights: tuple[float, ...], features: tuple[float, ...]) -> float:
    return math.fsum(map(operator.mul, weights, features))  # How ``sum`` rounds varies by Python.


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
