"""Beginning with a contract that is given: after the auction, or between two tricks."""

from whistcore._contract.auction import ACES, Auction, has_trou
from whistcore._contract.contracts import Contract, fixed_trump
from whistcore._contract.rules import ContractRules
from whistcore._contract.state import ContractState, after_auction, stage_after_auction
from whistcore._contract.terms import standard_terms
from whistcore._tricks.set_up import SetUp
from whistcore._tricks.state import at_first_lead
from whistcore._values.cards import NO_TRUMP, Trump, require_trump
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks
from whistcore._values.moves import ContractKind
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


def start_with(
    rules: ContractRules, hands: HandMasks, dealer: Seat, contract: Contract
) -> ContractState:
    auction = _won_by(contract, rules)
    if contract.kind is ContractKind.TROU:
        announcer, boucheur = contract.attackers
        if not (has_trou(hands[announcer._index]) and hands[boucheur._index] & ACES):
            raise SetupError(Phrase("error.trou_aces", announcer=announcer, boucheur=boucheur))
        auction = auction._replace(trou=contract)
    return after_auction(auction, hands, dealer)


def start_at(
    rules: ContractRules, set_up: SetUp, contract: Contract | None, trump: Trump | None
) -> ContractState:
    if contract is None:
        raise SetupError(Phrase("error.needs_contract"))
    auction = _won_by(contract, rules)
    usual = stage_after_auction(auction, set_up.dealer)
    stage = set_up.stage(usual, _checked_trump(trump, contract, rules))
    if standard_terms(contract.kind).is_ducking and any(stage.start.won) and not set_up.tricks_won:
        raise SetupError(Phrase("error.whose_tricks", kind=contract.kind))
    return at_first_lead(ContractState, stage, auction, set_up.hands)


def _won_by(contract: Contract, rules: ContractRules) -> Auction:
    rules._require_played(require(contract, Contract, "contract").kind, contract.level)
    return Auction(rules, standing=contract)


def _checked_trump(given: Trump | None, contract: Contract, rules: ContractRules) -> Trump:
    kind, fixed = contract.kind, fixed_trump(contract)
    if given is None:
        if fixed is None:
            raise SetupError(Phrase("error.no_trump_given", kind=kind))
        return fixed
    if fixed not in (None, require_trump(given)):
        raise SetupError(Phrase("error.other_trump", kind=kind, fixed=fixed, given=given))
    if fixed is None and given is NO_TRUMP and not rules.allow_no_trump:
        raise SetupError(Phrase("error.no_trump_allowed"))
    return given
