"""The example table, run as a user runs it: in its own process, on loopback."""

import contextlib
import json
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

EXAMPLE = Path(__file__).parents[2] / "docs/examples/table"


class Server:
    def __init__(self, database, pause=0, port=0):
        options = [f"--database={database}", f"--pause={pause}", f"--port={port}"]
        command = [sys.executable, EXAMPLE / "server.py", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()  # As in a power cut: it gets no chance to tidy up.
        self.process.communicate()

    @contextlib.contextmanager
    def request(self, method, path, secret="", body=None):
        with contextlib.closing(HTTPConnection(urlsplit(self.url).netloc, timeout=30)) as link:
            link.request(method, path, body, {"Authorization": f"Bearer {secret}"})
            with link.getresponse() as response:
                yield response

    def post(self, path, secret="", body=None, **fields):
        with self.request("POST", path, secret, body or json.dumps(fields)) as response:
            return response.status, json.load(response)

    def start(self, game="contract", name="Host"):
        return self.post("/start", game=game, name=name)[1]["secret"]

    @contextlib.contextmanager
    def screens(self, secret, lang="en"):
        with self.request("GET", f"/screens?lang={lang}", secret) as response:
            yield map(json.loads, response)

    def screen(self, secret, lang="en"):
        with self.screens(secret, lang) as screens:
            return next(screens)
