"""Any input gives a value or our own error. Damaged real files get further than noise does."""

import contextlib
import io
import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import EVERY_MOVE, texts
from whistcore import pbn, records

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = [path.read_text() for path in sorted(FIXTURES.glob("v*/*.json"))]
BOARDS = (FIXTURES / "v1/classic.pbn").read_text()
WORDS = [
    *("solo", "duo", "join", "trump", "atout", "discard", "écarter", "de", "of", "SA"),
    *("NT", "roi", "ace", "7", "10", "0", "99", "H", "♥", "♤", "-", "²"),
]

json_values = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        st.integers(-2, 14),
        st.integers(),
        st.floats(),
        st.text(max_size=4),
        st.sampled_from([*"NESW", "NT", "discard ?", "trou", "duo", "view", "classic", "contract"]),
        st.sampled_from(texts(EVERY_MOVE)),
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def spliced(draw, originals):
    text = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        patch = draw(
            st.text('[]{}"\\;%#*+-=$^?:., \r\nSHDCNEWAKT019', max_size=3) | st.text(max_size=2)
        )
        text = text[:at] + patch + text[at + draw(st.integers(0, 12)) :]
    return text


@st.composite
def edited_records(draw):
    """Replace, remove or repeat one value somewhere inside a valid record."""
    record = holder = json.loads(draw(st.sampled_from(RECORDS)))
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    edit = draw(st.sampled_from(["replace", "replace", "remove", "repeat"]))
    if edit == "remove":
        del holder[key]
    elif edit == "repeat" and isinstance(holder, list):
        holder.insert(key, holder[key])
    else:
        holder[key] = draw(json_values)
    return json.dumps(record)


@settings(max_examples=500)
@given(st.text(st.characters()) | st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join))
def test_moves(text):
    for parse in (wc.parse_card, wc.parse_move):
        try:
            move = parse(text)
        except wc.ParseError as error:
            message = str(error)
        else:
            message = str(move)
            assert parse(message) == move
        assert len(message) < 700
        assert message.isprintable()


@settings(max_examples=1500)
@given(
    st.one_of(
        edited_records(),
        edited_records(),
        spliced(RECORDS),
        st.binary(),
        json_values.map(json.dumps),
    )
)
def test_records(data):
    with contextlib.suppress(wc.RecordError):
        value = records.loads(data)
        assert records.loads(records.dumps(value)) == value


@settings(max_examples=800)
@given(st.one_of(spliced([BOARDS]), spliced([BOARDS]), st.text(), st.binary()))
def test_pbn(data):
    errors = []
    raw = data if isinstance(data, bytes) else data.encode()
    for board in pbn.iter_boards(io.BytesIO(raw), on_error=errors.append):
        assert board.state is None or pbn.loads(pbn.dumps([board.state]))[0].state == board.state
    assert all(isinstance(error, wc.RecordError) and ", line " in str(error) for error in errors)
    with contextlib.suppress(wc.RecordError):
        pbn.loads(data)


@settings(max_examples=300)
@given(spliced([(FIXTURES / "v2/contract_rules.json").read_text()]) | edited_records())
def test_rules(data):
    with contextlib.suppress(wc.RecordError):
        rules = records.load_rules(data)
        assert records.load_rules(records.dumps(rules)) == rules
