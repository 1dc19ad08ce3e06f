"""Tables of one's own, given contracts and positions."""

import copy
import itertools
import pickle

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import (
    FOUR_ACES,
    PLAIN,
    THREE_ACES,
    bid_of,
    dealt,
    given,
    legal,
    table,
    won,
)
from tests.helpers import (
    CLUBS,
    COLOUR,
    HEARTS,
    SOLO_WHIST,
    WIEZEN,
    E,
    N,
    S,
    W,
    after,
    diagram,
    finish,
    position,
    raises,
)
from whistcore import boston

PICOLO, TROU = COLOUR.terms("picolo"), COLOUR.terms("trou 8")
Contract = boston.BostonContract


def own(name="own", who="alone", trump="bid", tricks=range(9, 14), points=5, **more):
    return boston.Terms(name, who, trump, tricks, points, **more)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        *(
            ({"name": f"{word} 2"}, f"{word} 2: name must not start with {word}")
            for word in ("pass", "wait", "propose", "join", "parole", "trump", "discard")
        ),
        ({"name": "trump-it"}, "trump-it: name must not start with trump"),
        *(
            ({"name": name}, "name must be words of a to z")
            for name in ("", "Own", "<b>", "a  b", "a-", " a", "misère", "a\n")
        ),
        ({"name": "a" * 41}, "name is too long: the limit is 40"),
        ({"who": "both"}, "own: who must be one of pair, left-alone, alone, trou, not 'both'"),
        ({"trump": "H"}, "own: trump must be one of bid, turned, named, none"),
        ({"tricks": range(0)}, "own: tricks is empty"),
        ({"tricks": range(9, 15)}, "own: tricks must rise, from 0 at least to 13 at most"),
        ({"tricks": range(-1, 1)}, "own: tricks must rise"),
        ({"tricks": range(10**30)}, "own: tricks must rise"),
        ({"discards": True}, "own: tricks must rise, from 0 at least to 12 at most"),
        ({"tricks": range(0, 14, 2)}, "own: tricks must not skip"),
        ({"points": [1] * 13}, "own: a row of points must have 14 amounts"),
        ({"points": itertools.count()}, "own: a row of points must have 14 amounts"),
        ({"points": 10**6 + 1}, "own: an amount of points must be from -1000000 to 1000000"),
        ({"defender_points": [1]}, "own: a row of defender_points must have 14 amounts"),
        ({"tricks": range(1), "discards": True, "points": [1] * 14}, "must have 13 amounts"),
        ({"exposed_after": 2}, "own: exposed_after must be from 0 to 1"),
        ({"who": "left-alone", "trump": "named"}, 'own: trump must be "bid" or "turned"'),
        ({"first_call_only": True, "who": "left-alone"}, "own: first_call_only needs"),
        ({"first_call_only": True, "who": "pair"}, "own: first_call_only needs"),
        ({"shared": True}, "own: shared needs"),
        ({"shared": True, "who": "pair", "trump": "none"}, "own: shared needs"),
        ({"who": "trou"}, 'own: trump must be "named" for a Trou'),
        ({"who": "trou", "trump": "named", "attacker_leads": True}, "cannot have attacker_leads"),
        (
            {"who": "trou", "trump": "named", "discards": True, "tricks": range(1)},
            "own: a Trou cannot have discards",
        ),
    ],
)
def test_terms_that_have_no_meaning(fields, message):
    with raises(wc.SetupError, message):
        own(**fields)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ladder": []}, "ladder is empty"),
        ({"ladder": [TROU]}, "trou 8: ladder has nothing but a Trou"),
        ({"ladder": [TROU, attrs.evolve(TROU, name="trou 9")]}, "trou 8: ladder has nothing but"),
        ({"ladder": [PICOLO, PICOLO]}, "picolo: ladder has this name twice"),
        ({"ladder": itertools.repeat(PICOLO)}, "the limit is 50 contracts"),
        ({"ladder": [*COLOUR.ladder, attrs.evolve(TROU, name="third")]}, "third: who is"),
        ({"ladder": [own(trump="turned")]}, 'own: trump is "turned", which needs turn_up'),
        ({"packets": [4, 4, 4]}, "packets must add up to 13, not 12"),
        ({"packets": [2] + [1] * 12}, "packets must add up to 13, not 14"),
        ({"packets": itertools.repeat(1)}, "packets must add up to 13, not more"),
        ({"packets": [13, 0]}, "each of packets must be from 1 to 13"),
        ({"waiting": "never"}, 'waiting must be "call", "pass" or None'),
        ({"parole_from": 14}, "parole_from must be from 0 to 13"),
        ({"deals": 0}, "deals must be at least 1"),
    ],
)
def test_rules_that_have_no_meaning(options, message):
    with raises(wc.SetupError, message):
        attrs.evolve(COLOUR, **options)


def score(**fields):
    usual = wc.score_result(COLOUR, boston.BostonResult(Contract("picolo", [N]), 1))
    return attrs.evolve(usual, **fields)


@pytest.mark.parametrize(
    ("error", "make", "message"),
    [
        (TypeError, lambda: own(tricks=9), "own: tricks must be a range, not int"),
        (TypeError, lambda: own(points="5"), "own: an amount of points must be an int"),
        (TypeError, lambda: own(shared=1), "own: shared must be a bool"),
        (TypeError, lambda: boston.Terms("own", "alone", "bid", range(1), 5, 1), "positional"),
        (TypeError, lambda: table("picolo"), "each item of ladder must be a Terms"),
        (TypeError, lambda: boston.BostonRules(ladder={PICOLO}), "ladder must be a sequence"),
        (TypeError, lambda: table(PICOLO, turn_up=1), "turn_up must be a bool"),
        (TypeError, lambda: boston.Propose("H"), "suit must be a Suit"),
        (TypeError, lambda: boston.Bid("chelem", wc.NO_TRUMP), "suit must be a Suit"),
        (TypeError, lambda: wc.deal(COLOUR, doubled=1), "doubled must be a bool"),
        (TypeError, lambda: dealt(contract="picolo"), "contract must be a BostonContract"),
        (TypeError, lambda: dealt(rules=WIEZEN, trump=wc.NO_TRUMP), "the turn-up Card, or its"),
        (TypeError, lambda: score(contract="picolo"), "a BostonContract or None"),
        (wc.SetupError, lambda: score(made={}), "made must have the attackers"),
        (wc.SetupError, lambda: score(tricks={N: -1}), "tricks must be from 0 to 13"),
        (wc.SetupError, lambda: dealt(trump=HEARTS), "these rules have no turn-up"),
        (wc.SetupError, lambda: dealt(rules=WIEZEN, trump=None), "these rules need a trump"),
        (wc.SetupError, lambda: given("solo 5", N, rules=WIEZEN, trump=None), "need a trump"),
        (wc.SetupError, lambda: dealt("", WIEZEN, trump=wc.parse_card("2H")), "of the dealer"),
        (wc.SetupError, lambda: dealt(leader=N), "leader needs a contract"),
        (wc.SetupError, lambda: given("trou 8", N, S), "three or four aces with North"),
        (wc.SetupError, lambda: given("trou 8", N, E, hands=THREE_ACES), "called card with East"),
        (
            wc.SetupError,
            lambda: given("trou 9", N, S, hands=THREE_ACES, rules=WIEZEN),
            "these aces make the trou 8, not the trou 9",
        ),
        (wc.SetupError, lambda: position(*PLAIN, rules=COLOUR), "needs a contract"),
        (wc.SetupError, lambda: ending("solo 5", rules=WIEZEN), "named or turned up"),
        (wc.SetupError, lambda: ending("chelem", rules=WIEZEN, trump=wc.NO_TRUMP), "be a suit"),
        (wc.SetupError, lambda: ending("picolo", trump=HEARTS), "here is NT, not H"),
        (wc.SetupError, lambda: ending("picolo"), "the picolo needs tricks_won"),
        (wc.SetupError, lambda: ending("grande-misere", SOLO_WHIST), "needs tricks_won"),
    ],
)
def test_bad_input(error, make, message):
    with raises(error, message):
        make()


def ending(name, rules=COLOUR, attackers=(N,), **setup):
    hands = "AH 2S", "KH 3S", "QH 4S", "JH 5S"
    return position(*hands, rules=rules, contract=Contract(name, attackers), **setup)


def test_values_are_equal_by_value_and_survive_copies():
    row = own(points=list(range(14)), tricks=range(9, 10, 3))
    assert (row.points, row.tricks) == (tuple(range(14)), range(9, 10))
    assert repr(PICOLO) == "Terms('picolo', 'alone', 'none', range(1, 2), 8, shared=True)"
    state = finish(won("propose H, join H"), moves=5)
    calls = boston.Wait(), boston.Parole(), boston.Propose(HEARTS), boston.Bid("picolo")
    for value in (row, table(row), state, wc.view(state, N), state.contract, score(), *calls):
        for other in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value), copy.copy(value)):
            assert (other, hash(other)) == (value, hash(value))
    assert wc.deal(pickle.loads(pickle.dumps(COLOUR)), seed=0) == wc.deal(COLOUR, seed=0)


def test_the_longest_ladder_and_name_are_taken():
    rules = table(*(own(f"{'x' * 37} {number}") for number in range(10, 60)))
    assert len(wc.legal_moves(wc.deal(rules, seed=0))) == 1 + 4 * 50


def test_a_given_contract_skips_the_auction_and_may_have_its_own_leader():
    state = given("duo 9", E, W, suit=CLUBS, leader=S, doubled=True)
    assert (state.turn, state.trump, state.history, state.doubled) == (S, CLUBS, (), True)
    assert wc.replay(finish(state))[0] == state
    named = given("chelem", E, rules=WIEZEN, trump=None, leader=W)
    assert (named.turn, after(named, "trump S").turn) == (E, W)


def test_the_aces_matter_only_to_a_given_trou():
    assert given("picolo", N, hands=THREE_ACES).trou is None
    assert legal(given("trou 8", N, S, hands=THREE_ACES, rules=WIEZEN)) == ["AC"]
    assert len(legal(given("trou 8", N, S, hands=THREE_ACES, rules=WIEZEN, leader=E))) == 13
    assert bid_of(after(given("trou 9", N, E, hands=FOUR_ACES), "trump H")) == "trou 9 NE"


def test_a_position():
    state = ending("solo 5", WIEZEN, trump=HEARTS, tricks_won={N: 4, E: 7}, trick=[], doubled=True)
    assert (state.tricks_left, state.trump, state.history) == (2, HEARTS, ())
    end = after(state, "AH, KH, QH, JH, 2S, 3S, 4S, 5S")
    assert (wc.score(end).points[N], wc.replay(end)[0]) == (12, state)
    assert len(legal(ending("trou 8", attackers=(S, N), trump=HEARTS))) == 2
    assert ending("petite-misere", tricks_won={E: 10}).tricks_left == 2
    whole = {"contract": Contract("solo 5", [E]), "trump": HEARTS}
    assert position(*PLAIN, rules=SOLO_WHIST, **whole) == dealt("", SOLO_WHIST, **whole)


def test_a_positions_trump_is_the_turn_up_only_where_its_contract_says_so():
    texts = (wc.describe(ending(name, WIEZEN, trump=HEARTS)) for name in ("solo 5", "chelem"))
    assert ["turn-up" in text.lower() for text in texts] == [True, False]


def test_a_deck_is_dealt_in_packets():
    deck = [card for hand in diagram(*PLAIN).values() for card in hand]
    rules = table(PICOLO, packets=[13], turn_up=True)
    state = wc.deal(rules, deck=deck, dealer=W)
    assert (state.hands, state.turn_up) == (diagram(*PLAIN), deck[-1])


@pytest.mark.parametrize("lang", ["en", "fr", "nl"])
def test_no_contract_may_be_written_as_another_call_is(lang):
    for call in (
        wc.Pass(),
        boston.Wait(),
        boston.Parole(),
        boston.Propose(HEARTS),
        wc.Join(HEARTS),
    ):
        name = wc.describe(call, lang).removesuffix(" ♥")
        with raises(wc.SetupError, f"{name}: name must not "):
            boston.Bid(name)


@pytest.mark.parametrize(
    ("tricks", "made", "figures", "amounts"),
    [
        (11, 5, {}, [-5] * 11 + [5, 5, 5]),
        (11, 5, {"over": 2, "all_tricks": 40}, [-5] * 11 + [5, 7, 40]),
        (2, 5, {"failed": 1, "under": 3}, [-7, -4] + [5] * 12),
        (12, 5, {"failed": 0, "over": -2}, [0] * 12 + [5, 3]),
        (13, 5, {"all_tricks": 0}, [-5] * 13 + [0]),
        (0, 0, {"over": 1}, range(14)),
        (13, 10**6, {"over": -(10**6)}, [-(10**6)] * 13 + [10**6]),
    ],
)
def test_a_row_from_a_rule_books_figures(tricks, made, figures, amounts):
    assert boston.row(tricks, made, **figures) == tuple(amounts)


@pytest.mark.parametrize("name", ["tricks", "made", "failed", "under", "all_tricks", "over"])
def test_a_rows_figures_are_checked(name):
    low, high = {"tricks": (0, 13), "over": (-(10**6), 10**6)}.get(name, (0, 10**6))
    for value in (low - 1, high + 1):
        with raises(wc.SetupError, f"{name} must be from {low} to {high}, not {value}"):
            boston.row(**{"tricks": 8, "made": 5, name: value})
    with raises(TypeError, f"{name} must be an int, not str"):
        boston.row(**{"tricks": 8, "made": 5, name: "3"})
