"""The solver beside DDS, in whichever build is imported. Run it with ``nox -s benchmark``."""

import random
import statistics
import sys
import time
from unittest import mock

from endplay.dds import solve_board
from endplay.dds.solve import SolveMode
from endplay.types import Deal, Denom, Player

import whistcore as wc
from tests.benchmarks.bidding import as_bid
from tests.benchmarks.release import LATEST, released
from tests.benchmarks.timing import met
from tests.helpers import CLASSIC, CONTRACT, Kind, N, S, finish
from whistcore import records, solver

rng = random.Random(0)
PURE_LIMIT = 160_000  # Both builds visit the same positions, so the quicker one can count for both.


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


def milliseconds(function, each):
    start = time.process_time()
    function(each)
    return (time.process_time() - start) * 1e3


def in_turns(*jobs):
    """Time each function on its inputs, a deal at a time, so that all meet the same machine."""
    rounds = zip(*[[(function, each) for each in inputs] for function, inputs in jobs], strict=True)
    return list(zip(*[[milliseconds(*job) for job in each] for each in rounds], strict=True))


def row(name, times, beside=None, target=None):
    mean = statistics.fmean(times)
    ratio = mean / statistics.fmean(beside) if beside else None
    verdict = f" {ratio:6.2f}x" if beside else ""
    if target:
        verdict += f" (at most {target}: {met((ratio or mean) <= target)})"
    print(
        f"{name:36}{len(times):6}{mean:9.2f}{statistics.median(times):9.2f}{max(times):9.1f}{verdict}"
    )


def by_dds(deal):
    solve_board(deal, SolveMode.OptimalOne)


def to_the_end(state):
    solver.solve(state, limit=10**12)


def eight_cards():
    duos = list(map(opposite_duo, range(500)))
    earlier = [released(".records").loads(records.dumps(duo)) for duo in duos]
    dds, old, ours = in_turns(
        (by_dds, map(for_dds, duos)),
        (released(".solver").solve, earlier),
        (solver.solve, duos),
    )
    row("8 cards, opposite pairs: DDS", dds)
    row(f"  release {LATEST}, pure", old, dds)
    row("  solve", ours, dds, 1.0 if solver.is_compiled else None)
    row("  solve, against the release", ours, old, 1.2)
    (reviews,) = in_turns((solver.review, [finish(duo, rng) for duo in duos[:100]]))
    row("  review of random play", reviews)
    (times,) = in_turns((solver.makeable, [wc.deal(CONTRACT, seed=seed) for seed in range(100)]))
    row("  makeable", times, target=200 if solver.is_compiled else 2000)


def played_well(state):
    while not state.is_over:
        state = wc.play(state, rng.choice(solver.best_moves(state, limit=10**12)))
    return state


def whole_reviews(starts):
    for name, play in [("random", lambda state: finish(state, rng)), ("best", played_well)]:
        (times,) = in_turns((lambda end: solver.review(end, limit=10**12), list(map(play, starts))))
        row(f"  review of {name} play", times, target=2000)


def is_within_the_pure_limit(state):
    try:
        solver.solve(state, limit=PURE_LIMIT)
    except solver.LimitError:
        return False
    return True


def thirteen_cards():
    whole = [wc.deal(CLASSIC, seed=seed) for seed in range(500)]
    others = [as_bid(name, len(whole)) for name in ("neighbours", "one against three")]
    jobs = [(to_the_end, states) for states in (whole, *others)]
    dds, opposite, neighbours, alone = in_turns((by_dds, map(for_dds, whole)), *jobs)
    row("13 cards, opposite pairs: DDS", dds)
    row("  solve", opposite, dds, 0.9)
    row("  solve, neighbours", neighbours, dds, 3)
    row("  solve, one against three", alone, dds, 5)
    print(f"  within the pure limit: {sum(map(is_within_the_pure_limit, whole))} opposite pairs")
    whole_reviews([state for states in (whole, *others) for state in states[:30]])
    (times,) = in_turns((solver.makeable, others[0][:20]))
    row("  makeable, colour whist", times)


def within_the_default_limit(name, states):
    """Return how long each took that reached the limit."""
    unsolved = []

    def attempt(state):
        start = time.process_time()
        try:
            solver.solve(state)
        except solver.LimitError:
            unsolved.append((time.process_time() - start) * 1e3)

    with mock.patch.dict(sys.modules, {"endplay": None}):
        (times,) = in_turns((attempt, states))
    row(f"{name}: {len(states) - len(unsolved)} solved", times)
    return unsolved


def main():
    build = "compiled" if solver.is_compiled else "pure"
    print(f"{build + ', in milliseconds':36}{'deals':>6}{'mean':>9}{'median':>9}{'worst':>9}")
    eight_cards()
    if solver.is_compiled:
        thirteen_cards()
    count = 200 if solver.is_compiled else 20
    names = "neighbours", "one against three", "grande-misere", "picolo"
    unsolved = [
        time for name in names for time in within_the_default_limit(name, as_bid(name, count))
    ]
    row("reaching the default limit", unsolved, target=10_000)


if __name__ == "__main__":
    main()
