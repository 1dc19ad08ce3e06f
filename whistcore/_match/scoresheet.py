"""A match without its cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import TYPE_CHECKING, Any, TypeAlias, cast, final, overload

import attrs

from whistcore._classic.result import ClassicResult
from whistcore._classic.tally import Game
from whistcore._contract.contracts import Contract
from whistcore._contract.result import ContractResult
from whistcore._match.log import Log
from whistcore._tricks.variant import BaseResult, Given, OfVariant, Tally
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import PhaseError, SetupError, WhistError
from whistcore._values.frozen import Sealed
from whistcore._values.phrases import Phrase
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.variants import (
    AnyResult,
    AnyRules,
    Rules,
    Score,
    require_rules,
)

if TYPE_CHECKING:
    from whistcore._verbs.overloads import BostonResultT, BostonRulesT, ResultT, RulesT
    from whistcore.boston import BostonContract, BostonScoresheet

    AnyContract: TypeAlias = Contract | BostonContract
else:
    AnyContract = OfVariant
Tricks: TypeAlias = int | Iterable[int] | Mapping[Seat, int]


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

    @overload
    def __new__(
        cls, rules: RulesT, *, dealer: Seat = Seat.NORTH, results: Iterable[ResultT] = ()
    ) -> Scoresheet: ...
    @overload
    def __new__(
        cls,
        rules: BostonRulesT,
        *,
        dealer: Seat = Seat.NORTH,
        results: Iterable[BostonResultT] = (),
    ) -> BostonScoresheet: ...
    def __new__(
        cls, rules: AnyRules, *, dealer: Seat = Seat.NORTH, results: Iterable[AnyResult] = ()
    ) -> Scoresheet:
        variant = require_rules(rules)._variant
        require(dealer, Seat, "dealer")
        kind = variant.result.__name__
        if isinstance(results, str | Set) or not isinstance(results, Iterable):
            raise wrong_type("results", f"a sequence of {kind}", results)
        sheet = _sheet(dealer, variant.tally(rules, Given()), Log())
        for number, result in enumerate(results, 1):
            if not isinstance(result, BaseResult):
                raise wrong_type(f"the result of deal {number}", f"a {kind}", result)
            try:
                misfit = f"a {type(result).__name__} does not fit"
                sheet._require_open(result._variant is variant, misfit)
                sheet = sheet._recorded(result)
            except WhistError as error:
                cause = error._phrase or str(error)
                raise SetupError(Phrase("error.in_deal", number=number, error=cause)) from None
        return sheet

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
        return tuple(map(self._tally.result_of, self.scores))

    @property
    def totals(self) -> Mapping[Seat, int]:
        """Each seat's points. In a rubber, those of the current game."""
        return self._tally.totals

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return bool(self.winners)

    @property
    def deals_counted(self) -> int:
        """How many deals are finished, less any that were passed out and are dealt again."""
        return self._tally.deals_counted

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that won the match, or share it. Empty until it is over."""
        return self._tally.winners

    @property
    def games(self) -> tuple[Game, ...]:
        """The finished games of classic whist. The other games have none."""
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
            SetupError: A figure is impossible, or the sheet is not classic.
            PhaseError: The match is over.
        """
        remedy = "use record_contract or record_passed_out"
        self._require_open(self.rules._variant.result is ClassicResult, remedy)
        result = ClassicResult(tricks, honours)
        if require(seat, Seat, "seat") in (Seat.EAST, Seat.WEST):
            result = result._with_sides_swapped()
        return self._recorded(result)

    def record_contract(self, contract: AnyContract, tricks: Tricks) -> Scoresheet:
        """Record a deal of a game with an auction.

        Args:
            contract: The contract that was played.
            tricks: The tricks that its attackers took between them. If several seats share a
                ``boston`` contract, those of each.

        Raises:
            SetupError: The contract or the tricks are impossible, or the sheet is classic.
            PhaseError: The match is over.
        """
        if not isinstance(contract, OfVariant):
            raise wrong_type("contract", "a Contract or a BostonContract", contract)
        return self._with_contract(contract, tricks)

    def record_passed_out(self) -> Scoresheet:
        """Record a deal in which nobody bid.

        Raises:
            SetupError: The sheet is classic.
            PhaseError: The match is over.
        """
        return self._with_contract(None, 0)

    def _with_contract(self, *result: object) -> Scoresheet:
        variant = self.rules._variant
        self._require_open("contract" in variant.takes, "use record_tricks")
        return self._recorded(variant.result(*result))

    def _require_open(self, fits: bool, remedy: str) -> None:
        if not fits:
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
        return _sheet(self._first_dealer, tally, scores)

    def __reduce__(self) -> tuple[object, ...]:
        return _sheet, (self._first_dealer, self._tally, self._scores)

    def __repr__(self) -> str:
        return f"<Scoresheet of {len(self.scores)} deals, totals {self.totals}>"


def _sheet(first_dealer: Seat, tally: Tally, scores: Log[Score]) -> Scoresheet:
    sheet: Scoresheet = object.__new__(tally.rules._variant.sheet)
    sheet.__attrs_init__(first_dealer, tally, scores)
    return sheet
