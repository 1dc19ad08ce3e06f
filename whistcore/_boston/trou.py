"""The Trou: a contract that the aces decide, before any call."""

from typing import NamedTuple

from whistcore._boston.contracts import BostonContract
from whistcore._boston.rules import BostonRules
from whistcore._values.cards import Card, Suit
from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.masks import ACES, cards_in
from whistcore._values.seats import SEATS

ACES_FOR_TROU = 3


class Trou(NamedTuple):
    """What everyone knows of a Trou."""

    contract: BostonContract  # As it was dealt.
    called: Card | None  # Once it is announced: a heart at once, or an ace when its suit is trump.


def trou_in(rules: BostonRules, hands: HandMasks) -> Trou | None:
    trous = rules._ladder.trous
    for seat, hand in zip(SEATS, hands, strict=True):
        if trous and (hand & ACES).bit_count() >= ACES_FOR_TROU:
            called, has_all = called_by(hand), hand & ACES == ACES
            partner = next(each for each in SEATS if hands[each._index] & called._bit)
            terms = trous[-1 if has_all and rules.four_aces_play_higher else 0]
            return Trou(BostonContract(terms.name, (seat, partner)), called if has_all else None)
    return None


def called_by(hand: CardMask) -> Card:
    """Find the card that a Trou's hand calls: the fourth ace, or else its highest missing heart."""
    return cards_in(ACES & ~hand or Suit.HEARTS._mask & ~hand)[-1]


def called_from(trou: Trou, hand: CardMask) -> Card:
    """Find the called card as its holder does, before the play: an ace is its only one."""
    return trou.called or cards_in(hand & ACES)[0]


def with_trump_changed(contract: BostonContract, rules: BostonRules) -> BostonContract:
    return BostonContract(rules._ladder.trous[-1].name, contract.attackers)
