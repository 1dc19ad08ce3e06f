"""Cutting the beginning or the end off a finished deal."""

import functools
from random import Random
from typing import Any

import whistcore as wc
from whistcore.strategies._families import OPENINGS


def shortened(end: wc.State, phase: wc.Phase | None, rng: Random) -> wc.State:
    """Return the deal without its auction, its first tricks or its last, but with this phase."""
    states = wc.replay(end)
    leads = [state for state in states if state.phase is wc.Phase.PLAY and not state.trick.cards]
    starts = [(states[0], states[0])]
    if leads and phase is not wc.Phase.AUCTION:
        first = next(state for state in states if state.phase is not wc.Phase.AUCTION)
        starts.append((first, _without_auction(first)))
        if phase not in (wc.Phase.TRUMP, wc.Phase.DISCARD):
            starts += [(lead, _set_up(lead, rng)) for lead in rng.sample(leads, 2)]
    original, start = rng.choice(starts)
    moves = [move for _, move in end.history[len(original.history) :]]
    end = functools.reduce(wc.apply, moves, start)
    if leads and rng.random() < 0.5:
        last = rng.choice([state for state in wc.replay(end) if state.phase is wc.Phase.PLAY])
        has_two_sides = len({last.side(seat) for seat in wc.Seat}) == 2
        seat, left = rng.choice(list(wc.Seat)), last.tricks_left
        return wc.settle(last, seat, rng.randint(0, left) if has_two_sides else left)
    return end


def _without_auction(state: wc.State) -> wc.State:
    if not state.history:
        return state
    own: dict[str, Any] = OPENINGS.of(state).given(state) | {"trump": state.turn_up}
    return wc.from_hands(state.rules, state.hands, dealer=state.dealer, **own)


def _set_up(state: wc.State, rng: Random) -> wc.State:
    own: dict[str, Any] = OPENINGS.of(state).given(state) | {
        "trump": state.trump,
        "tricks_won": state.tricks_won,
        "dealer": rng.choice([None, state.dealer]),
    }
    return wc.from_position(state.rules, state.hands, leader=state.trick.leader, **own)
