"""What a deal is worth once it has been settled."""

import pytest

import whistcore as wc
from tests.helpers import HEARTS, E, Kind, N, S, position
from whistcore._search.solving.values import value_as_scored

HANDS = "AH 7S", "KH 8S", "QH AS", "JH 9S"


@pytest.mark.parametrize(
    ("setup", "values"),
    [
        ({"trump": HEARTS, "tricks_won": {S: 4, E: 7}}, [4, 5, 6]),
        (
            {"contract": wc.Contract(Kind.SOLO, [N], 4, HEARTS), "tricks_won": {N: 3, E: 3}},
            [3, 4, 5],
        ),
        ({"contract": wc.Contract(Kind.PICOLO, [N]), "tricks_won": {E: 6}}, [0, 1, 0]),
    ],
)
def test_the_value_when_north_is_given_none_one_or_both_of_the_last_tricks(setup, values):
    state = position(*HANDS, **setup)
    assert [value_as_scored(wc.settle(state, N, tricks)) for tricks in range(3)] == values
