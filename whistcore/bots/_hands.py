"""Judging a hand as it was dealt, of 8 cards or 13, by weighing its features."""

import functools
import math
import operator
from typing import NamedTuple

import whistcore as wc
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask
from whistcore._values.masks import ACES, ALL_CARDS
from whistcore.bots._danger import (
    chance_to_hold,
    danger,
    is_safe,
    most_dangerous,
    safest_lead,
    stranded,
    the_one_trick,
)
from whistcore.bots._knowledge import SUIT_MASKS, above, each, highest, lowest, suit_of
from whistcore.bots._weights import DUCKING_WEIGHTS, TRICK_WEIGHTS

MOST_TO_DUCK_FOR = 2  # A contract that needs more is judged by the tricks that a hand can take.
# By the size of a hand.
_PACKS = {8: wc.ContractRules._pack.mask, 13: ALL_CARDS}
_MOST_DANGER = {8: 60, 13: 90}

_KINGS, _QUEENS, _JACKS = ACES >> 1, ACES >> 2, ACES >> 3


class Ducking(NamedTuple):
    """What a misère or a Picolo asks of a hand."""

    tricks: int  # Those that it must take.
    spare: int = 0  # The cards that it need not duck with: a discard, or a trick that is allowed.
    is_exposed: bool = False


def others_than(hand: CardMask) -> CardMask:
    return _PACKS[hand.bit_count()] - hand


@functools.lru_cache(maxsize=1 << 12)
def trick_features(hand: CardMask, trumps: CardMask) -> tuple[int, ...]:
    mine, side = hand & trumps, hand & ~trumps
    length, usual = mine.bit_count(), hand.bit_count() // 4
    lengths = [(side & suit).bit_count() for suit in SUIT_MASKS if suit != trumps]
    aces, kings = side & ACES, side & _KINGS
    ace_kings = kings & aces >> 1
    long_cards = sum([count - usual for count in lengths if count > usual])
    return (
        1,
        length,
        max(0, length - usual - 1),
        *[bool(mine & honour) for honour in (ACES, _KINGS, _QUEENS, _JACKS)],
        aces.bit_count(),
        kings.bit_count(),
        ace_kings.bit_count(),
        (side & (aces >> 2 | kings >> 1)).bit_count(),  # Queens with a higher card,
        (side & ace_kings >> 1).bit_count(),  # and with both.
        (side & (_QUEENS | _JACKS)).bit_count(),
        min(length, sum([2 - count for count in lengths if count < 2])),  # Chances to trump.
        long_cards if length > usual or not trumps else 0,  # They win once the trumps are drawn.
    )


@functools.lru_cache(maxsize=1 << 13)
def expected_tricks(role: str, hand: CardMask, trumps: CardMask) -> float:
    return _weighed(TRICK_WEIGHTS[hand.bit_count()][role], trick_features(hand, trumps))


def most_tricks(hand: CardMask) -> int:
    """Count a lone hand's tricks at best, ruffs aside, if the others keep their winners.

    At best each round of a suit fells their three highest cards. While they have the top one, the
    round is lost.
    """
    others = others_than(hand)
    return hand.bit_count() - sum([_losers(hand & suit, others & suit) for suit in SUIT_MASKS])


@functools.lru_cache(maxsize=1 << 13)
def _losers(mine: CardMask, theirs: CardMask) -> int:
    if not (mine and theirs):
        return 0
    is_lost, left = theirs > mine, sum([*each(theirs)][:-3])
    return is_lost + _losers(mine - (lowest(mine) if is_lost else highest(mine)), left)


def sure_tricks(hand: CardMask, trumps: CardMask) -> int:
    """Count a hand's top cards, if its trumps can draw the others' even when they lie badly."""
    others, sure = others_than(hand), 0
    for suit in SUIT_MASKS:
        mine, theirs = hand & suit, others & suit
        tops = (above(highest(theirs), mine) if theirs else mine).bit_count()
        draws_them = tops >= theirs.bit_count() - 1
        if suit == trumps and not draws_them:
            return 0
        sure += mine.bit_count() if draws_them else tops
    return min(sure, most_tricks(hand))


def suit_quality(cards: CardMask) -> int:
    """Compare a suit with the least that a player would propose: four cards, with a top honour."""
    return min(cards.bit_count(), 4) - 4 + (cards & (ACES | _KINGS | _QUEENS)).bit_count() - 1


def best_trump(hand: CardMask, role: str) -> wc.Suit:
    held = [suit for suit in SUITS if hand & suit._mask]
    return max(held, key=lambda suit: expected_tricks(role, hand, suit._mask))


def is_hopeless(aim: Ducking, hand: CardMask) -> bool:
    """Tell whether a hand is too poor to judge for ducking. A Picolo needs an ace."""
    lacks_a_trick = aim.tricks > 0 and not hand & ACES
    return lacks_a_trick or danger(hand, others_than(hand)) > _MOST_DANGER[hand.bit_count()]


def _not_to_duck(aim: Ducking, hand: CardMask) -> list[CardMask]:
    """List the cards that need not be ducked: those for its tricks, and then the spare ones."""
    others, cards = others_than(hand), list[CardMask]()
    for pick in [the_one_trick] * aim.tricks + [most_dangerous] * aim.spare:
        cards.append(pick(hand - sum(cards), others))
    return cards


def ducking_features(aim: Ducking, hand: CardMask, *, leads: bool) -> tuple[float, ...]:
    others, gone = others_than(hand), _not_to_duck(aim, hand)
    kept = hand - sum(gone)
    lead = safest_lead(kept, others) if leads else 0
    if aim.tricks:
        first_risk: float = sum([others & suit_of(card) > card for card in gone[: aim.tricks]])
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
def ducking_odds(aim: Ducking, hand: CardMask, *, leads: bool) -> float:
    """Return the log of the odds that this hand makes a misère or a Picolo."""
    if is_hopeless(aim, hand):
        return -math.inf
    gone = sum(_not_to_duck(aim, hand))
    has_its_tricks = not aim.tricks or (leads and gone & ACES == gone)
    if has_its_tricks and is_safe(hand - gone, others_than(hand)):
        return math.inf
    fitted = DUCKING_WEIGHTS[hand.bit_count()]
    weights = fitted.get(aim) or fitted[Ducking(aim.tricks)]
    return _weighed(weights, ducking_features(aim, hand, leads=leads))


def _weighed(hundredths: tuple[int, ...], features: tuple[float, ...]) -> float:
    # How ``sum`` rounds varies by Python.
    return math.fsum(map(operator.mul, hundredths, features)) / 100


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
