"""Reading a move of the game at hand."""

from __future__ import annotations

import contextlib
from typing import overload

from whistcore._boston.state import BostonState
from whistcore._classic.state import ClassicState
from whistcore._contract.state import ContractState
from whistcore._match.views import BostonView, ClassicView, ContractView, View
from whistcore._text import boston_parsing
from whistcore._text.parsing import contract_move, parse_error, plain_text
from whistcore._values.cards import Card
from whistcore._values.checks import wrong_type
from whistcore._values.errors import ParseError
from whistcore._values.moves import BostonMove, ContractMove, Move
from whistcore._values.phases import Phase
from whistcore._verbs.families import State


@overload
def parse_move(text: str, position: ClassicState | ClassicView) -> Card: ...
@overload
def parse_move(text: str, position: ContractState | ContractView | None = None) -> ContractMove: ...
@overload
def parse_move(text: str, position: BostonState | BostonView) -> BostonMove: ...
@overload
def parse_move(text: str, position: State | View | None) -> Move: ...
def parse_move(text: str, position: State | View | None = None) -> Move:
    """Read a move, in English, French or Dutch. Whether it is legal is for the verbs to say.

    With a position, a trump may be just its suit and a discard just its card. In the 13-card games,
    a level that is left out is the lowest that the seat to move may bid, a suit may be left out if
    only one is open to it, and a pair may raise with a level alone.

    Args:
        text: A card, or such as ``pass``, ``solo 5 ♥``, ``sans atout`` or ``ik ga mee``.
        position: A state or a view, to read a move of its game. Only what is public is read from
            it. Without one, the moves are those of contract whist, which has every card.

    Returns:
        The move.

    Raises:
        ParseError: The text is not a move of that game, or is over 1,000 characters long. Or it has
            several readings, which the message lists.

    >>> wc.parse_move("Solo 5 ♥")
    Solo(level=5, suit=Suit.HEARTS)
    >>> wc.parse_move("ik vraag harten", wc.deal(wc.GAMES["colour-whist"], seed=4))
    Propose(suit=Suit.HEARTS)
    """
    if position is None:
        return contract_move(text)
    if isinstance(position, BostonState | BostonView):
        return boston_parsing.parse_move(text, position)
    if not isinstance(position, State | View):
        raise wrong_type("position", "a state or a view (a match has current)", position)
    plain_text(text)  # It refuses what is not text, or is too long.
    if isinstance(position, ClassicState | ClassicView):
        return _card(text)
    if position.phase in (Phase.TRUMP, Phase.DISCARD):
        with contextlib.suppress(ParseError):
            return contract_move(f"{position.phase} {text}")
    return contract_move(text)


def _card(text: str) -> Card:
    """Read a card as a move, which may be said in a sentence: "ik speel harten heer"."""
    with contextlib.suppress(ParseError):
        if isinstance(move := contract_move(text), Card):
            return move
    raise parse_error("parse.card", text)
