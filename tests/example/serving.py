"""The example table, run as a user runs it: in its own process, on loopback."""

import contextlib
import json
import secrets
import sqlite3
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from websockets.sync.client import connect

from whistcore import records

EXAMPLE = Path(__file__).parents[2] / "docs/examples/table"


class Server:
    def __init__(self, database, pause=0, *options, env=None):
        options = [f"--database={database}", f"--pause={pause}", "--port=0", *options]
        command = [sys.executable, EXAMPLE / "server.py", *options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=env
        )
        self.url = self.process.stdout.readline().split()[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()  # As in a power cut: it gets no chance to tidy up.
        self.errors = self.process.communicate()[1]

    @contextlib.contextmanager
    def request(self, method, path, secret="", body=None, scheme="Bearer"):
        with contextlib.closing(HTTPConnection(urlsplit(self.url).netloc, timeout=30)) as link:
            link.request(method, path, body, {"Authorization": f"{scheme} {secret}"})
            with link.getresponse() as response:
                yield response

    def post(self, path, secret="", body=None, **fields):
        with self.request("POST", path, secret, body or json.dumps(fields)) as response:
            return response.status, json.load(response)

    def start(self, game="contract", name="Host"):
        secret = secrets.token_hex()
        assert (
            self.post("/start", body=json.dumps({"game": game, "name": name, "secret": secret}))[0]
            == 200
        )
        return secret

    def join(self, invitation, name, secret=None):
        """Give the status or the error, and the secret that was sent."""
        secret = secret or secrets.token_hex()
        status, answer = self.post(
            "/join", invitation, json.dumps({"name": name, "secret": secret})
        )
        return answer.get("error", status), secret

    @contextlib.contextmanager
    def socket(self, secret, lang="en"):
        with connect(f"ws{self.url[4:]}screens?lang={lang}", proxy=None, max_queue=None) as socket:
            socket.send(secret)
            yield socket

    @contextlib.contextmanager
    def screens(self, secret, lang="en"):
        with self.socket(secret, lang) as socket:
            yield filter(None, map(json.loads, socket))

    def screen(self, secret, lang="en"):
        with self.screens(secret, lang) as screens:
            return next(screens)


def stored(database, match=None):
    """Read the newest table's match, after replacing it if one is given."""
    newest = "WHERE id = (SELECT max(id) FROM matches)"
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        if match:
            db.execute(f"UPDATE matches SET record = ? {newest}", [records.dumps(match)])
        return records.loads(db.execute(f"SELECT record FROM matches {newest}").fetchone()[0])
