"""A match without its cards."""

from collections.abc import Mapping
from typing import Any, TypeVar, final

import attrs

from whistcore._classic import scoring as classic
from whistcore._classic.rules import ClassicRules
from whistcore._classic.tally import ClassicTally, Game
from whistcore._contract import scoring as contract_scoring
from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._contract.tally import ContractTally
from whistcore._match.log import Log
from whistcore._values.checks import require, require_int
from whistcore._values.errors import PhaseError, SetupError
from whistcore._values.frozen import Sealed
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.variants import Rules, Score, require_rules

_Tally = ClassicTally | ContractTally
T = TypeVar("T", bound=_Tally)


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Scoresheet(Sealed):
    """The score of a match, kept from each deal's result. Recording one returns a new sheet.

    Args:
        rules: The variant and its options.
        dealer: The seat that deals first.

    >>> sheet = wc.Scoresheet(wc.ClassicRules()).record_tricks(wc.Seat.NORTH, 9)
    >>> sheet.totals[wc.Seat.SOUTH], sheet.next_dealer, sheet.is_over
    (3, Seat.EAST, False)
    """

    _first_dealer: Seat
    _tally: _Tally
    _scores: Log[Score]

    def __init__(self, rules: Rules, *, dealer: Seat = Seat.NORTH) -> None:
        require_rules(rules)
        require(dealer, Seat, "dealer")
        tally = ClassicTally(rules) if isinstance(rules, ClassicRules) else ContractTally(rules)
        self.__attrs_init__(dealer, tally, Log())

    @property
    def rules(self) -> Rules:
        """The rules of the match."""
        return self._tally.rules

    @property
    def first_dealer(self) -> Seat:
        """The seat that dealt first."""
        return self._first_dealer

    @property
    def next_dealer(self) -> Seat:
        """The dealer of the next deal to be recorded."""
        return SEATS[(self._first_dealer._index + self._tally.deals_counted) % 4]

    @property
    def scores(self) -> tuple[Score, ...]:
        """Each deal's score, oldest first."""
        return self._scores.items()

    @property
    def totals(self) -> Mapping[Seat, int]:
        """Each seat's points. In a rubber, those of the current game."""
        return self._tally.totals

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return bool(self.winners)

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that won the match, or share it. Empty until it is over."""
        return self._tally.winners

    @property
    def games(self) -> tuple[Game, ...]:
        """The finished games of classic whist. Contract whist has none."""
        return self._tally.games

    @property
    def rubber_value(self) -> int | None:
        """What a finished rubber is worth to its winners, from 1 to 8; otherwise ``None``."""
        return self._tally.rubber_value

    def record_tricks(self, seat: Seat, tricks: int, *, honours: int | None = None) -> "Scoresheet":
        """Record a classic deal, from the figures of either side.

        Args:
            seat: A seat of that side.
            tricks: The tricks that the side took.
            honours: How many of the four honours it was dealt. Leave it out if there was no
                trump, or if nobody counted them.

        Raises:
            SetupError: A figure is impossible, or the sheet is for contract whist.
            PhaseError: The match is over.
        """
        tally = self._open_tally(
            ClassicTally, "record_contract or record_passed_out"
        ).at_next_deal()
        all_tricks = tally.rules._pack.hand_size
        require(seat, Seat, "seat")
        tricks = require_int(tricks, "tricks", 0, all_tricks)
        honours = None if honours is None else require_int(honours, "honours", 0, 4)
        held = (0, 0) if honours is None else (honours, 4 - honours)
        if seat in (Seat.EAST, Seat.WEST):
            tricks, held = all_tricks - tricks, (held[1], held[0])
        return self._plus(classic.score_deal(tally.rules, tally.points, tricks, held))

    def record_contract(self, contract: Contract, tricks: int) -> "Scoresheet":
        """Record a deal of contract whist.

        Args:
            contract: The contract that was played.
            tricks: The tricks that its attackers took between them.

        Raises:
            SetupError: The contract or the tricks are impossible, or the sheet is classic.
            PhaseError: The match is over.
        """
        rules = self._contract_rules()
        rules._require_played(require(contract, Contract, "contract").kind, contract.level)
        tricks = require_int(
            tricks, f"the tricks of a {contract.kind}", 0, rules._trick_count(contract.kind)
        )
        return self._plus(contract_scoring.score_deal(rules, contract, tricks))

    def record_passed_out(self) -> "Scoresheet":
        """Record a deal of contract whist in which nobody bid.

        Raises:
            SetupError: The sheet is classic.
            PhaseError: The match is over.
        """
        self._contract_rules()
        return self._plus(contract_scoring.PASSED_OUT)

    def _contract_rules(self) -> ContractRules:
        return self._open_tally(ContractTally, "record_tricks").rules

    def _open_tally(self, variant: type[T], instead: str) -> T:
        if not isinstance(self._tally, variant):
            raise SetupError(f"this scoresheet has {type(self.rules).__name__}: use {instead}")
        if self.is_over:
            raise PhaseError("the match is over: no more deals can be recorded")
        return self._tally

    def _plus(self, score: Any) -> "Scoresheet":
        """Add a score of this sheet's own variant."""
        return self._with(self._tally.after(score), self._scores.plus(score))

    def _at_next_deal(self) -> "Scoresheet":
        return self._with(self._tally.at_next_deal(), self._scores)

    def _with(self, tally: _Tally, scores: Log[Score]) -> "Scoresheet":
        sheet = object.__new__(Scoresheet)
        sheet.__attrs_init__(self._first_dealer, tally, scores)
        return sheet

    def __repr__(self) -> str:
        return f"<Scoresheet of {len(self.scores)} deals, totals {self.totals}>"
