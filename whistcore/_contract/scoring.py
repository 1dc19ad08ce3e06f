"""The points of one deal of contract whist."""

import functools
from collections.abc import Mapping

import attrs

from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._contract.terms import ContractTerms
from whistcore._tricks.family import Family, OfFamily
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.frozen import fill
from whistcore._values.seats import SEATS, BySeat, Seat, require_numbers


@attrs.frozen
class ContractScore(OfFamily):
    """The result of a deal of contract whist.

    Attributes:
        points: What each seat scores. Each attacker gets the full amount, and a defender 0,
            unless ``defenders_pay``.
        contract: The contract, or ``None`` if the deal was passed out.
        tricks: The tricks that the attackers took between them.
        tricks_needed: The tricks that they needed. A misère or a Picolo needs exactly as many.
        made: Whether the contract was made. It is ``False`` for a passed-out deal.

    Raises:
        SetupError: A seat is missing, or a number of tricks is impossible.

    >>> solo = wc.Contract(wc.ContractKind.SOLO, [wc.Seat.SOUTH], 5, wc.Suit.HEARTS)
    >>> score = wc.Scoresheet(wc.ContractRules()).record_contract(solo, 6).scores[0]
    >>> score.made, score.points[wc.Seat.SOUTH]
    (True, 12)
    """

    _family = Family.CONTRACT

    points: Mapping[Seat, int]
    contract: Contract | None
    tricks: int
    tricks_needed: int
    made: bool

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.contract, Contract | None):
            raise wrong_type("contract", "a Contract or None", self.contract)
        require(self.made, bool, "made")
        most = ContractRules._pack.hand_size
        fill(
            self,
            points=require_numbers(self.points, "points"),
            tricks=require_int(self.tricks, "tricks", 0, most),
            tricks_needed=require_int(self.tricks_needed, "tricks_needed", 0, most),
        )


PASSED_OUT = ContractScore(BySeat((0, 0, 0, 0)), None, 0, 0, made=False)


def score_deal(rules: ContractRules, contract: Contract, tricks: int) -> ContractScore:
    kind, level = contract.kind, contract.level
    amount = rules._amount(kind, level, tricks)
    return _scored(rules._terms(kind, level), contract, tricks, amount, rules.defenders_pay)


@functools.lru_cache(maxsize=1024)  # A search asks for the same few again and again.
def _scored(
    terms: ContractTerms, contract: Contract, tricks: int, amount: int, defenders_pay: bool
) -> ContractScore:
    gained, paid = amount, 0
    if defenders_pay:  # The attackers share what the defenders pay.
        gained, paid = amount * (len(SEATS) - terms.attackers) // terms.attackers, amount
    points = tuple([gained if seat in contract.attackers else -paid for seat in SEATS])
    return ContractScore(BySeat(points), contract, tricks, terms.target, terms.is_made_by(tricks))
