"""The record of a club's pad."""

import itertools
from typing import Any

import whistcore as wc
from whistcore import club
from whistcore._values.checks import quote
from whistcore._values.errors import RecordError
from whistcore.records._fields import Fields
from whistcore.records._nodes import Node, located
from whistcore.records._spellings import AMOUNTS, NUMBER, TEXT, Spelling, or_null

_NAMES = Spelling(list, lambda node: (item.of_type(str) for item in node.items()))


def _read_points(node: Node) -> dict[str, int]:
    points = node.of_type(dict).items()
    return {name: Node(n, f"{node.path}[{quote(name)}]").of_type(int) for name, n in points}


_ROWS: dict[type, dict[str, Spelling]] = {
    club.Deal: {
        "players": _NAMES,
        "contract": or_null(TEXT),
        "attackers": _NAMES,
        "tricks": AMOUNTS,
        "honours": or_null(NUMBER),
    },
    club.Adjustment: {"points": Spelling(dict, _read_points), "note": TEXT},
}


def write_pad(pad: club.Pad) -> Fields:
    rows = [_write_row(row) for row in pad.rows]
    return {"players": list(pad.players), "dealer": pad.dealer, "rows": rows}


def _write_row(row: club.Deal | club.Adjustment) -> Fields:
    fields = _ROWS[club.Deal if isinstance(row, club.Deal) else club.Adjustment]
    return {key: spelling.write(getattr(row, key)) for key, spelling in fields.items()}


def read_pad(record: Node, rules: wc.Rules) -> club.Pad:
    players: Any = _NAMES.read(record.field("players"))
    dealer, rows = record.field("dealer").of_type(str), record.field("rows").items()
    try:
        return club.Pad(
            rules, players, dealer=dealer, rows=map(_read_row, rows, itertools.count(1))
        )
    except wc.SetupError as error:  # It names the row.
        raise RecordError(str(error)) from error


def _read_row(node: Node, number: int) -> Any:
    kind = club.Adjustment if "points" in node.of_type(dict) else club.Deal
    node.only(*_ROWS[kind])
    fields: dict[str, Any] = {key: how.read(node.field(key)) for key, how in _ROWS[kind].items()}
    with located(f"row {number}"):
        return kind(**fields)
