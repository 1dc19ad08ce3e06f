"""whistcore beside its peers. Run it with ``nox -s benchmark``."""

import compileall
import platform
import random
import subprocess
import sys
import tracemalloc

import whistcore as wc
from tests.benchmarks import peers
from tests.benchmarks.timing import ROUNDS, best_times
from whistcore import bid, legal_moves, play

DEALS = 200
CLASSIC, CONTRACT = wc.ClassicRules(), wc.ContractRules()
rng = random.Random(0)
choice = rng.choice


def dealt(rules=CLASSIC):
    return wc.deal(rules, seed=rng.getrandbits(256))


def play_cards(state, count=52):
    for _ in range(count):
        state = play(state, choice(legal_moves(state)))
    return state


def at_first_lead():
    state = bid(dealt(CONTRACT), wc.Solo(4, choice(list(wc.Suit))))
    while state.phase is wc.Phase.AUCTION:
        state = bid(state, wc.Pass())
    return state


def auction_script(lowest):
    """Draw each call among the lowest few, as places in the list of legal moves."""
    start = state = dealt(CONTRACT)
    places = []
    while state.phase is wc.Phase.AUCTION:
        moves = legal_moves(state)
        places.append(rng.randrange(min(lowest, len(moves))))
        state = bid(state, moves[places[-1]])
    return start, places


def calls(lowest):
    def prepare():
        scripts = [auction_script(lowest) for _ in range(3 * DEALS)]

        def work():
            for start, places in scripts:
                state = start
                for place in places:
                    moves = legal_moves(state)
                    choice(moves)  # A card's time includes its draw, so a call's does too.
                    state = bid(state, moves[place])
            return sum(len(places) for _, places in scripts)

        return work

    return prepare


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


def mid_classic():
    return play_cards(dealt(), 26)


def mid_contract():
    return play_cards(at_first_lead(), 16)


def own_view(state):
    return wc.view(state, state.turn)


def repeat(count, function, *arguments):
    for _ in range(count):
        function(*arguments)


JOBS = {
    "play": each(dealt, play_cards),
    "spiel play": each(peers.dealt_spades, peers.play_by_child),
    "deal": each(int, lambda _: play_cards(dealt())),
    "spiel deal": each(int, lambda _: peers.play_by_child(peers.dealt_spades())),
    "rollout": each(dealt, lambda state: wc.rollout(state, rng)),
    "spiel rollout": each(peers.dealt_spades, peers.play_in_place),
    "rlcard": each(peers.dealt_rlcard, peers.play_rlcard, 20),
    "contract": each(at_first_lead, lambda state: play_cards(state, 32)),
    "random call": calls(lowest=99),
    "low call": calls(lowest=3),
    "classic view": each(mid_classic, lambda state: repeat(10, wc.view, state, wc.Seat.SOUTH)),
    "contract view": each(mid_contract, lambda state: repeat(10, wc.view, state, wc.Seat.SOUTH)),
    "sample": each(lambda: own_view(mid_classic()), lambda seen: wc.sample(seen, rng)),
    "contract sample": each(lambda: own_view(mid_contract()), lambda seen: wc.sample(seen, rng)),
    "samples": each(
        lambda: own_view(mid_classic()), lambda seen: repeat(20, wc.sample, seen, rng), 20
    ),
}


def bytes_per_state(make):
    ends = [make() for _ in range(200)]
    for end in ends:  # Fill the look-up tables, which are not part of a state.
        wc.replay(end)
    tracemalloc.start()
    kept = [wc.replay(end) for end in ends]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / sum(map(len, kept))


def finished_auction():
    state, places = auction_script(3)
    for place in places:
        state = bid(state, legal_moves(state)[place])
    return state


def import_milliseconds():
    compileall.compile_dir(wc.__path__[0], quiet=1)  # As pip does, and has done for attrs.
    code = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"
    times = {"attrs": [], "whistcore": []}
    for _ in range(ROUNDS):
        for name, found in times.items():
            found.append(float(subprocess.check_output([sys.executable, "-c", code.format(name)])))
    return min(times["whistcore"]) * 1e3, min(times["attrs"]) * 1e3


def faster(name, ours, theirs, target=None):
    verdict = "" if target is None else f" (at least {target}: {met(theirs / ours >= target)})"
    print(f"{name:34}{ours:8.2f} {theirs:8.2f}  {theirs / ours:5.2f}x the speed{verdict}")


def cheaper(name, ours, beside, target):
    verdict = f"(at most {target}: {met(ours / beside <= target)})"
    print(f"{name:34}{ours:8.2f} {beside:8.2f}  {ours / beside:5.2f}x the time {verdict}")


def met(condition):
    return "met" if condition else "MISSED"


def main():
    if not peers.play_by_child(peers.dealt_spades()).is_terminal():
        sys.exit("OpenSpiel's deal did not last 52 cards")
    if not peers.play_rlcard(peers.dealt_rlcard()).is_over():
        sys.exit("RLCard's deal did not last 52 cards")
    print(f"Python {platform.python_version()}, {platform.machine()}, best of {ROUNDS} rounds")
    print(f"{'microseconds':34}{'ours':>8} {'beside':>8}")
    time = best_times(JOBS)
    card = time["play"] / 52
    faster("52 plays / OpenSpiel child", time["play"], time["spiel play"], 1.0)
    faster("the same, dealt", time["deal"], time["spiel deal"], 1.0)
    faster("rollout / OpenSpiel in place", time["rollout"], time["spiel rollout"], 1.5)
    faster("52 plays / RLCard", time["play"], time["rlcard"])
    cheaper("contract card / classic card", time["contract"] / 32, card, 1.25)
    cheaper("any call / classic card", time["random call"], card, 4)
    cheaper("low call / classic card", time["low call"], card, 4)
    cheaper("classic view / classic card", time["classic view"] / 10, card, 4)
    cheaper("contract view / classic card", time["contract view"] / 10, card, 4)
    cheaper("first sample / checked deal", time["sample"], time["deal"], 1)
    cheaper("the same, contract view", time["contract sample"], time["deal"], 1)
    cheaper("each of 20 samples / checked deal", time["samples"] / 20, time["deal"], 1)
    cheaper("import / attrs (milliseconds)", *import_milliseconds(), 2)
    for name, make in [
        ("classic", lambda: play_cards(dealt())),
        ("contract", lambda: play_cards(at_first_lead(), 32)),
        ("auction", finished_auction),
    ]:
        size = bytes_per_state(make)
        print(f"bytes for each {name} state kept: {size:.0f} (under 400: {met(size < 400)})")


if __name__ == "__main__":
    main()
