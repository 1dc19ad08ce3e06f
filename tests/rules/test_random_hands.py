import itertools
import random
from collections import Counter

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    CLUBS,
    CONTRACT,
    DIAMONDS,
    HEARTS,
    SPADES,
    E,
    N,
    S,
    W,
    cards,
    diagram,
    raises,
)


def test_a_request_that_random_deals_almost_never_meet():
    hearts, rng = cards("AH KH QH JH TH"), random.Random(0)
    request = {"holding": {S: hearts}, "void_in": {S: [CLUBS, DIAMONDS]}}
    deals = [wc.random_hands(CLASSIC, rng, **request) for _ in range(20)]
    assert len(set(deals)) == 20
    for hands in deals:
        assert wc.from_hands(CLASSIC, hands, dealer=N, trump=HEARTS).hands == hands
        assert set(hearts) <= set(hands[S])
        assert {card.suit for card in hands[S]} <= {HEARTS, SPADES}


def test_it_is_uniform_over_a_full_enumeration():
    holding = diagram(
        "7S 8S 9S TS JS QS", "7C 8C 9C TC JC QC", "7D 8D 9D TD JD QD", "7H 8H 9H TH JH QH AH"
    )
    void_in = {N: [HEARTS, CLUBS], E: [DIAMONDS], W: [SPADES]}
    fitting = set()
    for order in itertools.permutations(cards("KS AS KC AC KD AD KH")):
        added = dict(zip(wc.Seat, [order[:2], order[2:4], order[4:6], order[6:]], strict=True))
        if not any(card.suit in void_in.get(seat, ()) for seat in added for card in added[seat]):
            fitting.add(tuple(tuple(sorted(holding[seat] + added[seat])) for seat in wc.Seat))
    rng, each = random.Random(0), 100
    drawn = Counter(
        tuple(wc.random_hands(CONTRACT, rng, holding=holding, void_in=void_in).values())
        for _ in range(each * len(fitting))
    )
    assert set(drawn) == fitting
    freedom = len(fitting) - 1
    chi_square = sum((count - each) ** 2 / each for count in drawn.values())
    assert freedom > 50
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5


def test_everything_or_nothing_may_be_asked():
    hands = wc.deal(CONTRACT, seed=0).hands
    assert wc.random_hands(CONTRACT, random.Random(0), holding=hands) == hands
    first, again = (wc.random_hands(CLASSIC, random.Random(1)) for _ in range(2))
    assert (first, len({card for hand in first.values() for card in hand})) == (again, 52)
    assert wc.random_hands(CLASSIC, random.Random(1), void_in={N: [HEARTS] * 52})


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"holding": {N: cards("AH"), W: cards("AH")}}, "AH is in both North's and West's hands"),
        ({"holding": {N: cards("2H")}}, "2H, which is not in a 32-card deck"),
        ({"holding": {E: cards("7H 8H 9H TH JH QH KH AH AS")}}, "East can hold 8 cards, not 9"),
        ({"holding": {N: cards("AH")}, "void_in": {N: [HEARTS]}}, "North cannot both hold AH"),
        ({"holding": {N: cards("AH 7H")}, "void_in": {N: [HEARTS]}}, "North cannot both hold 7H"),
        ({"void_in": dict.fromkeys(wc.Seat, (HEARTS,))}, "no deal fits those voids"),
        ({"void_in": {N: wc.Suit}}, "no deal fits those voids"),
        ({"void_in": dict.fromkeys([N, E, S], (HEARTS, CLUBS))}, "no deal fits those voids"),
        ({"holding": {E: cards("AS")}, "void_in": {N: [CLUBS, DIAMONDS, HEARTS]}}, "no deal fits"),
    ],
)
def test_a_request_that_no_deal_meets(request_, message):
    with raises(wc.SetupError, message):
        wc.random_hands(CONTRACT, random.Random(0), **request_)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"holding": cards("AH")}, "holding must be a mapping of Seat to cards"),
        ({"holding": {"N": ()}}, "a key of holding must be a Seat"),
        ({"void_in": {N: HEARTS}}, "an iterable of Suit, such as [suit], not Suit"),
        ({"void_in": {N: "H"}}, "an iterable of Suit, such as [suit], not str"),
        ({"void_in": {N: [wc.NO_TRUMP]}}, "each suit in void_in must be a Suit"),
    ],
)
def test_a_request_of_the_wrong_type(request_, message):
    with raises(TypeError, message):
        wc.random_hands(CONTRACT, random.Random(0), **request_)


def test_an_endless_list_of_voids_is_refused():
    with raises(wc.SetupError, "void_in lists more than 52 suits"):
        wc.random_hands(CLASSIC, random.Random(0), void_in={N: itertools.repeat(HEARTS)})
