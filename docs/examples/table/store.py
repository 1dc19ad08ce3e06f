"""Matches and seats, in SQLite. Each method has committed by the time it returns."""

import hashlib
import secrets
import sqlite3
from pathlib import Path
from typing import NamedTuple

import whistcore as wc
from whistcore import records

SCHEMA = """
PRAGMA journal_mode = WAL;  -- So that a backup does not hold up a move.
CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (
    match INTEGER, seat TEXT, digest TEXT UNIQUE, name TEXT, PRIMARY KEY (match, seat)
);
"""


class Place(NamedTuple):
    table: int
    seat: wc.Seat
    name: str | None  # An invitation has none.


class Store:
    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)  # A record has every hand.
        self.db = sqlite3.connect(path, timeout=0.5)
        self.db.executescript(SCHEMA)

    def create(self, match: wc.Match) -> int:
        with self.db:
            row = self.db.execute("INSERT INTO matches VALUES (NULL, ?)", [records.dumps(match)])
        return row.lastrowid or 0

    def load(self, table: int) -> wc.Match:
        (record,) = self.db.execute("SELECT record FROM matches WHERE id = ?", [table]).fetchone()
        return records.loads(record, expect=wc.Match)

    def save(self, table: int, match: wc.Match) -> None:
        with self.db:
            self.db.execute("REPLACE INTO matches VALUES (?, ?)", [table, records.dumps(match)])

    def new_secret(self, place: Place) -> str:
        """It replaces the seat's earlier secret."""
        secret = secrets.token_urlsafe()
        row = [place.table, place.seat.name, digest(secret), place.name]
        with self.db:
            self.db.execute("REPLACE INTO seats VALUES (?, ?, ?, ?)", row)
        return secret

    def place(self, secret: str) -> Place | None:
        query = "SELECT match, seat, name FROM seats WHERE digest = ?"
        row = self.db.execute(query, [digest(secret)]).fetchone()
        return Place(row[0], wc.Seat[row[1]], row[2]) if row else None

    def people(self, table: int) -> dict[wc.Seat, str]:
        """The computer plays every other seat."""
        query = "SELECT seat, name FROM seats WHERE match = ? AND name IS NOT NULL"
        return {wc.Seat[seat]: name for seat, name in self.db.execute(query, [table])}


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
