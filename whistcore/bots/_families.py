"""What the players know of each family. Their card play is shared."""

from collections.abc import Callable
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._tricks.family import ByFamily, never_asked
from whistcore._values.ints import CardMask
from whistcore.bots import _boston, _contract
from whistcore.bots._bidding import Bidding, worth
from whistcore.bots._reasons import Choice


class Skills(NamedTuple):
    worth: Callable[[Any, wc.Seat], float]  # Of a score, to a seat.
    # For a game with moves before the play. They read only what is public in a state or a view.
    bidding_at: Callable[[Any], Bidding] = never_asked
    name_trump: Callable[[Any, CardMask], Choice] = never_asked


SKILLS = ByFamily(
    classic=Skills(lambda score, seat: score.tricks[seat]),
    contract=Skills(
        lambda score, seat: worth(score.points, seat), _contract.bidding_at, _contract.name_trump
    ),
    boston=Skills(
        # Undoubled, since the bidder's estimates are.
        lambda score, seat: worth(score.points, seat) / (1 + score.doubled),
        _boston.bidding_at,
        _boston.name_trump,
    ),
)
