"""``describe`` of a state and of a view."""

import random
import re

import pytest

import whistcore as wc
from tests.helpers import (
    HEARTS,
    E,
    N,
    S,
    W,
    after,
    auction,
    contract,
    finish,
    one_of_each_deal,
    position,
)

ENDING = position("AH 7S", "KH 8S", "QH AS", "JH 9S", trump=HEARTS, tricks_won={N: 6, E: 5})


def test_a_state_has_its_hands_as_dealt_its_tricks_and_its_result():
    assert wc.describe(after(ENDING, "7S, 8S, AS, 9S, QH")).splitlines() == [
        "  North 7♠ A♥",
        "  East  8♠ K♥",
        "  South A♠ Q♥",
        "  West  9♠ J♥ (dealer)",
        "Trump: ♥",
        "Tricks won before: North 6, East 5, South 0, West 0",
        "Trick 12: North 7♠, East 8♠, South A♠, West 9♠ (South wins)",
        "This trick: South Q♥ (South is winning)",
        "To move: West",
    ]
    assert wc.describe(wc.settle(ENDING, N, 2), names={N: "zoé B"}).splitlines()[-2:] == [
        "Settled: zoé B's side takes 2 tricks of those left",
        "Result: zoé B/South: 8 tricks, 8 − 6 = 2; East/West: 5 tricks",
    ]


def test_an_auction_in_french_as_one_seat_sees_it():
    seen = wc.view(auction("solo 4 H, pass, join H"), S)
    assert wc.describe(seen, "fr").splitlines() == [
        "  Nord  cartes cachées",
        "  Est   cartes cachées",
        f"  Sud   {wc.describe(seen.hand, 'fr')}",
        "  Ouest cartes cachées (donneur)",
        "Enchères : solo 4 ♥ (Nord), passe (Est), emballer ♥ (Sud)",
        "Enchère en cours : duo 5 ♥ par Nord/Sud",
        "À jouer : Ouest",
    ]


@pytest.mark.parametrize("name", one_of_each_deal())
def test_a_view_names_no_card_that_its_seat_has_not_seen(name):
    end = finish(one_of_each_deal()[name], random.Random(0))
    for state in wc.replay(end):
        for seat in (E, None):
            seen = wc.view(state, seat)
            moves = [getattr(move, "card", move) for _, move in seen.history]
            known = [*seen.hand, *moves, seen.turn_up or wc.Pass()]
            named = re.findall(r"(?:10|[2-9JQKA])[♠♣♦♥]", wc.describe(seen))
            assert set(map(wc.parse_card, named)) <= set(known)


def test_once_all_is_played_or_settled_a_view_reads_as_its_state():
    begun = finish(contract("petite-misere"), moves=9)
    for end in (finish(begun), wc.settle(begun, W, 0)):
        assert wc.describe(wc.view(end, None)) == wc.describe(end)
    assert wc.describe(wc.view(contract(""), None)).count("not seen") == 4


def test_several_deals_are_set_apart():
    assert wc.describe([ENDING, ENDING]).split("\n\n") == [wc.describe(ENDING)] * 2
