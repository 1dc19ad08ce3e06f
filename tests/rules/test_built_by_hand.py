"""A value that a user builds is checked at once, and a sound one equals the library's own."""

import attrs
import pytest

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, HEARTS, E, Kind, N, S, W, cards, raises


def sides(north_south, east_west):
    return {N: north_south, E: east_west, S: north_south, W: east_west}


PICOLO = wc.Contract(Kind.PICOLO, [W])
CLASSIC_SCORE = wc.ClassicScore(sides(0, 7), sides(0, 13), sides(4, 0), sides(0, 0))
CONTRACT_SCORE = wc.ContractScore({W: 20, S: 0, E: 0, N: 0}, PICOLO, 1, 1, True)
GAME = wc.Game([E, W], sides(0, 7), 3)
TRICK = wc.Trick(W, cards("9H KH"), N)
PROPOSAL = wc.Proposal(Kind.DUO, 6, HEARTS, N)
REFUSAL = wc.Refusal("wrong_phase", wc.Pass(), N, [wc.Join(HEARTS)])


def test_plain_dicts_and_lists_give_the_librarys_own_values():
    sheet = wc.Scoresheet(CLASSIC).record_tricks(N, 0, honours=4)
    ours = {*sheet.scores, *sheet.games, *wc.Scoresheet(CONTRACT).record_contract(PICOLO, 1).scores}
    assert ours == {CLASSIC_SCORE, GAME, CONTRACT_SCORE}
    assert (REFUSAL.code, REFUSAL.legal) == (wc.RefusalCode.WRONG_PHASE, (wc.Join(HEARTS),))
    assert type(REFUSAL.code) is wc.RefusalCode


@pytest.mark.parametrize("seat", [N, None])
@pytest.mark.parametrize("code", wc.RefusalCode)
def test_any_refusal_can_be_shown(code, seat):
    refusal = wc.Refusal(code, wc.Pass(), seat)
    assert "None" not in str(refusal) + wc.describe(refusal, "fr")
    assert str(REFUSAL) == "The move pass is refused (wrong_phase). Legal: join H."


@pytest.mark.parametrize(
    ("sound", "change", "message"),
    [
        (TRICK, {"winner": E}, "East cannot be the winner: it has not played"),
        (TRICK, {"cards": ()}, "North cannot be the winner"),
        (CLASSIC_SCORE, {"points": {N: 0, E: 7}}, "points has nothing for South"),
        (CLASSIC_SCORE, {"points": sides(0, 7) | {S: 1}}, "the same for both seats of a side"),
        (CLASSIC_SCORE, {"tricks": sides(6, 6)}, "tricks must add up to 13"),
        (CLASSIC_SCORE, {"tricks": sides(-1, 14)}, "tricks must be from 0 to 13, not -1"),
        (CLASSIC_SCORE, {"honours_held": sides(5, 0)}, "honours_held must be from 0 to 4"),
        (CLASSIC_SCORE, {"honours_scored": sides(5, 0)}, "honours_scored must be from 0 to 4"),
        (CONTRACT_SCORE, {"points": {W: 20}}, "points has nothing for North"),
        (CONTRACT_SCORE, {"tricks": 9}, "tricks must be from 0 to 8"),
        (CONTRACT_SCORE, {"tricks_needed": -1}, "tricks_needed must be from 0 to 8"),
        (GAME, {"winners": [N, E]}, "the two seats of a side"),
        (GAME, {"winners": []}, "the two seats of a side"),
        (GAME, {"winners": [E, W, N]}, "the two seats of a side"),
        (GAME, {"totals": sides(-1, 7)}, "totals must be at least 0"),
        (GAME, {"value": 4}, "value must be from 1 to 3"),
        (PROPOSAL, {"level": None}, "a duo needs a level and a suit"),
        (PROPOSAL, {"kind": Kind.SOLO}, "a solo has no partner"),
        (REFUSAL, {"code": "rude"}, "code must be a RefusalCode, not 'rude'"),
    ],
)
def test_an_impossible_value_is_refused(sound, change, message):
    with raises(wc.SetupError, message):
        attrs.evolve(sound, **change)


@pytest.mark.parametrize(
    ("sound", "change", "message"),
    [
        (CLASSIC_SCORE, {"points": [0, 7, 0, 7]}, "points must be a mapping by Seat"),
        (CLASSIC_SCORE, {"points": {"N": 0}}, "a key of points must be a Seat"),
        (CLASSIC_SCORE, {"points": sides("0", 7)}, "points must be an int"),
        (CONTRACT_SCORE, {"contract": "picolo"}, "contract must be a Contract or None"),
        (CONTRACT_SCORE, {"made": 1}, "made must be a bool"),
        (GAME, {"winners": "EW"}, "winners must be a sequence of Seat"),
        (PROPOSAL, {"kind": "duo"}, "kind must be a ContractKind"),
        (PROPOSAL, {"partner": "N"}, "partner must be a Seat"),
        (REFUSAL, {"code": None}, "code must be a str"),
        (REFUSAL, {"move": "pass"}, "move must be a Move"),
        (REFUSAL, {"seat": "N"}, "seat must be a Seat"),
        (REFUSAL, {"legal": None}, "legal must be a tuple of moves"),
        (REFUSAL, {"legal": ["pass"]}, "move must be a Move"),
    ],
)
def test_a_wrong_type_is_refused(sound, change, message):
    with raises(TypeError, message):
        attrs.evolve(sound, **change)


@pytest.mark.parametrize(
    "build",
    [
        lambda seats: wc.Contract(wc.ContractKind.TROU, seats),
        lambda seats: wc.Game(seats, dict.fromkeys(wc.Seat, 5), 1),
    ],
)
def test_seats_are_read_only_until_there_is_one_too_many(build):
    seats = iter(wc.Seat)
    with pytest.raises(wc.SetupError):
        build(seats)
    assert list(seats) == [wc.Seat.WEST]
