"""From the search's yes and no to what a position is worth."""

from whistcore._search.solving.search import Search, Spot
from whistcore._values.cards import NO_TRUMP
from whistcore._values.masks import mask_of
from whistcore._values.seats import Seat
from whistcore._verbs.variants import State


class Valuer:
    """The values of one deal's states, in the play or after it.

    A state's value is the attackers' tricks for the deal, with best play. North and South stand for
    the attackers in classic whist. In a misère or a Picolo, it is 1 if made and 0 if not.
    """

    def __init__(self, state: State, limit: float) -> None:
        aim = state._aim()
        self.attackers = state.side(aim.attackers[0] if aim else Seat.NORTH)
        self._exactly = aim.tricks if aim and aim.is_ducking else None
        self._search = Search(
            sum(1 << seat._index for seat in self.attackers),
            state.trump or NO_TRUMP,
            is_ducking=self._exactly is not None,
            limit=limit,
        )

    def close(self) -> None:
        self._search.close()

    def tricks_won(self, state: State) -> int:
        won = state._count_tricks()
        return sum([won[seat._index] for seat in self.attackers])

    def value_as_scored(self, state: State) -> int:
        """Return the value of a finished deal, with any tricks that were settled."""
        won = state._tricks_scored()
        tricks = sum([won[seat._index] for seat in self.attackers])
        return tricks if self._exactly is None else int(tricks == self._exactly)

    def reaches(self, state: State, value: int) -> bool:
        """Tell whether a state is worth at least ``value``."""
        if self._exactly is None or not value:
            goal = -1 << value
        else:
            goal = 1 << self._exactly if value == 1 else 0
        return self._search.can_force(_spot(state), goal >> self.tricks_won(state))

    def value(self, state: State, near: int | None = None) -> int:
        """Find a state's value, by stepping from a guess or from ``near``.

        Bisecting would gain little, since the two questions beside the answer cost the most.
        """
        if self._exactly is not None:
            return int(self.reaches(state, 1))
        value = self.tricks_won(state) + (state.tricks_left + 1) // 2 if near is None else near
        if self.reaches(state, value):
            while self.reaches(state, value + 1):
                value += 1
            return value
        while not self.reaches(state, value - 1):
            value -= 1
        return value - 1


def _spot(state: State) -> Spot:
    leader, cards = state.trick.leader, state.trick.cards
    in_play = state._unplayed | mask_of(cards)
    if state._stage.forced_lead and not state._plays:
        cards = (state._stage.forced_lead,)
    return Spot(tuple([dealt & in_play for dealt in state._dealt]), leader._index, cards)
