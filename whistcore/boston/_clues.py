"""What an auction shows about the hands: where the aces are or are not, and proposed suits."""

import functools
from collections.abc import Iterable, Mapping

from whistcore._tricks.variant import Clues
from whistcore._values.cards import CARDS, Card, Suit
from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.masks import ACES, ALL_CARDS, cards_in
from whistcore._values.moves import NameTrump
from whistcore._values.seats import SEATS, Seat
from whistcore.boston._calls import Propose
from whistcore.boston._contracts import BostonContract
from whistcore.boston._position import BostonPosition
from whistcore.boston._rules import BostonRules


def clues_in(deal: BostonPosition) -> Clues:
    trou, given = deal._facts.trou, deal._facts.given
    if given and not trou:
        return Clues()
    return clues_from(deal.rules, deal.contract, deal.trou, trou and trou.called, deal._bids())


def clues_from(
    rules: BostonRules,
    standing: BostonContract | None,
    trou: BostonContract | None,
    called: Card | None,
    moves: Iterable[tuple[Seat, object]],
) -> Clues:
    """Gather the clues of a deal that had an auction, or a Trou that was checked."""
    none_of, may_be_called = [], called._bit if called else ACES
    is_played = standing and rules.terms(standing.name).who == "trou"
    for seat, move in moves:
        if isinstance(move, Propose) and not rules.turn_up:
            none_of.append(tuple([ALL_CARDS - move.suit._mask * (s is seat) for s in SEATS]))
        if isinstance(move, NameTrump) and is_played and not called:
            may_be_called &= ~move.trump._mask  # In its own suit, it would have been public.
    if trou is None:
        return Clues(none_of=[*none_of, *_ANY_TROU * bool(rules._ladder.trous)])
    return Clues([_calling(*trou.attackers, card) for card in cards_in(may_be_called)], none_of)


def _placing(cards: Mapping[Seat, CardMask]) -> HandMasks:
    """Make the pattern in which these seats hold at least these cards."""
    return tuple([ALL_CARDS - sum(cards.values()) + cards.get(seat, 0) for seat in SEATS])


@functools.cache
def _calling(holder: Seat, partner: Seat, called: Card) -> HandMasks:
    """Make the pattern in which the holder of the aces calls this card."""
    higher_hearts = 0 if called._bit & ACES else Suit.HEARTS._mask & -called._bit
    return _placing({holder: (ACES | higher_hearts) & ~called._bit, partner: called._bit})


_ANY_TROU = [
    _placing({seat: ACES - ace._bit}) for seat in SEATS for ace in CARDS if ace._bit & ACES
]
