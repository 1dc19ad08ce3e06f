"""Every call that a ladder allows, and sets of them.

The calls are listed in the order of ``legal_moves``, with the bids rising. A set of calls is an
integer with a bit for each place in that list, so "the Duos in hearts that beat the standing bid"
is three masks joined by ``&``.
"""

import functools
from collections.abc import Callable
from typing import TypeAlias

from whistcore._boston.terms import Terms
from whistcore._tricks.seeds import digest
from whistcore._values.boston_calls import Bid, Parole, Propose, Wait
from whistcore._values.cards import SUITS, Suit
from whistcore._values.moves import MOVES, BostonCall, Join, Pass
from whistcore._values.phases import BaseMove

CallMask: TypeAlias = int
FIRST_CALL = len(MOVES)  # Among a state's legal moves, these come after those that have a number.

_BEFORE_THE_BIDS: tuple[BostonCall, ...] = (Pass(), Wait(), *map(Propose, SUITS), *map(Join, SUITS))
PASS, WAIT, PROPOSALS, JOINS = 0b1, 0b10, 0b1111 << 2, 0b1111 << 6


class Ladder:
    def __init__(self, contracts: tuple[Terms, ...]) -> None:
        self.terms = {terms.name: terms for terms in contracts}
        self.trous = [terms for terms in contracts if terms.who == "trou"]
        bids = [
            Bid(terms.name, suit)
            for terms in contracts
            for suit in (SUITS if terms.trump == "bid" else (None,))
        ]
        self.calls = (*_BEFORE_THE_BIDS, *bids, Parole())
        self.bit: dict[BaseMove, CallMask] = {call: 1 << at for at, call in enumerate(self.calls)}
        self.by_text = {str(call): call for call in self.calls}
        self.parole = self.bit[Parole()]

        def bids_for(is_wanted: Callable[[Terms], bool]) -> CallMask:
            return sum(self.bit[bid] for bid in bids if is_wanted(self.terms[bid.name]))

        self.bids = bids_for(lambda _: True)
        self.duos = bids_for(lambda terms: terms.who == "pair")
        self.left_alone = bids_for(lambda terms: terms.who == "left-alone")
        self.alone = bids_for(lambda terms: terms.who == "alone")
        self.first_call_only = bids_for(lambda terms: terms.first_call_only)
        self.shared = bids_for(lambda terms: terms.shared)
        # A bid that has no suit in its text goes with any suit. No call goes with None.
        suitless = bids_for(lambda terms: terms.trump != "bid")
        self.in_suit: dict[Suit | None, CallMask] = {None: 0}
        for suit in SUITS:
            own = (self.bit[call] for call in self.calls if getattr(call, "suit", None) is suit)
            self.in_suit[suit] = sum(own) | suitless

    @functools.cached_property
    def digest(self) -> str:
        return f"{digest(repr([*self.terms.values()]), 16):x}"

    def after(self, standing: CallMask) -> CallMask:
        """Find the bids that may follow this one: those that beat it, and itself if shared."""
        return self.bids & -(standing << 1) | standing & self.shared

    def lowest(self, bids: CallMask) -> Bid:
        bid: Bid = self.calls[(bids & -bids).bit_length() - 1]  # type: ignore[assignment]
        return bid


ladder_of = functools.lru_cache(maxsize=64)(Ladder)  # Equal rules share their tables.


@functools.lru_cache(maxsize=4096)
def calls_in(ladder: Ladder, calls: CallMask) -> tuple[BostonCall, ...]:
    return tuple([call for place, call in enumerate(ladder.calls) if calls >> place & 1])
