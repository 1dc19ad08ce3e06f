"""A random finish that builds no states: the fast path for search."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from random import Random
from typing import overload

from whistcore._boston.scoring import BostonScore
from whistcore._boston.state import BostonState
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._tricks.state import require_state
from whistcore._tricks.trick_rules import STRENGTHS
from whistcore._values.checks import require
from whistcore._values.errors import PhaseError
from whistcore._values.masks import lists_by_suit
from whistcore._values.phases import Phase
from whistcore._values.seats import CLOCKWISE
from whistcore._verbs.families import Score, State
from whistcore._verbs.moving import apply


@overload
def rollout(state: ClassicState, rng: Random) -> ClassicScore: ...
@overload
def rollout(state: ContractState, rng: Random) -> ContractScore: ...
@overload
def rollout(state: BostonState, rng: Random) -> BostonScore: ...
@overload
def rollout(state: State, rng: Random) -> Score: ...
def rollout(state: State, rng: Random) -> Score:
    """Finish a deal with uniformly random legal moves, and score it.

    Args:
        state: A deal whose auction, if it has one, is over.
        rng: The source of chance.

    Returns:
        The score of that one finish.

    Raises:
        PhaseError: The auction is under way. Random calls nearly always end in a Chelem.

    >>> score = wc.rollout(wc.deal(wc.ClassicRules(), seed=0), random.Random(1))
    >>> score.tricks[wc.Seat.NORTH] + score.tricks[wc.Seat.EAST]
    13
    """
    phase = require_state(state).phase
    random = require(rng, Random, "rng").random
    if phase is Phase.AUCTION:
        raise PhaseError("rollout cannot start in the auction: finish it with chosen calls first")
    while not (state._plays or state.is_over or state._legal == state._mover_hand()):
        # The trump, the discards and a forced first lead are few, and go through the rules.
        moves = state._legal_moves()
        state = apply(state, moves[floor(random() * len(moves))])
    won = state._tricks_scored()
    if phase is not Phase.OVER:
        _play_tricks(state, won, random)
    return state._score_for(won)


def _play_tricks(state: State, won: list[int], random: Callable[[], float]) -> None:
    """Count the remaining tricks into ``won``. A hand is a list of cards for each suit."""
    hands = [lists_by_suit(mask) for mask in state._held()]
    strengths, leader = STRENGTHS[state._stage.trump], state._turn
    to_play, led = CLOCKWISE[leader], None
    if contest := state._contest:
        trick, leader, led = state.trick.cards, contest.winner, contest.led._index
        strength, to_play = strengths[led], to_play[: 4 - len(trick)]
        best = max([strength[card._number] for card in trick])
    for held in range(state._stage.trick_count + sum(state._stage.start.won) - sum(won), 0, -1):
        for seat in to_play:
            suits = hands[seat]
            if led is not None and (cards := suits[led]):
                card = cards.pop(floor(random() * len(cards)))._number
            else:
                suit, place = 0, floor(random() * held)
                while place >= len(suits[suit]):
                    place -= len(suits[suit])
                    suit += 1
                card = suits[suit].pop(place)._number
                if led is None:
                    led, strength, best = suit, strengths[suit], 0
            if strength[card] > best:
                best, leader = strength[card], seat
        won[leader] += 1
        to_play, led = CLOCKWISE[leader], None
