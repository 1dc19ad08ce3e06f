import random
import statistics

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    SPADES,
    E,
    Kind,
    N,
    after,
    finish,
    passing,
    position,
    raises,
    with_hands,
)
from tests.minimax import ending
from whistcore import bots, solver
from whistcore._search.evidence import World
from whistcore._search.sampling import state_behind
from whistcore.bots import _search, _worlds
from whistcore.bots._worlds import likely_worlds
from whistcore.solver import _dds


def choice(state, **options):
    return bots.MonteCarloPlayer(**options)(wc.view(state, state.turn), random.Random(0))


def likely_states(view, rng):
    return [state_behind(view, world) for world in likely_worlds(view, rng, 100)]


@pytest.mark.parametrize("exact_tricks", [0, 8])
@pytest.mark.parametrize("leader", [N, E])
def test_it_takes_a_plain_ruff_on_either_side(exact_tricks, leader):
    hands = ["AH AC KC", "2S 2C 3C", "2H QC JC", "3H TC 9C"]
    state = position(
        *(hands if leader is N else hands[-1:] + hands[:-1]), leader=leader, trump=SPADES
    )
    state = after(state, "AH, 2S, 2H, 3H")
    assert choice(wc.replay(state)[1], exact_tricks=exact_tricks, samples=3) == wc.parse_card("2S")


@pytest.mark.parametrize("exact_tricks", [0, 4])
@pytest.mark.no_cover
def test_it_gives_less_away_than_advice_does(exact_tricks):
    rng = random.Random(0)
    states = [finish(wc.deal(CLASSIC, seed=seed), rng, moves=36) for seed in range(200)]
    best = {state: solver.best_moves(state) for state in states}

    def mistakes(player):
        return sum(player(wc.view(state, state.turn), rng) not in best[state] for state in states)

    assert mistakes(bots.MonteCarloPlayer(5, exact_tricks)) < mistakes(bots.advice_player)


@pytest.fixture
def second_sight(monkeypatch):
    """Make every sampled deal the true one."""

    def choose(state, exact_tricks=0):
        world = World(state._dealt, (0, 0, 0, 0), state._unplayed())
        monkeypatch.setattr(_search, "likely_worlds", lambda view, rng, count: [world] * count)
        return choice(state, samples=1, exact_tricks=exact_tricks)

    return choose


@pytest.mark.no_cover
def test_shown_the_deal_it_plays_perfectly_from_exact_tricks_on(second_sight):
    rng, wrong = random.Random(0), {4: 0, 5: 0}
    for seed in range(150):
        state = wc.deal(CLASSIC, seed=seed)
        while state.tricks_left > 5:
            state = wc.play(state, rng.choice(wc.legal_moves(state)))
        for exact_tricks in wrong:
            wrong[exact_tricks] += second_sight(state, exact_tricks) not in solver.best_moves(state)
    assert wrong[4] > 0 == wrong[5]


def points(state, move):
    end = bots.play_out(wc.apply(state, move), bots.advice_player, random.Random())
    return wc.score(end).points[state.turn]


def test_shown_the_deal_it_bids_better_than_advice(second_sight):
    states = [wc.deal(wc.ContractRules(), seed=seed) for seed in range(30)]
    advised = [points(s, bots.hint(wc.view(s, s.turn)).move) for s in states]
    assert sum(points(state, second_sight(state)) for state in states) > sum(advised)


def test_it_sees_that_a_solid_hand_makes_a_chelem():
    assert choice(with_hands("AS KS 9H TH JH QH KH AH"), samples=5) == wc.Special(Kind.CHELEM)


@pytest.mark.parametrize("kind", ["grande-misere", "picolo"])
def test_shown_a_misere_or_a_picolo_it_mends_what_advice_gets_wrong(second_sight, kind):
    rng = random.Random(0)
    states = [ending(kind, rng, 4) for _ in range(150)]
    assert not all(bots.hint(wc.view(s, s.turn)).move in solver.best_moves(s) for s in states)
    assert all(second_sight(state, 4) in solver.best_moves(state) for state in states)


@pytest.mark.parametrize("call", ["petit-chelem", "petite-misere"])
def test_shown_the_deal_it_names_trumps_and_discards_better_than_advice(second_sight, call):
    rules = wc.ContractRules(points={Kind.PETIT_CHELEM: range(9)})  # So that every trick counts.
    states = [wc.deal(rules, seed=seed) for seed in range(60)]
    states = [passing(after(state, call)) for state in states]
    advised = [points(s, bots.hint(wc.view(s, s.turn)).move) for s in states]
    assert sum(points(state, second_sight(state)) for state in states) > sum(advised)


@pytest.mark.parametrize(("call", "moves"), [("solo 4 H", "AS"), ("chelem", "trump H, AS")])
def test_a_bid_or_a_named_trump_shows_length_in_the_play(call, moves):
    state = passing(after(with_hands("AS AC 7C TH JH QH KH AH"), call))
    view, rng = wc.view(after(state, moves), E), random.Random(0)

    def hearts(worlds):
        return statistics.fmean(sum(c.suit is wc.Suit.HEARTS for c in w.hands[N]) for w in worlds)

    uninformed = hearts(wc.sample(view, rng) for _ in range(100))
    assert hearts(likely_states(view, rng)) > uninformed + 0.7


def test_a_declarers_card_shows_what_it_lacks(monkeypatch):
    hands = "8S 9S 7C 8C 7D 8D 7H 8H", "7S TS JS QS 9C TC 9D 9H"
    state = after(passing(after(with_hands(*hands), "grande-misere")), "7H")
    view, rng = wc.view(state, E), random.Random(0)

    def agreeing(worlds):
        starts = [wc.view(wc.replay(world)[-2], N) for world in worlds]
        return statistics.fmean(str(bots.hint(start).move) == "7H" for start in starts)

    informed = agreeing(likely_states(view, rng))
    monkeypatch.setattr(_worlds, "_ODD_CARD", 1)
    assert informed > 2 * agreeing(likely_states(view, rng))


def test_a_deal_that_is_too_hard_to_solve_is_left_to_advice(monkeypatch):
    state = wc.deal(CLASSIC, seed=1)
    monkeypatch.setattr(_search, "_MOST_POSITIONS", 10)
    assert choice(state, samples=2, exact_tricks=13) == choice(state, samples=2, exact_tricks=0)


def test_it_never_asks_dds(monkeypatch):
    monkeypatch.setattr(_dds, "is_installed", pytest.fail)
    monkeypatch.setattr(_dds, "tricks_by_card", pytest.fail)
    state = wc.deal(CLASSIC, seed=1)
    assert bots.play_out(state, bots.MonteCarloPlayer(1, 8), random.Random(0)).is_over


@pytest.mark.parametrize("tricks", [-1, 14])
def test_exact_tricks_has_limits(tricks):
    with raises(wc.SetupError, "exact_tricks"):
        bots.MonteCarloPlayer(exact_tricks=tricks)
