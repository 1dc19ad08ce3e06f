"""The order of the cards for sides that want tricks."""

from whistcore._search.solving.layouts import Cards, Layout, Trick, highest
from whistcore._search.solving.tactics import Order, side_of
from whistcore._values.ints import SeatIndex


class Taking(Order):
    def situation(self, trick: Trick) -> int:
        return trick.trumps.seats

    def rate_leads(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """A good lead wins for its side, and leaves the foes few cards to choose from."""
        foes = 15 - side_of(seat, self.attackers)
        allies = 15 - foes - (1 << seat)
        ruff, ruffers = 2 * layout.ace, trick.trumps.seats & ~layout.seats
        threat = ruff if ruffers & foes else highest(layout.held_by(foes))
        support = ruff if ruffers & allies else highest(layout.held_by(allies))
        held, top = layout.held[seat], layout.tops[seat]
        card, is_sequence = held & -held, held & top >> 1 > 0
        if support > threat:
            best, other = 61 + 18 * (support == ruff), 36
        elif top > threat:
            winners = held & -threat if threat else held
            card = winners & -winners
            best, other = 36 + 16 * is_sequence - 9 * (not trick.trumps.seats), 0
        elif threat == ruff:
            best, other = 24 * (support == ruff) - 13, -18
        else:
            card = top if is_sequence else card
            into_the_threat = layout.tops[seat + 3 & 3] == threat  # Its holder plays last.
            best = 29 * (2 * support == threat) + 12 * (is_sequence and 2 * top == threat)
            best, other = best + 2 - 11 * into_the_threat, -6 - 16 * into_the_threat
        merit = self._merit_of_suit(trick, layout, seat)
        layout.best_leads[seat] = card
        layout.best_lead_merits[seat], layout.other_lead_merits[seat] = merit + best, merit + other

    def _merit_of_suit(self, trick: Trick, layout: Layout, seat: SeatIndex) -> int:
        """Prefer a suit that the foes are short of, and one that sets up our ruff."""
        foes = 15 - side_of(seat, self.attackers)
        allies, length = 15 - foes - (1 << seat), layout.lengths[seat]
        merit = 5 * layout.longest(allies) - 2 * length
        for other in range(4):
            if foes >> other & 1:
                merit -= 8 * layout.lengths[other] or 55  # A void foe has every card to choose.
        if layout is not trick.trumps:
            soon = layout.singletons & trick.trumps.seats  # These seats ruff the next round.
            return (
                merit + 11 * (soon >> seat & 1) + 21 * (soon & allies > 0) - 18 * (soon & foes > 0)
            )
        if not layout.seats & foes:
            return merit - 42
        is_longest = length > layout.longest(foes)
        return merit + (10 * is_longest - 16 if allies else 25 * is_longest + 35)

    def reply(  # noqa: PLR0913, PLR0917 - as in the search
        self,
        trick: Trick,
        seat: SeatIndex,
        to_come: int,
        best: Cards,
        winner: SeatIndex,
        untried: Cards,
    ) -> Cards:
        """Try first the cheapest card that is of use, unless an ally will win. Then go up."""
        led, trumps = trick.led, trick.trumps
        held, ruffs = led.held[seat], trumps.held[seat]
        if held and (untried != held or led.tops[seat] < best or led.lengths[seat] == 1):
            return untried & -untried
        side = side_of(seat, self.attackers)
        ours = best if side >> winner & 1 else 0
        theirs = best - ours
        their_cards = 0  # Of the suit led, in the hands that are still to play.
        for step in range(1, to_come + 1):
            other = seat + step & 3
            if side >> other & 1:
                ours = max(ours, led.tops[other] or trumps.tops[other])
            else:
                theirs = max(theirs, led.tops[other] or trumps.tops[other])
                their_cards |= led.held[other]
        if not held:
            if ours > theirs or untried & ruffs != ruffs:
                return self.discard(trick, seat, untried)
            useful = ruffs & -theirs or (ruffs & -best if ours < best else 0)
            return useful & -useful or self.discard(trick, seat, untried)
        useful = held
        if led.tops[seat] > theirs > ours:
            useful = held & -theirs
        elif theirs > ours:
            # The foes can win. Make them pay: third hand plays high, and second hand covers.
            cheap = highest(their_cards & led.tops[seat] - 1) if theirs <= led.ace else 0
            if to_come == 1 and cheap > best:
                useful = held & -cheap
            elif ours < best and cheap < best and (to_come == 1 or theirs <= led.ace):
                useful = held & -best
        return useful & -useful

    def rate_discards(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """Prefer a low card of a long suit. Keep trumps, winners, guards and a foe's length."""
        foes = 15 - side_of(seat, self.attackers)
        threat, length = highest(layout.held_by(foes)), layout.lengths[seat]
        card = layout.held[seat] & -layout.held[seat]
        is_guard = length == 2 and 2 * layout.tops[seat] >= threat
        merit = 2 * length + 2 * (layout.cards & -card).bit_count() - 37 * (layout is trick.trumps)
        merit -= 15 * (card > threat) + 13 * is_guard + 19 * (length == layout.longest(foes))
        layout.best_discards[seat], layout.discard_merits[seat] = card, merit
