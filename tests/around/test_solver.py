"""The solver, against a plain minimax on the checked moves."""

import copy
import gc
import itertools
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    HEARTS,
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
    position,
    raises,
)
from tests.minimax import KINDS, ending, minimax, worth
from whistcore import solver
from whistcore._search.solving import layouts, table
from whistcore.solver import _analysis


@pytest.fixture(autouse=True)
def without_dds(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay.dds", None)


def check_against_minimax(state):
    values = {card: minimax(wc.play(state, card)) for card in wc.legal_moves(state)}
    best = minimax(state)
    assert worth(solver.solve(state)) == best
    solutions = solver.solve_moves(state)
    assert [(card, worth(it)) for card, it in solutions.items()] == list(values.items())
    assert solver.best_moves(state) == tuple(card for card in values if values[card] == best)
    return best


@pytest.mark.parametrize("kind", KINDS)
def test_short_endings_agree_with_minimax(kind):
    rng = random.Random(kind)
    found = [check_against_minimax(ending(kind, rng, rng.choice([1, 2, 3]))) for _ in range(25)]
    assert len(set(found)) > 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_review_lists_the_cards_that_changed_the_value(kind):
    rng = random.Random(kind)
    for _ in range(4):
        end = finish(ending(kind, rng, 3), rng, moves=rng.choice([6, 12]))
        states, mistakes = wc.replay(end), solver.review(end)
        values = list(map(minimax, states))
        slips = [at for at, (old, new) in enumerate(itertools.pairwise(values)) if old != new]
        assert [mistake.index for mistake in mistakes] == slips
        for index, seat, card, better, before, after_it in (
            attrs.astuple(m, recurse=False) for m in mistakes
        ):
            assert (seat, card) == end.history[index]
            assert (worth(before), worth(after_it)) == (values[index], values[index + 1])
            assert better == solver.best_moves(states[index])


@pytest.mark.parametrize("kind", KINDS)
def test_playing_best_moves_gives_the_solved_result(kind):
    rng = random.Random(kind)
    state = ending(kind, rng, 6)
    solution = solver.solve(state)
    while not state.is_over:
        state = wc.play(state, rng.choice(solver.best_moves(state)))
    assert (solver.solve(state), minimax(state)) == (solution, worth(solution))
    assert (solver.solve_moves(state), solver.best_moves(state)) == ({}, ())


def test_the_kinds_of_solution():
    hands = "AH 7S", "KH 8S", "QH AS", "JH 9S"
    assert solver.solve(position(*hands, trump=HEARTS)).tricks == {N: 13, E: 0, S: 13, W: 0}
    for attackers, made, tricks in [([N, S], True, 8), ([N, E], False, 7), ([E, W], False, 0)]:
        state = position(*hands, contract=wc.Contract(Kind.DUO, attackers, 8, HEARTS))
        assert solver.solve(state) == solver.ContractSolution(made, tricks)
    picolo = position(*hands, contract=wc.Contract(Kind.PICOLO, [S]), tricks_won={N: 6})
    assert solver.solve(picolo) == solver.ContractSolution(True, None)


def test_a_review_counts_from_the_auction_and_may_keep_to_the_last_tricks():
    end = finish(contract("solo 4 H, join H"), random.Random(1))
    mistakes, calls = solver.review(end), len(end.history) - 32
    assert len({(mistake.index - calls) // 4 for mistake in mistakes}) > 1
    for count in (0, 3, 5, 6, 7, 8, 99):
        late = tuple(each for each in mistakes if each.index >= len(end.history) - 4 * count)
        assert solver.review(end, last_tricks=count) == late
    last = mistakes[-1]
    assert end.history[last.index] == (last.seat, last.card)
    assert solver.review(wc.replay(end)[last.index + 1], last_tricks=1)[-1] == last
    assert {pickle.loads(pickle.dumps(last))} == {last}


def test_a_settled_deal_is_solved_as_it_stood():
    state = finish(contract("solo 4 H"), random.Random(0), moves=17)
    for function in (solver.solve, solver.solve_moves, solver.best_moves, solver.review):
        assert function(wc.settle(state, N, 0)) == function(state)


@pytest.mark.parametrize(
    "function", [solver.solve, solver.solve_moves, solver.best_moves, solver.review]
)
def test_what_cannot_be_solved(function):
    for state in (auction(), auction("chelem"), contract("petite-misere")):
        with raises(wc.PhaseError, "until its play begins"):
            function(state)
    with raises(wc.PhaseError, "passed out"):
        function(contract(""))
    with raises(TypeError, "state must be a state"):
        function(wc.view(contract("picolo"), N))
    with raises(wc.SetupError, "limit must be at least 1"):
        function(contract("picolo"), limit=0)
    with raises(solver.LimitError, "(10 positions): give a higher limit"):
        function(finish(contract("solo 4 H"), moves=2), limit=10)
    with raises(solver.LimitError, "install the extra whistcore[dds]"):
        function(finish(wc.deal(CLASSIC, seed=0), moves=2), limit=1000)


def test_without_dds_a_long_position_is_searched_up_to_the_default_limit(monkeypatch):
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SCDH"]
    assert solver.solve(position(*suits, trump=HEARTS)).tricks[W] == 13
    monkeypatch.setattr("whistcore.solver._analysis._LIMIT_FOR_MORE_CARDS", 10)
    with raises(solver.LimitError, "(10 positions)"):
        solver.solve(wc.deal(CLASSIC, seed=0))
    assert solver.solve(finish(wc.deal(CLASSIC, seed=0), moves=20))


def test_a_full_table_changes_no_answer(monkeypatch):
    states = [ending(kind, random.Random(0), 5) for kind in KINDS]
    expected = list(map(solver.solve_moves, states))
    monkeypatch.setattr(table, "MOST_ENTRIES", 20)
    assert list(map(solver.solve_moves, states)) == expected
    small = table.Table()
    for key in range(50):
        small.store(key, 1, True)
    assert sum(bool(small.answer(key, 1)) for key in range(50)) == 10


def test_threads_do_not_disturb_each_other_and_nothing_is_kept():
    states = [ending(kind, random.Random(1), 5) for kind in KINDS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, states)) == list(map(solver.solve, states))

    def alive():
        return sum(type(each) is layouts.Layout for each in gc.get_objects())

    gc.collect()
    before = alive()
    solver.solve_moves(states[0])
    assert alive() == before


def test_descriptions():
    before, after_it = solver.ContractSolution(True, 5), solver.ContractSolution(False, 1)
    mistake = solver.Mistake(9, S, *cards("KH"), cards("7S 9S"), before, after_it)
    assert wc.describe(mistake, names={S: "Zoé"}) == (
        "Zoé played K♥, but 7♠ or 9♠ would have made the contract, with 5 tricks instead of 1"
    )
    assert wc.describe(mistake, "fr") == (
        "Sud a joué R♥, mais 7♠ ou 9♠ aurait fait réussir le contrat, avec 5 plis au lieu de 1"
    )
    assert wc.describe([mistake, mistake]) == "; ".join([wc.describe(mistake)] * 2)
    assert wc.describe(solver.ContractSolution(False, None), "fr") == "contrat raté"
    assert wc.describe(solver.ContractSolution(False, 2)) == "failed with 2 tricks"
    classic = solver.ClassicSolution({N: 12, E: 1, S: 12, W: 1})
    assert wc.describe(classic) == "North/South 12 tricks, East/West 1 trick"
    with raises(TypeError, "two solutions of one variant"):
        attrs.evolve(mistake, after=classic)


SQUANDERED = "AH 7S", "AS KS", "QH 8S", "KH 9S"  # North must cash the ace now, or never.


@pytest.mark.parametrize(
    ("attackers", "level", "won", "effect"),
    [
        ([N], 4, {N: 3, E: 3}, "made North's solo 4 C, with 4 tricks instead of 3"),
        ([N], 4, {N: 4, E: 2}, "won 5 tricks instead of 4 for North's solo 4 C"),
        ([E], 4, {N: 4, E: 2}, "beaten East's solo 4 C, holding it to 3 tricks instead of 4"),
        ([E, S], 5, {N: 1, E: 5}, "held East and South's duo 5 C to 6 tricks instead of 7"),
    ],
)
def test_a_mistake_says_what_the_better_card_does_to_whose_contract(attackers, level, won, effect):
    kind = Kind.DUO if len(attackers) == 2 else Kind.SOLO
    bid = wc.Contract(kind, attackers, level, wc.Suit.CLUBS)
    (mistake,) = solver.review(after(position(*SQUANDERED, contract=bid, tricks_won=won), "7S"))
    expected = f"Trick 7: North played 7♠, but A♥ would have {effect}".replace(" C", " ♣")
    for same in (mistake, copy.deepcopy(mistake), pickle.loads(pickle.dumps(mistake))):
        assert wc.describe(same) == expected
    assert solver.Mistake(*attrs.astuple(mistake, recurse=False)) == mistake


@pytest.mark.parametrize(
    ("seat", "won", "effect"),
    [(N, {E: 6}, "made North's picolo"), (E, {N: 6}, "beaten East's picolo")],
)
def test_a_mistake_in_a_picolo_makes_it_or_beats_it(seat, won, effect):
    start = position(*SQUANDERED, contract=wc.Contract(Kind.PICOLO, [seat]), tricks_won=won)
    card, better = ("7♠", "A♥") if seat is N else ("A♥", "7♠")
    assert wc.describe(solver.review(after(start, card))) == (
        f"Trick 7: North played {card}, but {better} would have {effect}"
    )


def test_dds_is_only_for_opposite_pairs_that_want_tricks(monkeypatch):
    monkeypatch.setattr(_analysis, "MOST_CARDS_WITHOUT_DDS", 0)
    wanted = {
        "solo 4 H, pass, join H": True,
        "solo 4 H, join H": False,
        "solo 4 H": False,
        "pass, grande-misere": False,
    }
    assert {calls: _analysis._needs_dds(contract(calls)) for calls in wanted} == wanted
