"""The parts of the solver that spare it a search. A slip in one may show only in a rare deal."""

import random

import pytest

from tests.helpers import cards
from whistcore._search.solving import table
from whistcore._search.solving.ducking import Ducking, danger
from whistcore._search.solving.free_lead import FreeLead
from whistcore._search.solving.layouts import Layout
from whistcore._search.solving.limits import OutOfPositionsError
from whistcore._search.solving.search import Budget, Search
from whistcore._search.solving.sure_tricks import SureTricks
from whistcore._search.solving.tactics import Shortcut
from whistcore._search.solving.taking import Taking
from whistcore._values.masks import mask_of

NORTH, NORTH_SOUTH, EAST_WEST, SPADES = 0b0001, 0b0101, 0b1010, 0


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
    ("AH KH QH 2D / 2S 2H 3H AD / 4D 5D 6D 3D / 7D 8D 9D TD", SPADES, "YYNN"),
    # A partner who has only trumps left takes the lead away.
    ("AH KH 2D / AS 3H 4H / 2S 3S 3D / 7D 8D 9D", SPADES, "Y?N"),
    ("AH KH QH / AD 3H 4H / 2S 3S 3D / 7D 8D 9D", SPADES, "YYY"),
    # A partner's winners count if the leader can reach them.
    ("AH 2C 2D / 3H 4C AD / AC KC 3D / 7H 8C 4D", None, "YYY"),
    ("AH 2H 2D / 3H 4H AD / AC KC 3D / 7H 8C 4D", None, "Y??"),
    # A spare trump gets the lead back, after the ace has been forced out. One is not two.
    ("2S KH QH / AH 2H 2D / 3H 4H 3D / 5H 6H 4D", SPADES, "YY?"),
    ("2S QH JH TH / AH KH 2H 2D / 3H 4H 3D 5D / 5H 6H 4D 6D", SPADES, "Y???"),
    ("2S 3S QH JH TH / AH KH 2H 2D 7D / 3H 4H 3D 5D 8D / 5H 6H 4D 6D 9D", SPADES, "YYY??"),
]


@pytest.mark.parametrize(("diagram", "trump", "expected"), SURE)
def test_sure_tricks_from_every_seat_and_for_either_side(diagram, trump, expected):
    left = len(expected)
    for turns in range(4):
        on_lead = EAST_WEST if turns % 2 else NORTH_SOUTH
        for attackers, letters in [(on_lead, "YN?"), (0b1111 - on_lead, "NY?")]:
            search, hands = taking(attackers, trump), hands_of(diagram, turns)
            tricks = (search._start(hands, at_least(needed)) for needed in range(1, left + 1))
            proofs = [SureTricks(attackers).proof(trick, turns) for trick in tricks]
            found = "".join(letters[2 if proof < 0 else 1 - proof % 2] for proof in proofs)
            assert found == (expected if attackers == on_lead else expected[::-1])


def layout_of(rising):
    lowest = 13 - len(rising)
    return Layout(0, sum(1 << 13 * "NESW".index(s) + lowest + at for at, s in enumerate(rising)))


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
    assert danger(layout_of(rising), 0) == caught_on_round


@pytest.mark.parametrize(
    ("diagram", "leader", "goal", "is_sure", "is_made"),
    [
        ("7H 9H / 8H 7D / TH 8D / JH 9D", 1, 0b01, True, True),
        ("7H 9H / 8H 7D / TH 8D / JH 9D", 0, 0b01, False, True),  # North is on lead.
        ("7H 9H / 8H 7D / TH 8D / JH 9D", 1, 0b10, False, False),  # North wants a trick.
        ("7H AD / 8H 7D / TH 8D / JH 9D", 1, 0b01, False, False),
        # West would have to be rid of the ace of hearts, but North throws the eight as soon.
        ("8H 2D / 7H AC / 9H KC / AH QC", 1, 0b01, True, True),
        # South could catch the ace, but never gets the lead.
        ("AH 2D / AC KC / 7H 8H / QC JC", 1, 0b01, False, True),
    ],
)
def test_a_misere_is_sure_if_it_makes_whoever_leads(diagram, leader, goal, is_sure, is_made):
    shortcut = FreeLead(NORTH, 2, budget_of())
    search = Search(None, 2, Ducking(NORTH, is_plain=True), shortcut, budget_of())
    assert (shortcut.proof(search._start(hands_of(diagram), goal), leader) > 0) is is_sure
    assert search.can_force(hands_of(diagram), leader, [], goal) is is_made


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


@pytest.mark.parametrize("suit", "SCDH")
def test_one_search_tells_positions_apart(suit):
    search = taking(NORTH_SOUTH, None)
    for ranks, wins in [("A234", True), ("2A34", False), ("23A4", True)]:
        for leader in range(4):
            hands = hands_of("/".join(rank + suit for rank in ranks))
            assert search.can_force(hands, leader, [], 0b10) is wins


def test_the_limit_counts_positions():
    search, hands = taking(NORTH_SOUTH, None, budget_of(2)), hands_of("AH/2H/3H/4H")
    assert [search.can_force(hands, 0, [], 0b10) for _ in range(2)] == [True, True]
    with pytest.raises(OutOfPositionsError):
        search.can_force(hands, 0, [], 0b10)
