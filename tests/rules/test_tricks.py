import itertools
import random

import pytest

import whistcore as wc
from tests import model
from tests.helpers import (
    CLASSIC,
    CLUBS,
    HEARTS,
    SPADES,
    E,
    N,
    S,
    W,
    after,
    assert_agrees,
    auction,
    cards,
    contract,
    finish,
    model_of,
    one_of_each_deal,
    position,
    texts,
    with_hands,
)
from whistcore._tricks import playing, trick_rules
from whistcore._values import masks


@pytest.mark.parametrize(
    ("led", "legal"),
    [(HEARTS, "2H KH"), (SPADES, "AS"), (CLUBS, "AS 3D 2H KH"), (None, "AS 3D 2H KH")],
)
def test_follow_suit_if_you_can(led, legal):
    assert wc.legal_cards(cards("KH AS 2H 3D"), led) == cards(legal)


def test_every_pair_of_cards_under_every_trump():
    deck = cards(" ".join(model.CARDS))
    for trump in [*wc.Suit, wc.NO_TRUMP]:
        for pair in itertools.permutations(deck, 2):
            assert str(wc.winning_card(pair, trump)) == model.winning_card(texts(pair), str(trump))


@pytest.mark.parametrize(
    ("trick", "trump", "winner"),
    [
        ("2H", SPADES, "2H"),
        ("9H AD KH AC", SPADES, "KH"),
        ("AH 2S 3S KH", SPADES, "3S"),
        ("2C AS AD AH", wc.NO_TRUMP, "2C"),
    ],
)
def test_the_highest_trump_wins_else_the_highest_of_the_suit_led(trick, trump, winner):
    assert str(wc.winning_card(cards(trick), trump)) == winner


def test_a_trick_in_progress_and_then_finished():
    start = with_hands("9H", "AH", "KH", "2H", trump=SPADES)
    assert start.trick == wc.Trick(N, (), N)
    third = after(start, "9H, AH, KH")
    assert (third.trick, third.tricks) == (wc.Trick(N, cards("9H AH KH"), E), ())
    assert (
        third.trick.plays == third.history == tuple(zip([N, E, S], cards("9H AH KH"), strict=True))
    )
    done = after(third, "2H")
    assert done.tricks == (wc.Trick(N, cards("9H AH KH 2H"), E),)
    assert (done.trick, done.turn) == (wc.Trick(E, (), E), E)
    assert done.tricks_won == {N: 0, E: 1, S: 0, W: 0}


def test_before_the_play_the_trick_waits_for_its_leader():
    assert auction("pass").trick == wc.Trick(N, (), N)
    assert finish(contract("pass, petite-misere"), moves=2).trick == wc.Trick(E, (), E)


@pytest.mark.parametrize("name", one_of_each_deal())
def test_whole_deals_agree_with_the_model(name):
    rng = random.Random(name)
    for _ in range(3):
        end = finish(one_of_each_deal()[name], rng)
        states = wc.replay(end)
        reference, played = model_of(states[0]), []
        for number, (seat, move) in enumerate(end.history):
            state = states[number]
            assert_agrees(state, reference)
            assert (state.turn, state.history) == (seat, end.history[:number])
            assert {s.value: texts(hand) for s, hand in state.hands.items()} == reference.hands
            assert texts(state.trick.cards) == reference.trick
            assert [play for t in (*state.tricks, state.trick) for play in t.plays] == played
            played += [(seat, move)] * isinstance(move, wc.Card)
            reference.make(str(move))
        assert states[-1] == end
        assert_agrees(end, reference)
        for trick in end.tricks:
            best = model.winning_card(texts(trick.cards), reference.trump)
            assert str(dict(trick.plays)[trick.winner]) == best


def test_the_honours_are_the_top_four_trumps_and_no_trump_has_none():
    rules = wc.ClassicRules(honours=True, target=20)
    for trump, held, scored in [(HEARTS, (3, 1), 2), (SPADES, (0, 4), 0), (wc.NO_TRUMP, (0, 0), 0)]:
        state = with_hands("AH JH TS", "KH TH AS KS", "QH", "QS JS", trump=trump, rules=rules)
        score = wc.score(finish(state))
        assert (score.honours_held[S], score.honours_held[W]) == held
        assert score.honours_scored[N] == scored


@pytest.mark.parametrize(
    "first_use",
    [
        lambda state: wc.legal_moves(wc.play(state, wc.legal_moves(state)[0])),
        lambda state: wc.rollout(state, random.Random(0)),
    ],
)
def test_a_state_plays_in_a_process_that_has_dealt_nothing(first_use):
    state = wc.deal(CLASSIC, seed=0)
    expected = first_use(state)
    for table in masks.HOLDINGS:
        table.clear()
    assert first_use(state) == expected
    assert len(wc.deal(CLASSIC, seed=0).hands[N]) == 13


def test_a_seat_that_cannot_follow_gets_its_cards_before_the_tables_are_filled():
    state, lead = position("AH 2C", "2S 3D", "2H 3C", "3H 4C", trump=SPADES), wc.parse_card("AH")
    expected = tuple(cards("2S 3D"))
    for table in masks.HOLDINGS:
        table.clear()
    assert wc.legal_moves(wc.play(state, lead)) == expected


def test_winning_card_takes_a_trick_of_a_game_with_more_seats():
    trick = cards("9H KH AS 2H 3C AH 2C")
    winners = [str(wc.winning_card(trick, trump)) for trump in (wc.NO_TRUMP, *wc.Suit)]
    assert winners == ["AH", "AS", "3C", "AH", "AH"]


def test_legal_moves_obeys_the_one_rule_of_following_suit(monkeypatch):
    assert playing.playable is trick_rules.playable
    monkeypatch.setattr(playing, "playable", lambda hand, _: hand)
    state = wc.play(wc.deal(CLASSIC, seed=0), wc.parse_card("AD"))
    assert wc.legal_moves(state) == state.hands[state.turn]
