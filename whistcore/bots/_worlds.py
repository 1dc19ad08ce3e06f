"""Deals that fit a view, and in which the other seats had reason to bid as they did."""

import bisect
import functools
import itertools
import math
from collections.abc import Callable, Sequence
from random import Random

import whistcore as wc
from whistcore._values.ints import CardMask
from whistcore.bots._bidding import Bidding
from whistcore.bots._hands import best_trump
from whistcore.bots._knowledge import Knowledge

_DRAWS_FOR_A_DEAL = 4
_SHARE_OF_THE_STAKES = 0.15  # A call that is worse by this much is e times less likely.
_ODD_CHOICE = 0.01  # People do not bid as advice does, so no deal is ruled out.
_ODD_CARD = 0.2
_TROU = wc.Special(wc.ContractKind.TROU)


def likely_worlds(view: wc.View, rng: Random, count: int) -> Sequence[wc.State]:
    """A likely deal may come more than once."""
    if isinstance(view, wc.ClassicView) or not view.history:
        return [wc.sample(view, rng) for _ in range(count)]
    drawn = [wc.sample(view, rng) for _ in range(count * _DRAWS_FOR_A_DEAL)]
    clues = _Clues(view, drawn[0])
    # Bids say the most. Passes are many, so they are weighed only in the deals that remain.
    for likelihood in (clues.of_bids, clues.of_passes):
        drawn = _picked(drawn, likelihood, count, rng)
    return drawn


def _picked(
    worlds: list[wc.ContractState],
    likelihood: Callable[[wc.ContractState], float],
    count: int,
    rng: Random,
) -> list[wc.ContractState]:
    """Evenly spaced picks keep more different deals than independent ones would."""
    bounds = list(itertools.accumulate(map(functools.cache(likelihood), worlds)))
    offset, step = rng.random(), bounds[-1] / count
    places = [bisect.bisect(bounds, (n + offset) * step, hi=len(worlds) - 1) for n in range(count)]
    return [worlds[place] for place in places]


class _Clues:
    def __init__(self, view: wc.ContractView, any_world: wc.ContractState) -> None:
        self._calls: list[tuple[wc.Seat, wc.Move, Bidding]] = []
        self._named: list[tuple[wc.Seat, wc.Trump]] = []
        for state, (seat, move) in zip(wc.replay(any_world), any_world.history, strict=False):
            if seat is view.seat:
                continue
            if state.phase is wc.Phase.AUCTION and move != _TROU:  # The sample has its aces.
                self._calls.append((seat, move, Bidding(wc.view(state, seat))))
            elif isinstance(move, wc.NameTrump):
                self._named.append((seat, move.trump))
        self._denied: list[tuple[int, CardMask]] = []
        if view.phase is wc.Phase.PLAY and (known := Knowledge(view)).denied:
            self._denied.append((known.attackers[0], known.denied))

    def of_bids(self, world: wc.ContractState) -> float:
        dealt, chance = world._dealt, self._of_calls(world, passes=False)
        for seat, trump in self._named:
            chance *= 1 if best_trump(dealt[seat._index]) is trump else _ODD_CHOICE
        for index, cards in self._denied:
            chance *= _ODD_CARD ** (dealt[index] & world._unplayed & cards).bit_count()
        return chance

    def of_passes(self, world: wc.ContractState) -> float:
        return self._of_calls(world, passes=True)

    def _of_calls(self, world: wc.ContractState, *, passes: bool) -> float:
        regrets = [
            bidding.regret(call, world._dealt[seat._index])
            for seat, call, bidding in self._calls
            if isinstance(call, wc.Pass) == passes
        ]
        return math.prod(max(_ODD_CHOICE, math.exp(-r / _SHARE_OF_THE_STAKES)) for r in regrets)
