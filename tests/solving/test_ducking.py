"""The cards that are tried in a misère or a Picolo, and its shortcuts."""

import pytest

from tests.helpers import cards
from tests.solving.diagrams import NORTH, SEATINGS, budget_of, hands_of, layout_of, named
from whistcore._search.solving.ducking import Ducking, danger
from whistcore._search.solving.free_lead import FreeLead, _KeepingLow
from whistcore._search.solving.search import Search
from whistcore._search.solving.tactics import Shortcut


@pytest.mark.parametrize(
    ("rising", "caught_on_round"),
    [
        ("NE", 0),
        ("EN", 1),
        ("NES", 0),
        ("NENS", 0),
        ("NESN", 0),  # East and South both follow to the first round, and have no other card.
        ("NESNS", 2),
        ("NEEN", 2),
        ("NNEESSWWN", 0),  # Nobody can lead a third round.
        ("NNEESSWWNW", 3),
    ],
)
def test_the_round_on_which_north_can_be_caught(rising, caught_on_round):
    found = {danger(layout_of(rising, seating=seating), seating[0]) for seating in SEATINGS}
    assert found == {caught_on_round}


@pytest.mark.parametrize(
    ("diagram", "leader", "goal", "is_sure", "is_made"),
    [
        ("7H 9H / 8H 7D / TH 8D / JH 9D", 1, 0b01, True, True),
        ("7H 9H / 8H 7D / TH 8D / JH 9D", 0, 0b01, False, True),  # North is on lead.
        ("7H 9H / 8H 7D / TH 8D / JH 9D", 1, 0b10, False, False),  # North wants a trick.
        ("7H AD / 8H 7D / TH 8D / JH 9D", 1, 0b01, False, False),
        # West would have to be rid of the ace of hearts, but North throws the eight as soon.
        ("8H 2D / 7H AC / 9H KC / AH QC", 1, 0b01, True, True),
        # One defender gives South a discard, and then catches the five.
        ("5H 2C / 4H 3C / AH AD / KD QD", 1, 0b01, False, False),
        ("5H 2C / KD QD / AH AD / 4H 3C", 3, 0b01, False, False),
        # South could catch the ace, but never gets the lead.
        ("AH 2D / AC KC / 7H 8H / QC JC", 1, 0b01, False, True),
    ],
)
def test_a_misere_is_sure_if_it_makes_whoever_leads(diagram, leader, goal, is_sure, is_made):
    for turns in range(4):
        declarer, hands, first = 1 << turns, hands_of(diagram, turns), (leader + turns) % 4
        shortcut = FreeLead(declarer, 2, budget_of())
        search = Search(None, 2, Ducking(declarer, is_plain=True), shortcut, budget_of())
        assert (shortcut.proof(search._start(hands, goal), first) > 0) is is_sure
        assert search.can_force(hands, first, [], goal) is is_made


def test_safe_suits_need_no_search():
    search = Search(None, 2, Ducking(NORTH, is_plain=True), Shortcut(), budget_of())
    trick = search._start(hands_of("2H 2C / 3H 3C / 4H 4C / 5H 5C"), 1)
    assert FreeLead(NORTH, 2, budget_of(1)).proof(trick, 1) > 0


def test_every_rank_matters_in_a_misere():
    search = Search(None, 1, Ducking(NORTH, is_plain=True), Shortcut(), budget_of())
    hands = hands_of("2H / AH / AS / 2S")
    assert named(search.between_tricks(search._start(hands, 1), 0), hands, search) == "AH 2H AS 2S"


class Fruitless(Search):
    """No card works, and so the seat tries all that its order offers."""

    def _after(self, _trick, seat, *rest):
        self.tried.append(rest[-1])
        return self._order.always_matter | ~self.attackers >> seat & 1


def tried(kind, diagram, leader, played, goal=1):
    """List the cards that the next seat tries, the same wherever North, the declarer, sits."""
    found, numbers = set(), [card._number for card in cards(played)]
    for turns in range(4):
        search = Fruitless(None, 8, kind(1 << turns, is_plain=True), Shortcut(), budget_of())
        search.tried, hands = [], hands_of(diagram, turns)
        search.can_force(hands, ("NESW".index(leader) + turns) % 4, numbers, goal)
        names = " ".join(named(gone, hands, search) for gone in search.tried).split()
        found.add(" ".join(name for name in names if name not in played))
    (only,) = found
    return only


@pytest.mark.parametrize(
    ("diagram", "leader", "played", "goal", "expected"),
    [
        # The declarer ducks as high as it can, under a card that is played or must be.
        ("QH 7H 5H / 9H / 6H / 2H", "E", "9H 6H 2H", 1, "7H"),
        ("QH 7H 5H / 9H / 6H / 2H", "W", "2H", 1, "7H"),
        ("QH 7H 5H / 6H / 9H / 2H", "W", "2H", 1, "7H"),
        ("QH 7H 5H / 9H 6H / 3H / 2H", "W", "2H", 1, "5H"),
        ("QH 7H 5H / 9H 3H / 6H / 2H", "W", "2H", 1, "5H"),
        ("QH TH / 9H JH / 6H / 2H", "E", "9H 6H 2H", 1, "QH"),
        ("QC 5C / 9H 6C / 6H / 2H", "E", "9H 6H 2H", 1, "QC"),
        # A Picolo tries for its trick, and then for the best duck.
        ("AH QH 7H 5H / 9H KH / 6H / 2H", "E", "9H 6H 2H", 0b10, "AH 7H 5H QH"),
        ("QC 5C / 9H 6C / 6H / 2H", "E", "9H 6H 2H", 0b10, "QC 5C"),
        # A defender first stays under the declarer, while that may catch it.
        ("9H / QH 7H 5H / 6H / 2H", "N", "9H", 1, "7H 5H QH"),
        ("9H AH / 6H / 2H / QH 7H 5H", "S", "2H", 1, "7H 5H QH"),
        ("9H AH / 2H / QH 7H 5H / 6H", "E", "2H", 1, "7H 5H QH"),
        ("9H AH / 6H / TH / QH 7H 5H", "S", "TH", 1, "QH 7H 5H"),
        ("9H / TH / QH 7H 5H / 6H", "N", "9H TH", 1, "QH 7H 5H"),
        ("9H / QH 7H 5H / 6H / TH", "W", "TH 9H", 1, "QH 7H 5H"),
    ],
)
def test_the_replies_that_are_tried_and_their_order(diagram, leader, played, goal, expected):
    assert tried(Ducking, diagram, leader, played, goal) == expected


@pytest.mark.parametrize(
    ("diagram", "leader", "played", "expected"),
    [
        ("9H 6H / QH 8H 5H 3H / JH 4H / 2C", "E", "", "QH 8H 5H"),
        ("2H / QH 8H 5H / JH 6H / 2C", "E", "", "QH"),  # The suit is safe.
        ("9H / QH 7H 5H / 6H / 2H", "N", "9H", "QH 7H"),
        ("9H / TH / QH 7H 5H / 6H", "N", "9H TH", "QH"),  # The declarer has got under.
        ("9H / QH 7H 5H / 6H / TH", "W", "TH 9H", "QH"),
        ("KH 9H 4H / 2H / 6H / AH JH 7H 5H 3H", "S", "6H", "AH JH 7H"),
        ("KH 9H 4H / 6H / AH JH 7H 5H 3H / 2H", "E", "6H", "AH JH 7H"),
        ("9H / QC 5C AD 3D / 6C 4D / 2H", "N", "9H", "QC AD"),
        ("QH 7H 5H / 9H / 6H / 2H", "E", "9H 6H 2H", "7H"),
    ],
)
def test_defenders_who_need_no_lead_keep_their_lower_cards(diagram, leader, played, expected):
    assert {*tried(_KeepingLow, diagram, leader, played).split()} == {*expected.split()}
