"""Sharing cards among piles at random, when some cards may not go in some piles.

Cards that are allowed in the same piles form a group. Counting the ways to finish after each
split of a group lets every split be drawn with its exact weight, so no draw is ever rejected.
"""

import bisect
import functools
import itertools
import math
from random import Random
from typing import NamedTuple

from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in

_Room = tuple[int, ...]  # How many more cards each pile takes.


class _Group(NamedTuple):
    cards: CardMask
    piles: tuple[int, ...]


class Sharing:
    """All the ways to fill piles of given sizes, each from the cards allowed in it."""

    def __init__(self, cards: CardMask, sizes: _Room, allowed: tuple[CardMask, ...]) -> None:
        self._sizes = sizes
        self._groups = _grouped(cards, sizes, allowed)
        self._splits: dict[tuple[int, _Room], list[tuple[int, _Room]]] = {}
        self.ways = self._count(0, sizes)

    def draw(self, rng: Random) -> list[CardMask]:
        """Return each pile's mask of cards. Every way is equally likely."""
        room = self._sizes
        piles = [0] * len(room)
        for depth, group in enumerate(self._groups):
            splits = self._splits.get((depth, room))
            left = _weighted(splits, rng) if splits else (0,) * len(room)
            bits = [card._bit for card in cards_in(group.cards)]
            rng.shuffle(bits)
            for pile in group.piles:
                share = room[pile] - left[pile]
                piles[pile] += sum(bits[:share])
                del bits[:share]
            room = left
        return piles

    def _count(self, depth: int, room: _Room) -> int:
        """Count the ways to place the groups from this one on."""
        group = self._groups[depth]
        if depth == len(self._groups) - 1:
            return _ways_to_fill(group.piles, room)
        splits = self._splits.get((depth, room))
        if splits is None:
            splits = self._splits[depth, room] = [
                (ways * self._count(depth + 1, left), left) for ways, left in _splits(group, room)
            ]
        return sum([ways for ways, _ in splits])


@functools.lru_cache(maxsize=16)  # A search draws many deals from one view.
def sharing(cards: CardMask, sizes: _Room, allowed: tuple[CardMask, ...]) -> Sharing:
    return Sharing(cards, sizes, allowed)


def _grouped(cards: CardMask, sizes: _Room, allowed: tuple[CardMask, ...]) -> list[_Group]:
    groups: list[tuple[CardMask, tuple[int, ...]]] = [(cards, ())]
    for pile, size in enumerate(sizes):
        if size:
            inside = [(group & allowed[pile], (*piles, pile)) for group, piles in groups]
            outside = [(group & ~allowed[pile], piles) for group, piles in groups]
            groups = [group for group in outside + inside if group[0]]
    # The freest group goes last, where it needs no splitting.
    return [_Group(*group) for group in sorted(groups, key=lambda group: len(group[1]))]


def _splits(group: _Group, room: _Room) -> list[tuple[int, _Room]]:
    """List each split of a group among its piles: its ways, and the room that it leaves."""
    partial = [(1, group.cards.bit_count(), room)]
    room_further_on = sum([room[pile] for pile in group.piles])
    for pile in group.piles:
        space = room[pile]
        room_further_on -= space
        partial = [
            (
                ways * math.comb(cards, share),
                cards - share,
                (*left[:pile], space - share, *left[pile + 1 :]),
            )
            for ways, cards, left in partial
            for share in range(max(0, cards - room_further_on), min(cards, space) + 1)
        ]
    return [(ways, left) for ways, cards, left in partial if not cards]


def _ways_to_fill(piles: tuple[int, ...], room: _Room) -> int:
    """Count the ways for the last group to take up all the room that is left."""
    ways, placed = 1, 0
    for pile in piles:
        placed += room[pile]
        ways *= math.comb(placed, room[pile])
    return ways if placed == sum(room) else 0


def _weighted(choices: list[tuple[int, _Room]], rng: Random) -> _Room:
    return choices[weighted_index([ways for ways, _ in choices], rng)][1]


def weighted_index(weights: list[int], rng: Random) -> int:
    """Draw an index by exact integer weights, which ``Random.choices`` would round."""
    running = list(itertools.accumulate(weights))
    return bisect.bisect(running, rng.randrange(running[-1]))
