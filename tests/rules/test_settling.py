"""Ending a deal by agreement."""

import random

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    HEARTS,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    auction,
    contract,
    finish,
    position,
    raises,
)

MID_TRICK = finish(wc.deal(CLASSIC, seed=0), moves=10)
PICOLO = wc.Contract(Kind.PICOLO, [N])


def test_a_settled_deal_is_over_and_otherwise_as_it_was():
    end = wc.settle(MID_TRICK, W, 4)
    assert (end.is_over, end.turn, end.tricks_left, wc.legal_moves(end)) == (True, None, 0, ())
    assert (end.settlement, MID_TRICK.settlement) == (wc.Settlement(W, 4), None)
    for field in ("history", "hands", "trick", "tricks", "tricks_won"):
        assert getattr(end, field) == getattr(MID_TRICK, field)
    theirs = MID_TRICK.tricks_won[E] + MID_TRICK.tricks_won[W] + 4
    assert wc.score(end).tricks == {N: 13 - theirs, E: theirs, S: 13 - theirs, W: theirs}
    assert wc.score(wc.settle(MID_TRICK, N, 7)) == wc.score(end) == wc.rollout(end, random.Random())
    assert wc.replay(end) == (*wc.replay(MID_TRICK), end)
    assert wc.why_illegal(end, wc.legal_moves(MID_TRICK)[0]).code == "deal_over"
    assert end != wc.settle(MID_TRICK, W, 5)


def test_a_defender_settles_for_the_defence():
    duo = contract("solo 4 H, join H")
    assert [wc.score(wc.settle(duo, seat, 3)).tricks for seat in wc.Seat] == [3, 3, 5, 5]
    solo = contract("pass, pass, pass, solo 4 H")
    assert [wc.score(wc.settle(solo, seat, 3)).tricks for seat in wc.Seat] == [5, 5, 5, 3]
    assert wc.score(wc.settle(finish(contract("petite-misere"), moves=4), E, 7)).made


def test_every_view_of_a_settled_deal_shows_the_hands():
    for start in (MID_TRICK, contract("picolo"), finish(contract("petite-misere"), moves=6)):
        end = wc.settle(start, N, 1)
        assert wc.view(start, N).shown_hands is wc.view(finish(start), N).shown_hands is None
        for view in (wc.view(end, E), wc.view(end, None)):
            assert (view.shown_hands, view.score) == (start.hands, wc.score(end))
            assert wc.sample(view, random.Random(0)) == end


def test_a_match_scores_a_settlement_and_undoes_it_as_one_move():
    match = wc.new_match(wc.ClassicRules(target=9), seed=0)
    settled = wc.settle(match, N, 9)
    assert (settled.totals[N], settled.undo()) == (3, match)
    assert wc.next_deal(settled).current.points_before == (3, 0)


def test_bad_settlements():
    for state in (auction(), auction("chelem"), contract("petite-misere"), finish(MID_TRICK)):
        with raises(wc.PhaseError, "only a deal whose tricks are being played"):
            wc.settle(state, N, 0)
    with raises(wc.SetupError, "the tricks settled must be from 0 to 11, not 12"):
        wc.settle(MID_TRICK, N, 12)
    with raises(wc.SetupError, "tricks must be from 0 to 13, not 14"):
        wc.Settlement(N, 14)
    with raises(TypeError, "seat must be a Seat"):
        wc.settle(MID_TRICK, None, 0)
    with raises(TypeError, "must be a state or a Match, not ClassicView"):
        wc.settle(wc.view(MID_TRICK, N), N, 0)


@pytest.mark.parametrize(
    ("bid", "tricks_won", "is_decided"),
    [
        (PICOLO, {N: 1, E: 5}, False),
        (PICOLO, {N: 2, E: 4}, True),
        (wc.Contract(Kind.SOLO, [N], 4, HEARTS), {N: 1, E: 5}, True),
        (wc.Contract(Kind.SOLO, [N], 4, HEARTS), {N: 2, E: 4}, False),
        (wc.Contract(Kind.SOLO, [N], 4, HEARTS), {N: 6}, False),  # Each trick more scores.
    ],
)
def test_a_deal_is_decided_when_no_trick_matters(bid, tricks_won, is_decided):
    state = position("AH 7S", "KH 8S", "QH AS", "JH 9S", contract=bid, tricks_won=tricks_won)
    assert state.is_decided is wc.view(state, None).is_decided is is_decided


def test_nothing_is_decided_before_the_play_and_everything_after_it():
    worthless = contract("petite-misere", points={Kind.PETITE_MISERE: 0})
    states = worthless, finish(worthless, moves=4), MID_TRICK, finish(MID_TRICK), contract("")
    assert [state.is_decided for state in states] == [False, True, False, True, True]


@pytest.mark.parametrize(
    ("hands", "trump", "can_claim"),
    [
        (("AH KH", "QH 2S", "2C 3C", "2D 3D"), wc.NO_TRUMP, True),
        (("AH JH", "2H 2S", "QH 3C", "2D 3D"), wc.NO_TRUMP, False),  # Even the partner's queen.
        (("2H 2C", "AS KS", "AD KD", "QD JD"), wc.NO_TRUMP, True),
        (("AH KH", "2S 2C", "3C 4C", "2D 3D"), SPADES, False),
        (("AH 3S", "2S 2C", "3C 4C", "2D 3D"), SPADES, True),
        (("AH AS", "2S 2C", "3S 4C", "2D 3D"), SPADES, False),
        (("AH AS", "2H 2C", "3C 4C", "2D 3D"), SPADES, True),
        (("KS AS", "2S 3S", "4S 4C", "2D 3D"), SPADES, True),
        (("2S", "2H", "2C", "2D"), SPADES, True),
        (("AH", "2S", "2C", "2D"), SPADES, False),
    ],
)
def test_when_the_leader_can_claim(hands, trump, can_claim):
    state = position(*hands, trump=trump)
    assert [wc.view(state, seat).can_claim for seat in (N, E, None)] == [can_claim, False, False]


def test_cards_that_are_played_no_longer_stand_in_the_way_of_a_claim():
    state = position("AH QH", "KH 2S", "2C 3C", "2D 3D", trump=wc.NO_TRUMP)
    assert wc.view(after(state, "AH, KH, 2C, 2D"), N).can_claim


def test_nobody_claims_in_mid_trick_before_the_play_or_in_a_misere():
    following = after(position("2H 2C", "AH KH", "3C 4C", "2D 3D", trump=HEARTS), "2H")
    ducking = position("AH", "KH", "QH", "JH", contract=PICOLO, tricks_won={E: 7})
    for state in (following, ducking, auction(), auction("chelem")):
        assert not wc.view(state, state.turn).can_claim
