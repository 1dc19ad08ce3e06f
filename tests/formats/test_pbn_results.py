"""A board's Result, by sections 3.4.15 and 3.6 of the standard."""

import pytest

from whistcore import pbn
from whistcore._cli.main import main
from whistcore._cli.words import WORDS

# West declares in hearts. East holds the top trumps and South the others. South ruffs trick one.
BOARD = """[Deal "N:AKQJT9876..432.2 5432.AKQJT9876.. .5432.AKQJT9876. ..5.AKQJT9876543"]
[Declarer "W"]
[Contract "2H"]
[Result "{}"]
[Play "N"]
SA S2 H2 C3
{}
"""
UNSURE = "(not checked: the Result)"


@pytest.mark.parametrize(
    ("result", "rows", "said"),
    [
        ("9", "- - + -", "the Result is 9, but the play gives the declarer 0 tricks so far"),
        ("0", "- - + -", "valid: 1 board\n"),
        ("NS 1 EW 0", "- - + -", "valid: 1 board\n"),
        ("NS 2 EW 0", "+ - DA D5", "the play gives NS 1 tricks so far"),
        ("NS 1 EW 0", "", "valid: 1 board\n"),
        ("NS 1 EW 0", "- - DA -", "valid: 1 board\n"),
        ("NS 4 EW 2", "", "the play gives NS 1 tricks so far"),
        ("9", "", UNSURE),
        ("0", "", "valid: 1 board\n"),
        ("NS 1", "- - DA -", "valid: 1 board\n"),
        ("0", "*", UNSURE),
        ("9", "*", UNSURE),
        ("NS 4 EW 9", "*", UNSURE),
        ("NS 8 EW 8", "*", "the Result has 16 tricks in all, but a deal has 13"),
        ("^NS 8 EW 8", "*", "the Result has 16 tricks in all"),
        ("14", "*", "the Result has 14 tricks, but a deal has 13"),
        ("NS 4 EW 4", "*", "the Result has 8 tricks in all, and not 13"),
        ("NS 4 NS 9", "*", "the Result has NS twice"),
        ("13", "*", "the play gives the declarer 0 to 12 tricks"),
        # The ace of trumps wins its trick, whatever the unknown cards are.
        ("NS 13 EW 0", "- HA H3 -\n*", "the play gives NS 1 to 12 tricks"),
        # The tricks after an unknown card count too: East ruffs one, and then leads the ace.
        ("1", "- H6 DA D5\nS6 HA H3 C4\n*", "the play gives the declarer 2 to 12 tricks"),
        ("2", "- H6 DA D5\nS6 HA H3 C4\n*", "the Result)"),
        ("0", "D2 - DA D5\n*", UNSURE),
        ("2", "- H6 DA D5\n- + - -", "the play gives the declarer 1 tricks so far"),
    ],
)
def test_what_check_says(result, rows, said, tmp_path, capsys):
    text = BOARD.format(result, rows)
    (tmp_path / "a.pbn").write_text(text)
    is_bad = said.startswith("the ") and not said.endswith(")")
    assert main(["check", str(tmp_path / "a.pbn")]) == is_bad
    assert said in capsys.readouterr().out
    assert len(pbn.loads(text)[0].state.history) >= 4


def test_a_result_is_checked_even_if_the_hands_are_hidden(tmp_path, capsys):
    (tmp_path / "a.pbn").write_text('[Deal "N:- - - -"]\n[Result "NS 9 EW 9"]')
    assert main(["check", str(tmp_path / "a.pbn")]) == 1
    assert "18 tricks in all" in capsys.readouterr().out
    hidden = BOARD.replace("5432.AKQJT9876.. .5432.AKQJT9876.", "- -")
    for result, status in (("9", 1), ("1", 0)):
        (tmp_path / "a.pbn").write_text(hidden.format(result, "- - + -"))
        assert main(["check", str(tmp_path / "a.pbn")]) == status
    assert "the Result has 9 tricks, but the play has 1 so far" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("result", "rows", "is_final"),
    [
        ("0", "", False),
        ("0", "- - DA -", False),
        ("0", "*", True),
        ("^0", "", True),
        ("1", "", True),
    ],
)
def test_a_result_that_is_the_count_so_far_of_a_play_that_just_stops_is_not_reviewed_as_final(
    result, rows, is_final, tmp_path, capsys
):
    (tmp_path / "a.pbn").write_text(BOARD.format(result, rows))
    assert main(["review", str(tmp_path / "a.pbn"), "--limit", "100"]) == 0
    assert (WORDS["en"]["review.recorded"] in capsys.readouterr().out) == is_final
