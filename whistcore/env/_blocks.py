"""The blocks that every observation starts with. Trained agents depend on them: they are frozen."""

import itertools

import whistcore as wc
from whistcore._values.cards import CARDS, TRUMPS
from whistcore._values.ints import SeatIndex
from whistcore._values.seats import CLOCKWISE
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


def card_places(start: int) -> tuple[int, ...]:
    """List where each card is in the block that starts here, by the card's number."""
    return tuple([start + ACTION_OF[card._number] for card in CARDS])


_AT = Layout(SHARED)
_HAND, _TRICK = card_places(_AT["hand"]), card_places(_AT["trick"])
_TRUMP = {trump: _AT["trump"] + _TRUMPS.index(trump.value) for trump in TRUMPS}
_DEALER, _LEADER = _AT["dealer"], _AT["leader"]
_VOIDS, _WON = _AT.by_seat("voids"), _AT.by_seat("tricks won")
# By observer and then by a trick's leader: the places of each seat's cards, in playing order.
_PLAYED = [
    [[card_places(starts[seat]) for seat in order] for order in CLOCKWISE]
    for starts in _AT.by_seat("played")
]


def add_shared(numbers: bytearray, view: wc.View, me: SeatIndex) -> None:
    for card in view.hand:
        numbers[_HAND[card._number]] = 1
    _add_tricks(numbers, view, me)
    leader, cards = view._trick_leader(), view._on_the_table()
    for order, card in enumerate(cards):
        numbers[_TRICK[card._number]] = numbers[_PLAYED[me][leader][order][card._number]] = 1
        if card.suit is not cards[0].suit:
            numbers[_VOIDS[me][(leader + order) % 4] + SUIT_PLACE[cards[0].suit]] = 1
    if trump := view.trump:
        numbers[_TRUMP[trump]] = 1
    numbers[_DEALER + (view.dealer._index - me) % 4] = numbers[_LEADER + (leader - me) % 4] = 1


def _add_tricks(numbers: bytearray, view: wc.View, me: SeatIndex) -> None:
    """Encode the finished tricks' cards, the voids that they show, and who won them."""
    played, voids, won = _PLAYED[me], _VOIDS[me], _WON[me]
    if (start := view._start()).is_set_up:
        for place, count in zip(won, start.won, strict=True):
            numbers[place] = count
    for winner, leader, first, second, third, fourth in view._tricks_backwards():
        numbers[won[winner]] += 1
        of_first, of_second, of_third, of_fourth = played[leader]
        numbers[of_first[first._number]] = numbers[of_second[second._number]] = 1
        numbers[of_third[third._number]] = numbers[of_fourth[fourth._number]] = 1
        led = first.suit
        if second.suit is not led:
            numbers[voids[leader - 3] + SUIT_PLACE[led]] = 1
        if third.suit is not led:
            numbers[voids[leader - 2] + SUIT_PLACE[led]] = 1
        if fourth.suit is not led:
            numbers[voids[leader - 1] + SUIT_PLACE[led]] = 1
