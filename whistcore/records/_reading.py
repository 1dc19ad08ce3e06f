"""From the plain data of a record to a value, by way of the rules."""

import re
from typing import Any

import whistcore as wc
from whistcore._match.match import next_setup, with_current, with_next
from whistcore._tricks.dealing import Pack
from whistcore._values.cards import CARDS
from whistcore._values.errors import RecordError
from whistcore._values.ints import HandMasks
from whistcore._verbs.starting import from_masks
from whistcore.records._families import CODECS, formats_named
from whistcore.records._formats import HEADER, LATEST_VERSION, NAME, Format
from whistcore.records._nodes import FIRST_STRICT_VERSION, Node, located, replayed
from whistcore.records._pads import read_pad
from whistcore.records._parts import (
    read_by_seat,
    read_move,
    read_rules,
    read_setting,
    read_sheet,
    started,
    with_settlement,
)
from whistcore.records._reading_views import read_view
from whistcore.records._shorthands import SHORTHANDS
from whistcore.records._spellings import SEATS, read_card
from whistcore.records._writing import Recordable

_PLAYED = (wc.Card, wc.Discard)
_BITS = {str(card): card._bit for card in CARDS}


def _read_game(record: Node) -> Recordable:
    kind, form = _kind_and_format(record)
    rules = read_rules(record.field("rules"), form)
    if kind == "state":
        return _after_moves(_dealt(record, rules, read_setting(record, rules), 1), record, 1)
    if kind == "match":
        return _match(record, rules, form)
    if kind == "pad":
        return read_pad(record, rules)
    if kind == "scoresheet":
        return read_sheet(record, rules)
    return read_view(record, rules, form)


def read_lone_rules(record: Node) -> wc.Rules:
    """Read a record of rules, or just their options."""
    record = record._replace(is_typed=True)
    if "format" not in record.of_type(dict):
        node, kind = record, "rules"
        form = formats_named(record.field("variant"))[-1]
    else:
        node, (kind, form) = record.field("rules"), _kind_and_format(record)
    if kind != "rules":
        raise RecordError(f"the record holds a {kind}, where rules were expected")
    return read_rules(node._replace(is_strict=form.version >= FIRST_STRICT_VERSION), form)


def read_any(record: Node) -> Recordable:
    fields = record.of_type(dict)
    is_typed = "format" not in fields and fields.keys() & {"variant", "ladder", *SHORTHANDS}
    is_rules = is_typed or fields.get("type") == "rules"
    return read_lone_rules(record) if is_rules else _read_game(record)


def _kind_and_format(record: Node) -> tuple[str, Format]:
    version = _version(record)
    versions = formats_named(record.field("rules").field("variant"))
    if version < versions[0].version:
        raise RecordError(f"{versions[0].variant} needs format version {versions[0].version}")
    form = [each for each in versions if each.version <= version][-1]._replace(version=version)
    kind = record.field("type").choice(*form.types)
    record.only(*HEADER, *form.keys_of(kind))
    return kind, form


def _version(record: Node) -> int:
    record.field("format").choice(NAME)
    version = record.field("version").of_type(int)
    if version > LATEST_VERSION:
        raise RecordError(
            f"the record has format version {version}, and this whistcore reads up to "
            f"version {LATEST_VERSION}: upgrade whistcore to open this newer record"
        )
    if version < 1:
        raise RecordError(f"there is no format version {version}")
    return version


def _match(record: Node, rules: wc.Rules, form: Format) -> wc.Match:
    seed, dealer = record.field("seed").of_type(str), record.field("dealer").one_of(SEATS)
    if not re.fullmatch("[0-9]{1,78}", seed):
        raise RecordError("seed must be a number of up to 78 decimal digits, written as text")
    with located("seed"):
        match: wc.Match = wc.new_match(rules, seed=int(seed), dealer=dealer)
    if not record.field("deals").of_type(list):
        raise RecordError("deals is empty, but a match has at least its first deal")
    deck_given, keys = record.optional("first_deck_given"), form.keys_of("deal")
    for number, deal in enumerate(record.field("deals").items(), 1):
        with located(f"deal {number}"):
            setting = match.sheet._setup() if number == 1 else next_setup(match)
        deal.only(*keys)
        if "turn_up" in form.keys["deal"] and (turn_up := deal.field("turn_up").unless_null()):
            setting["trump"] = read_card(turn_up)
        dealt = _dealt(deal, rules, setting, number)
        # Later deals may always differ from the seed's, since next_deal takes a deck.
        if number > 1:
            match = with_next(match, dealt)
        elif dealt != match.current and not (deck_given and deck_given.of_type(bool)):
            raise RecordError("deal 1 is not the deal that the seed and the dealer give")
        match = with_current(match, _after_moves(dealt, deal, number))
    return match


def _dealt(deal: Node, rules: wc.Rules, setting: dict[str, Any], number: int) -> wc.State:
    node = deal.field("hands")
    with located(f"deal {number}"):
        if "tricks_won" not in setting and (masks := _whole_hands(node.value, rules._pack)):
            return from_masks(rules, masks, **setting)
        hands = read_by_seat(node).items()
        cards = {seat: map(wc.parse_card, hand.of_type(str).split()) for seat, hand in hands}
        return started(rules, cards, setting)


def _whole_hands(hands: Any, pack: Pack) -> HandMasks | None:
    """Read a whole deal that is just as ``dumps`` writes it. Anything else needs every check."""
    try:
        cards = [hands[letter].split() for letter in SEATS]
        masks = tuple([sum(map(_BITS.__getitem__, hand)) for hand in cards])
    except (KeyError, TypeError, AttributeError):
        return None
    # A card that came twice would carry, and leave the sum with too few bits.
    is_whole = len(hands) == 4 and {*map(len, cards)} == {pack.hand_size}
    return masks if is_whole and sum(masks) == pack.mask else None


def _after_moves(state: wc.State, deal: Node, deal_number: int) -> wc.State:
    moves, rules = deal.field("moves"), state.rules
    written = CODECS.of(rules).written_moves(rules)
    for index, text in enumerate(moves.of_type(list)):
        try:
            move = written[text]
            state = wc.play(state, move) if type(move) in _PLAYED else wc.bid(state, move)
        except (KeyError, TypeError, wc.IllegalMoveError):
            # Not as ``dumps`` writes it, or not legal. Read it with care, and say what is wrong.
            place = f"deal {deal_number}, move {index + 1}"
            state = replayed(state, read_move(moves.item(index), rules, place), place)
    return with_settlement(state, deal, f"deal {deal_number}")
