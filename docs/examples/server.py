"""One table behind HTTP, and a client that tries it."""

import contextlib
import json
import secrets
import tempfile
import threading
from collections.abc import Iterator
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import whistcore as wc
from whistcore import records

SECRETS = {seat: secrets.token_urlsafe() for seat in wc.Seat}
SEATS = {secret: seat for seat, secret in SECRETS.items()}


class Table:
    """A match that is saved before any move is acknowledged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.match: wc.Match = wc.new_match(wc.ContractRules())
        if path.exists():
            self.match = records.loads(path.read_bytes(), expect=wc.Match)
        self.keep(self.match)

    def keep(self, match: wc.Match) -> None:
        draft = self.path.with_suffix(".tmp")
        draft.write_text(records.dumps(match))
        draft.replace(self.path)
        self.match = match

    def view(self, seat: wc.Seat | None) -> Any:
        view = wc.view(self.match, seat)
        return {"view": json.loads(records.dumps(view)), "token": view.token}

    def move(self, seat: wc.Seat, message: Any) -> tuple[int, Any]:
        if message["token"] != wc.view(self.match, seat).token:
            return 409, {"error": "stale", "message": "The table has moved on."}
        try:
            match = wc.advance(self.match, wc.parse_move(message["move"]), seat=seat)
        except wc.IllegalMoveError as error:
            return 422, {"error": error.code, "message": wc.describe(error)}
        # A real table would pause here, for the players to see the score.
        self.keep(wc.next_deal(match) if match.current.is_over and not match.is_over else match)
        return 200, self.view(seat)


@contextlib.contextmanager
def serving(table: Table) -> Iterator[int]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.reply(200, table.view(SEATS.get(self.headers.get("Secret", ""))))

        def do_POST(self) -> None:
            seat = SEATS.get(self.headers.get("Secret", ""))
            try:
                length = min(max(int(self.headers.get("Content-Length", 0)), 0), 2000)
                message = json.loads(self.rfile.read(length))
                status, body = table.move(seat, message) if seat else (403, {"error": "no_seat"})
            except (ValueError, TypeError, KeyError, RecursionError):  # ParseError is among them.
                status, body = 400, {"error": "malformed"}
            self.reply(status, body)

        def reply(self, status: int, body: Any) -> None:
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, format: str, *args: Any) -> None:
            """Keep quiet."""

    # HTTPServer takes one request at a time. With threads, hold a lock around Table.move.
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def request(port: int, secret: str, message: Any = None) -> tuple[int, Any]:
    with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
        method, body = ("POST", json.dumps(message)) if message else ("GET", None)
        connection.request(method, "/", body, {"Secret": secret})
        response = connection.getresponse()
        return response.status, json.load(response)


def send(port: int, secret: str, seen: Any, move: str) -> None:
    message = {"move": move, "token": seen["token"]}
    status, body = request(port, secret, message)
    print(f"{move}: {status}", body.get("error") or body["view"]["history"])


with tempfile.TemporaryDirectory() as folder:
    save, east, south = Path(folder, "table.json"), SECRETS[wc.Seat.EAST], SECRETS[wc.Seat.SOUTH]
    with serving(Table(save)) as port:
        _, seen = request(port, east)
        print(
            f"East sees {len(seen['view']['hand'])} cards, a spectator",
            len(request(port, "")[1]["view"]["hand"]),
        )
        send(port, "a stranger", seen, "pass")
        send(port, south, seen, "pass")
        send(port, east, seen, "solo 3 H")
        send(port, east, seen, "hello")
        send(port, east, seen, "solo 5 H")
        send(port, east, seen, "solo 5 H")  # Sent again, as after a lost reply.
        _, before = request(port, south)

    with serving(Table(save)) as port:
        _, seen = request(port, south)
        print("The same after a restart:", seen == before)
        print("join H would make", seen["view"]["proposals"]["join H"])
