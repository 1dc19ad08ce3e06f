"""The solver beside DDS. Run it with ``nox -s benchmark``."""

import contextlib
import random
import statistics
import sys
import time
from unittest import mock

from endplay.dds import solve_board
from endplay.dds.solve import SolveMode
from endplay.types import Deal, Denom, Player

import whistcore as wc
from tests.benchmarks.timing import met
from tests.helpers import CLASSIC, CONTRACT, Kind, N, S, finish
from whistcore import bots, solver

DEALS = 200
rng = random.Random(0)


def opposite_duo(seed):
    duo = wc.Contract(Kind.DUO, [N, S], 5, rng.choice(list(wc.Suit)))
    hands, dealer = wc.deal(CONTRACT, seed=seed).hands, rng.choice(list(wc.Seat))
    return wc.from_hands(CONTRACT, hands, dealer=dealer, contract=duo)


def for_dds(state):
    theirs = Deal(first=Player.find(state.turn.value), trump=Denom.find(str(state.trump)))
    for seat, hand in state.hands.items():
        for card in hand:
            theirs[Player.find(seat.value)].add(f"{card.suit}{card.rank}")
    return theirs


def as_bid(deals):
    """Group the first leads of advice players by contract. A Solo is one that nobody joins."""
    found = {}
    for seed in range(deals):
        state, may_join = wc.deal(CONTRACT, seed=seed), seed % 8
        while state.phase not in (wc.Phase.PLAY, wc.Phase.OVER):
            move = bots.advice_player(wc.view(state, state.turn), rng)
            state = wc.apply(
                state, move if may_join or not isinstance(move, wc.Join) else wc.Pass()
            )
        if bid := state.contract:
            are_neighbours = bid.kind is Kind.DUO and bid.attackers[0].opposite not in bid.attackers
            found.setdefault(f"{bid.kind}{' of neighbours' * are_neighbours}", []).append(state)
    return {name: states[:DEALS] for name, states in sorted(found.items())}


def milliseconds(function, inputs):
    times = []
    for each in inputs:
        start = time.process_time()
        function(each)
        times.append((time.process_time() - start) * 1e3)
    return times


def row(name, times, beside=None, target=None):
    mean = statistics.fmean(times)
    verdict = (
        f" {mean / beside:5.2f}x (at most {target}: {met(mean / beside <= target)})"
        if beside
        else ""
    )
    print(f"{name:28}{len(times):6}{mean:9.2f}{max(times):9.1f}{verdict}")
    return mean


def gives_up(state):
    with (
        mock.patch.dict(sys.modules, {"endplay.dds": None}),
        contextlib.suppress(solver.LimitError),
    ):
        solver.solve(state)


def main():
    print(f"{'milliseconds':28}{'deals':>6}{'mean':>9}{'worst':>9}")
    duos = list(map(opposite_duo, range(500)))
    boards = list(map(for_dds, duos))
    dds = row("DDS", milliseconds(lambda deal: solve_board(deal, SolveMode.OptimalOne), boards))
    ours = row("random opposite Duos", milliseconds(solver.solve, duos), dds, 80)
    bid = as_bid(20_000)
    for name, states in bid.items():
        row(name, milliseconds(solver.solve, states), ours, 3)
    endings = [finish(wc.deal(CLASSIC, seed=seed), rng, moves=20) for seed in range(DEALS)]
    row("classic, 8 cards each", milliseconds(solver.solve, endings))
    row("solve_moves, opposite Duos", milliseconds(solver.solve_moves, duos[:100]))
    ends = [finish(state, rng) for states in bid.values() for state in states[:12]]
    row("review of random play", milliseconds(solver.review, ends), 1000, 1)
    whole = [wc.deal(CLASSIC, seed=seed) for seed in range(20)]
    row("13 cards each, with DDS", milliseconds(solver.solve, whole))
    row("the same, giving up", milliseconds(gives_up, whole[:3]))


if __name__ == "__main__":
    main()
