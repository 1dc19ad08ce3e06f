"""How the rules of a ``boston`` game are spelt: as what differs from one of the three games."""

import functools
import json
from collections.abc import Iterator
from importlib import resources
from typing import Any

import attrs

from whistcore import boston
from whistcore._text.boston_parsing import contracts_named
from whistcore._values.checks import quote
from whistcore._values.errors import RecordError
from whistcore.records._nodes import FIRST_STRICT_VERSION, Node, located
from whistcore.records._spellings import AMOUNTS, FLAG, NUMBER, TEXT, Spelling, or_null


def _read_tricks(node: Node) -> range:
    bounds = [item.of_type(int) for item in node.items()]
    if len(bounds) != 2:
        raise RecordError(f"{node.path} must be two numbers: the fewest tricks, and the most")
    return range(bounds[0], bounds[1] + 1)


_REQUIRED = {
    "who": TEXT,
    "trump": TEXT,
    "tricks": Spelling(lambda tricks: [tricks[0], tricks[-1]], _read_tricks),
    "points": AMOUNTS,
}
_FIELDS = _REQUIRED | {
    "defender_points": or_null(AMOUNTS),
    "attacker_leads": FLAG,
    "discards": FLAG,
    "exposed_after": or_null(NUMBER),
    "shared": FLAG,
    "first_call_only": FLAG,
}
_DEFAULTS = {field.name: field.default for field in attrs.fields(boston.Terms)}


def games_of_version_3() -> dict[str, boston.BostonRules]:
    """Read the tables that a version 3 record names: those of release 1.2.0, written out."""
    tables = json.loads(resources.files(__package__).joinpath("_games_3.json").read_bytes())
    for table in tables.values():
        table["ladder"] = [
            boston.Terms(**terms | {"tricks": _read_tricks(Node(terms["tricks"]))})
            for terms in table["ladder"]
        ]
    return {name: boston.BostonRules(**table) for name, table in tables.items()}


def options_beside(game: boston.BostonRules, version: int) -> dict[str, Spelling]:
    def holds(terms: boston.Terms) -> bool:
        needs_4 = terms.first_call_only and terms.trump != "bid"
        return type(terms) is boston.Terms and (version >= 4 or not needs_4)

    is_strict = version >= FIRST_STRICT_VERSION
    return {
        "ladder": Spelling(
            lambda ladder: [_write_terms(terms, game, is_strict=is_strict) for terms in ladder],
            lambda node: _read_ladder(node, game),
            lambda ladder: all(map(holds, ladder)),
        ),
        "packets": Spelling(list, lambda node: (size.of_type(int) for size in node.items())),
        "turn_up": FLAG,
        "waiting": or_null(TEXT),
        "parole_from": or_null(NUMBER),
        "trou_may_change_trump": FLAG,
        "four_aces_play_higher": FLAG,
        "deals": NUMBER,
        "redeal_passed_out": FLAG,
        "double_after_pass": FLAG,
    }


def with_points(node: Node, rules: boston.BostonRules) -> boston.BostonRules:
    """Apply ``points``, which in a typed file is short for changing only amounts."""
    changed: dict[str, boston.Terms] = {}
    for text, value in node.of_type(dict).items():
        terms = _terms_named(text, rules, f"a key of {node.path}", is_typed=True)
        if terms.name in changed:
            raise RecordError(f"{node.path} has a second key for {terms.name}, {quote(text)}")
        points = AMOUNTS.read(Node(value, f"{node.path}.{terms.name}"))
        with located(node.path):
            changed[terms.name] = attrs.evolve(terms, points=points)  # type: ignore[arg-type]
    return attrs.evolve(rules, ladder=[changed.get(terms.name, terms) for terms in rules.ladder])


def require_rows_to_fit(node: Node, game: boston.BostonRules, rules: boston.BostonRules) -> None:
    """Refuse new ``tricks`` under which a row that was left as it is pays for the wrong results."""
    ladder = node.optional("ladder")
    for item, terms in zip(ladder.items() if ladder else (), rules.ladder, strict=False):
        usual, row = game._ladder.terms.get(terms.name), terms.points
        if not (isinstance(item.value, dict) and isinstance(row, tuple)) or "points" in item.value:
            continue
        for tricks, amount in enumerate(row if usual and row == usual.points else ()):
            if (tricks in terms.tricks) != (amount > 0):
                result = "making it" if tricks in terms.tricks else "failing"
                raise RecordError(
                    f"{item.path}: with these tricks, the usual row of {terms.name} has {amount:+} "
                    f"for {result} with {tricks}. Give it points too: one number, or a row"
                )


def _write_terms(terms: boston.Terms, game: boston.BostonRules, *, is_strict: bool) -> object:
    usual = game._ladder.terms.get(terms.name)
    changed = {
        name
        for name in _FIELDS
        if getattr(terms, name) != (getattr(usual, name) if usual else _DEFAULTS[name])
    }
    if is_strict and "tricks" in changed:
        changed.add("points")
    fields = {key: _FIELDS[key].write(getattr(terms, key)) for key in _FIELDS if key in changed}
    if is_strict and not usual and _reads_as_ours(terms.name, game):
        fields["is_new"] = True  # Or its name would be read as our word for another.
    return {"name": terms.name, **fields} if fields else terms.name


def _read_ladder(node: Node, game: boston.BostonRules) -> Iterator[boston.Terms]:
    written: dict[str, str] = {}
    for item in node.items():
        terms = _read_terms(item, game)
        name = item.value if isinstance(item.value, str) else item.field("name").of_type(str)
        if written.setdefault(terms.name, name) != name:
            raise RecordError(
                f"{item.path}: {quote(name)} and {quote(written[terms.name])} both mean "
                f"{terms.name}. Give a new contract another name"
            )
        yield terms


def _read_terms(node: Node, game: boston.BostonRules) -> boston.Terms:
    if isinstance(node.value, str):
        return _terms_named(node.value, game, node.path, is_typed=node.is_typed)
    given = node.only("name", "is_new", *_FIELDS).of_type(dict)
    name = node.field("name").of_type(str)
    fields: dict[str, Any] = {k: _FIELDS[k].read(node.field(k)) for k in given if k in _FIELDS}
    is_new = "is_new" in given and node.field("is_new").of_type(bool)
    is_ours = name in game._ladder.terms or (
        node.is_strict and not is_new and _name_meant(name, game)
    )
    if given.keys() >= _REQUIRED.keys() and not is_ours:
        with located(node.path):
            return boston.Terms(name, **fields)
    place = f"without all of {', '.join(_REQUIRED)}, {node.path}.name"
    usual = _terms_named(name, game, place, is_typed=node.is_typed)
    is_translated = name != usual.name
    with located(f"{node.path} ({quote(name)} is {usual.name})" if is_translated else node.path):
        return attrs.evolve(usual, **fields)


def _name_meant(text: str, game: boston.BostonRules) -> str | None:
    names = _names(text, game, is_typed=True)
    return names[0] if len(names) == 1 else None


_reads_as_ours = functools.lru_cache(maxsize=1024)(_name_meant)  # A table is written at every move.


def _names(text: str, rules: boston.BostonRules, *, is_typed: bool) -> list[str]:
    if text in rules._ladder.terms:
        return [text]
    return contracts_named(text, rules._ladder) if is_typed else []


def _terms_named(
    text: str, rules: boston.BostonRules, place: str, *, is_typed: bool
) -> boston.Terms:
    known = rules._ladder.terms
    names = _names(text, rules, is_typed=is_typed)
    if len(names) != 1:
        raise RecordError(f"{place} must be one of {', '.join(names or known)}, not {quote(text)}")
    return known[names[0]]
