"""A match without its cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any, Self, TypeAlias, TypeVar, final, overload

import attrs

from whistcore._boston.contracts import BostonContract
from whistcore._boston.result import BostonResult, entered_tricks
from whistcore._boston.result import result_of as boston_result_of
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore
from whistcore._classic.result import ClassicResult
from whistcore._classic.result import result_of as classic_result_of
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.tally import ClassicTally, Game
from whistcore._contract.result import ContractResult
from whistcore._contract.result import result_of as contract_result_of
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._match.log import Log
from whistcore._match.tallies import Tally, blank_tally, next_score
from whistcore._tricks.family import ByFamily
from whistcore._tricks.tally import AuctionTally
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import PhaseError, SetupError, WhistError
from whistcore._values.frozen import Sealed
from whistcore._values.phrases import Phrase
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.families import (
    RESULTS,
    RULES,
    AnyContract,
    Result,
    Rules,
    Score,
    require_rules,
)

Tricks: TypeAlias = int | Iterable[int] | Mapping[Seat, int]


@attrs.frozen(init=False, repr=False, match_args=False)
class Scoresheet(Sealed):
    """The score of a match, kept from each deal's result. Recording one returns a new sheet.

    It makes a :class:`ClassicScoresheet`, a :class:`ContractScoresheet` or a
    :class:`.BostonScoresheet`, whichever fits the rules.

    Args:
        rules: The game and its options.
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
        cls,
        rules: ClassicRules,
        *,
        dealer: Seat = Seat.NORTH,
        results: Iterable[ClassicResult] = (),
    ) -> ClassicScoresheet: ...
    @overload
    def __new__(
        cls,
        rules: ContractRules,
        *,
        dealer: Seat = Seat.NORTH,
        results: Iterable[ContractResult] = (),
    ) -> ContractScoresheet: ...
    @overload
    def __new__(
        cls, rules: BostonRules, *, dealer: Seat = Seat.NORTH, results: Iterable[BostonResult] = ()
    ) -> BostonScoresheet: ...
    @overload
    def __new__(
        cls, rules: Rules, *, dealer: Seat = Seat.NORTH, results: Iterable[Result] = ()
    ) -> Scoresheet: ...
    def __new__(
        cls, rules: Rules, *, dealer: Seat = Seat.NORTH, results: Iterable[Result] = ()
    ) -> Scoresheet:
        if cls in SHEETS and cls is not SHEETS.of(require_rules(rules)):
            raise wrong_type("rules", RULES[SHEETS.index(cls)].__name__, rules)
        require(dealer, Seat, "dealer")
        kind = RESULTS.of(require_rules(rules)).__name__
        if isinstance(results, str | Set) or not isinstance(results, Iterable):
            raise wrong_type("results", f"a sequence of {kind}", results)
        sheet = _sheet(SHEETS.of(rules), dealer, blank_tally(rules), Log())
        for number, result in enumerate(results, 1):
            if not isinstance(result, Result):
                raise wrong_type(f"the result of deal {number}", f"a {kind}", result)
            try:
                misfit = f"a {type(result).__name__} does not fit"
                sheet._require_open(result._family is rules._family, misfit)
                sheet = sheet._recorded(result)
            except WhistError as error:
                cause = error._phrase or str(error)
                raise SetupError(Phrase("error.in_deal", number=number, error=cause)) from None
        return sheet

    @property
    def rules(self) -> Rules:
        """The rules of the match."""
        raise NotImplementedError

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
        raise NotImplementedError

    @property
    def results(self) -> tuple[Result, ...]:
        """What was entered for each deal. A changed copy of it makes a corrected sheet."""
        raise NotImplementedError

    @property
    def totals(self) -> Mapping[Seat, int]:
        """Each seat's points. In a rubber, those of the current game."""
        return self._tally.totals

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return bool(self.winners)

    @property
    def is_next_doubled(self) -> bool:
        """Whether the next deal to be recorded scores double. Once the match is over, none does."""
        return self._tally.is_next_doubled and not self.is_over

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

    def record_tricks(self, seat: Seat, tricks: int, *, honours: int | None = None) -> Self:
        """Record a classic deal, from the figures of either side.

        Args:
            seat: A seat of that side.
            tricks: The tricks that the side took.
            honours: How many of the four honours it was dealt. Leave it out if there was no
                trump, or if nobody counted them.

        Raises:
            SetupError: A figure is impossible, such as honours in a deal of ``NO_TRUMP``, or
                the sheet is not classic.
            PhaseError: The match is over.
        """
        remedy = "use record_contract or record_passed_out"
        self._require_open(isinstance(self, ClassicScoresheet), remedy)
        result = ClassicResult(tricks, honours)
        return self._recorded(result._for_the_side_of(require(seat, Seat, "seat")))

    def record_contract(self, contract: AnyContract, tricks: Tricks) -> Self:
        """Record a deal of a game with an auction.

        Args:
            contract: The contract that was played.
            tricks: The tricks that its attackers took between them. If several seats share a
                ``boston`` contract, those of each. A score's own ``tricks`` will always do.

        Raises:
            SetupError: The contract or the tricks are impossible, or the sheet is classic.
            PhaseError: The match is over.
        """
        if not isinstance(contract, AnyContract):
            raise wrong_type("contract", "a Contract or a BostonContract", contract)
        if isinstance(rules := self.rules, BostonRules) and isinstance(contract, BostonContract):
            tricks = entered_tricks(rules, contract, tricks)
        return self._with_contract(contract, tricks)

    def record_passed_out(self) -> Self:
        """Record a deal in which nobody bid.

        Raises:
            SetupError: The sheet is classic.
            PhaseError: The match is over.
        """
        return self._with_contract(None, 0)

    def _with_contract(self, *result: Any) -> Self:
        self._require_open(not isinstance(self, ClassicScoresheet), "use record_tricks")
        return self._recorded(RESULTS.of(self.rules)(*result))

    def _require_open(self, fits: bool, remedy: str) -> None:
        if not fits:
            raise SetupError(f"this scoresheet has {type(self.rules).__name__}: {remedy}")
        if self.is_over:
            raise PhaseError(Phrase("error.sheet_over"))

    def _recorded(self, result: Result) -> Self:
        return self._plus(next_score(self._tally, result))

    def _setup(self) -> dict[str, Any]:
        """Return the arguments that ``deal`` takes from this sheet."""
        trump = self.rules._trump_of(self.deals_counted)
        return {"dealer": self.next_dealer, **self._tally.carried()} | (
            {"trump": trump} if trump else {}
        )

    def _plus(self, score: Any) -> Self:
        """Add a score of this sheet's own family."""
        return self._with(self._tally.after(score), self._scores.plus(score))

    def _at_next_deal(self) -> Self:
        return self._with(self._tally.at_next_deal(), self._scores)

    def _with(self, tally: Tally, scores: Log[Score]) -> Self:
        return _sheet(type(self), self._first_dealer, tally, scores)

    def __reduce__(self) -> tuple[object, ...]:
        return _sheet, (type(self), self._first_dealer, self._tally, self._scores)

    def __repr__(self) -> str:
        return f"<Scoresheet of {len(self.scores)} deals, totals {self.totals}>"


@final
class ClassicScoresheet(Scoresheet):
    """The :class:`~whistcore.Scoresheet` of classic whist.

    >>> isinstance(wc.Scoresheet(wc.ClassicRules()), wc.ClassicScoresheet)
    True
    """

    __slots__ = ()
    _tally: ClassicTally
    _scores: Log[ClassicScore]

    @property
    def rules(self) -> ClassicRules:
        """The rules of the match."""
        return self._tally.rules

    @property
    def scores(self) -> tuple[ClassicScore, ...]:
        """Each deal's score, oldest first."""
        return self._scores.items()

    @property
    def results(self) -> tuple[ClassicResult, ...]:
        """What was entered for each deal."""
        return tuple(map(classic_result_of, self.scores))


@final
class ContractScoresheet(Scoresheet):
    """The :class:`~whistcore.Scoresheet` of contract whist.

    >>> isinstance(wc.Scoresheet(wc.ContractRules()), wc.ContractScoresheet)
    True
    """

    __slots__ = ()
    _tally: AuctionTally[ContractRules]
    _scores: Log[ContractScore]

    @property
    def rules(self) -> ContractRules:
        """The rules of the match."""
        return self._tally.rules

    @property
    def scores(self) -> tuple[ContractScore, ...]:
        """Each deal's score, oldest first."""
        return self._scores.items()

    @property
    def results(self) -> tuple[ContractResult, ...]:
        """What was entered for each deal."""
        return tuple(map(contract_result_of, self.scores))


@final
class BostonScoresheet(Scoresheet):
    """The :class:`~whistcore.Scoresheet` of a 13-card game.

    >>> isinstance(wc.Scoresheet(boston.WIEZEN), boston.BostonScoresheet)
    True
    """

    __slots__ = ()
    _tally: AuctionTally[BostonRules]
    _scores: Log[BostonScore]

    @property
    def rules(self) -> BostonRules:
        """The rules of the match."""
        return self._tally.rules

    @property
    def scores(self) -> tuple[BostonScore, ...]:
        """Each deal's score, oldest first."""
        return self._scores.items()

    @property
    def results(self) -> tuple[BostonResult, ...]:
        """What was entered for each deal."""
        return tuple([boston_result_of(self.rules, score) for score in self.scores])


SHEETS = ByFamily[type[Scoresheet]](ClassicScoresheet, ContractScoresheet, BostonScoresheet)
SheetT = TypeVar("SheetT", bound=Scoresheet)


def _sheet(kind: type[SheetT], first_dealer: Seat, tally: Tally, scores: Log[Score]) -> SheetT:
    sheet = object.__new__(kind)
    sheet.__attrs_init__(first_dealer, tally, scores)
    return sheet
