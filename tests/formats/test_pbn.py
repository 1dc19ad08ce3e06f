import io
import pickle
from pathlib import Path

import pytest

import whistcore as wc
from tests.fixtures.version_1 import BOARDS
from tests.helpers import (
    HEARTS,
    WIDE_ENCODINGS,
    N,
    S,
    W,
    after,
    auction,
    peak_memory,
    raises,
    texts,
    with_hands,
)
from whistcore import pbn

DEAL = "N:AKQJT9876..432.2 5432.AKQJT9876.. .5432.AKQJT9876. ..5.AKQJT9876543"
BOARD = f"""\
[Event "Soirée"]
[Board "1"]
[Deal "{DEAL}"]
[Declarer "W"]
[Contract "2H"]
[Play "N"]
SA S2 H2 C3
D2 S3 DA D5
D3 - DK C4
*
"""
# South trumps the first trick and so leads the next two, from the third column.
PLAYED = after(
    with_hands(
        "AS KS QS JS TS 9S 8S 7S 6S 4D 3D 2D 2C",
        "5S 4S 3S 2S AH KH QH JH TH 9H 8H 7H 6H",
        "5H 4H 3H 2H AD KD QD JD TD 9D 8D 7D 6D",
        trump=HEARTS,
    ),
    "AS, 2S, 2H, 3C, AD, 5D, 2D, 3S, KD, 4C, 3D",
)


def only(text):
    (board,) = pbn.loads(text)
    return board


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("[Event", "% PBN 2.1\n%[Deal oops {\n\n\n[Event"),
        ("[Board", '; [Deal "x"] {\n{ a [comment]\n\n; over "lines }[Board'),
        ("S2 H2", "S2{why}H2;{\n"),
        ("SA S2", "SA!! =1= $7 S2?$12"),
        ("D2 S3", '[Note "1:a ; {"]\nD2 S3'),
        ("SA S2 H2 C3\n", "sa\ts2  h2 c3 "),
        ("D3 - DK C4\n*", "D3 + DK C4"),
        ("D3 - DK C4\n*", "D3 -- DK C4\nSK S4 - -\n*"),
        ('"2H"', '"2hXX"'),
        ('"W"', '"^w"'),
        ('[Declarer "W"]', '[Declarer "?"]'),
        ('[Declarer "W"]\n', ""),
        ('[Declarer "W"]\n', '[ Declarer\n"W" ] [Declarer "S"] '),
        ("[Deal", "[deal"),
        ('[Declarer "W"]', "[Declarer W]"),
        ('[Declarer "W"]', '[Declarer {who} "W" ;why\n]'),
        ('[Play "N"]\n', '[Play\n"N"] '),
        ("[Event", "<PBN>\nResults [round 2] [*]\n[Event"),
        ("*", "*\n</PBN>\n\n- - - - -\n\n2 boards"),
        ("[Declarer", "\n[Declarer"),
        ("D2 S3", "\n\nD2 S3"),
        ("*", '*\n\n[Note "1:x"]\n[ScoreTable "Score"]\n110'),
        ("[Board", '{ as in\n\n[Board "9"]\n[Deal "?"]\n}[Board'),
        ("[Board", '{ a { b\n\n[Site "x"]\n c }[Board'),
        (DEAL, "W:..5.AKQJT9876543 AKQJ109876.-.432.2 5432.AKQJT9876.. .5432.AKQJT9876."),
        ("..5.AKQJT9876543", "-"),
        ("[Play", '[Auction "W"]\n2H =1= AP\n[Play'),
        ("[Play", '[ScoreTable "Names\\20L;Score\\4R"]\n"A [b] ; {c" 110\n- 50\n[Play'),
    ],
)
def test_the_import_format(old, new):
    assert old in BOARD
    assert only(BOARD.replace(old, new)).state == PLAYED


class Trickle(io.BytesIO):
    def read(self, size):
        return super().read(1)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", *WIDE_ENCODINGS])
def test_however_it_was_saved(line_end, encoding):
    text = f"{BOARD} \t\n{BOARD}\x1a".replace("\n", line_end)
    data = text.encode(encoding)
    for boards in (pbn.loads(text), pbn.loads(data), pbn.iter_boards(Trickle(data))):
        assert [(board.tags["Event"], board.state) for board in boards] == [("Soirée", PLAYED)] * 2


@pytest.mark.parametrize("contract", ["Pass", "", "?"])
def test_a_board_with_no_contract_keeps_its_hands(contract):
    board = only(f'[Deal "{DEAL}"]\n[Contract "{contract}"]\n[Declarer ""]')
    assert (board.state, board.hands) == (None, wc.replay(PLAYED)[0].hands)


@pytest.mark.parametrize("deal", ["?", "N:AKQJT9876..432.2 - - -"])
def test_a_board_may_have_no_deal(deal):
    board = only(f'[Deal "{deal}"][Contract "3NT"][Declarer "S"]')
    assert (board.state, board.hands) == (None, None)


def test_no_trump_and_the_declarer_as_dealer():
    state = only(f'[Dealer "N"][Deal "{DEAL}"][Contract "3NT"][Declarer "S"]').state
    assert (state.trump, state.dealer, state.turn, state.turn_up) == (wc.NO_TRUMP, S, W, None)


def test_tags_are_unescaped_and_inherited():
    first = '[Event "a \\"b\\" \\\\ \\2R"][Site "##Club"][Room "#"][Note "1:x"][Note "2:y"]'
    boards = pbn.loads(
        f'{first}\n\n[Board "2"]\n\n[Event "#"][Site "Hall"]\n\n[Event "##"]\n\n[X ""]'
    )
    event = 'a "b" \\ \\2R'
    assert [board.tags for board in boards] == [
        {"Event": event, "Site": "Club", "Room": "", "Note": "1:x\n2:y"},
        {"Board": "2", "Site": "Club"},
        {"Event": event, "Site": "Hall"},
        {"Event": event, "Site": "Hall"},
        {"X": "", "Event": event, "Site": "Hall"},
    ]
    assert repr(boards[1].tags) == "{'Board': '2', 'Site': 'Club'}"
    assert len({boards[0], pickle.loads(pickle.dumps(boards[0]))}) == 1


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("SA S2", "SA H6", 7, "move 2 (trick 1), 6H by East, is illegal (must_follow_suit)"),
        ("D2 S3", "C9 S3", 8, "9C by North, is illegal (card_not_held)"),
        ("D2 S3", "D2 S3 ^L", 8, "a lead out of turn (^L) is against the rules"),
        ("D2 S3", "D2 X3", 8, "expected a card such as H9, not 'X3'"),
        ("*", "*\nSK", 11, "the card SK comes after the end of the play"),
        ("N:AKQJT9876", "N:AKQJT987", 3, "North's hand must have 13 cards, not 12"),
        ("N:AKQJT9876", "N:AKQJT9875", 3, "5S is in both North's and East's hands"),
        ("N:AKQJT9876..", "N:AKQJT9876.", 3, "expected a hand"),
        ("N:", "", 3, "expected a deal"),
        ('"2H"', '"8H"', 5, "expected a contract"),
        ('"W"', '"X"', 4, "expected a seat"),
        ('"W"', '"S"', 6, "North leads, but is not on the left of the declarer, South"),
        ('"2H"]', '"2H]', 5, 'a tag must be [Name "value"]'),
        ('[Play "N"]\n', "", 6, "expected a tag"),
        ('[Event "', 'Event "', 1, "expected a tag"),
        ("*", "\nSK SX - -", 11, "expected a card such as H9, not 'SX'"),
        ("N:", "N:" + " " * 999, 3, "a Deal may have up to 1,000 characters"),
        ("[Play", '[WhistTurnUp "C5"][Play', 6, "the turn-up, 5C, is not in the contract's strain"),
        ("[Play", '[WhistTurnUp "H5"][Play', 6, "must be in the hand of the dealer"),
        ("[Play", '[WhistTarget "0"][Play', 6, "expected a positive target"),
        ("[Play", '[WhistPointsBefore "NS 5 EW 0"][Play', 6, "points_before must be from 0 to 4"),
    ],
)
def test_an_error_names_the_board_and_line_and_reading_can_go_on(old, new, line, message):
    text = "\n".join([BOARD, BOARD.replace(old, new), BOARD])
    with raises(wc.RecordError, message) as caught:
        pbn.loads(text)
    assert str(caught.value).startswith(f"board 2 (Board '1'), line {11 + line}: ")
    errors = []
    boards = list(pbn.iter_boards(io.BytesIO(text.encode()), on_error=errors.append))
    assert [board.state for board in boards] == [PLAYED, PLAYED]
    assert texts(errors) == [str(caught.value)]


def test_no_board_inherits_from_the_wrong_one_across_a_fault():
    text = b'[Site "A"][Room "1"]\n\n[Site "the hall][Room "2"]\n\n[Site "#"][Room "#"]'
    _, third = pbn.iter_boards(io.BytesIO(text), on_error=str)
    assert third.tags == {"Site": "?", "Room": "2"}


class Endless:
    def __init__(self, chunk):
        self.read = lambda _: chunk


def test_limits():
    with raises(wc.RecordError, "line 2: the comment that starts here with { is never closed"):
        pbn.loads(BOARD.replace("[Board", "{[Board"))
    for chunk in (b"x" * 9999, b" " * 9999, b"{\n\n" * 9999):
        with raises(wc.RecordError, "the limit is 1,000,000 characters"):
            next(pbn.iter_boards(Endless(chunk)))
    with raises(wc.RecordError, "up to 1,000 tag names"):
        pbn.loads("".join(f'[T{number} ""]' for number in range(1001)))


def test_memory_stays_flat_while_streaming():
    def peak(count):
        file = io.BytesIO(f"{BOARD}{{{'x' * 3000}}}\n\n".encode() * count)
        with peak_memory() as most:
            assert sum(1 for _ in pbn.iter_boards(file)) == count
        return most()

    assert peak(600) < 1.2 * peak(60)


def test_the_export_format():
    assert pbn.dumps([PLAYED]).split("\r\n") == [
        *("% PBN 2.1", "% EXPORT", '[Event "?"]', '[Site "?"]', '[Date "????.??.??"]'),
        *('[Board "1"]', '[West "?"]', '[North "?"]', '[East "?"]', '[South "?"]', '[Dealer "W"]'),
        '[Vulnerable "None"]',
        '[Deal "W:..5.AKQJT9876543 AKQJT9876..432.2 5432.AKQJT9876.. .5432.AKQJT9876."]',
        *('[Scoring "?"]', '[Declarer "W"]', '[Contract "1H"]', '[Result "?"]'),
        *('[WhistHonours "no"]', '[WhistPointsBefore "NS 0 EW 0"]', '[WhistRubber "no"]'),
        *('[WhistTarget "5"]', '[WhistTurnUp ""]', '[Play "N"]'),
        *("SA S2 H2 C3", "D2 S3 DA D5", "D3 + DK C4", ""),
    ]
    assert pbn.dumps([wc.replay(PLAYED)[4]]).endswith("SA S2 H2 C3\r\n- - + -\r\n")


def test_a_version_1_file_opens_whole():
    saved = (Path(__file__).parents[1] / "fixtures/v1/classic.pbn").read_bytes()
    assert [board.state for board in pbn.loads(saved)] == BOARDS


def test_bad_arguments():
    with raises(wc.RecordError, "contract whist has no PBN form"):
        pbn.dumps([auction()])
    with raises(TypeError, "an iterable of ClassicState, such as [state]"):
        pbn.dumps(PLAYED)
    with raises(TypeError, "must be a ClassicState, not ClassicView"):
        pbn.dumps([wc.view(PLAYED, N)])
    with raises(TypeError, "for a file, use iter_boards"):
        pbn.loads(io.BytesIO())
    with raises(TypeError, 'a file opened with "rb"'):
        pbn.iter_boards(io.StringIO(BOARD))
    with raises(TypeError, "on_error must be a function"):
        pbn.iter_boards(io.BytesIO(), on_error="skip")


def test_a_real_tournament(corpus):
    boards = pbn.loads((corpus / "tournament.pbn").read_bytes())
    played = [board for board in boards if board.state]
    assert (len(boards), len(played), sum(board.state.is_over for board in played)) == (100, 93, 22)
    for board in played:
        state = board.state
        taken = state.tricks_won[state.dealer] + state.tricks_won[state.dealer.opposite]
        assert taken <= int(board.tags["Result"]) <= taken + 13 - len(state.tricks)


@pytest.mark.parametrize("count", [2, 4, 512])
def test_nuls_before_a_file_are_not_taken_for_utf_32(count):
    state = wc.deal(wc.ClassicRules(), seed=0)
    (board,) = pbn.loads(bytes(count) + b"\r\n\r\n" + pbn.dumps([state]).encode())
    assert board.state == state
