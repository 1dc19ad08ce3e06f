"""The options of classic whist, and its pack."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

import attrs

from whistcore._tricks.dealing import Pack
from whistcore._tricks.family import BaseRules, Family
from whistcore._values.cards import Rank, Trump
from whistcore._values.checks import read_up_to, require, require_count, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.seats import SEATS

LONGEST_ROTATION = 100


def _checked_trumps(given: Iterable[Trump]) -> tuple[Trump, ...]:
    trumps = read_up_to(given, "trumps", LONGEST_ROTATION)
    if len(trumps) > LONGEST_ROTATION:
        raise SetupError(f"trumps is too long: the limit is {LONGEST_ROTATION}")
    for trump in trumps:
        if not isinstance(trump, Trump):
            raise wrong_type("each of trumps", "a Suit or NO_TRUMP", trump)
    return trumps


@attrs.resolve_types
@attrs.frozen(kw_only=True)
class ClassicRules(BaseRules):
    """The rules of classic whist.

    Attributes:
        target: The points that win a game: 5 in short whist, 7 in American, 10 in long.
        honours: Whether three of the top four trumps score 2, and all four score 4.
        rubber: Whether a match is the best of three games, rather than one.
        trumps: Up to 100 suits or ``NO_TRUMP``, which the deals take in turn, with no turn-up.
        deals: The length of a match, which the higher total wins. There are then no games, and
            ``target`` plays no part.
        count_tricks: Whether a side scores all its tricks, and not only those above six.

    Raises:
        SetupError: ``target`` or ``deals`` is not from 1 to 10¹⁶ − 1, a rubber has ``deals``, or
            ``count_tricks`` has none.

    >>> wc.ClassicRules(honours=True).target
    5
    >>> drive = wc.ClassicRules(trumps=[wc.Suit.HEARTS, wc.NO_TRUMP], deals=24, count_tricks=True)
    >>> wc.new_match(drive).current.trump
    Suit.HEARTS
    """

    _family = Family.CLASSIC
    _teams = SEATS[::2], SEATS[1::2]
    _pack: ClassVar[Pack] = Pack(lowest=Rank.TWO, packets=(1,) * 13)

    target: int = 5
    honours: bool = False
    rubber: bool = False
    trumps: tuple[Trump, ...] = attrs.field(default=(), converter=_checked_trumps)
    deals: int | None = None
    count_tricks: bool = False

    def __attrs_post_init__(self) -> None:
        fill(self, target=require_count(self.target, "target"))
        require(self.honours, bool, "honours")
        require(self.rubber, bool, "rubber")
        require(self.count_tricks, bool, "count_tricks")
        if self.deals is not None:
            fill(self, deals=require_count(self.deals, "deals"))
        if self.deals and self.rubber:
            raise SetupError("a rubber is made of games, so it cannot have deals")
        if self.count_tricks and not self.deals:
            raise SetupError("count_tricks needs deals, the length of a match")

    def _trump_of(self, deal: int) -> Trump | None:
        return self.trumps[deal % len(self.trumps)] if self.trumps else None

    def _ends_a_game(self, points: int) -> bool:
        return self.deals is None and points >= self.target
