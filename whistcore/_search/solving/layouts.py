"""How the cards lie, in the search's own terms.

Only the order of a suit's cards matters, not their ranks. So when a card is gone the lower ones
move up, and the highest that is left always has the ace's bit. Positions that differ only in which
cards are gone are then the same position.
"""

from typing import TypeAlias

from whistcore._values.ints import SeatIndex, SeatMask, SuitIndex

# One card, or a set of them. Each suit has 13 bits, from bit 1 up, and trumps have the highest.
# ``cards & -cards`` is the lowest of a set, ``cards & -card`` are those from a card up, and
# ``cards & card - 1`` those below it.
Cards: TypeAlias = int
Holdings: TypeAlias = int  # One suit's cards: 13 bits for each seat, from North up.
Goal: TypeAlias = int  # The numbers of further tricks that the attackers want, with a bit for each.
# An answer and its grounds. Bit 0 is set if the attackers can force the goal. The other bits are
# the cards whose rank mattered, and all above them. It is -1 where the answer is not known.
Proof: TypeAlias = int


def highest(cards: Cards) -> Cards:
    while cards & cards - 1:
        cards &= cards - 1
    return cards


class Layout:
    """One suit, with the facts that the search asks of it. Its lists go by seat.

    A search meets few layouts, and so works out each one's facts once.
    """

    def __init__(self, suit: SuitIndex, holdings: Holdings) -> None:
        self.suit, self.holdings = suit, holdings
        self.held = [0, 0, 0, 0]
        self.lengths = [0, 0, 0, 0]
        self.tops = [0, 0, 0, 0]  # Its highest card.
        self._share_out()
        self._find_winners()
        # Notes that an order makes when it first needs them.
        self.leads_rated_for = [-1, -1, -1, -1]
        self.best_leads = [0, 0, 0, 0]
        self.best_lead_merits = [0, 0, 0, 0]
        self.other_lead_merits = [0, 0, 0, 0]
        self.good_leads = [0, 0, 0, 0]  # One that worked after another of the suit had failed.
        self.earned_merits = [0, 0, 0, 0]  # By how the suit did when it was last one of several.
        self.discards_rated_for = [-1, -1, -1, -1]
        self.best_discards = [0, 0, 0, 0]
        self.discard_merits = [0, 0, 0, 0]
        # Notes that a shortcut makes.
        self.sure_tricks = [-1, -1, -1, -1]
        self.sure_cards = [0, 0, 0, 0]
        self.losses = [0, 0, 0, 0]
        self.danger = -1

    def _share_out(self) -> None:
        self.cards = self.seats = self.singletons = self.longest_seat = 0
        self.shape = 0  # The four lengths, as digits in base 14.
        for seat in range(4):
            self.held[seat] = held = (self.holdings >> 13 * seat & 0x1FFF) << 1 + 13 * self.suit
            self.lengths[seat] = length = held.bit_count()
            self.shape = 14 * self.shape + length
            if held:
                self.tops[seat] = highest(held)
                self.cards |= held
                self.seats |= 1 << seat
                self.singletons |= (length == 1) << seat
                if length > self.lengths[self.longest_seat]:
                    self.longest_seat = seat

    def _find_winners(self) -> None:
        """Find the master, who has the ace, and the tricks that it can take from the top."""
        self.ace = max(self.tops[0], self.tops[1], self.tops[2], self.tops[3])
        self.master = self.winners = 0
        while self.tops[self.master] != self.ace:
            self.master += 1
        self.rounds = self.longest(15 - (1 << self.master))  # After these, nobody else can follow.
        while self.held[self.master] & self.ace >> self.winners:
            self.winners += 1
        if self.winners >= self.rounds:
            self.winners = self.lengths[self.master]

    def top_cards(self, tricks: int) -> Cards:
        """Return the cards that win by their rank when the master takes so many tricks."""
        return 2 * self.ace - (2 * self.ace >> min(tricks, self.rounds))

    def held_by(self, seats: SeatMask) -> Cards:
        cards = 0
        for seat in range(4):
            if seats >> seat & 1:
                cards |= self.held[seat]
        return cards

    def longer_than(self, length: int) -> SeatMask:
        seats = 0
        for seat in range(4):
            if self.lengths[seat] > length:
                seats |= 1 << seat
        return seats

    def shortest(self, seats: SeatMask) -> int:
        length = 13
        for seat in range(4):
            if seats >> seat & 1 and self.lengths[seat] < length:
                length = self.lengths[seat]
        return length

    def longest(self, seats: SeatMask) -> int:
        length = 0
        for seat in range(4):
            if seats >> seat & 1 and self.lengths[seat] > length:
                length = self.lengths[seat]
        return length


class Layouts:
    """The layouts that one search has met lately. A new one may take an older one's slot."""

    def __init__(self, slots: int) -> None:
        self.nothing = Layout(0, 0)
        self._slots = [self.nothing] * slots

    def find(self, suit: SuitIndex, holdings: Holdings, gone: int) -> Layout:
        """Find what is left of a suit when these of its 13 bits are gone."""
        while gone:
            card = gone & -gone
            gone -= card
            lower = card - 1
            lower |= lower << 13 | lower << 26 | lower << 39  # In every hand.
            card |= card << 13 | card << 26 | card << 39
            holdings = holdings & ~(card | lower) | (holdings & lower) << 1
        slot = (4 * holdings + suit) % len(self._slots)
        layout = self._slots[slot]
        if layout.holdings != holdings or layout.suit != suit:
            layout = self._slots[slot] = Layout(suit, holdings)
        return layout


class Trick:
    """The position at the start of a trick. A search reuses one for each number of tricks left."""

    def __init__(self, left: int, nothing: Layout) -> None:
        self.left = left
        self.goal = 0
        self.suits = [nothing] * 4
        self.trumps = self.led = nothing
        self.good_lead = 0  # One that worked here, or in a position of the same shape.
        self.last_good_leads = [0, 0, 0, 0]  # By seat, in any position with as many tricks left.
        self.last_good_discards = [0, 0, 0, 0]  # Likewise.

    def hand(self, seat: SeatIndex) -> Cards:
        cards = 0
        for layout in self.suits:
            cards |= layout.held[seat]
        return cards

    def tops(self, seat: SeatIndex) -> Cards:
        """Return a seat's highest card of each suit."""
        cards = 0
        for layout in self.suits:
            cards |= layout.tops[seat]
        return cards

    def suit_of(self, card: Cards) -> Layout:
        return self.suits[(card >> 14 > 0) + (card >> 27 > 0) + (card >> 40 > 0)]
