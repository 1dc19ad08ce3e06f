"""A pad and standings as aligned text. Figures come first, so that no text can pass for one."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from whistcore._boston.scoring import BostonScore
from whistcore._classic.scoring import ClassicScore
from whistcore._text import boston, classic
from whistcore._text.languages import as_text
from whistcore._text.writer import Writer
from whistcore._values.phrases import signed
from whistcore._values.seats import SEATS
from whistcore.club._entries import Entry
from whistcore.club._rows import Adjustment


def pad_table(writer: Writer, entries: Iterable[Entry], totals: Mapping[str, int]) -> str:
    names = [*totals]
    lines = [["", *names, ""]]
    for number, entry in enumerate(entries, 1):
        points = (signed(entry.points[name]) if name in entry.points else "" for name in names)
        lines.append([str(number), *points, _text_of(writer, entry, names)])
    return aligned([*lines, [writer.say("pad.totals"), *map(total, totals.values()), ""]])


def total(points: int) -> str:
    return signed(points).lstrip("+")


def aligned(lines: Sequence[Sequence[str]]) -> str:
    """Align every column to the right, but for the last."""
    cells = [[_as_cell(text) for text in line] for line in lines]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)][:-1]

    def written(line: list[str]) -> str:
        padded = (
            " " * (width - _width(text)) + text
            for text, width in zip(line[:-1], widths, strict=True)
        )
        return "  ".join([*padded, line[-1]]).rstrip(" ")

    return "\n".join(map(written, cells))


def _as_cell(text: str) -> str:
    """End right-to-left text with a mark, or it would be shown in the next column's place."""
    if text.isascii() and text.isprintable():
        return text
    return as_text(text) + "\u200e" * any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def _width(text: str) -> int:
    """Count a terminal's columns: none for an accent or a mark, and two for a wide letter."""
    if text.isascii():
        return len(text)
    shown = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(char) in ("W", "F")) for char in shown)


def _text_of(writer: Writer, entry: Entry, names: list[str]) -> str:
    row, _, reading, score = entry
    if isinstance(row, Adjustment):
        return row.note
    writer = writer.with_names(dict(zip(SEATS, row.players, strict=True)))
    if isinstance(score, ClassicScore):
        seats = sorted(SEATS, key=lambda seat: names.index(row.players[seat._index]))
        side = seats[0], seats[0].opposite  # In the order of the columns, whoever dealt.
        sides = side, tuple([seat for seat in seats if seat not in side])
        return writer.say("semicolon").join(classic.side_score(writer, score, s) for s in sides)
    if not (reading and reading.bid and score and score.contract):
        return writer.say("score.passed_out")
    contract = writer.bid(reading.bid.name, reading.bid.suit, takes_a_suit=reading.takes_a_suit)
    if isinstance(score, BostonScore):
        outcomes = writer.say("semicolon").join(boston.outcomes(writer, score, contract))
        return boston.with_doubling(writer, score, outcomes)
    return writer.outcome(contract, score.contract.attackers, score.tricks, is_made=score.made)
