"""How well the computer players play: ``python -m tests.benchmarks.strength [PART...]``."""

import collections
import functools
import itertools
import json
import multiprocessing
import random
import sys

import whistcore as wc
from tests import open_misere
from tests.benchmarks import rote
from tests.benchmarks.release import released
from whistcore import GAMES, boston, bots, records, solver
from whistcore._cli.arena import duplicate, lead_on_deal, mean_and_margin
from whistcore.bots._advice import advise

SEED = 2032  # No player was tuned on these deals.
THIRTEEN_CARDS = ["colour-whist", "wiezen", "solo-whist"]


def of_the_release(choose):
    """Make a player of the latest release. It is shown the same view, through a record."""

    def player(view, rng):
        record, old = records.to_dict(view), released(".records")
        load = old.load_boston if record["version"] > 2 else old.loads
        old_view = load(json.dumps(record | {"version": min(record["version"], 3)}))
        return wc.parse_move(str(choose(released(".bots"))(old_view, rng)), view)

    return player


def with_its_own_luck(player):
    """Seed a player by its view. Two that are alike then differ less by luck."""
    return lambda view, rng: player(view, random.Random(records.dumps(view)))


PLAYERS = {
    "random": bots.random_player,
    "advice": bots.advice_player,
    "montecarlo": bots.MonteCarloPlayer(),
    "exact_tricks=13": bots.MonteCarloPlayer(exact_tricks=13),
    "the release's advice": of_the_release(lambda old: old.advice_player),
    "seeded montecarlo": with_its_own_luck(bots.MonteCarloPlayer()),
    "the release's montecarlo": with_its_own_luck(
        of_the_release(lambda old: old.MonteCarloPlayer())
    ),
    **rote.CONTRACT_WHIST,
    **rote.THIRTEEN_CARDS,
}


def lead(game, first, second, number):
    return lead_on_deal(duplicate(GAMES[game], PLAYERS[first], PLAYERS[second], SEED, number))


def report(title, measure, count):
    with multiprocessing.Pool() as pool:
        values = [value for value in pool.map(measure, range(count), 2) if value is not None]
    mean, margin = mean_and_margin(values)
    print(f"{title}: {mean:.2f} ± {margin:.2f} over {len(values)}", flush=True)


def duel(game, first, second, deals):
    report(f"{game}, {first} against {second}", functools.partial(lead, game, first, second), deals)


def at_first_lead(game, number):
    """Deal, and let advice players bid."""
    state = wc.deal(GAMES[game], seed=SEED * 10**6 + number)
    while state.turn and state.phase is not wc.Phase.PLAY:
        state = wc.apply(state, bots.advice_player(wc.view(state, state.turn), None))
    return state


def is_beaten(defender, number):
    """For a misère or a Picolo that best defence would beat. Its declarer follows advice."""
    state = at_first_lead("contract", number)
    if not state._is_ducking() or solver.solve(state).made:
        return None
    players = dict.fromkeys(wc.Seat, PLAYERS[defender])
    players[state.contract.attackers[0]] = bots.advice_player
    return not wc.score(bots.play_out(state, players, random.Random(number))).made


def given_away(game, number):
    """Count the tricks that four advice players give away, by the reason for the card."""
    state, costs = at_first_lead(game, number), collections.Counter()
    if state.is_over or state._is_ducking():
        return None
    end = bots.play_out(state, bots.advice_player, random.Random())
    states = wc.replay(end)
    for mistake in solver.review(end, limit=10**9):
        before, after = (
            each.tricks[wc.Seat.NORTH] if game == "classic" else each.tricks
            for each in (mistake.before, mistake.after)
        )
        costs[advise(wc.view(states[mistake.index], mistake.seat)).reason] += abs(before - after)
    return costs


def habits_part():
    for game in ("classic", "contract", "colour-whist"):
        with multiprocessing.Pool() as pool:
            found = pool.map(functools.partial(given_away, game), range(300), 2)
        deals = [costs for costs in found if costs is not None]
        mean, margin = mean_and_margin([costs.total() / 4 for costs in deals])
        worst = sum(deals, collections.Counter()).most_common(5)
        print(f"{game}, tricks that a seat gives away: {mean:.2f} ± {margin:.2f} over {len(deals)}")
        print(
            " ", ", ".join(f"{why} {cost / len(deals) / 4:.2f}" for why, cost in worst), flush=True
        )


def advice_part():
    for game in GAMES:
        duel(game, "advice", "the release's advice", 3000)


def gain_against_an_open_misere(number):
    """Play a low hand's misère against today's defenders and the release's."""
    rng, game = random.Random(number), GAMES["colour-whist"]
    low = [card for card in open_misere.DECK if card.rank <= wc.Rank.EIGHT]
    declarer = rng.choice(list(wc.Seat))
    hands = wc.random_hands(game, rng, holding={declarer: rng.sample(low, 13)})
    contract = boston.BostonContract("misere-ouverte", [declarer])
    state = wc.from_hands(game, hands, dealer=wc.Seat.WEST, contract=contract)

    def is_made(defender):
        players = dict.fromkeys(wc.Seat, PLAYERS[defender]) | {declarer: bots.advice_player}
        return wc.score(bots.play_out(state, players, rng)).made[declarer]

    return 100 * (is_made("the release's advice") - is_made("advice"))


def misses_a_sure_lead(name, size, number):
    state, leads = next(open_misere.endings(random.Random(number), size))
    return 100 * (PLAYERS[name](wc.view(state, state.turn), None) not in leads)


def open_misere_part():
    report("open misères beaten, in 100 more than the release", gain_against_an_open_misere, 2000)
    for name, size in itertools.product(("advice", "the release's advice"), (3, 4, 5)):
        missed = functools.partial(misses_a_sure_lead, name, size)
        report(f"{name}, sure leads missed in 100, with {size} cards", missed, 200)


def bidding_part():
    for name in rote.CONTRACT_WHIST:
        duel("contract", "advice", name, 2000)
    for game, deals in zip(THIRTEEN_CARDS, (1000, 4000, 2000), strict=True):
        for name in rote.THIRTEEN_CARDS:
            duel(game, "advice", name, deals)


def search_part():
    for game, deals in zip(GAMES, (80, 300, 600, 500, 160), strict=True):
        duel(game, "montecarlo", "advice", deals)


def release_part():
    for game, deals in zip(("classic", "contract"), (60, 300), strict=True):
        duel(game, "seeded montecarlo", "the release's montecarlo", deals)


def defence_part():
    report("beaten by advice", functools.partial(is_beaten, "advice"), 10_000)
    report("beaten by montecarlo", functools.partial(is_beaten, "montecarlo"), 400)


def gain_by_solving(number):
    """What one card gains by the solver's verdict, with exact_tricks 13 for 5, times 8 cards."""
    state = at_first_lead("colour-whist", number)
    if state.is_over or state._is_ducking():
        return None
    for _ in range(number % 32):  # They differ only in the first eight tricks.
        state = wc.play(state, bots.advice_player(wc.view(state, state.turn), None))
    deep, usual = (
        PLAYERS[name](wc.view(state, state.turn), random.Random(number))
        for name in ("exact_tricks=13", "montecarlo")
    )
    if deep == usual:
        return 0
    tricks = [solver.solve(wc.play(state, card), limit=10**9).tricks for card in (deep, usual)]
    return (tricks[0] - tricks[1]) * (1 if state.turn in state.contract.attackers else -1) * 8


def exact_part():
    report("tricks that a seat gains in a deal with exact_tricks=13", gain_by_solving, 384)


PARTS = {
    name.removesuffix("_part"): part for name, part in globals().items() if name.endswith("_part")
}

if __name__ == "__main__":
    released()
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
