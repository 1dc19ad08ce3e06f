"""How a generated deal of each variant begins."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._tricks.variant import ByVariant
from whistcore._values.cards import TRUMPS
from whistcore._values.errors import needs_extra
from whistcore._values.moves import SPECIAL_KINDS
from whistcore.strategies._steering import auctioned

with needs_extra("whistcore.strategies", "hypothesis"):
    from hypothesis import strategies as st

Outcomes = list[wc.ContractKind | None]  # How an auction may end. ``None`` is passed out.


class Opening(NamedTuple):
    # From a deal that has not begun to one whose auction, if it has one, ends in a wanted way.
    start: Callable[[st.DrawFn, Any, Outcomes, Random], wc.State]
    # What ``from_hands`` and ``from_position`` need to go on from a state without its history.
    given: Callable[[Any], dict[str, Any]]
    # Those of the wanted outcomes that some rules allow. ``None`` if there is no auction.
    outcomes: Callable[[Any, Outcomes], Outcomes] | None = None


def _classic_start(draw: st.DrawFn, dealt: wc.ClassicState, *_: object) -> wc.State:
    rules, points = dealt.rules, st.integers(0, dealt.rules.target - 1)
    before = draw(points), draw(points)
    trump = draw(st.none() | st.sampled_from(TRUMPS)) or dealt.turn_up or dealt.trump
    return wc.from_hands(rules, dealt.hands, dealer=dealt.dealer, trump=trump, points_before=before)


def _contract_start(
    draw: st.DrawFn, dealt: wc.ContractState, wanted: Outcomes, rng: Random
) -> wc.State:
    return auctioned(dealt, draw(st.sampled_from(_contract_outcomes(dealt.rules, wanted))), rng)


def _contract_outcomes(rules: wc.ContractRules, wanted: Outcomes) -> Outcomes:
    return [kind for kind in wanted if kind not in SPECIAL_KINDS or kind in rules.special_order]


OPENINGS = ByVariant(
    "the strategies",
    classic=Opening(_classic_start, lambda state: {"points_before": state.points_before}),
    contract=Opening(
        _contract_start, lambda state: {"contract": state.contract}, _contract_outcomes
    ),
)
