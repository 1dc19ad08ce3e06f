"""What a stateless host runs, for today's library or for an earlier release of it."""

import functools
import importlib
import random

import attrs

from tests.benchmarks.timing import each

FAMILIES = ("classic", "contract", "colour whist")
_MATCHES = 20


class Hosting:
    def __init__(self, wc):
        self.wc = wc
        self.records, self.bots, self.env, boston = (
            importlib.import_module(f"{wc.__name__}.{name}")
            for name in ("records", "bots", "env", "boston")
        )
        games = wc.ClassicRules(), wc.ContractRules(), boston.COLOUR_WHIST
        self.games = dict(zip(FAMILIES, games, strict=True))
        self.encoded = self.games | {"wiezen": boston.WIEZEN}
        self.loaders = dict.fromkeys(FAMILIES, self.records.loads)
        self.loaders["colour whist"] = self.loaders["a club's"] = self.records.load_boston
        ladder = [attrs.evolve(terms, points=7) for terms in games[-1].ladder[::2]]
        self.games["a club's"] = attrs.evolve(games[-1], ladder=ladder)

    def jobs(self):
        jobs = {}
        for name, rules in self.games.items():
            saved = self.matches(rules)
            request = functools.partial(self.request, self.loaders[name])
            jobs[f"{name} request"] = over(
                [(self.records.dumps(m), move) for m, move in saved], request
            )
            jobs[f"{name} token"] = each(self.views(rules), lambda view: view.token)
        for name, rules in self.encoded.items():
            jobs[f"{name} encode"] = each(self.views(rules), self.env.encode)
        return jobs

    def request(self, load, saved):
        """Load the match, make a move, save it, and send a view with its token."""
        text, move = saved
        match = load(text)
        seat = match.current.turn
        match = self.wc.advance(match, move, seat=seat)
        view = self.wc.view(match, seat)
        return self.records.dumps(match), self.records.dumps(view), view.token

    def matches(self, rules):
        return [self.late_in_a_match(rules, seed) for seed in range(_MATCHES)]

    def late_in_a_match(self, rules, seed):
        """Have advice play to the middle of the last deal that has any play. Give its next move."""
        wc = self.wc
        match, late = wc.new_match(rules, seed=seed), None
        while not match.is_over:
            if match.current.is_over:
                match = wc.next_deal(match)
            deal = match.current
            move = self.bots.advice_player(wc.view(match, deal.turn), None)
            if len(deal.trick.cards) == 2 and len(deal.tricks) <= deal.tricks_left:
                late = match, move
            match = wc.advance(match, move)
        return late

    def views(self, rules):
        """Make a function that gives a new view of the middle of a deal."""
        deals, rng = [match.current for match, _ in self.matches(rules)], random.Random(0)
        return lambda: self.wc.view(deal := rng.choice(deals), deal.turn)


def over(inputs, use):
    def work():
        for item in inputs:
            use(item)
        return len(inputs)

    return lambda: work
