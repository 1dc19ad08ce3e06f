import inspect
import pickle

import pytest

import whistcore as wc
from tests.boston.refusals import BOSTON_REFUSALS
from tests.helpers import (
    CLASSIC,
    EAST_TROU,
    SPADES,
    E,
    N,
    S,
    W,
    after,
    auction,
    contract,
    move_of,
    passing,
    raises,
    with_hands,
)

FOLLOWING = passing(after(with_hands("7H", "8H 9H 7S 8S 9S TS JS QS"), "solo 4 H"))
FOLLOWING = after(FOLLOWING, "7H")
HIGH = "Legal: pass, petit-chelem, chelem."
SUITS = "Legal: trump S, trump C, trump D, trump H."

REFUSALS = [
    (contract(""), "pass", S, "deal_over", "The deal is over: no move is legal."),
    (FOLLOWING, "pass", W, "not_your_turn", "It is East's turn, not West's."),
    (FOLLOWING, "pass", E, "wrong_phase", "East must play a card. Legal: 8H, 9H."),
    (auction("grande-misere"), "7H", E, "wrong_phase", f"East must bid or pass. {HIGH}"),
    (auction("chelem"), "pass", N, "wrong_phase", f"North must name the trump. {SUITS}"),
    (contract("petite-misere"), "7H", N, "wrong_phase", "North must discard. Legal: discard "),
    (FOLLOWING, "AH", E, "card_not_held", "East does not hold AH. Legal: 8H, 9H."),
    (FOLLOWING, "2H", E, "card_not_held", "East does not hold 2H."),
    (contract("petite-misere"), "discard 2H", N, "card_not_held", "North does not hold 2H."),
    (FOLLOWING, "7S", E, "must_follow_suit", "East must follow suit: 7H was led. Legal: 8H, 9H."),
    (auction("grande-misere"), "picolo", E, "bid_too_low", f"bid, grande-misere. {HIGH}"),
    (
        auction("picolo"),
        "picolo",
        E,
        "bid_too_low",
        "picolo does not beat the standing bid, picolo",
    ),
    (auction("solo 4 H, join H"), "solo 5 H", S, "bid_too_low", "standing bid, duo 5 H."),
    (auction("solo 4 H, solo 5 H, pass, pass"), "solo 5 H", N, "bid_too_low", "bid, solo 5 H."),
    (auction("solo 4 S, solo 5 S, solo 6 S"), "solo 5 H", W, "bid_too_low", "bid, solo 6 S."),
    (auction("solo 4 S, solo 5 C"), "join S", S, "bid_too_low", "The call join S does not beat"),
    (auction(), "solo 3 H", N, "solo_below_minimum", "The lowest Solo is 4 tricks."),
    (auction("solo 4 S"), "join H", E, "no_solo_to_join", "No other seat has a Solo in H"),
    (auction("solo 4 S"), "duo 6 S", E, "no_duo_to_raise", "East has no Duo in S on offer"),
    (auction(), "trou", N, "trou_needs_three_aces", "A Trou needs exactly three aces."),
    (auction("pass," * 5, EAST_TROU), "trou", E, "trou_not_first_call", "first call."),
    (auction("chelem"), "trump NT", N, "no_trump_not_allowed", f"must be a suit. {SUITS}"),
    (auction(special_order=()), "trou", N, "contract_not_played", "do not have the trou."),
    (
        auction("pass", EAST_TROU, trou_compulsory=True),
        "pass",
        E,
        "trou_is_compulsory",
        "East holds three aces, and must announce the Trou. Legal: trou.",
    ),
    (auction("grande-misere", EAST_TROU, trou_compulsory=True), "picolo", E, "bid_too_low", HIGH),
    (auction("grande-misere", EAST_TROU, trou_compulsory=True), "trou", E, "bid_too_low", HIGH),
    (
        auction("grande-misere", EAST_TROU, trou_compulsory=True),
        "grande-misere",
        E,
        "bid_too_low",
        HIGH,
    ),
    *BOSTON_REFUSALS,
]


@pytest.mark.parametrize(("state", "text", "seat", "code", "message"), REFUSALS)
def test_a_refusal_names_the_rule_and_what_is_legal(state, text, seat, code, message):
    move = move_of(text, state)
    with raises(wc.IllegalMoveError, message) as caught:
        wc.apply(state, move, seat=seat)
    refusal = wc.why_illegal(state, move, seat=seat)
    assert (caught.value.code, caught.value.refusal) == (code, refusal)
    assert (refusal.move, refusal.seat) == (move, seat)
    assert refusal.legal == (wc.legal_moves(state) if seat is state.turn else ())
    assert repr(refusal) == f"<Refusal {code}: {caught.value}>"
    assert pickle.loads(pickle.dumps(caught.value)).refusal == refusal


def test_every_code_has_a_case():
    assert {case[3] for case in REFUSALS} == set(wc.RefusalCode)


def test_without_a_seat_the_mover_is_whoever_has_the_turn():
    assert wc.why_illegal(FOLLOWING, wc.Pass()).seat is E
    assert wc.why_illegal(contract(""), wc.Pass()).seat is None


@pytest.mark.parametrize(
    ("state", "right", "wrong"),
    [
        (auction(), wc.bid, wc.play),
        (auction("chelem"), wc.bid, wc.play),
        (contract("petite-misere"), wc.play, wc.bid),
        (FOLLOWING, wc.play, wc.bid),
        (wc.deal(CLASSIC, seed=0), wc.play, wc.bid),
    ],
)
def test_each_verb_takes_its_own_moves_from_the_seat_to_move(state, right, wrong):
    move = wc.legal_moves(state)[0]
    assert right(state, move) == right(state, move, seat=state.turn) == wc.apply(state, move)
    with raises(
        wc.IllegalMoveError, f"{move} is a move for {right.__name__}() or apply()"
    ) as caught:
        wrong(state, move)
    assert caught.value.code == "wrong_phase"
    with raises(wc.IllegalMoveError, f"not {state.turn.left}'s"):
        right(state, move, seat=state.turn.left)


def test_a_signature_shows_that_the_seat_is_optional_and_by_keyword():
    for verb in (wc.bid, wc.play, wc.apply, wc.why_illegal, wc.advance):
        seat = inspect.signature(verb).parameters["seat"]
        assert (repr(seat.default), seat.kind) == ("...", seat.KEYWORD_ONLY)


def test_play_refuses_a_revoke():
    with raises(wc.IllegalMoveError, "must follow suit"):
        wc.play(FOLLOWING, wc.parse_card("7S"))
    later = after(with_hands("7H", "8H", "9H 7S", trump=SPADES), "7H, 8H")
    with raises(wc.IllegalMoveError, "South must follow suit: 7H was led."):
        wc.play(later, wc.parse_card("7S"))


def test_classic_whist_has_no_auction():
    with raises(wc.IllegalMoveError, "East must play a card") as caught:
        wc.bid(wc.deal(CLASSIC, seed=0), wc.Pass())
    assert caught.value.code == "wrong_phase"
