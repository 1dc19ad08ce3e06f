"""Looking back on a deal: its score and its states."""

from __future__ import annotations

import itertools
from typing import Any, overload

from whistcore._boston import result as boston
from whistcore._boston.result import BostonResult
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore
from whistcore._boston.state import BostonState
from whistcore._classic import result as classic
from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract import result as contract
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._tricks.state import require_state
from whistcore._values.checks import wrong_type
from whistcore._values.errors import PhaseError, SetupError
from whistcore._values.phrases import Phrase
from whistcore._verbs.families import (
    RESULTS,
    RULES,
    Result,
    Rules,
    Score,
    State,
    StateT,
    require_rules,
    require_taken_by,
)
from whistcore._verbs.moving import apply


@overload
def score(state: ClassicState) -> ClassicScore: ...
@overload
def score(state: ContractState) -> ContractScore: ...
@overload
def score(state: BostonState) -> BostonScore: ...
@overload
def score(state: State) -> Score: ...
def score(state: State) -> Score:
    """Score a finished deal.

    Args:
        state: A deal that is over.

    Returns:
        The game's score.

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
    scored: Score = state._score()
    return scored


@overload
def score_result(
    rules: ClassicRules, result: ClassicResult, *, points_before: tuple[int, int] = (0, 0)
) -> ClassicScore: ...
@overload
def score_result(rules: ContractRules, result: ContractResult) -> ContractScore: ...
@overload
def score_result(
    rules: BostonRules, result: BostonResult, *, doubled: bool = False
) -> BostonScore: ...
@overload
def score_result(
    rules: Rules, result: Result, *, points_before: tuple[int, int] = (0, 0), doubled: bool = False
) -> Score: ...
def score_result(
    rules: Rules,
    result: Result,
    *,
    points_before: tuple[int, int] = (0, 0),
    doubled: bool = False,
) -> Score:
    """Score a deal from its result, with no state and no scoresheet.

    Args:
        rules: The game and its options.
        result: What happened, as a result of that game.
        points_before: Classic only: the game's points so far, North/South first. They decide
            whether honours count.
        doubled: ``boston`` only: whether the deal scores double.

    Returns:
        What :func:`score` gives for a deal that ended so.

    Raises:
        SetupError: These rules cannot have that result.

    >>> wc.score_result(wc.ClassicRules(honours=True), wc.ClassicResult(8, 3)).points
    {Seat.NORTH: 4, Seat.EAST: 0, Seat.SOUTH: 4, Seat.WEST: 0}
    """
    kind = RESULTS.of(require_rules(rules)).__name__
    if not isinstance(result, Result):
        raise wrong_type("result", f"a {kind}", result)
    require_taken_by(rules, points_before=points_before, doubled=doubled)
    if isinstance(rules, ClassicRules) and isinstance(result, ClassicResult):
        return classic.score_of(rules, result, points_before)
    if isinstance(rules, ContractRules) and isinstance(result, ContractResult):
        return contract.score_of(rules, result)
    if isinstance(rules, BostonRules) and isinstance(result, BostonResult):
        return boston.score_of(rules, result, doubled)
    raise SetupError(f"{RULES.of(rules).__name__} need a {kind}, not a {type(result).__name__}")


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
