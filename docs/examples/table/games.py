"""The games on offer, and the types that cover them all."""

from typing import Any, TypeAlias

import whistcore as wc
from whistcore import boston, records

Match: TypeAlias = wc.Match[Any]
State: TypeAlias = wc.State | boston.BostonState
View: TypeAlias = wc.View | boston.BostonView
Move: TypeAlias = wc.Move | boston.BostonMove

GAMES: dict[str, Any] = {
    "classic": wc.ClassicRules(),
    "contract": wc.ContractRules(),
    "colour-whist": boston.COLOUR_WHIST,
    "wiezen": boston.WIEZEN,
    "solo-whist": boston.SOLO_WHIST,
}


def name_of(match: Match) -> str:
    return str(records.to_dict(match.rules)["rules"]["variant"])


def read_match(record: str) -> Match:
    try:
        return records.loads(record, expect=wc.Match)
    except wc.RecordError:  # It is for the first two games alone.
        return records.load_boston(record, expect=wc.Match)


def read_move(text: str, view: View) -> Move:
    return (
        boston.parse_move(text, view)
        if isinstance(view, boston.BostonView)
        else wc.parse_move(text)
    )
