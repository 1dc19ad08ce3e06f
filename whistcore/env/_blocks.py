"""The blocks that every observation starts with. Trained agents depend on them: they are frozen."""

import itertools

import whistcore as wc
from whistcore._values.ints import SeatIndex
from whistcore.env._actions import ACTION_OF

LARGEST = 127

PHASES = ("auction", "trump", "discard", "play", "over")
_TRUMPS = ("S", "C", "D", "H", "NT")
SUIT_PLACE = {suit: _TRUMPS.index(suit.value) for suit in wc.Suit}

# Each block's name and length, in order. Seats count clockwise from the observer, who is 0.
Blocks = list[tuple[str, int]]


def for_each_seat(*blocks: tuple[str, int]) -> Blocks:
    return [(f"{name} {place}", length) for place in range(4) for name, length in blocks]


SHARED: Blocks = [
    ("hand", 52),
    ("trick", 52),
    *for_each_seat(("played", 52), ("voids", 4), ("tricks won", 1)),
    ("trump", 5),
    ("dealer", 4),
    ("leader", 4),
]


class Layout(dict[str, int]):
    """The place in an observation at which each block starts, by the block's name."""

    def __init__(self, blocks: Blocks) -> None:
        *starts, self.size = itertools.accumulate((length for _, length in blocks), initial=0)
        super().__init__({name: start for (name, _), start in zip(blocks, starts, strict=True)})

    def by_seat(self, name: str) -> list[list[int]]:
        """For each observer, where each seat's block of this name starts."""
        return [[self[f"{name} {(seat - me) % 4}"] for seat in range(4)] for me in range(4)]


_AT = Layout(SHARED)
_PLAYED, _VOIDS, _WON = map(_AT.by_seat, ("played", "voids", "tricks won"))


def add_shared(numbers: bytearray, view: wc.View, me: SeatIndex) -> None:
    _add_cards(numbers, view, me)
    trick = view.trick
    for card in trick.cards:
        numbers[_AT["trick"] + ACTION_OF[card._number]] = 1
    if view.trump:
        numbers[_AT["trump"] + _TRUMPS.index(view.trump._value_)] = 1
    numbers[_AT["dealer"] + (view.dealer._index - me) % 4] = 1
    numbers[_AT["leader"] + (trick.leader._index - me) % 4] = 1


def _add_cards(numbers: bytearray, view: wc.View, me: SeatIndex) -> None:
    """Encode the hand, the cards played, the voids and the tricks, in one pass for speed."""
    hand, played, voids, won = _AT["hand"], _PLAYED[me], _VOIDS[me], _WON[me]
    for card in view.hand:
        numbers[hand + ACTION_OF[card._number]] = 1
    seats, cards = view._played()
    for place, card in enumerate(cards):
        seat, led = seats[place], cards[place & ~3].suit
        numbers[played[seat] + ACTION_OF[card._number]] = 1
        if card.suit is not led:
            numbers[voids[seat] + SUIT_PLACE[led]] = 1
    for seat, count in enumerate(view._start().won):
        numbers[won[seat]] = count
    for seat in view._winners(seats):
        numbers[won[seat]] += 1
