"""Matches and seats, in SQLite. Each method has committed by the time it returns."""

import hashlib
import sqlite3
from pathlib import Path
from typing import Literal, NamedTuple

import whistcore as wc
from whistcore import records

# A table is known by the id of its match, which a rematch keeps.
SCHEMA = """
PRAGMA journal_mode = WAL;  -- So that a backup does not hold up a move.
CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS earlier_matches (match INTEGER, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS concessions (match INTEGER PRIMARY KEY, token TEXT, name TEXT);
CREATE TABLE IF NOT EXISTS seats (
    match INTEGER, seat TEXT, digest TEXT UNIQUE, name TEXT, PRIMARY KEY (match, seat)
);
CREATE TABLE IF NOT EXISTS invitations (
    match INTEGER, seat TEXT, digest TEXT UNIQUE, PRIMARY KEY (match, seat)
);
CREATE TABLE IF NOT EXISTS stand_ins (
    match INTEGER, seat TEXT, why TEXT, PRIMARY KEY (match, seat)
);
CREATE TABLE IF NOT EXISTS replaced (digest TEXT PRIMARY KEY);
"""

# Why the computer plays for a person: until they are back, or until this deal is over.
StandIn = Literal["away", "newcomer"]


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

    def save(self, table: int, match: wc.Match, conceded_by: str | None = None) -> None:
        with self.db:
            self.db.execute("REPLACE INTO matches VALUES (?, ?)", [table, records.dumps(match)])
            if match.current.is_over:
                self.db.execute(
                    "DELETE FROM stand_ins WHERE match = ? AND why = 'newcomer'", [table]
                )
                # Without a name too, or an older concession could pass for this deal's.
                row = [table, wc.view(match, None).token, conceded_by]
                self.db.execute("REPLACE INTO concessions VALUES (?, ?, ?)", row)

    def rematch(self, table: int, match: wc.Match) -> None:
        with self.db:
            self.db.execute(
                "INSERT INTO earlier_matches SELECT * FROM matches WHERE id = ?", [table]
            )
            self.save(table, match)

    def match_before(self, table: int) -> wc.Match | None:
        query = "SELECT record FROM earlier_matches WHERE match = ? ORDER BY rowid DESC"
        row = self.db.execute(query, [table]).fetchone()
        return records.loads(row[0], expect=wc.Match) if row else None

    def conceder(self, table: int, token: str) -> str | None:
        query = "SELECT name FROM concessions WHERE match = ? AND token = ?"
        row = self.db.execute(query, [table, token]).fetchone()
        return row[0] if row else None

    def invite(self, table: int, seat: wc.Seat, secret: str) -> None:
        """It cancels any earlier invitation to the seat."""
        with self.db:
            row = [table, seat.name, digest(secret)]
            self.db.execute("REPLACE INTO invitations VALUES (?, ?, ?)", row)

    def sit(self, place: Place, secret: str, stand_in: StandIn | None = None) -> None:
        """Give a person a seat, or give it back. Any invitation or other holder loses it."""
        at, own = [place.table, place.seat.name], digest(secret)
        others = "SELECT digest FROM seats WHERE match = ? AND seat = ? AND digest != ?"
        with self.db:
            self.db.execute(f"REPLACE INTO replaced {others}", [*at, own])
            self.db.execute("REPLACE INTO seats VALUES (?, ?, ?, ?)", [*at, own, place.name])
            self.db.execute("DELETE FROM invitations WHERE match = ? AND seat = ?", at)
            self.stand_in(place.table, place.seat, stand_in)

    def stand_in(self, table: int, seat: wc.Seat, why: StandIn | None) -> None:
        with self.db:
            self.db.execute("REPLACE INTO stand_ins VALUES (?, ?, ?)", [table, seat.name, why])

    def stand_ins(self, table: int) -> dict[wc.Seat, StandIn]:
        query = "SELECT seat, why FROM stand_ins WHERE match = ? AND why IS NOT NULL"
        return {wc.Seat[seat]: why for seat, why in self.db.execute(query, [table])}

    def place(self, secret: str) -> Place | None:
        query = """SELECT match, seat, name FROM seats WHERE digest = :digest
            UNION SELECT match, seat, NULL FROM invitations WHERE digest = :digest"""
        row = self.db.execute(query, {"digest": digest(secret)}).fetchone()
        return Place(row[0], wc.Seat[row[1]], row[2]) if row else None

    def was_replaced(self, secret: str) -> bool:
        query = "SELECT 1 FROM replaced WHERE digest = ?"
        return bool(self.db.execute(query, [digest(secret)]).fetchone())

    def people(self, table: int) -> dict[wc.Seat, str]:
        """A seat with no name is an invitation that release 1.2.0 stored."""
        query = "SELECT seat, name FROM seats WHERE match = ? AND name IS NOT NULL"
        return {wc.Seat[seat]: name for seat, name in self.db.execute(query, [table])}

    def playing(self, table: int) -> dict[wc.Seat, str]:
        """The computer plays every other seat."""
        stand_ins = self.stand_ins(table)
        return {seat: name for seat, name in self.people(table).items() if seat not in stand_ins}


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
