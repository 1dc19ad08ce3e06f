"""How a generated deal of each family begins."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

import whistcore as wc
from whistcore import boston
from whistcore._contract.terms import standard_terms
from whistcore._tricks.family import ByFamily
from whistcore._values.cards import TRUMPS
from whistcore._values.errors import needs_extra
from whistcore._values.moves import MOVES, SPECIAL_KINDS
from whistcore.strategies import _boston
from whistcore.strategies._steering import auctioned

with needs_extra("whistcore.strategies", "hypothesis"):
    from hypothesis import strategies as st

# How an auction may end: a contract's kind or name, or ``None`` if passed out.
Outcomes = list[Any]

KINDS_WITH_PHASE: dict[wc.Phase | None, Outcomes] = {
    wc.Phase.TRUMP: [kind for kind in wc.ContractKind if standard_terms(kind).trump == "named"],
    wc.Phase.DISCARD: [kind for kind in wc.ContractKind if standard_terms(kind).discards],
    wc.Phase.PLAY: [*wc.ContractKind],
}


class Opening(NamedTuple):
    # From a deal that has not begun to one whose auction, if it has one, ends in one of these ways.
    start: Callable[[st.DrawFn, Any, Outcomes, Random], wc.State]
    # What ``from_hands`` and ``from_position`` need to go on from a state without its history.
    given: Callable[[Any], dict[str, Any]]
    # The outcomes that fit some rules, and any wanted phase and contract. ``None`` with no auction.
    outcomes: Callable[[Any, wc.Phase | None, object], Outcomes] | None = None
    moves: Callable[[Any], Sequence[wc.Move]] = lambda _: MOVES  # All that exist under some rules.


def _classic_start(draw: st.DrawFn, dealt: wc.ClassicState, *_: object) -> wc.State:
    rules = dealt.rules
    points = st.integers(0, 13 * (rules.deals - 1) if rules.deals else rules.target - 1)
    before = draw(points), draw(points)
    trump = draw(st.none() | st.sampled_from(TRUMPS)) or dealt.turn_up or dealt.trump
    return wc.from_hands(rules, dealt.hands, dealer=dealt.dealer, trump=trump, points_before=before)


def _contract_start(
    draw: st.DrawFn, dealt: wc.ContractState, wanted: Outcomes, rng: Random
) -> wc.State:
    return auctioned(dealt, draw(st.sampled_from(wanted)), rng)


def _contract_outcomes(
    rules: wc.ContractRules, phase: wc.Phase | None, contract: object
) -> Outcomes:
    kinds = KINDS_WITH_PHASE.get(phase, [*wc.ContractKind, None])
    played = [kind for kind in kinds if kind not in SPECIAL_KINDS or kind in rules.special_order]
    return [kind for kind in played if contract in (None, kind)]


def _boston_moves(rules: boston.BostonRules) -> list[wc.Move]:
    return [*(move for move in MOVES if move._phase is not wc.Phase.AUCTION), *rules._ladder.calls]


OPENINGS = ByFamily(
    classic=Opening(_classic_start, lambda state: {"points_before": state.points_before}),
    contract=Opening(
        _contract_start, lambda state: {"contract": state.contract}, _contract_outcomes
    ),
    boston=Opening(_boston.start, _boston.given, _boston.outcomes, _boston_moves),
)
