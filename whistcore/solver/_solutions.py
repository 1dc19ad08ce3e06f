"""What the solver finds."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import attrs

import whistcore as wc
from whistcore import boston
from whistcore._classic.scoring import by_side, require_all_tricks
from whistcore._tricks.family import ByFamily
from whistcore._values.checks import require, require_int
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase, Worded, count_of_tricks
from whistcore._values.seats import SEATS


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

    def _instead_of(self, worse: "ClassicSolution", seat: wc.Seat, contract: Phrase) -> Phrase:
        """Say what this solution does for a seat's side that a worse one does not."""
        first, second = SEATS[seat._index % 2 :: 2]
        before, after = count_of_tricks(self.tricks[seat]), worse.tricks[seat]
        return Phrase("mistake.side", first=first, second=second, before=before, after=after)


@attrs.frozen
class ContractSolution(Worded):
    """The result of a deal that has a contract, with best play from here.

    Attributes:
        made: Whether the contract is made.
        tricks: The attackers' total, or ``None`` in a misère or a Picolo.

    Raises:
        SetupError: The tricks are not from 0 to 13.

    >>> wc.describe(solver.ContractSolution(made=True, tricks=6))
    'made with 6 tricks'
    """

    made: bool
    tricks: int | None

    def __attrs_post_init__(self) -> None:
        require(self.made, bool, "made")
        if self.tricks is not None:
            most = wc.ClassicRules._pack.hand_size
            fill(self, tricks=require_int(self.tricks, "tricks", 0, most))

    def _phrase(self) -> Phrase:
        outcome = Phrase("solution.made" if self.made else "solution.failed")
        if self.tricks is None:
            return outcome
        return Phrase("solution.with", outcome=outcome, tricks=count_of_tricks(self.tricks))

    def _instead_of(self, worse: "ContractSolution", seat: wc.Seat, contract: Phrase) -> Phrase:
        """Say what this solution does to the contract that the seat's worse one does not."""
        outcome = "made" if self.made else "beaten"
        if self.tricks is None or worse.tricks is None:
            return Phrase(f"mistake.{outcome}", contract=contract)
        key = "won" if self.tricks > worse.tricks else "held"
        key = key if self.made is worse.made else f"{outcome}_with"
        before = count_of_tricks(self.tricks)
        return Phrase(f"mistake.{key}", contract=contract, before=before, after=worse.tricks)


Solution: TypeAlias = ClassicSolution | ContractSolution


def _classic_solution(state: wc.ClassicState, value: int) -> Solution:
    return ClassicSolution(by_side((value, state.rules._pack.hand_size - value)))


def _contract_solution(state: wc.ContractState | boston.BostonState, value: int) -> Solution:
    if state._is_ducking():
        return ContractSolution(bool(value), None)
    return ContractSolution(value >= (state.tricks_needed or 0), value)


# From a state and the search's value for it to the game's solution.
SOLUTIONS = ByFamily[Callable[[Any, int], Solution]](
    classic=_classic_solution, contract=_contract_solution, boston=_contract_solution
)
