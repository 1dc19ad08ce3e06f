import copy
import functools
import json
import pickle
import random

import attrs
import jsonschema
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.properties import each_family
from whistcore import pbn, records, strategies

VALIDATOR = jsonschema.Draft202012Validator(records.schema())


def copies(value):
    found = [
        records.loads(records.dumps(value)),
        pickle.loads(pickle.dumps(value)),
        copy.deepcopy(value),
    ]
    for other in found:
        assert other == value
        assert hash(other) == hash(value)
    return found


@each_family
@settings(max_examples=70)
@given(data=st.data(), seat=st.sampled_from([*wc.Seat, None]))
def test_states_and_views_at_every_step(family, data, seat):
    end = data.draw(strategies.states(family, phase=wc.Phase.OVER, whole_deals=False))
    moves = [move for _, move in end.history]
    for number, state in enumerate(wc.replay(end)):
        copies(wc.view(state, seat))
        for other in copies(state):
            assert wc.legal_moves(other) == wc.legal_moves(state)
            last = functools.reduce(wc.apply, moves[number:], other)
            is_to_settle = end.settlement and not last.is_over
            assert (
                wc.settle(last, *attrs.astuple(end.settlement)) if is_to_settle else last
            ) == end


def step(match, rng):
    if match.current.is_over:
        return wc.next_deal(match)
    return wc.advance(match, rng.choice(wc.legal_moves(match.current)[:3]))


@each_family
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 2**256 - 1), dealer=st.sampled_from(wc.Seat))
def test_matches_and_sheets_at_every_step(family, data, seed, dealer):
    match = wc.new_match(data.draw(family), seed=seed, dealer=dealer)
    for number in range(130):
        if match.is_over:
            break
        following = step(match, random.Random(number))
        for other in copies(match):
            assert step(other, random.Random(number)) == following
        if following.sheet != match.sheet:
            copies(following.sheet)
            copies(wc.view(following, dealer))
        match = following


@each_family
@settings(max_examples=60)
@given(data=st.data())
def test_states_and_views_fit_the_schema(family, data):
    state = data.draw(strategies.states(family, whole_deals=False))
    for value in (state, wc.view(state, state.turn)):
        assert VALIDATOR.is_valid(json.loads(records.dumps(value)))


@given(strategies.boston_rules())
def test_a_table_of_ones_own(rules):
    copies(rules)
    assert VALIDATOR.is_valid(records.to_dict(rules))


@each_family
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 2**256 - 1))
def test_matches_and_sheets_fit_the_schema(family, data, seed):
    match, rng = wc.new_match(data.draw(family), seed=seed), random.Random(seed)
    for _ in range(rng.randrange(400)):
        match = match if match.is_over else step(match, rng)
    for value in (match, match.sheet, wc.view(match, None)):
        assert VALIDATOR.is_valid(json.loads(records.dumps(value)))


@given(st.lists(strategies.states(strategies.classic_rules(), whole_deals=False), max_size=3))
def test_classic_states_go_through_pbn(states):
    assert [board.state for board in pbn.loads(pbn.dumps(states))] == states
