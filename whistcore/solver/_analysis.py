"""The values of one deal's states and cards, by our own search or by DDS."""

import contextlib
import math
from collections.abc import Iterator

import whistcore as wc
from whistcore._search.solving.search import OutOfPositionsError
from whistcore._search.solving.values import Valuer
from whistcore._values.checks import require_int
from whistcore.solver import _dds
from whistcore.solver._solutions import SOLUTIONS, Solution

MOST_CARDS_WITHOUT_DDS = 8
_LIMIT_FOR_MORE_CARDS = 1_000_000


class LimitError(wc.WhistError):
    """The search has visited ``limit`` positions, and has no answer yet.

    >>> state = wc.bid(wc.deal(wc.ContractRules(), seed=0), wc.parse_move("chelem"))
    >>> solver.solve(wc.bid(state, wc.parse_move("trump ♦")), limit=1)
    Traceback (most recent call last):
    whistcore.solver.LimitError: no answer within the limit (1 positions): give a higher limit
    """

    __module__ = "whistcore.solver"


class Analysis:
    """Questions about the states of one deal. A value is as ``Valuer`` defines it."""

    def __init__(self, state: wc.State, valuer: Valuer) -> None:
        self._state, self._valuer = state, valuer

    def solution(self, value: int) -> Solution:
        return SOLUTIONS.of(self._state)(self._state, value)

    def value(self, state: wc.State, near: int | None = None) -> int:
        if _is_for_dds(state):
            return self._best(state, self.values(state))
        return self._valuer.value(state, near)

    def values(self, state: wc.State) -> dict[wc.Card, int]:
        """Value each legal card."""
        if _is_for_dds(state):
            won, theirs = self._valuer.tricks_won(state), _dds.tricks_by_card(state)
            if self._attacks(state):
                return {card: won + theirs[card] for card in _legal_cards(state)}
            return {card: won + state.tricks_left - theirs[card] for card in _legal_cards(state)}
        best = self._valuer.value(state)
        return {
            card: self._valuer.value(wc.play(state, card), best) for card in _legal_cards(state)
        }

    def best_cards(
        self, state: wc.State, near: int | None = None
    ) -> tuple[int, tuple[wc.Card, ...]]:
        """Return the value and the cards that keep it. How much the others lose is not needed."""
        if _is_for_dds(state):
            values = self.values(state)
            best = self._best(state, values)
            return best, tuple(card for card, value in values.items() if value == best)
        best, attacks = self._valuer.value(state, near), self._attacks(state)
        bar = best if attacks else best + 1
        return best, tuple(
            card
            for card in _legal_cards(state)
            if self._valuer.reaches(wc.play(state, card), bar) is attacks
        )

    def could_do_better(self, state: wc.State, value: int) -> bool:
        """Tell whether the mover has a card that does better for its side than ``value``."""
        if _is_for_dds(state):
            return self.value(state) != value
        if self._attacks(state):
            return self._valuer.reaches(state, value + 1)
        return not self._valuer.reaches(state, value)

    def _attacks(self, state: wc.State) -> bool:
        return state.turn in self._valuer.attackers

    def _best(self, state: wc.State, values: dict[wc.Card, int]) -> int:
        return (max if self._attacks(state) else min)(values.values())


@contextlib.contextmanager
def analysing(state: wc.State, limit: int | None) -> Iterator[Analysis]:
    """Share one search among the questions on this state and those after it."""
    if limit is not None:
        limit = require_int(limit, "limit", 1)
    elif state.tricks_left > MOST_CARDS_WITHOUT_DDS and not _is_for_dds(state):
        limit = _LIMIT_FOR_MORE_CARDS
    valuer = Valuer(state, limit or math.inf)
    try:
        yield Analysis(state, valuer)
    except OutOfPositionsError:
        remedy = "give a higher limit"
        if _needs_dds(state) and not _dds.is_installed():
            remedy = f"{remedy}, or for more than 8 cards each install the extra whistcore[dds]"
        raise LimitError(f"no answer within the limit ({limit:,} positions): {remedy}") from None
    finally:
        valuer.close()


def _needs_dds(state: wc.State) -> bool:
    """Tell whether a position is long, and of the one kind that DDS knows.

    That is opposite pairs who want the most tricks.
    """
    return (
        state.tricks_left > MOST_CARDS_WITHOUT_DDS
        and state.side(wc.Seat.NORTH) == (wc.Seat.NORTH, wc.Seat.SOUTH)
        and state.side(wc.Seat.EAST) == (wc.Seat.EAST, wc.Seat.WEST)
        and not state._is_ducking()
    )


def _is_for_dds(state: wc.State) -> bool:
    return _needs_dds(state) and _dds.is_installed()


def _legal_cards(state: wc.State) -> list[wc.Card]:
    return [move for move in wc.legal_moves(state) if isinstance(move, wc.Card)]
