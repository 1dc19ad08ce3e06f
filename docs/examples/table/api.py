"""The requests about the game. Each is checked here, and a refused one changes nothing."""

import asyncio
import contextlib
from typing import Any

from checks import RefusedError, language, texts
from review import review
from screen import Company, outcome, screen
from seating import Seating
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect
from store import Place

import whistcore as wc
from whistcore import bots

SECONDS_A_BEAT = 3  # The page takes a longer silence for a stalled connection.
NO_SEAT, REPLACED = 4403, 4409  # The codes with which a socket is closed.


class Api(Seating):
    async def current(self, request: Request, *keys: str) -> tuple[Place, wc.Match, list[str]]:
        """Read a request about the position with its token. Nothing may wait after this."""
        token, *values = await texts(request, "token", *keys)
        place = self.place(request, "seat")
        if place.seat not in self.store.playing(place.table):
            raise RefusedError(409, "not_playing", "The computer is playing this seat.")
        match = self.store.load(place.table)
        if token != wc.view(match, place.seat).token:
            raise RefusedError(409, "stale", "The table has moved on.")
        return place, match, values

    def kept(self, place: Place, match: wc.Match, conceded_by: str | None = None) -> Response:
        self.tables.keep(place.table, match, conceded_by)
        return JSONResponse({})

    async def move(self, request: Request) -> Response:
        place, match, (text,) = await self.current(request, "move")
        move = wc.parse_move(text, wc.view(match, place.seat))
        return self.kept(place, wc.advance(match, move, seat=place.seat))

    async def claim(self, request: Request) -> Response:
        """Take the rest if it is sure, or concede a deal whose score can no longer change."""
        place, match, _ = await self.current(request)
        view = wc.view(match, place.seat)
        if view.can_claim:
            return self.kept(place, wc.settle(match, place.seat, view.tricks_left))
        if view.is_over or not view.is_decided:
            raise RefusedError(422, "no_claim", "The tricks that are left still matter.")
        # A defender gets the rest, so that the result counts only the tricks that were played.
        attackers = view.contract.attackers if view.contract else ()
        defender = next((seat for seat in wc.Seat if seat not in attackers), place.seat)
        return self.kept(place, wc.settle(match, defender, view.tricks_left), place.name)

    async def next(self, request: Request) -> Response:
        """Deal again, or after the last deal start a rematch."""
        place, match, _ = await self.current(request)
        if not match.current.is_over:
            raise RefusedError(422, "no_deal", "This deal is not over.")
        if not match.is_over:
            return self.kept(place, wc.next_deal(match))
        self.store.rematch(place.table, wc.new_match(match.rules))
        self.tables.announce(place.table)
        return JSONResponse({})

    async def hint(self, request: Request) -> Response:
        place, match, _ = await self.current(request)
        if match.current.turn is not place.seat:
            raise RefusedError(422, "not_your_turn", "It is not your turn.")
        hint = bots.hint(wc.view(match, place.seat), language(request))
        return JSONResponse({"move": str(hint.move), "reason": hint.reason})

    def last_played(self, table: int, match: wc.Match) -> wc.State | None:
        """Find the latest deal that was played and is over. Until then it has hidden cards."""
        played = [deal for deal in match.deals if deal.trump]
        if not played and (before := self.store.match_before(table)):
            played = [deal for deal in before.deals if deal.trump]
        return played[-1] if played else None

    async def review(self, request: Request) -> Response:
        table = self.place(request, "seat").table
        state, names = self.last_played(table, self.store.load(table)), self.store.people(table)
        if state is None:
            raise RefusedError(422, "no_review", "No deal has been played to its end.")
        return JSONResponse(await asyncio.to_thread(review, state, language(request), names))

    async def screens(self, socket: WebSocket) -> None:
        """Take a secret. Send its screen now and after each change, and ``null`` in between."""
        await socket.accept()
        with contextlib.suppress(WebSocketDisconnect, TimeoutError):
            message = await asyncio.wait_for(socket.receive(), 2 * SECONDS_A_BEAT)
            place = self.store.place(secret := message.get("text") or "")
            if place and place.name:
                self.come_back(place, secret)
                await self.push(socket, place, secret)
            elif message["type"] == "websocket.receive":
                await socket.close(REPLACED if self.store.was_replaced(secret) else NO_SEAT)

    async def push(self, socket: WebSocket, place: Place, secret: str) -> None:
        table, seat, away = place.table, place.seat, set[wc.Seat]()
        with self.tables.watching(table, seat) as changed:
            closed = asyncio.ensure_future(socket.receive())  # A page says nothing more.
            closed.add_done_callback(lambda _: changed.set())
            while not closed.done():
                if self.store.was_replaced(secret):
                    await socket.close(REPLACED)
                    break
                was_away, away, news = away, self.tables.away(table), None
                if changed.is_set() or away != was_away:
                    changed.clear()
                    news = self.screen_of(place, away, language(socket))
                await socket.send_json(news)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), SECONDS_A_BEAT)

    def screen_of(self, place: Place, away: set[wc.Seat], lang: str) -> dict[str, Any]:
        (table, seat, _), store = place, self.store
        match = store.load(table)
        company = Company(seat, store.people(table), store.playing(table), away)
        view = wc.view(match, seat if seat in company.playing else None)
        before = None if match.deals else store.match_before(table)
        return screen(view, company, lang) | {
            "conceded_by": store.conceder(table, view.token),
            "can_review": self.last_played(table, match) is not None,
            "before": before and outcome(before.sheet, company.names, lang),
        }
