"""The requests that open a table, and that decide who sits where."""

import secrets

from checks import RefusedError, checked_name, checked_secret, language, texts
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from store import Place, StandIn
from tables import Tables

import whistcore as wc


class Seating:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.store = tables, tables.store

    def place(self, request: Request, *kinds: str) -> Place:
        """Find the request's secret, which must be of one of the kinds: a seat or an invitation."""
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        place = self.store.place(secret) if scheme.lower() == "bearer" else None
        if place is None and self.store.was_replaced(secret):
            raise RefusedError(403, "replaced", "Somebody else has taken this seat.")
        if place is None or ("seat" if place.name else "invitation") not in kinds:
            raise RefusedError(403, "no_seat", "This secret gives no seat, or has been used.")
        return place

    def seated(self, place: Place, secret: str, stand_in: StandIn | None = None) -> Response:
        self.store.sit(place, secret, stand_in)
        self.tables.note_presence(place.table, place.seat)
        self.tables.announce(place.table)
        return JSONResponse({})

    def come_back(self, place: Place, secret: str) -> None:
        """A page that opens takes its seat back, and cancels any link to it."""
        stand_in = self.store.stand_ins(place.table).get(place.seat)
        self.store.sit(place, secret, stand_in if stand_in == "newcomer" else None)
        if stand_in == "away":
            self.tables.announce(place.table)

    def has_a_seat(self, secret: str) -> bool:
        """Tell a request that is sent again. The page makes the secret, so that it can be."""
        place = self.store.place(checked_secret(secret))
        return bool(place and place.name)

    async def about(self, request: Request) -> Response:
        """Say whose table a seat's secret or an invitation is for."""
        (table, seat, name), lang = self.place(request, "seat", "invitation"), language(request)
        people = [other for at, other in self.store.people(table).items() if at is not seat]
        game, where = wc.describe(self.store.load(table).rules, lang), wc.describe(seat, lang)
        return JSONResponse(
            {"game": game, "table": table, "seat": where, "name": name, "others": people}
        )

    async def start(self, request: Request) -> Response:
        game, name, secret = await texts(request, "game", "name", "secret")
        if game not in wc.GAMES:
            raise RefusedError(400, "game", f"The games are {', '.join(wc.GAMES)}.")
        name = checked_name(name, [])
        if self.has_a_seat(secret):
            return JSONResponse({})
        table = self.store.create(wc.new_match(wc.GAMES[game]))
        return self.seated(Place(table, wc.Seat.SOUTH, name), secret)

    async def relieve(self, request: Request) -> Response:
        """Have the computer play for somebody who is away, until they come back."""
        await self.give_to_computer(request)
        return JSONResponse({})

    async def invite(self, request: Request) -> Response:
        """Whoever had the seat can still come back, until the link is used."""
        (table, seat), secret = await self.give_to_computer(request), secrets.token_urlsafe()
        self.store.invite(table, seat, secret)
        return JSONResponse({"secret": secret})

    async def give_to_computer(self, request: Request) -> tuple[int, wc.Seat]:
        (name,) = await texts(request, "seat")
        (table, own, _), seat = self.place(request, "seat"), wc.Seat.__members__.get(name)
        present = self.store.people(table).keys() - self.tables.away(table)
        if seat is None or seat is own or seat in present:
            raise RefusedError(409, "taken", "Somebody is sitting there.")
        if seat in self.store.playing(table):
            self.store.stand_in(table, seat, "away")
            self.tables.announce(table)
        return table, seat

    async def join(self, request: Request) -> Response:
        """Anyone at the table could use a link, so in mid-deal it must not show a hand."""
        name, secret = await texts(request, "name", "secret")
        if self.has_a_seat(secret):
            return JSONResponse({})
        table, seat, _ = self.place(request, "invitation")
        people, deal = self.store.people(table), self.store.load(table).current
        name = checked_name(name, [other for at, other in people.items() if at is not seat])
        must_wait = not deal.is_over and any(mover in people for mover, _ in deal.history)
        return self.seated(Place(table, seat, name), secret, "newcomer" if must_wait else None)
