import importlib
import pickle

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    COLOUR,
    CONTRACT,
    E,
    N,
    W,
    auction,
    finish,
    one_of_each_deal,
    position,
    raises,
)
from whistcore import boston
from whistcore.env import ACTIONS, actions, encode, env


# PettingZoo advises against what its own card games do: dicts with masks, and named agents.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("rules", [CLASSIC, CONTRACT, COLOUR, boston.WIEZEN, boston.SOLO_WHIST])
def test_pettingzoos_own_tests(rules, capsys):
    api_test(env(rules), num_cycles=200)
    seed_test(lambda: env(rules), num_cycles=200)
    render_test(lambda render_mode: env(rules, render_mode=render_mode))
    state_checks = importlib.import_module("pettingzoo.test.state_test")
    state_checks.test_state_space(env(rules))
    state_checks.test_state(env(rules), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out


def test_the_numbering_of_actions_is_fixed():
    numbers = {0: "2S", 51: "AH", 52: "pass", 53: "solo 3 S", 68: "solo 6 H", 69: "join S"}
    numbers |= {73: "duo 4 S", 92: "duo 8 H", 93: "petite-misere", 98: "chelem", 99: "trump S"}
    numbers |= {103: "trump NT", 104: "discard 7S", 135: "discard AH"}
    assert {number: str(ACTIONS[number]) for number in numbers} == numbers
    assert len(set(ACTIONS)) == len(ACTIONS) == 136
    assert actions(CLASSIC) is actions(CONTRACT) is ACTIONS


@pytest.mark.parametrize(("rules", "size"), [(CLASSIC, 399), (CONTRACT, 783)])
def test_an_episode_is_a_deal(rules, size):
    table, state = env(rules, render_mode="ansi"), wc.deal(rules, seed=5, dealer=E)
    table.reset(seed=np.int64(5))
    while not state.is_over:
        seen, legal = table.last()[0], wc.legal_moves(state)
        assert table.agent_selection == state.turn.name.lower()
        assert seen["observation"].shape == (size,)
        assert {ACTIONS[number] for number in np.flatnonzero(seen["action_mask"])} == set(legal)
        hand = tuple(ACTIONS[number] for number in np.flatnonzero(seen["observation"][:52]))
        assert hand == state.hands[state.turn]
        move = legal[min(1, len(legal) - 1)]
        table.step(np.int32(ACTIONS.index(move)))
        state = wc.apply(state, move)
    assert list(table.rewards.values()) == list(wc.score(state).points.values())
    assert len(table.render().splitlines()) == len(state.history)


def test_a_bad_action_changes_nothing():
    table = env(CONTRACT)
    table.reset(seed=0)
    with raises(wc.IllegalMoveError, "must bid or pass"):
        table.step(0)
    with raises(wc.SetupError, "action must be from 0 to 135, not -1"):
        table.step(-1)
    with raises(TypeError, "action must be an int"):
        table.step(1.5)
    with raises(TypeError, "seed must be an int, not bool"):
        table.reset(seed=True)
    assert (table.agent_selection, table.render()) == ("east", None)
    with raises(wc.SetupError, "render_mode must be"):
        env(CONTRACT, render_mode="rgb_array")


@pytest.mark.parametrize("name", ["classic", "trou", "given chelem", "passed out"])
def test_an_episode_may_start_from_a_state(name):
    start = finish(one_of_each_deal()[name], moves=3)
    table = env(start.rules)
    table.reset(options={"state": start, "other": 1})
    seen = [encode(wc.view(start, seat)) for seat in wc.Seat]
    assert table.state().tolist() == [n for each in seen for n in each["observation"]]
    for agent, expected in zip(table.possible_agents, seen, strict=True):
        assert table.observe(agent)["action_mask"].tolist() == expected["action_mask"].tolist()
    rewards = {}
    for agent in table.agent_iter():
        observation, rewards[agent], is_over, _, _ = table.last()
        table.step(None if is_over else observation["action_mask"].argmax())
    points = wc.score(finish(start)).points
    assert rewards == {seat.name.lower(): points[seat] for seat in wc.Seat}


def test_the_points_before_are_own_side_first():
    state = wc.deal(wc.ClassicRules(target=999), seed=0, points_before=(3, 200))
    last = [encode(wc.view(state, seat))["observation"][-2:].tolist() for seat in wc.Seat]
    assert last == [[3, 127], [127, 3]] * 2


def test_what_an_observation_cannot_show_is_refused():
    table = env(CLASSIC)
    with raises(AttributeError, "cannot be accessed before reset"):
        table.last()
    with raises(wc.SetupError, "rules differ"):
        table.reset(options={"state": auction()})
    with raises(wc.SetupError, "cards set aside"):
        table.reset(options={"state": position("AH", "KH", "QH", "JH", trump=wc.NO_TRUMP)})
    with raises(wc.SetupError, "a spectator's view has no observation"):
        encode(wc.view(auction(), None))


def test_the_human_mode_prints_each_move(capsys):
    table = env(CONTRACT, render_mode="human")
    table.reset(seed=0)
    table.step(ACTIONS.index(wc.Pass()))
    assert capsys.readouterr().out == "East: pass\n"
    assert (table.render(), capsys.readouterr().out) == (None, "East: pass\n")


def test_an_action_space_draws_legal_actions_however_it_is_asked():
    table = env(CONTRACT)
    table.reset(seed=3)
    for agent in table.agent_iter(20):
        space, mask = table.action_space(agent), table.last()[0]["action_mask"]
        drawn = [space.sample(), space.sample(None), space.sample(mask=None, probability=None)]
        assert mask[drawn].all()
        assert space.sample(np.eye(len(mask), dtype=np.int8)[7]) == 7
        table.step(drawn[0])
        assert not space.legal or table.agent_selection == agent
    if hasattr(gymnasium.vector, "AutoresetMode"):  # Gymnasium 1.1 added it, and probabilities.
        assert space.sample(probability=np.eye(len(mask))[7]) == 7


def test_an_action_space_holds_nothing_of_the_other_hands():
    hands = wc.deal(CLASSIC, seed=0).hands
    pickles = []
    for held in (hands, {**hands, N: hands[W], W: hands[N]}):
        table = env(CLASSIC)
        state = wc.from_hands(CLASSIC, held, dealer=N, trump=wc.NO_TRUMP)
        table.reset(options={"state": state})
        pickles.append([pickle.dumps(table.action_space(agent)) for agent in ("east", "south")])
    assert pickles[0] == pickles[1]
