"""The Monte Carlo player: try each move in deals that fit the view."""

import contextlib
import functools
import math
from collections.abc import Sequence
from random import Random
from typing import cast

import whistcore as wc
from whistcore._contract.scoring import PASSED_OUT, score_deal
from whistcore._search.solving.values import Valuer
from whistcore._values.masks import cards_in, mask_of
from whistcore.bots._advice import advise, finish, mover
from whistcore.bots._bidding import Bidding, worth
from whistcore.bots._cards import play_on
from whistcore.bots._knowledge import Knowledge, below, highest, suit_of
from whistcore.bots._worlds import likely_worlds

_DEALS_A_SAMPLE = 9  # Advice plays this many deals in the time that one takes to solve.
_DEALS_AN_AUCTION = 3  # And this many in the time of one with its auction.
_FOR_A_TIE = 0.1  # Of cards that are equal with open hands, one may be easier to get right.
_CALLS_TRIED = 3
_DOUBT = 0.5  # The standard errors by which a move must beat the advice.


def search(view: wc.View, rng: Random, samples: int, exact_tricks: int) -> wc.Move:
    seat, moves = mover(view), _candidates(view)
    if len(moves) == 1:
        return moves[0]
    worlds = likely_worlds(view, rng, samples * _DEALS_A_SAMPLE)
    if view.phase is wc.Phase.PLAY:
        cards = [move for move in moves if isinstance(move, wc.Card)]
        is_exact = view.tricks_left <= exact_tricks
        judge = functools.partial(_card_worths, cards, seat, is_exact)
        worlds = worlds[:: _DEALS_A_SAMPLE if is_exact else 1]
    else:
        judge, worlds = functools.partial(_call_worths, moves, seat), worlds[::_DEALS_AN_AUCTION]
    results = list(map(functools.cache(judge), worlds))
    gains = [_sure_gain([row[at] - row[0] for row in results]) for at in range(len(moves))]
    return moves[gains.index(max(gains))]


def _call_worths(moves: Sequence[wc.Move], seat: wc.Seat, world: wc.State) -> list[float]:
    world = cast("wc.ContractState", world)  # Classic whist has only cards.
    return [_worth(world.rules, *finish(wc.apply(world, move)), seat) for move in moves]


def _card_worths(
    cards: Sequence[wc.Card], seat: wc.Seat, is_exact: bool, world: wc.State
) -> list[float]:
    advised = [_worth_of_tricks(world, won, seat) for won in _advised(world, cards)]
    if not is_exact:
        return advised
    solved = [_worth_of_tricks(world, won, seat) for won in _solved(world, cards)]
    return [best + _FOR_A_TIE * likely for best, likely in zip(solved, advised, strict=True)]


def _sure_gain(gains: Sequence[float]) -> float:
    """Among many moves, one will look good by luck."""
    mean = sum(gains) / len(gains)
    return mean - _DOUBT * math.sqrt(sum([(gain - mean) ** 2 for gain in gains])) / len(gains)


def _candidates(view: wc.View) -> list[wc.Move]:
    """List the moves worth trying. The advice is first, and so wins a tie."""
    moves: Sequence[wc.Move] = wc.legal_moves(view)
    if isinstance(view, wc.ContractView) and wc.Pass() in moves:
        values = Bidding(view).values(view._hand)
        moves = [wc.Pass(), *sorted(values, key=lambda call: -values[call])[:_CALLS_TRIED]]
    elif view.phase is wc.Phase.PLAY:
        hand, in_play = view._hand, Knowledge(view).unplayed | mask_of(view.trick.cards)
        # A card does just the same as the next one down.
        moves = [
            card
            for card in cards_in(hand)
            if card in moves and not highest(below(card._bit, in_play & suit_of(card._bit))) & hand
        ]
    return list(dict.fromkeys([advise(view).move, *moves]))


def _advised(world: wc.State, cards: Sequence[wc.Card]) -> list[int]:
    """Count the attackers' tricks, or North and South's, after each card."""
    start, hands = Knowledge(world), world._held()
    tricks = []
    for card in cards:
        known = start.copy()
        known.note(card._bit)
        won = play_on(known, hands)
        tricks.append(sum([won[seat] for seat in known.attackers or (0, 2)]))
    return tricks


def _solved(world: wc.State, cards: Sequence[wc.Card]) -> list[int]:
    """Count the same with best play. Our own search does it, so the extra changes nothing."""
    with contextlib.closing(Valuer(world, math.inf)) as valuer:
        values: list[int] = []
        for card in cards:
            values.append(valuer.value(wc.play(world, card), values[-1] if values else None))
    if isinstance(world, wc.ContractState) and world._is_ducking():
        return [(world.tricks_needed or 0) + (not is_made) for is_made in values]
    return values


def _worth_of_tricks(world: wc.State, tricks: int, seat: wc.Seat) -> float:
    if isinstance(world, wc.ContractState):
        return _worth(world.rules, world.contract, tricks, seat)
    return tricks if seat in world.side(wc.Seat.NORTH) else -tricks


def _worth(
    rules: wc.ContractRules, contract: wc.Contract | None, tricks: int, seat: wc.Seat
) -> float:
    return worth(score_deal(rules, contract, tricks) if contract else PASSED_OUT, seat)
