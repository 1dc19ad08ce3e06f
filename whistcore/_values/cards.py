"""Suits, ranks, trumps and cards."""

import functools
from typing import ClassVar, Final, TypeAlias

import attrs

from whistcore._values.checks import require, wrong_type
from whistcore._values.frozen import PlainEnum
from whistcore._values.ints import CardMask
from whistcore._values.phases import Numbered, Phase

SUIT_SIZE = 13
_RANK_LETTERS = "23456789TJQKA"


class Suit(PlainEnum):
    """A suit. The members rise in the order of the auction.

    >>> list(wc.Suit)
    [Suit.SPADES, Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS]
    >>> wc.Suit("H").symbol
    '♥'
    """

    _mask: CardMask

    SPADES = "S"
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"

    def __init__(self, letter: str) -> None:
        super().__init__(letter)
        self._mask = (2**SUIT_SIZE - 1) << (SUIT_SIZE * self._index)

    @property
    def symbol(self) -> str:
        """One of ♠ ♣ ♦ ♥."""
        return "♠♣♦♥"[self._index]


class NoTrump(PlainEnum):
    """The type of ``NO_TRUMP``."""

    _mask: CardMask

    NO_TRUMP = "NT"

    def __init__(self, letters: str) -> None:
        super().__init__(letters)
        self._mask = 0

    def __repr__(self) -> str:
        return self.name


NO_TRUMP: Final = NoTrump.NO_TRUMP
Trump: TypeAlias = Suit | NoTrump


@functools.total_ordering
class Rank(PlainEnum):
    """A rank. Ranks compare as in a trick, and their ``value`` runs from 2 to 14.

    >>> wc.Rank.KING.value, str(wc.Rank.TEN)
    (13, 'T')
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __lt__(self, other: "Rank") -> bool:
        return self._index < other._index if isinstance(other, Rank) else NotImplemented

    def __str__(self) -> str:
        return _RANK_LETTERS[self._index]


@functools.total_ordering
@attrs.frozen(eq=False, repr=False)
class Card(Numbered):
    """A card, and the move that plays it. Cards sort by suit and then by rank.

    Attributes:
        rank: Its :class:`Rank`.
        suit: Its :class:`Suit`.

    >>> str(wc.Card(wc.Rank.TEN, wc.Suit.SPADES))
    'TS'
    """

    _phase: ClassVar[Phase] = Phase.PLAY

    rank: Rank
    suit: Suit

    def __attrs_post_init__(self) -> None:
        require(self.rank, Rank, "rank")
        require(self.suit, Suit, "suit")
        text = _RANK_LETTERS[self.rank._index] + self.suit._value_
        self._take(SUIT_SIZE * self.suit._index + self.rank._index, text)

    def __lt__(self, other: "Card") -> bool:
        return self._number < other._number if isinstance(other, Card) else NotImplemented

    def __repr__(self) -> str:
        return f"Card({self.rank!r}, {self.suit!r})"


SUITS = tuple(Suit)
TRUMPS: tuple[Trump, ...] = (*SUITS, NO_TRUMP)
CARDS = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


def require_trump(trump: object) -> Trump:
    if not isinstance(trump, Trump):
        raise wrong_type("trump", "a Suit or NO_TRUMP", trump)
    return trump
