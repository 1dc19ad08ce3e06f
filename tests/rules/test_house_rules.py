import attrs
import pytest

import whistcore as wc
from tests.helpers import HEARTS, E, Kind, N, S, W

ROW = [-15, -15, -15, -15, -15, 10, 12, 14, 20]
CLUB = wc.ContractRules(points={Kind.PICOLO: 24, (Kind.SOLO, 5): ROW, Kind.TROU: 9})
PAYING = attrs.evolve(CLUB, defenders_pay=True)
SOLO_5, SOLO_4 = (wc.Contract(Kind.SOLO, [S], level, HEARTS) for level in (5, 4))
PICOLO, TROU = wc.Contract(Kind.PICOLO, [S]), wc.Contract(Kind.TROU, [S, W])


def score(rules, contract, tricks):
    return wc.Scoresheet(rules).record_contract(contract, tricks).scores[0]


def test_points_hold_only_what_was_given_and_cannot_change():
    given = {Kind.TROU: 9, (Kind.SOLO, 5): list(ROW), Kind.PICOLO: 24}
    rules = wc.ContractRules(points=given)
    given[Kind.SOLO, 5][0] = given[Kind.TROU] = 0
    assert rules.points == {(Kind.SOLO, 5): tuple(ROW), Kind.PICOLO: 24, Kind.TROU: 9}
    assert (rules, hash(rules), repr(rules), len(rules.points)) == (CLUB, hash(CLUB), repr(CLUB), 3)
    with pytest.raises(TypeError):
        rules.points[Kind.TROU] = 1
    with pytest.raises(TypeError):
        rules.points.clear()
    assert type(attrs.asdict(wc.ContractRules())["points"]) is dict


def test_points_are_listed_in_one_order_however_they_were_given():
    keys = [(Kind.SOLO, 4), (Kind.SOLO, 6), (Kind.DUO, 5), Kind.PICOLO]
    assert list(wc.ContractRules(points=dict.fromkeys(keys[::-1], 1)).points) == keys


def test_the_rows_in_force():
    assert CLUB.points_by_tricks(Kind.SOLO, 5) == PAYING.points_by_tricks(Kind.SOLO, 5) == (*ROW,)
    assert CLUB.points_by_tricks(Kind.SOLO, 4) == (-8, -8, -8, -8, 8, 10, 12, 14, 16)
    assert CLUB.points_by_tricks(Kind.PICOLO) == (-24, 24, *[-24] * 7)
    assert CLUB.points_by_tricks(Kind.TROU) == (*[-9] * 6, 9, 9, 9)
    assert attrs.evolve(CLUB, trou_target=7).points_by_tricks(Kind.TROU) == (*[-9] * 7, 9, 9)
    for amount in (0, 10**6, -(10**6)):
        rules = wc.ContractRules(points={Kind.CHELEM: amount})
        assert rules.points_by_tricks(Kind.CHELEM)[-2:] == (-amount, amount)


def test_what_makes_a_contract_does_not_depend_on_its_amount():
    rules = wc.ContractRules(points={Kind.PICOLO: [5, -5, *[0] * 7]})
    scores = [score(rules, PICOLO, tricks) for tricks in range(3)]
    assert [(each.made, each.points[S]) for each in scores] == [(False, 5), (True, -5), (False, 0)]


def test_defenders_pay():
    rules = wc.ContractRules(defenders_pay=True)
    assert score(rules, SOLO_5, 4).points == {N: 10, E: 10, S: -30, W: 10}
    assert score(rules, TROU, 7).points == {N: -7, E: -7, S: 7, W: 7}
    assert score(PAYING, PICOLO, 1).points == {N: -24, E: -24, S: 72, W: -24}


@pytest.mark.parametrize(
    ("rules", "contract", "tricks", "english", "french"),
    [
        (CLUB, SOLO_5, 8, "+20", None),
        (CLUB, SOLO_5, 7, "+2 × 7 = +14", None),
        (CLUB, SOLO_5, 4, "−15", None),
        (CLUB, TROU, 8, "+9 each", "+9 chacun"),
        (wc.ContractRules(points={Kind.PICOLO: -3}), PICOLO, 1, "−3", None),
        (attrs.evolve(PAYING, points={Kind.PICOLO: 0}), PICOLO, 1, "0", None),
        (
            *(PAYING, SOLO_4, 3),
            "−3 × 2 × 4 = −24, and +8 for each defender",
            "−3 × 2 × 4 = −24, et +8 pour chaque défenseur",
        ),
        (
            *(PAYING, PICOLO, 1),
            "+3 × 24 = +72, and −24 for each defender",
            "+3 × 24 = +72, et −24 pour chaque défenseur",
        ),
        (
            *(PAYING, TROU, 5),
            "−9 each, and +9 for each defender",
            "−9 chacun, et +9 pour chaque défenseur",
        ),
    ],
)
def test_a_description_explains_what_was_really_scored(rules, contract, tricks, english, french):
    scored = score(rules, contract, tricks)
    assert wc.describe(scored).endswith(f": {english}")
    assert wc.describe(scored, "fr").endswith(f" : {french or english}")
