"""Judging an 8-card hand. ``tests/benchmarks/fitting.py`` fits the weights to simulated deals."""

import functools
import math
import operator

import whistcore as wc
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask
from whistcore._values.masks import mask_of
from whistcore.bots._ducking import danger, most_dangerous, safest_lead, the_one_trick
from whistcore.bots._knowledge import SUIT_MASKS

HOPELESS = 36  # From this danger on, no misère or Picolo is worth judging.
_BETTER_DEFENCE = 0.7  # Taken off the log of the odds: people defend better than advice does.

PACK = wc.ContractRules._pack.mask
_ACES, _KINGS, _QUEENS = (
    mask_of(wc.Card(rank, suit) for suit in SUITS)
    for rank in (wc.Rank.ACE, wc.Rank.KING, wc.Rank.QUEEN)
)

# What each of ``trick_features`` adds to a side's tricks, by the seat's role: it names the trump
# and leads, or plays a Solo, or bid the Solo of a Duo, or joined it.
TRICK_WEIGHTS = {
    "leading": (-0.13, 0.02, 0.43, 1.23, 0.72, 0.31, 0.99, 0.62, 0.3, 0.69),
    "alone": (-3.16, 0.96, -0.22, 1.29, 0.78, 0.33, 1.1, 0.43, 0.32, 0.53),
    "joined": (1.69, 0.55, 0.04, 0.65, 0.38, 0.14, 0.69, 0.17, 0.23, 0.28),
    "joining": (3.25, 0.46, 0.14, 0.47, 0.28, 0.05, 0.71, 0.03, 0.2, 0.12),
}
# How steeply the chance of taking a number of tricks rises with the estimate.
STEEPNESS = {"leading": 3.1, "alone": 2.5, "joined": 1.3, "joining": 1.3}
# What each of ``ducking_features`` adds to the log of the odds of making it.
DUCKING_WEIGHTS = {
    "petite-misere": (3.5, -0.84, -0.07, -0.22, 0.0),
    "picolo": (3.08, -0.1, -0.69, -0.24, -2.32),
    "grande-misere": (3.93, -0.88, -0.22, 0.19, 0.0),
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
    return float(sum(map(operator.mul, TRICK_WEIGHTS[role], trick_features(hand, trumps))))


def best_trump(hand: CardMask) -> wc.Suit:
    held = [suit for suit in SUITS if hand & suit._mask]
    return max(held, key=lambda suit: expected_tricks("joined", hand, suit._mask))


def ducking_features(kind: wc.ContractKind, hand: CardMask, *, leads: bool) -> tuple[float, ...]:
    others, gone = PACK - hand, 0
    if kind is wc.ContractKind.PICOLO:
        gone = the_one_trick(hand, others)
    elif kind is wc.ContractKind.PETITE_MISERE:
        gone = most_dangerous(hand, others)
    kept = hand - gone
    is_unsure = kind is wc.ContractKind.PICOLO and not gone & _ACES
    after_lead = kept - safest_lead(kept, others) if leads else kept
    return (
        1,
        math.sqrt(danger(kept, others)),
        math.sqrt(danger(after_lead, others)),
        sum([not kept & suit for suit in SUIT_MASKS]),
        is_unsure / (1 + danger(kept, others)),  # With the rest low, there is no second chance.
    )


@functools.lru_cache(maxsize=1 << 12)
def ducking_chance(kind: wc.ContractKind, hand: CardMask, *, leads: bool) -> float:
    if danger(hand, PACK - hand) > HOPELESS:
        return 0.0
    features = ducking_features(kind, hand, leads=leads)
    return logistic(sum(map(operator.mul, DUCKING_WEIGHTS[kind.value], features)) - _BETTER_DEFENCE)


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
