"""Replaying recorded moves through the rules."""

from whistcore._values.errors import RecordError
from whistcore._values.moves import Move
from whistcore._values.refusals import IllegalMoveError
from whistcore._verbs.moving import apply
from whistcore._verbs.variants import StateT


def replayed(state: StateT, move: Move, place: str) -> StateT:
    try:
        return apply(state, move)
    except IllegalMoveError as error:
        mover = f" by {state.turn}" if state.turn else ""
        raise RecordError(f"{place}, {move}{mover}, is illegal ({error.code}): {error}") from error
