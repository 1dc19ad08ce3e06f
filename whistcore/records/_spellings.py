"""How names and options are spelt in JSON. A format is frozen, so its names are written out."""

import contextlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._contract.points import PointsKey, key_of, name_of
from whistcore._text.parsing import contract_named
from whistcore._values.amounts import Amounts
from whistcore._values.checks import quote
from whistcore._values.errors import RecordError
from whistcore.records._nodes import Node, located

SEATS = {"N": wc.Seat.NORTH, "E": wc.Seat.EAST, "S": wc.Seat.SOUTH, "W": wc.Seat.WEST}
SUITS = {"S": wc.Suit.SPADES, "C": wc.Suit.CLUBS, "D": wc.Suit.DIAMONDS, "H": wc.Suit.HEARTS}
TRUMPS: dict[str, wc.Trump] = {**SUITS, "NT": wc.NO_TRUMP}
_SPECIALS = {
    "petite-misere": wc.ContractKind.PETITE_MISERE,
    "picolo": wc.ContractKind.PICOLO,
    "trou": wc.ContractKind.TROU,
    "grande-misere": wc.ContractKind.GRANDE_MISERE,
    "petit-chelem": wc.ContractKind.PETIT_CHELEM,
    "chelem": wc.ContractKind.CHELEM,
}
KINDS = {"solo": wc.ContractKind.SOLO, "duo": wc.ContractKind.DUO, **_SPECIALS}

# The keys of ``points``. They include impossible levels, so that the rules can say what is wrong.
_KEYS = {
    name_of(key := key_of(kind, level)): key
    for kind in KINDS.values()
    for level in (None, *range(10))
}


class Spelling(NamedTuple):
    """How an option is written and read, and which of its values can be."""

    write: Callable[[Any], object]
    read: Callable[[Node], object]
    holds: Callable[[Any], bool] = lambda _: True


def read_card(node: Node) -> wc.Card:
    with located(node.path):
        return wc.parse_card(node.of_type(str))


def _read_points(node: Node) -> dict[PointsKey, object]:
    points: dict[PointsKey, object] = {}
    for name, value in node.of_type(dict).items():
        key = _KEYS.get(_as_written(name) if node.is_typed else name)
        if key is None:
            expected = "a contract without its suit, such as picolo or solo 5"
            raise RecordError(f"a key of {node.path} must be {expected}, not {quote(name)}")
        if key in points:
            raise RecordError(f"{node.path} has a second key for {name_of(key)}, {quote(name)}")
        points[key] = _read_amounts(Node(value, f"{node.path}.{name_of(key)}"))
    return points


def _read_amounts(node: Node) -> int | list[int]:
    is_row = isinstance(node.value, list)
    return [item.of_type(int) for item in node.items()] if is_row else node.of_type(int)


def _write_amounts(amounts: Amounts) -> object:
    return list(amounts) if isinstance(amounts, tuple) else amounts


def or_null(spelling: Spelling) -> Spelling:
    return Spelling(
        lambda value: None if value is None else spelling.write(value),
        lambda node: None if node.value is None else spelling.read(node),
    )


def _read_special(node: Node) -> wc.ContractKind:
    if node.is_typed:
        node = node._replace(value=_as_written(node.of_type(str)))
    return node.one_of(_SPECIALS)


def _read_trump(node: Node) -> wc.Trump:
    if node.is_typed:
        with contextlib.suppress(wc.ParseError):
            if isinstance(move := wc.parse_move(f"trump {node.of_type(str)}"), wc.NameTrump):
                return move.trump
    return node.one_of(TRUMPS)


def _as_written(typed: str) -> str:
    """Respell a contract's name as a person may type it, such as "Petite misère" or "Solo5"."""
    return contract_named(typed[:100]) or typed


def _write_points(points: Mapping[PointsKey, Amounts]) -> dict[str, object]:
    return {name_of(key): _write_amounts(amounts) for key, amounts in points.items()}


NUMBER = Spelling(int, lambda node: node.of_type(int))
FLAG = Spelling(bool, lambda node: node.of_type(bool))
TEXT = Spelling(str, lambda node: node.of_type(str))
AMOUNTS = Spelling(_write_amounts, _read_amounts)
ORDER = Spelling(
    lambda kinds: [kind.value for kind in kinds], lambda node: (*map(_read_special, node.items()),)
)
ORDER_OF_SIX = ORDER._replace(holds=lambda kinds: set(kinds) == set(_SPECIALS.values()))
ROTATION = Spelling(lambda trumps: [*map(str, trumps)], lambda node: map(_read_trump, node.items()))
POINTS = Spelling(_write_points, _read_points)
