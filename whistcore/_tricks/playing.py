"""Playing a card. The turn goes clockwise, and a trick's winner leads the next.

A program may do this millions of times, so it is one function that calls no other: each call would
add about a twentieth to a move. Tests hold it to ``playable`` and ``cards_in``, which it repeats.
"""

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

from whistcore._tricks.position import OVER, Contest, Stage
from whistcore._tricks.state import DealState, new_draft
from whistcore._tricks.trick_rules import STRENGTHS
from whistcore._values.cards import CARDS, SUIT_SIZE, TRUMPS, Card, Trump
from whistcore._values.masks import HOLDINGS, cards_in
from whistcore._values.seats import LEFT

Verb = TypeVar("Verb", bound=Callable[..., Any])

_SPADES, _CLUBS, _DIAMONDS, _HEARTS = HOLDINGS
_LEADS = [(card._number, card.suit._index, card.suit._mask) for card in CARDS]
# The trick that each lead begins: by trump, then by leader, then by the card's number.
_OPENINGS: dict[Trump | None, list[list[Contest]]] = {
    trump: [
        [
            (
                seat,
                seat,
                STRENGTHS[trump][led][card],
                STRENGTHS[trump][led],
                led,
                mask,
                SUIT_SIZE * led,
            )
            for card, led, mask in _LEADS
        ]
        for seat in range(4)
    ]
    for trump in TRUMPS
}


def playing_legal_cards(verb: Verb) -> Verb:
    """Put in front of a verb the playing of a legal card with no ``seat``. It gets the rest."""
    (unstated,) = (verb.__kwdefaults__ or {}).values()

    def in_full(state: object, move: object, extra: object, seat: object) -> object:
        return verb(state, move, seat=seat) if extra is unstated else verb(state, move, extra)

    # Python calls a function more slowly if it has a keyword-only parameter. So ``extra`` takes
    # the place of the star, and the verb refuses it.
    def play(
        state: DealState, move: Card, extra: object = unstated, seat: object = unstated
    ) -> object:
        try:
            dealt = state._dealt
            bit = move._bit
        except AttributeError:  # The verb explains what is wrong.
            return in_full(state, move, extra, seat)
        if seat is not unstated or extra is not unstated or not bit & state._legal:
            return in_full(state, move, extra, seat)
        turn = state._turn
        if (contest := state._contest) is None:
            if not isinstance(move, Card):
                return in_full(state, move, extra, seat)
            contest = _OPENINGS[state._stage.trump][turn][move._number]
        leader, winner, best, strength, led, mask, shift = contest
        if (power := strength[move._number]) > best:
            winner = turn
            contest = leader, winner, power, strength, led, mask, shift
        after = new_draft()
        after._stage = state._stage
        after._facts = state._facts
        after._plays = state._plays, turn, move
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
                return after
            after._legal = hand
        low, high = hand & 0x3FFFFFF, hand >> 26
        try:
            black = _SPADES[low & 0x1FFF] + _CLUBS[low >> 13]
            after._moves = black + (_DIAMONDS[high & 0x1FFF] + _HEARTS[high >> 13])
        except IndexError:
            after._moves = cards_in(hand)
        after.__class__ = type(state)
        return after

    return cast("Verb", functools.wraps(verb)(play))
