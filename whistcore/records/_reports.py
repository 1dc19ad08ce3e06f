"""What a failing Hypothesis test shows of a value: enough to replay it, and never a seed."""

import json
from random import Random
from typing import Any

import whistcore as wc
from whistcore import club
from whistcore._match.seen import SeatPosition
from whistcore._tricks.position import Position
from whistcore.records._writing import Recordable, record_of


def report(thing: Any) -> str:
    try:
        return _expression(thing)
    except wc.WhistError:
        return repr(thing)


def _expression(thing: Recordable | wc.Refusal) -> str:
    if isinstance(thing, wc.Match):
        return f"<Match current={_expression(thing.current)} sheet={_expression(thing.sheet)}>"
    if isinstance(thing, SeatPosition) and thing.sheet is None:
        # Any deal that fits gives the same view, and is far shorter than the view's own record.
        seat = f"wc.{thing.seat!r}" if thing.seat else None
        return f"wc.view({_expression(wc.sample(thing, Random(0)))}, {seat})"
    if isinstance(thing, Position | wc.Scoresheet | club.Pad):
        text = json.dumps(record_of(thing), separators=(",", ":"))
        return f"records.loads({text!r})"
    return repr(thing)
