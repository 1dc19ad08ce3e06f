"""A row with its points, and what it passes on to the next."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from whistcore._match.tallies import Tally, next_score
from whistcore._verbs.families import Score
from whistcore.club._results import Reading, read
from whistcore.club._rows import Adjustment, Row


class Entry(NamedTuple):
    row: Row
    points: Mapping[str, int]  # For the row's own names.
    reading: Reading | None = None  # A deal has these two.
    score: Score | None = None


def entered(row: Row, tally: Tally) -> tuple[Entry, Tally]:
    """Score a row as the next one, and spell its contract as a record does."""
    if isinstance(row, Adjustment):
        return Entry(row, dict(row.points)), tally
    reading = read(tally.rules, row)
    score: Any = next_score(tally, reading.result)
    if reading.bid and row.contract != str(reading.bid):
        row = attrs.evolve(row, contract=str(reading.bid))
    points = dict(zip(row.players, score.points.values(), strict=True))
    return Entry(row, points, reading, score), tally.after(score).from_nil()
