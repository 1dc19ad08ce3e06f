"""Positions, settlements and claims."""

import functools
import itertools
import random

from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import CLASSIC, E, N, assert_agrees, cut, finish, model_of, one_of_each_deal
from tests.properties import CLASSIC_OR_CONTRACT, each_family
from tests.properties.test_invariants import check_moves, likely_moves
from tests.rules.test_search import shares
from whistcore import bots, strategies, svg

PLAYING = strategies.states(CLASSIC_OR_CONTRACT, phase=wc.Phase.PLAY, whole_deals=False)


def points_without_honours(score):
    honours = getattr(score, "honours_scored", dict.fromkeys(wc.Seat, 0))
    return {seat: points - honours[seat] for seat, points in score.points.items()}


def in_play(end):
    return [state for state in wc.replay(end) if state.phase is wc.Phase.PLAY]


@each_family
@settings(max_examples=50)
@given(data=st.data())
def test_an_ending_cut_from_a_deal_plays_on_to_the_same_result(family, data):
    end = data.draw(strategies.states(family, phase=wc.Phase.OVER))
    for state in in_play(end)[::4]:
        moves = [move for _, move in end.history[len(state.history) :]]
        other = functools.reduce(wc.play, moves, cut(state))
        assert (other.tricks, other.tricks_won) == (end.tricks[len(state.tricks) :], end.tricks_won)
        assert points_without_honours(wc.score(other)) == points_without_honours(wc.score(end))


@each_family
@settings(max_examples=50)
@given(data=st.data(), seat=st.sampled_from(wc.Seat))
def test_settling_for_a_real_finish_gives_its_score(family, data, seat):
    ends = strategies.states(family, phase=wc.Phase.OVER)
    end = data.draw(ends.filter(lambda end: len(set(map(end.side, wc.Seat))) == 2))
    for state in in_play(end):
        tricks = sum(end.tricks_won[each] - state.tricks_won[each] for each in end.side(seat))
        assert wc.score(wc.settle(state, seat, tricks)) == wc.score(end)


@each_family
@settings(max_examples=40)
@given(data=st.data())
def test_shortened_deals_agree_with_the_model(family, data):
    end = data.draw(strategies.states(family, phase=wc.Phase.OVER, whole_deals=False))
    states = wc.replay(end)
    reference = model_of(states[0])
    for state, (_, move) in zip(states, end.history, strict=False):
        assert_agrees(state, reference)
        check_moves(state, reference, likely_moves)
        reference.make(str(move))
    if end.settlement:
        reference.settle(end.settlement.seat.value, end.settlement.tricks)
    score = wc.score(end)
    assert {seat.value: points for seat, points in score.points.items()} == reference.points()
    assert not isinstance(end, wc.ClassicState) or score.tricks[N] + score.tricks[E] == 13


@settings(max_examples=300)
@given(PLAYING)
def test_is_decided_agrees_with_trying_every_settlement(state):
    ends = [wc.settle(state, N, tricks) for tricks in range(state.tricks_left + 1)]
    assert state.is_decided == (len({wc.score(end).points for end in ends}) == 1)


@settings(max_examples=60)
@given(strategies.states(strategies.boston_rules(), phase=wc.Phase.OVER))
def test_is_decided_agrees_with_the_model_on_every_way_to_share_the_tricks(end):
    for state in in_play(end)[-20::4]:
        reference, outcomes = model_of(cut(state)), set()
        before = reference.won
        for winners in itertools.combinations_with_replacement("NESW", state.tricks_left):
            reference.won = {seat: won + winners.count(seat) for seat, won in before.items()}
            outcomes.add(tuple(reference.points().values()))
        assert state.is_decided == (len(outcomes) == 1)


@settings(max_examples=40)
@given(PLAYING, st.integers())
def test_players_and_pictures_take_any_position(state, seed):
    view = wc.view(state, state.turn)
    for player in (bots.advice_player, bots.MonteCarloPlayer(samples=1)):
        assert player(view, random.Random(seed)) in wc.legal_moves(state)
    assert svg.table(view).count('fill="#34508c"') == sum(view.card_counts.values()) - len(
        view.hand
    )


def takes_every_trick(state, seat):
    """However anybody plays, as long as the claimer leads its trumps first."""
    if state.tricks and state.tricks[-1].winner is not seat:
        return False
    moves = wc.legal_moves(state)
    if state.turn is seat:
        moves = [card for card in moves if card.suit is state.trump] or moves
    return all(takes_every_trick(wc.play(state, card), seat) for card in moves)


def test_a_claim_holds_in_every_deal_that_fits_the_view():
    rng, claims, starts = random.Random(0), 0, [*one_of_each_deal().values()]
    while claims < 20:
        end = finish(rng.choice(starts), rng)
        for state in in_play(end)[-8:-7]:
            seat = state.turn
            if wc.view(state, seat).can_claim:
                claims += 1
                others = [each for each in wc.Seat if each is not seat]
                hidden = [card for each in others for card in state.hands[each]]
                for piles in shares(hidden, [2, 2, 2]):
                    hands = {seat: state.hands[seat], **dict(zip(others, piles, strict=True))}
                    world = wc.from_position(CLASSIC, hands, leader=seat, trump=state.trump)
                    assert takes_every_trick(world, seat)
