"""The layout of an observation. Trained agents depend on it, so it is written out and frozen."""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._tricks.variant import ByVariant
from whistcore._values.ints import SeatIndex
from whistcore.env._actions import ACTION_OF, ACTIONS, CARD_ACTIONS

LARGEST = 127

_SUITS = ("S", "C", "D", "H")
_TRUMPS = ("S", "C", "D", "H", "NT")
_PHASES = ("auction", "trump", "discard", "play", "over")
_KINDS = (
    *("solo", "duo", "petite-misere", "picolo", "trou"),
    *("grande-misere", "petit-chelem", "chelem"),
)

# Each block's name and length, in order. Seats count clockwise from the observer, who is 0.
_Blocks = list[tuple[str, int]]


def _for_each_seat(*blocks: tuple[str, int]) -> _Blocks:
    return [(f"{name} {place}", length) for place in range(4) for name, length in blocks]


_SHARED: _Blocks = [
    ("hand", 52),
    ("trick", 52),
    *_for_each_seat(("played", 52), ("voids", 4), ("tricks won", 1)),
    ("trump", 5),
    ("dealer", 4),
    ("leader", 4),
]
_CLASSIC: _Blocks = [*_SHARED, ("turn-up", 52), ("points before", 2)]
_CONTRACT: _Blocks = [
    *_SHARED,
    ("phase", 5),
    ("contract", 17),
    ("announcer", 4),
    ("boucheur", 4),
    *_for_each_seat(("passes", 1), ("offer", 17), ("moves", 84)),
]
_BID: _Blocks = [("kind", 8), ("level", 1), ("suit", 4), ("attackers", 4)]


class _Layout(dict[str, int]):
    """The place in an observation at which each block starts, by the block's name."""

    def __init__(self, blocks: _Blocks) -> None:
        *starts, self.size = itertools.accumulate((length for _, length in blocks), initial=0)
        super().__init__({name: start for (name, _), start in zip(blocks, starts, strict=True)})

    def by_seat(self, name: str) -> list[list[int]]:
        """For each observer, where each seat's block of this name starts."""
        return [[self[f"{name} {(seat - me) % 4}"] for seat in range(4)] for me in range(4)]


_CLASSIC_AT, _CONTRACT_AT, _BID_AT = map(_Layout, (_CLASSIC, _CONTRACT, _BID))
_AT = _Layout(_SHARED)
_PLAYED, _VOIDS, _WON = map(_AT.by_seat, ("played", "voids", "tricks won"))
_PASSES, _OFFER, _MOVES = map(_CONTRACT_AT.by_seat, ("passes", "offer", "moves"))
_SUIT_PLACE = {suit: _SUITS.index(suit.value) for suit in wc.Suit}


def observation(view: wc.View, me: SeatIndex) -> bytearray:
    encoding = ENCODINGS.of(view)
    numbers = bytearray(encoding.size)
    encoding.add_own(numbers, view, me)
    _add_cards(numbers, view, me)
    trick = view.trick
    for card in trick.cards:
        numbers[_AT["trick"] + ACTION_OF[card._number]] = 1
    if view.trump:
        numbers[_AT["trump"] + _TRUMPS.index(view.trump._value_)] = 1
    numbers[_AT["dealer"] + (view.dealer._index - me) % 4] = 1
    numbers[_AT["leader"] + (trick.leader._index - me) % 4] = 1
    return numbers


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
            numbers[voids[seat] + _SUIT_PLACE[led]] = 1
    for seat, count in enumerate(view._stage.start.won):
        numbers[won[seat]] = count
    for seat in view._winners(seats):
        numbers[won[seat]] += 1


def _add_classic(numbers: bytearray, view: wc.ClassicView, me: SeatIndex) -> None:
    if view.turn_up:
        numbers[_CLASSIC_AT["turn-up"] + ACTION_OF[view.turn_up._number]] = 1
    for side, points in enumerate(view.points_before):
        numbers[_CLASSIC_AT["points before"] + (side - me) % 2] = min(points, LARGEST)


def _add_contract(numbers: bytearray, view: wc.ContractView, me: SeatIndex) -> None:
    numbers[_CONTRACT_AT["phase"] + _PHASES.index(view.phase._value_)] = 1
    if view.contract:
        _add_bid(numbers, _CONTRACT_AT["contract"], view.contract, me)
    if view.trou:
        for block, seat in zip(("announcer", "boucheur"), view.trou.attackers, strict=True):
            numbers[_CONTRACT_AT[block] + (seat._index - me) % 4] = 1
    for index in range(4):
        numbers[_PASSES[me][index]] = view._facts.passes(index)
    for offer in view.offers:
        for seat in offer.attackers:
            _add_bid(numbers, _OFFER[me][seat._index], offer, me)
    for seat, move in view._bids() + view._discards:
        if not isinstance(move, wc.HiddenDiscard):
            numbers[_MOVES[me][seat._index] + ACTION_OF[move._number] - CARD_ACTIONS] = 1


def _add_bid(numbers: bytearray, start: int, bid: wc.Contract, me: SeatIndex) -> None:
    numbers[start + _BID_AT["kind"] + _KINDS.index(bid.kind._value_)] = 1
    if bid.level and bid.suit:
        numbers[start + _BID_AT["level"]] = bid.level
        numbers[start + _BID_AT["suit"] + _SUIT_PLACE[bid.suit]] = 1
    for seat in bid.attackers:
        numbers[start + _BID_AT["attackers"] + (seat._index - me) % 4] = 1


class Encoding(NamedTuple):
    """A variant's actions, and what its observations have beyond the shared blocks."""

    actions: tuple[wc.Move, ...]
    size: int
    add_own: Callable[[bytearray, Any, SeatIndex], None]


ENCODINGS = ByVariant(
    "the environment",
    classic=Encoding(ACTIONS[:CARD_ACTIONS], _CLASSIC_AT.size, _add_classic),
    contract=Encoding(ACTIONS, _CONTRACT_AT.size, _add_contract),
)
