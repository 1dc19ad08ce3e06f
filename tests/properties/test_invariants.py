"""One suite for every variant, under generated options, checked at every step."""

import functools
import pickle
import random
from collections.abc import Mapping

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests import model
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    GAMES,
    E,
    Kind,
    N,
    assert_agrees,
    every_move,
    finish_deal,
    model_of,
    texts,
)
from tests.properties import CLASSIC_OR_CONTRACT, each_family
from whistcore import boston, strategies

SAMPLED = 4  # Of the cards not held, and of other phases' moves. The proofs try them all.


def check_no_card_is_lost(state, deck):
    held = [card for hand in state.hands.values() for card in hand]
    played = [card for trick in (*state.tricks, state.trick) for card in trick.cards]
    discarded = [move.card for _, move in state.history if isinstance(move, wc.Discard)]
    assert sorted(texts(held + played + discarded)) == sorted(deck)


def likely_moves(state):
    """List the phase's calls, the held cards with their discards, and a few other moves."""
    moves, held = every_move(state), state.hands.get(state.turn, ())
    likely = {*held, *(map(wc.Discard, held) if state.phase is wc.Phase.DISCARD else ())}
    in_phase = [move for move in moves if move._phase is state.phase and move not in likely]
    others = [move for move in moves if move._phase is not state.phase]
    rng = random.Random(len(state.history) + hash(held))
    if state.phase in (wc.Phase.PLAY, wc.Phase.DISCARD):
        in_phase = rng.sample(in_phase, SAMPLED)
    return {*likely, *in_phase, *rng.sample(others, SAMPLED)}


def check_moves(state, reference, moves):
    legal = set(wc.legal_moves(state))
    assert bool(legal) != state.is_over
    for move in moves(state):
        refusal = wc.why_illegal(state, move)
        try:
            wc.apply(state, move)
            raised = None
        except wc.IllegalMoveError as error:
            raised = error.code
        assert (raised is None) == (move in legal)
        assert raised == (refusal and refusal.code) == reference.refusal(str(move))


def check_score(end):
    score = wc.score(end)
    if isinstance(end, wc.ClassicState):
        assert len(end.tricks) == 13
        by_tricks = [score.points[seat] - score.honours_scored[seat] for seat in (N, E)]
        assert (
            sum(by_tricks) == 13 if end.rules.count_tricks else min(by_tricks) == 0 < max(by_tricks)
        )
        return "classic"
    if isinstance(end, boston.BostonState) and end.contract:
        terms = end.rules.terms(end.contract.name)
        assert len(end.tricks) == 13 - terms.discards
        assert terms.defender_points is not None or sum(score.points.values()) == 0
        return terms.name, any(score.made.values())
    if end.contract is None:
        assert (end.tricks, set(score.points.values())) == ((), {0})
        return "passed out"
    kind, attackers = end.contract.kind, end.contract.attackers
    assert len(end.tricks) == (7 if kind is Kind.PETITE_MISERE else 8)
    if end.rules.defenders_pay:
        assert sum(score.points.values()) == 0
    if end.rules.defenders_pay or end.rules.points:
        return kind, score.made
    assert all((points != 0) == (seat in attackers) for seat, points in score.points.items())
    return kind, score.made


def check_deal(end, moves=likely_moves):
    states = wc.replay(end)
    reference, before = model_of(states[0]), pickle.dumps(states)
    deck = model.shuffled(32 if isinstance(end, wc.ContractState) else 52, 0)
    for state, (_, move) in zip(states, [*end.history, (None, None)], strict=True):
        assert_agrees(state, reference)
        check_no_card_is_lost(state, deck)
        check_moves(state, reference, moves)
        if move:
            reference.make(str(move))
    assert pickle.dumps(states) == before
    return check_score(end)


@pytest.mark.parametrize("kind", [None, *Kind], ids=str)
def test_every_step_of_deals_that_reach_every_outcome(kind):
    reached = set()

    @settings(max_examples=30 if kind else 60)
    @given(strategies.states(phase=wc.Phase.OVER, contract=kind))
    def check(end):
        reached.add(check_deal(end))

    check()
    if kind is None:  # One deal in eighteen is passed out, so sixty may have none.
        ends = strategies.states(CLASSIC_OR_CONTRACT, phase=wc.Phase.OVER)
        quick = settings(phases=[Phase.generate], max_examples=500)
        reached.add(check_deal(find(ends, lambda end: end.trump is None, settings=quick)))
    assert reached >= ({(kind, True), (kind, False)} if kind else {"classic", "passed out"})


@pytest.mark.parametrize("rules", GAMES, ids=["colour", "wiezen", "solo"])
def test_every_step_of_every_contract_of_the_13_card_games(rules):
    @settings(max_examples=2)
    @given(st.data())
    def check(data):
        for terms in rules.ladder:
            end = data.draw(strategies.states(rules, phase=wc.Phase.OVER, contract=terms.name))
            assert check_deal(end)[0] == terms.name

    check()


@settings(max_examples=60)
@given(strategies.states(strategies.boston_rules(), phase=wc.Phase.OVER))
def test_every_step_under_tables_of_ones_own(end):
    check_deal(end)


@settings(max_examples=150)
@given(strategies.boston_rules(), st.integers(0, 2**64), st.integers(2, 12))
def test_any_auction_of_a_13_card_game_agrees_with_the_model_and_ends(rules, seed, among_lowest):
    state, rng = wc.deal(rules, seed=seed), random.Random(seed)
    reference = model_of(state)
    # Every call climbs a rung or shares one, or is a wait, a parole, a proposal or a pass.
    for _ in range(4 * len(rules.ladder) + 1 + 2 + 8 + 4):
        if state.phase is wc.Phase.AUCTION:
            move = rng.choice(wc.legal_moves(state)[:among_lowest])
            state = wc.bid(state, move)
            reference.make(str(move))
            assert_agrees(state, reference)
    assert state.phase is not wc.Phase.AUCTION


@settings(max_examples=40)
@given(strategies.states(strategies.boston_rules(), phase=wc.Phase.OVER))
def test_a_doubled_deal_scores_exactly_twice(end):
    start, points = wc.replay(end)[0], []
    for doubled in (False, True):
        setup = {"dealer": end.dealer, "trump": end.turn_up, "doubled": doubled}
        state = wc.from_hands(end.rules, start.hands, **setup)
        points.append(
            wc.score(functools.reduce(wc.apply, (m for _, m in end.history), state)).points
        )
    assert points[1] == {seat: 2 * each for seat, each in points[0].items()}


def rotated(state):
    hands = {seat.left: hand for seat, hand in state.hands.items()}
    if isinstance(state, wc.ContractState):
        return wc.from_hands(state.rules, hands, dealer=state.dealer.left)
    if isinstance(state, boston.BostonState):
        setup = {"trump": state.turn_up, "doubled": state.doubled}
        return wc.from_hands(state.rules, hands, dealer=state.dealer.left, **setup)
    setup = {"trump": state.turn_up or state.trump, "points_before": state.points_before[::-1]}
    return wc.from_hands(state.rules, hands, dealer=state.dealer.left, **setup)


def turned(value):
    """Move every seat in a value one place to the left."""
    if isinstance(value, wc.Seat):
        return value.left
    if isinstance(value, Mapping):
        return {turned(seat): item for seat, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(turned, value))
    if isinstance(value, wc.Trick | wc.Contract | wc.Score | boston.BostonContract):
        return type(value)(*map(turned, attrs.astuple(value, recurse=False)))
    return value


@each_family
@given(data=st.data())
def test_rotating_the_seats_and_the_dealer_rotates_everything(family, data):
    end = data.draw(strategies.states(family, phase=wc.Phase.OVER))
    states = wc.replay(end)
    other = rotated(states[0])
    for state, (_, move) in zip(states, end.history, strict=False):
        assert wc.legal_moves(other) == wc.legal_moves(state)
        for field in (
            "turn",
            "phase",
            "trump",
            "hands",
            "trick",
            "contract",
            "offers",
            "passes",
            "proposals",
            "trou",
            "called_card",
        ):
            assert getattr(other, field, None) == turned(getattr(state, field, None))
        other = wc.apply(other, move)
    assert (other.history, other.tricks) == turned((end.history, end.tricks))
    assert wc.score(other) == turned(wc.score(end))


@given(strategies.contract_rules(), st.integers(0, 2**64), st.integers(1, 25))
def test_every_auction_ends(rules, seed, among_lowest):
    state, rng = wc.deal(rules, seed=seed), random.Random(seed)
    # Every call is one of 8 passes, or climbs one of 24 rungs or 6 special contracts.
    for _ in range(8 + 24 + 6):
        if state.phase is wc.Phase.AUCTION:
            state = wc.bid(state, rng.choice(wc.legal_moves(state)[:among_lowest]))
    assert state.phase is not wc.Phase.AUCTION


@given(st.sampled_from([CLASSIC, CONTRACT]), st.integers(0, 2**256 - 1), st.booleans())
def test_every_default_match_ends_even_if_all_pass(rules, seed, all_pass):
    rng = None if all_pass else random.Random(seed)
    match = finish_deal(wc.new_match(rules, seed=seed), rng)
    # Each classic deal scores, so nine bring a side to five points.
    for _ in range(8):
        if not match.is_over:
            match = finish_deal(wc.next_deal(match), rng)
    assert match.winners
    assert match.totals == {s: sum(wc.score(d).points[s] for d in match.deals) for s in wc.Seat}
