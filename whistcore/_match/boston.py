"""What one seat may know of a deal, and the scoresheet that goes with it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast, final

from whistcore._boston.auction import contract_made_by
from whistcore._boston.contracts import BostonContract
from whistcore._boston.position import BostonPosition, is_trou
from whistcore._boston.result import BostonResult
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore
from whistcore._boston.tally import BostonTally
from whistcore._boston.trou import called_from, with_trump_changed
from whistcore._match.scoresheet import AnyContract, Scoresheet, Tricks
from whistcore._match.seen import SeatPosition
from whistcore._values.boston_calls import Bid, BostonMove
from whistcore._values.cards import Card
from whistcore._values.mappings import FrozenDict
from whistcore._values.masks import cards_in
from whistcore._values.moves import HiddenDiscard, Join, NameTrump, require_move
from whistcore._values.seats import SEATS, Seat


@final
class BostonScoresheet(Scoresheet):  # type: ignore[misc]  # It is final to all but this library.
    """The :class:`.Scoresheet` of these games, for annotations.

    Its ``rules`` are :class:`BostonRules`, its ``scores`` each a :class:`BostonScore`, and its
    ``results`` each a :class:`BostonResult`.

    >>> isinstance(wc.Scoresheet(boston.WIEZEN), boston.BostonScoresheet)
    True
    """

    __slots__ = ()

    @property
    def is_next_doubled(self) -> bool:
        """Whether the next deal to be recorded scores double."""
        return cast("BostonTally", self._tally).doubled

    if TYPE_CHECKING:

        @property
        def rules(self) -> BostonRules: ...  # type: ignore[override]
        @property
        def scores(self) -> tuple[BostonScore, ...]: ...  # type: ignore[override]
        @property
        def results(self) -> tuple[BostonResult, ...]: ...  # type: ignore[override]
        def record_contract(self, contract: AnyContract, tricks: Tricks) -> BostonScoresheet: ...
        def record_passed_out(self) -> BostonScoresheet: ...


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

    @property
    def exposed_hands(self) -> Mapping[Seat, tuple[Card, ...]]:
        """The cards that each attacker of an open contract holds, once they are public."""
        exposed, shown = self._exposed(), self._shown or ()
        hands = zip(SEATS, shown, strict=False)
        return FrozenDict(
            {seat: cards_in(hand) for seat, hand in hands if exposed >> seat._index & 1}
        )

    def preview(self, move: BostonMove) -> BostonContract | None:
        """Say what contract a call would make.

        Args:
            move: Any move. For a Trou's partner, it may be a trump to name.

        Returns:
            The contract, or ``None`` if the move is not a bid or a join that is legal now.
        """
        if not self._is_legal(require_move(move)):
            return None
        if isinstance(move, Join | Bid):
            return contract_made_by(self._facts.auction, self._turn, move)
        trou = self._facts.trou
        if not (isinstance(move, NameTrump) and self.contract and trou and is_trou(self._facts)):
            return None
        is_kept = move.trump is called_from(trou, self._hand).suit
        return self.contract if is_kept else with_trump_changed(self.contract, self.rules)
