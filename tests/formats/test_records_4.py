"""Record version 4, and what release 1.2.0 wrote before its results were corrected."""

import json
from pathlib import Path

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import changed
from tests.fixtures import version_3
from tests.fixtures.miswritten import CORRECTED, LACKING_CARDS
from tests.fixtures.version_4 import SAVED
from tests.formats.test_records_3 import VALIDATOR
from tests.helpers import COLOUR, HEARTS, SOLO_WHIST, WIEZEN, N, S, raises
from whistcore import boston, records
from whistcore._cli.main import main

VERSION_4 = Path(__file__).parents[1] / "fixtures/v4"
DUO_13 = boston.BostonContract("duo 13", [N, S], HEARTS)


@pytest.mark.parametrize(("name", "value"), SAVED.items(), ids=SAVED)
def test_every_version_4_file_opens_whole_and_is_written_the_same(name, value):
    text = (VERSION_4 / f"{name}.json").read_text()
    assert (records.loads(text, expect=type(value)), records.dumps(value)) == (value, text)
    VALIDATOR.validate(json.loads(text))
    assert json.loads(text)["version"] == 4
    assert main(["check", str(VERSION_4 / f"{name}.json")]) == 0


def test_no_version_4_file_is_left_out():
    assert {path.stem for path in VERSION_4.glob("*.json")} == {*SAVED}


@pytest.mark.parametrize(("version", "points"), [(3, -26), (4, -33)])
def test_a_record_keeps_the_amounts_of_the_table_that_its_version_names(version, points):
    record = records.to_dict(wc.Scoresheet(COLOUR).record_contract(DUO_13, 12))
    record["version"] = version
    assert record["rules"] == {"variant": "colour-whist"}
    sheet = records.loads(record)
    assert sheet.totals[N] == points
    assert records.to_dict(sheet) == record
    VALIDATOR.validate(record)


def test_only_rules_with_todays_duo_13_need_version_4():
    def version(rules):
        assert records.loads(records.dumps(rules)) == rules
        return records.to_dict(rules)["version"]

    without = attrs.evolve(COLOUR, ladder=[t for t in COLOUR.ladder if t.name != "duo 13"])
    assert {*map(version, (WIEZEN, SOLO_WHIST, version_3.COLOUR, without))} == {3}
    assert {*map(version, (COLOUR, changed(COLOUR, "picolo", points=10)))} == {4}


def test_a_typed_file_starts_from_todays_table():
    assert records.load_rules('{"variant": "colour-whist"}') == COLOUR != version_3.COLOUR


def miswritten(name):
    return json.loads(
        (Path(__file__).parents[1] / f"fixtures/miswritten_views/{name}.json").read_text()
    )


@pytest.mark.parametrize(("name", "view"), CORRECTED.items(), ids=CORRECTED)
def test_a_view_that_release_1_2_0_got_wrong_opens_with_the_right_result(name, view):
    assert miswritten(name) != records.to_dict(view)
    assert records.loads(miswritten(name)) == records.loads(records.dumps(view)) == view


def test_what_is_corrected():
    assert [*records.loads(miswritten("shared_misere")).score.points.values()] == [
        60,
        -30,
        -30,
        -30,
    ]
    assert records.loads(miswritten("closed_trou_shown")).exposed_hands == {}


@pytest.mark.parametrize("name", LACKING_CARDS)
def test_a_view_that_lacks_cards_which_it_should_have_shown_is_refused(name):
    with raises(wc.RecordError, "the view lacks the exposed hands of its trou 9"):
        records.loads(miswritten(name))


def test_only_those_very_mistakes_are_let_through_and_only_in_version_3():
    forged = miswritten("after_a_shared_misere")
    with raises(wc.RecordError, "the view's sheet does not follow"):
        records.loads(forged | {"version": 4})
    forged["sheet"]["totals"]["N"] += 1
    with raises(wc.RecordError, "the view's sheet does not follow"):
        records.loads(forged)


def with_header(*ladder):
    rules = {"variant": "colour-whist", "ladder": ladder}
    return {"format": "whistcore", "version": 4, "type": "rules", "rules": rules}


def test_an_edited_record_of_rules_is_checked_as_a_typed_file_is():
    with pytest.raises(wc.RecordError, match=r"has \+3 for failing with 5"):
        records.load_rules(with_header({"name": "solo 5", "tricks": [6, 13]}))
    terms = {
        "name": "kleine miserie",
        "who": "alone",
        "trump": "none",
        "tricks": [0, 0],
        "points": 9,
    }
    assert records.load_rules(with_header(terms)).ladder[0].discards


def test_a_table_that_those_checks_would_change_is_saved_so_that_it_loads():
    game = boston.COLOUR_WHIST
    harder = attrs.evolve(game.terms("solo 5"), tricks=range(6, 14))
    lookalike = boston.Terms("piccolo", "alone", "none", range(2, 3), 9)
    for terms in harder, lookalike:
        rules = attrs.evolve(game, ladder=[game.terms("duo 13"), terms])
        assert records.to_dict(rules)["version"] == 4
        assert records.load_rules(records.dumps(rules)) == rules
        VALIDATOR.validate(records.to_dict(rules))


def test_a_misere_for_the_first_call_only_needs_version_4():
    record = records.to_dict(rules := changed(WIEZEN, "grande-misere", first_call_only=True))
    assert (record["version"], records.loads(record)) == (4, rules)
    with raises(wc.RecordError, "rules.ladder needs a later version than 3"):
        records.loads(record | {"version": 3})


def test_an_error_says_when_a_typed_name_was_taken_for_one_of_ours():
    terms = {"name": "piccolo", "who": "alone", "trump": "none", "tricks": [2, 2], "points": 9}
    with pytest.raises(wc.RecordError, match="'piccolo' and 'picolo' both mean picolo"):
        records.load_rules(with_header("picolo", terms))
    with pytest.raises(wc.RecordError, match=r"\('piccolo' is picolo\): picolo: "):
        records.load_rules(with_header(terms | {"who": "pair"}))
