"""How a deal begins: at its auction, or with a given contract, whole or between two tricks."""

from collections.abc import Sequence

from whistcore._contract.auction import Auction, has_trou
from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._contract.state import ContractState, after_auction, stage_after_auction, start
from whistcore._contract.terms import standard_terms
from whistcore._tricks.set_up import SetUp, checked_trump
from whistcore._tricks.state import at_first_lead
from whistcore._values.cards import Card, Trump
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks
from whistcore._values.masks import ACES
from whistcore._values.moves import ContractKind
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


def from_deck(rules: ContractRules, deck: Sequence[Card], dealer: Seat) -> ContractState:
    return start(rules, rules._pack.deal(deck, dealer), dealer)


def from_hands(
    rules: ContractRules, hands: HandMasks, dealer: Seat, trump: object, contract: object
) -> ContractState:
    if trump is not None:
        raise SetupError(
            "trump is for classic whist: in contract whist it is bid, or named by a move"
        )
    if contract is None:
        return start(rules, hands, dealer)
    contract = require(contract, Contract, "contract")
    auction = _won_by(contract, rules)
    if contract.kind is ContractKind.TROU:
        announcer, boucheur = contract.attackers
        if not (has_trou(hands[announcer._index]) and hands[boucheur._index] & ACES):
            raise SetupError(Phrase("error.trou_aces", announcer=announcer, boucheur=boucheur))
        auction = auction._replace(trou=contract)
    return after_auction(auction, hands, dealer)


def from_position(
    rules: ContractRules, set_up: SetUp, trump: Trump | None, contract: object
) -> ContractState:
    if contract is None:
        raise SetupError(Phrase("error.needs_contract"))
    contract = require(contract, Contract, "contract")
    auction = _won_by(contract, rules)
    usual = stage_after_auction(auction, set_up.dealer)
    kind, may_be_none = contract.kind, rules.allow_no_trump
    stage = set_up.stage(usual, checked_trump(trump, usual.trump, kind, allow_no_trump=may_be_none))
    if standard_terms(kind).is_ducking:
        set_up.require_tricks_won(stage, kind)
    return at_first_lead(ContractState, stage, auction, set_up.hands)


def _won_by(contract: Contract, rules: ContractRules) -> Auction:
    rules._require_played(contract.kind, contract.level)
    return Auction(rules, standing=contract)
