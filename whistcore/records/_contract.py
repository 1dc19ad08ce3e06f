"""The parts of a record that only contract whist has."""

from collections.abc import Sequence
from typing import Any

import whistcore as wc
from whistcore._contract.clues import clues_from
from whistcore._tricks.clues import Clues
from whistcore._values.errors import RecordError
from whistcore.records._fields import Fields, by_seat, letter, letters, text
from whistcore.records._nodes import Node, located
from whistcore.records._spellings import KINDS, SEATS, SUITS


def write_start(deal: wc.ContractState | wc.ContractView) -> Fields:
    return {"given_contract": _contract(deal._given_contract())}


def read_start(record: Node) -> dict[str, Any]:
    contract = record.optional("given_contract")
    return {"contract": _read_contract(contract)} if contract else {}


def write_result(result: wc.ContractResult | wc.ContractScore) -> Fields:
    return {"contract": _contract(result.contract), "tricks": result.tricks}


def read_result(node: Node) -> wc.ContractResult:
    tricks = node.only("contract", "tricks").field("tricks").of_type(int)
    contract = node.field("contract").unless_null()
    return wc.ContractResult(_read_contract(contract) if contract else None, tricks)


def write_score(score: wc.ContractScore) -> Fields:
    explained = {"tricks_needed": score.tricks_needed, "made": score.made}
    return {"points": by_seat(score.points)} | write_result(score) | explained


def write_view(view: wc.ContractView) -> Fields:
    proposals = ((move, view.preview(move)) for move in wc.legal_moves(view))
    return {
        "contract": _contract(view.contract),
        "tricks_needed": view.tricks_needed,
        "passes": by_seat(view.passes),
        "offers": [_contract(offer) for offer in view.offers],
        "trou": _contract(view.trou),
        "proposals": {
            str(move): _bid(proposal) | {"partner": letter(proposal.partner)}
            for move, proposal in proposals
            if proposal
        },
    }


def read_clues(
    record: Node, rules: wc.ContractRules, history: Sequence[tuple[wc.Seat, object]]
) -> Clues:
    node = record.field("trou").unless_null()
    trou = _read_contract(node) if node else None
    if trou and trou.kind is not wc.ContractKind.TROU:
        raise RecordError(f"trou must be a trou, not a {trou.kind}")
    return clues_from(rules, trou, history)


def _contract(contract: wc.Contract | None) -> Fields | None:
    return _bid(contract) | {"attackers": letters(contract.attackers)} if contract else None


def _bid(bid: wc.Contract | wc.Proposal) -> Fields:
    return {"kind": bid.kind._value_, "level": bid.level, "suit": text(bid.suit)}


def _read_contract(node: Node) -> wc.Contract:
    node.only("kind", "level", "suit", "attackers")
    level, suit = node.field("level").unless_null(), node.field("suit").unless_null()
    with located(node.path):
        return wc.Contract(
            node.field("kind").one_of(KINDS),
            [seat.one_of(SEATS) for seat in node.field("attackers").items()],
            level.of_type(int) if level else None,
            suit.one_of(SUITS) if suit else None,
        )
