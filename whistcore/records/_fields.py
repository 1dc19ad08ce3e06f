"""Writing the small values that every family's records have."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import whistcore as wc
from whistcore._values.seats import BySeat

Fields = dict[str, Any]


def by_seat(values: Mapping[wc.Seat, Any], plain: Callable[[Any], object] = int) -> Fields:
    if type(values) is BySeat:
        north, east, south, west = values._values
        return {"N": plain(north), "E": plain(east), "S": plain(south), "W": plain(west)}
    return {seat._value_: plain(value) for seat, value in values.items()}


def text(value: object) -> str | None:
    return None if value is None else str(value)


def letter(seat: wc.Seat | None) -> str | None:
    return seat._value_ if seat else None


def letters(seats: Iterable[wc.Seat]) -> list[str]:
    return [seat._value_ for seat in seats]
