"""What ten times the size costs. Run it with ``nox -s benchmark``."""

import itertools
import random

import whistcore as wc
from tests.benchmarks.timing import best_times
from tests.helpers import CLASSIC, finish
from whistcore import bots, pbn, records


def played(deals):
    match = wc.new_match(wc.ContractRules(deals=deals), seed=0)
    return bots.play_out(
        match, lambda view, rng: rng.choice(wc.legal_moves(view)[:2]), random.Random(0)
    )


def boards(count):
    return pbn.dumps(
        finish(wc.deal(CLASSIC, seed=seed), random.Random(seed)) for seed in range(count)
    )


def job(work, argument):
    def timed():
        work(argument)
        return 1

    return lambda: timed


def main():
    for name, sizes, prepare, work in [
        ("playing a match, deals", (8, 80, 800), int, played),
        ("saving a match, deals", (8, 80, 800), played, records.dumps),
        ("loading a match, deals", (8, 80, 800), lambda n: records.dumps(played(n)), records.loads),
        ("reading PBN, boards", (32, 320, 3200), boards, pbn.loads),
    ]:
        times = best_times({size: job(work, prepare(size)) for size in sizes}, rounds=5)
        steps = [
            f"{large}: {times[large] / 1e3:.1f} ms ({times[large] / times[small]:.1f}x)"
            for small, large in itertools.pairwise(sizes)
        ]
        print(f"{name} {sizes[0]}: {times[sizes[0]] / 1e3:.1f} ms", *steps, sep=", ")


if __name__ == "__main__":
    main()
