"""The points of one deal of contract whist."""

from collections.abc import Mapping

import attrs

from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._values.seats import SEATS, BySeat, Seat


@attrs.frozen
class ContractScore:
    """The result of a deal of contract whist.

    Attributes:
        points: What each seat scores. Each attacker gets the full amount, and a defender 0.
        contract: The contract, or ``None`` if the deal was passed out.
        tricks: The tricks that the attackers took between them.
        tricks_needed: The tricks that they needed. A misère or a Picolo needs exactly as many.
        made: Whether the contract was made. It is ``False`` for a passed-out deal.

    >>> solo = wc.Contract(wc.ContractKind.SOLO, [wc.Seat.SOUTH], 5, wc.Suit.HEARTS)
    >>> score = wc.Scoresheet(wc.ContractRules()).record_contract(solo, 6).scores[0]
    >>> score.made, score.points[wc.Seat.SOUTH]
    (True, 12)
    """

    points: Mapping[Seat, int]
    contract: Contract | None
    tricks: int
    tricks_needed: int
    made: bool


PASSED_OUT = ContractScore(BySeat((0, 0, 0, 0)), None, 0, 0, made=False)


def score_deal(rules: ContractRules, contract: Contract, tricks: int) -> ContractScore:
    terms = rules._terms(contract.kind, contract.level)
    amount = terms.amount(tricks)
    points = tuple([amount if seat in contract.attackers else 0 for seat in SEATS])
    return ContractScore(BySeat(points), contract, tricks, terms.target, terms.is_made_by(tricks))
