"""What a deal's phase and contract fix, and trick play obeys."""

from typing import NamedTuple

from whistcore._tricks.dealing import Start
from whistcore._tricks.settlement import Settlement
from whistcore._values.cards import Card, Trump
from whistcore._values.ints import SeatMask
from whistcore._values.phases import Phase
from whistcore._values.seats import Seat

OVER = Phase.OVER  # Reading a member from its enum is slow in Python 3.11.


class Stage(NamedTuple):
    """The phase, and what stays the same from the first lead until the last card."""

    phase: Phase
    dealer: Seat
    first_leader: Seat
    trump: Trump | None
    start: Start
    discards: int = 0  # The cards that each seat puts face down first.
    settlement: Settlement | None = None
    forced_lead: Card | None = None  # The first leader holds it, and must lead it.
    exposed: SeatMask = 0  # The seats whose cards become public in the play,
    exposed_after: int = 0  # once this many tricks are finished.

    @property
    def trick_count(self) -> int:
        """The number of tricks to be played, from the deal's start."""
        return self.start.hand_size - self.discards
