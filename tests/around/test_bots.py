import random

import pytest

import whistcore as wc
from tests.helpers import CLASSIC, EAST_TROU, E, N, S, W, auction, one_of_each_deal, raises
from whistcore import bots

PLAYERS = [bots.random_player, bots.advice_player, bots.MonteCarloPlayer(samples=1)]


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", one_of_each_deal())
@pytest.mark.no_cover
def test_players_move_legally_and_repeat_themselves(player, name):
    state = one_of_each_deal()[name]
    players = {N: player, E: bots.random_player, S: bots.advice_player, W: player}
    first, second = (bots.play_out(state, players, random.Random(1)) for _ in range(2))
    assert first.is_over
    assert first == second


@pytest.mark.parametrize("player", PLAYERS)
def test_a_match_is_played_out(player):
    match = wc.new_match(wc.ContractRules(deals=4), seed=2)
    assert len(bots.play_out(match, player, random.Random(0)).deals) == 4


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("options", [{"trou_compulsory": True}, {"special_order": ()}])
def test_players_keep_to_house_rules(player, options):
    end = bots.play_out(auction("pass", EAST_TROU, **options), player, random.Random(0))
    assert (end.trou is not None) == ("trou_compulsory" in options)


@pytest.mark.parametrize("player", PLAYERS)
def test_a_player_needs_the_view_of_the_seat_to_move(player):
    with raises(wc.PhaseError, "South has no move to choose: it is North's turn"):
        player(wc.view(auction(), S), random.Random())
    with raises(TypeError, "view must be a view"):
        player(auction(), random.Random())


def test_play_out_refuses_what_it_cannot_finish():
    rng, endless = random.Random(), wc.new_match(wc.ContractRules(redeal_passed_out=True), seed=0)
    with raises(wc.PhaseError, "1000 deals in a row were passed out"):
        bots.play_out(endless, lambda view, rng: wc.Pass(), rng)
    with raises(wc.SetupError, "East has no player"):
        bots.play_out(auction(), {N: bots.random_player}, rng)
    with raises(TypeError, "a player must be a function"):
        bots.play_out(auction(), "advice", rng)
    with raises(TypeError, "game must be a state or a Match"):
        bots.play_out(CLASSIC, bots.random_player, rng)
