"""The tricks that need no search, and the cards that they rest on."""

import pytest

from tests.solving.diagrams import (
    NORTH,
    NORTH_SOUTH,
    SEATINGS,
    SPADES,
    at_least,
    hands_of,
    layout_of,
    named,
    taking,
)
from whistcore._search.solving.sure_tricks import SureTricks, _set_up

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
    ("2S 3S 2H / AS 3H 4H / AH KH QH / 5D 6D 7D", SPADES, "Y?N"),  # So does the leader.
    # A partner's winners count if the leader can reach them.
    ("AH 2C 2D / 3H 4C AD / AC KC 3D / 7H 8C 4D", None, "YYY"),
    ("AH 2H 2D / 3H 4H AD / AC KC 3D / 7H 8C 4D", None, "Y??"),
    # A spare trump gets the lead back, after the ace has been forced out. One is not two.
    ("2S KH QH / AH 2H 2D / 3H 4H 3D / 5H 6H 4D", SPADES, "YY?"),
    ("2S QH JH TH / AH KH 2H 2D / 3H 4H 3D 5D / 5H 6H 4D 6D", SPADES, "Y???"),
    ("2S 3S QH JH TH / AH KH 2H 2D 7D / 3H 4H 3D 5D 8D / 5H 6H 4D 6D 9D", SPADES, "YYY??"),
    # A trump that draws another is not spare.
    ("AS 2S QH JH TH / 3S AH KH 2H 2D / 3H 4H 3D 5D 8D / 5H 6H 4D 6D 9D", SPADES, "YY???"),
    # Nor is one that a foe can draw, or one that is needed to get the lead at all.
    ("2S 3S QH JH TH / AS AH KH AD KD / 3H 4H 3D 5D 8D / 5H 6H 4D 6D 9D", SPADES, "Y???N"),
    ("AD KD AH / 2S KH QH / 3H 4H 3D / 5H 6H 4D", SPADES, "Y?N"),
    ("2D 3D 4D / 2S AH KH / AS 5D 6D / 2C 3C 4C", SPADES, "Y??"),
    # Two foes' trumps fall together, if the long hand is on lead.
    ("2S 3S 4S / AS 2H 3H / 2D 3D 4D / KS 4H 5H", SPADES, "YYN"),
    ("2D 3D 4D / AS 2H 3H / 2S 3S 4S / KS 4H 5H", SPADES, "Y?N"),
    ("AS 2S 3S 4S / KS QS 2H 3H / 2D 3D 4D 5D / JS TS 4H 5H", SPADES, "YYYN"),
    # That gives up the lead, so it takes one more trump to set up a suit.
    ("2S 3S KH QH / AS AH 2H AD / 3H 4H 2D 3D / KS 5H 6H KD", SPADES, "Y??N"),
    ("2S 3S 4S KH QH / AS AH 2H AD QD / 3H 4H 2D 3D 4D / KS 5H 6H KD JD", SPADES, "YYY?N"),
    # One foe's trump is not worth the lead: it stays to be lost while the suit is set up.
    ("2S 3S KH QH / AS AH 2H AD / 3H 4H 2D 3D / QD 5H 6H KD", SPADES, "YY?N"),
]


@pytest.mark.parametrize(("diagram", "trump", "expected"), SURE)
def test_sure_tricks_in_every_seating_and_for_either_side(diagram, trump, expected):
    left, dealt = len(expected), hands_of(diagram)
    for seating in SEATINGS:
        leader, hands = seating[0], tuple(dealt[seating.index(seat)] for seat in range(4))
        on_lead = 1 << leader | 1 << seating[2]
        for attackers, letters in [(on_lead, "YN?"), (0b1111 - on_lead, "NY?")]:
            search = taking(attackers, trump)
            tricks = (search._start(hands, at_least(needed)) for needed in range(1, left + 1))
            proofs = [SureTricks(attackers).proof(trick, leader) for trick in tricks]
            found = "".join(letters[2 if proof < 0 else 1 - proof % 2] for proof in proofs)
            assert found == (expected if attackers == on_lead else expected[::-1])


def test_the_trumps_of_three_foes_fall_on_one_trick():
    search, hands = taking(NORTH, SPADES), hands_of("2S 3S 4S / AS 2H 3H / KS 2D 3D / QS 4H 5H")
    tricks = (search._start(hands, at_least(needed)) for needed in (2, 3))
    assert [SureTricks(NORTH).proof(trick, 0) % 2 for trick in tricks] == [1, 0]
    assert SureTricks(NORTH).proof(search._start(hands, at_least(2)), 0) == 1  # No rank matters.


@pytest.mark.parametrize(
    ("diagram", "needed", "grounds"),
    [
        ("2H 3H 4H / AS AH 3D / 4S 3S 2S / 5D 6D 7D", 2, ""),  # Length is enough.
        ("2H 3H 4H / 2S AH 3D / AS KS QS / 5D 6D 7D", 2, ""),
        ("2H 3H 4H / 2S AH 3D / AS KS QS / 5D 6D 7D", 1, ""),
        ("2H 3H 4H / 4S 3S 2S / AS KS QS / 5D 6D 7D", 2, "AS KS"),
        ("2H 3H 4H / 4S 3S 2S / AS KS QS / 5D 6D 7D", 1, "AS"),
        ("2H 3H 4H / KS 3S 2S / AS JS TS / 5D 6D 7D", 2, "AS KS JS TS"),
        ("AS AH KH / 2S 2D 3D / 4D 5D 6D / 7D 8D 9D", 3, "AS"),  # Nobody else has a heart.
        ("AS AH KH / 2S 2H 3D / 4D 5D 6D / 7D 8D 9D", 3, "AH AS"),
        ("AH 2C 2D / 3H 4C AD / AC KC 3D / 7H 8C 4D", 3, "AH AC"),  # Both partners' winners.
    ],
)
def test_the_cards_that_sure_tricks_rest_on(diagram, needed, grounds):
    search, hands = taking(NORTH_SOUTH, SPADES), hands_of(diagram)
    proof = SureTricks(NORTH_SOUTH).proof(search._start(hands, at_least(needed)), 0)
    assert (proof % 2, named(proof, hands, search)) == (1, grounds)


@pytest.mark.parametrize(
    ("rising", "tricks", "losses", "top_cards"),
    [
        ("EENN", 2, 0, 2),
        ("ESWNNE", 1, 1, 3),
        ("NEEN", 1, 0, 1),  # There is no call to play the small one.
        ("NNEEN", 2, 1, 1),  # Now there is: it leaves a long card.
        ("NNNEE", 1, 2, 0),
        ("NNNESW", 2, 1, 0),
    ],
)
def test_what_north_makes_of_a_side_suit(rising, tricks, losses, top_cards):
    _set_up(layout := layout_of(rising), 0)
    assert (layout.sure_tricks[0], layout.losses[0]) == (tricks, losses)
    assert layout.sure_cards[0] == sum(layout.ace >> step for step in range(top_cards))
