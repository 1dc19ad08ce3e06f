"""The cards that the search tries: one of each run of legal equals, in an order that saves time.

One card that works ends the search of a position, so the likeliest goes first. The weights were
tuned to visit few positions on random deals. What depends on one layout alone is kept in its notes.
"""

from typing import Generic, TypeVar

from whistcore._search.solving.layouts import Layout, Suits, Try
from whistcore._search.solving.shortcuts import danger
from whistcore._search.solving.sides import Sides
from whistcore._search.solving.table import Goal
from whistcore._values.ints import SeatIndex, SuitIndex

_Leads = list[tuple[int, Try, Layout]]  # Each with its cost. The cheapest is tried first.
_Discards = list[tuple[int, Try]]
_UNBEATEN = 99  # More than any card's power.


Situation = TypeVar("Situation")


class _Order(Generic[Situation]):
    """An order in which to try cards. Each suit ranks its own, and the rankings are merged."""

    def __init__(self, sides: Sides, trump: SuitIndex | None) -> None:
        self._sides, self._trump = sides, trump

    def leads(self, suits: Suits, seat: SeatIndex, goal: Goal) -> _Leads:
        key = seat, self._situation(suits, goal)
        ranked: _Leads = []
        for layout in suits:
            if layout.lengths[seat]:
                if key not in layout.notes:
                    layout.notes[key] = self._ranked_leads(layout, *key)
                ranked += layout.notes[key]
        ranked.sort()
        return ranked

    def _situation(self, suits: Suits, goal: Goal) -> Situation:
        """Return what the ranking of a suit's leads depends on, outside that suit."""
        raise NotImplementedError

    def _ranked_leads(self, layout: Layout, seat: SeatIndex, situation: Situation, /) -> _Leads:
        raise NotImplementedError

    def _discards(self, suits: Suits, seat: SeatIndex) -> list[Try]:
        ranked: _Discards = []
        for layout in suits:
            if layout.lengths[seat] and not layout.is_trump:
                if seat not in layout.notes:
                    layout.notes[seat] = self._ranked_discards(layout, seat)
                ranked += layout.notes[seat]
        ranked.sort()
        return [card for _, card in ranked]

    def _ranked_discards(self, layout: Layout, seat: SeatIndex) -> _Discards:
        raise NotImplementedError


class Taking(_Order[tuple[int, ...]]):
    """The order of cards for sides that want tricks."""

    def _situation(self, suits: Suits, goal: Goal) -> tuple[int, ...]:
        return (0, 0, 0, 0) if self._trump is None else suits[self._trump].holders

    def _ranked_leads(self, layout: Layout, seat: SeatIndex, ruffers: tuple[int, ...]) -> _Leads:
        """Rank a suit's leads. A good one wins for its side, and leaves the foes few choices."""
        power = [top or _UNBEATEN * may for top, may in zip(layout.tops, ruffers, strict=True)]
        threat = max(power[foe] for foe in self._sides.foes[seat])
        support = max((power[ally] for ally in self._sides.allies[seat]), default=0)
        choices = sum(len(layout.cards[foe]) or 4 for foe in self._sides.foes[seat])
        ranked = []
        for place, card in enumerate(layout.cards[seat]):
            if card[1] > threat:
                merit = 12 + 2 * layout.is_trump
            elif support > threat:
                merit = 25 + 6 * (support == _UNBEATEN) - 5 * place
            else:
                forces_the_top = card[1] + 1 == threat
                merit = 2 * layout.is_trump + 8 * forces_the_top - 20 * (threat == _UNBEATEN)
            ranked.append((8 * choices - merit, card, layout))
        return ranked

    def replies(  # noqa: PLR0913, PLR0917 - as in the search
        self, suits: Suits, led: Layout, seat: SeatIndex, to_come: int, best: int, winner: SeatIndex
    ) -> list[Try]:
        """Order a follower's cards: the cheapest sure winner first, unless an ally will win."""
        cards = led.cards[seat]
        if len(cards) == 1:
            return cards
        trumps = led if self._trump is None else suits[self._trump]
        attacks = self._sides.attacks
        ours, theirs = (best, 0) if attacks[winner] is attacks[seat] else (0, best)
        if to_come:
            allies, foes = self._sides.to_come[seat][to_come]
            for ally in allies:
                ours = max(ours, led.tops[ally] or trumps.tops[ally])
            for foe in foes:
                theirs = max(theirs, led.tops[foe] or trumps.tops[foe])
        if cards:
            if ours > theirs:
                return cards
            if cards[-1][1] > theirs:
                return _first_above(cards, theirs)
            return _first_above(cards, best) if to_come < 2 and ours < best else cards
        ruffs = trumps.cards[seat]
        if ruffs and ours <= theirs < ruffs[-1][1]:
            first, *others = _first_above(ruffs, theirs)
            return [first, *self._discards(suits, seat), *others]
        return self._discards(suits, seat) + ruffs

    def _ranked_discards(self, layout: Layout, seat: SeatIndex) -> _Discards:
        """Rank a suit's discards. Prefer low cards of long suits, and keep winners and guards."""
        threat = max(layout.tops[foe] for foe in self._sides.foes[seat])
        length = layout.lengths[seat]
        is_guard = length == 2 and layout.tops[seat] + 1 >= threat
        return [
            (10 * place + 10 * (power > threat) + 3 * is_guard - 2 * length, (bit, 0))
            for place, (bit, power) in enumerate(layout.cards[seat])
        ]


def _first_above(cards: list[Try], bar: int) -> list[Try]:
    for place, card in enumerate(cards):
        if card[1] > bar:
            return [card, *cards[:place], *cards[place + 1 :]]
    return cards


class Ducking(_Order[bool]):
    """The order of cards in a misère or a Picolo."""

    def _situation(self, suits: Suits, goal: Goal) -> bool:
        return not goal & 1

    def _ranked_leads(self, layout: Layout, seat: SeatIndex, wants_a_trick: bool) -> _Leads:
        """Rank a suit's leads. The declarer gets off lead, and a defender leads under it."""
        declarer = self._sides.first_attacker
        lowest = [cards[0][1] if cards else 0 for cards in layout.cards]
        forced = max(lowest[other] for other in range(4) if other not in (seat, declarer))
        risk, ranked = danger(layout, declarer), []
        for place, card in enumerate(layout.cards[seat]):
            if seat == declarer:
                is_its_trick = wants_a_trick and card[1] == max(layout.tops)
                merit = (20 + 2 * place) * (card[1] < forced) + 8 * risk + 32 * is_its_trick
            else:
                merit = 100 * (max(card[1], forced) < lowest[declarer]) + 8 * (risk > 0) - 8 * place
                merit += 5 * (not all(lowest)) - 20 * (not lowest[declarer])
            ranked.append((-merit, card, layout))
        return ranked

    def replies(  # noqa: PLR0913, PLR0917 - as in the search
        self, suits: Suits, led: Layout, seat: SeatIndex, to_come: int, best: int, winner: SeatIndex
    ) -> list[Try]:
        """Order a follower's cards: first the highest that is low enough to be of use."""
        cards, declarer = led.cards[seat], self._sides.first_attacker
        if len(cards) < 2:
            return cards or self._discards(suits, seat)
        foes = self._sides.to_come[seat][to_come][1]
        if seat == declarer:
            bar = max([best, *[led.cards[foe][0][1] for foe in foes if led.lengths[foe]]])
        elif foes and led.lengths[declarer] and best < led.cards[declarer][0][1]:
            bar = led.cards[declarer][0][1]
        else:
            bar = best if winner == declarer else _UNBEATEN
        under = [card for card in reversed(cards) if card[1] < bar]
        return under + cards[len(under) :][::-1]

    def _ranked_discards(self, layout: Layout, seat: SeatIndex) -> _Discards:
        """Rank a suit's discards. Prefer high cards of a suit that endangers the declarer."""
        declarer = self._sides.first_attacker
        urgency = (10 if seat == declarer else 2) * min(danger(layout, declarer), 2)
        return [
            (-urgency - 3 * place - 5 * (power > layout.tops[declarer] > 0), (bit, 0))
            for place, (bit, power) in enumerate(layout.cards[seat])
        ]
