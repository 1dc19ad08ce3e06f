"""What every seat knows of the play, kept as masks so that a search can play thousands of deals.

A card is its bit. Within a suit, a higher card has a higher bit.
"""

import copy
import functools
from collections.abc import Iterator
from typing import Self

import whistcore as wc
from whistcore._tricks.trick_rules import STRENGTHS, VOIDS_SHOWN
from whistcore._values.cards import SUIT_SIZE, SUITS
from whistcore._values.ints import CardMask, SeatIndex
from whistcore._values.seats import LEFT
from whistcore.bots._sides import Sides

SUIT_MASKS = [suit._mask for suit in SUITS]
_sides = functools.cache(Sides)

Advice = tuple[CardMask, str]  # A card, and the key of its reason.


def lowest(cards: CardMask) -> CardMask:
    return cards & -cards


def highest(cards: CardMask) -> CardMask:
    return 1 << cards.bit_length() >> 1


def above(card: CardMask, cards: CardMask) -> CardMask:
    """Keep those of ``cards`` that beat ``card``. They must be of its suit."""
    return cards & -2 * card


def below(card: CardMask, cards: CardMask) -> CardMask:
    return cards & card - 1


def each(cards: CardMask) -> Iterator[CardMask]:
    """Yield the cards of a set, from the lowest up."""
    while cards:
        yield (card := lowest(cards))
        cards -= card


def height(card: CardMask) -> int:
    """Return a card's rank, from 2 to 14."""
    return (card.bit_length() - 1) % SUIT_SIZE + 2


def suit_of(card: CardMask) -> CardMask:
    return SUIT_MASKS[(card.bit_length() - 1) // SUIT_SIZE]


class Knowledge:
    """The public facts of the play. It holds no hand, so advice that reads it cannot cheat."""

    __slots__ = (
        *("_shown", "_strength", "_strengths", "allies", "attackers", "best", "denied"),
        *("exactly", "foes", "led", "opened", "to_come", "trumps", "turn", "unplayed", "voids"),
        *("winner", "won"),
    )

    def __init__(self, deal: wc.State | wc.View, cards: int | None = None) -> None:
        """Take in the play so far, or only that many cards of it."""
        stage = deal._stage
        self.attackers: list[SeatIndex] = []
        self.exactly: int | None = None  # The tricks that a misère or a Picolo wants.
        if aim := deal._aim():
            self.attackers = [seat._index for seat in aim.attackers]
            self.exactly = aim.tricks if aim.is_ducking else None
        sides = _sides(deal._facts.side_of(0))
        self.allies, self.foes = sides.allies, sides.foes
        self.trumps = stage.trump._mask if stage.trump else 0
        self._strengths = STRENGTHS[stage.trump]
        self._strength, self._shown = self._strengths[0], VOIDS_SHOWN[0]
        self.unplayed = stage.start.cards  # With any discards, which are face down.
        self.won = list(stage.start.won)
        self.voids = [0, 0, 0, 0]
        self.opened = [0, 0, 0, 0]  # The first suit that each seat led.
        self.denied = 0  # The cards that a ducking declarer would have played, had it held them.
        self.turn = self.winner = stage.first_leader._index
        self.led = self.best = 0  # The suit of the trick in progress, and its winning card.
        self.to_come = 3  # How many seats play to it after this one.
        for card in deal._played()[1][:cards]:
            self.note(card._bit)

    def copy(self) -> Self:
        other = copy.copy(self)
        other.won, other.voids, other.opened = self.won[:], self.voids[:], self.opened[:]
        return other

    def note(self, card: CardMask) -> None:
        """Take in the card of the seat whose turn it is."""
        seat, number = self.turn, card.bit_length() - 1
        self.unplayed -= card
        if not self.led:
            suit = number // SUIT_SIZE
            self.led = SUIT_MASKS[suit]
            self._strength, self._shown = self._strengths[suit], VOIDS_SHOWN[suit]
            self.best, self.winner = card, seat
            self.opened[seat] = self.opened[seat] or self.led
        else:
            if void := self._shown[number]:
                self.voids[seat] |= void
            elif self.exactly is not None and seat in self.attackers and card < self.best:
                self.denied |= self.best - card
            if self._strength[number] > self._strength[self.best.bit_length() - 1]:
                self.best, self.winner = card, seat
        if self.to_come:
            self.to_come, self.turn = self.to_come - 1, LEFT[seat]
        else:
            self.won[self.winner] += 1
            self.to_come, self.turn, self.led = 3, self.winner, 0

    def still_to_play(self, seats: list[SeatIndex]) -> list[SeatIndex]:
        return [seat for seat in seats if (seat - self.turn) % 4 <= self.to_come]
