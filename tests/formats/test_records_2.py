"""What record version 2 adds."""

import json
from pathlib import Path

import attrs
import jsonschema
import pytest

import whistcore as wc
from tests import model
from tests.fixtures.version_2 import CLUB, RULES, SAVED
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    EAST_TROU,
    WIDE_ENCODINGS,
    E,
    Kind,
    N,
    after,
    auction,
    cards,
    finish,
    passing,
    raises,
    with_hands,
)
from whistcore import records

VERSION_2 = Path(__file__).parents[1] / "fixtures/v2"
VALIDATOR = jsonschema.Draft202012Validator(records.schema())


def text_of(name):
    return (VERSION_2 / f"{name}.json").read_text()


@pytest.mark.parametrize(("name", "value"), (SAVED | RULES).items(), ids=[*SAVED, *RULES])
def test_every_version_2_file_opens_whole_and_is_written_the_same(name, value):
    load = records.load_rules if name in RULES else records.loads
    assert (load(text_of(name)), records.dumps(value)) == (value, text_of(name))
    VALIDATOR.validate(json.loads(text_of(name)))
    assert json.loads(text_of(name))["version"] == 2


def test_no_version_2_file_is_left_out():
    assert {path.stem for path in VERSION_2.glob("*.json")} == {*SAVED, *RULES}


@pytest.mark.parametrize(
    "option",
    [
        {"points": {Kind.TROU: 6}},
        {"defenders_pay": True},
        {"trou_compulsory": True},
        {"special_order": CONTRACT.special_order[1:]},
    ],
)
def test_each_new_option_needs_version_2(option):
    record = json.loads(records.dumps(wc.Scoresheet(wc.ContractRules(**option))))
    assert record["version"] == 2
    old = json.loads(records.dumps(wc.Scoresheet(CONTRACT)))
    (name,) = option
    old["rules"][name] = record["rules"][name]
    assert not VALIDATOR.is_valid(old)
    with raises(wc.RecordError, name):
        records.loads(json.dumps(old))


def test_a_game_in_version_2_has_every_option():
    record = json.loads(text_of("house_sheet"))
    del record["rules"]["defenders_pay"]
    assert not VALIDATOR.is_valid(record)
    with raises(wc.RecordError, "rules lacks the key 'defenders_pay'"):
        records.loads(json.dumps(record))


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_an_encoding_is_not_guessed(encoding):
    text = '{"variant": "contract", "points": {"petite misère": 10}}'
    with raises(wc.RecordError, "at byte 46): save the file as UTF-8"):
        records.load_rules(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", *WIDE_ENCODINGS])
def test_rules_as_a_person_types_them(encoding):
    text = """{"variant": "contract", "special_order": ["Petite misère", "picolo"],
        "points": {"Petite Misère": 10, "duo5": [-8, -8, -8, -8, -8, 8, 11, 14, 30.0]}}"""
    assert records.load_rules(text.encode(encoding)) == wc.ContractRules(
        special_order=[Kind.PETITE_MISERE, Kind.PICOLO],
        points={Kind.PETITE_MISERE: 10, (Kind.DUO, 5): CLUB.points[Kind.DUO, 5]},
    )


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *[("piccolo", Kind.PICOLO), ("Grand Chelem", Kind.CHELEM), ("solo 7", Kind.PETIT_CHELEM)],
        *[("solo huit", Kind.CHELEM), (" grande_misère ", Kind.GRANDE_MISERE)],
    ],
)
def test_a_rules_file_names_a_contract_as_a_move_does(name, kind):
    assert wc.parse_move(name) == wc.Special(kind)
    typed = {"variant": "Contract", "special_order": [name], "points": {name: 1, "Solo cinq": 2}}
    assert records.load_rules(json.dumps(typed)) == wc.ContractRules(
        special_order=[kind], points={kind: 1, (Kind.SOLO, 5): 2}
    )


@pytest.mark.parametrize("name", ["solo", "duo 5", "belote"])
def test_the_error_for_special_order_offers_only_what_it_takes(name):
    offered = "petite-misere, picolo, trou, grande-misere, petit-chelem, chelem"
    with raises(wc.RecordError, f"special_order[0] must be one of {offered}, not '{name}'"):
        records.load_rules(json.dumps({"variant": "contract", "special_order": [name]}))


def test_an_option_that_is_left_out_has_its_default():
    assert records.load_rules('{"variant": "classic"}') == CLASSIC
    record = json.loads(text_of("contract_rules"))
    del record["rules"]["points"]
    assert records.load_rules(json.dumps(record)) == attrs.evolve(CLUB, points={})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ('"defender_pays": true', "key, 'defender_pays': did you mean 'defenders_pay'?"),
        ('"target": 7', "has an unknown key, 'target'"),
        ('"defenders_pay": "yes"', "defenders_pay must be true or false, not text"),
        ('"points": {"picollo": 1}', "such as picolo or solo 5, not 'picollo'"),
        ('"points": {"solo 5 H": 1}', "without its suit, such as picolo or solo 5, not 'solo 5 H'"),
        ('"points": {"solo": 1}', "the rules: points for a solo: a solo needs a level"),
        ('"points": {"solo 5": [1]}', "points for solo 5: a row must have 9 amounts"),
        ('"points": {"solo 5": "1"}', "points.solo 5 must be a whole number, not text"),
        ('"points": {"solo 5": 1, "Solo 5": 2}', "a second key for solo 5, 'Solo 5'"),
    ],
)
def test_bad_rules_name_the_option(options, message):
    with raises(wc.RecordError, message):
        records.load_rules(f'{{"variant": "contract", {options}}}')


def test_each_loader_refuses_what_was_not_asked_for():
    with raises(wc.RecordError, "holds a ClassicRules, where a Match was expected"):
        records.loads(text_of("classic_rules"), expect=wc.Match)
    with raises(wc.RecordError, "holds a match, where rules were expected"):
        records.load_rules(text_of("house_match"))
    with raises(wc.RecordError, "lacks the key 'variant' (it has 'varient')"):
        records.load_rules('{"varient": "contract"}')
    with raises(wc.RecordError, "special_order[0] must be one of"):
        records.loads(text_of("house_sheet").replace('["picolo"', '["Picolo"'))


def test_a_view_is_refused_if_a_compulsory_trou_was_not_called():
    def forged(view):
        record = json.loads(records.dumps(view))
        record["rules"] |= {"points": {}, "defenders_pay": False, "trou_compulsory": True}
        return json.dumps(record | {"version": 2})

    own_hand = wc.view(auction("pass, pass", EAST_TROU), E)
    three_aces = passing(after(with_hands("AS AC AD", "AH"), "picolo"))
    for view in (own_hand, wc.view(finish(three_aces), None)):
        with raises(wc.RecordError, "no deal fits"):
            records.loads(forged(view))
    assert records.loads(forged(wc.view(three_aces, None))).rules.trou_compulsory


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("first_deck_match", {"first_deck_given": False}, "deal 1 is not the deal that the seed"),
        ("classic_position", {"position": None}, "North's hand must have 13 cards, not 2"),
        ("classic_position", {"trump": "S"}, "its trump must be the deal's"),
        ("classic_position", {"turn_up": "QH"}, "a position has no turn-up"),
        ("classic_position", {"version": 1}, "has an unknown key, 'position'"),
        ("contract_position", {"given_contract": None}, "needs a contract"),
        ("settled_state", {"settlement": {"seat": "N", "tricks": 8}}, "the settlement: the tricks"),
        ("settled_view", {"shown_hands": None}, "the view's shown_hands does not follow"),
        ("settled_view", {"settlement": None}, "does not follow"),
        ("classic_position_view", {"set_aside": ["2S"]}, "no deal fits"),
    ],
)
def test_a_forged_start_or_end_is_refused(name, change, message):
    with raises(wc.RecordError, message):
        records.loads(json.dumps(json.loads(text_of(name)) | change))


def test_version_1_is_kept_for_what_it_can_hold():
    seeds_own = cards(" ".join(model.shuffled(52, model.seed_in_match(1, 0))))
    after_a_settlement = wc.view(SAVED["settled_match"], N)
    for value in (wc.new_match(CLASSIC, seed=1, deck=seeds_own), after_a_settlement):
        assert json.loads(records.dumps(value))["version"] == 1
