"""The Monte Carlo player: try each move in deals that fit the view."""

import contextlib
import functools
import math
import operator
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import cast

import whistcore as wc
from whistcore._search.evidence import World
from whistcore._search.sampling import state_behind
from whistcore._search.solving.values import Valuer
from whistcore._values.masks import cards_in, mask_of
from whistcore.bots._advice import mover, play_on
from whistcore.bots._knowledge import Knowledge, below, highest, suit_of
from whistcore.bots._variants import SKILLS, advise

_DEALS_A_SAMPLE = 9  # Advice finishes this many deals for each one that may be solved.
_DEALS_AN_AUCTION = 3  # With its auction, a deal takes as long as this many without.
_CALLS_TRIED = 3
_HOPELESS_CALL = 1.4  # This many times ``at_stake`` behind the best, a call is not tried.
# These did best in duplicate matches.
_DOUBT = 1.0  # The standard errors by which a move must beat the advice.
_TRUST_IN_ESTIMATES = 0.4  # A few deals are noisy, so the advice's estimate of a call counts too.
_TRUST_IN_OPEN_HANDS = 0.3  # Best play sees every card, as the real seats cannot.

_Table = list[list[float]]  # For each move, what it is worth in each deal.


def search(view: wc.View, rng: Random, samples: int, exact_tricks: int) -> wc.Move:
    seat, moves = mover(view), _candidates(view)
    if len(moves) == 1:
        return moves[0]
    worlds = SKILLS.of(view).worlds(view, rng, samples * _DEALS_A_SAMPLE)
    if view.phase is not wc.Phase.PLAY:
        merits = _merits_before_play(view, seat, moves, worlds[::_DEALS_AN_AUCTION])
    else:
        to_solve = worlds[::_DEALS_A_SAMPLE] if view.tricks_left <= exact_tricks else []
        merits = _merits_of_cards(view, seat, cast("list[wc.Card]", moves), worlds, to_solve)
    return moves[merits.index(max(merits))]


def _candidates(view: wc.View) -> list[wc.Move]:
    """List the moves worth trying. The advice is first, and so wins a tie."""
    advice = advise(view).move
    moves: Sequence[wc.Move] = wc.legal_moves(view)
    if wc.Pass() in moves:
        values = _estimates(view)
        least = max(values.values()) - _HOPELESS_CALL * SKILLS.of(view).bidding_at(view).at_stake
        best = sorted(values, key=lambda call: -values[call])[:_CALLS_TRIED]
        moves = [call for call in (wc.Pass(), *best) if values[call] >= least]
    elif view.phase is wc.Phase.PLAY:
        hand, in_play = view._hand, Knowledge(view).unplayed | mask_of(view.trick.cards)
        # A card does just the same as the next one down.
        equals: dict[int, int] = {}
        for card in moves:
            next_down = highest(below(card._bit, in_play & suit_of(card._bit)))
            equals[card._bit] = equals[next_down] if next_down & hand else card._bit
        moves = cards_in(sum(set(equals.values())) - equals[advice._bit])
    return list(dict.fromkeys([advice, *moves]))


def _estimates(view: wc.View) -> dict[wc.Move, float]:
    """Value each call as advice does, but with no doubt about a misère: the search will try it."""
    return SKILLS.of(view).bidding_at(view).values(view._hand, doubt=0)


def _merits_before_play(
    view: wc.View, seat: wc.Seat, moves: list[wc.Move], worlds: list[World]
) -> list[float]:
    def worths(world: World) -> list[float]:
        state, worth = state_behind(view, world), SKILLS.of(view).worth_of_finishing
        return [worth(wc.apply(state, move), seat) for move in moves]

    table = _table(worths, worlds)
    if view.phase is not wc.Phase.AUCTION:
        return _sure_gains(table)
    estimates = _estimates(view)
    return [
        fmean(row) + _TRUST_IN_ESTIMATES * (estimates[call] - fmean(row))
        for call, row in zip(moves, table, strict=True)
    ]


def _merits_of_cards(
    view: wc.View, seat: wc.Seat, cards: list[wc.Card], worlds: list[World], to_solve: list[World]
) -> list[float]:
    start = Knowledge(view)
    worth_of = functools.cache(functools.partial(SKILLS.of(view).worth_of_tricks, view, seat))

    def advised(world: World) -> list[float]:
        return [worth_of(_advised(start, card, world)) for card in cards]

    def solved(world: World) -> list[float]:
        return [worth_of(tricks) for tricks in _solved(state_behind(view, world), cards)]

    gains = _sure_gains(_table(advised, worlds))
    if not to_solve:
        return gains
    table = _table(solved, to_solve)
    return [
        -math.inf if _always_loses(row, table) else gain + _TRUST_IN_OPEN_HANDS * fmean(row)
        for gain, row in zip(gains, table, strict=True)
    ]


def _table(worths: Callable[[World], list[float]], worlds: list[World]) -> _Table:
    return list(map(list, zip(*map(functools.cache(worths), worlds), strict=True)))


def _sure_gains(table: _Table) -> list[float]:
    """Return each move's gain on the advice, less its error, since one will look good by luck."""
    merits = []
    for row in table:
        gains = list(map(operator.sub, row, table[0]))
        mean = fmean(gains)
        variance = fmean([(gain - mean) ** 2 for gain in gains])
        merits.append(mean - _DOUBT * math.sqrt(variance / len(gains)))
    return merits


def _always_loses(row: list[float], table: _Table) -> bool:
    return any(all(map(operator.lt, row, rival)) for rival in table)


def _advised(start: Knowledge, card: wc.Card, world: World) -> int:
    known = start.copy()
    known.note(card._bit)
    return play_on(known, world)


def _solved(state: wc.State, cards: Sequence[wc.Card]) -> list[int]:
    """Count the tricks after each card with best play. DDS is not used, so it changes no move."""
    with contextlib.closing(Valuer(state, None)) as valuer:
        values: list[int] = []
        for card in cards:
            values.append(valuer.value(wc.play(state, card), values[-1] if values else None))
    if (aim := state._aim()) and aim.is_ducking:
        return [aim.tricks + (not is_made) for is_made in values]
    return values
