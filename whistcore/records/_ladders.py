"""How the rules of a ``boston`` game are spelt: as what differs from one of the three games."""

import functools
import itertools
import json
from importlib import resources
from typing import Any

import attrs

from whistcore import boston
from whistcore._boston.ladder import Ladder
from whistcore._boston.rules import LONGEST_LADDER
from whistcore._boston.terms import HAND_SIZE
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
    if is_strict and not usual and _reads_as_ours(terms.name, game._ladder):
        fields["is_new"] = True  # Or its name would be read as our word for another.
    return {"name": terms.name, **fields} if fields else terms.name


def _read_ladder(node: Node, game: boston.BostonRules) -> tuple[boston.Terms, ...]:
    written: dict[str, str] = {}
    ladder = []
    for item in itertools.islice(node.items(), LONGEST_LADDER + 1):  # The rules refuse one more.
        ladder.append(terms := read_terms(item, game._ladder))
        name = item.value if isinstance(item.value, str) else item.field("name").of_type(str)
        if written.setdefault(terms.name, name) != name:
            raise RecordError(
                f"{item.path}: {quote(name)} and {quote(written[terms.name])} both mean "
                f"{terms.name}. Give a new contract another name, or is_new"
            )
    return tuple(ladder)


def read_terms(node: Node, known: Ladder, *other_keys: str) -> boston.Terms:
    """Read the name of a known contract, or an object that changes one or makes a new one."""
    if isinstance(node.value, str):
        return terms_named(node.value, known, node.path, is_typed=node.is_typed)
    given = node.only("name", "is_new", *_FIELDS, *other_keys).of_type(dict)
    name = node.field("name").of_type(str)
    has_figures = node.is_typed and isinstance(given.get("points"), dict)
    fields: dict[str, Any] = {
        key: 0 if key == "points" and has_figures else _FIELDS[key].read(node.field(key))
        for key in given
        if key in _FIELDS
    }
    is_new = "is_new" in given and node.field("is_new").of_type(bool)
    is_known = name in known.terms or (node.is_strict and not is_new and _name_meant(name, known))
    if (is_new or given.keys() >= _REQUIRED.keys()) and not is_known:
        for key in _REQUIRED:
            node.field(key)
        with located(node.path):
            terms = boston.Terms(name, **fields)
    else:
        place = f"{node.path}.name, in an object that lacks one of {', '.join(_REQUIRED)},"
        usual = terms_named(name, known, place, is_typed=node.is_typed)
        with located(node.path + f" ({quote(name)} is {usual.name})" * (name != usual.name)):
            terms = attrs.evolve(usual, **fields)
    return with_amounts(terms, node.field("points"), node.path) if has_figures else terms


def with_amounts(terms: boston.Terms, node: Node, place: str) -> boston.Terms:
    """Give a contract typed amounts: a number, a row, or the figures that ``boston.row`` takes."""
    points: Any = _read_figures(node, terms) if isinstance(node.value, dict) else AMOUNTS.read(node)
    with located(place):
        return attrs.evolve(terms, points=points)


def _read_figures(node: Node, terms: boston.Terms) -> tuple[int, ...]:
    if terms.tricks[-1] != HAND_SIZE:
        raise RecordError(
            f"{node.path}: an object of amounts is for a contract that 13 tricks make, and "
            f"{terms.name} is not one. Give one number, or a row"
        )
    node.only("made", "over", "failed", "under", "all_tricks").field("made")
    figures = {key: node.field(key).of_type(int) for key in node.of_type(dict)}
    with located(node.path):
        return boston.row(terms.tricks[0], **figures)


def terms_named(text: str, known: Ladder, place: str, *, is_typed: bool = True) -> boston.Terms:
    names = _names(text, known, is_typed=is_typed)
    if len(names) != 1:
        choices = ", ".join(names or known.terms)
        raise RecordError(f"{place} must be one of {choices}, not {quote(text)}")
    return known.terms[names[0]]


def _names(text: str, known: Ladder, *, is_typed: bool) -> list[str]:
    if text in known.terms:
        return [text]
    return contracts_named(text, known) if is_typed else []


def _name_meant(text: str, known: Ladder) -> str | None:
    names = _names(text, known, is_typed=True)
    return names[0] if len(names) == 1 else None


_reads_as_ours = functools.lru_cache(maxsize=1024)(_name_meant)  # A table is written at every move.
