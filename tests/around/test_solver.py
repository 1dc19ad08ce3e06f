"""The solver, against a plain minimax on the checked moves."""

import copy
import itertools
import pickle
import random
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import NEARLY_ONE_SUIT_EACH, ONE_SUIT_EACH, given, won
from tests.helpers import (
    CLASSIC,
    COLOUR,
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
from tests.minimax import KINDS, ending, minimax, with_best_discards, worth
from whistcore import boston, solver
from whistcore._search.solving import table
from whistcore._search.solving.values import Valuer
from whistcore._tricks.state import state_at
from whistcore.solver import _analysis


@pytest.fixture(autouse=True)
def without_dds(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)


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


@pytest.mark.parametrize("kind", ["grande-misere", "picolo", "duo 1", "odd", "wiezen"])
def test_the_search_of_discards_agrees_with_minimax(kind):
    """Short hands have no discards, so they are given some, and a trick that was won before."""
    rng, found = random.Random(kind), set()
    for _ in range(12):
        start = wc.replay(ending(kind, rng, 3))[0]
        stage = start._stage._replace(phase=wc.Phase.DISCARD, discards=1)
        stage = stage._replace(start=stage.start._replace(hand_size=sum(stage.start.won) + 3))
        state = state_at(
            type(start), stage, start._facts, start._turn, start._dealt, start._in_play
        )

        def is_made(each):
            worth = minimax(each)
            return worth if isinstance(worth, bool) else worth[1]

        needed = 1 if state._is_ducking() else state.tricks_needed
        expected = with_best_discards(state, is_made)
        assert Valuer(state, None).reaches(state, needed) is expected
        found.add(expected)
    assert found == {True, False}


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
    with raises(solver.LimitError, "(2 positions): give a higher limit"):
        function(finish(contract("solo 4 H"), moves=2), limit=2)
    shared = given("grande-misere", N, S)
    for state in (shared, wc.settle(shared, E, 13)):
        with raises(wc.SetupError, "several seats share this contract"):
            function(state)


def test_a_limit_error_names_each_way_out():
    def remedy(state):
        with pytest.raises(solver.LimitError) as caught:
            solver.solve(state, limit=5)
        return str(caught.value).partition("(5 positions): ")[2].split(", or ")

    higher, dds = "give a higher limit", "install the extra whistcore[dds]"
    compiling = f"compile the search, which is then far quicker ({_analysis.COMPILE_COMMAND})"
    found = [remedy(wc.deal(CLASSIC, seed=0)), remedy(won("propose S, join S"))]
    assert found == (
        [[higher], [higher]]
        if solver.is_compiled
        else [[higher, compiling, dds], [higher, compiling]]
    )


def test_a_review_that_reaches_its_limit_keeps_the_last_tricks():
    end = finish(contract("solo 4 H, join H"), random.Random(1))
    counts = set()
    for limit in (3, 30, 100):
        with pytest.raises(solver.LimitError) as caught:
            solver.review(end, limit=limit)
        error = pickle.loads(pickle.dumps(caught.value))
        assert f"review only the end, with last_tricks={error.last_tricks}" in str(error)
        assert error.mistakes == solver.review(end, last_tricks=error.last_tricks, limit=limit)
        counts.add((error.last_tricks, bool(error.mistakes)))
    assert len(counts) == 3
    assert max(counts)[1]


def test_whole_deals_of_the_13_card_games():
    """North has six top spades and no diamond. East and South have the minor suits."""
    assert solver.solve(given("grande-misere", N)) == solver.ContractSolution(False, None)
    for rules, name, seats, suit, expected in [
        (COLOUR, "chelem", [E], wc.Suit.CLUBS, (True, 13)),
        (COLOUR, "duo 8", [N, E], HEARTS, (False, 0)),
        (COLOUR, "picolo", [S], None, (False, None)),
        (boston.WIEZEN, "grande-misere", [S], None, (True, None)),
        (boston.SOLO_WHIST, "duo 8", [S, W], None, (True, 13)),
    ]:
        state = given(name, *seats, suit=suit, rules=rules, hands=ONE_SUIT_EACH)
        assert solver.solve(state) == solver.ContractSolution(*expected)


def test_a_trous_forced_lead_is_the_only_move():
    state = after(won("", hands=NEARLY_ONE_SUIT_EACH), "trump C")
    lead = wc.parse_card("AC")
    assert wc.legal_moves(state) == (lead,)
    assert solver.solve_moves(state) == {lead: solver.solve(wc.play(state, lead))}
    assert solver.best_moves(state) == (lead,)


def test_without_dds_a_long_position_is_searched_up_to_the_default_limit(monkeypatch):
    assert solver.solve(position(*ONE_SUIT_EACH, trump=HEARTS)).tricks[W] == 13
    monkeypatch.setattr("whistcore.solver._analysis._LIMIT_FOR_MORE_CARDS", 10)
    with raises(solver.LimitError, "(10 positions)"):
        solver.solve(wc.deal(CLASSIC, seed=0))
    assert solver.solve(finish(wc.deal(CLASSIC, seed=0), moves=20))


def test_a_full_table_changes_no_answer(monkeypatch):
    states = [ending(kind, random.Random(0), 5) for kind in KINDS]
    expected = list(map(solver.solve_moves, states))
    monkeypatch.setattr(table, "MOST_FACTS", 20)
    assert list(map(solver.solve_moves, states)) == expected


def test_threads_do_not_disturb_each_other():
    states = [ending(kind, random.Random(1), 5) for kind in KINDS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, states)) == list(map(solver.solve, states))


def test_a_small_position_takes_little_memory_and_nothing_is_kept():
    small, large = ending("classic", random.Random(0), 4), wc.deal(CLASSIC, seed=0)
    solver.solve(small)
    tracemalloc.start()
    try:
        solver.solve(small)
        assert tracemalloc.get_traced_memory()[1] < 150_000
        with pytest.raises(solver.LimitError) as caught:
            solver.solve(large, limit=2000)
        kept, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert caught.traceback
    assert kept < 100_000
    assert most > 500_000


ENDLESS = """
import os, random, signal, threading, whistcore as wc
from tests.boston.deals import given
from tests.minimax import ending, minimax, worth
from whistcore import solver
from whistcore._search.solving import table
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
table.MOST_FACTS = 1
# This deal's first question takes millions of positions, so Ctrl-C cannot fall between two.
hands = [" ".join(map(str, hand)) for hand in wc.deal(wc.ClassicRules(), seed=5).hands.values()]
state = given("duo 8", wc.Seat.NORTH, wc.Seat.EAST, suit=wc.Suit.SPADES, hands=hands)
def meanwhile(short=ending("classic", random.Random(0), 3)):
    if not os.fork():
        print("a child solves:", worth(solver.solve(short)) == minimax(short), flush=True)
        os._exit(0)
threading.Timer(0.5, meanwhile).start()
solver.solve(state, limit=10**15)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")
def test_another_thread_can_fork_during_a_search_and_ctrl_c_stops_it():
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", ENDLESS]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **options) as process:
        try:
            assert process.stdout.readline() == "a child solves: True\n"
            process.send_signal(signal.SIGINT)
            traceback = process.communicate(timeout=20)[1]
        finally:
            process.kill()
    assert "let_python_run" in traceback or not solver.is_compiled
    assert "can_force" in traceback
    assert traceback.endswith("KeyboardInterrupt\n")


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
    with raises(TypeError, "two solutions of one game"):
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


def test_dds_is_only_for_opposite_pairs_that_want_tricks():
    wanted = {
        "solo 4 H, pass, join H": True,
        "solo 4 H, join H": False,
        "solo 4 H": False,
        "pass, grande-misere": False,
    }
    assert {calls: _analysis._suits_dds(contract(calls)) for calls in wanted} == wanted
