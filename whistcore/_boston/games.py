"""The three games, as data. A change to one needs a new version of the records."""

from typing import Any, Final

from whistcore._boston.rules import BostonRules
from whistcore._boston.terms import Terms, TrumpRule, Who


def _at_least(  # noqa: PLR0913 - one for each column of the rule book
    name: str, who: Who, trump: TrumpRule, made: list[int], *, lost: int, each: int = 0, **more: Any
) -> Terms:
    """Write a contract that needs the tricks that end its name.

    ``made`` has the amounts from that many tricks up, and its last one goes on to 13. A failure
    costs ``lost``, and ``each`` more for every trick short.
    """
    least = int(name.rpartition(" ")[2])
    row = [-(lost + each * (least - tricks)) for tricks in range(least)] + made
    return Terms(name, who, trump, range(least, 14), row + made[-1:] * (14 - len(row)), **more)


def _flat(name: str, trump: TrumpRule, tricks: range, points: int, **more: Any) -> Terms:
    return Terms(name, "alone", trump, tricks, points, **more)


_NONE, _ONE, _ALL = range(1), range(1, 2), range(13, 14)
_LEADS: dict[str, Any] = {"attacker_leads": True}
_OPENS: dict[str, Any] = {"attacker_leads": True, "first_call_only": True}

COLOUR_WHIST: Final = BostonRules(
    ladder=[
        _at_least("duo 8", "pair", "bid", [8, 11, 14, 17, 20, 30], lost=8, each=3),
        _at_least("solo 5", "left-alone", "bid", [3, 4, 5, 6], lost=3, each=1),
        _at_least("duo 9", "pair", "bid", [11, 14, 17, 20, 30], lost=11, each=3),
        _at_least("solo 6", "left-alone", "bid", [4, 5, 6], lost=4, each=1),
        _at_least("duo 10", "pair", "bid", [14, 17, 20, 30], lost=14, each=3),
        _at_least("solo 7", "left-alone", "bid", [5, 6], lost=5, each=1),
        _at_least("duo 11", "pair", "bid", [17, 20, 30], lost=17, each=3),
        _flat("petite-misere", "none", _NONE, 6, shared=True, discards=True),
        _at_least("duo 12", "pair", "bid", [20, 30], lost=20, each=3),
        _at_least("solo 8", "left-alone", "bid", [7], lost=7, each=1),
        _flat("picolo", "none", _ONE, 8, shared=True),
        _at_least("duo 13", "pair", "bid", [30], lost=30, each=3),
        _at_least("abondance 9", "alone", "bid", [10, 15, 20, 30], lost=10, **_OPENS),
        _at_least("trou 8", "trou", "named", [16, 16, 16, 16, 16, 30], lost=16),
        _at_least("trou 9", "trou", "named", [16, 16, 16, 16, 30], lost=16),
        _flat("grande-misere", "none", _NONE, 12, shared=True),
        _at_least("abondance 10", "alone", "bid", [15, 20, 30], lost=15, **_OPENS),
        _at_least("abondance 11", "alone", "bid", [20, 30], lost=20, **_OPENS),
        _flat("misere-ouverte", "none", _NONE, 24, shared=True, exposed_after=1),
        _at_least("abondance 12", "alone", "bid", [30], lost=30, **_OPENS),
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
        _at_least("solo 5", "left-alone", "turned", [2, 3, 4, 5, 6, 7, 8, 9, 20], lost=2, each=2),
        _at_least("duo 8", "pair", "turned", [2, 3, 4, 5, 6, 14], lost=4, each=2),
        _flat("abondance 9", "named", range(9, 14), 5, **_LEADS),
        _flat("abondance-royale 9", "turned", range(9, 14), 5, **_LEADS),
        _flat("abondance 10", "named", range(10, 14), 6, **_LEADS),
        _flat("abondance-royale 10", "turned", range(10, 14), 6, **_LEADS),
        _flat("grande-misere", "none", _NONE, 7, shared=True),
        _flat("abondance 11", "named", range(11, 14), 8, **_LEADS),
        _flat("abondance-royale 11", "turned", range(11, 14), 8, **_LEADS),
        _flat("abondance 12", "named", range(12, 14), 9, **_LEADS),
        _flat("abondance-royale 12", "turned", range(12, 14), 9, **_LEADS),
        _at_least("trou 8", "trou", "named", [4, 6, 8, 10, 12, 28], lost=4, each=2),
        _at_least("trou 9", "trou", "named", [4, 6, 8, 10, 24], lost=4, each=2),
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
        _at_least("duo 8", "pair", "turned", [6, 7, 8, 9, 10, 16], lost=6, each=1),
        _at_least("solo 5", "alone", "turned", [6, 7, 8, 9, 10, 11, 12, 13, 14], lost=6, each=1),
        _flat("grande-misere", "none", _NONE, 12),
        _at_least("abondance 9", "alone", "named", [18, 19, 20, 21, 22], lost=18, each=1),
        _at_least("abondance-royale 9", "alone", "turned", [18, 19, 20, 21, 22], lost=18, each=1),
        _flat("misere-ouverte", "none", _NONE, 24, exposed_after=1),
        _flat("chelem", "named", _ALL, 36, **_LEADS),
    ],
    packets=(3, 3, 3, 3, 1),
    turn_up=True,
    waiting="pass",
)
