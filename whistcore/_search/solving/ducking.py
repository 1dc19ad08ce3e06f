"""The order of the cards in a misère or a Picolo."""

from whistcore._search.solving.layouts import Cards, Layout, Trick, highest
from whistcore._search.solving.tactics import Order
from whistcore._values.ints import SeatIndex, SeatMask


def danger(layout: Layout, declarer: SeatIndex) -> int:
    """Find the first round on which a suit could catch the declarer, or 0 if it can always duck.

    To catch its nth lowest card, the others must lead n cards below it. Each of those needs a
    round of its own, in which its holder can still follow suit.
    """
    if layout.danger < 0:
        own, rounds = layout.held[declarer], 1
        while own and _low_leads(layout, declarer, own & -own) < rounds:
            own, rounds = own & own - 1, rounds + 1
        layout.danger = rounds if own else 0
    return layout.danger


def _low_leads(layout: Layout, declarer: SeatIndex, card: Cards) -> int:
    """Count the most rounds that the others can lead below a card.

    After one seat has run out, only those with more cards can lead.
    """
    most = 13
    for short in range(4):
        rounds = length = 0 if short == declarer else layout.lengths[short]
        for seat in range(4):
            if seat != declarer and layout.lengths[seat] > length:
                rounds += (layout.held[seat] & card - 1).bit_count()
        most = min(most, rounds)
    return most


class Ducking(Order):
    """A declarer that wants no more tricks is never the worse for holding a lower card.

    So if it plays alone and at no trump, it tries only the highest card that will do.
    """

    def __init__(self, attackers: SeatMask, is_plain: bool) -> None:
        Order.__init__(self, attackers)
        self.declarer = attackers.bit_length() - 1
        self._is_plain = is_plain
        self.always_matter = (1 << 53) - 2

    def situation(self, trick: Trick) -> int:
        return trick.goal & 1

    def rate_leads(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """The declarer gets off lead. A defender leads under it, or runs a suit to discard on."""
        held, own = layout.held[seat], layout.held[self.declarer]
        card, floor = held & -held, self._floor(layout, seat, 3)
        risk, wants_a_trick = danger(layout, self.declarer), not trick.goal & 1
        if seat != self.declarer:
            merit = 110 * (max(card, floor) < own & -own) - 25 * (not own)
            if risk:
                merit += 10 + 6 * risk - 13 * (card < layout.tops[self.declarer])
            else:
                card = layout.tops[seat]
                merit += 34 * layout.lengths[self.declarer] - 4 * layout.lengths[seat]
            other = merit - 20
        elif wants_a_trick and held & layout.ace:
            card, merit, other = layout.ace, 35, -27
        elif card < floor:
            card, merit, other = highest(held & floor - 1), 24 + 7 * (risk > 0), -27
        else:
            merit, other = 0, -27
        layout.best_leads[seat] = card
        layout.best_lead_merits[seat], layout.other_lead_merits[seat] = merit, other

    def reply(  # noqa: PLR0913, PLR0917 - as in the search
        self,
        trick: Trick,
        seat: SeatIndex,
        to_come: int,
        best: Cards,
        winner: SeatIndex,
        untried: Cards,
    ) -> Cards:
        """Try first the highest card that is low enough to be of use."""
        if seat == self.declarer:
            return self._declare(trick, to_come, best, untried)
        if not trick.led.held[seat]:
            return self.discard(trick, seat, untried)
        own, bar = trick.led.held[self.declarer], 0
        if winner == self.declarer:
            bar = best
        elif self.is_to_come(seat, to_come) and best < own & -own:
            bar = own & -own
        return highest(untried & bar - 1 or untried)

    def _declare(self, trick: Trick, to_come: int, best: Cards, untried: Cards) -> Cards:
        seat = self.declarer
        held, top = trick.led.held[seat], trick.led.tops[seat]
        only_ducks = self._is_plain and trick.goal == 1
        if not held:
            return self.discard(trick, seat, untried & trick.tops(seat) if only_ducks else untried)
        bar = max(best, self._floor(trick.led, seat, to_come))
        if only_ducks:
            return untried & (highest(held & bar - 1) or top)
        return top if untried == held else highest(untried & bar - 1 or untried)

    def rate_discards(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """Prefer the top of a suit that endangers the declarer. A defender may empty a suit."""
        risk, top = danger(layout, self.declarer), layout.tops[seat]
        if seat == self.declarer:
            merit = 34 + 10 * risk if risk else 0
        else:
            merit = (13 + 7 * risk if risk else 0) - 6 * layout.lengths[seat]
        layout.best_discards[seat], layout.discard_merits[seat] = top, merit

    def is_to_come(self, seat: SeatIndex, to_come: int) -> bool:
        """Tell whether the declarer is still to play after a defender."""
        return self.declarer + 4 - seat & 3 <= to_come

    def _floor(self, layout: Layout, seat: SeatIndex, to_come: int) -> Cards:
        """Find the highest card that one of the defenders after a seat cannot avoid playing."""
        floor = 0
        for step in range(1, to_come + 1):
            other = seat + step & 3
            if other != self.declarer:
                floor = max(floor, layout.held[other] & -layout.held[other])
        return floor
