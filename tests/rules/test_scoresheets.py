import copy
import pickle

import attrs
import pytest

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, HEARTS, WIEZEN, E, Kind, N, S, W, finish_deal, raises
from whistcore import boston


def classic_sheet(*results, **options):
    """Each result is North/South's tricks, or their tricks and honours."""
    sheet = wc.Scoresheet(wc.ClassicRules(**options))
    for result in results:
        tricks, honours = result if isinstance(result, tuple) else (result, None)
        sheet = sheet.record_tricks(N, tricks, honours=honours)
    return sheet


def sides(by_seat):
    assert (by_seat[N], by_seat[E]) == (by_seat[S], by_seat[W])
    return by_seat[N], by_seat[E]


def test_a_side_scores_its_tricks_above_six():
    points = [sides(classic_sheet(tricks).totals) for tricks in range(14)]
    assert points == [(0, n) for n in (7, 6, 5, 4, 3, 2, 1)] + [
        (n, 0) for n in (1, 2, 3, 4, 5, 6, 7)
    ]


@pytest.mark.parametrize(
    ("results", "totals"),
    [
        ([(7, 4)], (5, 0)),
        ([(7, 3)], (3, 0)),
        ([(7, 2)], (1, 0)),
        ([(7, 1)], (1, 2)),
        ([(7, 0)], (1, 4)),
        ([(10, 3)], (6, 0)),  # Totals are not capped.
        ([(11, 3)], (5, 0)),  # Tricks count first, and end the game,
        ([(12, 3)], (6, 0)),
        ([(2, 4)], (0, 5)),  # whoever has the honours.
        ([9, (8, 0)], (5, 0)),
        ([10, (6, 4)], (4, 1)),  # No honours at one short of the target.
        ([3, (7, 0)], (1, 4)),
        ([10, (6, 1)], (4, 3)),
        ([9, (7, 3)], (6, 0)),
    ],
)
def test_honours(results, totals):
    assert sides(classic_sheet(*results, honours=True).totals) == totals


def test_honours_at_another_target():
    assert sides(classic_sheet(13, 8, (6, 4), honours=True, target=10).totals) == (9, 1)
    assert sides(classic_sheet(13, 7, (6, 4), honours=True, target=10).totals) == (12, 1)


def test_honours_are_counted_but_not_scored_when_off():
    (score,) = classic_sheet((9, 3)).scores
    assert (sides(score.honours_held), sides(score.honours_scored)) == ((3, 1), (0, 0))
    assert (sides(score.tricks), sides(score.points)) == ((9, 4), (3, 0))


def test_either_side_may_be_recorded():
    sheet = wc.Scoresheet(wc.ClassicRules(honours=True))
    ways = [(N, 9, 1), (S, 9, 1), (E, 4, 3), (W, 4, 3)]
    assert (
        len({sheet.record_tricks(seat, tricks, honours=held) for seat, tricks, held in ways}) == 1
    )
    assert sides(sheet.record_tricks(N, 9).scores[0].honours_held) == (0, 0)


def test_fosters_example_is_a_single():
    sheet = classic_sheet(9, (4, 3), honours=True, rubber=True)
    assert sheet.games == (wc.Game((N, S), {N: 5, E: 3, S: 5, W: 3}, 1),)


@pytest.mark.parametrize(
    ("target", "values"), [(5, [3, 2, 2, 1, 1]), (7, [3, 2, 2, 2, 1, 1, 1]), (4, [3, 2, 1, 1])]
)
def test_a_games_value_for_each_of_the_losers_totals(target, values):
    found = [classic_sheet(*[7] * lost, 0, target=target).games[0] for lost in range(target)]
    assert [(game.winners, game.value) for game in found] == [((E, W), value) for value in values]


@pytest.mark.parametrize(
    ("results", "winners", "value"),
    [
        ([11, 11], (N, S), 8),
        ([2, 7, 2], (E, W), 7),
        ([4, 11, 2, 4, 11], (N, S), 1),
        ([11, 2, 7, 2], (E, W), 4),
    ],
)
def test_a_rubber(results, winners, value):
    early = classic_sheet(*results[:-1], rubber=True)
    assert (early.is_over, early.winners, early.rubber_value) == (False, (), None)
    sheet = classic_sheet(*results, rubber=True)
    assert (sheet.is_over, sheet.winners, sheet.rubber_value) == (True, winners, value)


def test_one_game_is_a_match():
    assert not classic_sheet(10).is_over
    sheet = classic_sheet(10, 7)
    assert (sheet.winners, sheet.rubber_value) == ((N, S), None)


def test_a_new_game_starts_from_nothing():
    assert sides(classic_sheet(5, 12, rubber=True).totals) == (6, 2)
    assert sides(classic_sheet(5, 12, (7, 3), rubber=True, honours=True).totals) == (3, 0)


def test_the_deal_passes_clockwise():
    sheet = wc.Scoresheet(wc.ClassicRules(target=99), dealer=S)
    for dealer in [S, W, N, E, S, W]:
        assert (sheet.next_dealer, sheet.first_dealer) == (dealer, S)
        sheet = sheet.record_tricks(N, 7)


def test_a_contract_match_goes_to_the_highest_total_and_a_tie_is_shared():
    sheet = wc.Scoresheet(wc.ContractRules(deals=4))
    sheet = sheet.record_contract(wc.Contract(Kind.DUO, [W, E], 5, HEARTS), 6).record_passed_out()
    sheet = sheet.record_contract(wc.Contract(Kind.SOLO, [N], 4, HEARTS), 3)
    assert sheet.totals == {N: -8, E: 6, S: 0, W: 6}
    assert (sheet.winners, sheet.next_dealer, sheet.games, sheet.rubber_value) == ((), W, (), None)
    assert sheet.record_passed_out().winners == (E, W)
    last = sheet.record_contract(wc.Contract(Kind.PICOLO, [W]), 1)
    assert (last.winners, last.totals[W]) == ((W,), 26)


def test_large_totals_tie_too():
    sheet = wc.Scoresheet(wc.ContractRules(deals=10))
    for seat in [N, S] * 5:
        sheet = sheet.record_contract(wc.Contract(Kind.CHELEM, [seat]), 8)
    assert (sheet.totals[N], sheet.winners) == (300, (N, S))


def test_a_passed_out_deal_may_be_dealt_again():
    sheet = wc.Scoresheet(wc.ContractRules(deals=1, redeal_passed_out=True)).record_passed_out()
    assert (sheet.is_over, sheet.next_dealer, len(sheet.scores)) == (False, N, 1)
    assert sheet.record_contract(wc.Contract(Kind.PICOLO, [W]), 1).is_over


def test_sheets_with_the_same_totals_may_differ():
    assert classic_sheet(7, 8) != classic_sheet(8, 7)


def test_results_keep_honours_that_nobody_counted_apart_from_none_held():
    sheet = wc.Scoresheet(wc.ClassicRules(honours=True, target=20))
    sheet = sheet.record_tricks(N, 9).record_tricks(N, 9, honours=0).record_tricks(W, 9, honours=0)
    assert sheet.results == (wc.ClassicResult(9), wc.ClassicResult(9, 0), wc.ClassicResult(4, 4))
    assert sides(wc.Scoresheet(sheet.rules, results=sheet.results).totals) == (10, 7)


def test_a_corrected_deal_changes_the_games_after_it():
    sheet = classic_sheet(11, 8, 5, rubber=True)
    corrected = wc.Scoresheet(sheet.rules, results=iter([wc.ClassicResult(10), *sheet.results[1:]]))
    assert (sides(sheet.totals), sides(sheet.games[0].totals)) == ((2, 2), (5, 0))
    assert (sides(corrected.totals), sides(corrected.games[0].totals)) == ((0, 2), (6, 0))


def test_an_evening_can_be_rescored_or_ended_early():
    results = [wc.ContractResult(wc.Contract(Kind.PICOLO, [W]), 1), wc.ContractResult(None, 0)]
    sheet = wc.Scoresheet(wc.ContractRules(deals=2, defenders_pay=True), dealer=S, results=results)
    assert (sheet.totals, sheet.winners) == ({N: -20, E: -20, S: -20, W: 60}, (W,))
    assert (sheet.results, sheet.next_dealer) == (tuple(results), N)


@pytest.mark.parametrize(("redeal", "counted"), [(False, 1), (True, 0)])
def test_a_deal_that_is_dealt_again_is_not_counted(redeal, counted):
    sheet = wc.Scoresheet(wc.ContractRules(redeal_passed_out=redeal)).record_passed_out()
    assert (len(sheet.scores), sheet.deals_counted) == (1, counted)


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        (CLASSIC, wc.ClassicScoresheet),
        (CONTRACT, wc.ContractScoresheet),
        (WIEZEN, boston.BostonScoresheet),
    ],
)
def test_each_family_has_its_own_kind_of_sheet(rules, kind):
    match = finish_deal(wc.new_match(rules, seed=1))
    rebuilt = wc.Scoresheet(rules, results=match.sheet.results)
    for sheet in (kind(rules), rebuilt, wc.view(match, None).sheet, copy.deepcopy(rebuilt)):
        assert type(sheet) is kind
        assert isinstance(sheet, wc.Scoresheet)
        assert (sheet.rules, sheet.is_next_doubled) == (rules, False)
    assert pickle.loads(pickle.dumps(rebuilt)) == rebuilt == match.sheet
    assert isinstance(rebuilt.results[0], wc.Result)
    assert isinstance(rebuilt.scores[0], wc.Score)


def test_a_kind_of_sheet_refuses_another_familys_rules():
    with raises(TypeError, "rules must be ClassicRules, not BostonRules"):
        wc.ClassicScoresheet(WIEZEN)


def test_a_sheet_that_is_over_has_no_next_deal_to_double():
    sheet = wc.Scoresheet(attrs.evolve(WIEZEN, deals=2, double_after_pass=True)).record_passed_out()
    assert sheet.is_next_doubled
    assert not sheet.record_passed_out().is_next_doubled
