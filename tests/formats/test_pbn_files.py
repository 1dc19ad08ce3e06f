"""PBN as people save it. Each file in ``pbn_files`` is a small case of one kind."""

import io
from pathlib import Path

import pytest

import whistcore as wc
from tests.formats.test_pbn import BOARD, DEAL, PLAYED
from tests.helpers import E, N, S, W, after, diagram, finish, peak_memory, position, raises, texts
from whistcore import pbn

FILES = Path(__file__).with_name("pbn_files")


def text_of(name):
    return (FILES / f"{name}.pbn").read_text()


def read(text):
    errors = []
    boards = list(pbn.iter_boards(io.BytesIO(text.encode()), on_error=errors.append))
    return boards, texts(errors)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("text_around", [("1", 8), ("2", 8)]),
        ("no_empty_line", [("1", 8), ("2", 8)]),
        ("empty_line_inside", [("1", 8), ("2", 8)]),
        ("second_table", [("1", 8), ("1", 8)]),
        ("quote_in_value", [("1", 8)]),
        ("card_after_unknown", [("1", 4)]),
        ("wrong_result", [("1", 52)]),
    ],
)
def test_each_board_has_its_number_and_its_cards(name, expected):
    boards = pbn.loads(text_of(name))
    assert [(board.tags["Board"], len(board.state.history)) for board in boards] == expected


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text,
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("{ a note that is closed }", ""),
        lambda text: text.replace("closed\n", 'closed\n[Note "x"] {\n{ and prose\n', 1),
    ],
    ids=["as it is", "no empty line", "no later brace", "more braces"],
)
def test_a_comment_that_is_left_open_costs_only_its_own_board(edit):
    (board,), errors = read(edit(text_of("open_comment")))
    assert (board.tags["Board"], board.state.trump) == ("2", wc.Suit.CLUBS)
    assert errors == ["board 1, line 5: the comment that starts here with { is never closed"]


def test_reading_goes_on_after_an_open_comment_in_a_long_file():
    padded = BOARD + f";{'x' * 9999}\n\n"
    boards, errors = read('[Board "0"] {\n\n' + padded * 110)
    assert (len(boards), len(errors)) == (110, 1)


def test_a_comment_may_hold_a_whole_board():
    (board,) = pbn.loads(text_of("open_comment").replace("{ a note that is closed", ""))
    assert board.tags["Board"] == "1"


def test_text_is_not_counted_as_a_board_but_text_alone_is_an_error():
    _, errors = read(text_of("text_around").replace('"1C"', '"9C"'))
    assert errors[0].startswith("board 2, line 15: expected a contract")
    with raises(wc.RecordError, """line 2: expected a tag such as [Deal "..."], not 'Dear all'"""):
        pbn.loads("\nDear all\n\nSee you soon")


def test_a_trick_is_never_skipped_as_text():
    with raises(wc.RecordError, "line 7: expected a tag"):
        pbn.loads(BOARD.replace('[Play "N"]', ""))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Board Deal Contract", "Board Deal Contract"),
        ("Deal Board", "Deal Board"),
        ("Deal", "Deal"),
        ("Generator Board Deal Score", "Event Site Board Room Deal"),
        ("Board Deal Declarer Play Note", "Board Declarer Play"),
    ],
)
def test_where_boards_part_without_an_empty_line(first, second):
    values = {"Deal": DEAL, "Contract": "2H", "Declarer": "W", "Play": "N"}
    text = "\n".join(f'[{name} "{values.get(name, 1)}"]' for name in f"{first} {second}".split())
    assert [" ".join(board.tags) for board in pbn.loads(text)] == [first, second]


def test_the_limit_is_for_each_board_whatever_the_empty_lines():
    padded = BOARD + f";{'x' * 9999}\n"
    assert [board.state for board in pbn.loads(padded * 110)] == [PLAYED] * 110
    boards, (error,) = read(BOARD + f'\n[Note "{"x" * 9999}"]\n' * 110)
    assert (boards, "the board is too long" in error) == ([], True)
    boards, (error,) = read(BOARD + "\n" + "x" * 1_000_001)
    assert (len(boards), error.startswith("board 2, line 12: the board is too long")) == (1, True)


def test_quotes_and_backslashes_that_are_not_escaped():
    (board,) = pbn.loads(text_of("quote_in_value"))
    assert (board.tags["Event"], board.tags["Site"]) == ('The "Winter" cup', "C:\\Club\\")
    (board,) = pbn.loads(r'[Site "C:\"][Event "a "b" [c]"][Room Open two ]')
    assert board.tags == {"Site": "C:\\", "Event": 'a "b" [c]', "Room": "Open two"}


def test_only_the_same_number_gives_a_second_table_the_deal():
    first, second = pbn.loads(text_of("second_table"))
    assert second.state == first.state
    _, other = pbn.loads(text_of("second_table").replace('[Board "1"]', '[Board "7"]', 1))
    assert (other.hands, other.state) == (None, None)
    _, unnumbered = pbn.loads(text_of("second_table").replace('[Board "1"]', ""))
    assert unnumbered.hands is None


def test_a_play_that_cannot_be_followed_leaves_the_tags():
    (board,) = pbn.loads(text_of("hidden_hands"))
    assert (board.tags["Contract"], board.hands, board.state) == ("1S", None, None)
    (board,) = pbn.loads(BOARD.replace('"2H"', '"?"'))
    assert (board.hands, board.state) == (wc.replay(PLAYED)[0].hands, None)


def test_a_standing_tag_can_be_redefined():
    sites = [board.tags["Site"] for board in pbn.loads(text_of("redefined_tag"))]
    assert sites == ["Hall", "Annex", "Annex"]
    text = '[Site "##0"][Room "##A"]' + "".join(f'\n\n[Site "{n}"]\n\n[X ""]' for n in range(1, 99))
    found = [(board.tags["Site"], board.tags["Room"]) for board in pbn.loads(text)[::2]]
    assert found == [(str(number), "A") for number in range(99)]


@pytest.mark.parametrize("board", ['[T0 "x"]', '[Board "1"]'])
def test_a_long_heading_is_not_copied_into_every_board(board):
    heading = "".join(f'[T{number} "##x"]' for number in range(999))
    with peak_memory() as peak:
        boards = pbn.loads(heading + f"\n\n{board}" * 1000)
    assert (len(boards[-1].tags) >= 999, peak() < 3000 * len(boards)) == (True, True)


OTHER = "S:T642.Q8732.3.JT5 .AT4.AT7654.8762 QJ97.KJ965.2.AQ4 AK853..KQJ98.K93"
LINES = {
    **{f"B{number}": f'[Board "{number}"]' for number in "123"},
    "D": f'[Deal "{DEAL}"]',
    "D2": f'[Deal "{OTHER}"]',
    "D?": '[Deal "?"]',
    **{f"C{strain}": f'[Declarer "W"][Contract "1{strain}"]' for strain in "HS"},
    **{f"E{name}": f'[Event "{name}"]' for name in "AB"},
    "P": '[Play "N"]\nSA S2 H2 C3',
}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("B1/D/CH/B2/CS/B3/D2/CS", "1 H 0, 2, 3 S 0"),
        ("B1/D/CH/B1/CS/P", "1 H 0, 1 S 4"),
        ("B1/D/CH/P/*/B2/CH", "1 H 4, 2"),
        ("B1/D/B1/CH", "1 H 0"),
        ('B1/D/CH/EB/[Room "Closed"]/B2/D2/CS', "1 H 0, B2 S 0"),
        ("B1/EA/D/CH/B2/EB/D2/CS", "A1 H 0, B2 S 0"),
        ("B1/D/CH/P//B1/CS//P", "1 H 4, 1 S 4"),
        ("B1/CH//D/P", "1 H 4"),
        ('B1/D//[Dealer "N"]/CH/P', "1 H 4"),
        ('B1/D/CH/[Play "N"]/P', "1 H 4"),
        ("B1/D/CH/{ A note.//[see page 3] one of {K, Q}", "1 H 0"),
        ('B1/D/CH/[ScoreTable "a"]/"x] [y " 3', "1 H 0"),
        ("B1/D/CH//Lead: HA", "1 H 0"),
        ("B1/D/CH/P/*//- Thanks", "1 H 4"),
        ("B1/D/CH/P/*/Dealt 2 boards", "1 H 4"),
        ("B1/D/CH/Dealt 2 boards", "1 H 0"),
        ("Results [Round 2]//[Club night]//B1/D/CH", "1 H 0"),
        ("EA/B1/D/CH//EB/B1/CH", "A1 H 0, B1"),
        ("EA/B1/D/CH//B1/CS", "A1 H 0, 1 S 0"),
        ("B1/D/CH//B1/D?/CH", "1 H 0, 1"),
    ],
)
def test_each_tag_stays_with_its_board(lines, expected):
    """A board is its event, its number, and any state's trump and count of cards."""
    boards = pbn.loads("\n".join(LINES.get(line, line) for line in lines.split("/")))
    assert expected == ", ".join(
        board.tags.get("Event", "")
        + board.tags["Board"]
        + (f" {board.state.trump} {len(board.state.history)}" if board.state else "")
        for board in boards
    )


def test_an_open_comment_is_found_when_a_board_is_on_one_line():
    text = text_of("open_comment").replace('\n\n[Board "2"]\n', '\n[Board "2"] ')
    boards, errors = read(text)
    assert ([board.tags["Board"] for board in boards], len(errors)) == (["2"], 1)


def test_an_end_position():
    (board,) = pbn.loads(text_of("end_position"))
    state = board.state
    assert (state.trump, state.turn, state.tricks_left) == (wc.Suit.SPADES, E, 2)
    assert (state.tricks[0].winner, state.tricks_won) == (E, {N: 0, E: 1, S: 10, W: 0})
    assert board.hands == diagram("AS QS 2H", "KS 3S 3H", "2S AH 4D", "5S 3D 2D")
    (board,) = pbn.loads(text_of("end_position").replace("5..32.", "-"))
    assert (board.hands, board.state) == (None, None)
    with raises(wc.RecordError, "West's hand must have 3 cards, not 2"):
        pbn.loads(text_of("end_position").replace("5..32.", "5..3."))


def test_a_settled_end_position_is_written_with_its_earlier_tricks():
    start = position("AH 7S", "KH 8S", "QH AS", "JH 9S", trump=wc.NO_TRUMP, tricks_won={S: 11})
    end = wc.settle(after(start, "7S"), S, 2)
    lines = pbn.dumps([end]).splitlines()
    assert {'[Contract "NT"]', '[Result "0"]', '[WhistSettlement "S 2"]'} <= set(lines)
    assert '[WhistTricksWon "N 0 E 0 S 11 W 0"]' in lines
    assert lines[-3:] == ['[Play "N"]', "S7 - - -", "*"]
    assert pbn.loads("\n".join(lines))[0].state == end
    with raises(wc.RecordError, "the tricks settled must be from 0 to 2, not 3"):
        pbn.loads("\n".join(lines).replace('"S 2"', '"S 3"'))


def test_a_settlement_needs_every_card_before_it():
    text = '[WhistSettlement "S 1"]' + text_of("end_position").replace("S5", "-")
    assert pbn.loads(text)[0].state.settlement is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Deal "N:A.K.. A.Q.. .J2.. -"]', "AS is in both North's and East's hands"),
        ('[Deal "N:A.K.. K.Q.. .J.. -"]', "South's hand must have 2 cards, not 1"),
        ('[WhistTurnUp "S2"]' + text_of("end_position"), "an end position has no turn-up"),
        ('[WhistTricksWon "N 0 E 0 S 0 W 0"]' + BOARD, "a whole deal has no earlier tricks"),
    ],
    ids=range(4),
)
def test_what_contradicts_an_end_position_is_refused(text, message):
    with raises(wc.RecordError, message):
        pbn.loads(text)


def test_a_finished_end_position_is_closed_with_a_star():
    end = after(position("AH", "KH", "QH", "JH", trump=wc.NO_TRUMP), "AH, KH, QH, JH")
    assert pbn.dumps([end]).splitlines()[-2:] == ["HA HK HQ HJ", "*"]
    assert pbn.loads(pbn.dumps([end]))[0].state == end
    assert "*" not in pbn.dumps([finish(wc.deal(wc.ClassicRules(), seed=0))])


def test_whole_hands_have_a_level_and_a_declarer_on_the_leaders_right():
    hands = wc.deal(wc.ClassicRules(), seed=0).hands
    start = wc.from_position(wc.ClassicRules(), hands, leader=S, dealer=N, trump=wc.Suit.SPADES)
    for state in (start, finish(start, moves=5), finish(start)):
        (board,) = pbn.loads(pbn.dumps([state]))
        assert board.state == state
        assert [board.tags[name] for name in ("Contract", "Declarer", "Dealer")] == ["1S", "E", "N"]
    assert board.tags["Result"] == str(wc.score(state).tricks[E])
    assert pbn.loads(text_of("whole_position_1_1_0"))[0].state == finish(start, moves=5)


def test_the_variant_is_blamed_before_the_missing_list():
    match = wc.new_match(wc.ContractRules(), seed=0)
    for thing in (match, match.current, [match.current]):
        with raises(wc.RecordError, "contract whist has no PBN form"):
            pbn.dumps(thing)
