"""What the players know of each variant. Their card play is shared, and is for two sides."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._search.evidence import World
from whistcore._tricks.variant import ByVariant, never_asked
from whistcore.bots import _contract, _worlds
from whistcore.bots._advice import advise_card, mover
from whistcore.bots._bidding import Bidding, bidding_at
from whistcore.bots._reasons import Choice


class Skills(NamedTuple):
    # What a number of tricks for the attackers, or for North and South, is worth to a seat.
    worth_of_tricks: Callable[[Any, wc.Seat, int], float]
    worlds: Callable[[Any, Random, int], list[World]]  # Deals to try a move in, from a view.
    # For a variant with moves before the play.
    advise_before_play: Callable[[Any], Choice] = never_asked
    bidding_at: Callable[[Any], Bidding] = never_asked
    worth_of_finishing: Callable[[Any, wc.Seat], float] = never_asked  # From a state, by advice.


def _tricks_ahead(view: wc.View, seat: wc.Seat, tricks: int) -> float:
    return tricks if seat in view.side(wc.Seat.NORTH) else -tricks


SKILLS = ByVariant(
    "the computer players",
    classic=Skills(_tricks_ahead, _worlds.any_worlds),
    contract=Skills(
        _contract.worth_of_tricks,
        _worlds.likely_worlds,
        _contract.advise_before_play,
        bidding_at,
        _contract.worth_of_finishing,
    ),
)


def advise(view: wc.View) -> Choice:
    mover(view)
    skills, legal = SKILLS.of(view), wc.legal_moves(view)
    if len(legal) == 1:
        return Choice(legal[0], "forced")
    return advise_card(view) if view.phase is wc.Phase.PLAY else skills.advise_before_play(view)
