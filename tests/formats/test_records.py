import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import attrs
import jsonschema
import pytest

import whistcore as wc
from tests import model
from tests.fixtures.version_1 import SAVED
from tests.helpers import (
    NO_TROU,
    SPADES,
    WIDE_ENCODINGS,
    E,
    W,
    auction,
    contract,
    finish,
    peak_memory,
    raises,
    with_hands,
)
from whistcore import records

ROOT = Path(__file__).parents[2]
VERSION_1 = ROOT / "tests/fixtures/v1"


def text_of(name):
    return (VERSION_1 / f"{name}.json").read_text()


@pytest.mark.parametrize("name", SAVED)
def test_every_version_1_file_opens_whole(name):
    assert records.loads(text_of(name)) == SAVED[name]
    jsonschema.Draft202012Validator(records.schema()).validate(json.loads(text_of(name)))


@pytest.mark.parametrize("name", SAVED)
def test_what_uses_nothing_new_is_written_as_release_1_0_0_wrote_it(name):
    assert records.dumps(SAVED[name]) == text_of(name)


def test_no_version_1_file_is_left_out():
    assert {path.stem for path in VERSION_1.glob("*.json")} == set(SAVED)


def test_the_text_is_the_same_under_any_hash_seed():
    code = "from tests.fixtures.version_1 import *; print(*map(records.dumps, SAVED.values()))"
    command = [sys.executable, "-c", f"from whistcore import records; {code}"]
    expected = " ".join(map(records.dumps, SAVED.values())) + "\n"
    for seed in "123":
        env = os.environ | {"PYTHONHASHSEED": seed}
        assert subprocess.check_output(command, env=env, cwd=ROOT, text=True) == expected


def test_a_views_record_is_plain():
    state = auction("solo 5 H")
    record = json.loads(records.dumps(wc.view(state, E)))
    assert (record["seat"], record["turn"], record["move_count"]) == ("E", "E", 1)
    assert record["hand"] == model.dealt(model.shuffled(32, NO_TROU), "W")["E"]
    assert record["legal_moves"][:2] == ["pass", "solo 6 S"]
    assert record["proposals"]["join H"] == {"kind": "duo", "level": 6, "suit": "H", "partner": "N"}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n").encode() + b"\x1a",
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t"),
        *(
            lambda text, encoding=encoding: text.encode(encoding)
            for encoding in ("utf-8-sig", *WIDE_ENCODINGS)
        ),
    ],
)
def test_however_it_was_saved(saved):
    for name, value in SAVED.items():
        assert records.loads(saved(text_of(name))) == value


STATE = text_of("classic_state")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "the record is empty"),
        (STATE[:200], "cut short"),
        (STATE.encode("utf-16")[:201], "not UTF-16-LE text (truncated data"),
        (STATE.replace('"type":', '"type"'), "not valid JSON: Expecting ':' delimiter (line 4"),
        (STATE.replace('"dealer"', '"type": 1, "dealer"'), "duplicate key, 'type'"),
        (STATE.replace('"target": 7', '"target": 1' + "0" * 5000), "is too large"),
        (STATE.replace('"target": 7', '"target": 1e999'), "is too large"),
        (STATE.replace('"target": 7', '"target": NaN'), "is not a number"),
        ("[" * 100_000, "must be an object, not a list"),
        ('{"a\\"": ' * 100_000, "nested too deeply"),
        (" " * 10_000_001, "too large: the limit is 10 MB"),
        ("é" * 5_000_001, "too large: the limit is 10 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_text_that_is_no_record(data, message):
    with raises(wc.RecordError, message):
        records.loads(data)


def edited(name, path, value):
    record = holder = json.loads(text_of(name))
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        holder = holder[key]
    holder[last] = value
    if value is ...:
        del holder[last]
    return json.dumps(record)


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("classic_state", "version", 99, "format version 99, and this whistcore reads up to"),
        ("classic_state", "version", 0, "no format version 0"),
        ("classic_state", "version", True, "version must be a whole number, not true or false"),
        ("classic_state", "format", "chess", "format must be one of whistcore, not 'chess'"),
        ("classic_state", "extra", 1, "the record has an unknown key, 'extra'"),
        ("classic_state", "rules.min_solo", 4, "rules has an unknown key, 'min_solo'"),
        ("classic_state", "rules.rubber", ..., "rules lacks the key 'rubber'"),
        ("classic_state", "rules.target", 0, "rules: target must be at least 1"),
        (
            "classic_state",
            "rules.target",
            7.5,
            "rules.target must be a whole number, not a decimal",
        ),
        ("classic_state", "moves", "KH", "moves must be a list, not text"),
        ("classic_state", "moves.1", "ZZ", "deal 1, move 2: 'ZZ' is not a move"),
        ("classic_state", "hands.N", "KH", "deal 1: North's hand must have 13 cards, not 1"),
        ("classic_state", "trump", "NT", "the trump, NT, is not the suit of the turn-up"),
        ("contract_match", "seed", "-1", "seed must be a number"),
        ("contract_match", "seed", "9" * 78, "seed must be from 0"),
        ("contract_match", "seed", "5", "deal 1 is not the deal that the seed and the dealer give"),
        ("contract_match", "deals", [], "at least its first deal"),
        ("contract_match", "deals.0.moves", [], "deal 2: the next deal cannot be dealt until"),
        ("contract_match", "rules.deals", 1, "deal 2: the match is over"),
        (
            "contract_match",
            "deals.1.moves.0",
            "join H",
            "deal 2, move 1, join H by South, is illegal (no_solo_to_join): No other seat",
        ),
        (
            "classic_sheet",
            "results.0.north_south_tricks",
            14,
            "deal 1: tricks must be from 0 to 13",
        ),
        ("classic_sheet", "next_game_dealt", True, "no game of a rubber has just ended"),
        ("contract_sheet", "results.0.contract.attackers", ["N"], "two different attackers"),
        ("contract_sheet", "results.1.tricks", 3, "passed out, so its tricks must be 0"),
        ("classic_view", "move_count", 0, "the view's move_count does not follow"),
        ("classic_view", "sheet.totals.N", 4, "the view's sheet does not follow"),
        ("classic_view", "sheet.dealer", "S", "not that of a match at this deal"),
        ("classic_view", "points_before", [0, 0, 0], "must be a pair"),
        ("spectator_view", "sheet.results", [], "not that of a match at this deal"),
        ("classic_view", "history.0.move", "discard ?", "move 1 is a discard, outside the"),
        ("classic_view", "hand", [], "the view"),
        ("contract_view", "history.0.move", "duo 8 H", "move 1, duo 8 H by North, is illegal"),
        (
            "contract_view",
            "trou",
            {"kind": "picolo", "level": None, "suit": None, "attackers": ["N"]},
            "trou must be a trou",
        ),
    ],
)
def test_a_forged_record_is_refused_with_the_cause(name, path, value, message):
    with raises(wc.RecordError, message):
        records.loads(edited(name, path, value))


def test_a_view_that_no_deal_fits_is_refused():
    state = finish(contract("solo 4 H"), moves=1)
    record = json.loads(records.dumps(wc.view(state, E)))
    ninth_card = [*record["hand"], str(state.hands[W][0])]
    card_already_played = [*record["hand"][1:], str(state.trick.cards[0])]
    trou = {"kind": "trou", "level": None, "suit": None, "attackers": ["E", "W"]}
    for forgery in ({"hand": ninth_card}, {"hand": card_already_played}, {"trou": trou}):
        with raises(wc.RecordError, "no deal fits the view's hand and history"):
            records.loads(json.dumps(record | forgery))


def test_a_recorded_revoke_names_the_move_the_seat_and_the_rule():
    record = json.loads(records.dumps(with_hands("7H", "8H 7S", trump=SPADES)))
    message = "deal 1, move 2, 7S by East, is illegal (must_follow_suit)"
    with raises(wc.RecordError, message) as caught:
        records.loads(json.dumps(record | {"moves": ["7H", "7S"]}))
    assert caught.value.__cause__.code == "must_follow_suit"


KEYWORDS_OF_A_TYPE = {
    "integer": {"minimum", "maximum"},
    "string": {"pattern"},
    "array": {"items", "minItems", "maxItems", "uniqueItems"},
    "object": {"properties", "required", "additionalProperties", "propertyNames", "minProperties"},
}


def subschemas(schema, outer_type=None):
    """Yield each part of a schema, with the type in force there."""
    if isinstance(schema, dict):
        kind = schema.get("type", outer_type)
        yield schema, kind
        for key, value in schema.items():
            if key in ("if", "then", "else", "anyOf", "oneOf", "allOf"):
                for part in value if isinstance(value, list) else [value]:
                    yield from subschemas(part, kind)
            else:
                is_a_table = key in ("properties", "$defs")
                for part in value.values() if is_a_table else [value]:
                    yield from subschemas(part)


def test_the_schema_suits_a_strict_validator():
    """Ajv's strict mode wants a type with each keyword, and each required key defined."""
    parts = list(subschemas(records.schema()))
    assert len(parts) > 300
    for part, kind in parts:
        needed = {name for name, keywords in KEYWORDS_OF_A_TYPE.items() if keywords & part.keys()}
        assert needed <= {kind}, part
        assert set(part.get("required", ())) <= set(part.get("properties", ())), part


def test_the_schema_refuses_what_is_not_a_record():
    validator = jsonschema.Draft202012Validator(records.schema())
    validator.check_schema(records.schema())
    for path, value in [("extra", 1), ("moves.0", "ZZ"), ("rules.target", "5"), ("hands.N", ...)]:
        assert not validator.is_valid(json.loads(edited("classic_state", path, value)))


def test_expect_checks_the_class():
    match = text_of("contract_match")
    for expect in (wc.Match, wc.Match[wc.ContractState], wc.Match[wc.State]):
        assert records.loads(match, expect=expect) == SAVED["contract_match"]
    assert records.loads(STATE, wc.State) == SAVED["classic_state"]
    with raises(
        wc.RecordError,
        "holds a ClassicState, where a ClassicView or ContractView or BostonView was",
    ):
        records.loads(STATE, expect=wc.View)
    with raises(wc.RecordError, "a Match[ContractState], where a Match[ClassicState] was expected"):
        records.loads(match, expect=wc.Match[wc.ClassicState])


def test_what_could_not_be_loaded_is_not_saved():
    with raises(wc.RecordError, "target is too large to save"):
        records.dumps(wc.Scoresheet(wc.ClassicRules(target=2**53)))
    largest = wc.Scoresheet(wc.ClassicRules(target=2**53 - 1))
    assert records.loads(records.dumps(largest)) == largest


def test_bad_arguments():
    with raises(TypeError, "must be a state, Match, Scoresheet, Pad, view or rules, not Seat"):
        records.dumps(E)
    with raises(TypeError, "str, bytes or a mapping (read the file first)"):
        records.loads(VERSION_1)
    with raises(TypeError, "expect must be a class"):
        records.loads(STATE, expect="state")


def test_an_option_that_no_version_holds_is_refused():
    @attrs.frozen(kw_only=True)
    class ClubRules(wc.ContractRules):
        stake: int = 1

    with raises(wc.RecordError, "a record cannot hold the option stake of ClubRules"):
        records.dumps(wc.Scoresheet(ClubRules()))


@pytest.mark.parametrize(
    ("name", "path", "value", "is_valid"),
    [
        ("contract_sheet", "rules.deals", 8.0, True),
        ("contract_sheet", "results.0.tricks", 7e0, True),
        ("contract_sheet", "version", 1.0, True),
        ("auction_view", "card_counts.N", 8.0, True),
        ("contract_sheet", "rules.deals", 8.5, False),
        ("contract_sheet", "rules.deals", 2**53 - 1, True),
        ("contract_sheet", "rules.deals", 2**53, False),
        ("classic_sheet", "rules.target", 2**53, False),
        ("classic_state", "points_before.0", 2**53, False),
        ("classic_view", "move_count", 1e300, False),
        ("spectator_view", "sheet.totals.N", -(2**53), False),
    ],
)
def test_the_schema_and_the_loader_agree_on_numbers(name, path, value, is_valid):
    text = edited(name, path, value)
    assert jsonschema.Draft202012Validator(records.schema()).is_valid(json.loads(text)) == is_valid
    with contextlib.nullcontext() if is_valid else pytest.raises(wc.RecordError):
        assert json.loads(records.dumps(records.loads(text))) == json.loads(text)


@pytest.mark.parametrize("key", ["hand", "tricks", "score", "sheet"])
def test_nesting_of_any_depth_is_a_record_error(key):
    """A value that the parser only just takes must not overflow the stack further on."""
    record = json.loads(
        records.dumps(wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.NORTH))
    ) | {key: "nested"}
    for levels in [21, *range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()), 10**6]:
        with pytest.raises(wc.RecordError):
            records.loads(json.dumps(record).replace('"nested"', "[" * levels + "]" * levels))


def test_a_long_list_is_refused_without_being_built():
    text = "[" + "[]," * 300_000 + "[]]"
    with peak_memory() as peak, raises(wc.RecordError, "must be an object, not a list"):
        records.loads(text)
    assert peak() < 5 * len(text)


def test_a_subclass_is_saved_as_its_base_class_or_not_at_all():
    @attrs.frozen(kw_only=True)
    class Lax(wc.ContractRules):
        deals: int = 12

        def __attrs_post_init__(self):
            pass

    assert records.loads(records.dumps(wc.Scoresheet(Lax()))).rules == wc.ContractRules(deals=12)
    with raises(wc.RecordError, "a record cannot hold these Lax: min_solo must be from 3 to 5"):
        records.dumps(wc.Scoresheet(Lax(min_solo=1)))


ONE_SUIT_EACH = {
    seat.value: " ".join(f"{rank}{suit}" for rank in wc.Rank)
    for seat, suit in zip(wc.Seat, wc.Suit, strict=True)
}


def classic_record(**fields):
    record = records.to_dict(wc.deal(wc.ClassicRules(), seed=0))
    return record | {"turn_up": None, "hands": ONE_SUIT_EACH} | fields


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3S", "2S 2S", "2S"),  # As numbers, these add up to the card that is missing.
        ("3S", "2S", "2S"),
        ("3S", "3H", "3H"),
        ("3S", "pass", "pass"),
    ],
)
def test_hands_that_only_look_whole_are_refused(old, new, message):
    hands = ONE_SUIT_EACH | {"N": ONE_SUIT_EACH["N"].replace(old, new)}
    with pytest.raises(wc.RecordError, match=f"deal 1: .*{message}"):
        records.loads(classic_record(hands=hands))


def test_hands_and_moves_may_be_spelt_as_people_do():
    typed = classic_record(hands=ONE_SUIT_EACH | {"N": ONE_SUIT_EACH["N"].lower()}, moves=["A♣"])
    assert records.loads(typed) == records.loads(classic_record(moves=["AC"]))


@pytest.mark.parametrize("move", [["AC"], 7, None])
def test_a_move_that_is_not_text_is_located(move):
    with pytest.raises(wc.RecordError, match=r"moves\[1\] must be text"):
        records.loads(classic_record(moves=["AC", move]))
