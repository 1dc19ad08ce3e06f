"""Best play by all four seats, with every card open.

A side wants the most tricks. In a misère or a Picolo the declarer wants to make it, and the three
others to beat it. A settled deal is solved as it stood just before.
Classic positions of more than 8 cards each go to DDS, if the extra ``dds`` is installed.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import overload

import whistcore as wc
from whistcore import State
from whistcore._values.checks import require_int
from whistcore._values.mappings import FrozenDict
from whistcore._verbs.variants import require_state
from whistcore.solver._analysis import LimitError, analysing
from whistcore.solver._mistakes import Mistake, mistake_in
from whistcore.solver._solutions import (
    SOLUTIONS,
    ClassicSolution,
    ContractSolution,
    Solution,
)

__all__ = [
    "ClassicSolution",
    "ContractSolution",
    "LimitError",
    "Mistake",
    "best_moves",
    "review",
    "solve",
    "solve_moves",
]


@overload
def solve(state: wc.ClassicState, *, limit: int | None = None) -> ClassicSolution: ...
@overload
def solve(state: wc.ContractState, *, limit: int | None = None) -> ContractSolution: ...
def solve(state: State, *, limit: int | None = None) -> Solution:
    """Find the deal's result with best play from here.

    Args:
        state: A deal in the play, or over.
        limit: The most positions for our own search. DDS is not bound by it. By default there is
            none up to 8 cards each, and beyond that a million.

    Returns:
        The variant's solution.

    Raises:
        PhaseError: The play has not begun, or the deal was passed out.
        LimitError: The limit is reached.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> solver.solve(ending).tricks[wc.Seat.NORTH]
    12
    """
    state = _solvable(state)
    with analysing(state, limit) as analysis:
        return analysis.solution(analysis.value(state))


@overload
def solve_moves(
    state: wc.ClassicState, *, limit: int | None = None
) -> Mapping[wc.Card, ClassicSolution]: ...
@overload
def solve_moves(
    state: wc.ContractState, *, limit: int | None = None
) -> Mapping[wc.Card, ContractSolution]: ...
def solve_moves(state: State, *, limit: int | None = None) -> Mapping[wc.Card, Solution]:
    """Solve the deal after each legal card.

    Args:
        state: A deal in the play, or over.
        limit: As for :func:`solve`.

    Returns:
        Each card's solution, in the order of ``legal_moves``.

    Raises:
        PhaseError: The play has not begun, or the deal was passed out.
        LimitError: The limit is reached.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> [(str(card), it.tricks[wc.Seat.NORTH]) for card, it in solver.solve_moves(ending).items()]
    [('7S', 11), ('AH', 12)]
    """
    state = _solvable(state)
    with analysing(state, limit) as analysis:
        values = analysis.values(state)
        return FrozenDict({card: analysis.solution(value) for card, value in values.items()})


def best_moves(state: State, *, limit: int | None = None) -> tuple[wc.Card, ...]:
    """List the legal cards that give nothing away.

    Args:
        state: A deal in the play, or over.
        limit: As for :func:`solve`.

    Returns:
        The cards, in the order of ``legal_moves``.

    Raises:
        PhaseError: The play has not begun, or the deal was passed out.
        LimitError: The limit is reached.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> print(*solver.best_moves(ending))
    AH
    """
    state = _solvable(state)
    with analysing(state, limit) as analysis:
        return analysis.best_cards(state)[1]


@overload
def review(
    state: wc.ClassicState, *, last_tricks: int | None = None, limit: int | None = None
) -> tuple[Mistake[ClassicSolution], ...]: ...
@overload
def review(
    state: wc.ContractState, *, last_tricks: int | None = None, limit: int | None = None
) -> tuple[Mistake[ContractSolution], ...]: ...
def review(
    state: State, *, last_tricks: int | None = None, limit: int | None = None
) -> tuple[Mistake, ...]:
    """Find each card of the history that made the solution worse for its side.

    Args:
        state: A deal in the play, or over.
        last_tricks: Look only at this many of the history's last tricks. One that is in progress
            counts.
        limit: As for :func:`solve`, over the whole review.

    Returns:
        The mistakes, oldest first.

    Raises:
        PhaseError: The play has not begun, or the deal was passed out.
        LimitError: The limit is reached.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> [mistake.index for mistake in solver.review(wc.play(ending, wc.parse_card("7S")))]
    [0]
    """
    states, history = wc.replay(_solvable(state)), state.history
    plays = [(at, move) for at, (_, move) in enumerate(history) if isinstance(move, wc.Card)]
    if last_tricks is not None:
        skipped = (len(plays) + 3) // 4 - require_int(last_tricks, "last_tricks", 0)
        plays = plays[4 * max(skipped, 0) :]
    mistakes = []
    with analysing(states[plays[0][0] if plays else -1], limit) as analysis:
        # From the end, where the search is short and fills the table for the cards before.
        after = analysis.value(states[-1]) if plays else 0
        for index, card in reversed(plays):
            if len(wc.legal_moves(states[index])) > 1 and analysis.could_do_better(
                states[index], after
            ):
                before, better = analysis.best_cards(states[index], after)
                solutions = analysis.solution(before), analysis.solution(after)
                mistakes.append(mistake_in(states[index], card, better, *solutions))
                after = before
    return tuple(reversed(mistakes))


def _solvable(state: State) -> State:
    SOLUTIONS.of(require_state(state))  # It refuses a variant that it does not know.
    if state.settlement:
        return wc.replay(state)[-2]
    if state.phase not in (wc.Phase.PLAY, wc.Phase.OVER):
        raise wc.PhaseError("a deal cannot be solved until its play begins")
    if state.trump is None:
        raise wc.PhaseError("the deal was passed out, so there is nothing to solve")
    return state
