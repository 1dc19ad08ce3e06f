"""How each family's records are written and read."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._text.parsing import game_named
from whistcore._tricks.clues import Clues
from whistcore._tricks.family import ByFamily
from whistcore._values.moves import BY_TEXT
from whistcore.records import _boston, _classic, _contract
from whistcore.records._fields import Fields
from whistcore.records._formats import BOSTON_FORMATS, CLASSIC_FORMATS, CONTRACT_FORMATS, Format
from whistcore.records._nodes import Node


class Codec(NamedTuple):
    """The parts of a record that are a family's own."""

    formats: list[Format]  # Lowest first.
    write_start: Callable[[Any], Fields]  # How a state's or a view's deal began.
    read_start: Callable[[Node], dict[str, Any]]  # The same, as arguments of ``from_hands``.
    write_result: Callable[[Any], Fields]
    read_result: Callable[[Node], wc.Result]
    write_score: Callable[[Any], Fields]
    write_sheet: Callable[[wc.Scoresheet], Fields] = lambda _: {}
    read_sheet: Callable[[Node, wc.Scoresheet], wc.Scoresheet] = lambda _, sheet: sheet
    write_view: Callable[[Any], Fields] = lambda _: {}
    # The clues are read from a view's record, its rules and its history.
    read_clues: Callable[[Node, Any, Any], Clues] = lambda *_: Clues()
    # A move is read from its text and the rules.
    read_move: Callable[[str, Any], wc.Move] = lambda text, _: wc.parse_move(text)
    written_moves: Callable[[Any], Mapping[str, wc.Move]] = lambda _: BY_TEXT  # By their texts.


CODECS = ByFamily(
    classic=Codec(
        CLASSIC_FORMATS,
        _classic.write_start,
        _classic.read_start,
        _classic.write_result,
        _classic.read_result,
        _classic.write_score,
        write_sheet=_classic.write_sheet,
        read_sheet=_classic.read_sheet,
    ),
    contract=Codec(
        CONTRACT_FORMATS,
        _contract.write_start,
        _contract.read_start,
        _contract.write_result,
        _contract.read_result,
        _contract.write_score,
        write_view=_contract.write_view,
        read_clues=_contract.read_clues,
    ),
    boston=Codec(
        BOSTON_FORMATS,
        _boston.write_start,
        _boston.read_start,
        _boston.write_result,
        _boston.read_result,
        _boston.write_score,
        write_view=_boston.write_view,
        read_clues=_boston.read_clues,
        read_move=_boston.read_move,
        written_moves=_boston.written_moves,
    ),
)


def formats_named(variant: Node) -> list[Format]:
    """Find the versions of the variant that a record names."""
    known: dict[str, list[Format]] = {}
    for codec in CODECS:
        for form in codec.formats:
            known.setdefault(form.variant, []).append(form)
    typed = game_named(variant.of_type(str)) if variant.is_typed else None
    return known[typed] if typed else variant.one_of(known)
