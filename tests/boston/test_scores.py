"""Scores, scoresheets and matches."""

import pickle
import random

import attrs
import pytest

import whistcore as wc
from tests import model, model_boston
from tests.boston.deals import changed, dealt, given, table, won
from tests.helpers import (
    CLASSIC,
    COLOUR,
    GAMES,
    HEARTS,
    SOLO_WHIST,
    WIEZEN,
    E,
    N,
    S,
    W,
    finish,
    finish_deal,
    options_of,
    raises,
    texts,
)
from whistcore import boston

MISERES = boston.BostonContract("grande-misere", [N, E])
DUO = boston.BostonContract("duo 8", [N, E], HEARTS)


def points(rules, name, attackers, tricks, suit=None, **setup):
    result = boston.BostonResult(boston.BostonContract(name, attackers, suit), tricks)
    return [*wc.score_result(rules, result, **setup).points.values()]


@pytest.mark.parametrize(
    ("rules", "book"),
    [*zip(GAMES, model_boston.GAMES.values(), strict=True)],
    ids=model_boston.GAMES,
)
def test_each_game_is_the_rule_books(rules, book):
    options = options_of(rules)
    for terms in options["ladder"]:
        if isinstance(amount := terms["points"], int):
            counts = range(14 - terms["discards"])
            terms["points"] = [amount if n in terms["tricks"] else -amount for n in counts]
    assert options == book
    deck = model.shuffled(52, 7)
    state = wc.deal(rules, seed=7, dealer=S)
    hands = {seat.value: texts(hand) for seat, hand in state.hands.items()}
    assert hands == model.dealt(deck, "S", book["packets"])
    assert str(state.turn_up) == (deck[-1] if book["turn_up"] else "None")


def test_the_worked_scores():
    assert points(COLOUR, "solo 6", [N], 7, HEARTS) == [15, -5, -5, -5]
    assert points(COLOUR, "solo 7", [N], 10, HEARTS) == [18, -6, -6, -6]
    assert points(COLOUR, "duo 12", [N, E], 10, HEARTS) == [-26, -26, 26, 26]
    assert points(COLOUR, "abondance 9", [N], 11, HEARTS) == [60, -20, -20, -20]
    assert points(COLOUR, "grande-misere", [N, E], [0, 3]) == [48, -48, 0, 0]
    assert points(COLOUR, "grande-misere", [N, E], {E: 0, N: 3}, doubled=True) == [-96, 96, 0, 0]


@pytest.mark.parametrize("level", range(8, 14))
def test_a_failed_duo_loses_what_it_would_have_won_and_3_a_trick(level):
    won, *failed = (points(COLOUR, f"duo {level}", [N, E], level - u, HEARTS)[0] for u in range(4))
    assert won == [8, 11, 14, 17, 20, 30][level - 8]
    assert failed == [-won - 3, -won - 6, -won - 9]


def test_defenders_may_have_points_of_their_own():
    one = changed(SOLO_WHIST, "grande-misere", defender_points=4)
    assert [points(one, "grande-misere", [N], n) for n in (0, 1)] == [[12, 0, 0, 0], [-12, 4, 4, 4]]
    row = changed(SOLO_WHIST, "duo 8", defender_points=range(14))
    assert points(row, "duo 8", [N, S], 9) == [7, 9, 7, 9]


def test_those_who_share_a_contract_get_no_defender_points_for_each_other():
    rules = changed(COLOUR, "grande-misere", points=30, defender_points=20)
    assert points(rules, "grande-misere", [N, E, S], [1, 1, 1]) == [-30, -30, -30, 60]
    assert points(rules, "grande-misere", [N, E], [0, 1], doubled=True) == [60, -60, 40, 40]
    seen = wc.view(dealt("grande-misere", rules), E)
    offer = wc.describe(boston.Bid("grande-misere"), offered_in=seen)
    assert offer == "grande misère: as well as North, exactly 0 tricks, +30 or −30"


def test_four_seats_may_share_a_contract():
    assert points(COLOUR, "picolo", wc.Seat, [1, 1, 1, 10]) == [16, 16, 16, -48]


def test_a_score_has_the_tricks_and_the_outcome_of_each_attacker():
    score = wc.score_result(COLOUR, boston.BostonResult(MISERES, (0, 3)))
    assert (score.tricks, score.made) == ({N: 0, E: 3}, {N: True, E: False})
    score = wc.score(wc.settle(won("propose H, join H"), S, 4))
    assert (score.contract, score.tricks, score.made) == (DUO, {N: 9, E: 9}, {N: True, E: True})
    assert wc.score(won("")) == boston.BostonScore(dict.fromkeys(wc.Seat, 0), None, False, {}, {})


@pytest.mark.parametrize(
    ("contract", "tricks", "message"),
    [
        (("duo 7", [N, E], HEARTS), 7, "no contract named 'duo 7'"),
        (("duo 8", [N, E]), 8, "the duo 8 needs the suit"),
        (("picolo", [N], HEARTS), 1, "the picolo is bid without a suit"),
        (("duo 8", [N], HEARTS), 8, "the duo 8 needs two different attackers"),
        (("chelem", [N, E], HEARTS), 8, "the chelem needs exactly one attacker"),
        (("picolo", [N, N]), 1, "the picolo needs attackers, and none of them twice"),
        (("picolo", [*wc.Seat, N]), 1, "none of them twice"),
        (("picolo", []), 1, "the picolo needs attackers"),
        (("duo 8", [N, E], HEARTS), 14, "the tricks of the duo 8 must be from 0 to 13, not 14"),
        (("duo 8", [N, E], HEARTS), [4, 4], "the duo 8 needs one number of tricks"),
        (("petite-misere", [N]), 13, "the tricks of the petite-misere must be from 0 to 12"),
        (("picolo", [N, E]), 1, "a shared picolo needs the tricks of each attacker"),
        (("picolo", [N, E]), [1, 1, 1], "the tricks of each attacker"),
        (("picolo", [N, E]), {N: 1, S: 1}, "the tricks of each attacker"),
        (("picolo", [N, E]), [7, 7], "the tricks of the picolo add up to 14, but the deal has 13"),
        (("petite-misere", [N, E]), [7, 6], "add up to 13, but the deal has 12"),
        (("picolo", wc.Seat), [1, 1, 1, 10, 0], "the tricks of each attacker"),
        (("picolo", wc.Seat), [1, 1, 1, 1], "add up to 4, but the deal has 13"),
        (None, 1, "passed out, so its tricks must be 0"),
    ],
)
def test_an_impossible_result_is_named_in_every_language(contract, tricks, message):
    with raises(wc.SetupError, message) as caught:
        wc.score_result(
            COLOUR, boston.BostonResult(contract and boston.BostonContract(*contract), tricks)
        )
    assert len({wc.describe(caught.value, lang) for lang in ("en", "fr", "nl")}) == 3


def test_a_deal_after_a_passed_out_one_is_dealt_again_and_doubled_once():
    sheet = wc.Scoresheet(COLOUR).record_passed_out().record_passed_out()
    assert sheet.next_dealer is N
    sheet = sheet.record_contract(DUO, 8).record_contract(MISERES, [0, 1])
    assert [(score.doubled, score.points[N]) for score in sheet.scores] == [
        *((False, 0), (True, 0), (True, 16), (False, 48))
    ]
    assert (sheet.totals, sheet.next_dealer) == ({N: 64, E: -32, S: -16, W: -16}, S)
    assert [result.tricks for result in sheet.results] == [0, 0, 8, (0, 1)]
    assert (
        wc.Scoresheet(COLOUR, results=sheet.results) == sheet == pickle.loads(pickle.dumps(sheet))
    )
    assert wc.Scoresheet(COLOUR, results=sheet.results[2:]).totals[N] == 56
    assert wc.Scoresheet(WIEZEN).record_passed_out().next_dealer is E


def test_a_match_carries_the_doubling_and_ends_after_its_deals():
    match = wc.next_deal(finish_deal(wc.new_match(attrs.evolve(COLOUR, deals=2), seed=1)))
    assert (match.current.doubled, match.current.dealer, match.sheet.games) == (True, N, ())
    match = wc.advance(match, boston.Bid("chelem", HEARTS))
    assert match.undo().current.doubled
    match = finish_deal(wc.next_deal(finish_deal(match)), random.Random(0))
    assert [score.doubled for score in match.sheet.scores] == [False, True, False]
    assert match.sheet.scores[1].points[E] == -360
    assert match.winners == tuple(
        s for s in wc.Seat if match.totals[s] == max(match.totals.values())
    )
    assert type(wc.view(match, N).sheet) is boston.BostonScoresheet


def test_a_sheet_takes_only_its_own_games_results():
    with raises(wc.SetupError, "has BostonRules: use record_contract"):
        wc.Scoresheet(COLOUR).record_tricks(N, 7)
    with raises(TypeError, "contract must be a BostonContract or None, not Contract"):
        wc.Scoresheet(COLOUR).record_contract(wc.Contract(wc.ContractKind.CHELEM, [N]), 8)
    with raises(TypeError, "not BostonContract"):
        wc.Scoresheet(wc.ContractRules()).record_contract(DUO, {N: 8, S: 8})
    for name in ("doubled", "leader"):
        with raises(wc.SetupError, f"{name} is for the games of whistcore.boston only"):
            wc.from_hands(CLASSIC, dealt().hands, dealer=N, trump=HEARTS, **{name: N})


def test_seats_that_share_a_contract_are_sides_of_their_own():
    state = won("picolo, pass, picolo")
    assert [state.side(seat) for seat in wc.Seat] == [(N,), (E, W), (S,), (E, W)]
    assert (dealt("propose H").side(N), dealt("picolo").side(E)) == ((N,), (E, S, W))
    assert wc.score(wc.settle(state, S, 13)).tricks == {N: 0, S: 13}
    with raises(wc.SetupError, "one of them must take all the tricks left"):
        wc.settle(state, S, 1)


def test_a_deal_is_decided_once_no_sharing_of_the_tricks_changes_the_points():
    lost = [finish(given("grande-misere", *seats), moves=4) for seats in ([N], [N, E])]
    assert [state.tricks_won[N] for state in lost] == [1, 1]
    assert [state.is_decided for state in lost] == [True, False]
    assert not given("grande-misere", W).is_decided


def test_only_a_seat_that_wants_every_trick_can_claim():
    hands = [" ".join(rank + suit for rank in model.RANKS) for suit in "SCDH"]
    assert wc.view(given("chelem", N, suit=wc.Suit.SPADES, hands=hands), N).can_claim
    assert not wc.view(given("picolo", N, hands=hands), N).can_claim
    rules = changed(COLOUR, "chelem", discards=True, tricks=range(12, 13))
    discarding = given("chelem", N, suit=wc.Suit.SPADES, rules=rules, hands=hands)
    assert not wc.view(discarding, N).can_claim


@pytest.mark.parametrize("other", [E, S, W])
def test_a_shared_contract_is_settled_only_by_taking_the_rest(other):
    with raises(wc.SetupError, "one of them must take all"):
        wc.settle(given("grande-misere", N, other), N, 1)


def test_a_rollout_names_a_trump_and_gives_the_deals_score():
    hands = [" ".join(rank + suit for rank in model.RANKS) for suit in "SCDH"]
    rules = table(boston.Terms("all", "alone", "named", range(1, 14), range(14)))
    scores = {
        wc.rollout(given("all", N, rules=rules, hands=hands), random.Random(n)) for n in range(30)
    }
    assert {score.points[N] for score in scores} == {0, 39}  # North has all the trumps, or none.


def test_a_sheet_says_whether_the_next_deal_is_doubled():
    sheet = wc.Scoresheet(boston.COLOUR_WHIST)
    passed = sheet.record_passed_out()
    played = passed.record_contract(boston.BostonContract("picolo", [wc.Seat.NORTH]), 1)
    assert [each.is_next_doubled for each in (sheet, passed, played)] == [False, True, False]
    assert not wc.Scoresheet(boston.WIEZEN).record_passed_out().is_next_doubled


@pytest.mark.parametrize(
    ("contract", "tricks"),
    [
        (boston.BostonContract("duo 9", [N, S], HEARTS), 10),
        (boston.BostonContract("trou 8", [E, N]), 5),
        (boston.BostonContract("solo 6", [N], HEARTS), 7),
        (boston.BostonContract("picolo", [N, S]), [5, 5]),
    ],
)
def test_a_sheet_takes_a_scores_own_tricks(contract, tricks):
    sheet = wc.Scoresheet(COLOUR).record_contract(contract, tricks)
    assert wc.Scoresheet(COLOUR).record_contract(contract, sheet.scores[0].tricks) == sheet


@pytest.mark.parametrize("tricks", [{N: 6, S: 4}, {N: 9}, {N: 9, E: 9}, {S: 9}, {}])
def test_a_pairs_tricks_by_seat_must_be_one_number(tricks):
    with raises(wc.SetupError, "the duo 9 needs one number of tricks, for its attackers together"):
        wc.Scoresheet(COLOUR).record_contract(
            boston.BostonContract("duo 9", [N, S], HEARTS), tricks
        )
