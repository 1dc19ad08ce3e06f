"""Each rule of thumb, from a diagram. North leads, and the hands go clockwise from North."""

import itertools
import random
from pathlib import Path

import pytest

import whistcore as wc
from tests.boston import test_players as thirteen_cards
from tests.helpers import (
    CLASSIC,
    COLOUR,
    CONTRACT,
    SPADES,
    E,
    Kind,
    N,
    S,
    advice,
    after,
    one_of_each_deal,
    passing,
    position,
    texts,
    with_hands,
)
from whistcore import boston, bots, records, solver
from whistcore.bots._advice import finish
from whistcore.bots._reasons import REASONS

# Spades are trumps. The diagram, the cards played, and what a book of whist would play next.
TAKING = [
    ("2H 3C / 4H 5C / 6H 7C / 8H 9C", "2H", "4H", "forced"),
    ("2D 3D 4D 2C / AD KD AC KC / QD JD QC JC / TD 9D TC 9C", "", "2D", "longest"),
    ("AS KS 2D / 2S AD KD / 3S QD JD / 4S TD 9D", "", "AS", "draw_trumps"),
    ("AH 2D 3D / 2H AD KD / 3H QD JD / 4H TD 9D", "", "AH", "cash"),
    ("KH QH JH 2D / AH 2H AD KD / 3H 4H QD JD / 5H 6H TD 9D", "", "KH", "sequence"),
    ("2S 2H 2D 3D / AH KH AD KD / QH JH QD JD / TH 3S TD 9D", "", "2H", "singleton"),
    (
        "2H 5H 2C 3C / 3H 6H AC KC / AH 7H 4C 5C / 4H KH QC JC",
        "2H, 3H, AH, 4H",
        "7H",
        "return_suit",
    ),
    ("AH 2H 2D 3D / 3H KH AD KD / 2S 3S 2C 3C / 4H QH QD JD", "AH, 3H, 2C, 4H", "2H", "give_ruff"),
    ("AH 2H 3H 2D / 2S 3S 2C 3C / 4H KH AD KD / 5H QH QD JD", "AH, 2C, 4H, 5H", "2D", "avoid_void"),
    ("AH 2H 7H / 2S 3S 2C / 4H KH AD / 5H 6H QD", "AH, 2C, 4H, 5H", "2H", "force_ruff"),
    # The trumps are gone, and neither opponent has a heart.
    ("AH 2H 2D 3D / 2C 3C AD KD / 3H KH 4C 5C / 6C 7C QD JD", "AH, 2C, 3H, 6C", "2H", "run"),
    ("2S 3S / AS KS / QS JS / TS 9S", "", "2S", "only_trumps"),
    # Only the partner has trumps left, so they are not drawn.
    ("AS KS QS 2D / 2C 3C AD KD / 2S 3S 4C 5C / 6C 7C QD JD", "AS, 2C, 2S, 6C", "2D", "longest"),
    # The last trump is drawn by a better one, and left out by worse ones.
    ("AS 2D 3D / KS AD KD / 2C QD JD / 3C TD 9D", "", "AS", "draw_trumps"),
    ("2S 3S 2D 3D / AS AD KD 4C / 2C 5C QD JD / 3C 6C TD 9D", "", "2D", "longest"),
    ("2S 3S 4S / 5S 6S 7S / AS 8S 2D / 9S TS JS", "2S, 5S, AS, 9S", "8S", "draw_trumps"),
    ("QH JH 2D / AH AD KD / KH QD JD / 5H TD 9D", "", "QH", "sequence"),
    ("2H 5H 6H / 3H 7H 8H / 4H QH AH / 9H KH TH", "2H, 3H", "QH", "finesse"),
    ("5H 6H 7H / 3H 9H AH / 4H 8H QH / TH JH KH", "5H", "3H", "second_low"),
    ("5H 6H 7H / 3H KH AH / 4H 8H QH / 9H TH JH", "5H", "KH", "master"),
    ("5H 2C 3C / 3S 2D KD / KH 5C 6C / AH 7C 8C", "5H", "2D", "doubtful"),
    ("KH 2C 3C / 3S 2D KD / 3H 5C 6C / AH 7C 8C", "KH", "3S", "ruff"),
    ("5H 2C 3C / 3H 9H KH / AH 4C 5C / QH 6C 7C", "5H", "3H", "second_low"),
    ("5H 2C 3C / 3H KH AH / 9H 4C 5C / QH 6C 7C", "5H", "KH", "master"),
    ("2H 2C 3C / 3H 4C 5C / 4H 7H KH / 9H AH 6C", "2H, 3H", "KH", "third_high"),
    ("2H 2C 3C / 3H 4C 5C / 4H QH KH / 9H AH 6C", "2H, 3H", "QH", "third_high"),
    ("KH 2C / 2H 3C / 3H AH / 4H 5H", "KH, 2H", "3H", "partner"),
    ("9H 2C 3C / 2H 4C 5C / TH 6C 7C / 3H JH AH", "9H, 2H, TH", "JH", "cheapest"),
    ("AH 2C / 2H KH / 3H 3C / 4H 4C", "AH", "2H", "cannot_win"),
    ("AH 2C 3C / 3S AS 4C / 3H 5C 6C / 4H 7C 8C", "AH", "3S", "ruff"),
    ("AH 2C 3C / 2H 4C 5C / 2S AD 2D / 4H KD 3D", "AH, 2H", "2D", "partner"),
]
# The contract, its declarer, and then the same.
DUCKING = [
    ("grande-misere", N, "8S 7H 8H / 7S AH KH / 9S QS JH / TS JS 9H", "", "8S", "safest_lead"),
    ("grande-misere", E, "TH 7C 8C / 7H 9H KH / 8H 9C TC / JH JC QC", "TH", "9H", "duck"),
    ("grande-misere", E, "7H 7C / 8H KH / 9H 9C / JH JC", "7H", "8H", "play_low"),
    ("grande-misere", E, "7H 9C 8D / 7C 8C KD / 9H AC 9D / JH JC TC", "7H", "KD", "shed"),
    ("picolo", N, "AH 7S / 7H 8S / 8H 9S / 9H TS", "", "AH", "one_trick"),
    ("picolo", E, "8H 7S / 7H AH / 9H 9S / TH TS", "8H", "AH", "one_trick"),
    ("grande-misere", E, "7H AC / 8H 7C / AD KD / QD JD", "", "7H", "force"),
    ("grande-misere", E, "AH AC / 8H 7C / AD KD / QD JD", "", "AC", "exit"),
    ("grande-misere", E, "KH 8C 9C / 7S 8S 9S / TS JS QS / KS AS QC", "", "8C", "force"),
    ("grande-misere", E, "7H 8H / 9H KH / TH JH / QH AH", "", "8H", "save_lowest"),
    # East has no heart, so the king of clubs is led, though it holds the trick.
    (
        "grande-misere",
        E,
        "AH 7H KC / 7C 8C 7D / 8H 9H 9C / TH JH TC",
        "AH, 7D, 8H, TH",
        "KC",
        "exit",
    ),
    ("grande-misere", N, "TH 7C 8C / 7H 9H KH / 8H 9C TC / JH JC QC", "TH", "9H", "stay_under"),
    ("picolo", N, "KH 7C 8C / 7H 9H AH / 8H 9C TC / JH JC QC", "KH", "AH", "deny"),
    ("grande-misere", S, "7H 7C / 8H AH / TH 9C / JC QC", "7H", "8H", "stay_low"),
    ("grande-misere", N, "7H 7C / 8H AH / TH 9C / JH QC", "7H", "AH", "keep_low"),
    ("grande-misere", N, "7H 7C 7D / KC 8D 9D / TH 9C TD / JH QC JD", "7H", "KC", "unblock"),
]
# A contract in spades, its attackers, the leader, and then the same.
SIDES = [
    # A defender with long trumps leaves them to the attackers.
    (
        "solo",
        [E],
        N,
        "QS JS 9S 7H / AS 8H 9H TH / 7D 8D 9D TD / JH QH KH AH",
        "",
        "7H",
        "singleton",
    ),
    # It makes the declarer trump.
    (
        "solo",
        [E],
        N,
        "AH 7H 7D / AS KS 7C / 8H 9H 8D / TH JH 9D",
        "AH, 7C, 8H, TH",
        "7H",
        "force_ruff",
    ),
    # With both partners to come, it spends no king on a seven, and no trump.
    ("solo", [N], N, "7H 7C / 8H KH / 9H AH / TH 8C", "7H", "8H", "cheapest"),
    ("solo", [N], N, "8H 7C / 7H KH / 9H AH / TH 8C", "8H", "7H", "leave_it"),
    ("solo", [N], N, "8H 7C / 7S 9C / 9H AH / TH 8C", "8H", "9C", "doubtful"),
    # It takes its ace before the declarer can run out of the suit.
    ("solo", [S], N, "8H 7C 8C / 7H AH 9C / 9H KH QH / TH JH TC", "8H", "AH", "master"),
    # An attacker leads its only trump to a partner who may have many.
    ("duo", [N, S], N, "7S 7H 8H / 8S 9S 9H / AS KS QS / TS TH JH", "", "7S", "draw_trumps"),
]
CALLS = [
    ("8S 9C JC 9D QD KD TH QH", "pass", "pass"),
    ("9S AC 9D TD 9H QH KH AH", "solo 4 H", "solo"),
    ("7S 9C AC QD KD QH KH AH", "solo 4 H", "solo"),
    ("7S 7C 9H TH JH QH KH AH", "solo 4 H", "solo"),
    ("AS 9S AC TC AD 9D 9H TH", "trou", "trou"),
    ("7S 8S 7C 9C 7D 8D 7H 8H", "grande-misere", "misere"),
    ("7S 8S 7C 8C 7D 8D 9D KH", "petite-misere", "misere"),
    ("7S 8S 7C 9C 7D 8D 9D AH", "picolo", "picolo"),
    ("AS AC 9H TH JH QH KH AH", "chelem", "chelem"),
]


@pytest.mark.parametrize(("hands", "played", "card", "reason"), TAKING)
def test_taking_tricks(hands, played, card, reason):
    assert advice(after(position(*hands.split("/"), trump=SPADES), played)) == (card, reason)


@pytest.mark.parametrize("case", DUCKING)
def test_misere_and_picolo(case):
    kind, declarer, hands, played, card, reason = case
    hands, contract = hands.split("/"), wc.Contract(Kind(kind), [declarer])
    won = dict.fromkeys(wc.Seat, 0) | {declarer.left: 8 - len(hands[0].split())}
    state = position(*hands, contract=contract, tricks_won=won)
    assert advice(after(state, played)) == (card, reason)


@pytest.mark.parametrize("case", SIDES)
def test_for_and_against_a_contract(case):
    kind, attackers, leader, hands, played, card, reason = case
    hands, contract = hands.split("/"), wc.Contract(Kind(kind), attackers, 5, SPADES)
    won = dict.fromkeys(wc.Seat, 0) | {attackers[0]: 8 - len(hands[0].split())}
    state = position(*hands, leader=leader, contract=contract, tricks_won=won)
    assert advice(after(state, played)) == (card, reason)


def test_at_no_trump_it_runs_a_suit_that_both_opponents_lack():
    state = records.loads(Path(__file__).with_name("nt_dead_suit.json").read_bytes())
    assert advice(state) == ("6S", "run")
    assert texts(solver.best_moves(state)) == ["6S"]


def test_at_no_trump_it_keeps_an_ace_while_it_sets_the_suit_up():
    hands = ["AH 7H 4H 2H ", " KH QH 3H 2C ", " JH TH 9H 3C ", " 8H 6H 5H 4C"]
    assert advice(position(*hands, trump=wc.NO_TRUMP)) == ("2H", "longest")


def leads_by_advice(states):
    """Yield each view in which advice leads, with the card."""
    for start in states:
        steps = wc.replay(bots.play_out(start, bots.advice_player, random.Random()))
        for state, following in itertools.pairwise(steps):
            if state.phase is wc.Phase.PLAY and not state.trick.cards:
                yield wc.view(state, state.turn), following


def test_with_a_dead_suit_in_hand_no_lead_at_no_trump_loses_the_trick():
    hands = [wc.deal(CLASSIC, seed=seed).hands for seed in range(150)]
    deals = [wc.from_hands(CLASSIC, each, dealer=N, trump=wc.NO_TRUMP) for each in hands]
    checked = 0
    for view, state in leads_by_advice(deals):
        dead = set(view.voids[view.seat.left]) & set(view.voids[view.seat.left.opposite])
        if dead & {card.suit for card in view.hand}:
            led = state.history[-1][1]
            foes = state.hands[view.seat.left] + state.hands[view.seat.left.opposite]
            assert not [c for c in foes if c.suit is led.suit and c.rank.value > led.rank.value]
            checked += 1
    assert checked > 50


@pytest.mark.parametrize("rules", [CONTRACT, COLOUR], ids=["8 cards", "13 cards"])
def test_against_a_misere_it_leads_the_declarers_void_only_with_nothing_else(rules):
    deals = [wc.deal(rules, seed=seed) for seed in range(80)]
    misere = wc.Contract(Kind.GRANDE_MISERE, [E])
    if rules is COLOUR:
        misere = boston.BostonContract("grande-misere", [E])
    deals = [wc.from_hands(rules, each.hands, dealer=S, contract=misere) for each in deals]
    checked = 0
    for view, state in leads_by_advice(deals):
        suits, voids = {card.suit for card in view.hand}, set(view.voids[E])
        held = {
            card.suit
            for seat, hand in state.hands.items()
            if seat is not view.seat
            for card in hand
        }
        voids |= set(wc.Suit) - held  # It surely lacks a suit that nobody else has.
        if view.seat is not E and suits & voids and suits - voids:
            assert state.history[-1][1].suit not in voids
            checked += 1
    assert checked > 20


@pytest.mark.parametrize(("hand", "call", "reason"), CALLS)
def test_opening_calls(hand, call, reason):
    assert advice(with_hands(hand)) == (call, reason)


def test_every_reason_is_tested():
    tested = {case[-1] for case in TAKING + DUCKING + SIDES + CALLS + thirteen_cards.CASES}
    assert set(REASONS["en"]) - tested == {"sacrifice"}  # Below.
    assert REASONS["fr"].keys() == REASONS["en"].keys()


def test_a_seat_joins_with_support_and_a_strong_duo_is_raised():
    hands = "7S 7C 8C TH JH QH KH AH", "8S 9S TS JS KS QC 9D JD", "AS QS 9C AD KD TD 8H 9H"
    state = after(with_hands(*hands), "solo 4 H, pass")
    assert advice(state) == ("join H", "join")
    assert advice(after(state, "join H, solo 6 S")) == ("duo 6 H", "raise")


def test_a_poor_bid_is_made_when_defending_costs_more():
    rules = wc.ContractRules(
        points={Kind.PETITE_MISERE: 1000}, special_order=[Kind.PETITE_MISERE, Kind.PICOLO]
    )
    state = with_hands("7S 8S 7C 8C 7D 8D 7H 8H", "KS AS KC AC QD KD QH KH", rules=rules)
    assert advice(after(state, "petite-misere")) == ("picolo", "sacrifice")


def test_calls_follow_the_points_in_force():
    def call(hand, **options):
        return advice(with_hands(hand, rules=wc.ContractRules(**options)))[0]

    low, strong = "7S 8S 7C 9C 7D 8D 7H 8H", "AS AC 9H TH JH QH KH AH"
    assert call(low, points={Kind.PETITE_MISERE: 100}) == "petite-misere"
    assert call("KS AS 9D TH JH QH KH AH", points={(Kind.SOLO, 6): 1000}) == "solo 6 H"
    assert call(strong, points={Kind.CHELEM: 1}) == "petit-chelem"
    assert call(strong, points={Kind.CHELEM: 1, Kind.PETIT_CHELEM: 1}) == "solo 4 H"


def test_a_defender_trumps_a_lone_attackers_small_card():
    hands = "QH AH KH AS", "7S 7C 8C 9C", "7H 8H 7D 8D", "9H TH 9D TD"
    state = position(*hands, contract=wc.Contract(Kind.CHELEM, [N]), trump=SPADES)
    assert advice(after(state, "QH")) == ("7S", "ruff")


def test_a_seat_remembers_its_discard():
    rules = wc.ContractRules(misere_declarer_leads=False)
    state = with_hands("KS AS KC AC KD AD KH AH", rules=rules)
    state = after(passing(after(state, "pass, petite-misere")), "discard AH")
    while state.phase is wc.Phase.DISCARD:
        state = wc.apply(state, wc.legal_moves(state)[0])
    assert advice(state)[1] == "exit"  # The declarer cannot have the ace over the king.


def test_the_trump_and_the_discards():
    state = after(with_hands("AS AC 7C TD JD QD KD AD"), "chelem")
    assert advice(state) == ("trump D", "trump")
    hands = "7S 8S 7C 9C 7D 8D 7H KH", "TS JS QS 8C AC 9D TH QH"
    state = passing(after(with_hands(*hands), "petite-misere"))
    assert advice(state) == ("discard KH", "shed")
    assert advice(after(state, "discard KH")) == ("discard AC", "unblock")


def test_the_quick_finish_is_the_advice_players_own():
    begun = [state for state in one_of_each_deal().values() if isinstance(state, wc.ContractState)]
    for state in begun + [wc.deal(wc.ContractRules(), seed=seed) for seed in range(200)]:
        score = wc.score(bots.play_out(state, bots.advice_player, random.Random()))
        assert finish(state) == score


@pytest.mark.parametrize("hand", ["KH QH JH TH 9H 8H 7H AS", "KH QH JH TH 9H 8H AS KS"])
def test_no_chelem_is_bid_without_the_ace_of_trumps(hand):
    rules = wc.ContractRules(
        points={wc.ContractKind.CHELEM: 10**6, wc.ContractKind.PETIT_CHELEM: 30}
    )
    assert advice(with_hands(hand, rules=rules))[0] == "petit-chelem"
