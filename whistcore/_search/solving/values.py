"""From the search's yes and no to what a position is worth."""

import importlib.machinery
import sys

from whistcore._search.solving import search
from whistcore._search.solving.ducking import Ducking
from whistcore._search.solving.free_lead import FreeLead
from whistcore._search.solving.sure_tricks import SureTricks
from whistcore._search.solving.tactics import Shortcut
from whistcore._search.solving.taking import Taking, likely_total
from whistcore._tricks.state import DealState
from whistcore._values.cards import Suit
from whistcore._values.ints import SeatMask, SuitIndex
from whistcore._values.phases import Phase
from whistcore._values.seats import Seat

IS_COMPILED = isinstance(search.__spec__.loader, importlib.machinery.ExtensionFileLoader)


def attackers_in(state: DealState) -> tuple[Seat, ...]:
    """List the attackers. North and South stand for them in classic whist."""
    aim = state._aim()
    return state.side(aim.attackers[0] if aim else Seat.NORTH)


def tricks_won_by(seats: tuple[Seat, ...], won: list[int]) -> int:
    return sum([won[seat._index] for seat in seats])


def value_as_scored(state: DealState) -> int:
    """Return the value of a finished deal, with any tricks that were settled."""
    aim, tricks = state._aim(), tricks_won_by(attackers_in(state), state._tricks_scored())
    return tricks if aim is None or aim.most is None else int(aim.tricks <= tricks <= aim.most)


class Valuer:
    """The values of a state and of those after it, from the discards on. There are two sides.

    A state's value is the attackers' tricks for the deal, with best play. Where too many tricks
    fail the contract, it is 1 if that is made and 0 if not.
    """

    def __init__(self, state: DealState, limit: int | None) -> None:
        self.attackers = attackers_in(state)
        self._budget = search.Budget()
        self.allow(limit)
        self._seats = sum([1 << seat._index for seat in self.attackers])
        self._trump = state.trump._index if isinstance(state.trump, Suit) else None
        self._search: search.Search | None = _search_for(
            self._seats,
            self._trump,
            state.tricks_left + state._discards_each(),
            state._is_ducking(),
            self._budget,
        )

    def allow(self, limit: int | None) -> None:
        """Set how many positions may be visited from now on."""
        self._budget.left = min(limit or sys.maxsize, sys.maxsize)

    def close(self) -> None:
        """Free the search now, even if an error's traceback keeps this object."""
        self._search = None

    def tricks_won(self, state: DealState) -> int:
        return tricks_won_by(self.attackers, state._count_tricks())

    def reaches(self, state: DealState, value: int) -> bool:
        """Tell whether a state is worth at least ``value``."""
        assert self._search
        aim = state._aim()
        if aim is None or aim.most is None or not value:
            goal = (1 << 14) - (1 << value)
        else:
            goal = (2 << aim.most) - (1 << aim.tricks) if value == 1 else 0
        goal >>= self.tricks_won(state)
        trick = state.trick
        hands, leader = state._held_before_the_trick(), trick.leader._index
        if state.phase is Phase.DISCARD:
            return self._search.can_force_with_discards(hands, leader, goal)
        forced = state._forced_lead()
        cards = (forced,) if forced else trick.cards
        return self._search.can_force(hands, leader, [card._number for card in cards], goal)

    def value(self, state: DealState, near: int | None = None) -> int:
        """Find a state's value, by stepping from a guess or from ``near``.

        Bisecting would gain little, since the two questions beside the answer cost the most.
        """
        if state._is_ducking():
            return int(self.reaches(state, 1))
        value = near
        if value is None:
            hands = state._held_before_the_trick()
            value = likely_total(hands, self._seats, self._trump, self.tricks_won(state))
        if self.reaches(state, value):
            while self.reaches(state, value + 1):
                value += 1
            return value
        while not self.reaches(state, value - 1):
            value -= 1
        return value - 1


def _search_for(
    attackers: SeatMask, trump: SuitIndex | None, tricks: int, ducks: bool, budget: search.Budget
) -> search.Search:
    if not ducks:
        return search.Search(trump, tricks, Taking(attackers), SureTricks(attackers), budget)
    is_plain = trump is None and attackers.bit_count() == 1  # A table of one's own may have others.
    shortcut = FreeLead(attackers, tricks, budget) if is_plain else Shortcut()
    return search.Search(trump, tricks, Ducking(attackers, is_plain), shortcut, budget)
