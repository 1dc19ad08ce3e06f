"""``sample`` and ``rollout``, against the checked path."""

import collections
import itertools
import math
import random

import pytest

import whistcore as wc
from tests.helpers import (
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    finish,
    one_of_each_deal,
    passing,
    with_hands,
)
from whistcore._contract.clues import shown_to_lack_a_trou
from whistcore._search.piles import Sharing


def assert_frequencies(counts, chances):
    """Pearson's test, with a bound about five standard deviations out."""
    draws, freedom = counts.total(), len(chances) - 1
    assert set(counts) <= set(chances)
    chi_square = sum((counts[key] - draws * p) ** 2 / (draws * p) for key, p in chances.items())
    assert chi_square < freedom + 5 * math.sqrt(2 * freedom) + 3


@pytest.mark.parametrize("name", one_of_each_deal())
def test_every_sample_replays_legally_to_the_same_view(name):
    rng = random.Random(name)
    for state in wc.replay(finish(one_of_each_deal()[name], rng)):
        view = wc.view(state, rng.choice([N, E, S, W, None]))
        world = wc.sample(view, rng)
        replayed = wc.replay(world)[-1]
        assert replayed == world
        assert wc.view(replayed, view.seat) == view
        assert wc.legal_moves(world) == wc.legal_moves(replayed)
        assert finish(world) == finish(replayed)


def every_world(state, seat):
    """Try every placing of the cards that the seat cannot see, and keep the legal ones."""
    view, start = wc.view(state, seat), wc.replay(state)[0]
    hidden = {s: list(state.hands[s]) for s in wc.Seat if s is not seat}
    discarders = [s for s, move in view.history if move == wc.HiddenDiscard()]
    face_down = [m.card for s, m in state.history if s in discarders and isinstance(m, wc.Discard)]
    unseen = [card for hand in hidden.values() for card in hand] + face_down
    setup = {}
    if isinstance(state, wc.ClassicState):
        setup = {"trump": state.turn_up, "points_before": state.points_before}
    elif turn_up := state.turn_up:
        setup = {"trump": turn_up}
    for piles in shares(unseen, [*map(len, hidden.values()), *[1] * len(discarders)]):
        hands = {s: [card for card in start.hands[s] if card not in unseen] for s in wc.Seat}
        for owner, pile in zip([*hidden, *discarders], piles, strict=True):
            hands[owner] += pile
        discards = dict(zip(discarders, piles[len(hidden) :], strict=True))
        try:
            world = wc.from_hands(state.rules, hands, dealer=state.dealer, **setup)
            for mover, move in view.history:
                known = wc.Discard(*discards[mover]) if move == wc.HiddenDiscard() else move
                world = wc.apply(world, known, seat=mover)
        except wc.WhistError:
            continue
        if wc.view(world, seat) == view:
            yield world


def shares(items, sizes):
    if not sizes:
        yield ()
        return
    for first in itertools.combinations(items, sizes[0]):
        for rest in shares([item for item in items if item not in first], sizes[1:]):
            yield first, *rest


def ending(name, seed, cards_left):
    return wc.replay(finish(one_of_each_deal()[name], random.Random(seed)))[-1 - cards_left]


ENDINGS = [
    ("many trumps", 3, 9, W),  # The dealer still holds the turn-up.
    ("classic", 8, 7, None),
    ("duo", 3, 10, N),
    ("grande-misere", 1, 9, N),
    ("petite-misere", 12, 3, S),
    ("misere over trou", 14, 4, N),
]


@pytest.mark.parametrize(("name", "seed", "cards_left", "seat"), ENDINGS)
def test_samples_are_uniform_over_every_possible_world(name, seed, cards_left, seat):
    state, rng = ending(name, seed, cards_left), random.Random(0)
    worlds = list(every_world(state, seat))
    assert len(worlds) > 5
    counts = collections.Counter(
        wc.sample(wc.view(state, seat), rng) for _ in range(30 * len(worlds))
    )
    assert set(counts) == set(worlds)
    assert_frequencies(counts, dict.fromkeys(worlds, 1 / len(worlds)))


@pytest.mark.parametrize(
    ("moves", "seats"),
    [
        ("pass, picolo, pass, pass, pass", "NESW"),
        ("pass, trou, pass, pass", "N"),
        ("pass, grande-misere, pass, pass", "NE"),
        ("pass, discard 7S, pass", "N"),
    ],
)
def test_only_calls_made_while_a_trou_could_be_bid_rule_one_out(moves, seats):
    history = zip(itertools.cycle(wc.Seat), map(wc.parse_move, moves.split(", ")))
    found = shown_to_lack_a_trou(wc.ContractRules(trou_compulsory=True), history)
    assert "".join(seat.value for seat in found) == seats


def compulsory(calls, *hands, **options):
    rules = wc.ContractRules(trou_compulsory=True, **options)
    return passing(after(with_hands(*hands, rules=rules), calls))


@pytest.mark.parametrize(
    ("calls", "seat", "options"),
    [
        ("solo 4 S", N, {}),
        ("solo 4 S", None, {}),
        ("pass, grande-misere", N, {}),  # South and West spoke too late to show anything.
        ("petite-misere", W, {}),
        ("picolo", N, {"special_order": [Kind.TROU, Kind.PICOLO, Kind.CHELEM]}),
    ],
)
def test_a_compulsory_trou_that_was_not_called_shows_something(calls, seat, options):
    start, rng = compulsory(calls, "", "AS AC", "AD AH", **options), random.Random(0)
    cards_left = 4 if calls == "petite-misere" else 7 if seat is None else 8
    # Everybody keeps the aces for as long as they can.
    state = start
    while sum(map(len, state.hands.values())) > cards_left:
        moves = wc.legal_moves(state)
        state = wc.apply(state, min(moves, key=lambda move: getattr(move, "card", move).rank))
    worlds = list(every_world(state, seat))
    counts = collections.Counter(
        wc.sample(wc.view(state, seat), rng) for _ in range(30 * len(worlds))
    )
    assert len(worlds) > 5
    assert set(counts) == set(worlds)
    assert_frequencies(counts, dict.fromkeys(worlds, 1 / len(worlds)))


def test_a_seat_that_has_shown_three_aces_and_no_trou_holds_the_fourth():
    state = compulsory("chelem", "AS AC AD AH", "KS KC KD", "QS QC QD", "JS JC JD")
    state = after(state, "trump H, AS, KS, QS, JS, AC, KC, QC, JC, AD, KD, QD, JD")
    rng = random.Random(0)
    for _ in range(100):
        assert wc.parse_card("AH") in wc.sample(wc.view(state, None), rng).hands[N]


def test_the_count_of_ways_is_exact_when_many_suits_are_restricted():
    rng = random.Random(0)
    for _ in range(30):
        allowed = [rng.getrandbits(7) | rng.getrandbits(7) for _ in range(4)]
        sizes = rng.sample([3, 2, 1, 1], 4)
        ways = [
            piles
            for piles in shares([1 << bit for bit in range(7)], sizes)
            if all(sum(pile) & ~mask == 0 for pile, mask in zip(piles, allowed, strict=True))
        ]
        assert Sharing(127, tuple(sizes), tuple(allowed)).ways == len(ways)


def test_tight_voids_leave_one_world_and_do_not_stall():
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SCDH"]
    state = finish(with_hands(*suits, trump=SPADES), moves=4)
    # All three have shown out of spades, so a spectator knows that North has the other twelve.
    assert wc.sample(wc.view(state, None), random.Random(0)).hands[N] == state.hands[N]


@pytest.mark.parametrize(("announcer", "boucheur"), [(E, W), (N, S), (W, N)])
def test_the_boucheur_may_hold_any_one_ace(announcer, boucheur):
    hands = dict.fromkeys(wc.Seat, "") | {announcer: "AS AC AD", boucheur: "AH"}
    state = after(
        with_hands(*hands.values()), "pass," * [N, E, S, W].index(announcer), "trou, chelem"
    )
    rng, fourth = random.Random(0), collections.Counter()
    for _ in range(120):
        hands = wc.sample(wc.view(state, None), rng).hands
        aces = {seat: [c for c in hands[seat] if c.rank is wc.Rank.ACE] for seat in wc.Seat}
        assert (len(aces[announcer]), len(aces[boucheur])) == (3, 1)
        fourth[aces[boucheur][0].suit] += 1
    assert_frequencies(fourth, dict.fromkeys(wc.Suit, 1 / 4))


class Evenly(random.Random):
    """Choose from a list as ``rollout`` does, so that both paths make the same moves."""

    def choice(self, moves):
        return moves[int(self.random() * len(moves))]


@pytest.mark.parametrize("name", one_of_each_deal())
def test_a_rollout_is_the_checked_path_from_every_point(name):
    for number, state in enumerate(wc.replay(finish(one_of_each_deal()[name], random.Random(1)))):
        if state.phase is not wc.Phase.AUCTION:
            for seed in range(2 if state.phase is wc.Phase.PLAY else 12):
                checked = finish(state, Evenly(100 * seed + number))
                assert wc.rollout(state, Evenly(100 * seed + number)) == wc.score(checked)


def chances_of_scores(state):
    if state.is_over:
        return {wc.score(state): 1}
    chances, legal = collections.Counter(), wc.legal_moves(state)
    for move in legal:
        for score, chance in chances_of_scores(wc.apply(state, move)).items():
            chances[score] += chance / len(legal)
    return chances


def test_rollouts_are_uniform_over_moves():
    state, rng = ending("classic", 2, 14), random.Random(0)
    chances = chances_of_scores(state)
    assert len(chances) > 2
    assert_frequencies(collections.Counter(wc.rollout(state, rng) for _ in range(2000)), chances)
