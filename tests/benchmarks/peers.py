"""The work of the speed benchmark, as OpenSpiel and RLCard do it."""

import random

import pyspiel
from rlcard.games.bridge.game import BridgeGame
from rlcard.games.bridge.utils.action_event import BidAction, PassAction

SPADES = pyspiel.load_game("spades")
rng = random.Random(0)
choice = rng.choice


def dealt_spades():
    """Deal and bid in place, which is OpenSpiel's fastest way to the first lead."""
    state = SPADES.new_initial_state()
    for card in rng.sample(range(52), 52):
        state.apply_action(card)
    for _ in range(4):
        state.apply_action(state.legal_actions()[3])
    return state


def play_by_child(state):
    for _ in range(52):
        state = state.child(choice(state.legal_actions()))
    return state


def play_in_place(state):
    state = state.clone()
    for _ in range(52):
        state.apply_action(choice(state.legal_actions()))
    return state


def dealt_rlcard():
    game = BridgeGame()
    game.init_game()
    for call in (BidAction(1, "S"), PassAction(), PassAction(), PassAction()):
        game.step(call)
    return game


def play_rlcard(game):
    for _ in range(52):
        game.step(choice(game.judger.get_legal_actions()))
    return game


def spades_episode(table):
    """Count the steps of one episode of ``rl_environment``, which observes at every step."""
    step, count = table.reset(), 0
    while not step.last():
        seen = step.observations
        step = table.step([choice(seen["legal_actions"][seen["current_player"]])])
        count += 1
    return count
