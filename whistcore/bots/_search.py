"""The Monte Carlo player: try each move in deals that fit the view."""

import itertools
from collections.abc import Sequence
from random import Random

import whistcore as wc
from whistcore.bots._advice import advise, mover
from whistcore.bots._bidding import worthwhile_bids
from whistcore.bots._hands import BELOW, expected_tricks
from whistcore.bots._taking import seen_cards

_DARING = 1.0  # Bids that the advice would make with a trick more are tried too.
_DRAWS_TO_FIT_THE_BIDS = 12


def search(view: wc.View, rng: Random, samples: int) -> wc.Move:
    seat, candidates = mover(view), _candidates(view)
    if len(candidates) == 1:
        return candidates[0]
    totals = dict.fromkeys(candidates, 0.0)
    for _ in range(samples):
        world = _world(view, rng)
        for move in candidates:
            totals[move] += _worth(_finish(wc.apply(world, move)), seat)
    return max(candidates, key=totals.__getitem__)


def _candidates(view: wc.View) -> Sequence[wc.Move]:
    """List the moves worth trying. The advice is first, and so wins a tie."""
    moves: Sequence[wc.Move] = wc.legal_moves(view)
    if isinstance(view, wc.ContractView) and wc.Pass() in moves:
        moves = [wc.Pass(), *(choice.move for choice in worthwhile_bids(view, _DARING))]
    elif view.phase is wc.Phase.PLAY:
        gone = seen_cards(view).difference(view.trick.cards)
        moves = [move for move in view.hand if move in moves and not _has_twin(move, view, gone)]
    return list(dict.fromkeys([advise(view).move, *moves]))


def _has_twin(card: wc.Card, view: wc.View, gone: set[wc.Card]) -> bool:
    """Tell whether the hand has a lower card that does just the same."""
    out_of_play = itertools.takewhile(gone.__contains__, BELOW[card])
    return any(lower in view.hand for lower in out_of_play)


def _world(view: wc.View, rng: Random) -> wc.State:
    """Sample a deal. In the auction, prefer one in which the other bidders have their bids."""
    if isinstance(view, wc.ClassicView) or view.phase is not wc.Phase.AUCTION or not view.offers:
        return wc.sample(view, rng)

    def shortfall(world: wc.ContractState) -> float:
        hands = world.hands
        return sum(
            max(
                0, offer.level - sum(expected_tricks(hands[s], offer.suit) for s in offer.attackers)
            )
            for offer in view.offers
            if offer.level and offer.suit
        )

    return min((wc.sample(view, rng) for _ in range(_DRAWS_TO_FIT_THE_BIDS)), key=shortfall)


def _finish(state: wc.State) -> wc.Score:
    """Play on as advice players would: a better guide than many more random finishes."""
    while not state.is_over:
        legal = wc.legal_moves(state)
        move = legal[0] if len(legal) == 1 else advise(wc.view(state, state.turn)).move
        state = wc.apply(state, move)
    return wc.score(state)


def _worth(score: wc.Score, seat: wc.Seat) -> float:
    if isinstance(score, wc.ClassicScore):
        return score.tricks[seat]
    # Unless they pay, defenders score nothing: they gain by what the attackers lose.
    return score.points[seat] - sum(score.points.values()) / 4
