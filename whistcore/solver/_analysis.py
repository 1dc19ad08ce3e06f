"""The values of one deal's states and cards, by our own search or by DDS."""

import contextlib
import traceback
from collections.abc import Iterator

import whistcore as wc
from whistcore._search.solving.limits import OutOfPositionsError
from whistcore._search.solving.values import IS_COMPILED, Valuer, attackers_in
from whistcore._values.checks import require_int
from whistcore.solver import _dds
from whistcore.solver._mistakes import Mistake
from whistcore.solver._solutions import SOLUTIONS, Solution

# Without the options, pip would reuse the pure wheel that it has.
COMPILE_COMMAND = (
    "WHISTCORE_COMPILE=1 pip install --force-reinstall --no-cache-dir path/to/whistcore"
)
MOST_CARDS_WITHOUT_A_LIMIT = 8
_LIMIT_FOR_MORE_CARDS = 8_000_000 if IS_COMPILED else 160_000  # Each takes under ten seconds.


class LimitError(wc.WhistError):
    """The search has visited ``limit`` positions, and has no answer yet.

    >>> state = wc.bid(wc.deal(wc.ContractRules(), seed=0), wc.parse_move("solo 4 ♦"))
    >>> while state.phase is wc.Phase.AUCTION:
    ...     state = wc.bid(state, wc.Pass())
    >>> solver.solve(state, limit=1)
    Traceback (most recent call last):
    whistcore.solver.LimitError: no answer within the limit (1 positions): give a higher limit
    """

    __module__ = "whistcore.solver"

    _last_tricks = 0
    _mistakes: tuple[Mistake, ...] = ()

    @property
    def last_tricks(self) -> int:
        """How many of the last tricks :func:`review` had finished. From any other call it is 0."""
        return self._last_tricks

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The mistakes in those tricks."""
        return self._mistakes


class Analysis:
    """Questions about the states of one deal. A value is as ``Valuer`` defines it."""

    def __init__(self, state: wc.State, limit: int | None) -> None:
        self._state, self._given_limit = state, checked_limit(limit)
        self._has_lost_dds = False
        self._valuer = Valuer(state, self._limit(state))

    def _limit(self, state: wc.State) -> int | None:
        is_long = state.tricks_left > MOST_CARDS_WITHOUT_A_LIMIT and not self._is_for_dds(state)
        return self._given_limit or (_LIMIT_FOR_MORE_CARDS if is_long else None)

    def close(self) -> None:
        self._valuer.close()

    def solution(self, value: int) -> Solution:
        return SOLUTIONS.of(self._state)(self._state, value)

    def value(self, state: wc.State, near: int | None = None) -> int:
        if values := self._by_dds(state):
            return self._best(state, values)
        return self._valuer.value(state, near)

    def values(self, state: wc.State) -> dict[wc.Card, int]:
        """Value each legal card."""
        if values := self._by_dds(state):
            return values
        best = self._valuer.value(state)
        return {
            card: self._valuer.value(wc.play(state, card), best) for card in _legal_cards(state)
        }

    def best_cards(
        self, state: wc.State, near: int | None = None
    ) -> tuple[int, tuple[wc.Card, ...]]:
        """Return the value and the cards that keep it. How much the others lose is not needed."""
        if values := self._by_dds(state):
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
        if values := self._by_dds(state):
            return self._best(state, values) != value
        if self._attacks(state):
            return self._valuer.reaches(state, value + 1)
        return not self._valuer.reaches(state, value)

    def ceiling(self, opening: wc.State, lowest: int) -> tuple[int, bool]:
        """Come down to a deal's value, and say if it was reached within a limit of its own.

        It stops below ``lowest``. The deal's attackers may be the other side than this analysis's.
        """
        is_ours, tricks = attackers_in(opening) == self._valuer.attackers, opening.tricks_left
        if values := self._by_dds(opening):
            best = self._best(opening, values)
            return best if is_ours else tricks - best, True
        self._valuer.allow(self._limit(opening))
        for value in range(1 if opening._is_ducking() else tricks, lowest - 1, -1):
            try:
                if (
                    self._valuer.reaches(opening, value if is_ours else tricks + 1 - value)
                    is is_ours
                ):
                    return value, True
            except OutOfPositionsError:
                return value, False
        return lowest - 1, True

    def limit_error(self, last_tricks: int = 0, mistakes: tuple[Mistake, ...] = ()) -> LimitError:
        ways = ["give a higher limit"]
        if self._state.tricks_left > MOST_CARDS_WITHOUT_A_LIMIT and not IS_COMPILED:
            ways.append(f"compile the search, which is then far quicker ({COMPILE_COMMAND})")
            if _suits_dds(self._state) and not _dds.is_installed():
                ways.append("install the extra whistcore[dds]")
        if last_tricks:
            ways.append(f"review only the end, with last_tricks={last_tricks}")
        limit, remedy = self._limit(self._state), ", or ".join(ways)
        error = LimitError(f"no answer within the limit ({limit:,} positions): {remedy}")
        error._last_tricks, error._mistakes = last_tricks, mistakes
        return error

    def _is_for_dds(self, state: wc.State) -> bool:
        is_slow = not IS_COMPILED and state.tricks_left > MOST_CARDS_WITHOUT_A_LIMIT
        return is_slow and not self._has_lost_dds and _suits_dds(state) and _dds.is_installed()

    def _by_dds(self, state: wc.State) -> dict[wc.Card, int] | None:
        """Value each legal card, if DDS does. If it fails, our search goes on, with its limit."""
        if not self._is_for_dds(state):
            return None
        theirs, won = _dds.tricks_by_card(state), self._valuer.tricks_won(state)
        if theirs is None:
            self._has_lost_dds = True
            self._valuer.allow(self._limit(self._state))
            return None
        if self._attacks(state):
            return {card: won + theirs[card] for card in _legal_cards(state)}
        return {card: won + state.tricks_left - theirs[card] for card in _legal_cards(state)}

    def _attacks(self, state: wc.State) -> bool:
        return state.turn in self._valuer.attackers

    def _best(self, state: wc.State, values: dict[wc.Card, int]) -> int:
        return (max if self._attacks(state) else min)(values.values())


def checked_limit(limit: int | None) -> int | None:
    return None if limit is None else require_int(limit, "limit", 1)


@contextlib.contextmanager
def analysing(state: wc.State, limit: int | None) -> Iterator[Analysis]:
    """Share one search among the questions on this state and those after it."""
    analysis = Analysis(state, limit)
    try:
        yield analysis
    except OutOfPositionsError as error:
        traceback.clear_frames(error.__traceback__)  # Or the new error would keep the search.
        raise analysis.limit_error() from None
    finally:
        analysis.close()


def _suits_dds(state: wc.State) -> bool:
    """Tell whether DDS knows a position's kind: opposite pairs that want the most tricks."""
    return (
        state.side(wc.Seat.NORTH) == (wc.Seat.NORTH, wc.Seat.SOUTH)
        and state.phase is wc.Phase.PLAY
        and not state._is_ducking()
    )


def _legal_cards(state: wc.State) -> list[wc.Card]:
    return [move for move in wc.legal_moves(state) if isinstance(move, wc.Card)]
