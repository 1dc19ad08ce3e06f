"""Nothing that a seat is given depends on the cards hidden from it."""

import enum
import gc
import itertools
import pickle
import random
import types

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.boston.deals import THREE_ACES, won
from tests.helpers import (
    CONTRACT,
    E,
    N,
    W,
    after,
    every_move,
    finish,
    finish_deal,
    model_of,
    passing,
)
from tests.properties import each_family
from whistcore import boston, bots, records, strategies, svg
from whistcore._tricks.dealing import Pack


def told_to(seat, state):
    view = wc.view(state, seat)
    refusals = [wc.why_illegal(state, move, seat=seat) for move in every_move(state) if seat]
    shown = [repr(view), records.dumps(view), svg.table(view), *map(repr, refusals)]
    shown += [view.token, view.can_claim, view.is_decided, view.tricks_left, view.side(N)]
    shown += [wc.describe(view), getattr(state, "called_card", None)]
    assert refusals == [wc.why_illegal(view, move) for move in every_move(state) if seat]
    return (
        view,
        shown,
        refusals,
        [*reachable(view, int)],
        state.turn is seat is not None and isinstance(view, wc.View) and bots.hint(view),
    )


def reachable(value, kind):
    """Follow references as far as the data goes, leaving out classes, code and the whole pack."""
    if isinstance(value, kind):
        yield value
    if not isinstance(value, type | types.ModuleType | types.FunctionType | enum.Enum | Pack):
        for referent in gc.get_referents(value):
            yield from reachable(referent, kind)


@each_family
@pytest.mark.parametrize("phase", wc.Phase)
@settings(max_examples=40)
@given(data=st.data(), seat=st.sampled_from([*wc.Seat, None]), seed=st.integers())
def test_states_that_differ_in_hidden_cards_look_the_same(family, phase, data, seat, seed):
    state = data.draw(strategies.states(family, phase=phase, whole_deals=False))
    other = wc.replay(wc.sample(wc.view(state, seat), random.Random(seed)))[-1]
    assert told_to(seat, other) == told_to(seat, state)


def observed_by(seat, state):
    """List what a seat was shown from the deal on, going by the model and not by any view."""
    start = wc.replay(state)[0]
    reference = model_of(start)
    seen = [start.dealer, start.turn_up, start.trou, tuple(start.hands[seat])]
    for mover, move in state.history:
        reference.make(str(move))
        is_face_down = isinstance(move, wc.Discard) and mover is not seat and not state.is_over
        seen.append((mover, None if is_face_down else move))
    if isinstance(state, boston.BostonState):
        seen += [state.called_card, reference.exposed()]
    return seen


@each_family
@settings(max_examples=60)
@given(data=st.data(), seat=st.sampled_from(wc.Seat), seed=st.integers())
def test_a_view_is_an_information_state(family, data, seat, seed):
    """Two views are equal, and hash alike, exactly when their seat has been shown the same."""
    state, rng = data.draw(strategies.states(family)), random.Random(seed)
    deals = [state, *(wc.sample(wc.view(state, other), rng) for other in [*wc.Seat, None])]
    if state.history:
        before = wc.replay(state)[-2]
        deals += [before, *(wc.apply(before, move) for move in wc.legal_moves(before)[:3])]
    seen = [(wc.view(deal, seat), observed_by(seat, deal)) for deal in deals]
    for (view, shown), (other, other_shown) in itertools.combinations(seen, 2):
        assert (len({view, other}) == 1) == (view == other) == (shown == other_shown)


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


@each_family
@given(data=st.data(), seat=st.sampled_from(wc.Seat))
def test_no_state_or_hidden_card_can_be_reached_from_a_view_or_an_error(family, data, seat):
    state = data.draw(strategies.states(family, whole_deals=False))
    move = data.draw(strategies.moves(state.rules))
    view = wc.view(state, seat)
    seen = [each.card if isinstance(each, wc.Discard) else each for _, each in view.history]
    known = {*view.hand, *seen, view.turn_up, move, getattr(move, "card", None)}
    known.update(*(view.shown_hands or {}).values())
    if isinstance(view, boston.BostonView):
        known.update([view.called_card], *view.exposed_hands.values())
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


@each_family
@given(data=st.data())
def test_a_refusal_holds_no_hand_unless_it_knows_who_asked(family, data):
    state = data.draw(strategies.states(family, whole_deals=False))
    move = data.draw(strategies.moves(state.rules).filter(lambda m: m not in wc.legal_moves(state)))
    public = {*reachable(wc.view(state, None), wc.Card), *reachable(move, wc.Card)}
    refusals = [wc.why_illegal(state, move)]
    for verb in (wc.apply, wc.bid, wc.play):
        with pytest.raises(wc.IllegalMoveError) as caught:
            verb(state, move)
        refusals.append(caught.value.refusal)
    for refusal in refusals:
        assert (refusal.legal, records.to_dict(refusal)["legal"]) == ((), [])
        assert set(reachable(refusal, wc.Card)) <= public
        assert "Legal" not in f"{refusal} {refusal!r} {wc.describe(refusal)}"
    if seat := state.turn:
        for known in (
            wc.why_illegal(state, move, seat=seat),
            wc.why_illegal(wc.view(state, seat), move),
        ):
            assert (known.code, known.legal) == (refusals[0].code, wc.legal_moves(state))


@settings(max_examples=40)
@given(data=st.data(), rules=strategies.boston_rules(), seed=st.integers(0, 2**64))
def test_every_term_comes_from_the_trou_that_is_played(data, rules, seed):
    """However the higher Trou is reached, it is played and scored as if it were the only one."""
    exposure, amount = st.sampled_from([None, 0, 1]), st.integers(-9, 9)
    lower, higher = (
        boston.Terms(
            name,
            "trou",
            "named",
            range(data.draw(st.integers(0, 13)), 14),
            data.draw(amount),
            defender_points=data.draw(st.none() | amount),
            exposed_after=data.draw(exposure),
        )
        for name in ("lower", "higher")
    )
    others = [terms for terms in rules.ladder if terms.who != "trou"]
    tables = [
        attrs.evolve(rules, ladder=[*others, *trous], trou_may_change_trump=True)
        for trous in ([lower, higher], [higher])
    ]
    starts = [after(won("", table, THREE_ACES), "trump H") for table in tables]
    deals = [wc.replay(finish(start, random.Random(seed)))[-53:] for start in starts]
    for raised, sole in zip(*deals, strict=True):
        seen = [records.to_dict(wc.view(state, E)) for state in (raised, sole)]
        for key in ("contract", "tricks_needed", "exposed_hands", "called_card", "turn", "score"):
            assert seen[0][key] == seen[1][key]
        is_open = higher.exposed_after is not None and len(raised.tricks) >= higher.exposed_after
        assert bool(seen[0]["exposed_hands"]) == is_open
