"""What holds for every score pad."""

import copy
import pickle

import attrs
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.properties.test_round_trips import VALIDATOR
from whistcore import boston, club, records, strategies

PADS = st.from_type(club.Pad)
FOUR = ["North", "East", "South", "West"]
FIVE = [*FOUR, "Fifth"]


def with_no_end(rules):
    """A classic deal is then scored on its own, as a pad's is."""
    rubber = {"rubber": False} if isinstance(rules, wc.ClassicRules) else {}
    return attrs.evolve(rules, deals=1000, **rubber)


ENDLESS = strategies.rules().map(with_no_end)


@st.composite
def evenings(draw, games=ENDLESS):
    rules = draw(games)
    ends = draw(st.lists(strategies.states(rules, phase=wc.Phase.OVER), min_size=1, max_size=4))
    return rules, [wc.score(end) for end in ends]


def on_a_pad(pad, score, names):
    if isinstance(score, wc.ClassicScore):
        east = wc.Seat.EAST
        return pad.record_tricks(names[east], score.tricks[east], honours=honours(pad, score))
    if score.contract is None:
        return pad.record_passed_out()
    attackers, tricks = [names[seat] for seat in score.contract.attackers], score.tricks
    if isinstance(score, boston.BostonScore):
        is_shared = pad.rules.terms(score.contract.name).shared
        tricks = (
            {names[seat]: n for seat, n in tricks.items()} if is_shared else max(tricks.values())
        )
    return pad.record_contract(str(score.contract), attackers, tricks)


def honours(pad, score):
    is_counted = any(score.honours_held.values()) and pad.next_trump is not wc.NO_TRUMP
    return score.honours_held[wc.Seat.EAST] if is_counted else None


def from_the_eldest(pad):
    return dict(zip(wc.Seat, pad.playing, strict=True))


@settings(max_examples=50)
@given(evenings())
def test_with_four_players_the_totals_are_a_scoresheets(evening):
    rules, scores = evening
    pad, sheet, names = club.Pad(rules, FOUR), wc.Scoresheet(rules), {s: str(s) for s in wc.Seat}
    for score in scores:
        if isinstance(score, wc.ClassicScore):
            east = wc.Seat.EAST
            sheet = sheet.record_tricks(east, score.tricks[east], honours=honours(pad, score))
        elif score.contract:
            sheet = sheet.record_contract(score.contract, score.tricks)
        else:
            sheet = sheet.record_passed_out()
        pad = on_a_pad(pad, score, names)
        assert pad.totals == {names[seat]: total for seat, total in sheet.totals.items()}
        assert (pad.dealer, pad.is_next_doubled) == (str(sheet.next_dealer), sheet.is_next_doubled)


@settings(max_examples=30)
@given(evenings())
def test_whoever_sits_out_scores_0(evening):
    pad = club.Pad(evening[0], FIVE)
    for score in evening[1]:
        dealer, before = pad.dealer, pad.totals
        assert {*FIVE} - {*pad.playing} == {dealer}
        pad = on_a_pad(pad, score, from_the_eldest(pad))
        assert (pad.scores[-1][dealer], pad.totals[dealer]) == (0, before[dealer])


ZERO_SUM = [
    boston.COLOUR_WHIST,
    boston.WIEZEN,
    boston.SOLO_WHIST,
    wc.ContractRules(defenders_pay=True),
]


@settings(max_examples=30)
@given(evenings(st.sampled_from(ZERO_SUM)))
def test_a_pad_with_no_adjustment_sums_to_zero_where_its_rules_do(evening):
    pad = club.Pad(evening[0], FIVE)
    for score in evening[1]:
        pad = on_a_pad(pad, score, from_the_eldest(pad))
    assert sum(pad.totals.values()) == 0
    assert any(map(any, (row.values() for row in pad.scores))) == any(
        s.contract for s in evening[1]
    )


@settings(max_examples=30)
@given(evenings(), st.data())
def test_correcting_a_row_equals_having_entered_it_rightly(evening, data):
    (rules, scores), pads = evening, []
    at = data.draw(st.integers(0, len(scores) - 1))
    mistake = wc.score(data.draw(strategies.states(rules, phase=wc.Phase.OVER)))
    # A correction moves no dealer, and a deal that is passed out may.
    assume(bool(getattr(mistake, "contract", None)) == bool(getattr(scores[at], "contract", None)))
    for entered in (scores, [*scores[:at], mistake, *scores[at + 1 :]]):
        pad = club.Pad(rules, FIVE)
        for score in entered:
            pad = on_a_pad(pad, score, from_the_eldest(pad))
        pads.append(pad)
    right, wrong = pads
    fields = ("contract", "attackers", "tricks", "honours")
    mended = attrs.evolve(wrong.rows[at], **{key: getattr(right.rows[at], key) for key in fields})
    corrected = attrs.evolve(wrong, rows=[*wrong.rows[:at], mended, *wrong.rows[at + 1 :]])
    assert (corrected, corrected.scores) == (right, right.scores)
    assert corrected.is_next_doubled == right.is_next_doubled


@settings(max_examples=60)
@given(PADS)
def test_a_pad_survives_a_record(pad):
    assert VALIDATOR.is_valid(records.to_dict(pad))
    for other in (
        records.loads(records.dumps(pad)),
        pickle.loads(pickle.dumps(pad)),
        copy.copy(pad),
    ):
        assert (other, hash(other), other.scores) == (pad, hash(pad), pad.scores)
        assert wc.describe(other) == wc.describe(pad)
    assert len(wc.describe(pad).splitlines()) == len(pad.rows) + 2


@given(st.lists(st.tuples(st.sampled_from(FOUR), st.integers(0, 13)), max_size=30))
def test_a_drives_two_totals_add_up_to_13_a_deal(results):
    pad = club.Pad(wc.ClassicRules(trumps=list(wc.Suit), deals=24, count_tricks=True), FOUR)
    for player, tricks in results:
        pad = pad.record_tricks(player, tricks)
    north, east, south, west = pad.totals.values()
    assert (north + east, south, west) == (13 * len(results), north, east)
