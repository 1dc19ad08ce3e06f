"""Nothing that a seat is given depends on the cards hidden from it."""

import enum
import gc
import pickle
import random
import types

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import CONTRACT, EVERY_MOVE, E, N, W, after, finish, finish_deal, passing
from whistcore import bots, records, strategies, svg


def told_to(seat, state):
    view = wc.view(state, seat)
    refusals = [wc.why_illegal(state, move, seat=seat) for move in EVERY_MOVE if seat]
    shown = [repr(view), records.dumps(view), svg.table(view), *map(repr, refusals)]
    shown += [view.token, view.can_claim, view.is_decided, view.tricks_left, view.side(N)]
    assert refusals == [wc.why_illegal(view, move) for move in EVERY_MOVE if seat]
    return (
        view,
        shown,
        refusals,
        [*reachable(view, int)],
        state.turn is seat is not None and bots.hint(view),
    )


def reachable(value, kind):
    """Follow references as far as the data goes, leaving out classes and code."""
    if isinstance(value, kind):
        yield value
    if not isinstance(value, type | types.ModuleType | types.FunctionType | enum.Enum):
        for referent in gc.get_referents(value):
            yield from reachable(referent, kind)


@pytest.mark.parametrize("phase", wc.Phase)
@settings(max_examples=40)
@given(data=st.data(), seat=st.sampled_from([*wc.Seat, None]), seed=st.integers())
def test_states_that_differ_in_hidden_cards_look_the_same(phase, data, seat, seed):
    state = data.draw(strategies.states(phase=phase, whole_deals=False))
    other = wc.replay(wc.sample(wc.view(state, seat), random.Random(seed)))[-1]
    assert told_to(seat, other) == told_to(seat, state)


def test_swapping_two_hidden_hands_changes_nothing():
    """The same, without relying on ``sample`` to find the other state."""
    hands = wc.deal(CONTRACT, seed=1).hands
    told = []
    for north, west in [(N, W), (W, N)]:
        state = wc.from_hands(CONTRACT, {**hands, N: hands[north], W: hands[west]}, dealer=W)
        state = finish(passing(after(state, "petite-misere")), moves=3)
        told.append((state, told_to(E, state), told_to(None, state)))
    assert told[0][0] != told[1][0]
    assert told[0][1:] == told[1][1:]


@given(strategies.states(whole_deals=False), st.sampled_from(wc.Seat), strategies.moves())
def test_no_state_or_hidden_card_can_be_reached_from_a_view_or_an_error(state, seat, move):
    view = wc.view(state, seat)
    seen = [each.card if isinstance(each, wc.Discard) else each for _, each in view.history]
    known = {*view.hand, *seen, getattr(view, "turn_up", None), move, getattr(move, "card", None)}
    known.update(*(view.shown_hands or {}).values())
    refusal = wc.why_illegal(state, move, seat=seat)
    for given_out in (view, refusal and wc.IllegalMoveError(refusal)):
        assert set(reachable(given_out, wc.Card)) <= known
        assert not list(reachable(given_out, wc.State | wc.Match))


def test_a_matchs_seed_is_not_in_its_view():
    seed = 123456789123456789
    match = finish_deal(wc.new_match(CONTRACT, seed=seed))
    view = wc.view(wc.next_deal(match), N)
    assert seed in reachable(match, int)
    assert seed not in reachable(pickle.loads(pickle.dumps(view)), int)
    assert str(seed) not in records.dumps(view) + repr(view)
