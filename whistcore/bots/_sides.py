"""Who plays with whom."""

from whistcore._values.ints import SeatMask
from whistcore._values.seats import CLOCKWISE


class Sides:
    """Each seat's allies and foes. A list is indexed by seat, and goes clockwise from it."""

    def __init__(self, attackers: SeatMask) -> None:
        attacks = [attackers >> seat & 1 for seat in range(4)]
        self.allies = [
            [s for s in others if attacks[s] == attacks[me]] for me, *others in CLOCKWISE
        ]
        self.foes = [[s for s in others if attacks[s] != attacks[me]] for me, *others in CLOCKWISE]
