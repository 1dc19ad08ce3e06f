"""What the search remembers."""

import itertools

import pytest

from tests.solving.diagrams import (
    NORTH,
    hands_of,
    taking,
)
from whistcore._search.solving import table


def fact(shape=7, goal=0b0110, east_or_west=0b1000, proof=0):
    made = table.Fact()
    made.shape, made.goal, made.east_or_west, made.proof = shape, goal, east_or_west, proof
    return made


def test_the_table_answers_only_what_follows_from_what_it_was_told():
    known, forced, missed = table.Table(1, every_card_matters=False), 0b1001, 0b1000
    known.store(fact(goal=0b0110, proof=forced))
    answers = [known.recall(fact(goal=goal)) for goal in (0b0110, 0b1110, 0b0100, 1)]
    assert answers == [forced, forced, -1, -1]
    known.store(fact(goal=0b1100, proof=missed))
    answers = [known.recall(fact(goal=goal)) for goal in (0b1100, 0b1000, 0b0110)]
    assert answers == [missed, missed, forced]
    others = [fact(east_or_west=0b1100), fact(east_or_west=0b0100), fact(shape=10)]
    assert list(map(known.recall, others)) == [forced, -1, -1]


@pytest.mark.parametrize(("most", "slots", "kept"), [(20, 99, 10), (10**6, 1, 3 * 386)])
def test_the_table_is_bounded_and_so_is_each_of_its_lists(most, slots, kept, monkeypatch):
    monkeypatch.setattr(table, "MOST_FACTS", most)
    small, shapes = table.Table(slots, every_card_matters=False), range(3 * 770)
    for shape in shapes:
        small.store(fact(shape))
    assert sum(small.recall(fact(shape)) == 0 for shape in shapes) == kept


@pytest.mark.parametrize("every_card_matters", [False, True])
def test_a_fact_about_every_card_answers_for_no_other_position(every_card_matters):
    search, known = taking(NORTH, None), table.Table(1, every_card_matters)

    def asked(ranks, leader):
        hands = hands_of("/".join(f"{rank}H" for rank in ranks))
        return known.question(search._start(hands, 0b10), leader)

    positions = list(itertools.product(itertools.permutations("AKQJ"), range(4)))
    for position in positions:
        told = asked(*position)
        assert known.recall(told) == -1
        told.proof = 0b1111 << 49
        known.store(told)
    assert {known.recall(asked(*position)) for position in positions} == {0b1111 << 49}


def test_a_fact_that_does_not_answer_still_suggests_its_lead():
    known, told, asked = table.Table(1, every_card_matters=False), fact(proof=0b1001), fact(goal=1)
    told.good_lead = 0b1000
    known.store(told)
    assert (asked.good_lead, known.recall(asked), asked.good_lead) == (0, -1, 0b1000)
