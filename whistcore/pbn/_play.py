"""A board's play section. The columns of a row are fixed by seat, from the opening leader."""

import re
from typing import NamedTuple

import whistcore as wc
from whistcore._values.checks import quote
from whistcore._values.seats import clockwise_from
from whistcore.pbn._notation import CARD, at_line, is_a_trick
from whistcore.pbn._scanning import BoardError, Token
from whistcore.records._nodes import replayed

Columns = list[Token | None]  # The cards as they are written, with None for each unknown one.

_ALL_CARDS = len(wc.ClassicRules._pack.cards)
_SYMBOL = re.compile(
    rf"""
      (?P<card>{CARD}) | (?P<unknown>-+|\+) | (?P<end>\*+) | (?P<out_of_turn>\^L)
    | =[0-9]+= | \$[0-9]+ | [!?]+ | \^R
    | (?P<bad>\S+)
    """,
    re.VERBOSE,
)


class Play(NamedTuple):
    columns: Columns
    next_card: int | None  # The place of the +, which says that the play is to go on.
    has_ended: bool  # With a *.


def read_play(play: list[Token]) -> Play:
    cards: Columns = []
    next_card, has_ended = None, False
    for text, line in play:
        if (has_ended or len(cards) == _ALL_CARDS) and not is_a_trick(text):
            continue  # A remark after the last card.
        for symbol in _SYMBOL.finditer(text.upper()):
            kind = symbol.lastgroup
            if kind == "card":
                if has_ended or len(cards) == _ALL_CARDS:
                    raise BoardError(line, f"the card {symbol[0]} comes after the end of the play")
                cards.append(Token(symbol[0], line))
            elif kind == "unknown":
                if symbol[0] == "+" and next_card is None and not has_ended:
                    next_card = len(cards)
                cards += [None] * (len(cards) < _ALL_CARDS)
            elif kind == "end":
                has_ended = True
            elif kind == "out_of_turn":
                raise BoardError(line, "a lead out of turn (^L) is against the rules")
            elif kind == "bad":
                raise BoardError(line, f"expected a card such as H9, not {quote(symbol[0])}")
    return Play(cards, next_card, has_ended)


def played(state: wc.ClassicState, columns: Columns) -> wc.ClassicState:
    """Play until a card is unknown."""
    seats = clockwise_from(state.trick.leader)
    count = 0
    while state.turn:
        at = count // 4 * 4 + seats.index(state.turn)
        card = columns[at] if at < len(columns) else None
        if card is None:
            break
        with at_line(card.line):
            place = f"move {count + 1} (trick {count // 4 + 1})"
            state = replayed(state, wc.parse_move(card.text[1:] + card.text[0]), place)
        count += 1
    return state
