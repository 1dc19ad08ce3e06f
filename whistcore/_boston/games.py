"""The three games, as data. A change to one needs a new version of the records."""

from typing import Any, Final

from whistcore._boston.rows import row
from whistcore._boston.rules import BostonRules
from whistcore._boston.terms import Terms, TrumpRule, Who


def _at_least(name: str, who: Who, trump: TrumpRule, made: int, **figures: int) -> Terms:
    """Write a contract that needs the tricks that end its name, with the figures of ``row``."""
    least = int(name.rpartition(" ")[2])
    return Terms(name, who, trump, range(least, 14), row(least, made, **figures))


def _solo(least: int, made: int) -> Terms:
    """In colour whist, no trick past the eighth adds to a Solo."""
    amounts = row(least, made, over=1, under=1)
    capped = [min(amount, amounts[8]) for amount in amounts]
    return Terms(f"solo {least}", "left-alone", "bid", range(least, 14), capped)


def _abondance(least: int) -> Terms:
    """In colour whist, an Abondance wins by the tricks taken, and loses by the tricks bid."""
    won = (10, 15, 20, 30, 30)[least - 9 :]
    amounts = (-won[0],) * least + won
    return Terms(f"abondance {least}", "alone", "bid", range(least, 14), amounts, **_OPENS)


def _flat(name: str, trump: TrumpRule, tricks: range, points: int, **more: Any) -> Terms:
    return Terms(name, "alone", trump, tricks, points, **more)


_NONE, _ONE, _ALL = range(1), range(1, 2), range(13, 14)
_LEADS: dict[str, Any] = {"attacker_leads": True}
_OPENS: dict[str, Any] = {"attacker_leads": True, "first_call_only": True}

COLOUR_WHIST: Final = BostonRules(
    ladder=[
        _at_least("duo 8", "pair", "bid", 8, over=3, under=3, all_tricks=30),
        _solo(5, 3),
        _at_least("duo 9", "pair", "bid", 11, over=3, under=3, all_tricks=30),
        _solo(6, 4),
        _at_least("duo 10", "pair", "bid", 14, over=3, under=3, all_tricks=30),
        _solo(7, 5),
        _at_least("duo 11", "pair", "bid", 17, over=3, under=3, all_tricks=30),
        _flat("petite-misere", "none", _NONE, 6, shared=True, discards=True),
        _at_least("duo 12", "pair", "bid", 20, under=3, all_tricks=30),
        _solo(8, 7),
        _flat("picolo", "none", _ONE, 8, shared=True),
        _at_least("duo 13", "pair", "bid", 30, under=3),
        _abondance(9),
        _at_least("trou 8", "trou", "named", 16, all_tricks=30),
        _at_least("trou 9", "trou", "named", 16, all_tricks=30),
        _flat("grande-misere", "none", _NONE, 12, shared=True),
        _abondance(10),
        _abondance(11),
        _flat("misere-ouverte", "none", _NONE, 24, shared=True, exposed_after=1),
        _abondance(12),
        _flat("chelem", "bid", _ALL, 60, **_OPENS),
    ],
    waiting="call",
    parole_from=11,
    trou_may_change_trump=True,
    redeal_passed_out=True,
    double_after_pass=True,
)

WIEZEN: Final = BostonRules(
    ladder=[
        _at_least("solo 5", "left-alone", "turned", 2, over=1, under=2, all_tricks=20),
        _at_least("duo 8", "pair", "turned", 2, over=1, failed=4, under=2, all_tricks=14),
        _flat("abondance 9", "named", range(9, 14), 5, **_LEADS),
        _flat("abondance-royale 9", "turned", range(9, 14), 5, **_LEADS),
        _flat("abondance 10", "named", range(10, 14), 6, **_LEADS),
        _flat("abondance-royale 10", "turned", range(10, 14), 6, **_LEADS),
        _flat("grande-misere", "none", _NONE, 7, shared=True),
        _flat("abondance 11", "named", range(11, 14), 8, **_LEADS),
        _flat("abondance-royale 11", "turned", range(11, 14), 8, **_LEADS),
        _flat("abondance 12", "named", range(12, 14), 9, **_LEADS),
        _flat("abondance-royale 12", "turned", range(12, 14), 9, **_LEADS),
        _at_least("trou 8", "trou", "named", 4, over=2, under=2, all_tricks=28),
        _at_least("trou 9", "trou", "named", 4, over=2, under=2, all_tricks=24),
        _flat("misere-ouverte", "none", _NONE, 14, shared=True, exposed_after=0),
        _flat("chelem", "named", _ALL, 25, **_LEADS),
        _flat("chelem-royal", "turned", _ALL, 30, **_LEADS),
    ],
    turn_up=True,
    waiting="call",
    four_aces_play_higher=True,
)

SOLO_WHIST: Final = BostonRules(
    ladder=[
        _at_least("duo 8", "pair", "turned", 6, over=1, under=1, all_tricks=16),
        _at_least("solo 5", "alone", "turned", 6, over=1, under=1),
        _flat("grande-misere", "none", _NONE, 12),
        _at_least("abondance 9", "alone", "named", 18, over=1, under=1),
        _at_least("abondance-royale 9", "alone", "turned", 18, over=1, under=1),
        _flat("misere-ouverte", "none", _NONE, 24, exposed_after=1),
        _flat("chelem", "named", _ALL, 36, **_LEADS),
    ],
    packets=(3, 3, 3, 3, 1),
    turn_up=True,
    waiting="pass",
)
