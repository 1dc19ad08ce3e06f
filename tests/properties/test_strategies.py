import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, Kind, raises
from whistcore import strategies


@pytest.mark.parametrize("phase", wc.Phase)
@settings(max_examples=25)
@given(data=st.data())
def test_states_keep_to_a_phase(phase, data):
    assert data.draw(strategies.states(strategies.rules(), phase=phase)).phase is phase


@pytest.mark.parametrize("kind", Kind)
@settings(max_examples=25)
@given(data=st.data())
def test_states_keep_to_a_contract_and_to_given_rules(kind, data):
    state = data.draw(strategies.states(CONTRACT, phase=wc.Phase.PLAY, contract=kind))
    assert (state.rules, state.contract.kind) == (CONTRACT, kind)


@given(strategies.cards(CONTRACT))
def test_cards_keep_to_a_deck(card):
    assert card.rank.value >= 7


def test_an_impossible_request_is_refused():
    with raises(wc.SetupError, "a solo has no discard phase"):
        strategies.states(phase=wc.Phase.DISCARD, contract=Kind.SOLO)
    with raises(wc.SetupError, "classic whist has no auction"):
        strategies.states(CLASSIC, phase=wc.Phase.AUCTION)
