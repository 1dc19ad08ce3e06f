"""The compiled search: beside DDS, and for other sides beside release 1.1.0 and its own moves."""

import random

import pytest

import whistcore as wc
from tests.benchmarks.bidding import as_bid
from tests.benchmarks.release import released
from tests.helpers import COLOUR, N, finish
from tests.minimax import boston_ending, worth, worth_as_scored
from tests.peers.test_endplay import at_first_lead, their_tricks
from whistcore import solver

SIDES = ["duo 8", "solo 5", "grande-misere", "picolo"]


@pytest.mark.parametrize("part", range(4))
def test_1000_whole_deals_agree_with_dds_on_every_lead(part):
    assert solver.is_compiled  # Or the solver would itself ask DDS.
    rng = random.Random(part)
    for seed in range(part, 1000, 4):
        state = at_first_lead(13, seed, rng)
        ours = solver.solve_moves(state, limit=10**9)
        assert {card: it.tricks[state.turn] for card, it in ours.items()} == their_tricks(state)


def earlier_answer(state, fewest, most):
    """Ask that release's search, which has no winning ranks, if the attackers can force a total."""
    old, search = released(version="1.1.0"), released("._search.solving.search", version="1.1.0")
    attackers, trick = state.contract.attackers, state.trick
    hands = {seat: set(hand) for seat, hand in state.hands.items()}
    for seat, card in trick.plays:
        hands[seat].add(card)
    spot = search.Spot(
        tuple(sum(card._bit for card in hand) for hand in hands.values()),
        trick.leader._index,
        [old.parse_card(str(card)) for card in trick.cards],
    )
    trump = old.NO_TRUMP if state.trump is wc.NO_TRUMP else old.Suit[state.trump.name]
    seats = sum(1 << seat._index for seat in attackers)
    goal = (2 << most) - (1 << fewest) >> sum(state.tricks_won[seat] for seat in attackers)
    return search.Search(seats, trump, is_ducking=most < 13, limit=10**9).can_force(spot, goal)


def position_of(name, size, rng):
    """In a misère or a Picolo the declarer has the lowest hand, or it would seldom be in doubt."""
    pack = [wc.Card(rank, suit) for suit in wc.Suit for rank in wc.Rank]
    terms = COLOUR.terms(name)
    while True:
        drawn = rng.sample(pack, 4 * size)
        hands = {seat: drawn[at::4] for at, seat in enumerate(wc.Seat)}
        state = boston_ending(COLOUR, terms, hands, rng.choice(list(wc.Suit)), rng)
        ranks = sum(card.rank.value for card in hands[state.contract.attackers[0]])
        if terms.trump != "none" or ranks < 6 * size:
            return finish(state, rng, moves=rng.randrange(4))


def check_against_the_release(state):
    solution, needed = solver.solve(state), state.tricks_needed
    if solution.tricks is None:
        assert earlier_answer(state, needed, needed) is solution.made
    else:
        assert earlier_answer(state, solution.tricks, 13)
        assert not earlier_answer(state, solution.tricks + 1, 13)
    return solution


@pytest.mark.parametrize(("size", "count"), [(6, 1000), (9, 150), (10, 75)])
@pytest.mark.parametrize("name", SIDES)
def test_positions_agree_with_release_1_1_0(name, size, count):
    rng = random.Random(f"{name} {size}")
    found = {check_against_the_release(position_of(name, size, rng)) for _ in range(count)}
    assert len(found) > 1


@pytest.mark.parametrize("name", ["neighbours", "one against three", "grande-misere", "picolo"])
def test_playing_best_moves_through_a_whole_deal_gives_the_solved_result(name):
    rng = random.Random(name)
    for start in as_bid(name, 20):
        solution, state = solver.solve(start, limit=10**9), start
        assert len(state.hands[N]) == 13
        while not state.is_over:
            state = wc.play(state, rng.choice(solver.best_moves(state, limit=10**9)))
        assert worth_as_scored(state) == worth(solution)
