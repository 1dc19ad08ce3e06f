"""Who is winning a trick under way. Each answer is worked out once, and states share it."""

from __future__ import annotations

import functools

import attrs

from whistcore._tricks.trick_rules import STRENGTHS
from whistcore._values.cards import CARDS, Card, Suit, Trump
from whistcore._values.ints import CardMask, MoveNumber, SeatIndex


@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Contest:
    trump: Trump | None
    leader: SeatIndex
    led: Suit
    winner: SeatIndex
    best: Card  # The winner's.
    beaten_by: CardMask
    taken_by: list[dict[MoveNumber, Contest]]  # What follows, by the seat and the card that does.

    def __reduce__(self) -> tuple[object, ...]:
        return _contest, (self.trump, self.leader, self.led, self.winner, self.best)


class _Leads(dict[Trump | None, list[list[Contest]]]):
    def __missing__(self, trump: Trump | None) -> list[list[Contest]]:
        leads = [[_contest(trump, seat, c.suit, seat, c) for c in CARDS] for seat in range(4)]
        return self.setdefault(trump, leads)


# The contest that each lead begins: by trump, then by leader, then by the card's number.
LEADS = _Leads()


def _contest(
    trump: Trump | None, leader: SeatIndex, led: Suit, winner: SeatIndex, best: Card
) -> Contest:
    return _contests(trump, leader, led)[winner][best._number]


@functools.cache
def _contests(trump: Trump | None, leader: SeatIndex, led: Suit) -> list[dict[MoveNumber, Contest]]:
    strength = STRENGTHS[trump][led._index]
    by_winner: list[dict[MoveNumber, Contest]] = [{}, {}, {}, {}]
    stronger = 0
    for card in sorted(CARDS, key=lambda card: -strength[card._number]):
        if strength[card._number]:
            for winner, found in enumerate(by_winner):
                found[card._number] = Contest(trump, leader, led, winner, card, stronger, by_winner)
            stronger |= card._bit
    return by_winner
