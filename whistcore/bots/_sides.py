"""Who plays with whom."""

from whistcore._values.ints import SeatMask
from whistcore._values.seats import CLOCKWISE


class Sides:
    """Each seat's allies and foes. A list is indexed by seat, and goes clockwise from it."""

    def __init__(self, sides: tuple[SeatMask, ...]) -> None:
        self.allies = [[s for s in others if sides[me] >> s & 1] for me, *others in CLOCKWISE]
        self.foes = [[s for s in others if not sides[me] >> s & 1] for me, *others in CLOCKWISE]
