"""The numbered moves that are not cards, the kinds of contract that they name, and the unions."""

from collections.abc import Iterable
from typing import ClassVar, TypeAlias

import attrs

from whistcore._values.boston_calls import Bid, Parole, Propose, Wait
from whistcore._values.cards import CARDS, SUITS, TRUMPS, Card, Suit, Trump, require_trump
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import PlainEnum, fill
from whistcore._values.phases import BaseMove, Numbered, Phase
from whistcore._values.phrases import Phrase

HIGHEST_SOLO = 6
HIGHEST_DUO = 8

# Moves are numbered in the order in which legal_moves lists them, the cards first.
FIRST_DISCARD = len(CARDS)
_PASS = FIRST_DISCARD + len(CARDS)
_FIRST_SOLO = _PASS + 1
_FIRST_JOIN = _FIRST_SOLO + HIGHEST_SOLO * len(SUITS)
_FIRST_DUO = _FIRST_JOIN + len(SUITS)
_FIRST_SPECIAL = _FIRST_DUO + HIGHEST_DUO * len(SUITS)


class ContractKind(PlainEnum):
    """A kind of contract. The last six are the special ones, in their default order.

    >>> wc.ContractKind("petit-chelem")
    ContractKind.PETIT_CHELEM
    """

    SOLO = "solo"
    DUO = "duo"
    PETITE_MISERE = "petite-misere"
    PICOLO = "picolo"
    TROU = "trou"
    GRANDE_MISERE = "grande-misere"
    PETIT_CHELEM = "petit-chelem"
    CHELEM = "chelem"


SPECIAL_KINDS = (  # In their default order.
    ContractKind.PETITE_MISERE,
    ContractKind.PICOLO,
    ContractKind.TROU,
    ContractKind.GRANDE_MISERE,
    ContractKind.PETIT_CHELEM,
    ContractKind.CHELEM,
)
_FIRST_TRUMP = _FIRST_SPECIAL + len(SPECIAL_KINDS)


def rung(level: int, suit: Suit) -> int:
    """Place a Solo or a Duo on the ladder that they share: by level, then by suit."""
    return (level - 1) * len(SUITS) + require(suit, Suit, "suit")._index


class _NumberedCall(Numbered):
    __slots__ = ()
    _phase: ClassVar[Phase] = Phase.AUCTION


@attrs.frozen(eq=False)
class Pass(_NumberedCall):
    """The call that makes no bid. A seat that has passed twice speaks no more.

    >>> str(wc.Pass())
    'pass'
    """

    def __attrs_post_init__(self) -> None:
        self._take(_PASS, "pass")


@attrs.frozen(eq=False)
class Solo(_NumberedCall):
    """A bid to take ``level`` tricks alone, with ``suit`` as trump.

    Attributes:
        level: The tricks that it promises.
        suit: The trump.

    Raises:
        SetupError: The level is not from 1 to 6. Seven and eight tricks are the Chelems.

    >>> str(wc.Solo(5, wc.Suit.HEARTS))
    'solo 5 H'
    """

    level: int
    suit: Suit

    def __attrs_post_init__(self) -> None:
        fill(self, level=require_int(self.level, Phrase("name.solo_level"), 1, HIGHEST_SOLO))
        self._take(_FIRST_SOLO + rung(self.level, self.suit), f"solo {self.level} {self.suit}")


@attrs.frozen(eq=False)
class Join(_NumberedCall):
    """*Emballer*: turn another seat's Solo in ``suit`` into a Duo of one trick more.

    Attributes:
        suit: The suit of that Solo.

    >>> str(wc.Join(wc.Suit.HEARTS))
    'join H'
    """

    suit: Suit

    def __attrs_post_init__(self) -> None:
        self._take(_FIRST_JOIN + require(self.suit, Suit, "suit")._index, f"join {self.suit}")


@attrs.frozen(eq=False)
class Duo(_NumberedCall):
    """Raise the caller's own Duo in ``suit`` to ``level``. A Duo starts with a :class:`Join`.

    Attributes:
        level: The tricks that the two promise.
        suit: The suit of their Duo.

    Raises:
        SetupError: The level is not from 1 to 8.

    >>> str(wc.Duo(7, wc.Suit.HEARTS))
    'duo 7 H'
    """

    level: int
    suit: Suit

    def __attrs_post_init__(self) -> None:
        fill(self, level=require_int(self.level, Phrase("name.duo_level"), 1, HIGHEST_DUO))
        self._take(_FIRST_DUO + rung(self.level, self.suit), f"duo {self.level} {self.suit}")


@attrs.frozen(eq=False)
class Special(_NumberedCall):
    """A bid for a special contract of this ``kind``: a misère, Picolo, Trou or Chelem.

    Attributes:
        kind: Which of them.

    Raises:
        SetupError: The kind is ``SOLO`` or ``DUO``.

    >>> str(wc.Special(wc.ContractKind.PETITE_MISERE))
    'petite-misere'
    """

    kind: ContractKind

    def __attrs_post_init__(self) -> None:
        if require(self.kind, ContractKind, "kind") not in SPECIAL_KINDS:
            raise SetupError(f"a {self.kind} is not a special contract: use Solo, Join or Duo")
        self._take(_FIRST_SPECIAL + SPECIAL_KINDS.index(self.kind), str(self.kind))


@attrs.resolve_types
@attrs.frozen(eq=False)
class NameTrump(Numbered):
    """Name the ``trump`` of a Trou or a Chelem, once the auction is over.

    Attributes:
        trump: A suit, or ``NO_TRUMP`` where the rules allow it.

    >>> str(wc.NameTrump(wc.NO_TRUMP))
    'trump NT'
    """

    _phase: ClassVar[Phase] = Phase.TRUMP

    trump: "Trump"  # As text, so that the manual shows the alias.

    def __attrs_post_init__(self) -> None:
        self._take(_FIRST_TRUMP + TRUMPS.index(require_trump(self.trump)), f"trump {self.trump}")


@attrs.frozen(eq=False)
class Discard(Numbered):
    """Put ``card`` face down before a Petite misère.

    Attributes:
        card: A card of the mover's hand.

    >>> str(wc.Discard(wc.parse_card("7♠")))
    'discard 7S'
    """

    _phase: ClassVar[Phase] = Phase.DISCARD

    card: Card

    def __attrs_post_init__(self) -> None:
        self._take(FIRST_DISCARD + require(self.card, Card, "card")._number, f"discard {self.card}")


@attrs.frozen
class HiddenDiscard:
    """What a view's history shows for another seat's discard. It is not a move.

    >>> str(wc.HiddenDiscard())
    'discard ?'
    """

    _text: ClassVar[str] = "discard ?"

    def __str__(self) -> str:
        return self._text


ContractCall: TypeAlias = Pass | Solo | Join | Duo | Special
ContractMove: TypeAlias = Card | ContractCall | NameTrump | Discard
BostonCall: TypeAlias = Pass | Wait | Propose | Join | Bid | Parole
BostonMove: TypeAlias = Card | BostonCall | NameTrump | Discard
Move: TypeAlias = ContractMove | Wait | Propose | Bid | Parole

# Those that have a number, in its order.
MOVES: tuple[ContractMove, ...] = (
    *CARDS,
    *map(Discard, CARDS),
    Pass(),
    *(Solo(level + 1, suit) for level in range(HIGHEST_SOLO) for suit in SUITS),
    *map(Join, SUITS),
    *(Duo(level + 1, suit) for level in range(HIGHEST_DUO) for suit in SUITS),
    *map(Special, SPECIAL_KINDS),
    *map(NameTrump, TRUMPS),
)
BY_TEXT = {move._text: move for move in MOVES}


def texts_of(moves: Iterable[BaseMove | HiddenDiscard]) -> list[str]:
    return [move._text for move in moves]


def require_move(move: object) -> Move:
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move (parse_move reads one from text)", move)
    return move
