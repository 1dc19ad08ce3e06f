"""The 13-card games' observations, read back by the manual's table."""

import itertools
import random

import numpy as np
import pytest

import whistcore as wc
from tests.boston.deals import FOUR_ACES, THREE_ACES, dealt, given, table, won
from tests.helpers import COLOUR, E, N, S, after, finish
from whistcore import boston
from whistcore.env import actions, encode, env

SHARED, FIRST_CALL = 345, 108
CLUB = table(
    boston.Terms("two", "pair", "named", range(7, 13), 2, discards=True, exposed_after=0),
    boston.Terms("one", "alone", "bid", range(6, 14), 3),
)
STARTS = {
    "repeated proposal": dealt("wait, propose C, propose D, pass, pass, propose C"),
    "parole": dealt("propose S, join S, petite-misere, pass, parole"),
    "repeated pass": dealt("pass, propose H, pass, pass, pass", boston.SOLO_WHIST),
    "three aces": dealt(hands=THREE_ACES, doubled=True),
    "four aces": won("", boston.WIEZEN, FOUR_ACES),
    "shared and open": won("misere-ouverte, misere-ouverte"),
    "discards": won("petite-misere"),
    "only a suit turned": given("duo 8", S, E, rules=boston.WIEZEN, trump=wc.Suit.CLUBS),
    "own table": won("propose S, join S", CLUB),
}


def decoded(view):
    rules, entries = view.rules, iter(encode(view)["observation"][SHARED:].tolist())
    moves, me = actions(rules), list(wc.Seat).index(view.seat)
    seats, cards, calls = (list(wc.Seat) * 2)[me : me + 4], moves[:52], moves[FIRST_CALL:]

    def numbered(things):
        return sorted((n, thing) for thing, n in zip(things, entries, strict=False) if n)

    def marked(things):
        return [thing for _, thing in numbered(things)]

    def one_of(things):
        (thing,) = marked(things) or [None]
        return thing

    found = {"phase": one_of(wc.Phase), "doubled": bool(next(entries)), "turned": one_of(wc.Suit)}
    found |= {"turn_up": one_of(cards), "called_card": one_of(cards), "trou": marked(seats)}
    found |= {"discard": marked(cards), "proposals": {}, "exposed_hands": {}}
    for seat in seats:
        if suit := one_of(wc.Suit):
            found["proposals"][seat] = suit
        if hand := marked(cards):
            found["exposed_hands"][seat] = tuple(hand)
    attackers, suit, terms = marked(seats), one_of(wc.Suit), one_of(rules.ladder)
    found["contract"] = terms and boston.BostonContract(terms.name, attackers, suit)
    auction = {}
    for seat in seats:
        own = numbered(calls)
        own += [(again, own[0][1])] if (again := next(entries)) else []
        auction |= {order: (seat, call) for order, call in own}
    assert next(entries, None) is None
    return found | {"auction": [auction[order + 1] for order in range(len(auction))]}


@pytest.mark.parametrize("name", STARTS)
def test_an_observation_holds_what_the_view_does(name):
    end = finish(STARTS[name], random.Random(name))
    for state, seat in itertools.product([*wc.replay(end)[:20], end], wc.Seat):
        view = wc.view(state, seat)
        own = [move for mover, move in state.history if mover is seat]
        plain = ["phase", "doubled", "turn_up", "called_card", "proposals", "contract"]
        assert decoded(view) == {field: getattr(view, field) for field in plain} | {
            "turned": state.turn_up.suit
            if state.turn_up
            else wc.Suit.CLUBS
            if "suit" in name
            else None,
            "trou": list(view.trou.attackers if view.trou else ()),
            "discard": [move.card for move in own if isinstance(move, wc.Discard)],
            "exposed_hands": {each: hand for each, hand in view.exposed_hands.items() if hand},
            "auction": [it for it in state.history if it[1] in actions(state.rules)[FIRST_CALL:]],
        }


@pytest.mark.parametrize("name", STARTS)
def test_an_observation_is_the_same_in_every_deal_that_the_seat_cannot_tell_apart(name):
    rng = random.Random(name)
    for state in wc.replay(finish(STARTS[name], rng, moves=16)):
        view = wc.view(state, rng.choice(list(wc.Seat)))
        other = encode(wc.view(wc.sample(view, rng), view.seat))
        assert all(np.array_equal(other[key], array) for key, array in encode(view).items())


@pytest.mark.parametrize("name", STARTS)
def test_an_episode_is_a_deal(name):
    rng, state = random.Random(name), wc.replay(STARTS[name])[0]
    game, moves = env(state.rules), actions(state.rules)
    game.reset(options={"state": state})
    while not state.is_over:
        assert game.agent_selection == state.turn.name.lower()
        numbers = np.flatnonzero(game.last()[0]["action_mask"])
        assert {moves[number] for number in numbers} == set(wc.legal_moves(state))
        number = rng.choice(numbers[:8])
        game.step(number)
        state = wc.apply(state, moves[number])
    assert list(game.rewards.values()) == list(wc.score(state).points.values())


def test_the_numbering_of_actions():
    numbers = {0: "2S", 51: "AH", 52: "trump S", 56: "discard 2S", 107: "discard AH", 108: "pass"}
    numbers |= {109: "wait", 110: "parole", 111: "propose S", 118: "join H", 119: "duo 8 S"}
    numbers |= {123: "solo 5 S", 182: "chelem H"}
    assert {number: str(actions(COLOUR)[number]) for number in numbers} == numbers
    games = COLOUR, boston.WIEZEN, boston.SOLO_WHIST
    assert [len(set(actions(rules))) for rules in games] == [183, 133, 126]


def test_an_auction_of_more_than_127_calls_still_fits():
    ladder = [boston.Terms(f"level {n}", "alone", "bid", range(14), 1) for n in range(50)]
    state = after(
        dealt(rules=table(*ladder)), *[f"level {n // 4} {'SCDH'[n % 4]}" for n in range(130)]
    )
    assert encode(wc.view(state, N))["observation"].max() == 127
