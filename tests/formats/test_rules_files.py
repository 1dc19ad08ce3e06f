"""A club's own short file: ``without``, ``with``, and amounts as a rule book gives them."""

import pytest

import whistcore as wc
from tests.helpers import COLOUR, SOLO_WHIST, raises
from whistcore import boston, records

TWEE = {"name": "twee", "who": "alone", "trump": "none", "tricks": [2, 2], "points": 9}


def loaded(variant="solo-whist", **keys):
    return records.load_rules({"variant": variant, **{k.rstrip("_"): v for k, v in keys.items()}})


def names(rules):
    return [terms.name for terms in rules.ladder]


def test_a_file_with_all_three():
    rules = loaded(
        "colour-whist",
        without=["misere-ouverte"],
        points={"samen 8": {"made": 7, "over": 3, "under": 3, "all_tricks": 30}},
        with_=[{"name": "picolo", "first_call_only": True}, TWEE | {"above": "picolo"}],
    )
    usual = [name for name in names(COLOUR) if name != "misere-ouverte"]
    assert names(rules) == [*usual[:11], "twee", *usual[11:]]
    assert rules.terms("duo 8").points == (*range(-31, -9, 3), 7, 10, 13, 16, 19, 30)
    assert rules.terms("picolo") == boston.Terms(
        "picolo", "alone", "none", range(1, 2), 8, shared=True, first_call_only=True
    )
    assert rules.terms("twee") == boston.Terms("twee", "alone", "none", range(2, 3), 9)
    assert records.loads(records.dumps(rules)) == rules


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ({"without": ["Open Misère", "slam", "duo 8"]}, [1, 2, 3, 4]),
        ({"without": [], "with": []}, [0, 1, 2, 3, 4, 5, 6]),
        ({"with": [{"name": "duo 8", "above": "grande misère"}]}, [1, 2, 0, 3, 4, 5, 6]),
        ({"with": [{"name": "chelem", "above": "duo 8"}]}, [0, 6, 1, 2, 3, 4, 5]),
        ({"with": [{"name": "chelem", "above": None}]}, [6, 0, 1, 2, 3, 4, 5]),
        ({"ladder": ["chelem", "duo 8"], "with": [{"name": "solo", "above": "slam"}]}, [6, 1, 0]),
    ],
)
def test_contracts_are_dropped_and_moved(keys, order):
    assert loaded(**keys).ladder == tuple(SOLO_WHIST.ladder[place] for place in order)


def test_a_new_contract_may_be_placed_above_another_and_be_given_points():
    drie = TWEE | {"name": "drie", "above": "twee"}
    rules = loaded(with_=[TWEE | {"above": "duo 8"}, drie], points={"drie": 4})
    assert names(rules)[:4] == ["duo 8", "twee", "drie", "solo 5"]
    assert rules.terms("drie").points == 4


def test_the_options_need_only_fit_the_final_ladder():
    turned = ["duo 8", "solo 5", "abondance-royale 9"]
    assert not loaded(turn_up=False, without=turned).turn_up


@pytest.mark.parametrize("key", ["ladder", "with"])
def test_figures_follow_the_contracts_new_tricks(key):
    harder, figures = {"name": "solo 5", "tricks": [11, 13]}, {"made": 2, "over": 1, "failed": 5}
    for keys in (
        {key: [harder | {"points": figures}]},
        {key: [harder], "points": {"solo": figures}},
    ):
        assert loaded(**keys).terms("solo 5").points == (-5,) * 11 + (2, 3, 4)
    with raises(wc.RecordError, f"{key}[0]: with these tricks, the usual row of solo 5 has +6"):
        loaded(**{key: [harder]})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"without": ["chelem", "rikken"]}, "without[1] must be one of duo 8, solo 5, "),
        ({"without": "chelem"}, "without must be a list, not text"),
        ({"without": ["chelem"] * 51}, "without is too long: the limit is 50"),
        ({"without": names(SOLO_WHIST)}, "ladder is empty"),
        ({"without": ["chelem"], "points": {"chelem": 1}}, "a key of points must be one of"),
        ({"with": ["chelem"]}, "with[0] must be an object, not text"),
        ({"with": [TWEE]}, "with[0]: twee is not in the ladder, so it needs the key 'above'"),
        ({"with": [TWEE | {"above": "picolo"}]}, "with[0].above must be one of duo 8, "),
        ({"with": [{"name": "chelem", "above": "chelem"}]}, "with[0].above must be one of"),
        ({"with": [{"name": "twee", "points": 1}]}, "with[0].name, in an object that lacks one"),
        ({"with": [{"name": "slam", "is_new": True}]}, "with[0] lacks the key 'who'"),
        ({"with": [{"name": "chelem"}, {"name": "slam"}]}, "with[1] is a second object for chelem"),
        ({"with": [{"name": "chelem", "below": "duo 8"}]}, "with[0] has an unknown key, 'below'"),
        ({"ladder": [{"name": "chelem", "above": None}]}, "ladder[0] has an unknown key, 'above'"),
        ({"points": {"spread": {"made": 1}}}, "points.misere-ouverte: an object of amounts is for"),
        ({"with": [TWEE | {"points": {"made": 1}}]}, "with[0].points: an object of amounts is for"),
        ({"points": {"solo": {"over": 1}}}, "points.solo 5 lacks the key 'made'"),
        ({"points": {"solo": {"made": 1, "tricks": 6}}}, "solo 5 has an unknown key, 'tricks'"),
        ({"points": {"solo": {"made": 1, "failed": -1}}}, "points.solo 5: failed must be from 0"),
        ({"points": {"solo": {"made": "1"}}}, "points.solo 5.made must be a whole number"),
        ({"points": {"solo": {"made": 1, "over": 10**6}}}, "an amount of points must be from"),
    ],
)
def test_an_error_names_the_key(keys, message):
    with raises(wc.RecordError, message):
        loaded(**keys)


def test_only_rules_on_their_own_take_the_shorthands():
    sheet = records.to_dict(wc.Scoresheet(SOLO_WHIST))
    for keys in ({"without": []}, {"ladder": [{"name": "chelem", "points": {"made": 1}}]}):
        with pytest.raises(wc.RecordError, match=r"unknown key|must be a whole number"):
            records.loads(sheet | {"rules": sheet["rules"] | keys})
