"""Sets of cards and of moves, as integers with one bit for each move's number."""

import functools
from collections.abc import Iterable
from typing import Any

from whistcore._values.cards import CARDS, SUITS, Card, Rank, Suit
from whistcore._values.ints import CardMask, MoveMask
from whistcore._values.moves import FIRST_DISCARD, MOVES, ContractMove, NameTrump
from whistcore._values.phases import BaseMove


def mask_of(moves: Iterable[BaseMove]) -> MoveMask:
    mask = 0
    for move in moves:
        mask |= move._bit
    return mask


def mask_of_type(kind: Any) -> MoveMask:
    """Return the set of all the moves of a class or a union."""
    return mask_of(move for move in MOVES if isinstance(move, kind))


ALL_CARDS = mask_of(CARDS)
ACES = mask_of(card for card in CARDS if card.rank is Rank.ACE)
NAMING_A_SUIT = mask_of(map(NameTrump, SUITS))

# For each suit, the cards in each of its 8,192 masks. Filled on first use, to keep import quick.
HOLDINGS: tuple[list[tuple[Card, ...]], ...] = ([], [], [], [])
_SPADES, _CLUBS, _DIAMONDS, _HEARTS = HOLDINGS
BLACK = Suit.SPADES._mask | Suit.CLUBS._mask


def cards_in(mask: CardMask) -> tuple[Card, ...]:
    """List a set of cards by suit and then by rank."""
    if not _HEARTS:
        _fill_holdings()
    if mask <= BLACK:  # Most sets are one suit, and a small int is quicker to take apart.
        return _SPADES[mask & 0x1FFF] + _CLUBS[mask >> 13]
    black, red = mask & BLACK, mask >> 26
    cards = _DIAMONDS[red & 0x1FFF] + _HEARTS[red >> 13]
    return _SPADES[black & 0x1FFF] + _CLUBS[black >> 13] + cards if black else cards


def lists_by_suit(mask: CardMask) -> tuple[list[Card], ...]:
    """Make a new list of a set's cards for each suit."""
    if not _HEARTS:
        _fill_holdings()
    return (
        [*_SPADES[mask & 0x1FFF]],
        [*_CLUBS[mask >> 13 & 0x1FFF]],
        [*_DIAMONDS[mask >> 26 & 0x1FFF]],
        [*_HEARTS[mask >> 39]],
    )


def moves_in(mask: MoveMask) -> tuple[ContractMove, ...]:
    """List a set of moves of one phase, by their numbers."""
    if mask <= ALL_CARDS:
        return cards_in(mask)
    if mask <= ALL_CARDS << FIRST_DISCARD:
        cards = cards_in(mask >> FIRST_DISCARD)
        return tuple([MOVES[FIRST_DISCARD + card._number] for card in cards])
    return _calls_in(mask)


def _fill_holdings() -> None:
    for suit, table in zip(SUITS, HOLDINGS, strict=True):
        holdings: list[tuple[Card, ...]] = [()]
        for card in CARDS:
            if card.suit is suit:
                holdings += [(*lower, card) for lower in holdings]
        table[:] = holdings  # In one step, since another thread may be reading.


@functools.cache  # The rules allow only a few thousand different lists.
def _calls_in(mask: MoveMask) -> tuple[ContractMove, ...]:
    return tuple(move for move in MOVES if move._bit & mask)
