"""Looking back on a deal: its score and its states."""

import itertools
from typing import Any, overload

from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._values.errors import PhaseError
from whistcore._values.phrases import Phrase
from whistcore._verbs.moving import apply
from whistcore._verbs.variants import Score, State, StateT, require_state


@overload
def score(state: ClassicState) -> ClassicScore: ...
@overload
def score(state: ContractState) -> ContractScore: ...
def score(state: State) -> Score:
    """Score a finished deal.

    Args:
        state: A deal that is over.

    Returns:
        The variant's score.

    Raises:
        PhaseError: The deal is not over.

    >>> state = wc.deal(wc.ClassicRules(), seed=0)
    >>> while not state.is_over:
    ...     state = wc.play(state, wc.legal_moves(state)[0])
    >>> wc.score(state).points
    {Seat.NORTH: 0, Seat.EAST: 1, Seat.SOUTH: 0, Seat.WEST: 1}
    """
    if not require_state(state).is_over:
        raise PhaseError(Phrase("error.no_score"))
    return state._score_for(state._tricks_scored())


def replay(state: StateT) -> tuple[StateT, ...]:
    """List every state from the deal to this one, for undo and for review.

    Args:
        state: Any state.

    Returns:
        One state more than there are moves in the history, and one more again if the deal was
        settled. The last equals ``state``.

    >>> start = wc.deal(wc.ContractRules(), seed=0)
    >>> wc.replay(wc.bid(start, wc.Pass()))[-2] == start
    True
    """
    first: Any = require_state(state)._at_deal()
    states = tuple(itertools.accumulate((move for _, move in state.history), apply, initial=first))
    return (*states, state) if state.settlement else states
