"""What each kind of ``int`` stands for. The hot paths use these in place of objects."""

from typing import TypeAlias

SeatIndex: TypeAlias = int  # From 0 for North, clockwise.
SuitIndex: TypeAlias = int  # From 0 for spades, in the order of the auction.
MoveNumber: TypeAlias = int  # A move's place in MOVES. The cards come first.

SeatMask: TypeAlias = int  # A set of seats, with a bit for each index.
MoveMask: TypeAlias = int  # A set of moves, with a bit for each number.
CardMask: TypeAlias = int  # A MoveMask that has only cards.

HandMasks: TypeAlias = tuple[CardMask, ...]  # Each seat's cards, by its index.
