"""The phases of a deal, and what every move has: the phase that it is for, and mostly a number."""

from typing import ClassVar

from whistcore._values.frozen import PlainEnum, Revalidated, fill
from whistcore._values.ints import MoveMask, MoveNumber


class Phase(PlainEnum):
    """Which kind of move a deal is waiting for. Classic whist has only ``PLAY`` and ``OVER``.

    >>> wc.deal(wc.ContractRules(), seed=0).phase
    Phase.AUCTION
    """

    AUCTION = "auction"
    TRUMP = "trump"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class BaseMove(Revalidated):
    """A move of any game. One that depends on the rules has no number, and so no bit."""

    __slots__ = ("_text",)
    _phase: ClassVar[Phase]
    _bit: MoveMask = 0
    _text: str  # Kept, since a host writes hundreds for each request. It is a quick key, too.

    def __str__(self) -> str:
        return self._text


class Numbered(BaseMove):
    """A move whose number is its identity, and its bit in a set of moves."""

    __slots__ = ("_bit", "_number")
    _number: MoveNumber
    _bit: MoveMask

    def _take(self, number: MoveNumber, text: str) -> None:
        fill(self, _number=number, _bit=1 << number, _text=text)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Numbered):
            return NotImplemented
        return self._number == other._number

    def __hash__(self) -> int:
        return self._number
