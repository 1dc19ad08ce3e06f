"""Deals that fit a view, and in which the other seats had reason to act as they did."""

import bisect
import functools
import itertools
import math
from collections.abc import Callable
from random import Random

import whistcore as wc
from whistcore._search.evidence import World, draw_worlds, evidence_in
from whistcore._search.sampling import state_behind
from whistcore._values.ints import CardMask, SeatIndex
from whistcore.bots._advice import advise_before_play
from whistcore.bots._bidding import KINDS_OF_PASS, Bidding
from whistcore.bots._cards import choose_card
from whistcore.bots._danger import most_dangerous
from whistcore.bots._families import SKILLS
from whistcore.bots._hands import others_than
from whistcore.bots._knowledge import Knowledge

_DRAWS_FOR_A_DEAL = 4
_SHARE_OF_THE_STAKES = 0.15  # A call that is worse by this much is e times less likely.
# People do not bid or play as advice does, so no deal is ruled out.
_ODD_BID, _ODD_CARD = 0.01, 0.1
_TROU = wc.Special(wc.ContractKind.TROU)

_Clue = Callable[[CardMask], float]  # How likely a seat's move was, had it been dealt this hand.


def likely_worlds(view: wc.View, rng: Random, count: int) -> list[World]:
    """Draw deals in proportion to how well they explain the moves. One may come more than once."""
    draws = draw_worlds(evidence_in(view), rng)
    worlds = list(itertools.islice(draws, count))
    if not (view._aim() or view.phase is wc.Phase.AUCTION) or not view.history:
        return worlds
    worlds += itertools.islice(draws, count * (_DRAWS_FOR_A_DEAL - 1))
    clues = _Clues(view, state_behind(view, worlds[0]))
    # Bids say the most. Passes are many, so they are weighed only in the deals that remain.
    for likelihood in (clues.of_bids_and_cards, clues.of_passes):
        worlds = _picked(worlds, likelihood, count, rng)
    return worlds


def _picked(
    worlds: list[World], likelihood: Callable[[World], float], count: int, rng: Random
) -> list[World]:
    """Resample deals by likelihood. Evenly spaced picks keep more of them than random ones."""
    bounds = list(itertools.accumulate(map(functools.cache(likelihood), worlds)))
    offset, step = rng.random(), bounds[-1] / count
    places = [bisect.bisect(bounds, (n + offset) * step, hi=len(worlds) - 1) for n in range(count)]
    return [worlds[place] for place in places]


class _Clues:
    def __init__(self, view: wc.View, any_world: wc.State) -> None:
        self._bids: list[tuple[SeatIndex, _Clue]] = []
        self._passes: list[tuple[SeatIndex, _Clue]] = []
        for state, (seat, move) in zip(wc.replay(any_world), any_world.history, strict=False):
            if seat is view.seat:
                continue
            if state.phase is wc.Phase.AUCTION and move != _TROU:  # The sample has its aces.
                clues = self._passes if isinstance(move, KINDS_OF_PASS) else self._bids
                clues.append((seat._index, _of_call(SKILLS.of(view).bidding_at(state), move)))
            elif isinstance(move, wc.NameTrump):
                self._bids.append((seat._index, _of_trump(state, move)))
        aim = view._aim()
        duckers = aim.attackers if aim and aim.is_ducking and view.phase is wc.Phase.PLAY else ()
        self._of_cards = [_of_ducking(view, s._index) for s in duckers if s is not view.seat]

    def of_bids_and_cards(self, world: World) -> float:
        return _product(self._bids, world.dealt) * math.prod([of(world) for of in self._of_cards])

    def of_passes(self, world: World) -> float:
        return _product(self._passes, world.dealt)


def _product(clues: list[tuple[SeatIndex, _Clue]], hands: tuple[CardMask, ...]) -> float:
    return math.prod([clue(hands[seat]) for seat, clue in clues])


def _of_call(bidding: Bidding, call: wc.Move) -> _Clue:
    return functools.cache(
        lambda hand: max(_ODD_BID, math.exp(-bidding.regret(call, hand) / _SHARE_OF_THE_STAKES))
    )


def _of_trump(state: wc.State, move: wc.NameTrump) -> _Clue:
    return lambda hand: 1 if advise_before_play(state, hand).move == move else _ODD_BID


def _of_ducking(view: wc.View, ducker: SeatIndex) -> Callable[[World], float]:
    """Make a function that says how well a deal explains a ducker's discard and cards."""
    plays = enumerate(zip(*view._played(), strict=True))
    turns = [(Knowledge(view, at), card._bit) for at, (seat, card) in plays if seat == ducker]

    @functools.cache
    def of_hand(dealt: CardMask, discard: CardMask) -> float:
        odd = int(discard != most_dangerous(dealt, others_than(dealt))) if discard else 0
        for known, card in turns:
            odd += choose_card(known, dealt - discard & known.unplayed, discard)[0] != card
        return _ODD_CARD**odd

    return lambda world: of_hand(world.dealt[ducker], world.discarded[ducker])
