"""One deal of contract whist, from the first call to the first lead."""

from collections.abc import Sequence
from typing import final

from whistcore._contract.auction import Auction, after_call, broken_rule, legal_calls, next_speaker
from whistcore._contract.contracts import first_leader, fixed_trump
from whistcore._contract.position import ContractPosition
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import PASSED_OUT, ContractScore, score_deal
from whistcore._tricks.position import Stage
from whistcore._tricks.state import DealState, before_play
from whistcore._values.cards import SUITS, TRUMPS
from whistcore._values.ints import CardMask, HandMasks, SeatIndex
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.moves import FIRST_DISCARD, Discard, Move, NameTrump, Phase
from whistcore._values.refusals import Refusal, RefusalCode
from whistcore._values.seats import CLOCKWISE, LEFT, SEATS, Seat

# Reading a member from its enum is slow in Python 3.11.
_AUCTION, _PLAY = Phase.AUCTION, Phase.PLAY
_NAMING_A_SUIT = mask_of(map(NameTrump, SUITS))
_NAMING_ANY_TRUMP = mask_of(map(NameTrump, TRUMPS))


@final
class ContractState(ContractPosition, DealState):
    """One deal of contract whist, made by :func:`deal` or :func:`from_hands`.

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
        face_down = self.rules._pack.mask - self._unplayed - mask_of(self._played()[1])
        return tuple(
            (SEATS[seat], Discard(card))
            for seat in CLOCKWISE[self._stage.first_leader._index]
            for card in cards_in(self._dealt[seat] & face_down)
        )

    def _at_deal(self) -> "ContractState":
        return start(self.rules, self._dealt, self.dealer)

    def _score_for(self, won: Sequence[int]) -> ContractScore:
        contract = self.contract
        if contract is None:
            return PASSED_OUT
        tricks = sum([won[seat._index] for seat in contract.attackers])
        return score_deal(self.rules, contract, tricks)

    def _refuse_before_play(self, move: Move) -> Refusal:
        """Explain an illegal move that is of the right kind for the phase."""
        if isinstance(move, Discard):
            return self._refuse(RefusalCode.CARD_NOT_HELD, move, move.card)
        if isinstance(move, NameTrump):
            return self._refuse(RefusalCode.NO_TRUMP_NOT_ALLOWED, move, None)
        code, detail = broken_rule(self._facts, self._turn, self._mover_hand(), move)
        return self._refuse(code, move, detail)


def start(rules: ContractRules, hands: HandMasks, dealer: Seat) -> ContractState:
    eldest, pack = dealer.left, rules._pack
    stage = Stage(Phase.AUCTION, dealer, eldest, None, pack.hand_size)
    return state_before_play(stage, Auction(rules), eldest._index, hands, pack.mask)


def after_move(state: ContractState, move: Move) -> ContractState:
    """Make a legal move that is not a card."""
    stage, auction, turn = state._stage, state._facts, state._turn
    unplayed = state._unplayed
    if stage.phase is _AUCTION:
        auction = after_call(auction, turn, move, state._dealt)  # type: ignore[arg-type]
        speaker = next_speaker(auction, turn)
        if speaker is None:
            stage = _after_auction(stage, auction)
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


def _after_auction(stage: Stage, auction: Auction) -> Stage:
    contract, rules = auction.standing, auction.rules
    if contract is None:
        return stage._replace(phase=Phase.OVER)
    terms, trump = rules._terms(contract.kind, contract.level), fixed_trump(contract)
    phase = Phase.TRUMP if trump is None else Phase.DISCARD if terms.discards else _PLAY
    leader = first_leader(contract, terms, stage.dealer)
    tricks = rules._trick_count(contract.kind)
    return Stage(phase, stage.dealer, leader, trump, tricks, terms.discards)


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
