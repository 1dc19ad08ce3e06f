"""The Monte Carlo player's time for a move. Run it with ``nox -s benchmark``."""

import random
import statistics
import time

import whistcore as wc
from whistcore import GAMES, bots

DEALS = 10


def seconds_per_choice(rules):
    player, seconds = bots.MonteCarloPlayer(), []

    def timed(view, rng):
        start = time.process_time()
        move = player(view, rng)
        if len(wc.legal_moves(view)) > 1:
            seconds.append(time.process_time() - start)
        return move

    for seed in range(DEALS):
        bots.play_out(wc.deal(rules, seed=seed), timed, random.Random(seed))
    return seconds


if __name__ == "__main__":
    for name, rules in GAMES.items():
        times = seconds_per_choice(rules)
        print(name, f"mean {statistics.fmean(times):.2f} s, most {max(times):.2f} s")
