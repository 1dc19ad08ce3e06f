import json
from pathlib import Path

import pytest

import whistcore as wc
from tests.helpers import (
    CONTRACT,
    HEARTS,
    E,
    Kind,
    N,
    S,
    after,
    finish,
    one_of_each_deal,
    position,
    raises,
)
from whistcore import records

FIXTURES = sorted(Path(__file__).parents[1].glob("fixtures/v[12]/*.json"))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_what_dumps_takes_gives_its_record(path):
    text = path.read_text(encoding="utf-8")
    thing = (records.load_rules if "rules" in path.stem else records.loads)(text)
    plain = records.to_dict(thing)
    assert repr(plain) == repr(json.loads(text))
    plain["rules"].clear()
    assert records.to_dict(thing) == json.loads(text)


def test_a_score_gives_what_a_views_record_holds():
    for end in map(finish, one_of_each_deal().values()):
        in_view = json.loads(records.dumps(wc.view(end, None)))["score"]
        assert repr(records.to_dict(wc.score(end))) == repr(in_view)
    result = wc.ContractResult(wc.Contract(Kind.SOLO, [S], 5, HEARTS), 6)
    assert records.to_dict(wc.score_result(CONTRACT, result)) == {
        "points": {"N": 0, "E": 0, "S": 12, "W": 0},
        "contract": {"kind": "solo", "level": 5, "suit": "H", "attackers": ["S"]},
        "tricks": 6,
        "tricks_needed": 5,
        "made": True,
    }


def test_a_refusal_gives_its_four_fields():
    state = after(position("AH 7S", "KH 8S", "QH AS", "JH 9S", trump=HEARTS), "AH")
    refusal = wc.why_illegal(state, wc.parse_card("8S"), seat=E)
    expected = {"code": "must_follow_suit", "move": "8S", "seat": "E", "legal": ["KH"]}
    assert repr(records.to_dict(refusal)) == repr(expected)
    assert records.to_dict(wc.why_illegal(finish(state), wc.Pass()))["seat"] is None


@pytest.mark.parametrize(
    "thing", [N, {}, wc.ClassicResult(7), wc.Contract(Kind.PICOLO, [N])], ids=repr
)
def test_anything_else_is_refused(thing):
    with raises(TypeError, "what dumps takes, a score or a Refusal"):
        records.to_dict(thing)
