"""What every seat knows of the play, kept as masks so that a search can play thousands of deals.

A card is its bit. Within a suit, a higher card has a higher bit.
"""

import copy
import functools
import operator
from collections.abc import Iterator, Sequence
from typing import Self

import whistcore as wc
from whistcore._tricks.clues import placing
from whistcore._tricks.trick_rules import STRENGTHS, VOIDS_SHOWN
from whistcore._values.cards import SUIT_SIZE, SUITS
from whistcore._values.ints import CardMask, SeatIndex
from whistcore._values.masks import ALL_CARDS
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
        *("_exposed_after", "_shown", "_strength", "_strengths", "allies", "guessed_at"),
        *("attackers", "best", "fewest", "foes", "lacks", "led", "most", "opened", "to_come"),
        *("to_expose", "trumps", "turn", "unplayed", "winner", "won"),
    )

    def __init__(self, deal: wc.State | wc.View, cards: int | None = None) -> None:
        """Take in the play so far, or only that many cards of it."""
        start, trump, aim = deal._start(), deal.trump, deal._aim()
        self.attackers = [seat._index for seat in aim.attackers] if aim else []
        # The tricks that make the contract. Only a misère or a Picolo has a most.
        self.fewest, self.most = (aim.tricks, aim.most) if aim else (0, None)
        sides = _sides(deal._sides())
        self.allies, self.foes = sides.allies, sides.foes
        self.trumps = trump._mask if trump else 0
        self._strengths = STRENGTHS[trump]
        self._strength, self._shown = self._strengths[0], VOIDS_SHOWN[0]
        self.unplayed = start.cards  # With any discards, which are face down.
        self.won = list(start.won)
        self.lacks = _lacking_at_first(deal)  # The cards that each seat is taken not to hold.
        self.to_expose, self._exposed_after = deal._exposure()
        # The duckers whose hands stay hidden, so that their cards are all there is to go by.
        self.guessed_at = self.attackers if deal._is_ducking() and not self.to_expose else []
        self.opened = [0, 0, 0, 0]  # The first suit that each seat led.
        self.turn = self.winner = deal._first_leader()._index
        self.led = self.best = 0  # The suit of the trick in progress, and its winning card.
        self.to_come = 3  # How many seats play to it after this one.
        for card in deal._cards_played()[:cards]:
            self.note(card._bit)
        if cards is None and (public := deal._public_hands()):
            self.expose(public)

    def copy(self) -> Self:
        other = copy.copy(self)
        other.won, other.lacks, other.opened = self.won[:], self.lacks[:], self.opened[:]
        return other

    def expose(self, hands: Sequence[CardMask]) -> None:
        """Take in those of the hands that are exposed, if the time has come."""
        if sum(self.won) >= self._exposed_after:
            for owner in range(4):
                if self.to_expose >> owner & 1:
                    self.lacks = [lacked | hands[owner] for lacked in self.lacks]
                    self.lacks[owner] = ALL_CARDS - hands[owner]
            self.to_expose = 0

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
                self.lacks[seat] |= void
            elif seat in self.guessed_at and card < self.best & self.led:
                self.lacks[seat] |= self.best - card  # It would have ducked with one of these.
            if self._strength[number] > self._strength[self.best.bit_length() - 1]:
                self.best, self.winner = card, seat
        if self.to_come:
            self.to_come, self.turn = self.to_come - 1, LEFT[seat]
        else:
            self.won[self.winner] += 1
            self.to_come, self.turn, self.led = 3, self.winner, 0

    def tricks_of(self, seat: SeatIndex) -> int:
        """Count the tricks of a seat's side."""
        tricks = self.won[seat]
        for ally in self.allies[seat]:
            tricks += self.won[ally]
        return tricks

    def may_hold(self, seats: list[SeatIndex], cards: CardMask) -> CardMask:
        """Keep those of the cards that one of these seats may hold."""
        lacked = cards
        for seat in seats:
            lacked &= self.lacks[seat]
        return cards - lacked

    def still_to_play(self, seats: list[SeatIndex]) -> list[SeatIndex]:
        return [seat for seat in seats if (seat - self.turn) % 4 <= self.to_come]


def _lacking_at_first(deal: wc.State | wc.View) -> list[CardMask]:
    """Find what each seat cannot have been dealt, such as a Trou's aces or the turn-up."""
    patterns = deal._clues().one_of
    possible = [functools.reduce(operator.or_, masks) for masks in zip(*patterns, strict=True)]
    if turn_up := deal.turn_up:
        possible = list(map(operator.and_, possible, placing({deal.dealer: turn_up._bit})))
    return [ALL_CARDS - cards for cards in possible]
