"""The parts of a record that only the ``boston`` games have."""

from collections.abc import Sequence
from typing import Any

import whistcore as wc
from whistcore import boston
from whistcore._boston.clues import clues_from
from whistcore._boston.state import given_leader
from whistcore._text.boston_parsing import read_written
from whistcore._tricks.clues import Clues
from whistcore._values.errors import RecordError
from whistcore._values.moves import BY_TEXT, texts_of
from whistcore.records._fields import Fields, by_seat, letter, letters, text
from whistcore.records._nodes import Node, located
from whistcore.records._spellings import AMOUNTS, SEATS, SUITS, read_card

_AFTER_THE_AUCTION = {key: m for key, m in BY_TEXT.items() if m._phase is not wc.Phase.AUCTION}


def write_start(deal: boston.BostonState | boston.BostonView) -> Fields:
    return {
        "turn_up": text(deal._turned()),
        "doubled": deal.doubled,
        "given_contract": _contract(deal._given_contract()),
        "given_leader": letter(given_leader(deal)),
    }


def read_start(record: Node) -> dict[str, Any]:
    setting: dict[str, Any] = {"doubled": record.field("doubled").of_type(bool)}
    if node := record.field("turn_up").unless_null():
        setting["trump"] = SUITS.get(node.of_type(str)) or read_card(node)
    if node := record.optional("given_contract"):
        setting["contract"] = _read_contract(node)
    if node := record.optional("given_leader"):
        if record.optional("position"):
            raise RecordError("a position has its own leader, so given_leader must be null")
        setting["leader"] = node.one_of(SEATS)
    return setting


def read_move(text: str, rules: boston.BostonRules) -> boston.BostonMove:
    return read_written(text, rules._ladder)


def written_moves(rules: boston.BostonRules) -> dict[str, wc.Move]:
    return {**_AFTER_THE_AUCTION, **rules._ladder.by_text}


def write_result(result: boston.BostonResult) -> Fields:
    return {"contract": _contract(result.contract), "tricks": AMOUNTS.write(result.tricks)}


def read_result(node: Node) -> boston.BostonResult:
    tricks: Any = AMOUNTS.read(node.only("contract", "tricks").field("tricks"))
    if contract := node.field("contract").unless_null():
        return boston.BostonResult(_read_contract(contract), tricks)
    return boston.BostonResult(None, node.field("tricks").of_type(int))


def write_score(score: boston.BostonScore) -> Fields:
    return {
        "points": by_seat(score.points),
        "contract": _contract(score.contract),
        "doubled": score.doubled,
        "tricks": by_seat(score.tricks),
        "made": by_seat(score.made, bool),
    }


def write_view(view: boston.BostonView) -> Fields:
    moves = () if view.phase is wc.Phase.PLAY else wc.legal_moves(view)
    previews = {str(move): _contract(view.preview(move)) for move in moves}
    return {
        "contract": _contract(view.contract),
        "tricks_needed": view.tricks_needed,
        "proposals": by_seat(view.proposals, str),
        "trou": _contract(view.trou),
        "called_card": text(view.called_card),
        "exposed_hands": by_seat(view.exposed_hands, texts_of),
        "previews": {move: contract for move, contract in previews.items() if contract},
    }


def read_clues(
    record: Node, rules: boston.BostonRules, history: Sequence[tuple[wc.Seat, object]]
) -> Clues:
    standing, trou = (
        _read_contract(node) if (node := record.field(key).unless_null()) else None
        for key in ("contract", "trou")
    )
    if record.optional("given_contract") and not trou:
        return Clues()
    if trou and len(trou.attackers) != 2:
        raise RecordError("trou must have two attackers")
    called = record.field("called_card").unless_null()
    with located("contract"):
        return clues_from(rules, standing, trou, read_card(called) if called else None, history)


def _contract(contract: boston.BostonContract | None) -> Fields | None:
    if contract is None:
        return None
    return {
        "name": contract.name,
        "suit": text(contract.suit),
        "attackers": letters(contract.attackers),
    }


def _read_contract(node: Node) -> boston.BostonContract:
    suit = node.only("name", "suit", "attackers").field("suit").unless_null()
    with located(node.path):
        return boston.BostonContract(
            node.field("name").of_type(str),
            (seat.one_of(SEATS) for seat in node.field("attackers").items()),
            suit.one_of(SUITS) if suit else None,
        )
