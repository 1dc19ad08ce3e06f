import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, E, raises
from whistcore.env import ACTIONS, env


# PettingZoo advises against what its own card games do: dicts with masks, and named agents.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("rules", [CLASSIC, CONTRACT])
def test_pettingzoos_own_tests(rules, capsys):
    api_test(env(rules), num_cycles=200)
    seed_test(lambda: env(rules), num_cycles=200)
    assert "Passed API test" in capsys.readouterr().out


def test_the_numbering_of_actions_is_fixed():
    numbers = {0: "2S", 51: "AH", 52: "pass", 53: "solo 3 S", 68: "solo 6 H", 69: "join S"}
    numbers |= {73: "duo 4 S", 92: "duo 8 H", 93: "petite-misere", 98: "chelem", 99: "trump S"}
    numbers |= {103: "trump NT", 104: "discard 7S", 135: "discard AH"}
    assert {number: str(ACTIONS[number]) for number in numbers} == numbers
    assert len(set(ACTIONS)) == len(ACTIONS) == 136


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
        env(CONTRACT, render_mode="human")
