"""One deal of contract whist, from the first call to the first lead."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import final

from whistcore._contract import auction as bidding
from whistcore._contract.auction import Auction
from whistcore._contract.contracts import first_leader, fixed_trump
from whistcore._contract.position import ContractPosition
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import PASSED_OUT, ContractScore, score_deal
from whistcore._tricks.stage import Stage
from whistcore._tricks.state import DealState, at_first_lead, state_at
from whistcore._values.cards import TRUMPS
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex
from whistcore._values.masks import NAMING_A_SUIT, mask_of
from whistcore._values.moves import ContractCall, ContractMove, NameTrump
from whistcore._values.phases import Phase
from whistcore._values.seats import Seat

# Reading a member from its enum is slow in Python 3.11.
_AUCTION, _PLAY = Phase.AUCTION, Phase.PLAY
_NAMING_ANY_TRUMP = mask_of(map(NameTrump, TRUMPS))
_stage = functools.cache(Stage)  # There are a few hundred, which deals share.


@final
class ContractState(ContractPosition, DealState):
    """One deal of contract whist, from :func:`deal`, :func:`from_hands` or :func:`from_position`.

    >>> state = wc.bid(wc.deal(wc.ContractRules(), seed=0), wc.parse_move("solo 5 ♥"))
    >>> print(state.contract, state.turn)
    solo 5 H South
    """

    __slots__ = ()

    @property
    def history(self) -> tuple[tuple[Seat, ContractMove], ...]:
        """Every move made, with its seat, oldest first."""
        return self._bids() + self._discards_made() + self._card_history()

    @staticmethod
    def _legal_calls(facts: Auction, phase: Phase, turn: SeatIndex, hand: CardMask) -> MoveMask:
        if phase is _AUCTION:
            return bidding.legal_calls(facts, turn, hand)
        return _NAMING_ANY_TRUMP if facts.rules.allow_no_trump else NAMING_A_SUIT

    def _after_call(self, move: ContractCall | NameTrump) -> ContractState:
        stage, auction, turn = self._stage, self._facts, self._turn
        if isinstance(move, NameTrump):
            stage = stage._replace(phase=_PLAY, trump=move.trump)
        else:
            auction = bidding.after_call(auction, turn, move, self._dealt)
            speaker = bidding.next_speaker(auction, turn)
            if speaker is None:
                return after_auction(auction, self._dealt, stage.dealer)
            turn = speaker
        return state_at(ContractState, stage, auction, turn, self._dealt, self._in_play)

    def _at_deal(self) -> ContractState:
        stage, auction = self._stage, self._facts
        if stage.start.is_set_up:
            return at_first_lead(ContractState, stage, auction, self._dealt)
        if auction.packed_calls or auction.standing is None:
            return start(self.rules, self._dealt, self.dealer)
        return after_auction(auction, self._dealt, self.dealer)

    def _score_for(self, won: Sequence[int]) -> ContractScore:
        contract = self.contract
        if contract is None:
            return PASSED_OUT
        tricks = sum([won[seat._index] for seat in contract.attackers])
        return score_deal(self.rules, contract, tricks)


def start(rules: ContractRules, hands: HandMasks, dealer: Seat) -> ContractState:
    eldest, pack = dealer.left, rules._pack
    stage = _stage(Phase.AUCTION, dealer, eldest, None, pack.whole)
    return state_at(ContractState, stage, Auction(rules), eldest._index, hands, pack.mask)


def after_auction(auction: Auction, hands: HandMasks, dealer: Seat) -> ContractState:
    stage = stage_after_auction(auction, dealer)
    turn = stage.first_leader._index
    return state_at(ContractState, stage, auction, turn, hands, stage.start.cards)


def stage_after_auction(auction: Auction, dealer: Seat) -> Stage:
    contract, rules = auction.standing, auction.rules
    if contract is None:
        return Stage(Phase.OVER, dealer, dealer.left, None, rules._pack.whole)
    terms, trump = rules._terms(contract.kind, contract.level), fixed_trump(contract)
    phase = Phase.TRUMP if trump is None else Phase.DISCARD if terms.discards else _PLAY
    leader = first_leader(contract, terms, dealer)
    return _stage(phase, dealer, leader, trump, rules._pack.whole, terms.discards)
