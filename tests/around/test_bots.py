import random

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    EAST_TROU,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    auction,
    one_of_each_deal,
    passing,
    raises,
    with_hands,
)
from whistcore import bots
from whistcore.bots._bidding import worthwhile_bids
from whistcore.bots._reasons import REASONS

PLAYERS = [bots.random_player, bots.advice_player, bots.MonteCarloPlayer(samples=1)]


def advice(state):
    """Return the advised move, and the key of its reason."""
    view = wc.view(state, state.turn)
    english, french = bots.hint(view), bots.hint(view, "fr")
    (key,) = (key for key, text in REASONS["en"].items() if text == english.reason)
    assert french == bots.Hint(bots.advice_player(view, random.Random()), REASONS["fr"][key])
    return str(english.move), key


def test_lead_from_your_longest_suit():
    state = with_hands("2S 3S 4S AC KC QC 2D 3D 5D 7D 9D 2H 3H", trump=SPADES)
    assert advice(state) == ("2D", "longest")


def test_win_with_the_cheapest_card_that_is_enough():
    state = after(with_hands("9H", "2H", "TH", "3H JH QH AH", trump=SPADES), "9H, 2H, TH")
    assert advice(state) == ("JH", "cheapest")
    no_hearts = "3S 9S AS 2C 3C 4C 5C 6C 2D 3D 4D 5D 6D"
    assert advice(after(with_hands("AH", no_hearts, trump=SPADES), "AH")) == ("3S", "cheapest")


def test_play_low_when_your_partner_is_winning():
    state = after(with_hands("KH", "2H", "3H AH", trump=SPADES), "KH, 2H")
    assert advice(state) == ("3H", "partner")


def test_keep_track_of_the_suits_that_seats_have_run_out_of():
    north = "2S 3S 9C TC JC QC 2D 2H 3H 4H 5H 6H AH"
    east = "4S 5S 6S 2C 3C 4C 5C 6C 3D 4D 5D 6D 7D"
    state = after(with_hands(north, east, "7H", "8H", trump=SPADES), "AH, 2C, 7H, 8H")
    assert advice(state) == ("9C", "avoid_void")


@pytest.mark.parametrize(
    ("hand", "call", "reason"),
    [
        ("7S 9C JC 9D QD KD TH QH", "pass", "pass"),
        ("9S AC 9D TD 9H QH KH AH", "solo 4 H", "solo"),
        ("AS 9S AC TC AD 9D 9H TH", "trou", "trou"),
        ("7S 8S 7C 9C 7D 8D 7H 8H", "grande-misere", "misere"),
        ("7S 8S 7C 9C 7D 8D 7H KH", "petite-misere", "misere"),
        ("7S 8S 7C 9C 7D 8D 7H AH", "picolo", "picolo"),
        ("AS AC 9H TH JH QH KH AH", "chelem", "chelem"),
    ],
)
def test_advice_bids_from_its_hand(hand, call, reason):
    assert advice(with_hands(hand)) == (call, reason)


def test_advice_joins_with_support_only_and_raises_a_strong_duo():
    weak, support = "8S 9S TS JC QC 9D JD 7H", "AS JS QS 9C TC TD 8H 9H"
    state = after(with_hands("7S AC KC TH JH QH KH AH", weak, support), "solo 4 H")
    assert advice(state) == ("pass", "pass")
    assert advice(after(state, "pass")) == ("join H", "join")
    assert wc.parse_move("duo 6 H") in worthwhile(after(state, "pass, join H, solo 6 S"))


def worthwhile(state):
    return [choice.move for choice in worthwhile_bids(wc.view(state, state.turn))]


def test_advice_names_its_best_suit_and_draws_trumps():
    state = after(with_hands("AS AC 7C TD JD QD KD AD"), "chelem")
    assert advice(state) == ("trump D", "trump")
    assert advice(after(state, "trump D")) == ("AD", "draw_trumps")


def test_advice_plays_and_defends_a_misere():
    hands = "7S 8S 7C 9C 7D 8D 7H KH", "TS JS QS 8C AC 9D TH QH"
    assert advice(passing(after(with_hands(*hands), "petite-misere"))) == ("discard KH", "shed")
    declaring = passing(after(with_hands(*hands), "grande-misere"))
    assert advice(declaring) == ("7S", "play_low")
    assert advice(after(declaring, "9C")) == ("8C", "force")
    eldest_leads = wc.ContractRules(misere_declarer_leads=False)
    second = passing(after(with_hands(*hands[::-1], rules=eldest_leads), "pass, grande-misere"))
    assert advice(second) == ("8C", "force")
    assert advice(after(second, "AC")) == ("9C", "duck")


def test_advice_takes_exactly_one_trick_in_a_picolo():
    state = passing(after(with_hands("7S 8S 7C 8C 7D 8D 7H AH"), "picolo"))
    assert advice(state) == ("AH", "one_trick")
    assert wc.score(bots.play_out(state, bots.advice_player, random.Random(0))).made


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", one_of_each_deal())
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


def test_monte_carlo_sees_that_a_solid_hand_makes_a_chelem():
    view = wc.view(with_hands("AS KS 9H TH JH QH KH AH"), N)
    assert bots.MonteCarloPlayer(samples=5)(view, random.Random(0)) == wc.Special(Kind.CHELEM)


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
