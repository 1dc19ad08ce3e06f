"""Code that is written for any game runs on all five."""

import pytest

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, GAMES, S, contract, finish

EVERY_GAME = pytest.mark.parametrize("rules", [CLASSIC, CONTRACT, *GAMES])


@EVERY_GAME
def test_the_unions_hold_every_games_values(rules):
    state = wc.deal(rules, seed=4)
    assert isinstance(rules, wc.Rules)
    assert isinstance(state, wc.State)
    assert isinstance(wc.view(state, S), wc.View)
    assert isinstance(wc.score(finish(state)), wc.Score)
    assert all(isinstance(move, wc.Move) for move in wc.legal_moves(state))


def test_a_game_that_has_no_such_thing_answers_none_or_false():
    classic, solo = wc.deal(CLASSIC, seed=0), contract("solo 4 H")
    for deal in (classic, wc.view(classic, S)):
        assert (deal.contract, deal.tricks_needed, deal.trou) == (None, None, None)
        assert deal.doubled is False
    for deal in (solo, wc.view(solo, S)):
        assert deal.turn_up is None
        assert deal.doubled is False
    for state in (classic, solo, wc.settle(classic, S, 3), wc.settle(solo, S, 3)):
        assert wc.view(state, S).exposed_hands == {}


@EVERY_GAME
def test_one_call_starts_any_game_again_from_what_its_state_says(rules):
    state = wc.deal(rules, seed=4)
    setting = {"trump": state.turn_up, "contract": state.contract, "doubled": state.doubled}
    assert wc.from_hands(rules, state.hands, dealer=state.dealer, **setting) == state
