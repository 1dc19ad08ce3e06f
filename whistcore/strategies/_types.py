"""Our values for ``st.from_type``, which would otherwise try impossible fields.

Each value is taken from a generated deal or match, so it is one that the rules can reach.
"""

import typing
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

import whistcore as wc
from whistcore import boston
from whistcore._values.errors import needs_extra
from whistcore._values.moves import MOVES
from whistcore.strategies._steering import finished

with needs_extra("whistcore.strategies", "hypothesis"):
    from hypothesis import strategies as st

_Strategy = st.SearchStrategy[Any]
_SEATS = st.sampled_from(wc.Seat)
_RANDOMS = st.integers(0, 2**64).map(Random)


def register_types(
    classic: _Strategy, contract: _Strategy, family: _Strategy, states: Callable[..., Any]
) -> None:
    register, all_rules = st.register_type_strategy, {}
    for kind in typing.get_args(wc.Move):
        register(kind, st.sampled_from([move for move in MOVES if type(move) is kind]))
    for rules, state, view, score, result in (
        (classic, wc.ClassicState, wc.ClassicView, wc.ClassicScore, wc.ClassicResult),
        (contract, wc.ContractState, wc.ContractView, wc.ContractScore, wc.ContractResult),
        (family, boston.BostonState, boston.BostonView, boston.BostonScore, boston.BostonResult),
    ):
        scores = states(rules, phase=wc.Phase.OVER).map(wc.score)
        register(state._variant.rules, rules)
        register(state, states(rules))
        register(view, st.builds(wc.view, states(rules), st.none() | _SEATS))
        register(score, scores)
        register(result, states(rules, phase=wc.Phase.OVER).map(_result_of))
        all_rules[state._variant.name] = rules

    def matches(generic: Any) -> _Strategy:
        """Keep to the variant of ``Match[ClassicState]``, say."""
        kinds = typing.get_args(generic)
        named = [kind._variant.name for kind in kinds if hasattr(kind, "_variant")]
        return st.builds(
            _match, st.one_of([all_rules[n] for n in named or ("classic", "contract")]), _RANDOMS
        )

    register(wc.Match, matches)
    register(wc.Scoresheet, lambda generic: matches(generic).map(lambda match: match.sheet))
    register(wc.Game, st.builds(_first_game, classic, _RANDOMS))
    register(wc.Settlement, st.builds(wc.Settlement, _SEATS, st.integers(0, 13)))
    register(wc.Trick, _one_from(states(phase=wc.Phase.PLAY), lambda s: (*s.tricks, s.trick)))
    register(wc.Contract, _one_from(states(contract, phase=wc.Phase.PLAY), lambda s: [s.contract]))
    register(wc.Proposal, _one_from(states(contract, phase=wc.Phase.AUCTION), _proposals))
    register(wc.Refusal, _one_from(states(), lambda s: [wc.why_illegal(s, m) for m in MOVES]))
    register(boston.Terms, _one_from(family, lambda rules: rules.ladder))
    register(
        boston.Bid,
        _one_from(family, lambda r: [c for c in r._ladder.calls if type(c) is boston.Bid]),
    )
    register(
        boston.BostonContract,
        _one_from(states(family, phase=wc.Phase.PLAY), lambda s: [s.contract]),
    )
    register(
        boston.BostonScoresheet,
        matches(wc.Match[boston.BostonState]).map(lambda match: match.sheet),
    )


def _result_of(end: wc.State) -> object:
    return wc.Scoresheet(end.rules)._tally.result_of(wc.score(end))


def _one_from(states: _Strategy, values: Callable[[Any], Iterable[object]]) -> _Strategy:
    found = states.map(lambda state: [value for value in values(state) if value])
    return found.filter(bool).flatmap(st.sampled_from)


def _proposals(state: wc.ContractState) -> Iterable[wc.Proposal | None]:
    return map(wc.view(state, state.turn).preview, wc.legal_moves(state))


def _match(rules: wc.Rules, rng: Random) -> wc.Match:
    """Play up to three deals at random, and take back some moves of the last."""
    match: wc.Match = wc.new_match(rules, seed=rng.getrandbits(64))
    for deals_left in reversed(range(rng.randint(1, 3))):
        for _, move in finished(match.current, rng).history:
            match = wc.advance(match, move)
        if match.is_over or not deals_left:
            break
        match = wc.next_deal(match)
    return match.undo(rng.choice([0, rng.randint(0, len(match.current.history))]))


def _first_game(rules: wc.ClassicRules, rng: Random) -> wc.Game:
    sheet = wc.Scoresheet(rules)
    while not sheet.games:
        sheet = sheet.record_tricks(wc.Seat.NORTH, rng.randint(0, 13))
    return sheet.games[0]
