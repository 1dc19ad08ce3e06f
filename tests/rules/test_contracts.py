import pytest

import whistcore as wc
from tests.helpers import (
    DIAMONDS,
    EAST_TROU,
    E,
    Kind,
    N,
    S,
    W,
    after,
    auction,
    contract,
    finish,
    passing,
    texts,
    with_hands,
)

# What each attacker scores with 0, 1, 2... tricks, written out from the rules.
POINTS = """
    solo 3          -6  -6  -6   6   8  10  12  14  16
    solo 4          -8  -8  -8  -8   8  10  12  14  16
    solo 5         -10 -10 -10 -10 -10  10  12  14  16
    solo 6         -12 -12 -12 -12 -12 -12  12  14  16
    duo 4           -4  -4  -4  -4   4   5   6   7   8
    duo 5           -5  -5  -5  -5  -5   5   6   7   8
    duo 6           -6  -6  -6  -6  -6  -6   6   7   8
    duo 7           -7  -7  -7  -7  -7  -7  -7   7   8
    duo 8           -8  -8  -8  -8  -8  -8  -8  -8   8
    petite-misere 0 15 -15 -15 -15 -15 -15 -15 -15
    picolo 1       -20  20 -20 -20 -20 -20 -20 -20 -20
    trou 5          -5  -5  -5  -5  -5   5   6   7   8
    trou 6          -6  -6  -6  -6  -6  -6   6   7   8
    trou 7          -7  -7  -7  -7  -7  -7  -7   7   8
    trou 8          -8  -8  -8  -8  -8  -8  -8  -8   8
    grande-misere 0 30 -30 -30 -30 -30 -30 -30 -30 -30
    petit-chelem 7 -30 -30 -30 -30 -30 -30 -30  30  30
    chelem 8       -60 -60 -60 -60 -60 -60 -60 -60  60
"""


@pytest.mark.parametrize(
    "row", POINTS.strip().splitlines(), ids=lambda row: " ".join(row.split()[:2])
)
def test_every_contract_at_every_trick_count(row):
    name, *numbers = row.split()
    kind, (needed, *points) = Kind(name), map(int, numbers)
    rules = wc.ContractRules(min_solo=3, trou_target=needed if kind is Kind.TROU else 6)
    attackers = [E, S] if kind in (Kind.DUO, Kind.TROU) else [E]
    level = needed if kind in (Kind.SOLO, Kind.DUO) else None
    assert rules.points_by_tricks(kind, level) == tuple(points)
    for suit in wc.Suit:
        bid = wc.Contract(
            kind, attackers, *([needed, suit] if kind in (Kind.SOLO, Kind.DUO) else [])
        )
        for tricks, amount in enumerate(points):
            (score,) = wc.Scoresheet(rules).record_contract(bid, tricks).scores
            by_seat = {seat: amount if seat in attackers else 0 for seat in wc.Seat}
            assert score == wc.ContractScore(by_seat, bid, tricks, needed, amount > 0)


@pytest.mark.parametrize(
    ("calls", "phase", "trump", "needed", "leader", "leader_without_the_option"),
    [
        ("solo 5 D", "play", DIAMONDS, 5, N, N),
        ("solo 5 D, join D", "play", DIAMONDS, 6, N, N),
        ("petite-misere", "discard", wc.NO_TRUMP, 0, E, N),
        ("picolo", "play", wc.NO_TRUMP, 1, E, N),
        ("trou", "trump", None, 6, W, W),
        ("grande-misere", "play", wc.NO_TRUMP, 0, E, N),
        ("petit-chelem", "trump", None, 7, E, E),
        ("chelem", "trump", None, 8, E, E),
    ],
)
def test_what_follows_the_auction(calls, phase, trump, needed, leader, leader_without_the_option):
    state = contract(f"pass, {calls}", EAST_TROU)
    assert (str(state.phase), state.trump, state.tricks_needed) == (phase, trump, needed)
    assert state.turn is leader
    other = contract(f"pass, {calls}", EAST_TROU, misere_declarer_leads=False)
    assert other.turn is leader_without_the_option


def test_nothing_is_fixed_during_the_auction():
    assert auction().tricks_needed is None
    assert auction("solo 5 H").trump is None


def test_the_first_leader_names_any_suit_and_no_trump_only_by_option():
    assert texts(wc.legal_moves(auction("chelem"))) == ["trump S", "trump C", "trump D", "trump H"]
    state = after(auction("pass, chelem", allow_no_trump=True), "trump NT")
    assert (state.trump, state.turn, state.phase) == (wc.NO_TRUMP, E, wc.Phase.PLAY)
    assert state.history[-1] == (E, wc.NameTrump(wc.NO_TRUMP))


def test_a_petite_misere_has_four_discards_and_seven_tricks():
    end = finish(contract("pass, pass, petite-misere"))
    assert [seat for seat, move in end.history if isinstance(move, wc.Discard)] == [S, W, N, E]
    assert (len(end.tricks), end.tricks[0].leader) == (7, S)


def test_a_solo_that_takes_every_trick_is_no_chelem():
    end = finish(passing(after(with_hands("7H 8H 9H TH JH QH KH AH"), "solo 4 H")))
    assert wc.score(end).points == {N: 16, E: 0, S: 0, W: 0}
