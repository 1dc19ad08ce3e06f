"""What a program that keeps its own state needs."""

import random

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    HEARTS,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    cards,
    finish,
    one_of_each_contract,
    position,
    raises,
)

HONOURS = wc.ClassicRules(honours=True)


@pytest.mark.parametrize(
    ("result", "before", "north", "east"),
    [
        (wc.ClassicResult(9), (0, 0), 3, 0),
        (wc.ClassicResult(7, 0), (0, 0), 1, 4),
        (wc.ClassicResult(7, 1), (0, 4), 1, 0),  # A side one short of the game counts no honours.
        (wc.ClassicResult(8, 1), (3, 0), 2, 0),  # Tricks have won the game first.
    ],
)
def test_a_classic_result_is_scored_by_the_points_before(result, before, north, east):
    points = wc.score_result(HONOURS, result, points_before=before).points
    assert points == {N: north, E: east, S: north, W: east}


def test_a_result_scores_as_the_deal_that_ended_so():
    for start in one_of_each_contract().values():
        score = wc.score(finish(start, random.Random(0)))
        assert (
            wc.score_result(start.rules, wc.ContractResult(score.contract, score.tricks)) == score
        )
    assert set(wc.score_result(CONTRACT, wc.ContractResult(None, 0)).points.values()) == {0}


def test_a_result_that_the_rules_cannot_have():
    low = wc.ContractResult(wc.Contract(Kind.SOLO, [N], 3, HEARTS), 3)
    with raises(wc.SetupError, "the lowest solo is 4, not 3"):
        wc.score_result(CONTRACT, low)
    with raises(wc.SetupError, "ClassicRules need a ClassicResult, not a ContractResult"):
        wc.score_result(CLASSIC, low)
    with raises(wc.SetupError, "points_before must be from 0 to 4, not 5"):
        wc.score_result(CLASSIC, wc.ClassicResult(7), points_before=(5, 0))
    with raises(wc.SetupError, "points_before is for classic whist only"):
        wc.score_result(CONTRACT, low, points_before=(1, 0))
    with raises(TypeError, "result must be a ClassicResult, not int"):
        wc.score_result(CLASSIC, 7)


@pytest.mark.parametrize("played", range(4))
@pytest.mark.parametrize(
    "setup", [{"trump": SPADES}, {"contract": wc.Contract(Kind.SOLO, [N], 4, SPADES)}]
)
def test_a_position_in_mid_trick_is_the_one_that_playing_reaches(played, setup):
    start = position("AH 7S", "KH 8S", "7C AS", "JH 9S", leader=E, **setup)
    trick = cards("KH AS JH")[:played]
    reached = after(start, *map(str, trick))
    assert (
        wc.from_position(start.rules, reached.hands, leader=E, trick=iter(trick), **setup)
        == reached
    )
    assert (reached.turn, reached.trick.cards) == ([E, S, W, N][played], trick)


def test_the_last_trick_may_be_in_progress():
    state = position("", "", "", "JH", trick=cards("AH KH 2S"), trump=SPADES)
    assert after(state, "JH").tricks_won == {N: 12, E: 0, S: 1, W: 0}


@pytest.mark.parametrize(
    ("hands", "trick", "message"),
    [
        (("7S", "8S", "AS", "9S"), "AH KH QH JH", "a trick in progress has up to 3 cards, not 4"),
        (("7S", "KH 8S", "QH AS", "JH 9S"), "JH", "JH is both in the trick and in West's hand"),
        (("7S", "8S", "QH AS", "JH 9S"), "AH AH", "the trick has AH twice"),
        (
            ("7S", "KH", "QH AS", "JH 9S"),
            "AH 8S",
            "8S cannot have been played to the trick: East must",
        ),
        (("7S 8C", "KH 8S", "QH AS", "JH 9S"), "AH", "in the trick, the hands must be of one size"),
        (("7S", "KH 8S", "QH AS", "JH 9S"), "2H", "the trick has 2H, which is not in a 32-card"),
    ],
)
def test_a_trick_that_cannot_be_in_progress(hands, trick, message):
    with raises(wc.SetupError, message) as caught:
        position(*hands, trick=cards(trick), contract=wc.Contract(Kind.SOLO, [N], 4, SPADES))
    assert "trick" not in wc.describe(caught.value, "fr")


def test_a_trick_must_be_in_order():
    with raises(TypeError, "the trick must be in order"):
        position("", "", "2H", "JH", trick=set(cards("AH KH")), trump=SPADES)
