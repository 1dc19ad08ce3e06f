"""Our values for ``st.from_type``, which would otherwise try impossible fields.

Each value is taken from a generated deal or match, so it is one that the rules can reach.
"""

import functools
import typing
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

import whistcore as wc
from whistcore import boston, club
from whistcore._match.scoresheet import SHEETS
from whistcore._match.views import VIEWS
from whistcore._tricks.family import ByFamily, Family
from whistcore._values.errors import needs_extra
from whistcore._values.moves import MOVES, ContractMove
from whistcore._verbs.families import RESULTS, RULES, STATES
from whistcore.strategies._pads import pads
from whistcore.strategies._steering import finished

with needs_extra("whistcore.strategies", "hypothesis"):
    from hypothesis import strategies as st

_Strategy = st.SearchStrategy[Any]
_SCORES = ByFamily[type](wc.ClassicScore, wc.ContractScore, boston.BostonScore)
_SEATS = st.sampled_from(wc.Seat)
_RANDOMS = st.integers(0, 2**64).map(Random)


def register_types(
    classic: _Strategy, contract: _Strategy, tables: _Strategy, states: Callable[..., Any]
) -> None:
    register, all_rules = st.register_type_strategy, ByFamily(classic, contract, tables)
    for kind in typing.get_args(ContractMove):
        register(kind, st.sampled_from([move for move in MOVES if type(move) is kind]))
    for family, rules in zip(Family, all_rules, strict=True):
        ends = states(rules, phase=wc.Phase.OVER)
        register(RULES[family], rules)
        register(STATES[family], states(rules))
        register(VIEWS[family], st.builds(wc.view, states(rules), st.none() | _SEATS))
        register(_SCORES[family], ends.map(wc.score))
        register(RESULTS[family], ends.map(_result_of))
        register(SHEETS[family], st.builds(_match, rules, _RANDOMS).map(lambda match: match.sheet))

    def matches(generic: Any) -> _Strategy:
        """Keep to the game of ``Match[ClassicState]``, say."""
        (state,) = typing.get_args(generic) or [Any]
        named = [kind for kind in typing.get_args(state) or [state] if kind in STATES]
        return st.builds(
            _match, st.one_of([all_rules[k._family] for k in named or STATES]), _RANDOMS
        )

    register(wc.Match, matches)
    register(wc.Scoresheet, matches(wc.Match).map(lambda match: match.sheet))
    register(wc.Game, st.builds(_first_game, classic, _RANDOMS))
    register(wc.Settlement, st.builds(wc.Settlement, _SEATS, st.integers(0, 13)))
    register(wc.Trick, _one_from(states(phase=wc.Phase.PLAY), lambda s: (*s.tricks, s.trick)))
    register(wc.Contract, _one_from(states(contract, phase=wc.Phase.PLAY), lambda s: [s.contract]))
    register(wc.Proposal, _one_from(states(contract, phase=wc.Phase.AUCTION), _proposals))
    register(wc.Refusal, _one_from(states(), lambda s: [wc.why_illegal(s, m) for m in MOVES]))
    any_pad = pads(st.one_of(all_rules), states)
    register(club.Pad, any_pad)
    register(club.Standing, _one_from(any_pad, lambda pad: club.standings([pad])))
    for row in (club.Deal, club.Adjustment):
        register(row, _one_from(any_pad, functools.partial(_rows_of, row)))
    register(boston.Terms, _one_from(tables, lambda rules: rules.ladder))
    register(
        boston.Bid,
        _one_from(tables, lambda r: [c for c in r._ladder.calls if type(c) is boston.Bid]),
    )
    register(
        boston.BostonContract,
        _one_from(states(tables, phase=wc.Phase.PLAY), lambda s: [s.contract]),
    )


def _rows_of(kind: type, pad: club.Pad) -> Iterable[object]:
    return [row for row in pad.rows if isinstance(row, kind)]


def _result_of(end: wc.State) -> object:
    return wc.Scoresheet(end.rules)._plus(wc.score(end)).results[0]


def _one_from(states: _Strategy, values: Callable[[Any], Iterable[object]]) -> _Strategy:
    found = states.map(lambda state: [value for value in values(state) if value])
    return found.filter(bool).flatmap(st.sampled_from)


def _proposals(state: wc.ContractState) -> Iterable[wc.Proposal | None]:
    return map(wc.view(state, state.turn).preview, wc.legal_moves(state))


def _match(rules: wc.Rules, rng: Random) -> wc.Match:
    """Play up to three deals at random, and take back some moves of the last."""
    match = wc.new_match(rules, seed=rng.getrandbits(64))
    for deals_left in reversed(range(rng.randint(1, 3))):
        for _, move in finished(match.current, rng).history:
            match = wc.advance(match, move)
        if match.is_over or not deals_left:
            break
        match = wc.next_deal(match)
    return match.undo(rng.choice([0, rng.randint(0, len(match.current.history))]))


def _first_game(rules: wc.ClassicRules, rng: Random) -> wc.Game:
    sheet = wc.Scoresheet(wc.ClassicRules(target=rules.target))
    while not sheet.games:
        sheet = sheet.record_tricks(wc.Seat.NORTH, rng.randint(0, 13))
    return sheet.games[0]
