import random
import secrets

import pytest

import whistcore as wc
from tests import model
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    HEARTS,
    SPADES,
    E,
    N,
    S,
    W,
    after,
    auction,
    cards,
    texts,
    with_hands,
)


def hands_of(state):
    return {seat.value: texts(hand) for seat, hand in state.hands.items()}


@pytest.mark.parametrize(
    ("size", "seed", "top", "bottom"),
    [
        (52, 0, "AD 4C KC 8S 2S 5C", "9S"),
        (52, 1, "QD 3H 2C 8C AH 4S", "8S"),
        (32, 0, "KD 9D 7C 7S 9S JD", "TD"),
        (32, 1, "9C TH QD 8D TD KC", "9S"),
    ],
)
def test_the_check_values(size, seed, top, bottom):
    deck, rules = model.shuffled(size, seed), CLASSIC if size == 52 else CONTRACT
    assert (deck[:6], deck[-1]) == (top.split(), bottom)
    state = wc.deal(rules, seed=seed)
    assert state == wc.deal(rules, deck=cards(" ".join(deck)))
    receivers = [E, S, W, N, E, S, N] if size == 52 else [E, E, E, S, S, S, N]
    for seat, card in zip(receivers, cards(f"{top} {bottom}"), strict=True):
        assert card in state.hands[seat]


@pytest.mark.parametrize("dealer", wc.Seat)
def test_seeds_deal_as_the_rules_say(dealer):
    for seed in [*range(10), 2**256 - 1]:
        for rules, size in (CLASSIC, 52), (CONTRACT, 32):
            state = wc.deal(rules, seed=seed, dealer=dealer)
            assert hands_of(state) == model.dealt(model.shuffled(size, seed), dealer.value)
            assert (state.rules, state.dealer, state.turn) == (rules, dealer, dealer.left)


def test_the_last_card_is_turned_up():
    state = wc.deal(CLASSIC, seed=1)
    assert (str(state.turn_up), state.trump, state.points_before) == ("8S", SPADES, (0, 0))


def test_without_a_seed_256_secret_bits_are_drawn(monkeypatch):
    shared = random.getstate()
    assert wc.deal(CLASSIC) != wc.deal(CLASSIC)
    assert random.getstate() == shared
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1000 + bits)
    assert wc.deal(CLASSIC) == wc.deal(CLASSIC, seed=1256)
    assert wc.new_match(CONTRACT) == wc.new_match(CONTRACT, seed=1256)


def test_a_state_is_its_rules_its_set_up_and_its_history():
    state = wc.deal(CLASSIC, seed=0)
    backwards = {seat: reversed(hand) for seat, hand in state.hands.items()}
    assert wc.from_hands(CLASSIC, backwards, dealer=N, trump=state.turn_up) == state
    swapped = dict(state.hands) | {E: state.hands[W], W: state.hands[E]}
    others = [
        wc.from_hands(CLASSIC, state.hands, dealer=N, trump=SPADES),
        wc.from_hands(CLASSIC, swapped, dealer=N, trump=state.turn_up),
        wc.deal(CLASSIC, seed=0, points_before=(0, 1)),
        wc.deal(wc.ClassicRules(target=7), seed=0),
        after(state, "AD"),
    ]
    assert len({state, *others}) == 6
    assert auction("solo 4 H, solo 5 H, chelem") != auction("solo 4 D, solo 5 H, chelem")


@pytest.mark.parametrize("trump", [HEARTS, wc.NO_TRUMP])
def test_a_given_trump_has_no_turn_up(trump):
    state = with_hands(trump=trump, points_before=[4, 3])
    assert (state.trump, state.turn_up, state.points_before) == (trump, None, (4, 3))
