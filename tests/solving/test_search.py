"""The search's answers, with their winning ranks."""

import random

import pytest

from tests.solving.diagrams import (
    EAST_WEST,
    NORTH,
    NORTH_SOUTH,
    SPADES,
    at_least,
    budget_of,
    hands_of,
    named,
    taking,
)
from whistcore._search.solving.limits import OutOfPositionsError
from whistcore._search.solving.search import Search
from whistcore._search.solving.tactics import Shortcut
from whistcore._search.solving.taking import Taking


def shuffled_below(trick, proof, rng):
    """Deal out again each suit's cards that did not matter. Each seat keeps its number of them."""
    hands = [0, 0, 0, 0]
    for layout in trick.suits:
        held = [(1 << n, s) for n in range(53) for s in range(4) if layout.held[s] >> n & 1]
        small = [seat for card, seat in held if not card & proof]
        rng.shuffle(small)
        for card, seat in held:
            hands[seat if card & proof else small.pop()] |= card >> 1
    return tuple(hands)


@pytest.mark.parametrize("attackers", [NORTH, 0b0011, NORTH_SOUTH])
def test_an_answer_holds_however_the_cards_below_its_winning_ranks_lie(attackers):
    rng, changed = random.Random(attackers), 0
    for _ in range(40):
        drawn, leader = rng.sample(range(rng.choice([0, 13]), 52), 20), rng.randrange(4)
        hands = tuple(sum(1 << number for number in drawn[seat::4]) for seat in range(4))
        trump, goal = rng.choice([3, 3, None]), at_least(rng.randint(1, 4))
        search = taking(attackers, trump)
        trick = search._start(hands, goal)
        proof = search.between_tricks(trick, leader)
        other = shuffled_below(trick, proof, rng)
        changed += other != shuffled_below(trick, -1, rng)
        order = Taking(attackers)
        order.always_matter = (1 << 53) - 2
        plain = Search(trump, 5, order, Shortcut(), budget_of())
        assert plain.can_force(other, leader, [], goal) == proof % 2
    assert changed > 30


@pytest.mark.parametrize(
    ("diagram", "needed", "grounds"),
    [
        ("AH / KH / QH / 2C", 1, "AH"),
        ("2H / AC / KC / QC", 1, ""),  # Nobody follows.
        ("2H / 3H / 2S / 3C", 1, ""),  # Nobody overruffs.
        ("2H / 3H / 3S / 2S", 1, "3S"),
        # The cards that fell above a later winner count too.
        ("AH TH / KH 2C / QH 3C / 9H 8H", 2, "AH KH QH TH"),
        ("AH TH 9H / KH 2C 4C / QH 3C 5C / 4H 3H 2H", 3, "AH KH QH TH 9H"),
    ],
)
def test_the_winning_ranks(diagram, needed, grounds):
    search, hands = (
        Search(SPADES, 3, Taking(NORTH_SOUTH), Shortcut(), budget_of()),
        hands_of(diagram),
    )
    proof = search.between_tricks(search._start(hands, at_least(needed)), 0)
    assert (proof % 2, named(proof, hands, search)) == (1, grounds)


@pytest.mark.parametrize("attackers", [NORTH_SOUTH, EAST_WEST])
@pytest.mark.parametrize("leader", range(4))
def test_only_a_lead_that_worked_is_remembered(attackers, leader):
    goal = at_least(1 if attackers >> leader & 1 else 2)  # Either way, it needs one trick.
    for diagram, lead in [
        ("AH 2C / AC KC / 3H 3D / 4H 4D", "AH"),
        ("2H 2C / AH AC / 3H 3D / 4H KC", ""),
    ]:
        search, hands = taking(attackers, None), hands_of(diagram, leader)
        trick = search._start(hands, goal)
        trick.good_lead = trick.suits[1].held[leader]
        search.first_card(trick, leader)
        assert named(trick.good_lead, hands, search) == lead


def test_no_goal_and_every_goal_need_no_search():
    search, hands = taking(NORTH_SOUTH, None, budget_of(0)), hands_of("AH/2H/3H/4H")
    assert [search.can_force(hands, 0, [], goal) for goal in (0, 0b11)] == [False, True]
    assert [search.can_force((0,) * 4, 0, [], goal) for goal in (0b10, 0b01)] == [False, True]


@pytest.mark.parametrize("suit", "SCDH")
def test_one_search_tells_positions_apart(suit):
    search = taking(NORTH_SOUTH, None)
    for ranks, wins in [("A234", True), ("2A34", False), ("23A4", True)]:
        for leader in range(4):
            hands = hands_of("/".join(rank + suit for rank in ranks))
            assert search.can_force(hands, leader, [], 0b10) is wins


def test_the_lowest_card_of_a_whole_suit_leaves_the_hand():
    search = Search(SPADES, 4, Taking(NORTH), Shortcut(), budget_of())
    hands = hands_of("2H AS KS QS / 3H 4H 5H 6H / 7H 8H 9H TH / JH QH KH AH")
    assert [search.can_force(hands, 1, [], at_least(tricks)) for tricks in (3, 4)] == [True, False]


def test_the_limit_counts_positions():
    search, hands = taking(NORTH_SOUTH, None, budget_of(2)), hands_of("AH/2H/3H/4H")
    assert [search.can_force(hands, 0, [], 0b10) for _ in range(2)] == [True, True]
    with pytest.raises(OutOfPositionsError):
        search.can_force(hands, 0, [], 0b10)
