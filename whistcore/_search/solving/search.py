"""The search. One question covers every contract: can the attackers force a total in this set?

The set is a goal, which shifts down when they win a trick. They need one card that works, and the
defenders need one that does not.
"""

from collections.abc import Sequence
from typing import NamedTuple

from whistcore._search.solving.layouts import Layout, Layouts, Suits
from whistcore._search.solving.ordering import Ducking, Taking
from whistcore._search.solving.shortcuts import SafeHand, SureTricks
from whistcore._search.solving.sides import Sides
from whistcore._search.solving.table import Goal, Table
from whistcore._values.cards import SUITS, Card, Suit, Trump
from whistcore._values.ints import HandMasks, SeatIndex, SeatMask
from whistcore._values.masks import cards_in
from whistcore._values.seats import LEFT


class OutOfPositionsError(Exception):
    """The search has reached its limit."""


class Spot(NamedTuple):
    """A point in the play."""

    hands: HandMasks  # As they were before this trick.
    leader: SeatIndex
    cards: Sequence[Card]  # Played to it so far: up to three.


class Search:
    """The search of one deal. It keeps what it learns, so further questions are cheap."""

    def __init__(
        self, attackers: SeatMask, trump: Trump, *, is_ducking: bool, limit: float
    ) -> None:
        sides, suit = Sides(attackers), trump._index if isinstance(trump, Suit) else None
        self._attacks, self._layouts, self._table = sides.attacks, Layouts(suit), Table()
        self._order = (Ducking if is_ducking else Taking)(sides, suit)
        self._shortcut = SafeHand(sides) if is_ducking else SureTricks(sides, suit)
        self._positions_left = limit

    def close(self) -> None:
        self._layouts.clear()

    def can_force(self, spot: Spot, goal: Goal) -> bool:
        """Tell whether the attackers can force a goal, counting tricks from the current one."""
        hands, leader, cards = spot
        owners = {card: seat for seat, hand in enumerate(hands) for card in cards_in(hand)}
        by_suit = [cards_in(sum(hands) & suit._mask) for suit in SUITS]
        spades, clubs, diamonds, hearts = (
            self._layouts.find(suit, tuple([owners[card] for card in held]))
            for suit, held in enumerate(by_suit)
        )
        suits, left = (spades, clubs, diamonds, hearts), hands[0].bit_count()
        if not cards:
            return self._lead(suits, leader, left, goal)
        led, gone, best, winner = suits[cards[0].suit._index], 0, 0, leader
        for card in cards:
            layout = suits[card.suit._index]
            bit, power = layout.card_at(by_suit[layout.suit].index(card))
            gone += bit
            if power > best and (layout is led or layout.is_trump):
                best, winner = power, owners[card]
        seat, to_come = (leader + len(cards)) % 4, 3 - len(cards)
        return self._reply(suits, led, seat, to_come, best, winner, gone, left, goal)

    def _lead(self, suits: Suits, leader: SeatIndex, left: int, goal: Goal) -> bool:
        """Search from between two tricks."""
        self._positions_left -= 1
        if self._positions_left < 0:
            raise OutOfPositionsError
        possible = (2 << left) - 1
        goal &= possible
        if goal == possible or not goal:
            return goal == possible
        key = suits[0].key + suits[1].key + suits[2].key + suits[3].key + leader
        result = self._table.answer(key, goal)
        if result is not None:
            return result
        result = self._shortcut.answer(suits, leader, left, goal)
        if result is None:
            wanted, second = self._attacks[leader], LEFT[leader]
            result = not wanted
            for _, (bit, power), led in self._order.leads(suits, leader, goal):
                if self._reply(suits, led, second, 2, power, leader, bit, left, goal) is wanted:
                    result = wanted
                    break
        self._table.store(key, goal, result)
        return result

    def _reply(  # noqa: PLR0913, PLR0917 - in place of an object, which every card would have to build
        self,
        suits: Suits,
        led: Layout,
        seat: SeatIndex,
        to_come: int,
        best: int,
        winner: SeatIndex,
        gone: int,
        left: int,
        goal: Goal,
    ) -> bool:
        """Search from a seat that is to follow, with ``to_come`` more seats after it."""
        wanted = self._attacks[seat]
        for bit, power in self._order.replies(suits, led, seat, to_come, best, winner):
            top, taker = (power, seat) if power > best else (best, winner)
            if to_come:
                result = self._reply(
                    suits, led, LEFT[seat], to_come - 1, top, taker, gone + bit, left, goal
                )
            else:
                trick = gone + bit
                after = (
                    suits[0][trick & 0x1FFF],
                    suits[1][trick >> 13 & 0x1FFF],
                    suits[2][trick >> 26 & 0x1FFF],
                    suits[3][trick >> 39],
                )
                result = self._lead(after, taker, left - 1, goal >> self._attacks[taker])
            if result is wanted:
                return wanted
        return not wanted
