"""The shortcut for a misère: see if it makes even when any defender may lead to each trick.

That game is harder for the declarer, but far quicker to search. The defenders need no high card to
get the lead with, so like the declarer they are never the worse for keeping a lower one.
"""

from whistcore._search.solving.ducking import Ducking, danger
from whistcore._search.solving.layouts import Cards, Layout, Proof, Trick, highest
from whistcore._search.solving.search import Budget, Search
from whistcore._search.solving.tactics import Shortcut
from whistcore._values.ints import SeatIndex, SeatMask


class FreeLead(Shortcut):
    """It is for a declarer that plays alone, at no trump."""

    def __init__(self, attackers: SeatMask, tricks: int, budget: Budget) -> None:
        order = _KeepingLow(attackers, is_plain=True)
        self._declarer = order.declarer
        self._search = _AnyDefenderLeads(None, tricks, order, _SafeSuits(order.declarer), budget)

    def proof(self, trick: Trick, leader: SeatIndex) -> Proof:
        if not trick.goal & 1 or leader == self._declarer:
            return -1
        goal, trick.goal = trick.goal, 1
        proof = self._search.between_tricks(trick, leader)
        trick.goal = goal
        return proof if proof & 1 else -1


class _AnyDefenderLeads(Search):
    def between_tricks(self, trick: Trick, leader: SeatIndex) -> Proof:
        return Search.between_tricks(self, trick, 0)  # The table need not tell the leaders apart.

    def first_card(self, trick: Trick, leader: SeatIndex) -> Proof:
        proof = 1
        for seat in range(4):
            if proof & 1 and not self.attackers >> seat & 1:
                proof = Search.first_card(self, trick, seat)
        return proof


class _SafeSuits(Shortcut):
    """A declarer that can duck every round of every suit takes no more tricks."""

    def __init__(self, declarer: SeatIndex) -> None:
        self._declarer = declarer

    def proof(self, trick: Trick, leader: SeatIndex) -> Proof:
        cards = 0
        for layout in trick.suits:
            if danger(layout, self._declarer):
                return -1
            cards |= layout.cards
        return cards | 1


class _KeepingLow(Ducking):
    """Of the cards that would do the same to the declarer, a defender tries only the highest."""

    def lead(self, trick: Trick, seat: SeatIndex, untried: Cards) -> Cards:
        cards = 0
        for layout in trick.suits:
            cards |= self._distinct(layout, seat, layout.held[self.declarer])
        return Ducking.lead(self, trick, seat, untried & cards)

    def reply(  # noqa: PLR0913, PLR0917 - as in the search
        self,
        trick: Trick,
        seat: SeatIndex,
        to_come: int,
        best: Cards,
        winner: SeatIndex,
        untried: Cards,
    ) -> Cards:
        led = trick.led
        if seat == self.declarer:
            pass
        elif not led.held[seat]:
            untried &= trick.tops(seat)
        elif winner == self.declarer or self.is_to_come(seat, to_come):
            untried &= self._distinct(led, seat, led.held[self.declarer] & -best)
        else:
            untried &= led.tops[seat]
        return Ducking.reply(self, trick, seat, to_come, best, winner, untried)

    def _distinct(self, layout: Layout, seat: SeatIndex, targets: Cards) -> Cards:
        """Return a seat's top card and, unless the suit is safe, its highest below each target."""
        cards = layout.tops[seat]
        if danger(layout, self.declarer):
            while targets:
                cards |= highest(layout.held[seat] & (targets & -targets) - 1)
                targets &= targets - 1
        return cards
