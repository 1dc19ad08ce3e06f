"""One deal, from the first call to the first lead."""

from __future__ import annotations

from typing import final

from whistcore._boston import auction as bidding
from whistcore._boston.ladder import FIRST_CALL
from whistcore._boston.position import (
    AUCTION,
    BostonFacts,
    BostonPosition,
    is_named_by_a_move,
    is_trou,
)
from whistcore._boston.trou import called_by, trou_in, with_trump_changed
from whistcore._tricks.stage import Stage
from whistcore._tricks.state import DealState, at_first_lead, state_at
from whistcore._values.cards import NO_TRUMP, Trump
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex
from whistcore._values.masks import NAMING_A_SUIT
from whistcore._values.moves import BostonCall, BostonMove, NameTrump
from whistcore._values.phases import Phase
from whistcore._values.seats import Seat


@final
class BostonState(BostonPosition, DealState):
    """One deal, from :func:`~whistcore.deal`, :func:`.from_hands` or :func:`.from_position`.

    >>> state = wc.deal(boston.COLOUR_WHIST, seed=4)
    >>> for call in ["propose H", "pass", "join H", "pass"]:
    ...     state = wc.bid(state, boston.parse_move(call, state))
    >>> print(state.contract, *state.contract.attackers)
    duo 8 H East West
    """

    __slots__ = ()

    @property
    def history(self) -> tuple[tuple[Seat, BostonMove], ...]:
        """Every move made, with its seat, oldest first."""
        return self._bids() + self._discards_made() + self._card_history()

    @staticmethod
    def _legal_calls(facts: BostonFacts, phase: Phase, turn: SeatIndex, hand: CardMask) -> MoveMask:
        if phase is AUCTION:
            return bidding.legal_calls(facts.auction, turn, hand) << FIRST_CALL
        return NAMING_A_SUIT

    def _after_call(self, move: BostonCall | NameTrump) -> BostonState:
        stage, facts, hands = self._stage, self._facts, self._dealt
        if isinstance(move, NameTrump):
            return _with_trump(facts, hands, stage, move.trump)
        auction, speaker = bidding.after_call(facts.auction, self._turn, move)
        facts = BostonFacts(auction, *facts[1:])
        if speaker is None:
            return _after_auction(facts, hands, stage.dealer, None)
        return state_at(BostonState, stage, facts, speaker, hands, self._in_play)

    def _at_deal(self) -> BostonState:
        stage, facts = self._stage, self._facts
        if stage.start.is_set_up:
            return at_first_lead(BostonState, stage, facts, self._dealt)
        auction = bidding.opening(facts.rules, stage.dealer, facts.auction.turned)
        return start(facts._replace(auction=auction), self._dealt, stage.dealer, stage.first_leader)


def start(facts: BostonFacts, hands: HandMasks, dealer: Seat, leader: Seat | None) -> BostonState:
    """Begin at the auction, with any Trou standing; or after it, with a given contract."""
    auction, given, trou = facts.auction, facts.given, trou_in(facts.rules, hands)
    if given:
        facts = facts._replace(auction=bidding.with_standing(auction, given))
        facts = facts._replace(trou=trou if is_trou(facts) else None)
        return _after_auction(facts, hands, dealer, leader)
    if trou:
        auction = bidding.with_standing(auction, trou.contract)
    stage = Stage(AUCTION, dealer, dealer.left, None, facts.rules._pack.whole)
    speaker = bidding.next_speaker(auction, dealer._index)
    assert speaker is not None  # A Trou silences only two seats.
    facts = facts._replace(auction=auction, trou=trou)
    return state_at(BostonState, stage, facts, speaker, hands, stage.start.cards)


def _after_auction(
    facts: BostonFacts, hands: HandMasks, dealer: Seat, leader: Seat | None
) -> BostonState:
    stage, contract = stage_after_auction(facts, dealer), facts.auction.standing
    stage = stage._replace(first_leader=leader) if leader else stage
    if contract is None or stage.trump:
        return state_at(
            BostonState, stage, facts, stage.first_leader._index, hands, stage.start.cards
        )
    if is_named_by_a_move(facts):
        namer = contract.attackers[-1]._index
        return state_at(BostonState, stage, facts, namer, hands, stage.start.cards)
    return _with_trump(facts, hands, stage, called_by(hands[contract.attackers[0]._index]).suit)


def stage_after_auction(facts: BostonFacts, dealer: Seat) -> Stage:
    contract, terms, whole = facts.auction.standing, facts.terms, facts.rules._pack.whole
    if not (contract and terms):
        return Stage(Phase.OVER, dealer, dealer.left, None, whole)
    trumps: dict[str, Trump | None] = {"bid": contract.suit, "turned": facts.auction.turned}
    trump = NO_TRUMP if terms.trump == "none" else trumps.get(terms.trump)
    phase = Phase.TRUMP if trump is None else Phase.DISCARD if terms.discards else Phase.PLAY
    leader = contract.attackers[0] if terms.attacker_leads else dealer.left
    if terms.who == "trou":
        leader = contract.attackers[1]
    stage = Stage(phase, dealer, leader, trump, whole, int(terms.discards))
    if terms.exposed_after is None:
        return stage
    return stage._replace(exposed=contract._seats, exposed_after=terms.exposed_after)


def given_leader(deal: BostonPosition) -> Seat | None:
    """Return the seat that was told to lead first, if the terms would have had another."""
    facts, stage = deal._facts, deal._stage
    if not facts.given or stage.start.is_set_up:
        return None
    usual = stage_after_auction(facts, deal.dealer).first_leader
    return None if stage.first_leader is usual else stage.first_leader


def _with_trump(facts: BostonFacts, hands: HandMasks, stage: Stage, trump: Trump) -> BostonState:
    """Fix a trump that is named. In a Trou it forces the lead, or else raises the contract."""
    forced_lead = None
    if (trou := facts.trou) and is_trou(facts):
        holder, partner = trou.contract.attackers
        called = called_by(hands[holder._index])
        if trump is called.suit:
            facts = facts._replace(trou=trou._replace(called=called))
            forced_lead = called if stage.first_leader is partner else None
        else:
            raised = with_trump_changed(trou.contract, facts.rules)
            facts = facts._replace(auction=bidding.with_standing(facts.auction, raised))
    played = stage_after_auction(facts, stage.dealer)._replace(  # By the contract as it now is.
        phase=Phase.DISCARD if stage.discards else Phase.PLAY,
        first_leader=stage.first_leader,
        trump=trump,
        forced_lead=forced_lead,
    )
    return state_at(BostonState, played, facts, stage.first_leader._index, hands, stage.start.cards)
