"""What a search remembers of the positions between tricks.

A proof holds wherever each seat has as many cards of each suit, which is a position's shape, and
the same seats have the cards that mattered. So one fact answers for many positions.
"""

from whistcore._search.solving.layouts import Proof, Trick
from whistcore._values.ints import SeatIndex

MOST_FACTS = 1_000_000


class Fact:
    """A position, and once it is known, the answer there."""

    __slots__ = ("east_or_west", "goal", "good_lead", "proof", "shape", "south_or_west")

    def __init__(self) -> None:
        self.shape = 0  # With the leader. It just fits in 63 bits.
        self.east_or_west = self.south_or_west = 0  # These two tell who holds each card.
        self.goal = self.proof = self.good_lead = 0


class Table:
    """Facts, in lists by shape with the latest in use at the end.

    Where every card matters, a fact answers for one position only, so the lists go by position.
    """

    def __init__(self, slots: int, every_card_matters: bool) -> None:
        slots *= 15 if every_card_matters else 3
        self._slots: list[list[Fact] | None] = [None] * slots
        self._every_card_matters = every_card_matters
        self._room = MOST_FACTS

    def question(self, trick: Trick, leader: SeatIndex) -> Fact:
        shape = east_or_west = south_or_west = 0
        for layout in trick.suits:
            shape = 38416 * shape + layout.shape  # Four more digits in base 14.
            east_or_west |= layout.held[1] | layout.held[3]
            south_or_west |= layout.held[2] | layout.held[3]
        asked = Fact()
        asked.shape, asked.goal = 4 * shape + leader, trick.goal
        asked.east_or_west, asked.south_or_west = east_or_west, south_or_west
        return asked

    def recall(self, asked: Fact) -> Proof:
        """Find a fact that answers. If none does, note in ``asked`` a lead that is worth trying.

        To force a goal is to force any wider one, and to fail at it is to fail at any narrower.
        """
        facts = self._slots[self._slot(asked)]
        if facts is not None:
            last = len(facts) - 1
            for at in range(last, -1, -1):
                fact = facts[at]
                if fact.shape == asked.shape:
                    moved = fact.east_or_west ^ asked.east_or_west
                    moved |= fact.south_or_west ^ asked.south_or_west
                    narrower = fact.goal if fact.proof & 1 else asked.goal
                    if not moved & fact.proof and fact.goal & asked.goal == narrower:
                        facts.append(facts.pop(at))
                        return fact.proof
                    asked.good_lead = asked.good_lead or fact.good_lead
        return -1

    def store(self, fact: Fact) -> None:
        if not self._room:
            self._slots, self._room = [None] * len(self._slots), MOST_FACTS
        self._room -= 1
        slot = self._slot(fact)
        facts = self._slots[slot]
        if facts is None:
            self._slots[slot] = [fact]
            return
        if len(facts) == 512:  # A longer list costs more to read than it saves.
            del facts[:128]
            self._room += 128
        facts.append(fact)

    def _slot(self, fact: Fact) -> int:
        if self._every_card_matters:
            return (fact.shape ^ fact.east_or_west + 3 * fact.south_or_west) % len(self._slots)
        return fact.shape % len(self._slots)
