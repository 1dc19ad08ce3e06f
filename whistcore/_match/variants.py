"""The three families, plugged in. That is done here because their views need a match."""

from __future__ import annotations

from typing import TypeAlias, final

from whistcore._boston import clues as boston_clues
from whistcore._boston import position as boston_position
from whistcore._boston import starting as boston_starting
from whistcore._boston import state as boston_state
from whistcore._boston import tally as boston_tally
from whistcore._boston.contracts import BostonContract
from whistcore._boston.refusals import broken_rule
from whistcore._boston.result import BostonResult
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore
from whistcore._boston.state import BostonState
from whistcore._boston.terms import Terms
from whistcore._classic import state as classic
from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicPosition, ClassicState
from whistcore._classic.tally import Game, tally_before
from whistcore._contract import position, starting
from whistcore._contract import state as contract
from whistcore._contract.auction import contract_made_by
from whistcore._contract.clues import clues_in
from whistcore._contract.contracts import Contract
from whistcore._contract.position import ContractPosition
from whistcore._contract.proposal import Proposal
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._contract.tally import ContractTally
from whistcore._match.boston import BostonScoresheet, BostonView
from whistcore._match.scoresheet import Scoresheet
from whistcore._match.seen import SeatPosition
from whistcore._tricks.variant import Variant, plug_in
from whistcore._values.boston_calls import BostonMove
from whistcore._values.moves import Duo, HiddenDiscard, Join, Move, Solo, Special, require_move
from whistcore._values.seats import SEATS, Seat


@final
class ClassicView(ClassicPosition, SeatPosition):
    """What a seat may know of a classic deal. Made by :func:`view`.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.SOUTH)
    >>> print(len(seen.hand), seen.turn_up)
    13 9S
    """

    __slots__ = ()
    _final_score: ClassicScore | None

    @property
    def score(self) -> ClassicScore | None:
        """The deal's score, once it is over."""
        return self._final_score


@final
class ContractView(ContractPosition, SeatPosition):
    """What a seat may know of a deal of contract whist. Made by :func:`view`.

    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=0), None)
    >>> seen.hand, seen.card_counts[wc.Seat.WEST], seen.contract
    ((), 8, None)
    """

    __slots__ = ()
    _final_score: ContractScore | None

    @property
    def score(self) -> ContractScore | None:
        """The deal's score, once it is over."""
        return self._final_score

    @property
    def history(self) -> tuple[tuple[Seat, Move | HiddenDiscard], ...]:
        """Every move, with its seat. Other seats' discards are hidden until the deal is over."""
        return self._bids() + self._discards + self._card_history()

    def preview(self, move: Move) -> Proposal | None:
        """Say what contract a call would make.

        Args:
            move: Any move.

        Returns:
            The contract, or ``None`` if the move is not a bid that this seat may make now.
        """
        if not self._is_legal(require_move(move)) or not isinstance(
            move, Solo | Join | Duo | Special
        ):
            return None
        if isinstance(move, Special):
            return Proposal(move.kind)
        caller = SEATS[self._turn]
        made = contract_made_by(self._facts, caller, move)
        partner = next((seat for seat in made.attackers if seat is not caller), None)
        return Proposal(made.kind, made.level, made.suit, partner)


View: TypeAlias = ClassicView | ContractView

_CLASSIC = Variant(
    name="classic",
    rules=ClassicRules,
    state=ClassicState,
    view=ClassicView,
    result=ClassicResult,
    score=ClassicScore,
    sheet=Scoresheet,
    takes=("points_before",),
    from_deck=classic.from_deck,
    from_hands=classic.from_hands,
    from_position=classic.from_position,
    tally=tally_before,
    teams=(SEATS[::2], SEATS[1::2]),
    token_facts=classic.token_facts,
)
_CONTRACT = Variant(
    name="contract",
    rules=ContractRules,
    state=ContractState,
    view=ContractView,
    result=ContractResult,
    score=ContractScore,
    sheet=Scoresheet,
    takes=("contract",),
    from_deck=starting.from_deck,
    from_hands=starting.from_hands,
    from_position=starting.from_position,
    tally=lambda rules, _: ContractTally(rules),
    teams=tuple((seat,) for seat in SEATS),
    token_facts=position.token_facts,
    clues=clues_in,
    moves=Move,
    legal_calls=contract.legal_calls,
    after_call=contract.after_call,
    broken_rule=contract.broken_rule,
)
plug_in(_CLASSIC, Game)
plug_in(_CONTRACT, Contract, Proposal)

_BOSTON = Variant(
    name="boston",
    rules=BostonRules,
    state=BostonState,
    view=BostonView,
    result=BostonResult,
    score=BostonScore,
    sheet=BostonScoresheet,
    takes=("contract", "doubled", "leader"),
    from_deck=boston_starting.from_deck,
    from_hands=boston_starting.from_hands,
    from_position=boston_starting.from_position,
    tally=boston_tally.tally_before,
    teams=tuple((seat,) for seat in SEATS),
    token_facts=boston_position.token_facts,
    clues=boston_clues.clues_in,
    moves=BostonMove,
    legal_calls=boston_state.legal_calls,
    after_call=boston_state.after_call,
    broken_rule=broken_rule,
)
plug_in(_BOSTON, BostonContract, Terms)
