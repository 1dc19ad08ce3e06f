"""Record version 3: the 13-card games."""

import json
from pathlib import Path

import attrs
import jsonschema
import pytest

import whistcore as wc
from tests.boston.deals import THREE_ACES, changed, dealt, won
from tests.fixtures.version_3 import CLUB, HIGH, SAVED
from tests.helpers import CLASSIC, COLOUR, SOLO_WHIST, WIEZEN, E, N, W, after, auction, raises
from whistcore import boston, records
from whistcore._cli.main import main

VERSION_3 = Path(__file__).parents[1] / "fixtures/v3"
VALIDATOR = jsonschema.Draft202012Validator(records.schema())


def text_of(name):
    return (VERSION_3 / f"{name}.json").read_text()


@pytest.mark.parametrize(("name", "value"), SAVED.items(), ids=SAVED)
def test_every_version_3_file_opens_whole_and_is_written_the_same(name, value, capsys):
    text = text_of(name)
    assert (records.load_boston(text, expect=type(value)), records.dumps(value)) == (value, text)
    VALIDATOR.validate(json.loads(text))
    assert json.loads(text)["version"] == 3
    assert main(["check", str(VERSION_3 / f"{name}.json")]) == 0
    assert ": valid: " in capsys.readouterr().out
    assert records.loads(text) == value


def test_no_version_3_file_is_left_out():
    assert {path.stem for path in VERSION_3.glob("*.json")} == {*SAVED}


def test_load_boston_refuses_another_game():
    for value, game in [(auction(), "contract"), (CLASSIC, "classic")]:
        with raises(wc.RecordError, f"the record is of {game} whist: read it with loads"):
            records.load_boston(records.dumps(value))
    with raises(wc.RecordError, "holds a BostonRules, where a Match[BostonState] was expected"):
        records.load_boston('{"variant": "wiezen"}', expect=wc.Match[boston.BostonState])


def test_a_record_names_the_nearest_game_and_holds_only_what_differs():
    def written(rules):
        return records.to_dict(rules)["rules"]

    assert written(attrs.evolve(SOLO_WHIST)) == {"variant": "solo-whist"}
    assert written(attrs.evolve(WIEZEN, deals=3)) == {"variant": "wiezen", "deals": 3}
    ladder = written(changed(COLOUR, "picolo", points=10))["ladder"]
    assert ladder[9:12] == ["solo 8", {"name": "picolo", "points": 10}, "duo 13"]


def test_a_typed_file_spells_names_freely_and_has_a_short_form_for_amounts():
    typed = {
        "variant": " Colour Whist",
        "ladder": ["samen 8", {"name": "Piccolo", "shared": False}, "Grote miserie", "chelem"],
        "points": {"Picolo": 10, "duo 8": list(range(14))},
    }
    rules = records.load_boston(json.dumps(typed))
    assert [terms.name for terms in rules.ladder] == ["duo 8", "picolo", "grande-misere", "chelem"]
    assert rules.terms("picolo") == boston.Terms("picolo", "alone", "none", range(1, 2), 10)
    assert (rules.terms("duo 8").points, rules.parole_from) == (tuple(range(14)), 11)


def test_an_own_contract_may_have_another_word_for_a_games_as_its_name():
    rules = attrs.evolve(COLOUR, ladder=[*COLOUR.ladder, attrs.evolve(HIGH, name="piccolo")])
    assert records.load_boston(records.dumps(rules)) == rules


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ladder": ["duo 7"]}, "ladder[0] must be one of duo 8, solo 5, "),
        ({"ladder": ["miserie"]}, "must be one of petite-misere, grande-misere, not 'miserie'"),
        (
            {"ladder": [{"name": "own", "points": 1}]},
            "in an object that lacks one of who, trump, tricks, points",
        ),
        ({"ladder": [{"name": "picolo", "tricks": [1]}]}, "ladder[0].tricks must be two numbers"),
        ({"ladder": [{"name": "picolo", "who": "pair"}]}, "ladder[0]: picolo: shared needs"),
        ({"ladder": [{"name": "picolo", "share": True}]}, "did you mean 'shared'?"),
        ({"ladder": ["picolo"] * 9999}, "the limit is 50 contracts"),
        ({"ladder": [1]}, "ladder[0] must be an object"),
        ({"variant": "wiezen", "points": {"solo": 3}}, "must be one of solo 5, chelem, not 'solo'"),
        ({"points": {"duo": 1}}, "a key of points must be one of duo 8, "),
        ({"points": {"picolo": 1, "piccolo": 2}}, "points has a second key for picolo"),
        ({"points": {"picolo": [1]}}, "points: picolo: a row of points must have 14 amounts"),
        ({"packets": [4]}, "packets must add up to 13"),
        ({"waiting": 1}, "waiting must be text"),
    ],
)
def test_a_fault_in_a_typed_file_is_located(options, message):
    with raises(wc.RecordError, message):
        records.load_boston(json.dumps({"variant": "colour-whist", **options}))


TROU_VIEW = wc.view(after(won("", hands=THREE_ACES), "trump H"), W)


@pytest.mark.parametrize(
    ("value", "change", "message"),
    [
        (dealt(), {"version": 2}, "colour-whist needs format version 3"),
        (dealt(), {"moves": ["alleen"]}, "deal 1, move 1: 'alleen' is not a move"),
        (dealt(), {"moves": ["propose D"]}, "is illegal (suit_not_held)"),
        (dealt(), {"turn_up": "H"}, "these rules have no turn-up"),
        (dealt(), {"given_leader": "N"}, "leader needs a contract"),
        (dealt(), {"rules": {"variant": "colour-whist", "points": {}}}, "unknown key, 'points'"),
        (SAVED["position"], {"given_leader": "N"}, "a position has its own leader"),
        (TROU_VIEW, {"called_card": "AC"}, "called_card does not follow"),
        (TROU_VIEW, {"trou": None}, "move "),
        (TROU_VIEW, {"trou": {"name": "a", "suit": None, "attackers": ["N"]}}, "two attackers"),
        (TROU_VIEW, {"contract": {"name": "a", "suit": None, "attackers": ["N"]}}, "named 'a'"),
        (wc.view(dealt(), E), {"exposed_hands": {"N": ["2S"]}}, "no deal fits"),
        (wc.view(dealt(), N), {"history": [{"seat": "N", "move": "propose D"}] * 400}, "no deal"),
        (SAVED["match_view"], {"doubled": False}, "sheet is not that of a match at this deal"),
    ],
    ids=range(14),
)
def test_a_forged_record_is_refused(value, change, message):
    with raises(wc.RecordError, message):
        records.load_boston(json.dumps(records.to_dict(value) | change))


def test_terms_of_a_subclass_are_not_saved():
    @attrs.frozen
    class Noted(boston.Terms):
        note: str = ""

    with raises(wc.RecordError, "cannot hold the option ladder"):
        records.dumps(attrs.evolve(CLUB, ladder=[Noted("a", "alone", "none", range(1), 1)]))


def test_a_typed_file_without_its_game_is_told_so():
    with raises(wc.RecordError, "lacks the key 'variant'"):
        records.load_boston('{"points": {"picolo": 10}}')


@pytest.mark.parametrize(
    ("tricks", "message"),
    [
        ([6, 13], "+3 for failing with 5"),
        ([4, 13], "-4 for making it with 4"),
        ([5, 7], "+6 for failing with 8"),
    ],
)
def test_new_tricks_may_not_contradict_the_row_that_they_inherit(tricks, message):
    solo = {"name": "solo 5", "tricks": tricks}
    typed = {"variant": "colour-whist", "ladder": ["duo 8", solo]}
    with raises(wc.RecordError, f"the usual row of solo 5 has {message}. Give it points too"):
        records.load_rules(typed)
    row = COLOUR.terms("solo 5").points
    assert records.load_rules(typed | {"points": {"solo 5": 4}}).terms("solo 5").points == 4
    rules = records.load_rules(typed | {"ladder": [solo | {"points": row}]})
    assert (rules.ladder[0].tricks[0], rules.ladder[0].points) == (tricks[0], row)
    assert records.load_rules(records.dumps(rules)) == rules


def test_new_tricks_may_inherit_one_number():
    typed = {"variant": "colour-whist", "ladder": [{"name": "picolo", "tricks": [1, 2]}]}
    assert records.load_rules(typed).ladder[0].points == 8


@pytest.mark.parametrize("name", ["petite-misere", "kleine miserie", "Petite misère"])
def test_a_typed_name_is_found_before_it_is_taken_for_a_new_contract(name):
    terms = {"name": name, "who": "alone", "trump": "none", "tricks": [0, 0], "points": 9}
    rules = records.load_rules({"variant": "colour-whist", "ladder": [terms]})
    assert rules.ladder == (attrs.evolve(COLOUR.terms("petite-misere"), points=9),)


def test_a_position_whose_leader_is_not_the_usual_one_is_saved_with_no_given_leader():
    hands = dict(zip(wc.Seat, map(wc.parse_hand, ["2S", "3S", "4S", "5S"]), strict=True))
    chelem = boston.BostonContract("chelem", [wc.Seat.NORTH], wc.Suit.HEARTS)
    state = wc.from_position(
        COLOUR, hands, leader=wc.Seat.SOUTH, trump=wc.Suit.HEARTS, contract=chelem
    )
    record = records.to_dict(state)
    assert (record["given_leader"], record["position"]["leader"]) == (None, "S")
    assert records.loads(record) == state
