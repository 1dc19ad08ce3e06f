"""Who is winning a trick under way. Each answer is worked out once, and states share it."""

import attrs

from whistcore._tricks.trick_rules import STRENGTHS
from whistcore._values.cards import CARDS, SUITS, TRUMPS, Suit, Trump
from whistcore._values.ints import CardMask, MoveNumber, SeatIndex

_OPENINGS = [(trump, leader, led) for trump in TRUMPS for leader in range(4) for led in SUITS]


@attrs.frozen
class Contest:
    opening: int  # The place of its trump, leader and suit in _OPENINGS.
    leader: SeatIndex
    led: Suit
    winner: SeatIndex
    beaten_by: CardMask


class _Taken(dict[int, list[dict[MoveNumber, Contest]]]):
    def __missing__(self, opening: int) -> list[dict[MoveNumber, Contest]]:
        trump, leader, led = _OPENINGS[opening]
        strength, stronger = STRENGTHS[trump][led._index], 0
        by_winner: list[dict[MoveNumber, Contest]] = [{}, {}, {}, {}]
        for card in sorted(CARDS, key=lambda card: -strength[card._number]):
            if strength[card._number]:
                for winner, contests in enumerate(by_winner):
                    contests[card._number] = Contest(opening, leader, led, winner, stronger)
                stronger |= card._bit
        return self.setdefault(opening, by_winner)


class _Leads(dict[Trump | None, list[list[Contest]]]):
    def __missing__(self, trump: Trump) -> list[list[Contest]]:
        leads = [
            [TAKEN[_OPENINGS.index((trump, seat, c.suit))][seat][c._number] for c in CARDS]
            for seat in range(4)
        ]
        return self.setdefault(trump, leads)


# Both are filled on first use, to keep import quick.
LEADS = _Leads()  # After a lead: by trump, then by seat, then by the card's number.
TAKEN = _Taken()  # After a card that is winning: by opening, then by seat, then by its number.
