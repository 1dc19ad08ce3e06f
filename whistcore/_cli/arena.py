"""``whistcore arena``: two players on the same cards, each from both sides."""

import math
import statistics
from collections.abc import Mapping, Sequence
from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, Status, show_progress
from whistcore._cli.families import STYLES
from whistcore._text.writer import Writer
from whistcore.bots import Player

_Duplicate = tuple[wc.Score, wc.Score]  # The first player at North/South, then at East/West.
_SEATS = tuple(wc.Seat)


def arena(
    rules: wc.Rules,
    entrants: Sequence[tuple[str, Player]],
    deals: int,
    seed: int,
    console: Console,
) -> int:
    (first_name, first), (second_name, second) = entrants
    duplicates: list[_Duplicate] = []
    status = Status.OK
    try:
        for number in range(deals):
            show_progress(console.words("arena.progress", number=number + 1, deals=deals))
            duplicates.append(duplicate(rules, first, second, seed, number))
    except KeyboardInterrupt:
        status = Status.INTERRUPTED
    show_progress("")
    if len(duplicates) > 1:
        mean, margin = mean_and_margin([lead_on_deal(pair) for pair in duplicates])
        style = STYLES.of(rules)
        console.say(
            console.words(
                "arena.lead",
                first=first_name,
                second=second_name,
                deals=len(duplicates),
                lead=f"{mean:+.2f} {console.words(style.unit)}",
                low=f"{mean - margin:+.2f}",
                high=f"{mean + margin:+.2f}",
            )
        )
        scores = [score for pair in duplicates for score in pair]
        if results := style.results(rules, scores):
            _show_contracts(results, len(scores), console)
    return status


def _show_contracts(results: Mapping[str, list[float]], deals: int, console: Console) -> None:
    words, name = console.words, Writer(console.lang, {}).bid
    every = [made for each in results.values() for made in each]
    named = [(name(contract, None), each) for contract, each in results.items()]
    rows = [(words("arena.contract"), words("arena.share"), words("arena.made"))]
    for text, each in [*named, (words("arena.all"), every)]:
        rows.append(
            (text, f"{len(each) / deals:.1%}", f"{statistics.fmean(each):.1%}" if each else "-")
        )
    rows.append((words("arena.passed_out"), f"{1 - len(every) / deals:.1%}", ""))
    width = max(len(text) for text, _, _ in rows)
    for text, share, made in rows:
        console.say(f"{text:{width}}{share:>12}{made:>9}".rstrip())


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


def duplicate(rules: wc.Rules, first: Player, second: Player, seed: int, number: int) -> _Duplicate:
    rng = Random(f"{seed}:{number}")
    dealer, trump = _SEATS[number % 4], rules._trump_of(number)
    state = wc.deal(rules, seed=rng.getrandbits(256), dealer=dealer, trump=trump)

    def played(north_south: Player, east_west: Player) -> wc.Score:
        players = dict(zip(_SEATS, (north_south, east_west) * 2, strict=True))
        return wc.score(bots.play_out(state, players, rng))

    return played(first, second), played(second, first)


def lead_on_deal(pair: _Duplicate) -> float:
    return (_lead(pair[0]) - _lead(pair[1])) / 2


def _lead(score: wc.Score) -> float:
    """Measure how far North and South are ahead of East and West, for each seat."""
    north, east, south, west = STYLES.of(score).figures(score).values()
    return (north + south - east - west) / 2
