"""The tables in play. All runs on one event loop, and nothing waits between a load and its save."""

import asyncio
import collections
import contextlib
import random
import time
from collections.abc import Iterator

from store import Store

import whistcore as wc
from whistcore import bots

SECONDS_TO_RETRY = 1


class Tables:
    def __init__(self, store: Store, pause: float, absence: float) -> None:
        self.store, self.pause, self.absence = store, pause, absence
        self.watchers: dict[int, dict[asyncio.Event, wc.Seat]] = collections.defaultdict(dict)
        self.started = time.monotonic()
        self.last_seen: dict[tuple[int, wc.Seat], float] = {}
        self.timers: dict[int, asyncio.TimerHandle] = {}

    def keep(self, table: int, match: wc.Match, conceded_by: str | None = None) -> None:
        self.store.save(table, match, conceded_by)
        self.announce(table)

    def announce(self, table: int) -> None:
        """Wake each page, and then the computer."""
        for watcher in self.watchers.get(table, ()):
            watcher.set()
        self.prompt_computer(table)

    def prompt_computer(self, table: int) -> None:
        """Give people time to look before the computer moves."""
        if timer := self.timers.pop(table, None):
            timer.cancel()
        state = self.store.load(table).current
        if state.turn and state.turn not in self.store.playing(table):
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

    def away(self, table: int) -> set[wc.Seat]:
        """Find the people who have had no page open for a while."""
        here, since = self.watchers.get(table, {}).values(), time.monotonic() - self.absence
        return {
            seat
            for seat in self.store.people(table)
            if seat not in here and self.last_seen.get((table, seat), self.started) < since
        }

    def note_presence(self, table: int, seat: wc.Seat) -> None:
        self.last_seen[table, seat] = time.monotonic()

    @contextlib.contextmanager
    def watching(self, table: int, seat: wc.Seat) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        changed.set()
        if table not in self.timers and table not in self.watchers:
            self.prompt_computer(table)  # After a restart, it may be to move.
        self.watchers[table][changed] = seat
        try:
            yield changed
        finally:
            self.note_presence(table, seat)
            del self.watchers[table][changed]
            if not self.watchers[table]:
                del self.watchers[table]
