"""whistcore beside its peers. Run it with ``nox -s benchmark``."""

import platform
import random
import sys

from open_spiel.python import rl_environment

import whistcore as wc
from tests.benchmarks import peers
from tests.benchmarks.timing import ROUNDS, best_times, cheaper, each, met
from tests.benchmarks.work import BostonWork, Work
from tests.helpers import CLASSIC
from whistcore import boston
from whistcore.env import env


def episode(table):
    """Count the moves of one episode. The four closing steps take time but do not count."""
    table.reset()
    count = 0
    for _ in table.agent_iter():
        seen, _, is_over, _, _ = table.last()
        table.step(None if is_over else peers.choice(seen["action_mask"].nonzero()[0].tolist()))
        count += not is_over
    return count


def steps(table, run):
    return lambda: lambda: sum(run(table) for _ in range(10))


def to_order():
    """Ask for five cards of one suit and two voids. Each request is new, so none is cached."""
    rng = random.Random()
    suit, *others = rng.sample(list(wc.Suit), 3)
    seat, cards = (
        rng.choice(list(wc.Seat)),
        [wc.Card(r, suit) for r in rng.sample(list(wc.Rank), 5)],
    )
    return rng, {"holding": {seat: cards}, "void_in": {seat: others}}


def deal_to_order(request):
    wc.random_hands(CLASSIC, request[0], **request[1])


PEERS_JOBS = {
    "classic step": steps(env(wc.ClassicRules()), episode),
    "contract step": steps(env(wc.ContractRules()), episode),
    "colour step": steps(env(boston.COLOUR_WHIST), episode),
    "spiel step": steps(rl_environment.Environment("spades"), peers.spades_episode),
    "spiel play": each(peers.dealt_spades, peers.play_by_child),
    "spiel deal": each(int, lambda _: peers.play_by_child(peers.dealt_spades())),
    "spiel rollout": each(peers.dealt_spades, peers.play_in_place),
    "rlcard": each(peers.dealt_rlcard, peers.play_rlcard, 20),
}


def faster(name, ours, theirs, target=None):
    verdict = "" if target is None else f" (at least {target}: {met(theirs / ours >= target)})"
    print(f"{name:34}{ours:8.2f} {theirs:8.2f}  {theirs / ours:5.2f}x the speed{verdict}")


def main():
    if not peers.play_by_child(peers.dealt_spades()).is_terminal():
        sys.exit("OpenSpiel's deal did not last 52 cards")
    if not peers.play_rlcard(peers.dealt_rlcard()).is_over():
        sys.exit("RLCard's deal did not last 52 cards")
    print(f"Python {platform.python_version()}, {platform.machine()}, best of {ROUNDS} rounds")
    print(f"{'microseconds':34}{'ours':>8} {'beside':>8}")
    work, boston = Work(wc), BostonWork(wc)
    ordered = {"to order": each(to_order, deal_to_order)}
    time = best_times(work.jobs() | boston.jobs() | PEERS_JOBS | ordered)
    card = time["play"] / 52
    faster("52 plays / OpenSpiel child", time["play"], time["spiel play"], 1.0)
    faster("the same, dealt", time["deal"], time["spiel deal"], 1.0)
    faster("rollout / OpenSpiel in place", time["rollout"], time["spiel rollout"], 1.5)
    faster("52 plays / RLCard", time["play"], time["rlcard"])
    faster("classic step / rl_environment", time["classic step"], time["spiel step"], 1.0)
    faster("contract step / rl_environment", time["contract step"], time["spiel step"], 1.0)
    faster("colour step / rl_environment", time["colour step"], time["spiel step"], 1.0)
    cheaper("contract card / classic card", time["contract"] / 32, card, 1.25)
    cheaper("any call / classic card", time["random call"], card, 4)
    cheaper("low call / classic card", time["low call"], card, 4)
    cheaper("classic view / classic card", time["classic view"] / 10, card, 4)
    cheaper("contract view / classic card", time["contract view"] / 10, card, 4)
    cheaper("first sample / checked deal", time["sample"], time["deal"], 1)
    cheaper("the same, contract view", time["contract sample"], time["deal"], 1)
    cheaper("each of 20 samples / checked deal", time["samples"] / 20, time["deal"], 1)
    cheaper("random_hands / first sample", time["to order"], time["sample"], 2)
    cheaper("boston card / classic card", time["boston"] / 52, card, 1.1)
    cheaper("any boston call / classic card", time["boston random call"], card, 10)
    cheaper("low boston call / classic card", time["boston low call"], card, 10)
    cheaper("boston sample / classic sample", time["boston sample"], time["sample"], 2)
    cheaper("the same, with a Trou", time["boston trou sample"], time["sample"], 2)
    for name, size in (work.bytes_per_state() | boston.bytes_per_state()).items():
        most = 400 if name == "auction" else 220
        print(f"bytes for each {name} state kept: {size:.0f} (under {most}: {met(size < most)})")


if __name__ == "__main__":
    main()
