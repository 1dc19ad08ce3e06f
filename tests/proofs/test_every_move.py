"""The invariants again, with every move that exists tried at every step."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import GAMES, Kind, every_move
from tests.properties import each_family
from tests.properties.test_invariants import check_deal
from whistcore import strategies


@pytest.mark.parametrize("kind", Kind, ids=str)
@settings(max_examples=30)
@given(data=st.data())
def test_every_move_in_each_contract_of_contract_whist(kind, data):
    check_deal(data.draw(strategies.states(phase=wc.Phase.OVER, contract=kind)), every_move)


@pytest.mark.parametrize("rules", GAMES, ids=["colour", "wiezen", "solo"])
@settings(max_examples=2)
@given(data=st.data())
def test_every_move_in_each_contract_of_the_13_card_games(rules, data):
    for terms in rules.ladder:
        ends = strategies.states(rules, phase=wc.Phase.OVER, contract=terms.name)
        check_deal(data.draw(ends), every_move)


@each_family
@settings(max_examples=60)
@given(data=st.data())
def test_every_move_under_generated_rules(family, data):
    check_deal(data.draw(strategies.states(family, phase=wc.Phase.OVER)), every_move)
