"""Endings of an open misère in which some lead beats it, however the hidden cards lie."""

import itertools

import whistcore as wc
from whistcore import boston, solver

N = wc.Seat.NORTH
DECK = [wc.Card(rank, suit) for suit in wc.Suit for rank in wc.Rank]


def ending(hands, declarer):
    """North is to lead, and has taken every trick so far."""
    contract = boston.BostonContract("misere-ouverte", [declarer])
    won = {N: 13 - len(hands[N])}
    return wc.from_position(boston.COLOUR_WHIST, hands, leader=N, contract=contract, tricks_won=won)


def sure_leads(state):
    """Find the leads with which the solver beats the misère in every layout."""
    first, second = (seat for seat in state.side(N) if seat is not N)
    hidden, leads = {*state.hands[first], *state.hands[second]}, set(state.hands[N])
    for cards in itertools.combinations(sorted(hidden), len(hidden) // 2):
        layout = ending(
            {**state.hands, first: cards, second: hidden - {*cards}}, *state.contract.attackers
        )
        leads = {card for card in leads if not solver.solve(wc.play(layout, card)).made}
        if not leads:
            break
    return leads


def endings(rng, size):
    """Yield each ending with its sure leads. Those in which any lead would do are left out."""
    while True:
        low = rng.sample([card for card in DECK if card.rank <= wc.Rank.NINE], size)
        rest = rng.sample([card for card in DECK if card not in low], 3 * size)
        declarer, *others = rng.sample([seat for seat in wc.Seat if seat is not N], 3)
        hands = {declarer: low} | {seat: rest[at::3] for at, seat in enumerate([N, *others])}
        if 0 < len(leads := sure_leads(state := ending(hands, declarer))) < size:
            yield state, leads
