"""What is entered on a scoresheet for a deal of contract whist."""

import attrs

from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import PASSED_OUT, ContractScore, score_deal
from whistcore._tricks.family import Family, OfFamily
from whistcore._values.checks import require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase


@attrs.frozen
class ContractResult(OfFamily):
    """What was entered for a deal of contract whist, before any rules make points of it.

    Attributes:
        contract: The contract, or ``None`` if the deal was passed out.
        tricks: The tricks that the attackers took between them; 0 if it was passed out.

    Raises:
        SetupError: The contract has not that many tricks.

    >>> wc.Scoresheet(wc.ContractRules()).record_passed_out().results
    (ContractResult(contract=None, tricks=0),)
    """

    _family = Family.CONTRACT

    contract: Contract | None
    tricks: int

    def __attrs_post_init__(self) -> None:
        if self.contract is None:
            if require_int(self.tricks, "tricks"):
                raise SetupError(Phrase("error.passed_out"))
            fill(self, tricks=0)
            return
        if not isinstance(self.contract, Contract):
            raise wrong_type("contract", "a Contract or None", self.contract)
        kind = self.contract.kind
        most = ContractRules._trick_count(kind)
        fill(self, tricks=require_int(self.tricks, Phrase("name.tricks_of", kind=kind), 0, most))


def score_of(rules: ContractRules, result: ContractResult) -> ContractScore:
    if result.contract is None:
        return PASSED_OUT
    rules._require_played(result.contract.kind, result.contract.level)
    return score_deal(rules, result.contract, result.tricks)


def result_of(score: ContractScore) -> ContractResult:
    return ContractResult(score.contract, score.tricks)
