"""The five games by name, and which of them a table's rules come from."""

from collections.abc import Mapping
from typing import Final

import attrs

from whistcore._boston.games import COLOUR_WHIST, SOLO_WHIST, WIEZEN
from whistcore._boston.rules import BostonRules
from whistcore._classic.rules import ClassicRules
from whistcore._contract.rules import ContractRules
from whistcore._values.mappings import FrozenDict
from whistcore._verbs.families import Rules

GAMES: Final[Mapping[str, Rules]] = FrozenDict(
    {
        "classic": ClassicRules(),
        "contract": ContractRules(),
        "colour-whist": COLOUR_WHIST,
        "wiezen": WIEZEN,
        "solo-whist": SOLO_WHIST,
    }
)


def game_of(rules: Rules) -> str:
    """Name the game that these rules are, or that they have most in common with."""
    family = [name for name, game in GAMES.items() if game._family is rules._family]
    return max(family, key=lambda name: _likeness(GAMES[name], rules))


def _likeness(game: Rules, rules: Rules) -> int:
    """Count the options that are the same, and the terms of the contracts that both have."""
    pairs: list[tuple[attrs.AttrsInstance, object]] = [(game, rules)]
    if isinstance(game, BostonRules) and isinstance(rules, BostonRules):
        names = game._ladder.terms.keys() & rules._ladder.terms.keys()
        pairs += [(game.terms(name), rules.terms(name)) for name in names]
    return sum(
        getattr(own, field.name) == getattr(usual, field.name)
        for usual, own in pairs
        for field in attrs.fields(type(usual))
    )
