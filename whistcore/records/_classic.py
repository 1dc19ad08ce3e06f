"""The parts of a record that only classic whist has."""

from typing import Any

import whistcore as wc
from whistcore._values.errors import RecordError
from whistcore.records._fields import Fields, by_seat, text
from whistcore.records._json import require_small
from whistcore.records._nodes import Node
from whistcore.records._spellings import TRUMPS, read_card


def write_start(deal: wc.ClassicState | wc.ClassicView) -> Fields:
    points = [require_small(each, "points_before") for each in deal.points_before]
    return {"trump": str(deal.trump), "turn_up": text(deal.turn_up), "points_before": points}


def read_start(record: Node) -> dict[str, Any]:
    trump: wc.Card | wc.Trump = record.field("trump").one_of(TRUMPS)
    if node := record.field("turn_up").unless_null():
        turn_up = read_card(node)
        if turn_up.suit is not trump:
            raise RecordError(f"the trump, {trump}, is not the suit of the turn-up, {turn_up}")
        trump = turn_up
    points = tuple(item.of_type(int) for item in record.field("points_before").items())
    return {"trump": trump, "points_before": points}


def write_result(result: wc.ClassicResult) -> Fields:
    return {
        "north_south_tricks": result.north_south_tricks,
        "north_south_honours": result.north_south_honours,
    }


def read_result(node: Node) -> wc.ClassicResult:
    node.only("north_south_tricks", "north_south_honours")
    tricks = node.field("north_south_tricks").of_type(int)
    honours = node.field("north_south_honours").unless_null()
    return wc.ClassicResult(tricks, honours.of_type(int) if honours else None)


def write_score(score: wc.ClassicScore) -> Fields:
    return {
        "points": by_seat(score.points),
        "tricks": by_seat(score.tricks),
        "honours_held": by_seat(score.honours_held),
        "honours_scored": by_seat(score.honours_scored),
    }


def write_sheet(sheet: wc.Scoresheet) -> Fields:
    # Every deal scores, so totals of 0 after one mean that a rubber's next game has begun.
    return {"next_game_dealt": bool(sheet.games) and not any(sheet.totals.values())}


def read_sheet(record: Node, sheet: wc.Scoresheet) -> wc.Scoresheet:
    if not record.field("next_game_dealt").of_type(bool):
        return sheet
    if sheet.is_over or sheet._at_next_deal().totals == sheet.totals:
        raise RecordError("next_game_dealt is true, but no game of a rubber has just ended")
    return sheet._at_next_deal()
