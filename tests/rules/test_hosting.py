"""What a host sends beside a view."""

import enum
import subprocess
import sys
from pathlib import Path

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    EAST_TROU,
    HEARTS,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    auction,
    contract,
    finish,
    finish_deal,
    move_of,
    position,
    raises,
)
from tests.rules.test_refusals import REFUSALS
from whistcore import boston
from whistcore._match import seen


def test_sides():
    def sides(state):
        assert [wc.view(state, None).side(seat) for seat in wc.Seat] == [*map(state.side, wc.Seat)]
        return ["".join(each.value for each in state.side(seat)) for seat in wc.Seat]

    assert sides(wc.deal(CLASSIC, seed=0)) == ["NS", "EW", "NS", "EW"]
    assert sides(auction()) == ["N", "E", "S", "W"]
    assert sides(auction("pass, solo 4 H")) == ["NSW", "E", "NSW", "NSW"]
    assert sides(auction("pass, solo 4 H, pass, pass, join H")) == ["NE", "NE", "SW", "SW"]
    with raises(TypeError, "seat must be a Seat"):
        auction().side("N")


def token(game):
    (shared,) = {wc.view(game, seat).token for seat in (*wc.Seat, None)}
    return shared


def test_a_token_tells_a_move_that_an_undo_has_made_stale():
    start = wc.new_match(CONTRACT, seed=0)
    low = wc.advance(start, wc.Solo(4, HEARTS))
    high = wc.advance(low.undo(), wc.Solo(6, HEARTS))
    assert token(low) != token(high)
    assert token(high.undo()) == token(start)


def test_everything_public_changes_the_token():
    ending, classic = ("AH", "KH", "QH", "JH"), wc.deal(CLASSIC, seed=0)
    match = wc.next_deal(finish_deal(wc.new_match(CONTRACT, seed=0, dealer=S)))
    games = [
        *wc.replay(finish(contract("petite-misere"))),
        *(match, auction(deals=3), auction(deals=4)),
        *(auction(points={Kind.TROU: 1}), wc.deal(CONTRACT, seed=0)),
        *(classic, wc.deal(CLASSIC, seed=0, points_before=(1, 0))),
        wc.from_hands(CLASSIC, classic.hands, dealer=N, trump=classic.trump),
        *(wc.settle(classic, N, 7), wc.settle(classic, N, 8)),
        *(position(*ending, trump=trump) for trump in (HEARTS, SPADES)),
        position(*ending, trump=HEARTS, tricks_won={S: 12}),
        position(*ending, trump=HEARTS, leader=E, dealer=W, tricks_won={N: 12}),
        position("TH", *ending[1:], trump=HEARTS),
        *(position(*ending, contract=wc.Contract(Kind.SOLO, [s], 4, HEARTS)) for s in (N, E)),
        position(*ending, contract=wc.Contract(Kind.SOLO, [N], 5, HEARTS)),
    ]
    assert len(set(map(token, games))) == len(games)
    assert token(auction()) == token(auction(seed=EAST_TROU))
    assert {len(token(game)) for game in games} == {16}


def test_a_token_is_the_same_in_another_process():
    code = "from tests.fixtures.version_2 import SAVED; print(SAVED['house_view'].token)"
    command = [sys.executable, "-c", code]
    found = {subprocess.check_output(command, cwd=Path(__file__).parents[2]) for _ in range(2)}
    assert len(found) == 1


def test_a_view_explains_a_refusal_as_its_state_would():
    for state, text, seat, _, _ in REFUSALS:
        move, view = move_of(text, state), wc.view(state, seat)
        assert wc.why_illegal(state=view, move=move) == wc.why_illegal(state, move, seat=seat)
    assert wc.why_illegal(wc.view(auction(), N), wc.Pass(), seat=N) is None
    refusal = wc.why_illegal(wc.view(auction(), None), wc.Pass())
    assert str(refusal) == "It is North's turn: a spectator has no move."
    with raises(wc.SetupError, "the view of East cannot answer for North"):
        wc.why_illegal(wc.view(auction(), E), wc.Pass(), seat=N)
    with raises(TypeError, "state must be a state or a view"):
        wc.why_illegal(wc.new_match(CLASSIC), wc.Pass())


def test_an_option_at_its_default_is_no_part_of_a_token():
    """Or adding an option would make every client's token stale."""
    written = seen._changed(CLASSIC._family, ("target", "honours"), (CLASSIC.target, True))
    assert written == "ClassicRules:[('honours', True)]"


def test_equal_rules_print_alike_so_that_their_tokens_agree():
    word = enum.StrEnum("word", ["call", "twee", "alone", "none"])
    made = [
        boston.BostonRules(ladder=[boston.Terms(name, who, trump, range(2, 3), 9)], waiting=waiting)
        for waiting, name, who, trump in (word, ["call", "twee", "alone", "none"])
    ]
    assert repr(made[0]) == repr(made[1])
