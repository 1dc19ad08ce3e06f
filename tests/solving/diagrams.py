"""Small positions, in the search's own terms."""

import itertools

from tests.helpers import cards
from whistcore._search.solving.layouts import Layout
from whistcore._search.solving.search import Budget, Search
from whistcore._search.solving.sure_tricks import SureTricks
from whistcore._search.solving.taking import Taking
from whistcore._values.masks import cards_in, mask_of

NORTH, NORTH_SOUTH, EAST_WEST, SPADES = 0b0001, 0b0101, 0b1010, 0
SEATINGS = list(itertools.permutations(range(4)))


def budget_of(positions=10**6):
    budget = Budget()
    budget.left = positions
    return budget


def taking(attackers, trump, budget=None):
    return Search(trump, 8, Taking(attackers), SureTricks(attackers), budget or budget_of())


def hands_of(diagram, turns=0):
    """The hands go clockwise from North, and are then moved round the table."""
    hands = [mask_of(cards(hand)) for hand in diagram.split("/")]
    return tuple(hands[seat - turns] for seat in range(4))


def at_least(tricks):
    return (1 << 14) - (1 << tricks)


def layout_of(rising, suit=0, seating=range(4)):
    """Make a suit from the seats that hold its cards, lowest first."""
    places = (13 * seating["NESW".index(seat)] + at for at, seat in enumerate(rising))
    return Layout(suit, sum(1 << place + 13 - len(rising) for place in places))


def named(mask, hands, search):
    """Name the cards of a mask by suit, highest first. The search's ranks have moved up."""
    trick, held = search._start(hands, 1), reversed(cards_in(sum(hands)))
    return " ".join(str(card) for card in held if mask & search._card(trick, hands, card._number))
