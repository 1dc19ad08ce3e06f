"""Hypothesis strategies for testing programs built on whistcore. They need the extra
``hypothesis``.
"""

from __future__ import annotations

from random import Random
from typing import overload

import attrs

import whistcore as wc
from whistcore import Move, Rules, State, boston
from whistcore._contract.points import PointsKey, parts_of
from whistcore._values.cards import TRUMPS
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import needs_extra
from whistcore._values.moves import HIGHEST_DUO, HIGHEST_SOLO, SPECIAL_KINDS, ContractMove
from whistcore._verbs.families import require_rules
from whistcore.strategies._boston import GAMES, amounts, tables
from whistcore.strategies._families import KINDS_WITH_PHASE, OPENINGS
from whistcore.strategies._shortening import shortened
from whistcore.strategies._steering import finished
from whistcore.strategies._types import register_types

with needs_extra(__name__, "hypothesis"):
    from hypothesis import strategies as st

__all__ = ["boston_rules", "cards", "classic_rules", "contract_rules", "moves", "rules", "states"]

_Kind = wc.ContractKind


def cards(rules: Rules | None = None) -> st.SearchStrategy[wc.Card]:
    """Generate cards.

    Args:
        rules: Keep to this game's deck. By default, all 52.

    >>> print(hypothesis.find(strategies.cards(wc.ContractRules()), lambda card: True))
    7S
    """
    return st.sampled_from(
        (wc.ClassicRules() if rules is None else require_rules(rules))._pack.cards
    )


@overload
def moves(rules: wc.ClassicRules | wc.ContractRules) -> st.SearchStrategy[ContractMove]: ...
@overload
def moves(rules: boston.BostonRules) -> st.SearchStrategy[boston.BostonMove]: ...
@overload
def moves(rules: Rules | None = None) -> st.SearchStrategy[Move]: ...
def moves(rules: Rules | None = None) -> st.SearchStrategy[Move]:
    """Generate moves, legal or not.

    Args:
        rules: Keep to the calls of this 13-card table, or else to those of contract whist.
            By default, those of all five games.

    >>> hypothesis.find(strategies.moves(), lambda move: isinstance(move, wc.Join))
    Join(suit=Suit.SPADES)
    """
    games = wc.GAMES.values() if rules is None else [require_rules(rules)]
    found = {move: None for game in games for move in OPENINGS.of(game).moves(game)}
    return st.sampled_from([*found])


def classic_rules() -> st.SearchStrategy[wc.ClassicRules]:
    """Generate classic rules, with any options, a target of up to 10, or up to 8 deals.

    >>> hypothesis.find(strategies.classic_rules(), lambda rules: rules.honours).honours
    True
    """
    flag = st.booleans()
    trumps = st.just(()) | st.lists(st.sampled_from(TRUMPS), max_size=5)
    any_match = {"target": st.integers(1, 10), "honours": flag, "trumps": trumps}
    by_games = st.builds(wc.ClassicRules, **any_match, rubber=flag)
    by_deals = st.builds(wc.ClassicRules, **any_match, deals=st.integers(1, 8), count_tricks=flag)
    return by_games | by_deals


def contract_rules(*, house_rules: bool = True) -> st.SearchStrategy[wc.ContractRules]:
    """Generate contract rules, with any options and matches of up to 8 deals.

    Args:
        house_rules: When off, ``points``, ``defenders_pay`` and ``trou_compulsory`` keep their
            defaults, and all six special contracts are played.

    >>> hypothesis.find(strategies.contract_rules(), lambda rules: True).min_solo
    3
    """
    usual = st.builds(
        wc.ContractRules,
        min_solo=st.integers(3, 5),
        trou_target=st.integers(5, 8),
        allow_no_trump=st.booleans(),
        special_order=st.permutations(SPECIAL_KINDS),
        misere_declarer_leads=st.booleans(),
        deals=st.integers(1, 8),
        redeal_passed_out=st.booleans(),
    )
    is_wanted = require(house_rules, bool, "house_rules")
    return usual | _with_house_rules(usual) if is_wanted else usual


@st.composite
def _with_house_rules(
    draw: st.DrawFn, plain: st.SearchStrategy[wc.ContractRules]
) -> wc.ContractRules:
    usual = draw(plain)
    order = usual.special_order[draw(st.integers(0, len(SPECIAL_KINDS))) :]
    solos = [(_Kind.SOLO, level) for level in range(usual.min_solo, HIGHEST_SOLO + 1)]
    duos = [(_Kind.DUO, level) for level in range(usual.min_solo + 1, HIGHEST_DUO + 1)]
    keys: list[PointsKey] = [*solos, *duos, *order]
    points = {}
    for key in draw(st.lists(st.sampled_from(keys), unique=True)):
        length = usual._trick_count(parts_of(key)[0]) + 1
        points[key] = draw(amounts(length))
    return attrs.evolve(
        usual,
        special_order=order,
        points=points,
        defenders_pay=draw(st.booleans()),
        trou_compulsory=_Kind.TROU in order and draw(st.booleans()),
    )


def boston_rules() -> st.SearchStrategy[boston.BostonRules]:
    """Generate the three games of :mod:`whistcore.boston`, and sound tables of others.

    >>> hypothesis.find(strategies.boston_rules(), lambda rules: True) == boston.COLOUR_WHIST
    True
    """
    return st.sampled_from(GAMES) | tables()


def rules() -> st.SearchStrategy[Rules]:
    """Generate the rules of any of the five games, with any options.

    >>> wc.describe(hypothesis.find(strategies.rules(), lambda rules: rules == boston.WIEZEN))
    'wiezen'
    """
    return st.one_of(classic_rules(), contract_rules(), boston_rules())


_any_rules = rules


def _with_contract(contract: wc.ContractKind | str | None) -> st.SearchStrategy[Rules]:
    """Generate rules that have an auction, in which a contract may be called so."""
    if contract is None:
        return st.one_of(contract_rules(), boston_rules())
    return boston_rules() if isinstance(contract, str) else contract_rules()


@overload
def states(
    rules: wc.ClassicRules | st.SearchStrategy[wc.ClassicRules],
    *,
    phase: wc.Phase | None = None,
    whole_deals: bool = True,
) -> st.SearchStrategy[wc.ClassicState]: ...
@overload
def states(
    rules: wc.ContractRules | st.SearchStrategy[wc.ContractRules],
    *,
    phase: wc.Phase | None = None,
    contract: wc.ContractKind | None = None,
    whole_deals: bool = True,
) -> st.SearchStrategy[wc.ContractState]: ...
@overload
def states(
    rules: boston.BostonRules | st.SearchStrategy[boston.BostonRules],
    *,
    phase: wc.Phase | None = None,
    contract: str | None = None,
    whole_deals: bool = True,
) -> st.SearchStrategy[boston.BostonState]: ...
@overload
def states(
    rules: Rules | st.SearchStrategy[Rules] | None = None,
    *,
    phase: wc.Phase | None = None,
    contract: wc.ContractKind | str | None = None,
    whole_deals: bool = True,
) -> st.SearchStrategy[State]: ...
def states(
    rules: Rules | st.SearchStrategy[Rules] | None = None,
    *,
    phase: wc.Phase | None = None,
    contract: wc.ContractKind | str | None = None,
    whole_deals: bool = True,
) -> st.SearchStrategy[State]:
    """Generate states reached by legal moves, with every contract both made and failed.

    Args:
        rules: Rules, or a strategy for them. By default, any that fit the other arguments.
        phase: Keep to this phase.
        contract: Keep to deals whose auction ends, or will end, in this kind of contract. For
            ``BostonRules``, give its name.
        whole_deals: When off, there are also positions, contracts without an auction, and
            settled deals.

    Raises:
        SetupError: No state fits, such as a Solo in the discard phase.

    >>> trous = strategies.states(phase=wc.Phase.TRUMP, contract=wc.ContractKind.TROU)
    >>> str(hypothesis.find(trous, lambda state: True).contract)
    'trou'
    """
    if phase is not None:
        require(phase, wc.Phase, "phase")
    if not isinstance(contract, _Kind | str | None):
        raise wrong_type("contract", "a ContractKind, or a name in a ladder", contract)
    if isinstance(contract, _Kind) and contract not in KINDS_WITH_PHASE.get(phase, _Kind):
        raise wc.SetupError(f"a {contract} has no {phase} phase")
    require(whole_deals, bool, "whole_deals")
    needs_auction = contract is not None or phase not in (None, wc.Phase.PLAY, wc.Phase.OVER)

    def misfit(each: Rules) -> str | None:
        outcomes = OPENINGS.of(each).outcomes
        if outcomes and not outcomes(each, phase, contract):
            has_no = f"these rules have no {contract or 'contract'}"
            return has_no + f" with a {phase} phase" * (phase is not None)
        if needs_auction and not outcomes:
            return "classic whist has no auction, contract, trump naming or discard"
        return None

    if rules is None:
        if isinstance(contract, str) and all(map(misfit, GAMES)):
            raise wc.SetupError(f"no 13-card game fits: {misfit(boston.COLOUR_WHIST)}")
        rules = _with_contract(contract) if needs_auction else _any_rules()
    if isinstance(rules, st.SearchStrategy):
        chosen = rules.filter(lambda each: not misfit(each)) if needs_auction else rules
    elif problem := misfit(require_rules(rules)):
        raise wc.SetupError(problem)
    else:
        chosen = st.just(rules)

    @st.composite
    def reached(draw: st.DrawFn) -> State:
        drawn, dealer = draw(chosen), draw(st.sampled_from(wc.Seat))
        # One seed decides the cards and the moves, which is far quicker than a draw for each.
        seed = draw(st.integers(0, 2**64))
        rng, dealt = Random(seed), wc.deal(drawn, seed=seed, dealer=dealer)
        opening = OPENINGS.of(drawn)
        wanted = opening.outcomes(drawn, phase, contract) if opening.outcomes else []
        end = finished(opening.start(draw, dealt, wanted, rng), rng)
        if not whole_deals:
            end = shortened(end, phase, rng)
        steps = [step for step in wc.replay(end) if phase in (None, step.phase)]
        return steps[draw(st.integers(0, len(steps) - 1))]

    return reached()


register_types(classic_rules(), contract_rules(), boston_rules(), states)
