"""The keys with which a typed file changes a ladder, and need not write it out."""

from collections.abc import Iterator
from typing import Any

from whistcore import boston
from whistcore._boston.ladder import Ladder
from whistcore._boston.rules import LONGEST_LADDER
from whistcore._values.checks import quote
from whistcore._values.errors import RecordError
from whistcore.records._ladders import read_terms, terms_named, with_amounts
from whistcore.records._nodes import Node

SHORTHANDS = ("without", "with", "points")  # In the order in which they apply.

_Contracts = list[boston.Terms]


def changed_options(
    node: Node, game: boston.BostonRules, options: dict[str, Any]
) -> dict[str, Any]:
    """Apply a file's shorthands to its own ladder, or else to the game's."""
    ladder, given = [*options.get("ladder", game.ladder)], node.of_type(dict)
    usual = Ladder((*game.ladder, *ladder))
    if "without" in given:
        ladder = _without(node.field("without"), ladder)
    if "with" in given:
        ladder = _with(node.field("with"), ladder, usual)
    if "points" in given:
        ladder = _with_points(node.field("points"), ladder)
    if node.is_strict:
        _require_rows_to_fit(node, ladder, usual)
    return options | {"ladder": tuple(ladder)}


def _without(node: Node, ladder: _Contracts) -> _Contracts:
    known = Ladder(tuple(ladder))
    dropped = {terms_named(item.of_type(str), known, item.path).name for item in _items(node)}
    return [terms for terms in ladder if terms.name not in dropped]


def _with(node: Node, ladder: _Contracts, usual: Ladder) -> _Contracts:
    seen = set()
    for item in _items(node):
        given, terms = item.of_type(dict), read_terms(item, usual, "above")
        if terms.name in seen:
            raise RecordError(f"{item.path} is a second object for {terms.name}")
        seen.add(terms.name)
        names = [each.name for each in ladder]
        ladder = [each for each in ladder if each.name != terms.name]
        if "above" in given:
            ladder.insert(_place_above(item.field("above"), ladder), terms)
        elif terms.name in names:
            ladder.insert(names.index(terms.name), terms)
        else:
            raise RecordError(
                f"{item.path}: {terms.name} is not in the ladder, so it needs the key 'above': "
                "the contract just below it, or null if it is the lowest"
            )
    return ladder


def _place_above(node: Node, others: _Contracts) -> int:
    if node.value is None:
        return 0
    return others.index(terms_named(node.of_type(str), Ladder(tuple(others)), node.path)) + 1


def _with_points(node: Node, ladder: _Contracts) -> _Contracts:
    known, changed = Ladder(tuple(ladder)), dict[str, boston.Terms]()
    for text, value in node.of_type(dict).items():
        terms = terms_named(text, known, f"a key of {node.path}")
        if terms.name in changed:
            raise RecordError(f"{node.path} has a second key for {terms.name}, {quote(text)}")
        amounts = Node(value, f"{node.path}.{terms.name}")
        changed[terms.name] = with_amounts(terms, amounts, node.path)
    return [changed.get(terms.name, terms) for terms in ladder]


def _require_rows_to_fit(node: Node, ladder: _Contracts, usual: Ladder) -> None:
    """Refuse new ``tricks`` under which a row that was left as it is pays for the wrong results."""
    final = {terms.name: terms for terms in ladder}
    for item in (item for key in ("ladder", "with") for item in _items(node.optional(key))):
        if not (isinstance(keys := item.value, dict) and "tricks" in keys) or "points" in keys:
            continue
        inherited = read_terms(item, usual, "above")
        terms, row = final.get(inherited.name), inherited.points
        if not (terms and isinstance(row, tuple) and row == terms.points):
            continue
        for tricks, amount in enumerate(row):
            if (tricks in terms.tricks) != (amount > 0):
                result = "making it" if tricks in terms.tricks else "failing"
                raise RecordError(
                    f"{item.path}: with these tricks, the usual row of {terms.name} has {amount:+} "
                    f"for {result} with {tricks}. Give it points too: one number, or a row"
                )


def _items(node: Node | None) -> Iterator[Node]:
    if node and len(node.of_type(list)) > LONGEST_LADDER:
        raise RecordError(f"{node.path} is too long: the limit is {LONGEST_LADDER} contracts")
    return node.items() if node else iter(())
