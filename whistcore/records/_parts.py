"""Reading the parts that several types of record share."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import attrs

import whistcore as wc
from whistcore._values.errors import RecordError
from whistcore._verbs.families import StateT
from whistcore.boston import BostonRules
from whistcore.records._families import CODECS
from whistcore.records._formats import Format
from whistcore.records._nodes import Node, located
from whistcore.records._shorthands import changed_options
from whistcore.records._spellings import SEATS, TRUMPS


def read_rules(node: Node, form: Format) -> wc.Rules:
    shorthands = form.shorthands if node.is_typed else ()
    given = node.only("variant", *form.options, *shorthands).of_type(dict)
    options: dict[str, Any] = {
        name: spelling.read(node.field(name))
        for name, spelling in form.options.items()
        if name in given or not (node.is_typed or form.is_sparse)
    }
    rules = form.defaults
    if node.is_typed and isinstance(rules, BostonRules):
        options = changed_options(node, rules, options)
    if any(value != getattr(rules, name) for name, value in options.items()):
        with located(node.path or "the rules"):
            rules = attrs.evolve(rules, **options)
    if rules is not form.defaults and (misfits := form.misfits(rules)):
        path = f"{node.path}.{misfits[0]}"
        raise RecordError(f"{path} needs a later version than {form.version}")
    return rules


def read_move(node: Node, rules: wc.Rules, place: str) -> wc.Move:
    with located(place):
        return CODECS.of(rules).read_move(node.of_type(str), rules)


def read_setting(record: Node, rules: wc.Rules) -> dict[str, Any]:
    """Return the arguments of ``from_hands``, or with ``tricks_won`` of ``from_position``."""
    setting = {
        "dealer": record.field("dealer").one_of(SEATS),
        **CODECS.of(rules).read_start(record),
    }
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
    if "tricks_won" in setting:
        return wc.from_position(rules, hands, **setting)
    return wc.from_hands(rules, hands, **setting)


def with_settlement(state: StateT, record: Node, place: str) -> StateT:
    node = record.optional("settlement")
    if node is None:
        return state
    seat, tricks = node.only("seat", "tricks").field("seat"), node.field("tricks")
    with located(f"{place}, the settlement"):
        return wc.settle(state, seat.one_of(SEATS), tricks.of_type(int))


def read_by_seat(node: Node) -> dict[wc.Seat, Node]:
    node.only(*SEATS)
    return {seat: node.field(letter) for letter, seat in SEATS.items()}


def read_sheet(record: Node, rules: wc.Rules) -> wc.Scoresheet:
    codec, dealer = CODECS.of(rules), record.field("dealer").one_of(SEATS)
    nodes = record.field("results").items()

    def results() -> Iterator[Any]:
        for number, node in enumerate(nodes, 1):
            with located(f"deal {number}"):
                result = codec.read_result(node)
            yield result

    try:
        sheet = wc.Scoresheet(rules, dealer=dealer, results=results())
    except wc.SetupError as error:  # It names the deal.
        raise RecordError(str(error)) from error
    return codec.read_sheet(record, sheet)
