"""A small search player for classic whist."""

from random import Random

import whistcore as wc
from whistcore import bots


def searcher(view: wc.View, rng: Random) -> wc.Move:
    """Play the card that takes most tricks over random finishes of deals that fit the view."""
    if not isinstance(view, wc.ClassicView) or view.seat is None:
        return bots.advice_player(view, rng)
    seat, worlds = view.seat, [wc.sample(view, rng) for _ in range(20)]

    def tricks(card: wc.Card) -> int:
        return sum(wc.rollout(wc.play(world, card), rng).tricks[seat] for world in worlds)

    return max(wc.legal_moves(view), key=tricks)


rng, taken = Random(0), 0
for seed in range(10):
    # Play each deal from both sides, so that the luck of the cards cancels out.
    for ours in (wc.Seat.NORTH, wc.Seat.EAST):
        players: dict[wc.Seat, bots.Player] = dict.fromkeys(wc.Seat, bots.random_player)
        players[ours] = players[ours.opposite] = searcher
        end = bots.play_out(wc.deal(wc.ClassicRules(), seed=seed), players, rng)
        taken += wc.score(end).tricks[ours]
print("More than 7 tricks a deal against random play:", taken / 20 > 7)
