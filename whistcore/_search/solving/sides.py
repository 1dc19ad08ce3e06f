"""Who plays with whom."""

from whistcore._values.ints import SeatMask
from whistcore._values.seats import CLOCKWISE


class Sides:
    """Each seat's allies and foes. A list is indexed by seat, and goes clockwise from it."""

    def __init__(self, attackers: SeatMask) -> None:
        self.attacks = attacks = [bool(attackers >> seat & 1) for seat in range(4)]
        self.first_attacker = attacks.index(True)
        self.allies = [
            [s for s in others if attacks[s] == attacks[me]] for me, *others in CLOCKWISE
        ]
        self.foes = [[s for s in others if attacks[s] != attacks[me]] for me, *others in CLOCKWISE]
        # By how many seats are still to play after it: the allies and the foes among them.
        self.to_come = [
            [
                tuple(
                    [s for s in side[me] if s in others[:count]]
                    for side in (self.allies, self.foes)
                )
                for count in range(3)
            ]
            for me, *others in CLOCKWISE
        ]
