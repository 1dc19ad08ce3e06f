import random

import pytest

import whistcore as wc
from tests.helpers import (
    EAST_TROU,
    HEARTS,
    E,
    Kind,
    N,
    S,
    W,
    auction,
    contract,
    finish,
    finish_deal,
    one_of_each_deal,
)

PUBLIC = ["rules", "dealer", "phase", "turn", "is_over", "trump", "trick", "tricks", "tricks_won"]
PUBLIC += ["tricks_left", "set_aside", "settlement", "is_decided"]
CLASSIC_PUBLIC = ["turn_up", "points_before", "history"]
CONTRACT_PUBLIC = ["contract", "passes", "offers", "trou", "tricks_needed"]


@pytest.mark.parametrize("name", one_of_each_deal())
def test_a_view_shows_the_table_and_one_hand(name):
    rng = random.Random(name)
    for state in wc.replay(finish(one_of_each_deal()[name], rng)):
        is_classic = isinstance(state, wc.ClassicState)
        tricks = [trick for trick in (*state.tricks, state.trick) if trick.cards]
        missed = {
            (s, t.cards[0].suit)
            for t in tricks
            for s, c in t.plays
            if c.suit is not t.cards[0].suit
        }
        for seat in {state.turn, rng.choice([N, E, S, W, None])}:
            view = wc.view(state, seat)
            assert type(view) is (wc.ClassicView if is_classic else wc.ContractView)
            for field in PUBLIC + (CLASSIC_PUBLIC if is_classic else CONTRACT_PUBLIC):
                assert getattr(view, field) == getattr(state, field)
            assert (view.seat, view.hand, view.sheet) == (seat, state.hands.get(seat, ()), None)
            assert wc.legal_moves(view) == (wc.legal_moves(state) if seat is state.turn else ())
            assert view.score == (wc.score(state) if state.is_over else None)
            assert view.card_counts == {each: len(hand) for each, hand in state.hands.items()}
            assert view.voids == {s: tuple(u for u in wc.Suit if (s, u) in missed) for s in wc.Seat}
            assert not hasattr(view, "hands")


def test_a_discard_is_hidden_from_the_others_until_the_deal_is_over():
    end = finish(contract("petite-misere"))
    discards, hidden = end.history[7:11], wc.HiddenDiscard()
    last = wc.replay(end)[-2]
    assert wc.view(last, E).history[7:11] == ((N, hidden), discards[1], (S, hidden), (W, hidden))
    assert [move for _, move in wc.view(last, None).history[7:11]] == [hidden] * 4
    assert wc.view(end, E).history == wc.view(end, None).history == end.history


def test_a_matchs_view_has_its_sheet():
    match = finish_deal(wc.new_match(wc.ClassicRules(target=9), seed=0))
    assert wc.view(match, N).sheet == match.sheet
    assert wc.view(match, N).history == match.current.history
    seen = [match.undo(), match, wc.next_deal(match), wc.next_deal(match).current]
    assert [wc.view(each, N).deal_number for each in seen] == [1, 1, 2, 1]


@pytest.mark.parametrize(
    ("calls", "move", "proposal"),
    [
        ("", "solo 5 H", wc.Proposal(Kind.SOLO, 5, HEARTS)),
        ("solo 4 H, solo 5 H", "join H", wc.Proposal(Kind.DUO, 6, HEARTS, E)),
        ("solo 4 H, join H, solo 6 S, pass", "duo 7 H", wc.Proposal(Kind.DUO, 7, HEARTS, E)),
        ("", "picolo", wc.Proposal(Kind.PICOLO)),
        ("pass", "trou", wc.Proposal(Kind.TROU)),  # The boucheur is still a secret.
        ("", "pass", None),
        ("", "join H", None),
        ("chelem", "trump H", None),
    ],
)
def test_a_view_tells_what_a_call_would_make(calls, move, proposal):
    state = auction(calls, EAST_TROU)
    assert wc.view(state, state.turn).preview(wc.parse_move(move)) == proposal
    assert wc.view(state, state.turn.left).preview(wc.parse_move(move)) is None


def test_a_view_knows_its_own_discard_and_no_other():
    state = finish(contract("petite-misere"), moves=4)
    for seat, discard in state.history[-4:]:
        assert wc.view(state, seat)._own_discard() == discard.card
    assert wc.view(state, None)._own_discard() is None
    assert wc.view(finish(state), W)._own_discard() == dict(state.history[-4:])[W].card


def test_a_state_has_no_room_beyond_its_fields():
    assert not {"__weakref__", "__dict__"} & {*dir(auction())}
