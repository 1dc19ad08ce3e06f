"""Each part around the rules refuses a variant that is not in its table, and never guesses."""

import random

import pytest

import whistcore as wc
from tests import toy
from tests.helpers import finish, raises
from whistcore import bots, env, pbn, records, solver, strategies, svg
from whistcore._cli.arena import lead_on_deal

RULES = toy.Rules()
MATCH = wc.new_match(RULES, seed=0)
STATE = finish(MATCH.current, moves=9)
VIEW = wc.view(STATE, STATE.turn)
RNG = random.Random(0)


@pytest.mark.parametrize(
    "thing", [RULES, MATCH, MATCH.sheet, STATE, VIEW], ids=lambda x: type(x).__name__
)
def test_records(thing):
    with raises(wc.SetupError, "toy whist is not known to records"):
        records.dumps(thing)


def test_pbn():
    with raises(wc.RecordError, "toy whist has no PBN form"):
        pbn.dumps([STATE])


@pytest.mark.parametrize("thing", [MATCH.sheet, wc.score(finish(STATE))], ids=["sheet", "score"])
def test_text(thing):
    with raises(wc.SetupError, "toy whist is not known to describe"):
        wc.describe(thing)


def test_a_picture_needs_no_table_and_shows_an_exposed_hand():
    picture = svg.table(wc.view(STATE, None))
    assert picture.count("face down") == 3
    assert f"{wc.describe(STATE.hands[STATE.dealer][0].rank)} of" in picture


@pytest.mark.parametrize(
    "ask", [solver.solve, solver.solve_moves, solver.best_moves, solver.review, solver.makeable]
)
def test_the_solver(ask):
    with raises(wc.SetupError, "toy whist is not known to the solver"):
        ask(STATE)


def test_the_environment():
    for ask, thing in [(env.env, RULES), (env.actions, RULES), (env.encode, VIEW)]:
        with raises(wc.SetupError, "toy whist is not known to the environment"):
            ask(thing)


def test_the_strategies():
    with raises(wc.SetupError, "toy whist is not known to the strategies"):
        strategies.states(RULES)


@pytest.mark.parametrize("player", [bots.advice_player, bots.MonteCarloPlayer()])
def test_the_players(player):
    with raises(wc.SetupError, "toy whist is not known to the computer players"):
        bots.play_out(STATE, player, RNG)


def test_the_command():
    with raises(wc.SetupError, "toy whist is not known to the command"):
        lead_on_deal([wc.score(finish(STATE))] * 2)
