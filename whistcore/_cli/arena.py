"""``whistcore arena``: two players on the same cards, each from both sides."""

import math
import statistics
from collections.abc import Sequence
from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, Status, show_progress
from whistcore._cli.variants import STYLES

_Duplicate = tuple[wc.Score, wc.Score]  # The first player at North/South, then at East/West.
_SEATS = tuple(wc.Seat)


def arena(
    rules: wc.Rules,
    entrants: Sequence[tuple[str, bots.Player]],
    deals: int,
    seed: int,
    console: Console,
) -> int:
    (first_name, first), (second_name, second) = entrants
    duplicates: list[_Duplicate] = []
    status = Status.OK
    try:
        for number in range(deals):
            show_progress(f"deal {number + 1} of {deals}")
            duplicates.append(duplicate(rules, first, second, seed, number))
    except KeyboardInterrupt:
        status = Status.INTERRUPTED
    show_progress("")
    if len(duplicates) > 1:
        mean, margin = mean_and_margin([lead_on_deal(pair) for pair in duplicates])
        style = STYLES.of(rules)
        console.say(
            f"{first_name} against {second_name}, {len(duplicates)} deals each played twice: "
            f"{mean:+.2f} {style.unit} (95% interval {mean - margin:+.2f} to {mean + margin:+.2f})"
        )
        scores = [score for pair in duplicates for score in pair]
        for line in style.statistics(rules, scores):
            console.say(line)
    return status


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean, and half the width of its 95% interval by Student's t."""
    freedom, z = len(values) - 1, statistics.NormalDist().inv_cdf(0.975)
    # The standard library has no t: this series is within 1% from 3 degrees of freedom on.
    series = (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
    t = {1: 12.706, 2: 4.303}.get(freedom, series)
    return statistics.fmean(values), t * statistics.stdev(values) / math.sqrt(len(values))


def duplicate(
    rules: wc.Rules, first: bots.Player, second: bots.Player, seed: int, number: int
) -> _Duplicate:
    rng = Random(f"{seed}:{number}")
    state = wc.deal(rules, seed=rng.getrandbits(256), dealer=_SEATS[number % 4])

    def played(north_south: bots.Player, east_west: bots.Player) -> wc.Score:
        players = dict(zip(_SEATS, (north_south, east_west) * 2, strict=True))
        return wc.score(bots.play_out(state, players, rng))

    return played(first, second), played(second, first)


def lead_on_deal(pair: _Duplicate) -> float:
    return (_lead(pair[0]) - _lead(pair[1])) / 2


def _lead(score: wc.Score) -> float:
    """Measure how far North and South are ahead of East and West, for each seat."""
    north, east, south, west = STYLES.of(score).figures(score).values()
    return (north + south - east - west) / 2
