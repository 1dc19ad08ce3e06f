"""Timing on CPU time, with the contenders taking turns so that noise hits them alike."""

import math
import time

ROUNDS = 40
DEALS = 200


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


def each(make, use, count=DEALS):
    """Make a job that uses fresh inputs, so that no cache can remember them."""

    def prepare():
        inputs = [make() for _ in range(count)]

        def work():
            for item in inputs:
                use(item)
            return count

        return work

    return prepare


def repeat(count, function, *arguments):
    for _ in range(count):
        function(*arguments)


def cheaper(name, ours, beside, target):
    verdict = f"(at most {target}: {met(ours / beside <= target)})"
    print(f"{name:34}{ours:8.2f} {beside:8.2f}  {ours / beside:5.2f}x the time {verdict}")


def met(condition):
    return "met" if condition else "MISSED"
