"""The parts of the solver that spare it a search. A slip in one may show only in a rare deal."""

import itertools
import random

import pytest

import whistcore as wc
from tests.helpers import cards
from whistcore._search.solving.layouts import Layouts
from whistcore._search.solving.ordering import Ducking, Taking
from whistcore._search.solving.search import OutOfPositionsError, Search, Spot
from whistcore._search.solving.shortcuts import SafeHand, SureTricks, danger
from whistcore._search.solving.sides import Sides
from whistcore._search.solving.table import Table
from whistcore._values.masks import mask_of

NORTH_SOUTH, EAST_WEST, SPADES = 0b0101, 0b1010, 0


def suits_of(diagram, trump=None, turns=0):
    """The hands go clockwise from North, and are then moved round the table."""
    hands = diagram.split("/")
    owners = {card: (at + turns) % 4 for at, hand in enumerate(hands) for card in cards(hand)}
    rising, layouts = sorted(owners, key=lambda card: card.rank.value), Layouts(trump)
    return [
        layouts.find(at, tuple(owners[card] for card in rising if card.suit is suit))
        for at, suit in enumerate(wc.Suit)
    ]


# North leads. Can North and South take 1, 2... tricks? Yes, no, or it takes a search.
SURE = [
    ("AH KH 2D / 3H 4H AD / 5H 6H 3D / 7H 8H 4D", None, "YY?"),
    ("AH AC 2D / 3H 4C AD / 5H 6C 3D / 7H 8C 4D", None, "YY?"),
    # A small card wins once the top ones have drawn the rest, a partner's too.
    ("AH KH 2H 2D / 3H 4H AD KD / 5H 6H 3D 4D / 7H 8H 5D 6D", None, "YYY?"),
    ("AH KH 2H 2D / 3H 7D AD KD / 5H 8D 3D 4D / 7H 9D 5D 6D", None, "YYY?"),
    ("AH KH 2H 2D / 3H 4H 9H KD / 5H 6H 3D 4D / 7H 8H 5D 6D", None, "YY??"),
    ("AH KH 2H 2D / 3H 4H AD KD / 5H 6H 9H 4D / 7H 8H 5D 6D", None, "YY??"),
    ("AH KH 2H 2D / 3H 4H AD KD / 5H 6H 3D 4D / 7H 8H 9H 6D", None, "YY??"),
    # Trumps win whoever leads, but for one under each higher trump of a foe.
    ("2H 3H 4H / AH 2D 3D / AS KS 4D / 5D 6D 7D", SPADES, "YY?"),
    ("2H 3H 4H / AS AH 3D / KS QS 4D / 5D 6D 7D", SPADES, "Y?N"),
    ("2H 3H 4H / AS AH 3D / KS QS JS / 5D 6D 7D", SPADES, "YYN"),
    ("2H 3H 4H / AS AH 3D / QS JS 4D / KS 6D 7D", SPADES, "??N"),
    ("AS 3H 4H / AH 2D 3D / KS QS 4D / 5D 6D 7D", SPADES, "YY?"),
    # Side winners count once the trumps are drawn, or while the foe with trumps must follow.
    ("AS AH KH / 2S 2D 3D / 4D 5D 6D / 7D 8D 9D", SPADES, "YYY"),
    ("AS AH KH / 2S 3S 3D / 4D 5D 6D / 7D 8D 9D", SPADES, "Y?N"),
    ("AH KH QH 2D / 2S 2H 3H AD / 4D 5D 6D 3D / 7D 8D 9D TD", SPADES, "YY?N"),
    # A partner who has only trumps left takes the lead away.
    ("AH KH 2D / AS 3H 4H / 2S 3S 3D / 7D 8D 9D", SPADES, "Y?N"),
    ("AH KH QH / AD 3H 4H / 2S 3S 3D / 7D 8D 9D", SPADES, "YYY"),
]


@pytest.mark.parametrize(("diagram", "trump", "expected"), SURE)
def test_sure_tricks_from_every_seat_and_for_either_side(diagram, trump, expected):
    left = len(expected)
    for turns in range(4):
        on_lead = EAST_WEST if turns % 2 else NORTH_SOUTH
        for attackers, letters in [(on_lead, "YN?"), (0b1111 - on_lead, "NY?")]:
            shortcut, suits = SureTricks(Sides(attackers), trump), suits_of(diagram, trump, turns)
            goals = [(2 << left) - (1 << needed) for needed in range(1, left + 1)]
            answers = [shortcut.answer(suits, turns, left, goal) for goal in goals]
            found = "".join(letters[[True, False, None].index(answer)] for answer in answers)
            assert found == (expected if attackers == on_lead else expected[::-1])


@pytest.mark.parametrize(
    ("rising", "count"),
    [("NE", 0), ("EN", 1), ("ESN", 2), ("NES", 0), ("NESN", 1), ("NENS", 0), ("NNESN", 0)],
)
def test_the_leads_that_north_cannot_get_under(rising, count):
    assert danger(Layouts(None).find(0, tuple(map("NESW".index, rising))), 0) == count


def test_a_safe_hand_takes_no_more_tricks_unless_it_is_on_lead():
    answer = SafeHand(Sides(0b0001)).answer
    safe = suits_of("7H 9H / 8H 7D / TH 8D / JH 9D")
    unsafe = suits_of("7H AD / 8H 7D / TH 8D / JH 9D")
    no_trick, one_trick = 0b01, 0b10
    assert answer(safe, 1, 2, no_trick) is True
    assert answer(safe, 0, 2, no_trick) is answer(safe, 1, 2, one_trick) is None
    assert answer(unsafe, 1, 2, no_trick) is None


@pytest.mark.parametrize("order", [Taking, Ducking])
def test_the_search_is_offered_each_legal_card_that_differs_once(order):
    rng = random.Random(0)
    for _ in range(300):
        trump = rng.choice([None, 0, 3]) if order is Taking else None
        owners = [tuple(rng.choices(range(4), k=rng.randrange(8))) for _ in range(4)]
        suits = [Layouts(trump).find(suit, each) for suit, each in enumerate(owners)]
        seat, led, winner = (rng.randrange(4) for _ in range(3))
        # The lowest card of each of the seat's runs, as its bit.
        held = [
            [1 << 13 * suit + at for at, s in enumerate(each) if s == seat != (None, *each)[at]]
            for suit, each in enumerate(owners)
        ]
        hand = sorted(itertools.chain(*held))
        offer = order(Sides(rng.choice([1, 2, 4, 8] + [3, 5] * (order is Taking))), trump)
        assert (
            sorted(bit for _, (bit, _), _ in offer.leads(suits, seat, rng.choice([1, 2]))) == hand
        )
        replies = offer.replies(
            suits, suits[led], seat, rng.randrange(3), rng.randint(1, 20), winner
        )
        assert sorted(bit for bit, _ in replies) == (held[led] or hand)
        assert all(
            bool(power) == ((bit.bit_length() - 1) // 13 in (led, trump)) for bit, power in replies
        )


def test_a_layout_knows_who_holds_the_suit_and_how_high():
    layout = Layouts(None).find(0, (0, 1, 0, 2, 1, 0))  # Powers count from 1, at the lowest card.
    assert (layout.holders, layout.tops) == ((1, 1, 1, 0), [6, 5, 4, 0])


def test_sides():
    sides = Sides(0b0011)
    assert sides.attacks == [True, True, False, False]
    assert (sides.allies, sides.foes) == ([[1], [0], [3], [2]], [[2, 3], [2, 3], [0, 1], [0, 1]])
    assert sides.to_come[0] == [([], []), ([1], []), ([1], [2])]


def test_the_table_answers_only_what_follows_from_what_it_was_told():
    table = Table()
    table.store(7, 0b0110, True)
    answers = [table.answer(7, goal) for goal in (0b0110, 0b1110, 0b0100, 1)]
    assert answers == [True, True, None, None]
    table.store(7, 0b1100, False)
    assert [table.answer(7, goal) for goal in (0b1100, 0b1000, 0b0110)] == [False, False, True]


def last_trick(ranks, suit, leader):
    return Spot(tuple(mask_of(cards(rank + suit)) for rank in ranks), leader, ())


@pytest.mark.parametrize("suit", "SCDH")
def test_one_search_tells_positions_apart(suit):
    search = Search(NORTH_SOUTH, wc.NO_TRUMP, is_ducking=False, limit=100)
    for ranks, wins in [("A234", True), ("2A34", False), ("23A4", True)]:
        for leader in range(4):
            assert search.can_force(last_trick(ranks, suit, leader), 0b10) is wins


def test_the_limit_counts_positions():
    search = Search(NORTH_SOUTH, wc.NO_TRUMP, is_ducking=False, limit=2)
    spot = last_trick("A234", "H", 0)
    assert [search.can_force(spot, 0b10), search.can_force(spot, 0b11)] == [True, True]
    with pytest.raises(OutOfPositionsError):
        search.can_force(spot, 0b10)
