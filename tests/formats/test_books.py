"""Deals printed in Cavendish on Whist and Foster's Complete Hoyle."""

import json
import random
import re

import pytest

import whistcore as wc
from tests.helpers import SOLO_WHIST, E, N, S, after, cards

NUMBERS = {"the odd trick": 1, "two": 2, "three": 3, "four": 4, "five": 5}


@pytest.fixture
def deals(corpus):
    return json.loads((corpus / "book_deals.json").read_text(encoding="utf-8"))


def replayed(deal):
    before = deal["score_before"] or {"NS": 0, "EW": 0}
    trump = wc.parse_card(deal["turn_up"]) if deal["trump"] else wc.NO_TRUMP
    state = wc.from_hands(
        wc.ClassicRules(honours=True),
        {wc.Seat(seat): cards(hand) for seat, hand in deal["hands"].items()},
        dealer=wc.Seat(deal["leader"]).opposite.left,
        trump=trump,
        points_before=(before["NS"], before["EW"]),
    )
    return after(state, *" ".join(deal["tricks"]).split())


def sort_out(deals):
    legal, refused = [], []
    for deal in deals:
        try:
            legal.append((deal, replayed(deal)))
        except wc.WhistError as error:
            refused.append((deal["source"], error))
    return legal, refused


def test_46_deals_give_the_books_trick_winners(deals):
    legal, _ = sort_out(deals)
    assert len(legal) == 46
    for deal, state in legal:
        marked = zip(state.tricks, deal["winners"], deal["winning_sides"], strict=True)
        for trick, winner, side in marked:
            assert winner in (None, trick.winner.value)
            assert side is None or trick.winner.value in side


def test_the_three_misprinted_deals_are_refused(deals):
    (foster, revoke), (eighth, not_held), (thirty_sixth, twice) = sort_out(deals)[1]
    assert ("No. 3" in foster, revoke.code) == (True, "must_follow_suit")
    assert (eighth.split()[-1], not_held.code) == ("VIII", "card_not_held")
    assert (thirty_sixth.split()[-1], type(twice)) == ("XXXVI", wc.SetupError)


def test_the_honours_agree_with_cavendishs_results(deals):
    """He stops early, so finish each deal at random until it has the tricks that he states."""
    checked, rng = 0, random.Random(0)
    for deal, state in sort_out(deals)[0]:
        words = deal["stated_result"] or ""
        stated = re.search(r"(AB|YZ) (?:win|score) (the odd trick|\w+(?= by cards))", words)
        if stated:
            side, tricks = N if stated[1] == "AB" else E, 6 + NUMBERS[stated[2]]
            scores = (wc.rollout(state, rng) for _ in range(20_000))
            score = next(score for score in scores if score.tricks[side] == tricks)
            honours = 2 if "two by honours" in words else 0
            assert score.points[side] == NUMBERS[stated[2]] + honours, deal["source"]
            checked += 1
    assert checked == 34


@pytest.mark.parametrize(
    ("game", "calls", "tricks", "points"),
    [
        ("solo whist", "pass, pass, solo 5, pass", {S: 5}, 18),
        ("solo whist misere", "pass, grande-misere, pass, pass", {E: 2}, -36),
    ],
)
def test_fosters_solo_makes_and_his_misere_fails(deals, game, calls, tricks, points):
    (deal,) = (each for each in deals if each["game"] == game)
    hands = {wc.Seat(seat): cards(hand) for seat, hand in deal["hands"].items()}
    setup = {"dealer": wc.Seat(deal["dealer"]), "trump": wc.parse_card(deal["turn_up"])}
    state = wc.from_hands(SOLO_WHIST, hands, **setup)
    score = wc.score(after(state, calls, *" ".join(deal["tricks"]).split()))
    ((caller, _),) = tricks.items()
    assert (score.tricks, score.points[caller]) == (tricks, points)
    assert score.made[caller] == deal["stated_result"].endswith("wins.")
