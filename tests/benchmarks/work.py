"""The work that is timed, for today's library or for an earlier release of it."""

import compileall
import importlib
import random
import subprocess
import sys
import tracemalloc
from pathlib import Path

from tests.benchmarks.timing import DEALS, ROUNDS, each, repeat


class Work:
    def __init__(self, wc):
        self.wc, self.rng = wc, random.Random(0)
        self.records = importlib.import_module(f"{wc.__name__}.records")
        self.classic, self.contract = wc.ClassicRules(), wc.ContractRules()

    def jobs(self):
        wc, rng, south = self.wc, self.rng, self.wc.Seat.SOUTH

        def mid_classic():
            return self.play_cards(self.dealt(), 26)

        def mid_contract():
            return self.play_cards(self.at_first_lead(), 16)

        def seen(make):
            return lambda: wc.view(state := make(), state.turn)

        return {
            "play": each(self.dealt, self.play_cards),
            "play, drawn beforehand": each(self.script, self.play_script),
            "play alone": each(self.cards_of_a_deal, self.play_these),
            "deal": each(int, lambda _: self.play_cards(self.dealt())),
            "rollout": each(self.dealt, lambda state: wc.rollout(state, rng)),
            "contract": each(self.at_first_lead, lambda state: self.play_cards(state, 32)),
            "random call": self.calls(lowest=99),
            "low call": self.calls(lowest=3),
            "classic view": each(mid_classic, lambda state: repeat(10, wc.view, state, south)),
            "contract view": each(mid_contract, lambda state: repeat(10, wc.view, state, south)),
            "tricks": each(seen(mid_classic), lambda view: view.tricks),
            "voids": each(seen(mid_classic), lambda view: view.voids),
            "view's record": each(seen(mid_classic), self.records.dumps),
            "sample": each(seen(mid_classic), lambda view: wc.sample(view, rng)),
            "contract sample": each(seen(mid_contract), lambda view: wc.sample(view, rng)),
            "samples": each(seen(mid_classic), lambda view: repeat(20, wc.sample, view, rng), 20),
        }

    def dealt(self, rules=None):
        return self.wc.deal(rules or self.classic, seed=self.rng.getrandbits(256))

    def play_cards(self, state, count=52):
        play, legal_moves, choice = self.wc.play, self.wc.legal_moves, self.rng.choice
        for _ in range(count):
            state = play(state, choice(legal_moves(state)))
        return state

    def script(self):
        """Return a deal, and the place of each card among the legal ones."""
        states = self.wc.replay(self.play_cards(self.dealt()))
        cards = (card for _, card in states[-1].history)
        return states[0], [
            self.wc.legal_moves(s).index(c) for s, c in zip(states, cards, strict=False)
        ]

    def play_script(self, script):
        play, legal_moves, (state, places) = self.wc.play, self.wc.legal_moves, script
        for place in places:
            state = play(state, legal_moves(state)[place])

    def cards_of_a_deal(self):
        start = self.dealt()
        return start, [card for _, card in self.play_cards(start).history]

    def play_these(self, script):
        play, (state, cards) = self.wc.play, script
        for card in cards:
            state = play(state, card)

    def at_first_lead(self):
        wc = self.wc
        state = wc.bid(self.dealt(self.contract), wc.Solo(4, self.rng.choice(list(wc.Suit))))
        while state.phase is wc.Phase.AUCTION:
            state = wc.bid(state, wc.Pass())
        return state

    def auction(self, lowest):
        """Draw each call among the lowest few. Return the start, their places and the end."""
        wc = self.wc
        start = state = self.dealt(self.contract)
        places = []
        while state.phase is wc.Phase.AUCTION:
            moves = wc.legal_moves(state)
            places.append(self.rng.randrange(min(lowest, len(moves))))
            state = wc.bid(state, moves[places[-1]])
        return start, places, state

    def calls(self, lowest):
        bid, legal_moves, choice = self.wc.bid, self.wc.legal_moves, self.rng.choice

        def prepare():
            scripts = [self.auction(lowest)[:2] for _ in range(3 * DEALS)]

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

    def bytes_per_state(self):
        return {
            "classic": self._kept(lambda: self.play_cards(self.dealt())),
            "contract": self._kept(lambda: self.play_cards(self.at_first_lead(), 32)),
            "auction": self._kept(lambda: self.auction(3)[-1]),
        }

    def _kept(self, make):
        ends = [make() for _ in range(200)]
        for end in ends:  # Fill the look-up tables, which are not part of a state.
            self.wc.replay(end)
        tracemalloc.start()
        kept = [self.wc.replay(end) for end in ends]
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size / sum(map(len, kept))


class BostonWork(Work):
    """The same jobs as contract whist has, in colour whist."""

    def __init__(self, wc):
        super().__init__(wc)
        self.boston = importlib.import_module(f"{wc.__name__}.boston")
        self.contract = self.boston.COLOUR_WHIST

    def jobs(self):
        wc = self.wc

        def seen(has_trou):
            while bool((state := self.at_first_lead()).trou) != has_trou:
                pass
            return wc.view(state := self.play_cards(state, 26), state.turn)

        return {
            "boston": each(self.at_first_lead, self.play_cards),
            "boston random call": self.calls(lowest=99),
            "boston low call": self.calls(lowest=6),
            "boston sample": each(lambda: seen(False), lambda view: wc.sample(view, self.rng)),
            "boston trou sample": each(lambda: seen(True), lambda view: wc.sample(view, self.rng)),
        }

    def at_first_lead(self):
        """Have a proposal joined, or else play the Trou that was dealt."""
        wc, state = self.wc, self.dealt(self.contract)
        while state.phase is not wc.Phase.PLAY:
            moves = wc.legal_moves(state)
            wanted = [move for move in moves if isinstance(move, self.boston.Propose | wc.Join)]
            if state.phase is wc.Phase.TRUMP:
                moves = [self.rng.choice(moves)]
            state = wc.bid(state, wanted[-1] if wanted and not state.contract else moves[0])
        return state

    def bytes_per_state(self):
        def in_the_play():
            start = self.at_first_lead()
            setup = {"leader": start.turn, "trump": start.trump, "contract": start.contract}
            return self.play_cards(self.wc.from_position(start.rules, start.hands, **setup))

        return {"boston": self._kept(in_the_play)}


def import_milliseconds(*packages):
    """Time each package's import in a new process."""
    code = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"
    times = {package: [] for package in packages}
    for package in packages:
        compileall.compile_dir(package.__path__[0], quiet=1)  # As pip does.
    for _ in range(ROUNDS):
        for package, found in times.items():
            command = [sys.executable, "-c", code.format(package.__name__)]
            found.append(
                float(subprocess.check_output(command, cwd=Path(*package.__path__).parent))
            )
    return [min(found) * 1e3 for found in times.values()]
