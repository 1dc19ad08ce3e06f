"""What a program that keeps its own state needs."""

import random

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    HEARTS,
    E,
    Kind,
    N,
    S,
    W,
    finish,
    one_of_each_contract,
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
