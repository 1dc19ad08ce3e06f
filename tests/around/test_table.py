"""``whistcore play``."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import whistcore as wc
from tests.helpers import CLASSIC, S, raises
from whistcore import records
from whistcore._cli.console import Console
from whistcore._cli.main import main
from whistcore._cli.table import Table

CONTRACT_GAME = ("--variant", "contract", "--seed", "3")


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def play(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")

    def play(typed, *arguments, encoding="utf-8", screen=io.TextIOWrapper):
        output = screen(io.BytesIO(), encoding=encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
            patch.setattr(sys, "stdout", output)
            assert main(["play", *arguments]) == 0
        return output.buffer.getvalue().decode(encoding)

    return play


def saved(name="whistcore-save.json"):
    return records.loads(Path(name).read_bytes(), expect=wc.Match)


def own_moves(match):
    return [str(move) for seat, move in match.current.history if seat is S]


@pytest.mark.parametrize("variant", ["classic", "contract"])
@pytest.mark.parametrize(("lang", "end"), [("en", "Won by"), ("fr", "Partie gagnée par")])
def test_a_whole_match_by_numbers(play, variant, lang, end):
    output = play(b"1\n" * 200, "--variant", variant, "--lang", lang, "--seed", "1")
    assert end in output.splitlines()[-1]
    assert "\x1b" not in output
    assert os.listdir() == []


def test_the_screen_marks_the_legal_cards(play):
    output = play(b"1\n", "--seed", "0")
    view = wc.view(saved(), S)
    assert view.tricks
    screen = output.split("Deal 1, dealt by North")[-1]
    for expected in (view.turn_up, view.tricks[-1], view.trick):
        assert wc.describe(expected) in screen
    marked = [f"[{n}] {wc.describe(card)}" for n, card in enumerate(wc.legal_moves(view), 1)]
    assert [text in screen for text in marked] == [True] * screen.split("Your card")[0].count("[")


def test_a_refusal_is_explained_and_asked_again(play):
    output = play(
        b"solo 3 H\nsolo 7 H\n99\n\xff\n\nq h\nhint\nSolo 6 coeur\nquit\n", *CONTRACT_GAME
    )
    for message in (
        "The lowest Solo is 4 tricks.",
        "its trump is named after the auction",
        "Choose a number from 1 to 18.",
        "is not a move",
        "South must bid or pass",
        "Hint: pass. Your hand does not support",
    ):
        assert message in output
    assert own_moves(saved()) == ["solo 6 H"]


def test_a_card_alone_is_enough_for_a_discard(play):
    play(b"petite misere\nKD\n", *CONTRACT_GAME)
    assert own_moves(saved()) == ["petite-misere", "discard KD"]


def test_undo_takes_back_your_last_move_even_after_resuming(play):
    assert "nothing to undo" in play(b"undo\nchelem\ntrump H\n", *CONTRACT_GAME)
    assert "Coup repris : atout ♥." in play(
        b"annuler\n", "--resume", "whistcore-save.json", "--lang", "fr"
    )
    assert own_moves(saved()) == ["chelem"]


def test_a_resumed_match_goes_on_as_it_would_have(play):
    game = (*CONTRACT_GAME, "--opponents", "montecarlo")
    play(b"1\n" * 4, *game)
    play(b"1\n" * 2 + b"save half.json\n", *game)
    play(b"1\n" * 2, "--resume", "half.json", "--opponents", "montecarlo")
    assert saved("half.json") == saved()


def test_no_other_file_is_overwritten(play):
    Path("whistcore-save.json").write_text("precious")
    output = play(
        b"save whistcore-save.json\nsave ~\0/a\nsave nowhere/a.json\nsave\n", *CONTRACT_GAME
    )
    assert "already exists" in output
    assert "Could not save to nowhere/a.json" in output
    assert Path("whistcore-save.json").read_text() == "precious"
    assert sorted(os.listdir()) == ["whistcore-save-2.json", "whistcore-save.json"]


def test_a_failed_save_leaves_the_old_one_whole_and_saves_elsewhere(play, monkeypatch, tmp_path):
    play(b"", *CONTRACT_GAME)
    before, failures = saved(), [OSError(28, "No space left on device")]

    def fsync(_):
        if failures:
            raise failures.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "No space left" in play(b"chelem\n", "--resume", "whistcore-save.json")
    assert saved() == before
    assert own_moves(saved("whistcore-save-2.json")) == ["chelem"]
    assert len(os.listdir()) == 2


def test_the_match_is_saved_even_with_no_terminal_and_no_folder(tmp_path):
    class Gone(io.StringIO):
        def write(self, text):
            raise OSError(5, "Input/output error")

    match = wc.new_match(CLASSIC, seed=0)
    table = Table(match, None, Console(Gone(), "en"), tmp_path / "removed/a.json", "")
    with mock.patch("tempfile.tempdir", str(tmp_path)), raises(OSError, "Input/output"):
        table.run()
    assert saved(tmp_path / "whistcore-save.json") == match


def test_colour_only_on_a_terminal_without_no_color(play, monkeypatch):
    assert "\x1b[31mK♦" in play(b"", *CONTRACT_GAME, screen=Terminal)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in play(b"", *CONTRACT_GAME, screen=Terminal)


@pytest.mark.parametrize(
    ("lang", "encoding", "card", "call"),
    [("en", "ascii", "KD", "petite misere"), ("fr", "cp1252", "R-carreau", "petite misère")],
)
def test_a_console_without_suit_symbols_shows_text_that_parses(play, lang, encoding, card, call):
    output = play(b"", *CONTRACT_GAME, "--lang", lang, encoding=encoding)
    assert (card in output, call in output, "?" in output) == (True, True, False)
    assert str(wc.parse_card(card)) == "KD"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interruption_saves_and_prints_no_traceback(tmp_path, name):
    command = [sys.executable, "-m", "whistcore", "play", *CONTRACT_GAME]
    env = os.environ | {"PYTHONPATH": str(Path(wc.__file__).parents[1])}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, env=env, **pipes) as game:
        game.stdin.write(b"chelem\n")
        game.stdin.flush()
        assert any(b"Contract: chelem" in line for line in game.stdout)
        game.send_signal(getattr(signal, name))
        assert (game.wait(), game.stderr.read()) == (130, b"")
    assert own_moves(saved(tmp_path / "whistcore-save.json")) == ["chelem"]
