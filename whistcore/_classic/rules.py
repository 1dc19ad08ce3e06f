"""The options of classic whist, and its pack."""

from typing import ClassVar

import attrs

from whistcore._tricks.dealing import Pack
from whistcore._tricks.family import BaseRules, Family
from whistcore._values.cards import Rank
from whistcore._values.checks import require, require_count
from whistcore._values.frozen import fill
from whistcore._values.seats import SEATS


@attrs.frozen(kw_only=True)
class ClassicRules(BaseRules):
    """The rules of classic whist.

    Attributes:
        target: The points that win a game: 5 in short whist, 7 in American, 10 in long.
        honours: Whether three of the top four trumps score 2, and all four score 4.
        rubber: Whether a match is the best of three games, rather than one.

    Raises:
        SetupError: The target is not from 1 to 10¹⁶ − 1.

    >>> wc.ClassicRules(honours=True)
    ClassicRules(target=5, honours=True, rubber=False)
    """

    _family = Family.CLASSIC
    _teams = SEATS[::2], SEATS[1::2]
    _pack: ClassVar[Pack] = Pack(lowest=Rank.TWO, packets=(1,) * 13)

    target: int = 5
    honours: bool = False
    rubber: bool = False

    def __attrs_post_init__(self) -> None:
        fill(self, target=require_count(self.target, "target"))
        require(self.honours, bool, "honours")
        require(self.rubber, bool, "rubber")
