"""Writing the small values that every family's records have."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import whistcore as wc
from whistcore._values.moves import MOVES

Fields = dict[str, Any]


class _Texts(dict[object, str]):
    def __missing__(self, value: object) -> str:
        return str(value)


# A view has a hundred of these, and a server writes one for each seat at each move.
TEXTS = _Texts({each: str(each) for each in (*MOVES, *wc.Suit)})


def by_seat(values: Mapping[wc.Seat, Any], plain: Callable[[Any], object] = int) -> Fields:
    return {seat._value_: plain(value) for seat, value in values.items()}


def text(value: object) -> str | None:
    return None if value is None else str(value)


def texts(values: Iterable[object]) -> list[str]:
    return [TEXTS[value] for value in values]


def letter(seat: wc.Seat | None) -> str | None:
    return seat.value if seat else None


def letters(seats: Iterable[wc.Seat]) -> list[str]:
    return [seat.value for seat in seats]
