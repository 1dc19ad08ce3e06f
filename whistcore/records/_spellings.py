"""How each type of option is spelt in JSON."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._contract.points import Amounts, PointsKey, key_of, name_of
from whistcore._text.parsing import without_accents
from whistcore._values.checks import quote
from whistcore._values.errors import RecordError
from whistcore.records._nodes import Node

_SIX_SPECIALS = {"petite-misere", "picolo", "trou", "grande-misere", "petit-chelem", "chelem"}
# Impossible levels too, so that the rules can say what is wrong with them.
_KEYS = {
    name_of(key := key_of(kind, level)): key
    for kind in wc.ContractKind
    for level in (None, *range(10))
}
_RUN_TOGETHER = {re.sub("[ -]", "", name): name for name in _KEYS}


class Spelling(NamedTuple):
    """How an option is written and read, and which of its values can be."""

    write: Callable[[Any], object]
    read: Callable[[Node], object]
    holds: Callable[[Any], bool] = lambda _: True


def _read_points(node: Node) -> dict[PointsKey, object]:
    points: dict[PointsKey, object] = {}
    for name, value in node.of_type(dict).items():
        key = _KEYS.get(_as_written(name) if node.is_typed else name)
        if key is None:
            expected = "a contract without its suit, such as picolo or solo 5"
            raise RecordError(f"a key of {node.path} must be {expected}, not {quote(name)}")
        if key in points:
            raise RecordError(f"{node.path} has a second key for {name_of(key)}, {quote(name)}")
        amounts = Node(value, f"{node.path}.{name_of(key)}")
        is_row = isinstance(value, list)
        points[key] = [n.of_type(int) for n in amounts.items()] if is_row else amounts.of_type(int)
    return points


def _read_kind(node: Node) -> wc.ContractKind:
    if node.is_typed and (name := _as_written(node.of_type(str))) in _KEYS:
        node = node._replace(value=name)
    return node.member(wc.ContractKind)


def _as_written(typed: str) -> str:
    """A person may type "Petite misère" or "Solo5"."""
    return _RUN_TOGETHER.get("".join(without_accents(typed[:100]).split()), typed)


def _write_points(points: Mapping[PointsKey, Amounts]) -> dict[str, object]:
    return {name_of(key): list(n) if isinstance(n, tuple) else n for key, n in points.items()}


NUMBER = Spelling(int, lambda node: node.of_type(int))
FLAG = Spelling(bool, lambda node: node.of_type(bool))
ORDER = Spelling(
    lambda kinds: [kind.value for kind in kinds], lambda node: [*map(_read_kind, node.items())]
)
ORDER_OF_SIX = ORDER._replace(holds=lambda kinds: {kind.value for kind in kinds} == _SIX_SPECIALS)
POINTS = Spelling(_write_points, _read_points)
