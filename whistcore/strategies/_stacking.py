"""Swapping cards between hands, since a random hand seldom has three aces or makes a Chelem."""

from collections.abc import Mapping, Sequence

import whistcore as wc

Hands = Mapping[wc.Seat, Sequence[wc.Card]]

ACES = [wc.Card(wc.Rank.ACE, suit) for suit in wc.Suit]


def giving(before: Hands, seat: wc.Seat, cards: Sequence[wc.Card]) -> Hands:
    """Swap cards into a hand. No ace is swapped out unless it has to be."""
    hands = {each: list(hand) for each, hand in before.items()}
    spare = sorted(set(hands[seat]).difference(cards), key=lambda c: (-c.rank.value, c))
    for card in cards:
        holder = next(hand for hand in hands.values() if card in hand)
        if holder is not hands[seat]:
            holder[holder.index(card)] = given = spare.pop()
            hands[seat][hands[seat].index(given)] = card
    return hands


def suiting(hands: Hands, seat: wc.Seat, suit: wc.Suit | None) -> Hands:
    """Give a seat a whole suit, or with ``None`` the lowest cards."""
    deck = [card for hand in hands.values() for card in hand]
    lowest = sorted(deck, key=lambda card: card.rank)[: len(hands[seat])]
    return giving(hands, seat, [c for c in deck if (c.suit is suit if suit else c in lowest)])
