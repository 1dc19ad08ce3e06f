"""Reading the parts that several types of record share."""

from collections.abc import Iterable, Mapping
from typing import Any

import whistcore as wc
from whistcore._match.scoresheet import Result
from whistcore._values.errors import RecordError
from whistcore.records._formats import Format
from whistcore.records._nodes import Node, located
from whistcore.records._spellings import KINDS, SEATS, SUITS, TRUMPS


def read_rules(node: Node, form: Format) -> wc.Rules:
    given = node.only("variant", *form.options).of_type(dict)
    options: dict[str, Any] = {
        name: spelling.read(node.field(name))
        for name, spelling in form.options.items()
        if name in given or not node.is_typed
    }
    with located(node.path or "the rules"):
        rules = type(form.defaults)(**options)
    if misfits := form.misfits(rules):
        raise RecordError(
            f"{node.field(misfits[0]).path} needs a later version than {form.version}"
        )
    return rules


def read_card(node: Node) -> wc.Card:
    with located(node.path):
        return wc.parse_card(node.of_type(str))


def read_move(node: Node, place: str) -> wc.Move:
    with located(place):
        return wc.parse_move(node.of_type(str))


def read_setting(record: Node, rules: wc.Rules) -> dict[str, Any]:
    """Return the keyword arguments of ``from_hands``, or with a leader of ``from_position``."""
    setting: dict[str, Any] = {"dealer": record.field("dealer").one_of(SEATS)}
    if isinstance(rules, wc.ClassicRules):
        setting |= _classic_setting(record)
    elif contract := record.optional("given_contract"):
        setting["contract"] = read_contract(contract)
    if position := record.optional("position"):
        trump = position.only("leader", "trump", "tricks_won").field("trump").one_of(TRUMPS)
        if setting.setdefault("trump", trump) is not trump:
            raise RecordError("a position has no turn-up, and its trump must be the deal's")
        won = read_by_seat(position.field("tricks_won"))
        setting["leader"] = position.field("leader").one_of(SEATS)
        setting["tricks_won"] = {seat: node.of_type(int) for seat, node in won.items()}
    return setting


def started(
    rules: wc.Rules, hands: Mapping[wc.Seat, Iterable[wc.Card]], setting: dict[str, Any]
) -> wc.State:
    if "leader" in setting:
        return wc.from_position(rules, hands, **setting)
    return wc.from_hands(rules, hands, **setting)


def with_settlement(state: wc.State, record: Node, place: str) -> wc.State:
    node = record.optional("settlement")
    if node is None:
        return state
    seat, tricks = node.only("seat", "tricks").field("seat"), node.field("tricks")
    with located(f"{place}, the settlement"):
        return wc.settle(state, seat.one_of(SEATS), tricks.of_type(int))


def read_by_seat(node: Node) -> dict[wc.Seat, Node]:
    node.only(*SEATS)
    return {seat: node.field(letter) for letter, seat in SEATS.items()}


def _classic_setting(record: Node) -> dict[str, Any]:
    trump: wc.Card | wc.Trump = record.field("trump").one_of(TRUMPS)
    if node := record.field("turn_up").unless_null():
        turn_up = read_card(node)
        if turn_up.suit is not trump:
            raise RecordError(f"the trump, {trump}, is not the suit of the turn-up, {turn_up}")
        trump = turn_up
    points = [item.of_type(int) for item in record.field("points_before").items()]
    return {"trump": trump, "points_before": points}


def read_contract(node: Node) -> wc.Contract:
    node.only("kind", "level", "suit", "attackers")
    level, suit = node.field("level").unless_null(), node.field("suit").unless_null()
    with located(node.path):
        return wc.Contract(
            node.field("kind").one_of(KINDS),
            [seat.one_of(SEATS) for seat in node.field("attackers").items()],
            level.of_type(int) if level else None,
            suit.one_of(SUITS) if suit else None,
        )


def read_sheet(record: Node, rules: wc.Rules) -> wc.Scoresheet:
    dealer, nodes = record.field("dealer").one_of(SEATS), record.field("results").items()
    results = (_result(node, number, rules) for number, node in enumerate(nodes, 1))
    try:
        sheet = wc.Scoresheet(rules, dealer=dealer, results=results)
    except wc.SetupError as error:  # It names the deal.
        raise RecordError(str(error)) from error
    if isinstance(rules, wc.ClassicRules) and record.field("next_game_dealt").of_type(bool):
        if sheet.is_over or sheet._at_next_deal().totals == sheet.totals:
            raise RecordError("next_game_dealt is true, but no game of a rubber has just ended")
        return sheet._at_next_deal()
    return sheet


def _result(node: Node, number: int, rules: wc.Rules) -> Result:
    with located(f"deal {number}"):
        if isinstance(rules, wc.ClassicRules):
            node.only("north_south_tricks", "north_south_honours")
            tricks = node.field("north_south_tricks").of_type(int)
            honours = node.field("north_south_honours").unless_null()
            return wc.ClassicResult(tricks, honours.of_type(int) if honours else None)
        tricks = node.only("contract", "tricks").field("tricks").of_type(int)
        contract = node.field("contract").unless_null()
        return wc.ContractResult(read_contract(contract) if contract else None, tricks)
