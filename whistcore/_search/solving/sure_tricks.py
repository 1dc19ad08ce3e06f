"""The shortcut for sides that want tricks: three ways to count those that cannot be lost.

Each returns the cards that it relied on, or -1 if it does not reach the tricks that are needed.
"""

from whistcore._search.solving.layouts import Cards, Layout, Proof, Trick
from whistcore._search.solving.tactics import Shortcut, side_of
from whistcore._values.ints import SeatIndex, SeatMask


class SureTricks(Shortcut):
    def __init__(self, attackers: SeatMask) -> None:
        self._attackers = attackers
        self._needed = [0, 0]  # By the defenders, and by the attackers.

    def proof(self, trick: Trick, leader: SeatIndex) -> Proof:
        to_make_it = 1
        while not trick.goal >> to_make_it & 1:
            to_make_it += 1
        self._needed[0], self._needed[1] = trick.left + 1 - to_make_it, to_make_it
        trumps = trick.trumps
        if trumps.cards:
            for seat in range(4):
                attacks = self._attackers >> seat & 1
                if trumps.lengths[seat] >= self._needed[attacks]:
                    cards = self._in_trumps(trumps, seat, self._needed[attacks])
                    if cards >= 0:
                        return cards | attacks
        attacks = self._attackers >> leader & 1
        cards = self._from_the_top(trick, leader, self._needed[attacks])
        if cards < 0 and trumps.cards:
            seat = trumps.longest_seat
            attacks = self._attackers >> seat & 1
            cards = self._under_control(trick, seat, seat == leader, self._needed[attacks])
        return cards | attacks

    def _in_trumps(self, trumps: Layout, seat: SeatIndex, needed: int) -> Cards:
        """A seat's trumps fall on different tricks, and it takes a higher one to beat each."""
        if trumps.sure_tricks[seat] < 0:
            theirs = trumps.held_by(15 - side_of(seat, self._attackers))
            trumps.losses[seat] = theirs.bit_count()
            trumps.sure_cards[seat] = cards = _unbeaten(trumps.held[seat], theirs, trumps.ace)
            trumps.sure_tricks[seat] = cards.bit_count()
        if trumps.sure_tricks[seat] < needed:
            return -1
        if trumps.lengths[seat] - trumps.losses[seat] >= needed:
            return 0
        cards = trumps.sure_cards[seat]
        for _ in range(trumps.sure_tricks[seat] - needed):
            cards &= cards - 1
        return trumps.cards & -(cards & -cards)

    def _from_the_top(self, trick: Trick, leader: SeatIndex, needed: int) -> Cards:
        """The leader cashes its trumps and its other winners, and may then cross to an ally's.

        A foe that is left with trumps must be able to follow to each of those other tricks.
        """
        trumps, side = trick.trumps, side_of(leader, self._attackers)
        drawn = trumps.winners if trumps.master == leader else 0
        cards = trumps.top_cards(drawn) if drawn else 0
        needed -= drawn
        if needed <= 0:
            return cards
        ruffers = trumps.longer_than(drawn) & ~side
        tricks, winners, entries = [0, 0, 0, 0], [0, 0, 0, 0], 0
        for layout in trick.suits:
            master, count = layout.master, layout.winners
            if not side >> master & 1 or (drawn and layout is trumps):
                continue
            if ruffers and layout is not trumps:
                count = min(count, layout.shortest(ruffers))
            if count:
                tricks[master] += count
                winners[master] |= layout.top_cards(count)
                entries |= (layout.lengths[leader] > 0) << master
        for seat in range(4):
            if not entries >> seat & 1:
                continue
            if tricks[seat] >= needed:
                cards |= winners[seat]
            elif seat != leader and tricks[seat] + tricks[leader] >= needed:
                cards |= winners[seat] | winners[leader]
            else:
                continue
            # One of ours that has only trumps left would have to ruff, and take the lead away.
            # With no ruffer about, that does no harm: it takes all the rest.
            others = side - (1 << leader) if seat == leader else side
            return -1 if ruffers and trick.left - trumps.longest(others) < needed else cards
        return -1

    def _under_control(self, trick: Trick, seat: SeatIndex, leads: bool, needed: int) -> Cards:
        """A seat with trumps to spare can lose the lead to set up a suit, and ruff to get it back.

        Each trump left with a foe may take one of the seat's tricks, and the lead with it. An ally
        ruffs only when it has nothing but trumps, and then no other trick can be lost.
        """
        trumps, side, lost = trick.trumps, side_of(seat, self._attackers), 0
        drawn = min(trumps.winners, trumps.rounds) if leads and trumps.master == seat else 0
        ruffers = 0
        for other in range(4):
            if trumps.lengths[other] > drawn and not side >> other & 1:
                lost += trumps.lengths[other] - drawn
                ruffers += 1
        if leads and ruffers > 1:
            # It gives up one more round, and the lead: a trump of each foe falls on that one trick.
            lost, leads = lost + 1 - ruffers, False
        spare = trumps.lengths[seat] - drawn - lost - (not leads)
        if spare < 0:
            return -1
        needed -= trumps.lengths[seat] - lost
        cards = trumps.top_cards(drawn)
        for layout in trick.suits:
            if needed > 0 and layout.lengths[seat] and layout is not trumps:
                if layout.sure_tricks[seat] < 0:
                    _set_up(layout, seat)
                if layout.losses[seat] <= spare:
                    spare -= layout.losses[seat]
                    needed -= layout.sure_tricks[seat]
                    cards |= layout.sure_cards[seat]
                elif layout.master == seat:
                    needed -= layout.winners
                    cards |= layout.top_cards(layout.winners)
        return cards if needed <= 0 else -1


def _unbeaten(own: Cards, theirs: Cards, ace: Cards) -> Cards:
    """Find the cards that are left when each of theirs beats the highest one that it can."""
    unbeaten = waiting = 0
    card = ace
    while own & 2 * card - 1:
        if card & theirs:
            waiting += 1
        elif card & own and waiting:
            waiting -= 1
        elif card & own:
            unbeaten |= card
        card >>= 1
    return unbeaten


def _set_up(layout: Layout, seat: SeatIndex) -> None:
    """Note a side suit's tricks if a seat plays it from the top, and what it loses on the way."""
    others = 15 - (1 << seat)
    contested, long_cards = layout.held[seat], 0
    for _ in range(layout.lengths[seat] - layout.longest(others)):
        long_cards += 1  # Nobody can follow to it.
        contested &= contested - 1
    winners = _unbeaten(contested, layout.held_by(others), layout.ace)
    down_to_the_last = layout.cards & -(winners & -winners)
    played = contested if long_cards else contested & down_to_the_last
    layout.sure_tricks[seat] = winners.bit_count() + long_cards
    layout.sure_cards[seat] = down_to_the_last
    layout.losses[seat] = (played - winners).bit_count()
