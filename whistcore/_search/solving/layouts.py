"""How one suit lies: who holds each card that is left, from the lowest up.

Only the order of the cards matters, not their ranks. So positions that differ in which small cards
are gone are the same position. A search meets few layouts, and works out each one's facts once.
"""

import itertools
from typing import Any, TypeAlias

from whistcore._values.cards import SUIT_SIZE
from whistcore._values.ints import SeatIndex, SuitIndex

_TRUMP_POWER = SUIT_SIZE

# A card to try: its bit, by suit and then by its place in the layout, and its power in the trick.
# A trump beats the suit led, and a card of any other suit has no power.
Try: TypeAlias = tuple[int, int]
Suits: TypeAlias = "tuple[Layout, Layout, Layout, Layout]"
Owners: TypeAlias = tuple[SeatIndex, ...]


class Layouts:
    """All the layouts that one search has met."""

    def __init__(self, trump: SuitIndex | None) -> None:
        self.trump = trump
        self._known: list[dict[Owners, Layout]] = [{}, {}, {}, {}]

    def find(self, suit: SuitIndex, owners: Owners) -> "Layout":
        known = self._known[suit]
        if owners not in known:
            known[owners] = Layout(self, suit, owners, len(known))
        return known[owners]

    def clear(self) -> None:
        """Free the layouts now. They refer to each other, and would wait for the collector."""
        for known in self._known:
            for layout in known.values():
                layout.clear()
                layout.notes.clear()
            known.clear()


class Layout(dict[int, "Layout"]):
    """One suit's layout, with the facts that the search asks of it.

    As a dict, it gives the layout after a trick. The key has a bit for each place that the trick
    took a card from.
    """

    __slots__ = (
        "_all",
        "cards",
        "holders",
        "is_trump",
        "key",
        "lengths",
        "notes",
        "owners",
        "suit",
        "tops",
    )

    def __init__(self, layouts: Layouts, suit: SuitIndex, owners: Owners, number: int) -> None:
        self._all, self.suit, self.owners = layouts, suit, owners
        self.is_trump = suit == layouts.trump
        self.key = number << 2 + 15 * suit  # Four keys and a leader add up to a position's.
        self.lengths = [owners.count(seat) for seat in range(4)]
        self.holders = tuple([min(length, 1) for length in self.lengths])
        self.cards: list[list[Try]] = [[], [], [], []]  # One of each run of equals, lowest first.
        place = 0
        for seat, run in itertools.groupby(owners):
            self.cards[seat].append(self.card_at(place))
            place += len(list(run))
        self.tops = [cards[-1][1] if cards else 0 for cards in self.cards]
        self.notes: dict[object, Any] = {}  # What others have worked out about it.

    def card_at(self, place: int) -> Try:
        return 1 << SUIT_SIZE * self.suit + place, 1 + place + _TRUMP_POWER * self.is_trump

    def __missing__(self, gone: int) -> "Layout":
        owners = tuple([seat for place, seat in enumerate(self.owners) if not gone >> place & 1])
        self[gone] = layout = self._all.find(self.suit, owners)
        return layout
