"""A suit's facts, against plain counts of its cards."""

import random

import pytest

from tests.solving.diagrams import (
    NORTH,
    budget_of,
    layout_of,
    named,
)
from whistcore._search.solving.search import Search
from whistcore._search.solving.tactics import Shortcut
from whistcore._search.solving.taking import Taking


@pytest.mark.parametrize("suit", range(4))
def test_a_layout_says_who_holds_what(suit):
    rng = random.Random(suit)
    for rising in ["N" * 13, *("".join(rng.choices("NESW", k=1 + n % 13)) for n in range(65))]:
        layout, ace = layout_of(rising, suit), 1 << 13 * (suit + 1)
        held = [[ace >> at for at, s in enumerate(rising[::-1]) if s == seat] for seat in "NESW"]
        lengths = list(map(len, held))
        assert (layout.held, layout.lengths) == (list(map(sum, held)), lengths)
        assert layout.tops == [max(each, default=0) for each in held]
        assert layout.shape == int("".join(f"{length:x}" for length in lengths), 14)
        assert layout.seats == sum(1 << seat for seat in range(4) if lengths[seat])
        assert layout.singletons == sum(1 << seat for seat in range(4) if lengths[seat] == 1)
        assert layout.longest_seat == lengths.index(max(lengths))
        for seats in range(1, 16):
            chosen = [held[seat] for seat in range(4) if seats >> seat & 1]
            assert layout.held_by(seats) == sum(map(sum, chosen))
            assert layout.shortest(seats) == min(map(len, chosen))
            assert layout.longest(seats) == max(map(len, chosen))


def test_a_trick_finds_each_card_of_a_whole_deal():
    search = Search(None, 13, Taking(NORTH), Shortcut(), budget_of())
    hands = tuple(sum(1 << number for number in range(seat, 52, 4)) for seat in range(4))
    trick = search._start(hands, 1)
    assert [trick.suit_of(2 << number).suit for number in range(52)] == sorted([0, 1, 2, 3] * 13)
    assert [trick.hand(seat) for seat in range(4)] == [2 * hand for hand in hands]
    assert named(trick.tops(0), hands, search) == "JH QD KC AS"
