"""Any integer but a bool is taken, and a plain ``int`` is kept."""

import enum

import numpy as np
import pytest

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, HEARTS, E, Kind, N, finish_deal, raises
from whistcore import bots, records

Count = enum.IntEnum("Count", {f"N{number}": number for number in range(14)})
SOLO = wc.Contract(Kind.SOLO, [N], 4, HEARTS)
KEPT = [
    lambda four: wc.Solo(four, HEARTS).level,
    lambda four: wc.Duo(four, HEARTS).level,
    lambda four: wc.Contract(Kind.SOLO, [N], four, HEARTS).level,
    lambda four: wc.ClassicRules(target=four).target,
    lambda four: wc.ContractRules(min_solo=four).min_solo,
    lambda four: wc.ContractRules(deals=four).deals,
    lambda four: wc.deal(CLASSIC, points_before=(four, 0)).points_before[0],
    lambda four: wc.Scoresheet(CLASSIC).record_tricks(N, four).scores[0].tricks[N],
    lambda four: wc.Scoresheet(CLASSIC).record_tricks(E, 3, honours=four).scores[0].honours_held[E],
    lambda four: wc.Scoresheet(CONTRACT).record_contract(SOLO, four).scores[0].tricks,
    lambda four: bots.MonteCarloPlayer(four).samples,
]


@pytest.mark.parametrize("kind", [Count, np.int64, np.uint8])
def test_a_count_is_kept_as_a_plain_int(kind):
    assert [(type(kept(kind(4))), kept(kind(4))) for kept in KEPT] == [(int, 4)] * len(KEPT)
    assert type(wc.ContractRules(trou_target=kind(7)).trou_target) is int


@pytest.mark.parametrize("wrong", [True, np.True_, 4.0, np.float64(4)], ids=repr)
def test_a_bool_or_a_float_is_no_count(wrong):
    for kept in KEPT:
        with raises(TypeError, "must be an int, not"):
            kept(wrong)


@pytest.mark.parametrize("kind", [Count, np.int64])
def test_a_seed_and_a_number_of_moves(kind):
    assert wc.deal(CONTRACT, seed=kind(7)) == wc.deal(CONTRACT, seed=7)
    match = finish_deal(wc.new_match(CONTRACT, seed=kind(7)))
    assert records.dumps(match.undo(kind(8))) == records.dumps(wc.new_match(CONTRACT, seed=7))


@pytest.mark.parametrize(
    "array", [np.array([0, 0]), np.array([1, 2, 3]), np.int64(0), (np.array([0, 0]), 0)], ids=repr
)
def test_an_array_is_refused_in_our_own_words(array):
    hands = wc.deal(CLASSIC, seed=0).hands
    with raises(wc.SetupError, "points_before is for classic whist only"):
        wc.deal(CONTRACT, points_before=array)
    with raises(wc.SetupError, "contract is for"):
        wc.from_hands(CLASSIC, hands, dealer=N, trump=HEARTS, contract=array)
    with raises(TypeError, "must be"):
        wc.deal(CLASSIC, points_before=array)
