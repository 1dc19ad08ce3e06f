"""The example that registers the five games with OpenSpiel, under OpenSpiel's own checks."""

import importlib
import itertools
import pickle
import sys
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import ismcts, mcts

import whistcore as wc
from tests.proofs.test_every_auction import LONGEST_WITH_A_TROU
from tests.proofs.test_every_boston_auction import AUCTIONS
from whistcore import boston, records

sys.path.append(str(Path(__file__).parents[2] / "docs/examples/research"))
BOUNDS = importlib.import_module("spiel_whist").BOUNDS
each_game = pytest.mark.parametrize("name", wc.GAMES)


@each_game
def test_it_passes_random_sim_test(name):
    game = pyspiel.load_game(f"whist(game={name})")
    pyspiel.random_sim_test(game, num_sims=10, serialize=True, verbose=False)


@each_game
def test_is_mcts_plays_a_deal(name):
    game, rng = pyspiel.load_game("whist", {"game": name}), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 10, 20, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        is_dealing = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if is_dealing else bot.step(state))
    assert state.returns() == [*wc.score(state.deal).points.values()]
    for player in range(4):
        other = state.resample_from_infostate(player, rng.random)
        assert other.information_state_string(player) == state.information_state_string(player)


def test_a_public_observer_sees_no_hand_and_a_game_can_be_pickled():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("whist(game=wiezen)")))
    state = game.new_initial_state()
    for action in range(52):
        state.apply_action(action)
    public = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    seen = records.loads(observation.make_observation(game, public).string_from(state, 0))
    assert (seen.rules, seen.hand) == (boston.WIEZEN, ())


def test_the_bounds_on_the_length_have_the_longest_auctions_of_the_proofs():
    auctions = {"contract": LONGEST_WITH_A_TROU} | {name: n for name, (_, n) in AUCTIONS.items()}
    cards = dict.fromkeys(wc.GAMES, 52) | {"contract": 32}
    for name, (_, _, length) in BOUNDS.items():
        assert length == cards[name] + (auctions[name] + 1 if name in auctions else 0)


def every_result(rules):
    seats = list(wc.Seat)
    if isinstance(rules, wc.ClassicRules):
        yield from map(wc.ClassicResult, range(14))
    elif isinstance(rules, wc.ContractRules):
        for kind, level, count, won in itertools.product(
            wc.ContractKind, [None, *range(9)], (1, 2), range(9)
        ):
            yield kind, seats[:count], level, won
    else:
        for terms, count in itertools.product(rules.ladder, range(1, 5)):
            suit = wc.Suit.HEARTS if terms.trump == "bid" else None
            contract = boston.BostonContract(terms.name, seats[:count], suit)
            shares = (
                itertools.product((0, 1, 2, 9, 10, 12, 13), repeat=count) if terms.shared else ()
            )
            yield from ((contract, won) for won in (*range(14), *shares))


def points_of(rules, result):
    try:
        if isinstance(rules, wc.ContractRules):
            kind, attackers, level, won = result
            contract = wc.Contract(kind, attackers, level, wc.Suit.HEARTS if level else None)
            result = wc.ContractResult(contract, won)
        elif isinstance(rules, boston.BostonRules):
            result = boston.BostonResult(*result)
        return wc.score_result(rules, result).points.values()
    except wc.SetupError:
        return ()


@each_game
def test_the_bounds_on_the_points_are_the_true_ones(name):
    rules, game = wc.GAMES[name], pyspiel.load_game(f"whist(game={name})")
    points = [each for result in every_result(rules) for each in points_of(rules, result)]
    assert (game.min_utility(), game.max_utility()) == (min(points), max(points))
