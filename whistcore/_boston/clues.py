"""What an auction shows about the hands: where the aces are or are not, and proposed suits."""

import functools
from collections.abc import Iterable

from whistcore._boston.contracts import BostonContract
from whistcore._boston.rules import BostonRules
from whistcore._tricks.clues import Clues, placing
from whistcore._values.boston_calls import Propose
from whistcore._values.cards import Card, Suit
from whistcore._values.ints import HandMasks
from whistcore._values.masks import ACES, ALL_CARDS, cards_in
from whistcore._values.moves import NameTrump
from whistcore._values.seats import SEATS, Seat


def clues_from(
    rules: BostonRules,
    standing: BostonContract | None,
    trou: BostonContract | None,
    called: Card | None,
    moves: Iterable[tuple[Seat, object]],
) -> Clues:
    """Gather the clues of a deal that had an auction, or a Trou that was checked."""
    proposers: dict[Suit, Seat] = {}  # A suit has one at most, which bounds a false record's cost.
    may_be_called = called._bit if called else ACES
    is_played = standing and rules.terms(standing.name).who == "trou"
    for seat, move in moves:
        if isinstance(move, Propose) and not rules.turn_up:
            proposers[move.suit] = seat
        if isinstance(move, NameTrump) and is_played and not called:
            may_be_called &= ~move.trump._mask  # In its own suit, it would have been public.
    none_of = [_void(seat, suit) for suit, seat in proposers.items()]
    if trou is None:
        return Clues(none_of=none_of + _ANY_TROU if rules._ladder.trous else none_of)
    return Clues([_calling(*trou.attackers, card) for card in cards_in(may_be_called)], none_of)


def _void(seat: Seat, suit: Suit) -> HandMasks:
    """Make the pattern in which this seat was dealt no card of the suit."""
    return tuple([ALL_CARDS - suit._mask if each is seat else ALL_CARDS for each in SEATS])


@functools.cache
def _calling(holder: Seat, partner: Seat, called: Card) -> HandMasks:
    """Make the pattern in which the holder of the aces calls this card."""
    higher_hearts = 0 if called._bit & ACES else Suit.HEARTS._mask & -called._bit
    return placing({holder: (ACES | higher_hearts) & ~called._bit, partner: called._bit})


_ANY_TROU = [placing({seat: ACES & ~suit._mask}) for seat in SEATS for suit in Suit]
