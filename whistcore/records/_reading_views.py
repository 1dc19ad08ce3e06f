"""Reading a view: find a deal that fits it, replay that, and look at it again."""

import itertools
import json
from random import Random
from typing import Any

import whistcore as wc
from whistcore import boston
from whistcore._match.viewing import view_with_sheet
from whistcore._search.evidence import Evidence, World, draw_worlds
from whistcore._tricks.dealing import Start
from whistcore._values.errors import RecordError
from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in, mask_of
from whistcore.records._corrections import require_its_exposed_cards, uncorrected_record
from whistcore.records._families import CODECS
from whistcore.records._fields import Fields
from whistcore.records._formats import Format
from whistcore.records._nodes import Node, located, replayed
from whistcore.records._parts import (
    read_by_seat,
    read_move,
    read_setting,
    read_sheet,
    started,
    with_settlement,
)
from whistcore.records._spellings import SEATS, read_card
from whistcore.records._writing import record_of

_History = list[tuple[wc.Seat, wc.Move | wc.HiddenDiscard]]
_MORE_THAN_ANY_DEAL = 400


def read_view(record: Node, rules: wc.Rules, form: Format) -> wc.View:
    seat_node, sheet_node = record.field("seat").unless_null(), record.field("sheet").unless_null()
    seat = seat_node.one_of(SEATS) if seat_node else None
    setting = read_setting(record, rules)
    entries = itertools.islice(record.field("history").items(), _MORE_THAN_ANY_DEAL)
    history = [_entry(entry, rules) for entry in entries]

    world = next(draw_worlds(_evidence(record, rules, setting, seat, history), Random(0)), None)
    if world is None:
        raise RecordError("no deal fits the view's hand and history")
    with located("the view"):
        hands = {each: cards_in(world.dealt[each._index]) for each in wc.Seat}
        state = _after(started(rules, hands, setting), history, world)
    state = with_settlement(state, record, "the view")

    sheet = read_sheet(sheet_node, rules) if sheet_node else None
    if sheet and ({"leader", "contract"} & setting.keys() or not _fits(sheet, state)):
        raise RecordError("the view's sheet is not that of a match at this deal")
    view = view_with_sheet(state, seat, sheet)
    if key := _first_difference(record, record_of(view, form), form):
        if not (form.version == 3 and isinstance(state, boston.BostonState)) or _first_difference(
            record, uncorrected_record(state, view, form), form
        ):
            raise RecordError(f"the view's {key} does not follow from the rest of the record")
        require_its_exposed_cards(state, view)
    return view


def _first_difference(record: Node, true: Fields, form: Format) -> str | None:
    for key, value in true.items():
        is_left_out = key in form.added.get("view", ()) and not (
            value or key in record.of_type(dict)
        )
        if not (is_left_out or _is_same(record.field(key).value, value)):
            return key
    return None


def _is_same(given: object, true: object) -> bool:
    """Tell whether two JSON values are the same. ``==`` alone would take ``True`` for 1."""
    return given == true and json.dumps(given, sort_keys=True) == json.dumps(true, sort_keys=True)


def _fits(sheet: wc.Scoresheet, state: wc.State) -> bool:
    if state.is_over:
        fixed = sheet.rules._trump_of(sheet.deals_counted - 1)
        return sheet.scores[-1:] == (wc.score(state),) and fixed in (None, state.trump)
    carries_on = all(getattr(state, key) == value for key, value in sheet._setup().items())
    return carries_on and not sheet.is_over


def _entry(node: Node, rules: wc.Rules) -> tuple[wc.Seat, wc.Move | wc.HiddenDiscard]:
    seat, move = node.field("seat").one_of(SEATS), node.field("move")
    hidden = wc.HiddenDiscard()
    return seat, hidden if move.value == str(hidden) else read_move(move, rules, move.path)


def _evidence(
    record: Node, rules: wc.Rules, setting: dict[str, Any], seat: wc.Seat | None, history: _History
) -> Evidence:
    hand = _mask(record.field("hand")) if seat else 0
    aside, hands = record.optional("set_aside"), record.optional("shown_hands")
    cards = rules._pack.mask & ~(_mask(aside) if aside else 0)
    shown = tuple(map(_mask, read_by_seat(hands).values())) if hands else None
    if (exposed := record.optional("exposed_hands")) and not shown:
        shown = tuple([_mask(node) if (node := exposed.optional(s)) else 0 for s in SEATS])
    plays = [(mover, move) for mover, move in history if isinstance(move, wc.Card)]
    played = [mover._index for mover, _ in plays], [card for _, card in plays]
    start = Start(cards, cards.bit_count() // 4)
    turn_up = setting.get("trump")
    held = [(setting["dealer"], turn_up)] if isinstance(turn_up, wc.Card) else []
    discards = tuple((s, m) for s, m in history if isinstance(m, wc.Discard | wc.HiddenDiscard))
    clues = CODECS.of(rules).read_clues(record, rules, history)
    return Evidence(start, seat, hand, played, shown, held, discards, clues)


def _mask(cards: Node) -> CardMask:
    return mask_of(map(read_card, cards.items()))


def _after(state: wc.State, history: _History, world: World) -> wc.State:
    for number, (seat, seen) in enumerate(history, 1):
        if isinstance(seen, wc.HiddenDiscard):
            if state.phase is not wc.Phase.DISCARD:
                raise RecordError(f"move {number} is a discard, outside the discard phase")
            move: wc.Move = wc.Discard(cards_in(world.discarded[seat._index])[0])
        else:
            move = seen
        state = replayed(state, move, f"move {number}")
    return state
