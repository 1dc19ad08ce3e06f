"""The two rules of a trick: what may be played, and what wins. The first also shows voids."""

from __future__ import annotations

from collections.abc import Iterable

from whistcore._tricks.dealing import HAND, TRICK, distinct_cards, ordered
from whistcore._values.cards import (
    CARDS,
    SUIT_SIZE,
    SUITS,
    TRUMPS,
    Card,
    Suit,
    Trump,
    require_trump,
)
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.ints import CardMask, SeatIndex
from whistcore._values.masks import cards_in, mask_of


def playable(hand: CardMask, led: Suit) -> CardMask:
    """Follow the suit led if you can; otherwise play any card."""
    return hand & led._mask or hand


def _strength(card: Card, led: Suit, trump: Trump) -> int:
    """The highest trump wins the trick, else the highest card of the suit led."""
    if card.suit is trump:
        return SUIT_SIZE + card.rank._value_
    return card.rank._value_ if card.suit is led else 0


# By trump, then by the index of the suit led, then by a card's number. The strongest card wins.
STRENGTHS: dict[Trump | None, list[tuple[int, ...]]] = {
    trump: [tuple([_strength(card, led, trump) for card in CARDS]) for led in SUITS]
    for trump in TRUMPS
}


# By the index of the suit led, then by a card's number: the suit that its player has shown to lack.
VOIDS_SHOWN = [tuple([0 if card.suit is led else led._mask for card in CARDS]) for led in SUITS]


def shown_by_play(
    players: list[SeatIndex], played: list[Card]
) -> tuple[list[CardMask], list[CardMask]]:
    """Return two masks for each seat: the cards that it played, and the suits it is out of."""
    cards, voids = [0, 0, 0, 0], [0, 0, 0, 0]
    for place, card in enumerate(played):
        seat = players[place]
        cards[seat] |= card._bit
        if not place & 3:
            shown = VOIDS_SHOWN[card.suit._index]
        elif void := shown[card._number]:
            voids[seat] |= void
    return cards, voids


def legal_cards(hand: Iterable[Card], led: Suit | None) -> tuple[Card, ...]:
    """List the cards that a hand may play, for a program that keeps its own state.

    Args:
        hand: The cards held, in any order.
        led: The suit led, or ``None`` when this hand leads.

    Returns:
        The playable cards, by suit and then by rank.

    Raises:
        SetupError: The hand has a card twice.

    >>> hand = map(wc.parse_card, ["KH", "2H", "AS"])
    >>> print(*wc.legal_cards(hand, wc.Suit.HEARTS))
    2H KH
    """
    if not isinstance(led, Suit | None):
        raise wrong_type("led", "a Suit or None", led)
    held = mask_of(distinct_cards(hand, HAND))
    return cards_in(held if led is None else playable(held, led))


def winning_card(cards: Iterable[Card], trump: Trump) -> Card:
    """Find the card that wins a trick, or is winning it so far.

    Args:
        cards: The cards, in playing order. There may be more than four, for a game with more seats.
        trump: A suit, or ``NO_TRUMP``.

    Returns:
        The highest trump, or else the highest card of the suit led.

    Raises:
        SetupError: There are no cards, or the same one twice.

    >>> print(wc.winning_card(map(wc.parse_card, ["KH", "AH", "2S"]), wc.Suit.SPADES))
    2S
    """
    require_trump(trump)
    trick = distinct_cards(ordered(cards, TRICK), TRICK)
    if not trick:
        raise SetupError("a trick has no winning card until one is led")
    strength = STRENGTHS[trump][trick[0].suit._index]
    return max(trick, key=lambda card: strength[card._number])
