"""Playing a card."""

from __future__ import annotations

from typing import cast

from whistcore._tricks.checking import FOR_PLAY, UNSTATED, Mover, require_legal
from whistcore._tricks.contest import LEADS, TAKEN
from whistcore._tricks.stage import OVER, Stage
from whistcore._tricks.state import StateT, after_discard, new_draft
from whistcore._tricks.trick_rules import playable
from whistcore._values.cards import Card
from whistcore._values.moves import Discard, Move
from whistcore._values.seats import LEFT


def play(state: StateT, move: Move, *, seat: Mover = UNSTATED) -> StateT:
    """Play a card, or discard one.

    Args:
        state: The deal, which is not changed.
        move: A :class:`Card` or a :class:`Discard`.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The next state.

    Raises:
        IllegalMoveError: The move is not legal, or is a call or a trump.

    >>> wc.play(wc.deal(wc.ClassicRules(), seed=0), wc.parse_card("AD")).turn
    Seat.SOUTH
    """
    try:
        dealt, bit = state._dealt, move._bit
    except AttributeError:  # The full check says which argument is wrong.
        require_legal(state, move, seat, FOR_PLAY)
    if seat is not UNSTATED or not bit & state._legal:
        require_legal(state, move, seat, FOR_PLAY)
    stage, turn, in_play = state._stage, state._turn, state._in_play
    card: Card = move  # type: ignore[assignment]  # Or a discard, which comes before any trick.

    # The card that is led is winning, until another beats it.
    if (contest := state._contest) is None:
        if not isinstance(move, Card):
            require_legal(state, move, seat, FOR_PLAY)
            return after_discard(state, cast("Discard", move))
        contest = LEADS[stage.trump][turn][card._number]
    elif bit & contest.beaten_by:
        contest = TAKEN[contest.opening][turn][card._number]

    after = new_draft()  # Filled in here, since a call to state_at would slow every card.
    after._plays = state._plays, turn, card

    # The turn goes clockwise. When it comes round, the trick is put away and its winner leads.
    turn = LEFT[turn]
    if turn != contest.leader:
        after._legal = playable(dealt[turn] & in_play, contest.led)
    else:
        turn, contest = contest.winner, None
        ((_, _, first), _, second), _, third = state._plays  # type: ignore[misc]
        in_play -= first._bit + second._bit + third._bit + bit
        after._legal = dealt[turn] & in_play
        if not in_play:
            stage = Stage(OVER, *stage[1:])

    after._stage = stage
    after._facts = state._facts
    after._turn = turn
    after._contest = contest
    after._dealt = dealt
    after._in_play = in_play
    after.__class__ = type(state)
    return after  # type: ignore[return-value]
