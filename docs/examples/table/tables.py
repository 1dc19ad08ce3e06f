"""The tables in play. All runs on one event loop, and nothing waits between a load and its save."""

import asyncio
import collections
import contextlib
import random
from collections.abc import Iterator

from store import Store

import whistcore as wc
from whistcore import bots

SECONDS_TO_RETRY = 1


class Tables:
    def __init__(self, store: Store, pause: float) -> None:
        self.store, self.pause = store, pause
        self.watchers: dict[int, set[asyncio.Event]] = collections.defaultdict(set)
        self.timers: dict[int, asyncio.TimerHandle] = {}

    def keep(self, table: int, match: wc.Match) -> None:
        self.store.save(table, match)
        self.announce(table)

    def announce(self, table: int) -> None:
        """Wake each page, and give people time to look before the computer moves."""
        for watcher in self.watchers.get(table, ()):
            watcher.set()
        if timer := self.timers.pop(table, None):
            timer.cancel()
        state = self.store.load(table).current
        if state.turn and state.turn not in self.store.people(table):
            pause = self.pause * (2 if state.tricks and not state.trick.cards else 1)
            self.schedule(table, state.turn, pause)

    def schedule(self, table: int, seat: wc.Seat, pause: float) -> None:
        loop = asyncio.get_running_loop()
        self.timers[table] = loop.call_later(pause, self.play_computer, table, seat)

    def play_computer(self, table: int, seat: wc.Seat) -> None:
        self.schedule(table, seat, SECONDS_TO_RETRY)  # A move that is kept cancels this.
        match = self.store.load(table)
        move = bots.advice_player(wc.view(match, seat), random.Random())
        self.keep(table, wc.advance(match, move, seat=seat))

    @contextlib.contextmanager
    def watching(self, table: int) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        changed.set()
        if table not in self.timers:
            self.announce(table)  # After a restart, the computer may be to move.
        self.watchers[table].add(changed)
        try:
            yield changed
        finally:
            self.watchers[table].remove(changed)
            if not self.watchers[table]:
                del self.watchers[table]
