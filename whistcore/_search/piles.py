"""Sharing cards among piles at random, when some cards may not go in some piles.

Cards that are allowed in the same piles form a group. Counting the ways to finish after each
split of a group lets every split be drawn with its exact weight, so no draw is ever rejected.
Piles that allow the same cards count as one, which leaves far fewer splits, and are parted last.
"""

import bisect
import functools
import itertools
import math
import operator
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in

_Room = tuple[int, ...]  # How many more cards each pile takes.


class _Group(NamedTuple):
    cards: CardMask
    piles: Sequence[int]


class Sharing:
    """All the ways to fill piles of given sizes, each from the cards allowed in it."""

    def __init__(self, cards: CardMask, sizes: _Room, allowed: tuple[CardMask, ...]) -> None:
        alike: dict[CardMask, list[int]] = {}
        for pile, size in enumerate(sizes):
            if size:
                alike.setdefault(allowed[pile] & cards, []).append(pile)
        self._sizes, self._alike = sizes, list(alike.values())
        self._room = tuple([sum([sizes[pile] for pile in piles]) for piles in self._alike])
        self._groups = _grouped(cards, list(alike))
        self._splits: dict[tuple[int, _Room], list[tuple[int, _Room]]] = {}
        parted = math.prod([_ways_to_part(piles, sizes) for piles in self._alike])
        self.ways = self._count(0, self._room) * parted

    def draw(self, rng: Random) -> list[CardMask]:
        """Return each pile's mask of cards. Every way is equally likely."""
        room, merged = self._room, [0] * len(self._room)
        for depth, (cards, among) in enumerate(self._groups):
            splits = self._splits.get((depth, room))
            left = _weighted(splits, rng) if splits else (0,) * len(room)
            _part(cards, among, [*map(operator.sub, room, left)], merged, rng)
            room = left
        piles = [0] * len(self._sizes)
        for cards, among in zip(merged, self._alike, strict=True):
            _part(cards, among, self._sizes, piles, rng)
        return piles

    def _count(self, depth: int, room: _Room) -> int:
        """Count the ways to place the groups from this one on."""
        group = self._groups[depth]
        if depth == len(self._groups) - 1:
            fits = sum([room[pile] for pile in group.piles]) == sum(room)
            return _ways_to_part(group.piles, room) if fits else 0
        splits = self._splits.get((depth, room))
        if splits is None:
            splits = self._splits[depth, room] = [
                (ways * self._count(depth + 1, left), left) for ways, left in _splits(group, room)
            ]
        return sum([ways for ways, _ in splits])


@functools.lru_cache(maxsize=16)  # A search draws many deals from one view.
def sharing(cards: CardMask, sizes: _Room, allowed: tuple[CardMask, ...]) -> Sharing:
    return Sharing(cards, sizes, allowed)


def _grouped(cards: CardMask, allowed: list[CardMask]) -> list[_Group]:
    groups: list[tuple[CardMask, tuple[int, ...]]] = [(cards, ())]
    for pile, may_hold in enumerate(allowed):
        inside = [(group & may_hold, (*piles, pile)) for group, piles in groups]
        outside = [(group & ~may_hold, piles) for group, piles in groups]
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


def _ways_to_part(piles: Sequence[int], shares: _Room) -> int:
    """Count the ways to give each of these piles its share, when any card may go in any."""
    ways, placed = 1, 0
    for pile in piles:
        placed += shares[pile]
        ways *= math.comb(placed, shares[pile])
    return ways


def _part(
    cards: CardMask, piles: Sequence[int], shares: Sequence[int], into: list[CardMask], rng: Random
) -> None:
    """Add to each of these piles its share of the cards, at random."""
    if len(piles) > 1:
        bits = [card._bit for card in cards_in(cards)]
        count = len(bits)
        # One number, read digit by digit, makes every choice: that is quicker than a shuffle.
        choices = rng.randrange(math.perm(count, count - shares[piles[-1]]))
        for pile in piles[:-1]:
            for left in range(count, count - shares[pile], -1):
                into[pile] += bits.pop(choices % left)
                choices //= left
            count -= shares[pile]
        cards = sum(bits)
    if cards:
        into[piles[-1]] += cards


def _weighted(choices: list[tuple[int, _Room]], rng: Random) -> _Room:
    return choices[weighted_index([ways for ways, _ in choices], rng)][1]


def weighted_index(weights: list[int], rng: Random) -> int:
    """Draw an index by exact integer weights, which ``Random.choices`` would round."""
    running = list(itertools.accumulate(weights))
    return bisect.bisect(running, rng.randrange(running[-1]))
