"""A released client whose values are ``Any``, as they are from a cache or a web framework.

An overload for another variant must not cost it a result's type: mypy would report a return of
``Any``, and pyright a variable of unknown type.
"""

from random import Random
from typing import Any, assert_type

import whistcore as wc
from whistcore import bots, strategies

south = wc.Seat.SOUTH


def keeping_score(match: wc.Match[Any], given: Any) -> None:
    assert_type(match.sheet, wc.Scoresheet)
    assert_type(wc.Scoresheet(given), wc.Scoresheet)
    assert_type(wc.Scoresheet(match.rules), wc.Scoresheet)
    assert_type(wc.Scoresheet(given, dealer=given, results=given), wc.Scoresheet)
    print(match.rules.target)


def asking(match: wc.Match[Any], given: Any) -> None:
    assert_type(wc.why_illegal(match.current, wc.Pass()), wc.Refusal | None)
    assert_type(bots.hint(given), bots.Hint)
    moves = wc.legal_moves(given)
    states = strategies.states(given, contract=given)
    print(moves, states)


def at_random(given: Any) -> wc.Move:
    return bots.random_player(given, Random())


def by_advice(given: Any) -> wc.Move:
    return bots.advice_player(given, given)


def by_search(given: Any) -> wc.Move:
    return bots.MonteCarloPlayer()(given, Random())


def classic_hands(given: Any) -> wc.ClassicState:
    return wc.from_hands(given, given, dealer=given, trump=given)


def contract_hands(given: Any, is_bid: bool) -> wc.ContractState:
    if is_bid:
        return wc.from_hands(given, given, dealer=south, contract=given)
    return wc.from_hands(given, given, dealer=south)


def passed_on(given: Any) -> None:
    state = wc.from_hands(given, given, dealer=south)
    print(wc.view(state, south), wc.score(state), wc.rollout(state, Random()))


def contract_position(given: Any) -> wc.ContractState:
    return wc.from_position(given, given, leader=given, trump=given, contract=given)
