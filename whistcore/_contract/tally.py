"""From deals to a match of contract whist."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import PASSED_OUT, ContractScore, score_deal
from whistcore._tricks.variant import leaders
from whistcore._values.seats import SEATS, BySeat, Seat


class ContractTally(NamedTuple):
    rules: ContractRules
    totals: Mapping[Seat, int] = PASSED_OUT.points
    deals_counted: int = 0

    @property
    def winners(self) -> tuple[Seat, ...]:
        return leaders(self.totals) if self.deals_counted >= self.rules.deals else ()

    @property
    def games(self) -> tuple[()]:
        return ()

    @property
    def rubber_value(self) -> None:
        return None

    def at_next_deal(self) -> "ContractTally":
        return self

    def carried(self) -> dict[str, Any]:
        return {}

    def score_of(self, result: ContractResult) -> ContractScore:
        if result.contract is None:
            return PASSED_OUT
        self.rules._require_played(result.contract.kind, result.contract.level)
        return score_deal(self.rules, result.contract, result.tricks)

    def result_of(self, score: ContractScore) -> ContractResult:
        return ContractResult(score.contract, score.tricks)

    def after(self, score: ContractScore) -> "ContractTally":
        if score.contract is None and self.rules.redeal_passed_out:
            return self
        totals = BySeat(tuple(self.totals[seat] + score.points[seat] for seat in SEATS))
        return ContractTally(self.rules, totals, self.deals_counted + 1)
