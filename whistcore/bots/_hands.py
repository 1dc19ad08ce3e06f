"""Judging a hand."""

from collections.abc import Iterable, Sequence

import whistcore as wc

Hand = Sequence[wc.Card]

# The tricks that a hand takes alone, after a least-squares fit to deals between advice players.
_FOR_TRUMP_LENGTH = (0.0, 0.0, 0.2, 1.0, 2.2, 3.2, 4.1, 5.2, 6.0)
_FOR_TRUMP = {wc.Rank.ACE: 1.1, wc.Rank.KING: 0.7, wc.Rank.QUEEN: 0.3, wc.Rank.JACK: 0.1}
_FOR_SIDE_ACE = 0.9
_FOR_SIDE_KING = 0.5

# Reading an enum's value is slow, and a search does it for every card.
_HEIGHT = {rank: rank.value for rank in wc.Rank}

# The other cards of each card's suit, nearest first.
_DECK = [wc.Card(rank, suit) for suit in wc.Suit for rank in wc.Rank]
ABOVE = {card: [c for c in _DECK if c.suit is card.suit and c > card] for card in _DECK}
BELOW = {card: [c for c in _DECK[::-1] if c.suit is card.suit and c < card] for card in _DECK}


def height(card: wc.Card) -> int:
    return _HEIGHT[card.rank]


def by_suit(cards: Iterable[wc.Card]) -> dict[wc.Suit, list[wc.Card]]:
    """Group cards, keeping their order. A suit with none is left out."""
    suits: dict[wc.Suit, list[wc.Card]] = {}
    for card in cards:
        suits.setdefault(card.suit, []).append(card)
    return suits


def without(hand: Hand, card: wc.Card) -> Hand:
    return [other for other in hand if other != card]


def expected_tricks(hand: Hand, trump: wc.Suit) -> float:
    """Estimate the tricks of an 8-card hand that plays alone."""
    tricks = 0.0
    for suit, cards in by_suit(hand).items():
        ranks = [card.rank for card in cards]
        if suit is trump:
            tricks += _FOR_TRUMP_LENGTH[len(ranks)] + sum(_FOR_TRUMP.get(rank, 0) for rank in ranks)
        else:
            ace, king = wc.Rank.ACE in ranks, wc.Rank.KING in ranks and len(ranks) > 1
            tricks += _FOR_SIDE_ACE * ace + _FOR_SIDE_KING * king
    return tricks


def best_trump(hand: Hand) -> wc.Suit:
    return max(by_suit(hand), key=lambda suit: expected_tricks(hand, suit))


def misere_risk(hand: Hand) -> int:
    """Add up how far each card is above the 7, 9, jack, king that can always duck."""
    return sum(
        max(0, height(card) - (7 + 2 * place))
        for cards in by_suit(hand).values()
        for place, card in enumerate(cards)
    )


def most_dangerous(hand: Hand) -> wc.Card:
    """Find the card that a misère would most like to be rid of."""
    return min(hand, key=lambda card: (misere_risk(without(hand, card)), -height(card)))
