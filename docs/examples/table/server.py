"""A whist table in the browser. ``python server.py --help`` lists its options."""

import argparse
import asyncio
import contextlib
import json
import socket
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path

import uvicorn
from review import review
from screen import screen
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from store import Place, Store
from tables import Tables

import whistcore as wc
from whistcore import bots

GAMES: dict[str, wc.Rules] = {"classic": wc.ClassicRules(), "contract": wc.ContractRules()}
LONGEST_BODY, LONGEST_NAME = 1000, 20
POLICY = "default-src 'unsafe-inline'; connect-src 'self'; img-src data:; frame-ancestors 'none'"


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


def language(request: Request) -> str:
    return "fr" if request.query_params.get("lang") == "fr" else "en"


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


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    visible = name.replace("\N{ZERO WIDTH JOINER}", "")  # Emoji are built with it.
    if not (visible and visible.isprintable() and len(name) <= LONGEST_NAME):
        raise RefusedError(400, "bad_name", f"A name has 1 to {LONGEST_NAME} printable characters.")
    return name


class Api:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.store = tables, tables.store

    def place(self, request: Request, *, invited: bool = False) -> Place:
        place = self.store.place(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if place is None or (place.name is None) != invited:
            raise RefusedError(403, "no_seat", "This secret gives no seat, or has been used.")
        return place

    def current(self, request: Request, token: str) -> tuple[Place, wc.Match]:
        place = self.place(request)
        match = self.store.load(place.table)
        if token != wc.view(match, place.seat).token:
            raise RefusedError(409, "stale", "The table has moved on.")
        return place, match

    def kept(self, place: Place, match: wc.Match) -> Response:
        self.tables.keep(place.table, match)
        return JSONResponse({})

    def seated(self, place: Place) -> Response:
        secret = self.store.new_secret(place)
        self.tables.announce(place.table)
        return JSONResponse({"secret": secret})

    async def start(self, request: Request) -> Response:
        game, name = await texts(request, "game", "name")
        if game not in GAMES:
            raise RefusedError(400, "game", f"The games are {' and '.join(GAMES)}.")
        name = checked_name(name)
        return self.seated(Place(self.store.create(wc.new_match(GAMES[game])), wc.Seat.SOUTH, name))

    async def invite(self, request: Request) -> Response:
        (name,) = await texts(request, "seat")
        table, seat = self.place(request).table, wc.Seat.__members__.get(name)
        if seat is None or seat in self.store.people(table):
            raise RefusedError(409, "taken", "Only a computer player's seat can be given.")
        return JSONResponse({"secret": self.store.new_secret(Place(table, seat, None))})

    async def join(self, request: Request) -> Response:
        """The friend gets a new secret, so that the link no longer shows the hand."""
        (name,) = await texts(request, "name")
        return self.seated(self.place(request, invited=True)._replace(name=checked_name(name)))

    async def move(self, request: Request) -> Response:
        token, move = await texts(request, "token", "move")
        place, match = self.current(request, token)
        return self.kept(place, wc.advance(match, wc.parse_move(move), seat=place.seat))

    async def claim(self, request: Request) -> Response:
        place, match = self.current(request, *await texts(request, "token"))
        view = wc.view(match, place.seat)
        if not view.can_claim:
            raise RefusedError(422, "no_claim", "The tricks that are left are not surely yours.")
        return self.kept(place, wc.settle(match, place.seat, view.tricks_left))

    async def next(self, request: Request) -> Response:
        place, match = self.current(request, *await texts(request, "token"))
        if match.is_over or not match.current.is_over:
            raise RefusedError(422, "no_deal", "There is no next deal now.")
        return self.kept(place, wc.next_deal(match))

    async def hint(self, request: Request) -> Response:
        place, match = self.current(request, *await texts(request, "token"))
        if match.current.turn is not place.seat:
            raise RefusedError(422, "not_your_turn", "It is not your turn.")
        lang = language(request)
        hint = bots.hint(wc.view(match, place.seat), lang)
        text = f"{wc.describe(hint.move, lang)} — {hint.reason}"
        return JSONResponse({"move": str(hint.move), "text": text})

    async def review(self, request: Request) -> Response:
        place, match = self.current(request, *await texts(request, "token"))
        state, names = match.current, self.store.people(place.table)
        if not state.is_over or state.trump is None:  # Until then it would show hidden cards.
            raise RefusedError(422, "no_review", "Only a deal that was played can be reviewed.")
        found = await asyncio.to_thread(review, state, language(request), names)
        return JSONResponse(found)

    async def screens(self, request: Request) -> Response:
        """Push a line of JSON now, and after each change."""
        table, seat, _ = self.place(request)

        async def lines() -> AsyncIterator[str]:
            with self.tables.watching(table) as changed:
                while await changed.wait():
                    changed.clear()
                    view = wc.view(self.store.load(table), seat)
                    yield (
                        json.dumps(screen(view, self.store.people(table), language(request))) + "\n"
                    )

        return StreamingResponse(
            lines(), 200, {"Cache-Control": "no-store"}, "application/x-ndjson"
        )


def application(tables: Tables) -> Starlette:
    api, html = Api(tables), Path(__file__).with_name("whist.html")
    posts = [api.start, api.invite, api.join, api.move, api.claim, api.next, api.hint, api.review]
    routes = [Route(f"/{post.__name__}", post, methods=["POST"]) for post in posts]
    routes += [
        Route("/screens", api.screens),
        Route("/", lambda _: FileResponse(html, headers={"Content-Security-Policy": POLICY})),
    ]
    errors = (RefusedError, wc.IllegalMoveError, wc.ParseError, sqlite3.Error, ClientDisconnect)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, refused))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="0 takes a free one")
    parser.add_argument("--database", type=Path, default="whist.sqlite", help="keeps the matches")
    parser.add_argument("--pause", type=float, default=0.8, help="seconds before a computer's move")
    options = parser.parse_args()
    try:
        listener = socket.create_server((options.host, options.port))
        app = application(Tables(Store(options.database), options.pause))
    except (OSError, OverflowError, sqlite3.Error) as error:
        parser.error(f"cannot start: {error}")
    print(f"The table is at http://{options.host}:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
