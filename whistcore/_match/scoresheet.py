"""A match without its cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any, cast, final

import attrs

from whistcore._classic.result import ClassicResult
from whistcore._classic.tally import Game
from whistcore._contract.contracts import Contract
from whistcore._contract.result import ContractResult
from whistcore._match.log import Log
from whistcore._tricks.variant import BaseResult, Given, Tally
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import PhaseError, SetupError, WhistError
from whistcore._values.frozen import Sealed
from whistcore._values.phrases import Phrase
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.variants import Result, Rules, Score, require_rules


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Scoresheet(Sealed):
    """The score of a match, kept from each deal's result. Recording one returns a new sheet.

    Args:
        rules: The variant and its options.
        dealer: The seat that deals first.
        results: The deals so far. The sheet stands as just after the last of them.

    Raises:
        SetupError: A result cannot stand under these rules, or comes after the match has ended.
            The message names its deal.

    >>> sheet = wc.Scoresheet(wc.ClassicRules()).record_tricks(wc.Seat.NORTH, 9)
    >>> sheet.totals[wc.Seat.SOUTH], sheet.next_dealer, sheet.is_over
    (3, Seat.EAST, False)
    """

    _first_dealer: Seat
    _tally: Tally
    _scores: Log[Score]

    def __init__(
        self,
        rules: Rules,
        *,
        dealer: Seat = Seat.NORTH,
        results: Iterable[ClassicResult | ContractResult] = (),
    ) -> None:
        require_rules(rules)
        require(dealer, Seat, "dealer")
        if isinstance(results, str | Set) or not isinstance(results, Iterable):
            raise wrong_type("results", "a sequence of ClassicResult or ContractResult", results)
        self.__attrs_init__(dealer, rules._variant.tally(rules, Given()), Log())
        sheet = self
        for number, result in enumerate(results, 1):
            if not isinstance(result, BaseResult):
                expected = "a ClassicResult or a ContractResult"
                raise wrong_type(f"the result of deal {number}", expected, result)
            try:
                sheet._require_open(type(result), f"a {type(result).__name__} does not fit")
                sheet = sheet._recorded(result)
            except WhistError as error:
                cause = error._phrase or str(error)
                raise SetupError(Phrase("error.in_deal", number=number, error=cause)) from None
        self.__attrs_init__(dealer, sheet._tally, sheet._scores)

    @property
    def rules(self) -> Rules:
        """The rules of the match."""
        return cast("Rules", self._tally.rules)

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
    def results(self) -> tuple[ClassicResult | ContractResult, ...]:
        """What was entered for each deal. A changed copy of it makes a corrected sheet."""
        return tuple(map(result_of, self.scores))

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

    def record_tricks(self, seat: Seat, tricks: int, *, honours: int | None = None) -> Scoresheet:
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
        self._require_open(ClassicResult)
        result = ClassicResult(tricks, honours)
        if require(seat, Seat, "seat") in (Seat.EAST, Seat.WEST):
            result = result._with_sides_swapped()
        return self._recorded(result)

    def record_contract(self, contract: Contract, tricks: int) -> Scoresheet:
        """Record a deal of contract whist.

        Args:
            contract: The contract that was played.
            tricks: The tricks that its attackers took between them.

        Raises:
            SetupError: The contract or the tricks are impossible, or the sheet is classic.
            PhaseError: The match is over.
        """
        self._require_open(ContractResult)
        return self._recorded(ContractResult(require(contract, Contract, "contract"), tricks))

    def record_passed_out(self) -> Scoresheet:
        """Record a deal of contract whist in which nobody bid.

        Raises:
            SetupError: The sheet is classic.
            PhaseError: The match is over.
        """
        self._require_open(ContractResult)
        return self._recorded(ContractResult(None, 0))

    def _require_open(self, kind: type[BaseResult], misfit: str = "") -> None:
        variant = self.rules._variant
        if kind._variant is not variant:
            remedy = misfit or f"use {variant.recorded_with}"
            raise SetupError(f"this scoresheet has {type(self.rules).__name__}: {remedy}")
        if self.is_over:
            raise PhaseError(Phrase("error.sheet_over"))

    def _recorded(self, result: Any) -> Scoresheet:
        """Add a result of this sheet's own variant."""
        return self._plus(self._tally.score_of(result))

    def _plus(self, score: Any) -> Scoresheet:
        """Add a score of this sheet's own variant."""
        return self._with(self._tally.after(score), self._scores.plus(score))

    def _at_next_deal(self) -> Scoresheet:
        return self._with(self._tally.at_next_deal(), self._scores)

    def _with(self, tally: Tally, scores: Log[Score]) -> Scoresheet:
        sheet = object.__new__(Scoresheet)
        sheet.__attrs_init__(self._first_dealer, tally, scores)
        return sheet

    def __repr__(self) -> str:
        return f"<Scoresheet of {len(self.scores)} deals, totals {self.totals}>"


def result_of(score: Score) -> Result:
    return cast("Result", score._variant.result_of(score))
