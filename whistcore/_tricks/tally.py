"""From deals to a match of a set length, in the games with an auction."""

import operator
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from whistcore._values.seats import BySeat, Seat, require_by_seat


class _MatchRules(Protocol):
    @property
    def deals(self) -> int: ...
    @property
    def redeal_passed_out(self) -> bool: ...
    @property
    def _doubles_after_pass(self) -> bool: ...


class _Score(Protocol):
    @property
    def points(self) -> Mapping[Seat, int]: ...
    @property
    def contract(self) -> object: ...


Rules_co = TypeVar("Rules_co", bound=_MatchRules, covariant=True)


class AuctionTally(NamedTuple, Generic[Rules_co]):
    rules: Rules_co
    totals: BySeat[int] = BySeat((0, 0, 0, 0))
    deals_counted: int = 0
    is_next_doubled: bool = False
    games: tuple[()] = ()
    rubber_value: None = None

    @property
    def winners(self) -> tuple[Seat, ...]:
        return winners_on_points(self.totals, self.deals_counted, self.rules.deals)

    def at_next_deal(self) -> "AuctionTally[Rules_co]":
        return self

    def from_nil(self) -> "AuctionTally[Rules_co]":
        """Have the next deal scored on its own, as a pad does. The totals never bear on it."""
        return self

    def carried(self) -> dict[str, Any]:
        """Return the arguments that ``deal`` takes from the match, beside the dealer."""
        return {"doubled": self.is_next_doubled}

    def after(self, score: _Score) -> "AuctionTally[Rules_co]":
        rules, is_passed_out = self.rules, score.contract is None
        points = require_by_seat(score.points, "points")
        totals = BySeat(tuple(map(operator.add, self.totals._values, points._values)))
        counted = self.deals_counted + (not (is_passed_out and rules.redeal_passed_out))
        return AuctionTally(rules, totals, counted, is_passed_out and rules._doubles_after_pass)


def winners_on_points(totals: Mapping[Seat, int], counted: int, deals: int) -> tuple[Seat, ...]:
    """Return who leads a match of a set length, once all its deals are counted."""
    if counted < deals:
        return ()
    best = max(totals.values())
    return tuple(seat for seat, total in totals.items() if total == best)
