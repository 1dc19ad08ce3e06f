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
from whistcore._search.solving.limits import OutOfPositionsError
from whistcore._search.solving.values import Valuer
from whistcore._values.masks import cards_in, mask_of
from whistcore.bots._advice import advise, finish, mover
from whistcore.bots._cards import play_on
from whistcore.bots._families import SKILLS
from whistcore.bots._knowledge import Knowledge, below, highest, suit_of
from whistcore.bots._worlds import likely_worlds

_DEALS_A_SAMPLE = 9  # Advice finishes this many deals for each one that may be solved,
_TRICKS_A_SAMPLE = 900  # or fewer, if that would mean playing more tricks than these.
_DEALS_AN_AUCTION = 3  # With its auction, a deal takes as long as this many without.
_CALLS_TRIED = 3
_HOPELESS_CALL = 1.4  # This many times ``at_stake`` behind the best, a call is not tried.
_MOST_POSITIONS = 1_000_000  # For one deal. It is the same in both builds, and so are the moves.
# These did best in duplicate matches.
_DOUBT = 1.0  # The standard errors by which a move must beat the advice.
_TRUST_IN_ESTIMATES = 0.4  # A few deals are noisy, so the advice's estimate of a call counts too.
_TRUST_IN_OPEN_HANDS = 0.3  # Best play sees every card, as the real seats cannot.

_Table = list[list[float]]  # For each move, what it is worth in each deal.


def search(view: wc.View, rng: Random, samples: int, exact_tricks: int) -> wc.Move:
    seat, moves = mover(view), _candidates(view)
    if len(moves) == 1:
        return moves[0]
    deals = min(_DEALS_A_SAMPLE, _TRICKS_A_SAMPLE // (len(moves) * view.tricks_left))
    worlds = likely_worlds(view, rng, samples * deals)
    if view.phase is not wc.Phase.PLAY:
        merits = _merits_before_play(view, seat, moves, worlds[::_DEALS_AN_AUCTION])
    else:
        is_solvable = view.tricks_left <= exact_tricks and view._side_count() == 2
        to_solve = worlds[::deals] if is_solvable else []
        merits = _merits_of_cards(view, seat, cast("list[wc.Card]", moves), worlds, to_solve)
    return moves[merits.index(max(merits))]


def _candidates(view: wc.View) -> list[wc.Move]:
    """List the moves worth trying. The advice is first, and so wins a tie."""
    advice = advise(view).move
    moves: Sequence[wc.Move] = wc.legal_moves(view)
    if len(moves) == 1:
        return [advice]
    if wc.Pass() in moves:
        values = _estimates(view)
        least = max(values.values()) - _HOPELESS_CALL * SKILLS.of(view).bidding_at(view).at_stake
        best = sorted(values, key=lambda call: -values[call])[:_CALLS_TRIED]
        moves = [call for call in (wc.Pass(), *best) if values[call] >= least]
    elif view.phase is wc.Phase.PLAY:
        hand, in_play = view._own_cards(), Knowledge(view).unplayed | mask_of(view.trick.cards)
        # A card does just the same as the next one down.
        equals: dict[int, int] = {}
        for card in moves:
            next_down = highest(below(card._bit, in_play & suit_of(card._bit)))
            equals[card._bit] = equals[next_down] if next_down & hand else card._bit
        moves = cards_in(sum(set(equals.values())) - equals[advice._bit])
    return list(dict.fromkeys([advice, *moves]))


def _estimates(view: wc.View) -> dict[wc.Move, float]:
    """Value each call as advice does, but with no doubt about a misère: the search will try it."""
    return SKILLS.of(view).bidding_at(view).values(view._own_cards(), is_wary=False)


def _merits_before_play(
    view: wc.View, seat: wc.Seat, moves: list[wc.Move], worlds: list[World]
) -> list[float]:
    def worths(world: World) -> list[float]:
        state, worth = state_behind(view, world), SKILLS.of(view).worth
        return [worth(finish(wc.apply(state, move)), seat) for move in moves]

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
    worth, score_for = SKILLS.of(view).worth, state_behind(view, worlds[0])._score_for
    worth_of = functools.cache(lambda won: worth(score_for(won), seat))

    def advised(world: World) -> list[float]:
        return [worth_of(_advised(start, card, world)) for card in cards]

    def solved(world: World) -> list[float]:
        return [worth_of(won) for won in _solved(state_behind(view, world), cards)]

    gains = _sure_gains(_table(advised, worlds))
    table = _table(solved, to_solve)
    if not table:
        return gains
    return [
        -math.inf if _always_loses(row, table) else gain + _TRUST_IN_OPEN_HANDS * fmean(row)
        for gain, row in zip(gains, table, strict=True)
    ]


def _table(worths: Callable[[World], list[float]], worlds: list[World]) -> _Table:
    """Value the moves in each deal. One that gives no values is left out."""
    return list(map(list, zip(*filter(None, map(functools.cache(worths), worlds)), strict=True)))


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


def _advised(start: Knowledge, card: wc.Card, world: World) -> tuple[int, ...]:
    known = start.copy()
    known.note(card._bit)
    return play_on(known, world)


def _solved(state: wc.State, cards: Sequence[wc.Card]) -> list[tuple[int, ...]]:
    """Share out the tricks after each card with best play, unless that takes too long.

    DDS is not used, so it changes no move.
    """
    values: list[int] = []
    with contextlib.closing(Valuer(state, _MOST_POSITIONS)) as valuer:
        try:
            for card in cards:
                values.append(valuer.value(wc.play(state, card), values[-1] if values else None))
        except OutOfPositionsError:
            return []
    if (aim := state._aim()) and aim.most is not None:
        values = [aim.most + (not is_made) for is_made in values]
    first, total = valuer.attackers[0], sum(state._count_tricks()) + state.tricks_left
    foe = next(seat for seat in wc.Seat if seat not in valuer.attackers)
    return [
        tuple([{first: won, foe: total - won}.get(seat, 0) for seat in wc.Seat]) for won in values
    ]
