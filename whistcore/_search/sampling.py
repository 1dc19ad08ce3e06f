"""From what a seat knows to a deal that it might be in."""

from __future__ import annotations

from random import Random
from typing import overload

from whistcore._boston.state import BostonState
from whistcore._classic.state import ClassicState
from whistcore._contract.state import ContractState
from whistcore._match.seen import SeatPosition
from whistcore._match.viewing import require_view
from whistcore._match.views import BostonView, ClassicView, ContractView, View
from whistcore._search.evidence import World, draw_worlds, evidence_in
from whistcore._tricks.state import with_hands
from whistcore._values.checks import require
from whistcore._verbs.families import STATES, State


@overload
def sample(view: ClassicView, rng: Random) -> ClassicState: ...
@overload
def sample(view: ContractView, rng: Random) -> ContractState: ...
@overload
def sample(view: BostonView, rng: Random) -> BostonState: ...
@overload
def sample(view: View, rng: Random) -> State: ...
def sample(view: View, rng: Random) -> State:
    """Draw a full state, uniformly from all those that give this view.

    The draw respects shown voids, the turn-up, exposed hands, face-down discards, the cards that a
    Trou revealed or the lack of a compulsory one, and a proposer's card of its suit. The
    distribution is the same in every release; the use made of ``rng`` is not.

    Args:
        view: A seat's view, or a spectator's.
        rng: The source of chance.

    Returns:
        A state of the view's game.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.SOUTH)
    >>> wc.view(wc.sample(seen, random.Random(1)), wc.Seat.SOUTH) == seen
    True
    """
    # A real view always has a world: the deal that it was taken from.
    worlds = draw_worlds(evidence_in(require_view(view)), require(rng, Random, "rng"))
    return state_behind(view, next(worlds))


def state_behind(view: SeatPosition, world: World) -> State:
    return with_hands(STATES.of(view), view, world.dealt, world.unplayed)
