"""The view of each family. They are here, and not beside its state, since they hold a sheet."""

from __future__ import annotations

from typing import TypeAlias, final

from whistcore._boston.auction import contract_made_by as boston_contract_made_by
from whistcore._boston.contracts import BostonContract
from whistcore._boston.position import BostonPosition
from whistcore._boston.scoring import BostonScore
from whistcore._boston.trou import called_from, with_trump_changed
from whistcore._classic.position import ClassicPosition
from whistcore._classic.scoring import ClassicScore
from whistcore._contract.auction import contract_made_by
from whistcore._contract.position import ContractPosition
from whistcore._contract.proposal import Proposal
from whistcore._contract.scoring import ContractScore
from whistcore._match.scoresheet import (
    BostonScoresheet,
    ClassicScoresheet,
    ContractScoresheet,
)
from whistcore._match.seen import SeatPosition
from whistcore._tricks.family import ByFamily
from whistcore._values.boston_calls import Bid
from whistcore._values.moves import (
    BostonMove,
    ContractMove,
    Duo,
    HiddenDiscard,
    Join,
    Move,
    NameTrump,
    Solo,
    Special,
    require_move,
)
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
    _sheet: ClassicScoresheet | None

    @property
    def score(self) -> ClassicScore | None:
        """The deal's score, once it is over."""
        return self._final_score

    @property
    def sheet(self) -> ClassicScoresheet | None:
        """The match's scoresheet, or ``None`` in a view of a single deal."""
        return self._sheet


@final
class ContractView(ContractPosition, SeatPosition):
    """What a seat may know of a deal of contract whist. Made by :func:`view`.

    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=0), None)
    >>> seen.hand, seen.card_counts[wc.Seat.WEST], seen.contract
    ((), 8, None)
    """

    __slots__ = ()
    _final_score: ContractScore | None
    _sheet: ContractScoresheet | None

    @property
    def score(self) -> ContractScore | None:
        """The deal's score, once it is over."""
        return self._final_score

    @property
    def sheet(self) -> ContractScoresheet | None:
        """The match's scoresheet, or ``None`` in a view of a single deal."""
        return self._sheet

    @property
    def history(self) -> tuple[tuple[Seat, ContractMove | HiddenDiscard], ...]:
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


@final
class BostonView(BostonPosition, SeatPosition):
    """What a seat may know of a deal. Made by :func:`.view`.

    >>> seen = wc.view(wc.deal(boston.WIEZEN, seed=4), wc.Seat.EAST)
    >>> print(len(seen.hand), seen.exposed_hands, seen.preview(boston.Bid("chelem")).attackers)
    13 {} (Seat.EAST,)
    """

    __slots__ = ()
    _final_score: BostonScore | None
    _sheet: BostonScoresheet | None

    @property
    def score(self) -> BostonScore | None:
        """The deal's score, once it is over."""
        return self._final_score

    @property
    def sheet(self) -> BostonScoresheet | None:
        """The match's scoresheet, or ``None`` in a view of a single deal."""
        return self._sheet

    @property
    def history(self) -> tuple[tuple[Seat, BostonMove | HiddenDiscard], ...]:
        """Every move, with its seat. Other seats' discards are hidden until the deal is over."""
        return self._bids() + self._discards + self._card_history()

    def preview(self, move: Move) -> BostonContract | None:
        """Say what contract a call would make.

        Args:
            move: Any move. For a Trou's partner, it may be a trump to name.

        Returns:
            The contract, or ``None`` if the move is not a bid or a join that is legal now.
        """
        if not self._is_legal(require_move(move)):
            return None
        if isinstance(move, Join | Bid):
            return boston_contract_made_by(self._facts.auction, self._turn, move)
        trou = self._trou_played()
        if not (isinstance(move, NameTrump) and self.contract and trou):
            return None
        is_kept = move.trump is called_from(trou, self._hand).suit
        return self.contract if is_kept else with_trump_changed(self.contract, self.rules)


View: TypeAlias = ClassicView | ContractView | BostonView
VIEWS = ByFamily[type[View]](ClassicView, ContractView, BostonView)
