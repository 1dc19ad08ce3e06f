"""The computer players in the 13-card games. West deals, so North speaks first."""

import collections
import itertools
import random
import statistics

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tests.properties  # noqa: F401 - it makes Hypothesis repeatable
import whistcore as wc
from tests import open_misere
from tests.boston.deals import changed, table
from tests.helpers import COLOUR, GAMES, SOLO_WHIST, WIEZEN, E, N, S, W, advice, after, position
from whistcore import boston, bots, strategies
from whistcore._search.sampling import state_behind
from whistcore.bots._advice import finish
from whistcore.bots._worlds import likely_worlds

# Hands in PBN's order: spades, hearts, diamonds, clubs.
SPADES_AND_MORE = "AKJ85.K73.Q64.92"
SUPPORT = "QT73.A85.K92.J63"
NOTHING = "T96.J96.T87.QT87"
NO_SUIT = "Q96.K96.Q87.J987"
LOW = "2357.246.235.346"


def deal(calls, rules=COLOUR, **hands):
    """Deal these hands, and the rest so that no Trou or void comes of it. Then make the calls."""
    holding = {wc.Seat[seat.upper()]: wc.parse_hand(hand) for seat, hand in hands.items()}
    rng = random.Random(0)
    while True:
        cards = wc.random_hands(rules, rng, holding=holding)
        trump = {"trump": wc.Suit.SPADES} if rules.turn_up else {}
        state = wc.from_hands(rules, cards, dealer=W, **trump)
        others = [{card.suit for card in cards[seat]} for seat in wc.Seat if seat not in holding]
        if bool(state.trou) == ("trump" in calls) and all(len(suits) == 4 for suits in others):
            return after(state, calls.removesuffix("trump"))


def ending(name, attackers, hands, played="", leader=N, rules=COLOUR, suit=None, won=None):
    hands = hands.split("/")
    defender = next(seat for seat in wc.Seat if seat not in attackers)
    left = rules.terms(name)._trick_count - len(hands[0].split())
    won = dict.fromkeys(wc.Seat, 0) | (won or {})
    won[defender] += left - sum(won.values())
    contract = boston.BostonContract(name, attackers, suit)
    state = position(*hands, leader=leader, rules=rules, contract=contract, tricks_won=won)
    return after(state, played)


TROU = "AK6.A52.A74.9853"
DISCARDING = changed(COLOUR, "solo 5", discards=True, tricks=range(5, 13), points=3)
OWN = table(
    boston.Terms("low", "alone", "named", range(1), 5),
    boston.Terms("seven", "alone", "bid", range(7, 8), 8),
)
CASH_FIRST = ending("misere-ouverte", [S], "KS 3D QD / 7C 8C 9C / 2S 5D 6D / JC QC 9D")
CASES = [
    (deal("", north=SPADES_AND_MORE), "propose S", "propose"),
    (deal("", north="7.AKQ85.T7652.T9"), "propose H", "propose"),
    # A proposal binds nobody, so it is no sacrifice even when the deal looks lost.
    (
        after(wc.deal(COLOUR, seed=11), "propose S, propose C, propose H, join C"),
        "propose S",
        "propose",
    ),
    (deal("", north=NO_SUIT), "wait", "wait"),
    (deal("wait", east=NOTHING), "pass", "pass"),
    (deal("propose S", north=SPADES_AND_MORE, east=SUPPORT), "join S", "join"),
    (deal("propose S", north=SPADES_AND_MORE, east="9.J962.T872.QT87"), "pass", "pass"),
    (deal("wait, propose S, pass, pass", north=SUPPORT, east=SPADES_AND_MORE), "join S", "join"),
    (deal("propose S, pass, pass, pass", north="AKJ852.K73.A6.92"), "solo 5 S", "alone"),
    (deal("propose S, pass, pass, pass", north="KJ85.K73.Q642.92"), "pass", "pass"),
    (deal("propose S, propose H, join S, join H", south="KQT73.A8.AK92.J6"), "duo 9 S", "raise"),
    (
        deal("propose S, propose H, join S, pass, solo 7 H", south="KQT73.A8.K92.J63"),
        "parole",
        "parole",
    ),
    (deal("", north="AKQJT98.AK2.32.2"), "abondance 9 S", "alone"),
    (deal("", SOLO_WHIST, north="AKQJT9876.AK.AK."), "chelem", "alone"),
    (deal("wait", east=LOW), "misere-ouverte", "misere"),
    (deal("wait", east="2357.246.235.34K"), "petite-misere", "misere"),
    (
        deal("wait", changed(COLOUR, "petite-misere", points=1), east="2357.246.23568.A"),
        "picolo",
        "picolo",
    ),
    (
        deal("wait, grande-misere", changed(COLOUR, "misere-ouverte", points=1), south=LOW),
        "grande-misere",
        "misere",
    ),
    (deal("", WIEZEN, north=SPADES_AND_MORE), "propose S", "propose"),
    (deal("", SOLO_WHIST, north="AKJ852.K73.A6.92"), "solo 5", "alone"),
    (deal("abondance 9, pass, pass, pass", WIEZEN, north="32.AKQJT98.A2.K3"), "trump H", "trump"),
    # South has the fourth ace: with length in its suit, and then with a far better suit.
    (deal("pass, pass, trump", north=TROU, south="QJ2.K73.86.AKJ42"), "trump C", "keep_trump"),
    (deal("pass, pass, trump", north=TROU, south="Q2.KQJ9873.K86.A"), "trump H", "change_trump"),
    (
        deal("propose S, pass, pass, pass, solo 5 S", DISCARDING, north="AKJ852.AK3.KQ6.2"),
        "discard 2C",
        "spare",
    ),
    (deal("", SOLO_WHIST, north="J.KQ53.KQ72.KJ84"), "pass", "pass"),  # One trump is no suit.
    (deal("low, pass, pass, pass", OWN, north="A2357.2346.2345."), "trump C", "low_trump"),
    (
        ending(
            "seven",
            [E],
            "2H 3H / 2S 3C / 5H AS / 7H KC",
            "2H",
            rules=OWN,
            suit=wc.Suit.SPADES,
            won={E: 6},
        ),
        "2S",
        "one_trick",
    ),
    # It does not bet an ace on its partner's having the king.
    (
        ending("duo 8", [S, W], "2H 2C / QH 3C / 3H AH / KH 4C", "2H, QH", suit=wc.Suit.SPADES),
        "AH",
        "cheapest",
    ),
    # East's open hand must win a heart. Were it hidden, North would try its shorter suit.
    (ending("misere-ouverte", [E], "3H 4H 5C / KH 2C 3C / 5H 6H AC / 7H 8H KC"), "3H", "catch"),
    (ending("grande-misere", [E], "3H 4H 5C / KH 2C 3C / 5H 6H AC / 7H 8H KC"), "5C", "force"),
    # Of two who share a misère, East has failed. It no longer ducks, and nobody spares South.
    (ending("grande-misere", [E, S], "9H 2C / 3H KH / 2H QH / 4H 3C", "9H"), "3H", "duck"),
    (
        ending("grande-misere", [S, E], "2H 2C / 9H 3C / 3H 4C / 4H KH", "2H, 9H, 3H"),
        "4H",
        "stay_under",
    ),
    (
        ending("grande-misere", [S, E], "2H 2C / 9H 3C / 3H 4C / 4H KH", "2H, 9H, 3H", won={E: 1}),
        "KH",
        "keep_low",
    ),
    (
        ending("grande-misere", [E, S], "KH 2C / 3H QH / 2H 4C / 4H 3C", "KH", won={E: 1}),
        "QH",
        "keep_low",
    ),
    # The last trump is more likely the partner's than an opponent's.
    (
        ending("duo 8", [N, S], "AS 2H 3H / 4H 5H 6H / 2S 2C 3C / 7H 8H 9H", suit=wc.Suit.SPADES),
        "2H",
        "longest",
    ),
    (CASH_FIRST, "KS", "strip"),
]


@pytest.mark.parametrize(("state", "move", "reason"), CASES, ids=[case[1] for case in CASES])
def test_advice(state, move, reason):
    assert advice(state) == (move, reason)


def test_the_bidder_goes_by_terms_and_not_by_names():
    ladder = [attrs.evolve(terms, name=f"rung {n}") for n, terms in enumerate(COLOUR.ladder)]
    renamed = attrs.evolve(COLOUR, ladder=ladder)
    for seed in range(60):
        scores = [finish(wc.deal(rules, seed=seed)) for rules in (COLOUR, renamed)]
        assert scores[0].points == scores[1].points


def test_the_bidder_goes_by_the_points():
    strong = "AKQJT98.AK2.32.2"
    assert advice(deal("", changed(COLOUR, "duo 8", points=500), north=strong))[0] == "propose S"
    rich = changed(COLOUR, "picolo", points=500)
    assert advice(deal("wait", rich, east="2357.246.2358.A4"))[0] == "picolo"


def test_contracts_that_no_game_has_are_bid_on_hands_that_suit_them():
    rules = table(
        boston.Terms("high", "alone", "none", range(7, 14), 5),
        boston.Terms("two", "alone", "none", range(2, 3), 5),
        boston.Terms("few", "alone", "none", range(2), 4),
    )
    assert advice(deal("", rules, north="AKQJT.AKQ.A32.K2"))[0] == "high"
    assert advice(deal("", rules, north="A23.A234.234.234"))[0] == "two"
    assert advice(deal("", rules, north="2357.246.235.34K"))[0] == "few"
    assert advice(deal("", rules, north=NO_SUIT))[0] == "pass"


@pytest.mark.parametrize("rules", GAMES, ids=["colour", "wiezen", "solo"])
@pytest.mark.no_cover
def test_what_four_advice_players_bid_and_make(rules):
    scores = [finish(wc.deal(rules, seed=seed)) for seed in range(1500)]
    played = [score for score in scores if score.contract]
    stems = collections.Counter(score.contract.name.split()[0] for score in played)
    assert 0.6 < statistics.fmean(all(score.made.values()) for score in played) < 0.9
    assert stems["duo"] > len(played) / 2
    assert (
        min(stems["solo"], stems["abondance"], stems["grande-misere"] + stems["misere-ouverte"]) > 0
    )


@pytest.mark.parametrize("rules", GAMES, ids=["colour", "wiezen", "solo"])
def test_the_quick_finish_is_the_advice_players_own(rules):
    deals = [wc.deal(rules, seed=seed) for seed in range(40)]
    deals += [after(state, "misere-ouverte") for state in deals[:10]]
    for state in deals:
        assert finish(state) == wc.score(bots.play_out(state, bots.advice_player, random.Random()))


def test_the_quick_finish_follows_an_exposed_hand_out_of_a_suit():
    rules, solo = (
        changed(COLOUR, "solo 5", exposed_after=1),
        boston.BostonContract("solo 5", [E], wc.Suit.SPADES),
    )
    for seed in range(40):
        state = wc.from_hands(rules, wc.deal(rules, seed=seed).hands, dealer=W, contract=solo)
        assert finish(state) == wc.score(bots.play_out(state, bots.advice_player, random.Random()))


@settings(max_examples=40)
@given(
    strategies.states(strategies.boston_rules(), whole_deals=False),
    st.randoms(use_true_random=True),
)
def test_the_players_finish_any_deal_of_any_table(state, rng):
    if state.turn:
        state = wc.apply(state, bots.MonteCarloPlayer(1)(wc.view(state, state.turn), rng))
    assert bots.play_out(state, bots.advice_player, rng).is_over


@pytest.mark.parametrize(
    "player", [bots.random_player, bots.advice_player, bots.MonteCarloPlayer(1)]
)
def test_a_match_is_played_out_the_same_each_time(player):
    match = wc.new_match(attrs.evolve(COLOUR, deals=1), seed=3)
    first, second = (bots.play_out(match, player, random.Random(0)) for _ in range(2))
    assert first.is_over
    assert first == second


def test_a_proposal_shows_length_to_the_search():
    view, rng = wc.view(deal("propose S", north=SPADES_AND_MORE, east=SUPPORT), E), random.Random(0)

    def spades(states):
        return statistics.fmean(sum(c.suit is wc.Suit.SPADES for c in s.hands[N]) for s in states)

    likely = [state_behind(view, world) for world in likely_worlds(view, rng, 100)]
    assert spades(likely) > spades(wc.sample(view, rng) for _ in range(100)) + 0.5


def test_the_search_makes_a_forced_lead_from_touching_cards():
    state = after(deal("pass, pass, trump", north=TROU, south="QJ2.K73.86.AKJ42"), "trump C")
    assert str(bots.MonteCarloPlayer()(wc.view(state, S), random.Random())) == "AC"


def test_the_search_plays_a_shared_misere_to_the_end_without_the_solver():
    state = ending("grande-misere", [E, S], "2H 9C AD / 9H 3C 2D / 3H 4C 3D / 4H KH KD")
    assert bots.play_out(state, bots.MonteCarloPlayer(2, 13), random.Random(0)).is_over


def test_against_an_open_misere_it_cashes_first_so_that_no_partner_must_overtake():
    assert not wc.score(bots.play_out(CASH_FIRST, bots.advice_player, random.Random())).made[S]


@pytest.mark.no_cover
def test_it_seldom_misses_a_lead_that_surely_beats_an_open_misere():
    found = [*itertools.islice(open_misere.endings(random.Random(0), 3), 40)]
    missed = [state for state, leads in found if wc.parse_move(advice(state)[0]) not in leads]
    assert len(missed) < len(found) / 10


def deal_with(hand, rules):
    """Give North this hand, with no Trou to rob it of its call."""
    rules = attrs.evolve(rules, ladder=[terms for terms in rules.ladder if terms.who != "trou"])
    hands = wc.random_hands(rules, random.Random(0), holding={N: wc.parse_hand(hand)})
    return wc.from_hands(rules, hands, dealer=W, trump=wc.Suit.SPADES if rules.turn_up else None)


@pytest.mark.parametrize("player", [bots.advice_player, bots.MonteCarloPlayer(2)])
@pytest.mark.parametrize("rules", GAMES, ids=["colour", "wiezen", "solo"])
def test_no_player_counts_on_the_trick_that_the_ace_of_trumps_must_take(player, rules):
    for hand in ("A.KQJT98765432..", "AK.KQJT9876543..", "KQJT98765432.A..", "A.KQJT98765.A.AK"):
        state = deal_with(hand, rules)
        assert not str(player(wc.view(state, N), random.Random(0))).startswith("chelem")


def test_twelve_sure_tricks_are_bid_as_an_abondance():
    assert advice(deal_with("A.KQJT98765432..", COLOUR)) == ("abondance 9 H", "alone")
