"""Checking a move, and saying why it is refused.

A state carries its legal moves, and every check reads those, so the two cannot disagree. The rules
are only asked again to explain a refusal.
"""

from __future__ import annotations

import enum
from typing import Final, TypeAlias

from whistcore._tricks.position import Position
from whistcore._tricks.state import DealState, require_state
from whistcore._values.cards import Card
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.moves import Discard, Move, require_move
from whistcore._values.phases import BaseMove, Phase
from whistcore._values.refusals import Broken, IllegalMoveError, Refusal, RefusalCode
from whistcore._values.seats import SEATS, Seat


class Unstated(enum.Enum):
    """The default of ``seat=``. It is not ``None``, which a failed look-up would give."""

    SEAT = enum.auto()

    def __repr__(self) -> str:
        return "..."


UNSTATED: Final = Unstated.SEAT
Mover: TypeAlias = Seat | Unstated

# The phases whose moves each verb makes.
FOR_BID, FOR_PLAY = (Phase.AUCTION, Phase.TRUMP), (Phase.PLAY, Phase.DISCARD)


def why_illegal(state: Position, move: Move, *, seat: Mover = UNSTATED) -> Refusal | None:
    """Ask whether :func:`apply` would refuse a move.

    Args:
        state: The deal; or a view of it, whose seat is then the mover.
        move: Any move.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The reason, or ``None`` if the move is legal. It lists the legal moves only for a view, or
        with ``seat``: otherwise whoever asked may not be the seat whose cards they are.

    Raises:
        SetupError: ``seat`` is not the view's own.

    >>> print(wc.why_illegal(wc.deal(wc.ClassicRules(), seed=0), wc.parse_card("9S")).code)
    card_not_held
    """
    if not isinstance(state, Position):
        raise wrong_type("state", "a state or a view (a match has current)", state)
    require_move(move)
    mover = state.turn if seat is UNSTATED else require(seat, Seat, "seat")
    is_known = seat is not UNSTATED or not isinstance(state, DealState)
    if not isinstance(state, DealState):
        mover = state._viewer()
        if seat not in (UNSTATED, mover):
            raise SetupError(f"the view of {mover or 'a spectator'} cannot answer for {seat}")
    if mover is state.turn and state._is_legal(move):
        return None
    return _refusal(state, move, mover, FOR_BID + FOR_PLAY, is_known=is_known)


def require_legal(state: DealState, move: Move, seat: Mover, verb: tuple[Phase, ...]) -> None:
    if not (isinstance(state, DealState) and isinstance(move, BaseMove)):
        require_state(state)
        require_move(move)
    is_its_turn = seat is UNSTATED or require(seat, Seat, "seat") is SEATS[state._turn]
    if not (is_its_turn and move._phase in verb and state._is_legal(move)):
        mover = state.turn if seat is UNSTATED else seat
        raise IllegalMoveError(_refusal(state, move, mover, verb, is_known=seat is not UNSTATED))


def _refusal(
    state: Position, move: Move, mover: Seat | None, verb: tuple[Phase, ...], *, is_known: bool
) -> Refusal:
    """Explain an illegal move. Unless it ``is_known`` who asked, show nobody's legal moves."""
    code, detail, wording = _broken_rule(state, move, mover, verb)
    legal = state._legal_moves() if is_known and mover is state.turn else ()
    return Refusal(code, move, mover, legal, detail, wording)


def _broken_rule(
    state: Position, move: Move, mover: Seat | None, verb: tuple[Phase, ...]
) -> Broken:
    if state.turn is None:
        return Broken(RefusalCode.DEAL_OVER)
    if mover is not state.turn:
        return Broken(RefusalCode.NOT_YOUR_TURN, state.turn, "" if mover else "spectator")
    if move._phase is not state.phase:
        return Broken(RefusalCode.WRONG_PHASE, None, state.phase.value)
    if move._phase not in verb:
        return Broken(RefusalCode.WRONG_PHASE, "play" if verb is FOR_BID else "bid", "verb")
    card = move.card if isinstance(move, Discard) else move
    if isinstance(card, Card) and not card._bit & state._mover_hand():
        return Broken(RefusalCode.CARD_NOT_HELD, card)
    if trick := state.trick.cards:
        return Broken(RefusalCode.MUST_FOLLOW_SUIT, trick[0])
    return state._broken_rule(move)
