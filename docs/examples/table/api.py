"""The requests that a page may make. Each is checked here, and a refused one changes nothing."""

import asyncio
import contextlib
import json
import re
import unicodedata

from review import review
from screen import screen
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect
from store import Place
from tables import Tables

import whistcore as wc
from whistcore import bots

LANGUAGES = ("en", "fr", "nl")
LONGEST_BODY, LONGEST_NAME = 1000, 20
SECONDS_A_BEAT = 3  # The page takes a longer silence for a stalled connection.
NO_SEAT = 4403  # The code with which a socket is closed.
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Emoji and Persian need them.
# Unicode calls these letters, marks or symbols, but they show nothing.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)


class RefusedError(Exception):
    """Its arguments are the HTTP status, a code, and a message."""


def refused(request: Request, error: Exception) -> Response:
    if isinstance(error, wc.IllegalMoveError | wc.ParseError):
        status, code = (
            (422, error.code) if isinstance(error, wc.IllegalMoveError) else (400, "move")
        )
        error = RefusedError(status, code, wc.describe(error, language(request)))
    elif not isinstance(error, RefusedError):
        error = RefusedError(503, "not_kept", "The request could not be completed. Try again.")
    status, code, message = error.args
    return JSONResponse({"error": code, "message": message}, status)


def language(request: HTTPConnection) -> str:
    lang = request.query_params.get("lang", "")
    return lang if lang in LANGUAGES else "en"


async def texts(request: Request, *keys: str) -> list[str]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LONGEST_BODY:
            raise RefusedError(413, "too_long", f"A request may have {LONGEST_BODY} bytes.")
    with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
        values: list[str] = [json.loads(body)[key] for key in keys]
        "".join(values).encode()  # It fails unless they are all text.
        return values
    raise RefusedError(400, "malformed", f"Send a JSON object with the texts {', '.join(keys)}.")


def as_seen(name: str) -> str:
    """Reduce a name to its visible letters and signs, so that look-alikes compare equal."""
    plain = BLANKS.sub("", unicodedata.normalize("NFKC", name).casefold())
    return "".join(char for char in plain if unicodedata.category(char)[0] in "LMNPS")


def checked_name(name: str, others: list[str]) -> str:
    name = " ".join(name.split())
    is_printable = all(char.isprintable() or char in JOINERS for char in name)
    is_visible = any(unicodedata.category(char)[0] != "M" for char in as_seen(name))
    if not (is_visible and is_printable and len(name) <= LONGEST_NAME):
        raise RefusedError(400, "bad_name", f"A name has 1 to {LONGEST_NAME} visible characters.")
    seats = [wc.describe(seat, lang) for seat in wc.Seat for lang in LANGUAGES]
    if as_seen(name) in map(as_seen, seats + others):
        raise RefusedError(409, "name_taken", "That is the name of a seat, or of another player.")
    return name


class Api:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.store = tables, tables.store

    def place(self, request: Request, *kinds: str) -> Place:
        """Find the request's secret, which must be of one of the kinds: a seat or an invitation."""
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        place = self.store.place(secret) if scheme.lower() == "bearer" else None
        if place is None or ("seat" if place.name else "invitation") not in kinds:
            raise RefusedError(403, "no_seat", "This secret gives no seat, or has been used.")
        return place

    async def current(self, request: Request, *keys: str) -> tuple[Place, wc.Match, list[str]]:
        """Read a request about the position with its token. Nothing may wait after this."""
        token, *values = await texts(request, "token", *keys)
        place = self.place(request, "seat")
        match = self.store.load(place.table)
        if token != wc.view(match, place.seat).token:
            raise RefusedError(409, "stale", "The table has moved on.")
        return place, match, values

    def kept(self, place: Place, match: wc.Match) -> Response:
        self.tables.keep(place.table, match)
        return JSONResponse({})

    def seated(self, place: Place) -> Response:
        secret = self.store.new_secret(place)
        self.tables.note_presence(place.table, place.seat)
        self.tables.announce(place.table)
        return JSONResponse({"secret": secret, "id": f"{place.table}-{place.seat.value}"})

    async def about(self, request: Request) -> Response:
        """Say whose table a seat's secret or an invitation is for."""
        table, _, name = self.place(request, "seat", "invitation")
        people = list(self.store.people(table).values())
        game = wc.describe(self.store.load(table).rules, language(request))
        return JSONResponse({"game": game, "name": name, "people": people})

    async def start(self, request: Request) -> Response:
        game, name = await texts(request, "game", "name")
        if game not in wc.GAMES:
            raise RefusedError(400, "game", f"The games are {', '.join(wc.GAMES)}.")
        name = checked_name(name, [])
        return self.seated(
            Place(self.store.create(wc.new_match(wc.GAMES[game])), wc.Seat.SOUTH, name)
        )

    async def invite(self, request: Request) -> Response:
        """The computer has the seat until the link is used."""
        (name,) = await texts(request, "seat")
        (table, own, _), seat = self.place(request, "seat"), wc.Seat.__members__.get(name)
        if seat in (None, own) or seat in self.store.people(table).keys() - self.tables.away(table):
            raise RefusedError(409, "taken", "Somebody is sitting there.")
        assert seat
        secret = self.store.new_secret(Place(table, seat, None))
        self.tables.announce(table)
        return JSONResponse({"secret": secret})

    async def join(self, request: Request) -> Response:
        """The friend gets a new secret, so that the link no longer shows the hand."""
        (name,) = await texts(request, "name")
        place = self.place(request, "invitation")
        others = list(self.store.people(place.table).values())
        return self.seated(place._replace(name=checked_name(name, others)))

    async def move(self, request: Request) -> Response:
        place, match, (text,) = await self.current(request, "move")
        move = wc.parse_move(text, wc.view(match, place.seat))
        return self.kept(place, wc.advance(match, move, seat=place.seat))

    async def claim(self, request: Request) -> Response:
        """Take the rest if it is sure, or end a deal whose score can no longer change."""
        place, match, _ = await self.current(request)
        view = wc.view(match, place.seat)
        if view.can_claim:
            return self.kept(place, wc.settle(match, place.seat, view.tricks_left))
        if view.is_over or not view.is_decided:
            raise RefusedError(422, "no_claim", "The tricks that are left still matter.")
        # A defender gets the rest, so that the result counts only the tricks that were played.
        attackers = view.contract.attackers if view.contract else ()
        defender = next((seat for seat in wc.Seat if seat not in attackers), place.seat)
        return self.kept(place, wc.settle(match, defender, view.tricks_left))

    async def next(self, request: Request) -> Response:
        """Deal again, or after the last deal start a rematch."""
        place, match, _ = await self.current(request)
        if not match.current.is_over:
            raise RefusedError(422, "no_deal", "This deal is not over.")
        return self.kept(place, wc.new_match(match.rules) if match.is_over else wc.next_deal(match))

    async def hint(self, request: Request) -> Response:
        place, match, _ = await self.current(request)
        if match.current.turn is not place.seat:
            raise RefusedError(422, "not_your_turn", "It is not your turn.")
        hint = bots.hint(wc.view(match, place.seat), language(request))
        return JSONResponse({"move": str(hint.move), "reason": hint.reason})

    async def review(self, request: Request) -> Response:
        place, match, _ = await self.current(request)
        state, names = match.current, self.store.people(place.table)
        if not state.is_over or state.trump is None:  # Until then it would show hidden cards.
            raise RefusedError(422, "no_review", "Only a deal that was played can be reviewed.")
        return JSONResponse(await asyncio.to_thread(review, state, language(request), names))

    async def screens(self, socket: WebSocket) -> None:
        """Take a secret. Send its screen now and after each change, and ``null`` in between."""
        await socket.accept()
        with contextlib.suppress(WebSocketDisconnect, TimeoutError):
            message = await asyncio.wait_for(socket.receive(), 2 * SECONDS_A_BEAT)
            place = self.store.place(message.get("text") or "")
            if place and place.name:
                await self.push(socket, place)
            elif message["type"] == "websocket.receive":
                await socket.close(NO_SEAT)

    async def push(self, socket: WebSocket, place: Place) -> None:
        table, seat, lang, away = place.table, place.seat, language(socket), set[wc.Seat]()
        with self.tables.watching(table, seat) as changed:
            closed = asyncio.ensure_future(socket.receive())  # A page says nothing more.
            closed.add_done_callback(lambda _: changed.set())
            while not closed.done():
                was_away, away, news = away, self.tables.away(table), None
                if changed.is_set() or away != was_away:
                    changed.clear()
                    view = wc.view(self.store.load(table), seat)
                    news = screen(view, self.store.people(table), away, lang)
                await socket.send_json(news)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), SECONDS_A_BEAT)
