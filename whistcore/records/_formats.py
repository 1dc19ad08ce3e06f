"""What each version of the format holds. A released version is frozen, so it is written out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

import whistcore as wc
from whistcore import boston
from whistcore._values.errors import RecordError
from whistcore.records._json import require_small
from whistcore.records._ladders import games_of_version_3, options_beside
from whistcore.records._nodes import located
from whistcore.records._shorthands import SHORTHANDS
from whistcore.records._spellings import (
    FLAG,
    NUMBER,
    ORDER,
    ORDER_OF_SIX,
    POINTS,
    ROTATION,
    Spelling,
    or_null,
)

NAME = "whistcore"
HEADER = ("format", "version", "type", "rules")


class Format(NamedTuple):
    """One version of the format, for one variant. An option that it lacks has its default."""

    version: int
    variant: str
    defaults: wc.Rules
    options: Mapping[str, Spelling]
    keys: Mapping[str, list[str]]  # In order, for each type of record and for a match's deal.
    added: Mapping[str, list[str]] = {}  # Keys that may be absent, and are then empty.
    is_sparse: bool = False  # An option is written only if it is not its default.
    shorthands: tuple[str, ...] = ()  # The keys that only a typed file has.

    @property
    def types(self) -> list[str]:
        return [kind for kind in {**self.keys, **self.added} if kind != "deal"]

    def keys_of(self, kind: str) -> list[str]:
        return [*self.keys.get(kind, ()), *self.added.get(kind, ())]

    def holds(self, kind: str, fields: Mapping[str, Any], latest: "Format") -> bool:
        """Tell whether every field that only a later version has is empty."""
        added, own = (each.added.get(kind, ()) for each in (latest, self))
        if any(fields[key] for key in added if key not in own):
            return False
        return all(self.holds("deal", deal, latest) for deal in fields.get("deals", ()))

    def written(self, rules: wc.Rules) -> dict[str, Any]:
        fields: dict[str, Any] = {"variant": self.variant}
        for name, spelling in self.options.items():
            option = getattr(rules, name)
            if not (self.is_sparse and option == getattr(self.defaults, name)):
                fields[name] = value = spelling.write(option)
                if isinstance(value, int):
                    require_small(value, name)
        return fields

    def misfits(self, rules: wc.Rules) -> list[str]:
        """Name the options whose values this version cannot hold."""
        return [
            name
            for name in attrs.fields_dict(type(rules))
            if not (
                self.options[name].holds(getattr(rules, name))
                if name in self.options
                else getattr(rules, name) == getattr(self.defaults, name, attrs.NOTHING)
            )
        ]


def _keys(**texts: str) -> dict[str, list[str]]:
    return {kind: text.split() for kind, text in texts.items()}


_CLASSIC_1 = Format(
    version=1,
    variant="classic",
    defaults=wc.ClassicRules(),
    options={"target": NUMBER, "honours": FLAG, "rubber": FLAG},
    keys=_keys(
        state="dealer trump turn_up points_before hands moves",
        match="seed dealer deals",
        deal="turn_up hands moves",
        scoresheet="dealer next_game_dealt results",
        view="""seat dealer trump turn_up points_before phase turn deal_number move_count hand
            legal_moves card_counts voids trick tricks tricks_won history score sheet""",
    ),
)
_CONTRACT_1 = Format(
    version=1,
    variant="contract",
    defaults=wc.ContractRules(),
    options={
        "min_solo": NUMBER,
        "trou_target": NUMBER,
        "allow_no_trump": FLAG,
        "special_order": ORDER_OF_SIX,
        "misere_declarer_leads": FLAG,
        "deals": NUMBER,
        "redeal_passed_out": FLAG,
    },
    keys=_keys(
        state="dealer hands moves",
        match="seed dealer deals",
        deal="hands moves",
        scoresheet="dealer results",
        view="""seat dealer trump phase turn deal_number move_count hand legal_moves card_counts
            voids trick tricks tricks_won history score sheet contract tricks_needed passes offers
            trou proposals""",
    ),
)

_CLASSIC_2 = _CLASSIC_1._replace(
    version=2,
    added=_keys(
        rules="",
        state="position settlement",
        match="first_deck_given",
        deal="settlement",
        view="position set_aside settlement shown_hands",
    ),
)
_CONTRACT_2 = _CONTRACT_1._replace(
    version=2,
    options={
        **_CONTRACT_1.options,
        "special_order": ORDER,
        "points": POINTS,
        "defenders_pay": FLAG,
        "trou_compulsory": FLAG,
    },
    added=_keys(
        rules="",
        state="given_contract position settlement",
        match="first_deck_given",
        deal="settlement",
        view="given_contract position set_aside settlement shown_hands",
    ),
)

_PAD = _keys(pad="players dealer rows")
_CONTRACT_4 = _CONTRACT_2._replace(version=4, keys={**_CONTRACT_2.keys, **_PAD})
_CLASSIC_4 = _CLASSIC_2._replace(
    version=4,
    keys={**_CLASSIC_2.keys, **_PAD},
    options={
        **_CLASSIC_2.options,
        "trumps": ROTATION,
        "deals": or_null(NUMBER),
        "count_tricks": FLAG,
    },
)

_BOSTON_KEYS = _keys(
    rules="",
    state="dealer turn_up doubled hands moves",
    match="seed dealer deals",
    deal="turn_up hands moves",
    scoresheet="dealer results",
    view="""seat dealer trump turn_up doubled phase turn deal_number move_count hand legal_moves
        card_counts voids trick tricks tricks_won history score sheet contract tricks_needed
        proposals trou called_card exposed_hands previews""",
)
_BOSTON_ADDED = _keys(
    state="given_contract given_leader position settlement",
    match="first_deck_given",
    deal="settlement",
    view="given_contract given_leader position set_aside settlement shown_hands",
)
# Version 4 names today's games, in which a failed Duo 13 of colour whist costs more.
_GAMES_4 = {name: game for name, game in wc.GAMES.items() if isinstance(game, boston.BostonRules)}
# One for each version and game. Rules are written beside the one that they differ from least.
BOSTON_FORMATS = [
    Format(
        version=version,
        variant=name,
        defaults=game,
        options=options_beside(game, version),
        keys=_BOSTON_KEYS | (_PAD if version >= 4 else {}),
        added=_BOSTON_ADDED,
        is_sparse=True,
        shorthands=SHORTHANDS,
    )
    for version, games in {3: games_of_version_3(), 4: _GAMES_4}.items()
    for name, game in games.items()
]

# Each family's formats, lowest first. One lasts until the family's next.
CLASSIC_FORMATS = [_CLASSIC_1, _CLASSIC_2, _CLASSIC_4]
CONTRACT_FORMATS = [_CONTRACT_1, _CONTRACT_2, _CONTRACT_4]
LATEST_VERSION = max(
    each.version for each in (*CLASSIC_FORMATS, *CONTRACT_FORMATS, *BOSTON_FORMATS)
)


def formats_holding(rules: wc.Rules, versions: list[Format]) -> list[Format]:
    """List a family's formats that can hold these rules, with the lowest or shortest first."""
    holding = [each for each in versions if not each.misfits(rules)]
    if not holding:
        option = versions[-1].misfits(rules)[0]
        raise RecordError(f"a record cannot hold the option {option} of {type(rules).__name__}")
    if type(rules) is not type(versions[-1].defaults):  # A subclass may have other checks.
        with located(f"a record cannot hold these {type(rules).__name__}"):
            options = {name: getattr(rules, name) for name in versions[-1].options}
            type(versions[-1].defaults)(**options)
    if versions[-1].is_sparse:
        holding.sort(key=lambda each: len(str(each.written(rules))) - len(each.variant))
    return holding
