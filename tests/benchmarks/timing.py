"""Timing on CPU time, with the contenders taking turns so that noise hits them alike."""

import math
import time

ROUNDS = 40


def best_times(jobs, rounds=ROUNDS):
    """Run each job once a round, and return its best microseconds per unit of work.

    A job is a function that prepares its input and returns the function to time. That one
    returns how many units it did.
    """
    best = dict.fromkeys(jobs, math.inf)
    for _ in range(rounds):
        for name, prepare in jobs.items():
            work = prepare()
            start = time.process_time()
            units = work()
            best[name] = min(best[name], (time.process_time() - start) / units * 1e6)
    return best
