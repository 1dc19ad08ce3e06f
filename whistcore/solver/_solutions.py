"""What the solver finds."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

import attrs

import whistcore as wc
from whistcore._classic.scoring import by_side, require_all_tricks
from whistcore._tricks.dealing import HAND, distinct_cards
from whistcore._tricks.variant import ByVariant
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase, Worded, count_of_tricks


@attrs.frozen
class ClassicSolution(Worded):
    """The result of a classic deal, with best play from here.

    Attributes:
        tricks: For each seat, its side's total for the deal.

    Raises:
        SetupError: A seat is missing, partners differ, or the totals do not add up to 13.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "KH 8S", "QH AS", "JH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.EAST, trump=wc.NO_TRUMP)
    >>> solver.solve(ending).tricks
    {Seat.NORTH: 2, Seat.EAST: 11, Seat.SOUTH: 2, Seat.WEST: 11}
    """

    tricks: Mapping[wc.Seat, int]

    def __attrs_post_init__(self) -> None:
        fill(self, tricks=require_all_tricks(self.tricks))

    def _phrase(self) -> Phrase:
        north, east, south, west = wc.Seat
        return Phrase(
            "solution.classic",
            north=north,
            south=south,
            ours=count_of_tricks(self.tricks[north]),
            east=east,
            west=west,
            theirs=count_of_tricks(self.tricks[east]),
        )

    def _for_the_side_of(self, seat: wc.Seat, *, is_first: bool) -> Phrase:
        tricks = count_of_tricks(self.tricks[seat])
        return Phrase("solution.side", tricks=tricks) if is_first else tricks


@attrs.frozen
class ContractSolution(Worded):
    """The result of a deal of contract whist, with best play from here.

    Attributes:
        made: Whether the contract is made.
        tricks: The attackers' total, or ``None`` in a misère or a Picolo.

    Raises:
        SetupError: The tricks are not from 0 to 8.

    >>> wc.describe(solver.ContractSolution(made=True, tricks=6))
    'made with 6 tricks'
    """

    made: bool
    tricks: int | None

    def __attrs_post_init__(self) -> None:
        require(self.made, bool, "made")
        if self.tricks is not None:
            most = wc.ContractRules._pack.hand_size
            fill(self, tricks=require_int(self.tricks, "tricks", 0, most))

    def _phrase(self) -> Phrase:
        outcome = Phrase("solution.made" if self.made else "solution.failed")
        if self.tricks is None:
            return outcome
        return Phrase("solution.with", outcome=outcome, tricks=count_of_tricks(self.tricks))

    def _for_the_side_of(self, seat: wc.Seat, *, is_first: bool) -> Phrase:
        return self._phrase()


Solution: TypeAlias = ClassicSolution | ContractSolution


def _classic_solution(state: wc.ClassicState, value: int) -> Solution:
    return ClassicSolution(by_side((value, state.rules._pack.hand_size - value)))


def _contract_solution(state: wc.ContractState, value: int) -> Solution:
    if state._is_ducking():
        return ContractSolution(bool(value), None)
    return ContractSolution(value >= (state.tricks_needed or 0), value)


# From a state and the search's value for it to the variant's solution.
SOLUTIONS = ByVariant[Callable[[Any, int], Solution]](
    "the solver", classic=_classic_solution, contract=_contract_solution
)

if TYPE_CHECKING:
    import typing_extensions

    # With a default, a bare Mistake means either variant. Python 3.11 itself has no defaults.
    SolutionT = typing_extensions.TypeVar("SolutionT", bound=Solution, default=Any)
else:
    SolutionT = TypeVar("SolutionT", bound=Solution)


@attrs.frozen
class Mistake(Worded, Generic[SolutionT]):
    """A card that made the solution worse for its side.

    Attributes:
        index: Its place in the deal's ``history``, from 0.
        seat: Who played it.
        card: The card.
        better: The cards that would have given nothing away.
        before: The solution before it.
        after: The solution after it.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> wc.describe(solver.review(wc.play(ending, wc.parse_card("7S"))))
    'North played 7♠ where A♥ was better: 12 tricks for that side before, 11 tricks after'
    """

    index: int
    seat: wc.Seat
    card: wc.Card
    better: tuple[wc.Card, ...]
    before: SolutionT
    after: SolutionT

    def __attrs_post_init__(self) -> None:
        require(self.seat, wc.Seat, "seat")
        require(self.card, wc.Card, "card")
        if not isinstance(self.before, Solution) or type(self.after) is not type(self.before):
            raise wrong_type("before and after", "two solutions of one variant", self.after)
        better = tuple(distinct_cards(self.better, HAND))
        fill(self, index=require_int(self.index, "index", 0), better=better)

    def _phrase(self) -> Phrase:
        before = self.before._for_the_side_of(self.seat, is_first=True)
        after = self.after._for_the_side_of(self.seat, is_first=False)
        better: object = self.better[-1:]
        for card in reversed(self.better[:-1]):
            better = Phrase("either", first=card, second=better)
        details = {"seat": self.seat, "card": self.card, "better": better}
        return Phrase("mistake", **details, before=before, after=after)
