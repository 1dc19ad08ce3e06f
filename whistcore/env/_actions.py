"""The numbering of actions. Trained agents depend on it, so it is written out and frozen."""

from collections.abc import Iterable
from typing import Any

import whistcore as wc

_MOVES = """
    2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS,
    2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC,
    2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD,
    2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH,
    pass,
    solo 3 S, solo 3 C, solo 3 D, solo 3 H,
    solo 4 S, solo 4 C, solo 4 D, solo 4 H,
    solo 5 S, solo 5 C, solo 5 D, solo 5 H,
    solo 6 S, solo 6 C, solo 6 D, solo 6 H,
    join S, join C, join D, join H,
    duo 4 S, duo 4 C, duo 4 D, duo 4 H,
    duo 5 S, duo 5 C, duo 5 D, duo 5 H,
    duo 6 S, duo 6 C, duo 6 D, duo 6 H,
    duo 7 S, duo 7 C, duo 7 D, duo 7 H,
    duo 8 S, duo 8 C, duo 8 D, duo 8 H,
    petite-misere, picolo, trou, grande-misere, petit-chelem, chelem,
    trump S, trump C, trump D, trump H, trump NT,
    discard 7S, discard 8S, discard 9S, discard TS,
    discard JS, discard QS, discard KS, discard AS,
    discard 7C, discard 8C, discard 9C, discard TC,
    discard JC, discard QC, discard KC, discard AC,
    discard 7D, discard 8D, discard 9D, discard TD,
    discard JD, discard QD, discard KD, discard AD,
    discard 7H, discard 8H, discard 9H, discard TH,
    discard JH, discard QH, discard KH, discard AH
"""

ACTIONS = tuple(wc.parse_move(text.strip()) for text in _MOVES.split(","))
CARD_ACTIONS = 52  # The first ones, which are all that classic whist has.
# From a move's own number, which is private and free to change, to its action.
ACTION_OF = {move._number: action for action, move in enumerate(ACTIONS)}


class Actions:
    """One game's moves, by their numbers as actions."""

    def __init__(self, moves: tuple[Any, ...]) -> None:
        self.moves = moves
        self._by_text = {move._text: action for action, move in enumerate(moves)}

    def mask_of(self, moves: Iterable[wc.Move]) -> bytearray:
        mask = bytearray(len(self.moves))
        for move in moves:
            mask[self._by_text[move._text]] = 1
        return mask
