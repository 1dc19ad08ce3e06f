"""``from_position``, a given contract, and a match's given deck."""

import pytest

import whistcore as wc
from tests import model
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    EAST_TROU,
    HEARTS,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    auction,
    cards,
    contract,
    finish,
    finish_deal,
    one_of_each_contract,
    position,
    raises,
)

ENDING = "AH 7S", "KH 8S", "QH AS", "JH 9S"
DUO = wc.Contract(Kind.DUO, [N, S], 7, HEARTS)
TROU, PICOLO = wc.Contract(Kind.TROU, [E, W]), wc.Contract(Kind.PICOLO, [S])
MISERE = wc.Contract(Kind.PETITE_MISERE, [W])
EIGHT_EACH = [" ".join(map(str, hand)) for hand in auction(seed=EAST_TROU).hands.values()]


def test_a_position_begins_between_two_tricks():
    state = position(*ENDING, contract=DUO)
    assert (state.phase, state.turn, state.dealer, state.trump) == (wc.Phase.PLAY, N, W, HEARTS)
    assert (state.history, state.tricks, state.offers, state.trou) == ((), (), (), None)
    assert (state.tricks_won, state.tricks_left) == ({N: 6, E: 0, S: 0, W: 0}, 2)
    assert len(state.set_aside) == 24
    assert set(state.set_aside).isdisjoint(cards(" ".join(ENDING)))
    end = after(state, "AH, KH, QH, JH, 7S, 8S, AS, 9S")
    assert (wc.score(end).tricks, wc.score(end).points[S], end.tricks_left) == (8, 8, 0)
    assert wc.replay(end)[0] == state


def test_the_earlier_tricks_and_the_dealer_may_be_given():
    state = position(*ENDING, leader=E, trump=SPADES, tricks_won={N: 5, W: 6}, dealer=E)
    assert (state.tricks_won, state.dealer, state.turn_up) == ({N: 5, E: 0, S: 0, W: 6}, E, None)
    assert wc.score(finish(state)).tricks == {N: 7, E: 6, S: 7, W: 6}


def test_only_the_honours_in_the_given_hands_count():
    rules = wc.ClassicRules(honours=True, target=99)
    score = wc.score(
        finish(position("AH KH", "2H 2S", "QH 3S", "3H 4S", rules=rules, trump=HEARTS))
    )
    assert (score.honours_held[N], score.honours_held[E], score.honours_scored[N]) == (3, 0, 2)


def test_a_petite_misere_has_seven_tricks_and_nothing_more_to_discard():
    state = position(*(hand[3:] for hand in EIGHT_EACH), contract=MISERE)
    assert (state.phase, state.tricks_left, len(state.set_aside)) == (wc.Phase.PLAY, 7, 4)
    assert len(finish(state).history) == 28


def test_a_trous_trump_is_given_and_its_aces_are_not_checked():
    rules = wc.ContractRules(allow_no_trump=True)
    for hands in (ENDING, EIGHT_EACH[::-1]):
        state = position(*hands, rules=rules, contract=TROU, trump=wc.NO_TRUMP)
        assert (state.trump, state.history, state.trou) == (wc.NO_TRUMP, (), None)


def test_whole_hands_with_the_usual_leader_are_an_ordinary_deal():
    hands = wc.deal(CLASSIC, seed=0).hands
    dealt = wc.from_hands(CLASSIC, hands, dealer=W, trump=HEARTS)
    assert wc.from_position(CLASSIC, hands, leader=N, trump=HEARTS) == dealt
    assert wc.from_position(CLASSIC, hands, leader=S, trump=HEARTS, dealer=W).turn is S
    assert (dealt.set_aside, dealt.tricks_left) == ((), 13)


@pytest.mark.parametrize("name", one_of_each_contract())
def test_a_given_contract_begins_where_its_auction_would_end(name):
    bid = one_of_each_contract()[name]
    given = wc.from_hands(bid.rules, bid.hands, dealer=bid.dealer, contract=bid.contract)
    for field in ("phase", "turn", "trump", "contract", "tricks_needed", "tricks_left"):
        assert getattr(given, field) == getattr(bid, field)
    assert (given.history, given.offers, set(given.passes.values())) == ((), (), {0})
    assert given.trou == (bid.contract if name == "trou" else None)
    assert finish(given).history == finish(bid).history[len(bid.history) :]
    assert (wc.score(finish(given)), wc.replay(finish(given))[0]) == (wc.score(finish(bid)), given)


def test_tricks_left_counts_the_one_in_progress():
    state = contract("solo 4 H")
    assert [finish(state, moves=count).tricks_left for count in (0, 3, 4, 31, 32)] == [
        8,
        8,
        7,
        1,
        0,
    ]
    before = auction(), contract("petite-misere"), contract("")
    assert [each.tricks_left for each in before] == [8, 7, 0]


def test_a_match_may_begin_from_a_deck():
    deck = cards(" ".join(model.shuffled(32, 9)))
    match = wc.new_match(CONTRACT, seed=1, dealer=E, deck=deck)
    assert match.current == wc.deal(CONTRACT, seed=9, dealer=E)
    second = wc.deal(CONTRACT, seed=model.seed_in_match(1, 1), dealer=S)
    assert wc.next_deal(finish_deal(match)).current == second


def given(contract, rules=CONTRACT):
    return wc.from_hands(rules, auction(seed=EAST_TROU).hands, dealer=W, contract=contract)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: position("AH", *ENDING[1:], trump=HEARTS),
            "one size, but from North they have 1, 2, 2, 2",
        ),
        (lambda: position("", "", "", "", trump=HEARTS), "from 1 to 13 cards, not 0"),
        (lambda: position(*EIGHT_EACH, contract=MISERE), "from 1 to 7 cards, not 8"),
        (
            lambda: position("AH", "KH", "QH", "AH", trump=HEARTS),
            "AH is in both North's and West's",
        ),
        (lambda: position("2H", "KH", "QH", "AH", contract=DUO), "2H, which is not in a 32-card"),
        (lambda: position(*ENDING, contract=DUO, tricks_won={N: 5}), "add up to 6, not 5"),
        (lambda: position(*ENDING, contract=DUO, tricks_won={N: 4, E: 4}), "add up to 6, not 8"),
        (lambda: position(*ENDING, contract=DUO, tricks_won={N: -1}), "from 0 to 6, not -1"),
        (lambda: position(*ENDING, contract=PICOLO), "the picolo needs tricks_won"),
        (lambda: position(*ENDING), "classic whist needs a trump"),
        (lambda: position(*ENDING, rules=CONTRACT), "this game needs a contract"),
        (lambda: position(*ENDING, rules=CLASSIC, contract=DUO), "for games with an auction only"),
        (lambda: position(*ENDING, contract=DUO, points_before=(1, 0)), "classic whist only"),
        (lambda: position(*ENDING, trump=HEARTS, points_before=(5, 0)), "from 0 to 4, not 5"),
        (lambda: position(*ENDING, contract=TROU), "the trou needs the trump that was named"),
        (lambda: position(*ENDING, contract=TROU, trump=wc.NO_TRUMP), "do not allow no trump"),
        (lambda: position(*ENDING, contract=DUO, trump=SPADES), "of the duo here is H, not S"),
        (lambda: position(*ENDING, contract=PICOLO, trump=SPADES), "here is NT, not S"),
        (lambda: given(PICOLO, wc.ContractRules(special_order=())), "the picolo is not played"),
        (lambda: given(wc.Contract(Kind.SOLO, [N], 3, HEARTS)), "the lowest solo is 4, not 3"),
        (lambda: given(wc.Contract(Kind.TROU, [W, E])), "three aces with West, and the fourth"),
        (lambda: given(wc.Contract(Kind.TROU, [E, S])), "and the fourth with South"),
        (lambda: wc.new_match(CONTRACT, deck=cards("AH")), "the deck must have 32 cards, not 1"),
    ],
)
def test_what_does_not_fit_is_named(call, message):
    with raises(wc.SetupError, message):
        call()


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"leader": "N"}, "leader must be a Seat"),
        ({"dealer": "N"}, "dealer must be a Seat"),
        ({"trump": "H"}, "trump must be a Suit or NO_TRUMP"),
        ({"contract": "duo"}, "contract must be a Contract"),
        ({"tricks_won": [6, 0, 0, 0]}, "tricks_won must be a mapping"),
        ({"tricks_won": {"N": 6}}, "a key of tricks_won must be a Seat"),
    ],
)
def test_a_wrong_type_is_named(setup, message):
    with raises(TypeError, message):
        position(*ENDING, **{"contract": DUO} | setup)
