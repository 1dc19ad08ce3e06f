"""What a state and a view of classic whist share."""

from __future__ import annotations

from typing import NamedTuple

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import Pair
from whistcore._tricks.family import Family
from whistcore._tricks.position import Position
from whistcore._values.cards import Card, Trump
from whistcore._values.ints import SeatIndex, SeatMask
from whistcore._values.seats import Seat


class ClassicFacts(NamedTuple):
    rules: ClassicRules
    trump: Trump
    turn_up: Card | None
    points_before: Pair

    def side_of(self, seat: SeatIndex) -> SeatMask:
        return 0b0101 << seat % 2


class ClassicPosition(Position):
    """What a state and a view of classic whist share."""

    __slots__ = ()
    _family = Family.CLASSIC
    _facts: ClassicFacts

    @property
    def rules(self) -> ClassicRules:
        """The rules that the deal is played under."""
        return self._facts.rules

    @property
    def trump(self) -> Trump:
        """A suit, or ``NO_TRUMP``."""
        return self._facts.trump

    @property
    def turn_up(self) -> Card | None:
        """The dealer's last card, which made the trump; ``None`` if the trump was fixed."""
        return self._facts.turn_up

    @property
    def points_before(self) -> tuple[int, int]:
        """The points so far in this game, or in a match of set length, North/South first."""
        return self._facts.points_before

    @property
    def history(self) -> tuple[tuple[Seat, Card], ...]:
        """Every card played, with its seat, oldest first."""
        return self._card_history()

    @property
    def contract(self) -> None:
        """Always ``None``, as classic whist has no auction."""

    @property
    def tricks_needed(self) -> None:
        """Always ``None``, as there is no contract."""

    @property
    def trou(self) -> None:
        """Always ``None``, as there is no Trou."""

    def _token_facts(self) -> object:
        return str(self.turn_up), self.points_before
