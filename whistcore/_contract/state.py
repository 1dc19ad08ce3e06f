"""One deal of contract whist, from the first call to the first lead."""

from collections.abc import Sequence
from typing import final

from whistcore._contract.auction import Auction, after_call, legal_calls, next_speaker
from whistcore._contract.contracts import first_leader, fixed_trump
from whistcore._contract.position import ContractPosition
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import PASSED_OUT, ContractScore, score_deal
from whistcore._tricks.position import Stage
from whistcore._tricks.state import DealState, at_first_lead, before_play
from whistcore._values.cards import SUITS, TRUMPS
from whistcore._values.ints import CardMask, HandMasks, SeatIndex
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.moves import FIRST_DISCARD, Discard, Move, NameTrump, Phase
from whistcore._values.seats import CLOCKWISE, LEFT, SEATS, Seat

# Reading a member from its enum is slow in Python 3.11.
_AUCTION, _PLAY = Phase.AUCTION, Phase.PLAY
_NAMING_A_SUIT = mask_of(map(NameTrump, SUITS))
_NAMING_ANY_TRUMP = mask_of(map(NameTrump, TRUMPS))


@final
class ContractState(ContractPosition, DealState):
    """One deal of contract whist, from :func:`deal`, :func:`from_hands` or :func:`from_position`.

    >>> state = wc.bid(wc.deal(wc.ContractRules(), seed=0), wc.parse_move("solo 5 ♥"))
    >>> print(state.contract, state.turn)
    solo 5 H South
    """

    __slots__ = ()

    @property
    def history(self) -> tuple[tuple[Seat, Move], ...]:
        """Every move made, with its seat, oldest first."""
        return self._bids() + self._discards_made() + self._card_history()

    def _discards_made(self) -> tuple[tuple[Seat, Discard], ...]:
        if not self._stage.discards:
            return ()
        face_down = self._stage.start.cards - self._unplayed - mask_of(self._played()[1])
        return tuple(
            (SEATS[seat], Discard(card))
            for seat in CLOCKWISE[self._stage.first_leader._index]
            for card in cards_in(self._dealt[seat] & face_down)
        )

    def _at_deal(self) -> "ContractState":
        stage, auction = self._stage, self._facts
        if stage.start.is_set_up:
            return at_first_lead(ContractState, stage, auction, self._dealt)
        if auction.calls or auction.standing is None:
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
    stage = Stage(Phase.AUCTION, dealer, eldest, None, pack.whole)
    return state_before_play(stage, Auction(rules), eldest._index, hands, pack.mask)


def after_move(state: ContractState, move: Move) -> ContractState:
    """Make a legal move that is not a card."""
    stage, auction, turn = state._stage, state._facts, state._turn
    unplayed = state._unplayed
    if stage.phase is _AUCTION:
        auction = after_call(auction, turn, move, state._dealt)  # type: ignore[arg-type]
        speaker = next_speaker(auction, turn)
        if speaker is None:
            stage = stage_after_auction(auction, stage.dealer)
            speaker = stage.first_leader._index
        turn = speaker
    elif isinstance(move, NameTrump):
        stage = stage._replace(phase=Phase.PLAY, trump=move.trump)
    else:
        unplayed -= move._bit >> FIRST_DISCARD
        turn = LEFT[turn]
        if turn == stage.first_leader._index:
            stage = stage._replace(phase=Phase.PLAY)
    return state_before_play(stage, auction, turn, state._dealt, unplayed)


def after_auction(auction: Auction, hands: HandMasks, dealer: Seat) -> ContractState:
    stage = stage_after_auction(auction, dealer)
    return state_before_play(stage, auction, stage.first_leader._index, hands, stage.start.cards)


def stage_after_auction(auction: Auction, dealer: Seat) -> Stage:
    contract, rules = auction.standing, auction.rules
    if contract is None:
        return Stage(Phase.OVER, dealer, dealer.left, None, rules._pack.whole)
    terms, trump = rules._terms(contract.kind, contract.level), fixed_trump(contract)
    phase = Phase.TRUMP if trump is None else Phase.DISCARD if terms.discards else _PLAY
    leader = first_leader(contract, terms, dealer)
    return Stage(phase, dealer, leader, trump, rules._pack.whole, terms.discards)


def state_before_play(
    stage: Stage, auction: Auction, turn: SeatIndex, dealt: HandMasks, unplayed: CardMask
) -> ContractState:
    """Make a state in which no card has been played, with the legal moves of its phase."""
    phase, hand = stage.phase, dealt[turn] & unplayed
    if phase is _AUCTION:
        legal = legal_calls(auction, turn, hand)
    elif phase is Phase.TRUMP:
        legal = _NAMING_ANY_TRUMP if auction.rules.allow_no_trump else _NAMING_A_SUIT
    elif phase is Phase.DISCARD:
        legal = hand << FIRST_DISCARD
    else:
        legal = hand if phase is Phase.PLAY else 0
    return before_play(ContractState, stage, auction, turn, legal, dealt, unplayed)
