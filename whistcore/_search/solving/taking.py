"""The order of the cards for sides that want tricks."""

from whistcore._search.solving.layouts import Cards, Layout, Trick, highest
from whistcore._search.solving.tactics import Order, side_of
from whistcore._values.ints import HandMasks, SeatIndex, SeatMask, SuitIndex


class Taking(Order):
    def situation(self, trick: Trick) -> int:
        return trick.trumps.seats

    def learn(
        self, trick: Trick, seat: SeatIndex, to_come: int, card: Cards, failed: Cards
    ) -> None:
        """Note a card that worked after others had failed, so as to try it sooner next time."""
        suit = trick.suit_of(card)
        if to_come == 3:
            for layout in trick.suits:
                if failed & layout.cards:
                    layout.earned_merits[seat] = -46
            suit.earned_merits[seat] = 30
            if failed & suit.cards:
                suit.good_leads[seat] = card
        elif suit is not trick.led:
            trick.last_good_discards[seat] = card

    def rate_leads(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """A good lead wins for its side, and leaves the foes few cards to choose from."""
        foes = 15 - side_of(seat, self.attackers)
        allies = 15 - foes - (1 << seat)
        ruff, ruffers = 2 * layout.ace, trick.trumps.seats & ~layout.seats
        threat = ruff if ruffers & foes else highest(layout.held_by(foes))
        support = ruff if ruffers & allies else highest(layout.held_by(allies))
        held, top = layout.held[seat], layout.tops[seat]
        card, is_sequence = held & -held, held & top >> 1 > 0
        into_the_threat = layout.tops[seat + 3 & 3] == threat  # Its holder plays last.
        if support > threat:
            best, other = 44 + 18 * (support == ruff) + 21 * (layout.singletons & allies > 0), -14
        elif top > threat:
            winners = held & -threat if threat else held
            card, is_tenace = winners & -winners, held & threat >> 1 > 0
            best, other = 26 + 18 * is_sequence - 9 * into_the_threat - 26 * is_tenace, -10
        elif threat == ruff:
            best, other = -40 - 41 * (ruffers & foes == foes), -19
        else:
            card = top if is_sequence and top > support else card
            is_solid = layout.held_by(foes) & threat >> 1 > 0
            best, other = 28 * (2 * support == threat) - 17 * into_the_threat - 9 * is_solid - 26, 1
        merit = self._merit_of_suit(trick, layout, seat)
        layout.best_leads[seat] = card
        layout.best_lead_merits[seat], layout.other_lead_merits[seat] = merit + best, merit + other

    def _merit_of_suit(self, trick: Trick, layout: Layout, seat: SeatIndex) -> int:
        """Prefer a suit that the foes are short of, unless that sets up their ruff."""
        side = side_of(seat, self.attackers)
        foes, allies = 15 - side, side - (1 << seat)
        is_longest = layout.longest(side) > layout.longest(foes)
        merit = layout.longest(allies) - layout.lengths[seat] + 16 * is_longest
        for other in range(4):
            if foes >> other & 1:
                merit -= 9 * layout.lengths[other] or 80  # A void foe has every card to choose.
        if layout is not trick.trumps:
            soon = layout.singletons & trick.trumps.seats  # These seats ruff the next round.
            return merit + 10 * (soon >> seat & 1) - 29 * (soon & foes > 0)
        if not layout.seats & foes:
            return merit - 57
        return merit + (16 * is_longest - 27 if allies else 25 * is_longest + 28)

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
        if led.tops[seat] > theirs:
            useful = held & -max(theirs, best)
            # Take an ally's trick only to save its ruff, or with a winner to spare.
            if theirs < ours <= led.ace and not useful & useful - 1:
                useful = held
        else:
            # Make the foes pay for the trick: beat every card of theirs that can be beaten.
            cheap = max(highest(their_cards & led.tops[seat] - 1), best)
            useful = held & -cheap if cheap > ours else held
        return useful & -useful

    def rate_discards(self, trick: Trick, layout: Layout, seat: SeatIndex) -> None:
        """Keep trumps, winners, guards and a foe's length. With trumps, make a void to ruff in."""
        side = side_of(seat, self.attackers)
        threat, their_length = highest(layout.held_by(15 - side)), layout.longest(15 - side)
        card, length = layout.held[seat] & -layout.held[seat], layout.lengths[seat]
        is_guard = length == 2 and 2 * layout.tops[seat] >= threat
        merit = 6 * length + (layout.cards & -card).bit_count() + 7 * (layout.master == seat)
        merit -= 17 * (card > threat) + 12 * is_guard + 13 * (length <= their_length)
        if layout is trick.trumps:
            merit -= 80
        elif trick.trumps.held[seat]:
            merit += 34 * (length < layout.longest(side)) - 11 * length
        layout.best_discards[seat], layout.discard_merits[seat] = card, merit


def likely_total(hands: HandMasks, attackers: SeatMask, trump: SuitIndex | None, won: int) -> int:
    """Guess the attackers' tricks from the two sides' high cards and trumps.

    It leans half a trick up, since a guess of one too many costs no more than the right one.
    """
    in_play, left = sum(hands), hands[0].bit_count()
    ours = sum([hands[seat] for seat in range(4) if attackers >> seat & 1])
    twelfths = 6 * left + 12
    for suit in range(4):
        cards = in_play & 0x1FFF << 13 * suit
        for worth in (8, 6, 4, 2)[: cards.bit_count()]:
            card = highest(cards)
            twelfths += worth if card & ours else -worth
            cards -= card
    if trump is not None:
        longest = [0, 0]  # Of the defenders, and of the attackers.
        for seat in range(4):
            attacks, length = (
                attackers >> seat & 1,
                (hands[seat] >> 13 * trump & 0x1FFF).bit_count(),
            )
            twelfths += 3 * length if attacks else -3 * length
            longest[attacks] = max(longest[attacks], length)
        twelfths += 6 * (longest[1] - longest[0])
    return won + min(max(twelfths, 0) // 12, left)
