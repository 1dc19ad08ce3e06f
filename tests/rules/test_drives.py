"""A whist drive: trumps in rotation, a set number of deals, all tricks counted."""

import itertools
import random

import attrs
import pytest

import whistcore as wc
from tests.formats.test_records_3 import VALIDATOR
from tests.helpers import (
    CLASSIC,
    CLUBS,
    COLOUR,
    CONTRACT,
    HEARTS,
    E,
    N,
    S,
    W,
    finish,
    finish_deal,
    raises,
)
from whistcore import bots, pbn, records
from whistcore._cli.main import main

DRIVE = wc.ClassicRules(trumps=[HEARTS, wc.NO_TRUMP, CLUBS], deals=4, count_tricks=True)


def played(rules=DRIVE, seed=3):
    return bots.play_out(wc.new_match(rules, seed=seed), bots.random_player, random.Random(0))


def test_the_trumps_go_round_and_a_seed_keeps_its_hands():
    deals, usual = played().deals, played(wc.ClassicRules(deals=4)).deals
    assert [deal.trump for deal in deals] == [HEARTS, wc.NO_TRUMP, CLUBS, HEARTS]
    assert [deal.dealer for deal in deals] == [N, E, S, W]
    assert not any(deal.turn_up for deal in deals)
    assert all(deal.turn_up for deal in usual)
    assert [wc.replay(d)[0].hands for d in deals] == [wc.replay(d)[0].hands for d in usual]


def test_the_trumps_go_on_round_through_the_games_of_a_rubber():
    deals = played(wc.ClassicRules(trumps=DRIVE.trumps, rubber=True, target=1)).deals
    assert [deal.trump for deal in deals[:2]] == [HEARTS, wc.NO_TRUMP]


def test_a_deal_may_be_given_its_trump():
    turned = wc.deal(CLASSIC, seed=0)
    for rules, trump in itertools.product((CLASSIC, DRIVE), (CLUBS, wc.NO_TRUMP)):
        state = wc.deal(rules, seed=0, trump=trump)
        assert (state.trump, state.turn_up, state.hands) == (trump, None, turned.hands)
    with raises(TypeError, "trump must be"):
        wc.deal(CLASSIC, trump=turned.turn_up)
    for rules in (CONTRACT, COLOUR):
        with raises(wc.SetupError, "trump is for classic whist only"):
            wc.deal(rules, trump=CLUBS)
    with raises(wc.SetupError, "these rules fix the trumps, so there is no turn-up"):
        wc.from_hands(DRIVE, turned.hands, dealer=N, trump=turned.turn_up)


def sheet_of(rules, *tricks):
    return wc.Scoresheet(rules, results=map(wc.ClassicResult, tricks))


@pytest.mark.parametrize(
    ("count_tricks", "tricks", "totals", "winners"),
    [
        (True, [13, 4, 6], (23, 16), ()),
        (True, [13, 4, 6, 2], (25, 27), (E, W)),
        (True, [13, 4, 6, 3], (26, 26), (N, E, S, W)),
        (False, [13, 12, 6, 3], (13, 5), (N, S)),
    ],
)
def test_a_match_of_set_length_has_no_games(count_tricks, tricks, totals, winners):
    sheet = sheet_of(attrs.evolve(DRIVE, count_tricks=count_tricks), *tricks)
    assert ((sheet.totals[N], sheet.totals[W]), sheet.winners) == (totals, winners)
    assert (sheet.is_over, sheet.games, sheet.rubber_value) == (bool(winners), (), None)


def test_the_target_plays_no_part_even_in_honours():
    rules = wc.ClassicRules(deals=3, honours=True)
    sheet = wc.Scoresheet(rules).record_tricks(N, 10).record_tricks(N, 8, honours=3)
    assert sheet.record_tricks(S, 13, honours=4).totals[N] == 4 + (2 + 2) + (7 + 4)


def test_a_deal_starts_from_the_totals_so_far():
    first, second, *_ = played().deals
    assert second.points_before == (wc.score(first).tricks[N], wc.score(first).tricks[E])
    assert wc.deal(DRIVE, points_before=(10**16 - 1, 0)).points_before[0] == 10**16 - 1
    with raises(wc.SetupError, "points_before must be from 0 to 9999999999999999"):
        wc.deal(DRIVE, points_before=(10**16, 0))
    with raises(wc.RecordError, "points_before is too large to save"):
        records.dumps(wc.deal(DRIVE, points_before=(2**53, 0)))


def test_a_deal_with_no_trump_has_no_honours():
    sheet = wc.Scoresheet(attrs.evolve(DRIVE, honours=True)).record_tricks(N, 7, honours=3)
    assert wc.describe(sheet.scores[0]) == (
        "North/South: 7 tricks, 3 honours +2; East/West: 6 tricks"
    )
    with raises(wc.SetupError, "a deal with no trump has no honours"):
        sheet.record_tricks(N, 7, honours=2)
    assert sheet.record_tricks(N, 7).totals[N] == 16


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"deals": 4, "rubber": True}, wc.SetupError, "a rubber is made of games"),
        ({"count_tricks": True}, wc.SetupError, "count_tricks needs deals"),
        ({"deals": 0}, wc.SetupError, "deals must be at least 1"),
        ({"trumps": itertools.repeat(HEARTS)}, wc.SetupError, "the limit is 100"),
        ({"trumps": "HC"}, TypeError, "trumps must be a sequence"),
        ({"trumps": {HEARTS}}, TypeError, "trumps must be a sequence"),
        ({"trumps": [HEARTS, None]}, TypeError, "each of trumps must be a Suit or NO_TRUMP"),
        ({"deals": 1, "count_tricks": 1}, TypeError, "count_tricks must be a bool"),
    ],
)
def test_impossible_options(options, error, message):
    with raises(error, message):
        wc.ClassicRules(**options)


def test_the_longest_rotation_goes_through_pbn():
    state = wc.deal(attrs.evolve(DRIVE, trumps=[wc.NO_TRUMP] * 100), seed=0)
    assert pbn.loads(pbn.dumps([state]))[0].state == state


def in_the_second_deal():
    return wc.next_deal(finish_deal(wc.new_match(DRIVE, seed=3)))


def test_a_drive_is_saved_as_version_4():
    match = in_the_second_deal()
    for value in (DRIVE, match, match.sheet, match.current, wc.view(match, N), played()):
        record = records.to_dict(value)
        assert (record["version"], records.loads(record)) == (4, value)
        VALIDATOR.validate(record)
        assert not VALIDATOR.is_valid(record | {"version": 2})
        with raises(wc.RecordError, "rules has an unknown key, 'trumps'"):
            records.loads(record | {"version": 3})


def test_a_record_cannot_change_the_rotation():
    match = in_the_second_deal()
    record = records.to_dict(match)
    record["deals"][1]["turn_up"] = str(match.current.hands[E][0])
    with raises(wc.RecordError, "deal 2: these rules fix the trumps"):
        records.loads(record)
    for seen in (wc.view(match, N), wc.view(finish_deal(match), N)):
        record = records.to_dict(seen)
        record["rules"]["trumps"] = ["H", "S"]
        with raises(wc.RecordError, "the view's sheet is not that of a match at this deal"):
            records.loads(record)


def test_a_typed_file_names_its_trumps_in_any_language():
    rules = {"variant": "classic", "deals": 4, "count_tricks": True}
    assert records.load_rules(rules | {"trumps": ["Hearts", "sans atout", "♣"]}) == DRIVE
    with raises(wc.RecordError, "trumps[1] must be one of S, C, D, H, NT, not 'stars'"):
        records.load_rules(rules | {"trumps": ["H", "stars"]})


def test_pbn_has_the_options_only_if_they_are_used():
    state = finish(in_the_second_deal().current, moves=6)
    text = pbn.dumps([state])
    assert pbn.loads(text)[0].state == state
    for tag in ('[WhistCountTricks "yes"]', '[WhistDeals "4"]', '[WhistTrumps "H NT C"]'):
        assert tag in text
        assert tag.split()[0] not in pbn.dumps([wc.deal(CLASSIC)])
    for old, new, message in [
        ('Deals "4"', 'Deals "?"', "count_tricks needs deals"),
        ('Deals "4"', 'Deals "0"', "a positive number of deals"),
        ("H NT C", "H NTC", "trumps such as H C D S NT"),
    ]:
        with raises(wc.RecordError, message):
            pbn.loads(text.replace(old, new))


def test_the_players_and_sample_follow_the_fixed_trump():
    seen = wc.view(match := in_the_second_deal(), match.current.turn)
    assert wc.sample(seen, random.Random(0)).trump is wc.NO_TRUMP
    for player in (bots.advice_player, bots.MonteCarloPlayer(samples=1)):
        assert player(seen, random.Random(0)) in wc.legal_moves(seen)


def test_the_terminal_plays_a_drive(tmp_path, capsys):
    (path := tmp_path / "drive.json").write_text(records.dumps(DRIVE))
    assert main(["demo", "--rules", str(path), "--seed", "1"]) == 0
    output = capsys.readouterr().out
    trumps = [line for line in output.splitlines() if line.startswith(("Trump", "No trump"))]
    assert trumps == ["Trump: ♥", "No trump", "Trump: ♣", "Trump: ♥"]
    assert "− 6" not in output
