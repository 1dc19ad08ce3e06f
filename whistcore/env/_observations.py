"""The layout of an observation. Trained agents depend on it, so it is written out and frozen."""

import itertools
from collections.abc import Iterator

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.env._actions import CARD_ACTIONS, NUMBER_OF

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

_Entry = tuple[str, int, int]  # A block, a place in it and the number there.
_Places = dict[wc.Seat, int]


class _Layout:
    def __init__(self, blocks: _Blocks) -> None:
        *starts, self.size = itertools.accumulate((length for _, length in blocks), initial=0)
        self.starts = {name: start for (name, _), start in zip(blocks, starts, strict=True)}

    def filled(self, entries: Iterator[_Entry]) -> bytearray:
        numbers = bytearray(self.size)
        for block, place, number in entries:
            numbers[self.starts[block] + place] = number
        return numbers


_CLASSIC_LAYOUT, _CONTRACT_LAYOUT, _BID_LAYOUT = map(_Layout, (_CLASSIC, _CONTRACT, _BID))


def observation(view: wc.View, observer: wc.Seat) -> bytearray:
    places = {seat: place for place, seat in enumerate(clockwise_from(observer))}
    if isinstance(view, wc.ClassicView):
        layout, own = _CLASSIC_LAYOUT, _classic_entries(view, observer)
    else:
        layout, own = _CONTRACT_LAYOUT, _contract_entries(view, places)
    return layout.filled(itertools.chain(_shared_entries(view, places), own))


def _shared_entries(view: wc.View, places: _Places) -> Iterator[_Entry]:
    trick, voids, won = view.trick, view.voids, view.tricks_won
    yield from (("hand", NUMBER_OF[card], 1) for card in view.hand)
    yield from (("trick", NUMBER_OF[card], 1) for card in trick.cards)
    for seat, move in view.history:
        if isinstance(move, wc.Card):
            yield f"played {places[seat]}", NUMBER_OF[move], 1
    for seat, place in places.items():
        yield from ((f"voids {place}", _SUITS.index(suit.value), 1) for suit in voids[seat])
        yield f"tricks won {place}", 0, won[seat]
    if view.trump:
        yield "trump", _TRUMPS.index(view.trump.value), 1
    yield "dealer", places[view.dealer], 1
    yield "leader", places[trick.leader], 1


def _classic_entries(view: wc.ClassicView, observer: wc.Seat) -> Iterator[_Entry]:
    if view.turn_up:
        yield "turn-up", NUMBER_OF[view.turn_up], 1
    own_first = view.points_before[:: 1 if observer in (wc.Seat.NORTH, wc.Seat.SOUTH) else -1]
    for side, points in enumerate(own_first):
        yield "points before", side, min(points, LARGEST)


def _contract_entries(view: wc.ContractView, places: _Places) -> Iterator[_Entry]:
    yield "phase", _PHASES.index(view.phase.value), 1
    if view.contract:
        yield from _bid_entries("contract", view.contract, places)
    if view.trou:
        announcer, boucheur = view.trou.attackers
        yield "announcer", places[announcer], 1
        yield "boucheur", places[boucheur], 1
    for seat, passes in view.passes.items():
        yield f"passes {places[seat]}", 0, passes
    for offer in view.offers:
        for seat in offer.attackers:
            yield from _bid_entries(f"offer {places[seat]}", offer, places)
    for seat, move in view.history:
        if not isinstance(move, wc.Card | wc.HiddenDiscard):
            yield f"moves {places[seat]}", NUMBER_OF[move] - CARD_ACTIONS, 1


def _bid_entries(block: str, bid: wc.Contract, places: _Places) -> Iterator[_Entry]:
    starts = _BID_LAYOUT.starts
    yield block, starts["kind"] + _KINDS.index(bid.kind.value), 1
    if bid.level and bid.suit:
        yield block, starts["level"], bid.level
        yield block, starts["suit"] + _SUITS.index(bid.suit.value), 1
    for seat in bid.attackers:
        yield block, starts["attackers"] + places[seat], 1
