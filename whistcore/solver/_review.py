"""Going back through a deal's cards, for as long as the limit allows."""

from typing import NamedTuple

import whistcore as wc
from whistcore._search.solving.limits import OutOfPositionsError
from whistcore.solver._analysis import Analysis, LimitError, analysing
from whistcore.solver._mistakes import Mistake, mistake_in
from whistcore.solver._solutions import Solution


class Findings(NamedTuple):
    at_the_end: Solution | None  # From the last card, if the limit allowed even that.
    trick_count: int  # The last tricks that were wholly reviewed,
    mistakes: tuple[Mistake, ...]  # and the mistakes in those.
    error: LimitError | None  # Why there were no more.


def examine(state: wc.State, last_tricks: int | None, limit: int | None) -> Findings:
    """Review from the end, where the search is short and fills the table for the cards before."""
    states = wc.replay(state)
    plays = [(at, move) for at, (_, move) in enumerate(state.history) if isinstance(move, wc.Card)]
    tricks = [plays[first : first + 4] for first in range(0, len(plays), 4)][::-1][:last_tricks]
    found = Findings(None, 0, (), None)
    with analysing(states[tricks[-1][0][0]] if tricks else state, limit) as analysis:
        try:
            value = analysis.value(state)
            found = found._replace(at_the_end=analysis.solution(value))
            for count, trick in enumerate(tricks, 1):
                mistakes = found.mistakes
                for at, card in reversed(trick):
                    value, mistake = _weigh(analysis, states[at], card, value)
                    mistakes = (*mistake, *mistakes)
                found = found._replace(trick_count=count, mistakes=mistakes)
        except OutOfPositionsError:
            return found._replace(error=analysis.limit_error(found.trick_count, found.mistakes))
    return found


def _weigh(
    analysis: Analysis, state: wc.State, card: wc.Card, after: int
) -> tuple[int, list[Mistake]]:
    """From the value after a card, find the value before it, and the mistake if it was one."""
    if len(wc.legal_moves(state)) == 1 or not analysis.could_do_better(state, after):
        return after, []
    before, better = analysis.best_cards(state, after)
    solutions = analysis.solution(before), analysis.solution(after)
    return before, [mistake_in(state, card, better, *solutions)]
