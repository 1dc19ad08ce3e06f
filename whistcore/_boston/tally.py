"""From deals to a match."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from whistcore._boston.result import BostonResult, score_of
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore, sides_of
from whistcore._tricks.variant import Given, leaders
from whistcore._values.checks import require
from whistcore._values.seats import SEATS, BySeat, Seat


class BostonTally(NamedTuple):
    rules: BostonRules
    doubled: bool  # The next deal is.
    totals: Mapping[Seat, int] = BySeat((0, 0, 0, 0))
    deals_counted: int = 0
    games: tuple[()] = ()
    rubber_value: None = None

    @property
    def winners(self) -> tuple[Seat, ...]:
        return leaders(self.totals) if self.deals_counted >= self.rules.deals else ()

    def at_next_deal(self) -> "BostonTally":
        return self

    def carried(self) -> dict[str, Any]:
        return {"doubled": self.doubled}

    def score_of(self, result: BostonResult) -> BostonScore:
        return score_of(self.rules, result, self.doubled)

    def result_of(self, score: BostonScore) -> BostonResult:
        if score.contract is None:
            return BostonResult(None, 0)
        sides = sides_of(score.contract, self.rules.terms(score.contract.name))
        tricks = [score.tricks[side[0]] for side in sides]
        return BostonResult(score.contract, tricks if len(tricks) > 1 else tricks[0])

    def after(self, score: BostonScore) -> "BostonTally":
        rules, is_passed_out = self.rules, score.contract is None
        totals = BySeat(tuple(self.totals[seat] + score.points[seat] for seat in SEATS))
        counted = self.deals_counted + (not (is_passed_out and rules.redeal_passed_out))
        return BostonTally(rules, is_passed_out and rules.double_after_pass, totals, counted)


def tally_before(rules: BostonRules, given: Given) -> BostonTally:
    return BostonTally(rules, require(given.doubled, bool, "doubled"))
