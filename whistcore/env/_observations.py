"""Each family's own blocks. Trained agents depend on them, so they are written out and frozen."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import whistcore as wc
from whistcore import boston
from whistcore._tricks.family import ByFamily
from whistcore._values.ints import SeatIndex
from whistcore.env._actions import ACTION_OF, ACTIONS, CARD_ACTIONS, Actions
from whistcore.env._blocks import LARGEST, PHASES, SHARED, SUIT_PLACE, Blocks, Layout, for_each_seat
from whistcore.env._boston import BostonBlocks

_KINDS = (
    *("solo", "duo", "petite-misere", "picolo", "trou"),
    *("grande-misere", "petit-chelem", "chelem"),
)

_CLASSIC: Blocks = [*SHARED, ("turn-up", 52), ("points before", 2)]
_CONTRACT: Blocks = [
    *SHARED,
    ("phase", 5),
    ("contract", 17),
    ("announcer", 4),
    ("boucheur", 4),
    *for_each_seat(("passes", 1), ("offer", 17), ("moves", 84)),
]
_BID: Blocks = [("kind", 8), ("level", 1), ("suit", 4), ("attackers", 4)]


_CLASSIC_AT, _CONTRACT_AT, _BID_AT = map(Layout, (_CLASSIC, _CONTRACT, _BID))
_PASSES, _OFFER, _MOVES = map(_CONTRACT_AT.by_seat, ("passes", "offer", "moves"))


def _add_classic(numbers: bytearray, view: wc.ClassicView, me: SeatIndex) -> None:
    if view.turn_up:
        numbers[_CLASSIC_AT["turn-up"] + ACTION_OF[view.turn_up._number]] = 1
    for side, points in enumerate(view.points_before):
        numbers[_CLASSIC_AT["points before"] + (side - me) % 2] = min(points, LARGEST)


def _add_contract(numbers: bytearray, view: wc.ContractView, me: SeatIndex) -> None:
    numbers[_CONTRACT_AT["phase"] + PHASES.index(view.phase._value_)] = 1
    if view.contract:
        _add_bid(numbers, _CONTRACT_AT["contract"], view.contract, me)
    if view.trou:
        for block, seat in zip(("announcer", "boucheur"), view.trou.attackers, strict=True):
            numbers[_CONTRACT_AT[block] + (seat._index - me) % 4] = 1
    for index in range(4):
        numbers[_PASSES[me][index]] = view._auction().passes(index)
    for offer in view.offers:
        for seat in offer.attackers:
            _add_bid(numbers, _OFFER[me][seat._index], offer, me)
    for seat, move in view._bids() + view._discards_seen():
        if not isinstance(move, wc.HiddenDiscard):
            numbers[_MOVES[me][seat._index] + ACTION_OF[move._number] - CARD_ACTIONS] = 1


def _add_bid(numbers: bytearray, start: int, bid: wc.Contract, me: SeatIndex) -> None:
    numbers[start + _BID_AT["kind"] + _KINDS.index(bid.kind._value_)] = 1
    if bid.level and bid.suit:
        numbers[start + _BID_AT["level"]] = bid.level
        numbers[start + _BID_AT["suit"] + SUIT_PLACE[bid.suit]] = 1
    for seat in bid.attackers:
        numbers[start + _BID_AT["attackers"] + (seat._index - me) % 4] = 1


class Encoding(NamedTuple):
    """A game's actions, and what its observations have beyond the shared blocks."""

    actions: Actions
    size: int
    add_own: Callable[[bytearray, Any, SeatIndex], None]


@functools.lru_cache(maxsize=64)
def _for_a_ladder(rules: boston.BostonRules) -> Encoding:
    blocks = BostonBlocks(rules)
    return Encoding(blocks.actions, blocks.size, blocks.add_own)


_CLASSIC_ENCODING = Encoding(Actions(ACTIONS[:CARD_ACTIONS]), _CLASSIC_AT.size, _add_classic)
_CONTRACT_ENCODING = Encoding(Actions(ACTIONS), _CONTRACT_AT.size, _add_contract)
_ENCODINGS = ByFamily[Callable[[Any], Encoding]](
    classic=lambda _: _CLASSIC_ENCODING,
    contract=lambda _: _CONTRACT_ENCODING,
    boston=_for_a_ladder,
)


def encoding_of(rules: wc.Rules) -> Encoding:
    return _ENCODINGS.of(rules)(rules)
