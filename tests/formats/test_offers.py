"""``describe(call, offered_in=view)``. The figures are those of the rules' tables."""

import pytest

import whistcore as wc
from tests.boston.deals import dealt
from tests.helpers import CLASSIC, EAST_TROU, E, N, S, auction, move_of, raises

OFFERS = [
    (auction(), "pass", "pass"),
    (auction(), "solo 5 H", "solo 5 ♥: 5 tricks, +10 or −10"),
    (auction(), "petite-misere", "petite misère: exactly 0 tricks, +15 or −15"),
    (auction("solo 4 H"), "join H", "join ♥: duo 5 ♥ with Ann, 5 tricks, +5 or −5"),
    (auction("solo 5 H"), "solo 4 H", "solo 4 ♥"),
    (auction(defenders_pay=True), "chelem", "chelem: 8 tricks, +180 or −180"),
    (
        auction("pass", EAST_TROU),
        "trou",
        "trou: trou with the holder of the fourth ace, 6 tricks, +6 or −6",
    ),
    (dealt(), "wait", "wait: hear the others, then only join or pass"),
    (dealt("propose H"), "join H", "join ♥: duo 8 ♥ with Ann, 8 tricks, +8 or −11"),
    (dealt(doubled=True), "propose H", "propose ♥: duo 8 if joined, 8 tricks, +16 or −22"),
    (dealt(), "propose D", "propose ♦"),
    (wc.deal(CLASSIC, seed=0), "AS", "A♠"),
]


@pytest.mark.parametrize(("state", "move", "text"), OFFERS, ids=[case[2] for case in OFFERS])
def test_a_legal_call_says_what_it_would_make(state, move, text):
    view = wc.view(state, state.turn)
    assert wc.describe(move_of(move, state), names={N: "Ann"}, offered_in=view) == text


def test_a_seat_that_is_not_to_move_is_offered_nothing():
    assert wc.describe(wc.parse_move("picolo"), offered_in=wc.view(auction(), S)) == "picolo"


def test_it_takes_only_a_move_and_a_view():
    with raises(TypeError, "view must be a view"):
        wc.describe(wc.Pass(), offered_in=auction())
    with raises(TypeError, "must be"):
        wc.describe(E, offered_in=wc.view(auction(), N))
