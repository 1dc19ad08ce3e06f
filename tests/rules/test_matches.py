import copy
import pickle
import random

import pytest

import whistcore as wc
from tests import model
from tests.helpers import CONTRACT, E, N, S, W, cards, finish_deal, raises


def test_deal_k_has_the_seed_that_the_rules_give_even_when_dealt_again():
    for rules, dealers in [
        (CONTRACT, [S, W, N, E]),
        (wc.ContractRules(redeal_passed_out=True), [S] * 4),
    ]:
        match = wc.new_match(rules, seed=42, dealer=S)
        for number, dealer in enumerate(dealers):
            assert match.current == wc.deal(
                rules, seed=model.seed_in_match(42, number), dealer=dealer
            )
            match = wc.next_deal(finish_deal(match))
        assert (match.rules, len(match.deals)) == (rules, 4)


def test_a_finished_deal_is_scored_and_stays_current():
    start = wc.new_match(wc.ClassicRules(target=20), seed=1)
    match = finish_deal(start)
    assert (start.deals, start.sheet.scores) == ((), ())
    assert match.deals == (match.current,)
    assert match.sheet.scores == (wc.score(match.current),)
    assert match.totals == wc.score(match.current).points
    with raises(wc.IllegalMoveError, "The deal is over"):
        wc.advance(match, wc.Pass())
    following = wc.next_deal(match)
    assert (following.deals, following.totals) == (match.deals, match.totals)
    assert following.current.points_before == (match.totals[N], match.totals[E])


def test_undo_goes_back_within_the_deal_and_unscores_it():
    start = wc.next_deal(finish_deal(wc.new_match(wc.ClassicRules(target=1, rubber=True), seed=1)))
    first, end = wc.advance(start, wc.legal_moves(start.current)[0]), finish_deal(start)
    assert (first.undo(), end.undo(51), end.undo(52), end.undo(0)) == (start, first, start, end)
    assert (end.undo().sheet, finish_deal(end.undo())) == (start.sheet, end)
    with raises(wc.SetupError, "moves must be from 0 to 52, not 53"):
        end.undo(53)


def test_advance_checks_the_seat():
    with raises(wc.IllegalMoveError, "It is East's turn, not North's."):
        wc.advance(wc.new_match(CONTRACT, seed=0), wc.Pass(), seat=N)


def test_a_given_deck_replaces_one_deal_only():
    match = finish_deal(wc.new_match(CONTRACT, seed=1))
    second = wc.next_deal(match, deck=cards(" ".join(model.shuffled(32, 9))))
    assert second.current == wc.deal(CONTRACT, seed=9, dealer=E)
    third = wc.next_deal(finish_deal(second)).current
    assert third == wc.deal(CONTRACT, seed=model.seed_in_match(1, 2), dealer=S)


def test_a_rubbers_totals_return_to_nothing_when_the_next_game_is_dealt():
    won = finish_deal(wc.new_match(wc.ClassicRules(target=1, rubber=True), seed=0))
    assert (len(won.sheet.games), won.is_over, won.winners) == (1, False, ())
    assert max(won.totals.values()) >= 1
    match = wc.next_deal(won)
    assert match.totals == match.sheet.totals == dict.fromkeys(wc.Seat, 0)
    assert match.current.points_before == (0, 0)


def test_passing_for_ever_ends_a_match_in_a_four_way_tie():
    match = finish_deal(wc.new_match(CONTRACT, seed=0))
    for _ in range(7):
        match = finish_deal(wc.next_deal(match))
    assert (match.is_over, match.winners) == (True, (N, E, S, W))


@pytest.mark.parametrize("seed", range(8))
def test_a_match_scores_as_a_sheet_kept_by_hand(seed):
    rules, rng = wc.ClassicRules(honours=True, rubber=True), random.Random(seed)
    match, sheet = finish_deal(wc.new_match(rules, seed=seed), rng), wc.Scoresheet(rules)
    while not match.is_over:
        match = finish_deal(wc.next_deal(match), rng)
    for deal in match.deals:
        hands = wc.replay(deal)[0].hands
        honours = sum(c.suit is deal.trump and str(c.rank) in "AKQJ" for c in hands[N] + hands[S])
        sheet = sheet.record_tricks(N, deal.tricks_won[N] + deal.tricks_won[S], honours=honours)
    assert sheet == match.sheet


def test_a_very_long_sheet_can_be_copied():
    sheet = wc.Scoresheet(wc.ContractRules(deals=2000))
    for _ in range(2000):
        sheet = sheet.record_passed_out()
    assert sheet.is_over
    assert pickle.loads(pickle.dumps(sheet)) == copy.deepcopy(sheet) == sheet
