"""What an order learns from the search, and the first guess at a value."""

import pytest

from tests.solving.diagrams import NORTH_SOUTH, SPADES, at_least, budget_of, hands_of, named, taking
from whistcore._search.solving.search import Search
from whistcore._search.solving.tactics import Shortcut
from whistcore._search.solving.taking import Taking, likely_total
from whistcore._values.cards import Suit

HANDS = hands_of("AH 2H 2C 2D / 3H KH AC 3D / 4H 5H 4C 4D / 6H 7H 5C 5D")


class LowestFirst(Taking):
    """It writes down what it is told to learn."""

    def __init__(self):
        super().__init__(NORTH_SOUTH)
        self.lessons = []

    def lead(self, trick, seat, untried):
        return untried & -untried

    def learn(self, trick, seat, to_come, card, failed):
        self.lessons.append((seat, to_come, card, failed))


@pytest.mark.parametrize(
    ("diagram", "lessons"),
    [
        ("AS 2C 2H / 2S AC KC / 3S 3C 3H / 4S 4C AH", []),
        ("2S 2C AH / AS AC KS / 3S 3C 3H / 4S 4C 4H", [(0, 3, "AH", "2C 2S")]),
    ],
)
def test_an_order_is_told_of_a_card_that_works_only_after_others_have_failed(diagram, lessons):
    order, hands = LowestFirst(), hands_of(diagram)
    search = Search(None, 3, order, Shortcut(), budget_of())
    assert search.can_force(hands, 0, [], at_least(1))
    told = [
        (seat, to_come, named(card, hands, search), named(failed, hands, search))
        for seat, to_come, card, failed in order.lessons
    ]
    assert told == lessons


def test_a_lead_that_worked_comes_before_those_that_failed():
    order, trick = Taking(NORTH_SOUTH), taking(NORTH_SOUTH, None)._start(HANDS, at_least(1))
    hand, low_heart = trick.hand(0), trick.suits[Suit.HEARTS._index].ace >> 7
    assert order.lead(trick, 0, hand) != low_heart
    order.learn(trick, 0, 3, low_heart, hand - low_heart)
    assert order.lead(trick, 0, hand) == low_heart


@pytest.mark.parametrize("suit", [Suit.CLUBS, Suit.DIAMONDS])
def test_a_discard_that_worked_comes_first(suit):
    order, trick = Taking(NORTH_SOUTH), taking(NORTH_SOUTH, None)._start(HANDS, at_least(1))
    hand, card = trick.hand(0), trick.suits[suit._index].held[0]
    order.learn(trick, 0, 1, card, hand - card)
    assert order.discard(trick, 0, hand) == card


@pytest.mark.parametrize(
    ("diagram", "trump", "tricks"),
    [
        ("AH KH / 2H 3H / QH JH / 4H 5H", None, 2),
        ("2H 3H / AH KH / 4H 5H / QH JH", None, 0),
        ("2S 3S / AH KH / QH JH / 4H 5H", SPADES, 2),
        ("AH KH / AS KS / 2H 3H / QS JS", SPADES, 0),
    ],
)
def test_the_first_guess_is_right_where_one_side_takes_every_trick(diagram, trump, tricks):
    assert likely_total(hands_of(diagram), NORTH_SOUTH, trump, won=5) == 5 + tricks
