"""One deal of classic whist."""

from __future__ import annotations

from collections.abc import Sequence
from typing import final

from whistcore._classic.position import ClassicPosition
from whistcore._classic.scoring import HONOURS, ClassicScore, score_deal
from whistcore._tricks.state import DealState, at_first_lead


@final
class ClassicState(ClassicPosition, DealState):
    """One deal of classic whist, from :func:`deal`, :func:`from_hands` or :func:`from_position`.

    >>> state = wc.deal(wc.ClassicRules(), seed=0)
    >>> print(state.turn, state.turn_up, state.trump)
    East 9S S
    """

    __slots__ = ()

    def _at_deal(self) -> ClassicState:
        return at_first_lead(ClassicState, self._stage, self._facts, self._dealt)

    def _score_for(self, won: Sequence[int]) -> ClassicScore:
        facts = self._facts
        north, east, south, west = self._dealt
        honours = HONOURS & facts.trump._mask
        held = ((north | south) & honours).bit_count(), ((east | west) & honours).bit_count()
        return score_deal(facts.rules, facts.points_before, won[0] + won[2], held)
