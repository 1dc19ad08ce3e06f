"""Saving and loading states, matches, scoresheets, pads, views and rules as JSON."""

from __future__ import annotations

import importlib.resources
import itertools
import json
import typing
from collections.abc import Mapping
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

import whistcore as wc
from whistcore import Rules, Score, boston, club
from whistcore._values.checks import wrong_type
from whistcore.records import _json
from whistcore.records._families import CODECS
from whistcore.records._nodes import Node
from whistcore.records._reading import read_any, read_lone_rules
from whistcore.records._writing import Recordable, record_of, refusal_fields

if TYPE_CHECKING:
    from typing_extensions import TypeForm  # Like ``type``, but it takes a union too.

__all__ = ["dumps", "load_boston", "load_rules", "loads", "schema", "to_dict"]

_T = TypeVar("_T")
_Data: TypeAlias = str | bytes | Mapping[str, object]


def dumps(thing: Recordable) -> str:
    """Write a record. Equal values give the same text.

    A state's record has every hand, and a match's has the seed of its future deals. Send
    clients only views.

    Args:
        thing: A state, a match, a scoresheet, a pad, a view, or rules on their own.

    Returns:
        JSON text, in ASCII.

    Raises:
        RecordError: The record would be past a limit of :func:`loads`, or the rules are of a
            subclass with an option of its own.

    >>> import json
    >>> json.loads(records.dumps(wc.deal(wc.ContractRules(), seed=0)))["hands"]["E"]
    '8S JS KS 7C 8D 9D KD AH'
    """
    if not isinstance(thing, Recordable):
        raise wrong_type(
            "the thing to save", "a state, Match, Scoresheet, Pad, view or rules", thing
        )
    return _json.write(record_of(thing))


def to_dict(
    thing: Recordable | Score | wc.Refusal,
) -> dict[str, Any]:
    """Make plain data that ``json.dumps`` takes, for a JSON column or a web framework's reply.

    Args:
        thing: Anything that :func:`dumps` takes, for its record. Or a score, for what a view's
            record holds of it. Or a refusal, for its ``code``, ``move``, ``seat`` and ``legal``.

    Returns:
        A new dict, of lists, text, numbers, booleans and ``None``.

    Raises:
        RecordError: No record can hold the rules.

    >>> state = wc.deal(wc.ContractRules(), seed=0)
    >>> records.to_dict(wc.why_illegal(state, wc.Pass(), seat=wc.Seat.WEST))
    {'code': 'not_your_turn', 'move': 'pass', 'seat': 'W', 'legal': []}
    """
    if isinstance(thing, Recordable):
        return record_of(thing)
    if isinstance(thing, wc.Refusal):
        return refusal_fields(thing)
    if not isinstance(thing, Score):
        raise wrong_type("the thing to convert", "what dumps takes, a score or a Refusal", thing)
    return CODECS.of(thing).write_score(thing)


@overload
def loads(data: _Data, expect: None = None) -> Recordable: ...
@overload
def loads(data: _Data, expect: TypeForm[_T]) -> _T: ...
def loads(data: _Data, expect: object = None) -> object:
    """Read a record of any game, replaying its moves through the rules.

    Args:
        data: Text, or bytes in UTF-8, UTF-16 or UTF-32, of up to 10 MB. Or the mapping
            that :func:`to_dict` gives. It may also be what :func:`load_rules` takes.
        expect: The type that the result must be, such as ``Match``, ``View``, ``ClassicState`` or
            ``Match[ContractState]``. A type checker goes by it.

    Returns:
        A state, a match, a scoresheet, a pad, a view or rules, equal to what was saved.

    Raises:
        RecordError: The record is malformed, too large, from a newer release, against the
            rules or not what was expected. The message says where.

    >>> match = wc.new_match(wc.GAMES["wiezen"], seed=3)
    >>> records.loads(records.dumps(match), expect=wc.Match) == match
    True
    """
    expected = _expected_classes(expect)
    return _as_expected(read_any(Node(_json.parse(data))), expected)


@overload
def load_boston(
    data: _Data, expect: None = None
) -> (
    boston.BostonState
    | wc.Match[boston.BostonState]
    | boston.BostonScoresheet
    | boston.BostonView
    | boston.BostonRules
    | club.Pad
): ...
@overload
def load_boston(data: _Data, expect: TypeForm[_T]) -> _T: ...
def load_boston(data: _Data, expect: object = None) -> object:
    """Read a record as :func:`loads` does, for a program that wants only the 13-card games.

    Args:
        data: As for :func:`loads`.
        expect: As for :func:`loads`.

    Returns:
        A value equal to the one that was saved.

    Raises:
        RecordError: As for :func:`loads`, or the record is of another game.

    >>> text = '{"variant": "colour-whist", "parole_from": 10, "points": {"picolo": 10}}'
    >>> records.load_boston(text, expect=boston.BostonRules).terms("picolo").points
    10
    """
    expected, thing = _expected_classes(expect), loads(data)
    rules = thing if isinstance(thing, Rules) else thing.rules
    if not isinstance(rules, boston.BostonRules):
        raise wc.RecordError(
            f"the record is of {rules._family.name.lower()} whist: read it with loads"
        )
    return _as_expected(thing, expected)


def load_rules(data: _Data) -> Rules:
    """Read any game's rules on their own. An option that is left out is as in that game.

    Args:
        data: What :func:`dumps` or :func:`to_dict` gave for them, or an object of the ``variant``
            and the options that differ from it, as JSON or as a mapping.

    Returns:
        The rules.

    Raises:
        RecordError: The text is malformed, or an option is unknown or impossible.

    >>> records.load_rules('{"variant": "contract", "points": {"solo 5": 12}}').points
    {(ContractKind.SOLO, 5): 12}
    >>> records.load_rules({"variant": "kleurenwiezen"}) == boston.COLOUR_WHIST
    True
    """
    return read_lone_rules(Node(_json.parse(data)))


def schema() -> dict[str, Any]:
    """Load the JSON Schema (draft 2020-12) of every record that :func:`dumps` writes.

    Returns:
        The contents of ``records.schema.json``, which is installed in the ``whistcore`` folder.

    >>> records.schema()["title"]
    'whistcore record, versions 1 to 4'
    """
    text = importlib.resources.files("whistcore").joinpath("records.schema.json").read_bytes()
    return dict(json.loads(text))


def _expected_classes(expect: object) -> list[tuple[type, type]]:
    """List what will do: the class of the result and, for a match, that of its current state."""
    if typing.get_origin(expect) in (UnionType, typing.Union):
        return [pair for member in typing.get_args(expect) for pair in _expected_classes(member)]
    if typing.get_origin(expect) is wc.Match:
        return [(wc.Match, state) for state, _ in _expected_classes(*typing.get_args(expect))]
    if expect is None or expect is Any:
        return [(object, object)]
    if not isinstance(expect, type):
        raise wrong_type("expect", "a class such as Match or ClassicState", expect)
    return [(expect, object)]


def _as_expected(thing: object, expected: list[tuple[type, type]]) -> object:
    current = thing.current if isinstance(thing, wc.Match) else None
    if not any(
        isinstance(thing, outer) and isinstance(current, inner) for outer, inner in expected
    ):
        found = _name(type(thing), type(current) if current else object)
        wanted = " or ".join(itertools.starmap(_name, expected))
        raise wc.RecordError(f"the record holds a {found}, where a {wanted} was expected")
    return thing


def _name(outer: type, inner: type) -> str:
    return outer.__name__ if inner is object else f"{outer.__name__}[{inner.__name__}]"
