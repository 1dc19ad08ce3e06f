"""What the moves before the play have shown about the hands as they were dealt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.masks import ALL_CARDS
from whistcore._values.seats import SEATS, Seat


class Clues(NamedTuple):
    """Patterns, each with a mask for each seat. A deal fits one if each hand is within its mask."""

    one_of: Sequence[HandMasks] = ((ALL_CARDS,) * 4,)  # The deal fits exactly one of these.
    none_of: Sequence[HandMasks] = ()  # Most deals must avoid these, or sampling is slow.


def placing(cards: Mapping[Seat, CardMask]) -> HandMasks:
    """Make the pattern in which these seats were dealt at least these cards."""
    return tuple([ALL_CARDS - sum(cards.values()) + cards.get(seat, 0) for seat in SEATS])
