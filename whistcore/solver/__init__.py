"""Best play by all four seats, with every card open.

A side wants the most tricks, unless too many would fail its contract. In such a misère or Picolo
the declarer wants to make it, and the others to beat it. A settled deal is solved as it stood just
before. For 13 cards each, compile the search, as the guide to analysis tells.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, overload

import whistcore as wc
from whistcore import State, boston
from whistcore._search.solving.values import IS_COMPILED
from whistcore._tricks.state import require_state
from whistcore._values.checks import require_int
from whistcore._values.mappings import FrozenDict
from whistcore.solver._analysis import LimitError, analysing, checked_limit
from whistcore.solver._makeable import Makeable, find_makeable
from whistcore.solver._mistakes import Mistake
from whistcore.solver._review import examine
from whistcore.solver._solutions import (
    ClassicSolution,
    ContractSolution,
    Solution,
)

__all__ = [
    "ClassicSolution",
    "ContractSolution",
    "LimitError",
    "Makeable",
    "Mistake",
    "best_moves",
    "is_compiled",
    "makeable",
    "review",
    "solve",
    "solve_moves",
]

is_compiled: Final[bool] = IS_COMPILED


@overload
def solve(state: wc.ClassicState, *, limit: int | None = None) -> ClassicSolution: ...
@overload
def solve(
    state: wc.ContractState | boston.BostonState, *, limit: int | None = None
) -> ContractSolution: ...
@overload
def solve(state: State, *, limit: int | None = None) -> Solution: ...
def solve(state: State, *, limit: int | None = None) -> Solution:
    """Find the deal's result with best play from here.

    Args:
        state: A deal in the play, or over.
        limit: The most positions for our own search. DDS is not bound by it. By default there is
            none up to 8 cards each. Beyond that it is 160,000, or 8 million if compiled: about ten
            seconds' work at most.

    Returns:
        The game's solution.

    Raises:
        PhaseError: The play has not begun, or the deal was passed out.
        SetupError: Several seats share the contract, so there are more than two sides.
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
    state: wc.ContractState | boston.BostonState, *, limit: int | None = None
) -> Mapping[wc.Card, ContractSolution]: ...
@overload
def solve_moves(state: State, *, limit: int | None = None) -> Mapping[wc.Card, Solution]: ...
def solve_moves(state: State, *, limit: int | None = None) -> Mapping[wc.Card, Solution]:
    """Solve the deal after each legal card.

    Args:
        state: A deal in the play, or over.
        limit: As for :func:`solve`.

    Returns:
        Each card's solution, in the order of ``legal_moves``.

    Raises:
        PhaseError: The play has not begun, or the deal was passed out.
        SetupError: Several seats share the contract, so there are more than two sides.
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
        SetupError: Several seats share the contract, so there are more than two sides.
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
    state: wc.ContractState | boston.BostonState,
    *,
    last_tricks: int | None = None,
    limit: int | None = None,
) -> tuple[Mistake[ContractSolution], ...]: ...
@overload
def review(
    state: State, *, last_tricks: int | None = None, limit: int | None = None
) -> tuple[Mistake, ...]: ...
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
        SetupError: Several seats share the contract, so there are more than two sides.
        LimitError: The limit is reached. It holds the review of as many last tricks as were done.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> [mistake.index for mistake in solver.review(wc.play(ending, wc.parse_card("7S")))]
    [0]
    """
    state, limit = _solvable(state), checked_limit(limit)
    if last_tricks is not None:
        last_tricks = require_int(last_tricks, "last_tricks", 0)
    if last_tricks == 0 or not state._has_plays():
        return ()
    findings = examine(state, last_tricks, limit)
    if findings.error:
        raise findings.error
    return findings.mistakes


@overload
def makeable(
    state: wc.ContractState, *, limit: int | None = None
) -> tuple[Makeable[wc.Contract], ...]: ...
@overload
def makeable(
    state: boston.BostonState, *, limit: int | None = None
) -> tuple[Makeable[boston.BostonContract], ...]: ...
@overload
def makeable(state: State, *, limit: int | None = None) -> tuple[Makeable, ...]: ...
def makeable(state: State, *, limit: int | None = None) -> tuple[Makeable, ...]:
    """List what could have been bid and made with the hands as they were dealt.

    Each seat and each pair has an entry for each trump in which it makes something: its best-paying
    contract, and the lowest of equals. Each misère and Picolo that is made has an entry too. Leads
    and discards are the contract's own, and a Trou must fit the aces. Contracts that rank below a
    Trou that stands from the deal, or is compulsory, are left out.

    Args:
        state: A whole deal of a game with an auction, in any phase.
        limit: As for :func:`solve`, but anew for each side, trump and first leader. A contract
            that reaches it is listed as not proved.

    Returns:
        The entries, with the most points first.

    Raises:
        SetupError: The game has no auction, or the state began as a position with fewer cards.

    >>> wc.describe(solver.makeable(wc.deal(wc.ContractRules(), seed=7))[0])
    'duo 5 ♣ by East and South: +7 each'
    """
    if require_state(state).set_aside:
        raise wc.SetupError("makeable needs the whole hands, and this position has only their end")
    return find_makeable(state, checked_limit(limit))


def _solvable(state: State) -> State:
    if require_state(state).settlement:
        state = wc.replay(state)[-2]
    if state.phase not in (wc.Phase.PLAY, wc.Phase.OVER):
        raise wc.PhaseError("a deal cannot be solved until its play begins")
    if state.trump is None:
        raise wc.PhaseError("the deal was passed out, so there is nothing to solve")
    if state._side_count() > 2:
        raise wc.SetupError("several seats share this contract, and the solver needs two sides")
    return state
