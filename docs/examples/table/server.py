"""A whist table in the browser. ``python server.py --help`` lists its options."""

import argparse
import contextlib
import mimetypes
import socket
import sqlite3
from pathlib import Path

import uvicorn
from api import Api
from checks import LONGEST_BODY, RefusedError, refused
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from store import Store
from tables import Tables

import whistcore as wc

POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'"


def application(tables: Tables) -> Starlette:
    # Windows may call these plain text, which a browser will not run or apply.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    api = Api(tables)
    posts = [api.about, api.start, api.relieve, api.invite, api.join]
    posts += [api.move, api.claim, api.next, api.hint, api.review]
    routes: list[BaseRoute] = [Route(f"/{post.__name__}", post, methods=["POST"]) for post in posts]
    routes += [
        WebSocketRoute("/screens", api.screens),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    errors = (RefusedError, wc.IllegalMoveError, wc.ParseError, sqlite3.Error, ClientDisconnect)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, refused))


def listen(host: str, port: int) -> socket.socket:
    """Bind a socket here, to learn which port is free."""
    family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    listener = socket.create_server(address, family=family)
    # Connections inherit this. Without it, the second part of an answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


if __name__ == "__main__":
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="0 takes a free one")
    parser.add_argument("--database", type=Path, default="whist.sqlite", help="keeps the matches")
    parser.add_argument("--pause", type=float, default=0.8, help="seconds before a computer's move")
    absence = "seconds with no page open, after which others may take a person's seat"
    parser.add_argument("--absence", type=float, default=30, help=absence)
    options = parser.parse_args()
    try:
        listener = listen(options.host, options.port)
        app = application(Tables(Store(options.database), options.pause, options.absence))
    except (OSError, OverflowError, sqlite3.Error) as error:
        parser.error(f"cannot start: {error}")
    host = f"[{options.host}]" if ":" in options.host else options.host
    print(f"The table is at http://{host}:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=LONGEST_BODY,
        headers=[("Content-Security-Policy", POLICY), ("Cache-Control", "no-cache")],
    )
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
