"""Playing a card. The turn goes clockwise, and a trick's winner leads the next.

A program may do this millions of times, so a legal card calls no other function: each call would
add about a twentieth to a move. Tests hold it to ``playable`` and ``cards_in``, which it repeats.
"""

from __future__ import annotations

from typing import cast

from whistcore._tricks.position import OVER, Contest, Stage
from whistcore._tricks.state import after_discard, new_draft
from whistcore._tricks.trick_rules import STRENGTHS
from whistcore._values.cards import SUIT_SIZE, SUITS, TRUMPS, Card, Trump
from whistcore._values.ints import SeatIndex
from whistcore._values.masks import HOLDINGS, cards_in
from whistcore._values.moves import Discard, Move
from whistcore._values.seats import LEFT
from whistcore._verbs.checking import FOR_PLAY, UNSTATED, Mover, require_legal
from whistcore._verbs.families import StateT

_SPADES, _CLUBS, _DIAMONDS, _HEARTS = HOLDINGS


def _openings(trump: Trump, leader: SeatIndex) -> list[Contest]:
    return [
        (leader, leader, power, strength, led, SUITS[led]._mask, SUIT_SIZE * led)
        for led, strength in enumerate(STRENGTHS[trump])
        for power in strength[SUIT_SIZE * led : SUIT_SIZE * (led + 1)]
    ]


# The trick that each lead begins: by trump, then by leader, then by the card's number.
_OPENINGS: dict[Trump | None, list[list[Contest]]] = {
    trump: [_openings(trump, leader) for leader in range(4)] for trump in TRUMPS
}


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
        dealt = state._dealt
        bit = move._bit
    except AttributeError:  # The full check raises, and says which argument is wrong.
        require_legal(state, move, seat, FOR_PLAY)
    if seat is not UNSTATED or not bit & state._legal:
        require_legal(state, move, seat, FOR_PLAY)
    turn = state._turn
    if (contest := state._contest) is None:
        if not isinstance(move, Card):
            require_legal(state, move, seat, FOR_PLAY)
            return after_discard(state, cast("Discard", move))
        contest = _OPENINGS[state._stage.trump][turn][move._number]
    leader, winner, best, strength, led, mask, shift = contest
    if (power := strength[move._number]) > best:  # type: ignore[union-attr]
        winner = turn
        contest = leader, winner, power, strength, led, mask, shift
    after = new_draft()
    after._stage = state._stage
    after._facts = state._facts
    after._plays = state._plays, turn, move  # type: ignore[assignment]
    after._dealt = dealt
    after._unplayed = unplayed = state._unplayed - bit
    turn = LEFT[turn]
    if turn == leader:
        after._turn = winner
        after._contest = None
        after._legal = hand = dealt[winner] & unplayed
        if not hand:
            after._stage = tuple.__new__(Stage, (OVER, *state._stage[1:]))
    else:
        after._turn = turn
        after._contest = contest
        hand = dealt[turn] & unplayed
        if followers := hand & mask:
            after._legal = followers
            try:
                after._moves = HOLDINGS[led][followers >> shift]
            except IndexError:  # The tables are not filled yet.
                after._moves = cards_in(followers)
            after.__class__ = type(state)
            return after  # type: ignore[return-value]
        after._legal = hand
    low, high = hand & 0x3FFFFFF, hand >> 26
    try:
        black = _SPADES[low & 0x1FFF] + _CLUBS[low >> 13]
        after._moves = black + (_DIAMONDS[high & 0x1FFF] + _HEARTS[high >> 13])
    except IndexError:
        after._moves = cards_in(hand)
    after.__class__ = type(state)
    return after  # type: ignore[return-value]
