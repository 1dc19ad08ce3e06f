"""How well the computer players play: ``python -m tests.benchmarks.strength [PART...]``."""

import collections
import functools
import multiprocessing
import random
import sys

import whistcore as wc
from tests.benchmarks.release import released
from whistcore import bots, records, solver
from whistcore._cli.arena import duplicate, lead_on_deal, mean_and_margin

CLASSIC, CONTRACT = wc.ClassicRules(), wc.ContractRules()
SEED = 2029  # No player was tuned on these deals.
DUCKING = {wc.ContractKind.PETITE_MISERE, wc.ContractKind.PICOLO, wc.ContractKind.GRANDE_MISERE}


def released_advice(view, rng):
    """Release 1.1.0's advice player. It is shown the same view, through a record."""
    old_view = released(".records").loads(records.dumps(view))
    return wc.parse_move(str(released(".bots").advice_player(old_view, rng)))


def by_rote(*habits):
    """A player that plays as advice does, but makes the first call that a habit gives."""

    def player(view, rng):
        if view.phase is not wc.Phase.AUCTION:
            return bots.advice_player(view, rng)
        calls = (call for habit in habits for call in habit(view, rng))
        return next(calls, wc.Pass())

    return player


def join(view, rng):
    return [move for move in wc.legal_moves(view) if isinstance(move, wc.Join)]


def trou(view, rng):
    return [move for move in wc.legal_moves(view) if str(move) == "trou"]


def solo(level, length):
    def habit(view, rng):
        ((suit, count),) = collections.Counter(c.suit for c in view.hand[::-1]).most_common(1)
        call = wc.Solo(level, suit)
        return [call] if count >= length and call in wc.legal_moves(view) else []

    return habit


def advice(view, rng):
    return [bots.advice_player(view, rng)]


PLAYERS = {
    "random": bots.random_player,
    "advice": bots.advice_player,
    "montecarlo": bots.MonteCarloPlayer(),
    "1.1.0": released_advice,
}
ROTE = {
    "always pass": by_rote(),
    "always join": by_rote(join),
    "always Solo 4": by_rote(solo(4, 0)),
    "join, else Solo 4": by_rote(join, solo(4, 0)),
    "Trou, join, Solo 4 on four trumps": by_rote(trou, join, solo(4, 4)),
    "Solo 5 on five trumps, join, Solo 4": by_rote(solo(5, 5), join, solo(4, 3)),
    "always join, else advice": by_rote(join, advice),
    "always Solo 4, else advice": by_rote(solo(4, 0), advice),
}


def lead(rules, first, second, number):
    players = PLAYERS | ROTE
    return lead_on_deal(duplicate(rules, players[first], players[second], SEED, number))


def report(title, measure, count):
    with multiprocessing.Pool() as pool:
        values = [value for value in pool.map(measure, range(count), 2) if value is not None]
    mean, margin = mean_and_margin(values)
    print(f"{title}: {mean:.2f} ± {margin:.2f} over {len(values)}", flush=True)


def duel(rules, first, second, deals):
    title = f"{type(rules).__name__}, {first} against {second}"
    report(title, functools.partial(lead, rules, first, second), deals)


def at_first_lead(rules, number):
    """Deal, and let advice players bid."""
    state = wc.deal(rules, seed=SEED * 10**6 + number)
    while state.turn and state.phase is not wc.Phase.PLAY:
        state = wc.apply(state, bots.advice_player(wc.view(state, state.turn), None))
    return state


def is_beaten(defender, number):
    """For a misère or a Picolo that best defence would beat. Its declarer follows advice."""
    state = at_first_lead(CONTRACT, number)
    if not state.contract or state.contract.kind not in DUCKING or solver.solve(state).made:
        return None
    players = dict.fromkeys(wc.Seat, PLAYERS[defender])
    players[state.contract.attackers[0]] = bots.advice_player
    return not wc.score(bots.play_out(state, players, random.Random(number))).made


def given_away(rules, name, number):
    """The tricks that one seat gives away, at a table of four such players."""
    state = at_first_lead(rules, number)
    if state.is_over or (rules == CONTRACT and state.contract.kind in DUCKING):
        return None
    end = bots.play_out(state, PLAYERS[name], random.Random(number))

    def tricks(solution):
        return solution.tricks[wc.Seat.NORTH] if rules == CLASSIC else solution.tricks

    return sum(abs(tricks(m.before) - tricks(m.after)) for m in solver.review(end)) / 4


def advice_part():
    for rules in (CLASSIC, CONTRACT):
        duel(rules, "advice", "1.1.0", 2000)
    report("beaten by advice", functools.partial(is_beaten, "advice"), 10_000)


def bidding_part():
    for name in ROTE:
        duel(CONTRACT, "advice", name, 3000)


def contract_part():
    duel(CONTRACT, "montecarlo", "advice", 500)
    report("beaten by montecarlo", functools.partial(is_beaten, "montecarlo"), 1000)


def classic_part():
    duel(CLASSIC, "montecarlo", "advice", 200)


def mistakes_part():
    for rules in (CLASSIC, CONTRACT):
        for name in ("random", "advice", "montecarlo"):
            title = f"{type(rules).__name__}, tricks given away by {name}"
            report(
                title, functools.partial(given_away, rules, name), 60 if rules == CLASSIC else 300
            )


PARTS = {
    "advice": advice_part,
    "bidding": bidding_part,
    "contract": contract_part,
    "classic": classic_part,
    "mistakes": mistakes_part,
}

if __name__ == "__main__":
    released()
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
