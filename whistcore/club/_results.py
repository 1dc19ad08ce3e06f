"""From a pad's deal to a result of its game. The eldest sits North."""

from typing import NamedTuple

from whistcore._boston.contracts import BostonContract, terms_of
from whistcore._boston.result import BostonResult
from whistcore._boston.rules import BostonRules
from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._contract.contracts import Contract
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._text.boston_parsing import bid_said
from whistcore._text.contract_parsing import contract_said
from whistcore._values.boston_calls import Bid
from whistcore._values.cards import Suit
from whistcore._values.errors import ParseError, SetupError
from whistcore._values.phrases import Phrase
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.families import Result, Rules
from whistcore.club._names import distinct, find
from whistcore.club._rows import Deal

_ANY_SUIT = Suit.SPADES  # A contract needs one, and none changes the points.


class Reading(NamedTuple):
    result: Result
    bid: Bid | None = None  # The contract's name, and its suit if that was said.
    takes_a_suit: bool = False


def read(rules: Rules, deal: Deal) -> Reading:
    playing, named = distinct(deal.players, "players", 4), distinct(deal.attackers, "attackers", 4)
    names = (find(name, playing, "error.not_playing") for name in named.values())
    attackers = [SEATS[deal.players.index(name)] for name in names]
    if isinstance(rules, ClassicRules):
        return Reading(_classic(deal, attackers))
    if deal.honours is not None or (deal.contract is None and attackers):
        raise SetupError(Phrase("error.by_contract"))
    if deal.contract is None:
        if deal.tricks != 0:
            raise SetupError(Phrase("error.passed_out"))
        return Reading(
            (ContractResult if isinstance(rules, ContractRules) else BostonResult)(None, 0)
        )
    try:
        if isinstance(rules, ContractRules):
            return _contract(rules, deal.contract, attackers, deal.tricks)
        return _boston(rules, deal.contract, attackers, deal.tricks)
    except ParseError as error:
        raise SetupError(error._phrase) from None


def _classic(deal: Deal, attackers: list[Seat]) -> ClassicResult:
    if deal.contract is not None or len(attackers) != 1 or isinstance(deal.tricks, tuple):
        raise SetupError(Phrase("error.by_tricks"))
    return ClassicResult(deal.tricks, deal.honours)._for_the_side_of(attackers[0])


def _contract(
    rules: ContractRules, text: str, attackers: list[Seat], tricks: int | tuple[int, ...]
) -> Reading:
    kind, level, suit = contract_said(text, rules)
    contract = Contract(kind, attackers, level, (suit or _ANY_SUIT) if level else None)
    if isinstance(tricks, tuple):
        raise SetupError(Phrase("error.tricks_together", kind=kind))
    return Reading(ContractResult(contract, tricks), Bid(f"{kind} {level or ''}".strip(), suit))


def _boston(
    rules: BostonRules, text: str, attackers: list[Seat], tricks: int | tuple[int, ...]
) -> Reading:
    ladder = rules._ladder
    written = Bid(text) if text in ladder.terms else ladder.by_text.get(text)
    bid = written if isinstance(written, Bid) else bid_said(text, ladder, unsaid=[None])
    takes_a_suit = ladder.terms[bid.name].trump == "bid"
    contract = BostonContract(
        bid.name, attackers, (bid.suit or _ANY_SUIT) if takes_a_suit else None
    )
    if isinstance(tricks, tuple) and not terms_of(contract, rules).shared:
        raise SetupError(Phrase("error.tricks_together", kind=Bid(bid.name)))
    return Reading(BostonResult(contract, tricks), bid, takes_a_suit)
