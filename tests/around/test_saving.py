"""``whistcore play`` loses no game."""

import io
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest

import whistcore as wc
from tests.around.test_table import CONTRACT_GAME, own_moves, saved
from tests.helpers import CLASSIC, CONTRACT, raises
from whistcore import records
from whistcore._cli import system
from whistcore._cli.console import Console
from whistcore._cli.keeper import Keeper, _in_a_new_file
from whistcore._cli.saving import NotOursError, Save
from whistcore._cli.table import Table

FIRST, SECOND = "whistcore-save.json", "whistcore-save-2.json"
WHOLE_MATCH = b"1\n" * 200
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def started(*arguments, folder, **variables):
    env = os.environ | {"PYTHONPATH": str(Path(wc.__file__).parents[1])} | variables
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(arguments, cwd=folder, env=env, **pipes)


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


def test_the_match_is_saved_even_with_no_terminal_and_no_folder(tmp_path, monkeypatch):
    class Gone(io.StringIO):
        def write(self, text):
            raise OSError(5, "Input/output error")

    match = wc.new_match(CLASSIC, seed=0)
    console, lost = Console(Gone(), "en"), Save(tmp_path / "removed/a.json", b"", match)
    table = Table(match, None, console, Keeper(console, "", lost))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    (tmp_path / "here").rmdir()
    with mock.patch("tempfile.tempdir", str(tmp_path)), raises(OSError, "Input/output"):
        table.run()
    assert saved(tmp_path / "whistcore-save.json") == match


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_an_interruption_saves_and_prints_no_traceback(tmp_path, name):
    command = [sys.executable, "-m", "whistcore", "play", *CONTRACT_GAME]
    with started(*command, folder=tmp_path) as game:
        game.stdin.write(b"chelem\n")
        game.stdin.flush()
        assert any(b"Contract: chelem" in line for line in game.stdout)
        game.send_signal(getattr(signal, name))
        assert (game.wait(), game.stderr.read()) == (-9 if name == "SIGKILL" else 130, b"")
    assert own_moves(saved(tmp_path / "whistcore-save.json")) == ["chelem"]


def at_once(work, count=8):
    barrier = threading.Barrier(count)

    def wait_and_work(number):
        barrier.wait()
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(wait_and_work, range(count)))


def test_tables_that_close_together_get_a_name_each(tmp_path):
    matches = [wc.new_match(CLASSIC, seed=seed) for seed in range(8)]
    saves = at_once(lambda number: _in_a_new_file(tmp_path, matches[number]))
    assert [saved(save.path) for save in saves] == matches


@posix_only
def test_of_tables_that_resumed_one_save_only_one_replaces_it(tmp_path):
    path = Save.create(tmp_path / "a", wc.new_match(CONTRACT, seed=0)).path
    loaded = [Save.load(path) for _ in range(8)]

    def move_and_save(number):
        save, match = loaded[number], loaded[number].match
        match = wc.advance(match, wc.legal_moves(match.current)[number])
        try:
            save.updated(match)
        except NotOursError:
            return None
        return match

    assert list(filter(None, at_once(move_and_save))) == [saved(path)]


@pytest.mark.parametrize("rest", [["chelem\n", "quit\n"], ["quit\n"]])
def test_a_save_that_has_changed_is_left_alone(play, rest):
    play(b"", *CONTRACT_GAME)
    other = records.dumps(wc.new_match(CLASSIC, seed=0))

    def typed():
        Path(FIRST).write_text(other)
        yield from rest

    output = play(typed(), "--resume", FIRST)
    assert output.count(f"{FIRST}: something else has been saved there") == 1
    assert SECOND in output
    assert (Path(FIRST).read_text(), saved(SECOND).rules) == (other, CONTRACT)


def test_a_stand_in_for_a_read_only_save_keeps_the_finished_match(play):
    play(b"", *CONTRACT_GAME)
    os.chmod(FIRST, 0o444)
    assert SECOND in play(WHOLE_MATCH, "--resume", FIRST)
    assert (own_moves(saved()), saved(SECOND).is_over) == ([], True)


def test_a_save_that_was_removed_is_written_again(play):
    def typed():
        os.remove(FIRST)
        yield "chelem\n"

    play(typed(), *CONTRACT_GAME)
    assert (os.listdir(), own_moves(saved())) == ([FIRST], ["chelem"])


def test_quit_stays_at_the_table_until_it_can_save(play, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def typed():
        with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
            yield from ["chelem\n", "H\n", "quit\n"]
        yield "quit\n"
        raise AssertionError("it should have left")

    before, after = play(typed(), *CONTRACT_GAME).split("Still at the table")
    assert before.count(f"Could not save to {FIRST}: No space left") == 2  # Unasked, and for quit.
    assert "Saved." in after
    assert (os.listdir(), own_moves(saved())) == ([FIRST], ["chelem", "trump H"])


def test_the_end_of_input_fails_if_nothing_can_be_saved(play, monkeypatch):
    monkeypatch.setattr("tempfile.gettempdir", mock.Mock(side_effect=FileNotFoundError))
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        assert "No space left" in play(b"quit\n", *CONTRACT_GAME, status=1)
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("typed", "files"),
    [(b"", [FIRST]), (b"save\n", [FIRST]), (b"save a\n", ["a"]), (b"save a\nsave ./a\n", ["a"])],
)
def test_a_finished_match_is_kept_in_one_file_with_the_command_that_reviews_it(
    play, run, typed, files
):
    output = play(typed + WHOLE_MATCH, *CONTRACT_GAME)
    assert "exists" not in output
    assert output.endswith(f"To review the match:\n  whistcore review --lang en {files[0]}\n")
    assert run(*output.splitlines()[-1].split()[1:], "--limit", 1)[0] == 0
    assert os.listdir() == files
    assert all(saved(name).is_over for name in files)


@posix_only
def test_a_read_only_save_is_kept_and_any_other_keeps_its_mode(play):
    play(b"", *CONTRACT_GAME)
    os.chmod(FIRST, 0o664)
    play(b"chelem\n", "--resume", FIRST)
    assert os.stat(FIRST).st_mode & 0o777 == 0o664
    os.chmod(FIRST, 0o444)
    assert "read-only" not in play(b"quit\n", "--resume", FIRST)
    assert f"{FIRST}: it is read-only" in play(b"H\n", "--resume", FIRST)
    assert (own_moves(saved()), own_moves(saved(SECOND))) == (["chelem"], ["chelem", "trump H"])


@posix_only
@pytest.mark.parametrize("name", ["é.json", "-g.json", "it's $a %s.json", "-é %s\\.json"])
def test_the_resume_command_works_for_any_name_in_an_ascii_locale(tmp_path, name):
    def shell(command, typed):
        script = f'whistcore() {{ "{sys.executable}" -m whistcore "$@"; }}; {command}'
        locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        with started("sh", "-c", script, folder=tmp_path, **locale) as game:
            output, errors = game.communicate(typed.encode())
        assert (game.returncode, errors) == (0, b"")
        return output.decode("ascii")

    command = shell("whistcore play --variant contract --seed 3", f"save {name}\n").splitlines()[-1]
    shell(command, "chelem\n")
    assert os.listdir(os.fsencode(tmp_path)) == [name.encode()]
    assert own_moves(saved(tmp_path / os.fsdecode(name.encode()))) == ["chelem"]


def test_windows_gets_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    names = [system.as_argument(Path(name), bool) for name in (r"C:\a\b.json", "a b.json", "a&b")]
    assert names == [r"C:\a\b.json", '"a b.json"', '"a&b"']


@pytest.mark.parametrize("is_accepted", [True, False])
def test_a_windows_console_is_asked_for_colour(monkeypatch, is_accepted):
    with mock.patch("ctypes.windll", create=True) as windll, monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", mock.Mock(get_osfhandle=lambda number: 7))
        patch.setattr(sys, "platform", "win32")
        windll.kernel32.SetConsoleMode.return_value = is_accepted
        assert system.switch_colour_on(mock.Mock()) == is_accepted
    handle, mode = windll.kernel32.SetConsoleMode.call_args.args
    assert (handle.value, mode) == (7, 0x1 | 0x4)


@posix_only
def test_ctrl_break_interrupts_but_not_in_the_middle_of_a_save(monkeypatch):
    monkeypatch.setattr(signal, "SIGBREAK", signal.SIGUSR1, raising=False)
    steps = []

    def save():
        with system.uninterrupted():
            signal.raise_signal(signal.SIGBREAK)
            steps.append("saved")

    with pytest.raises(KeyboardInterrupt):
        save()
    assert steps == ["saved"]


def test_a_save_removes_the_drafts_of_killed_tables_and_nothing_else(tmp_path):
    match = wc.new_match(CONTRACT, seed=1)
    record = records.dumps(match)
    abandoned = {
        ".whistcore-abcd_123": record,
        ".whistcore-00000000": "",
        ".whistcore-halfdone": "{",
    }
    others = {".whistcore-settings": "mine", ".whistcore-save.json": record}
    for name, text in (abandoned | others).items():
        (tmp_path / name).write_text(text, newline="")
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / ".whistcore-underway").write_text(record, newline="")
    Save.create(tmp_path / FIRST, match)
    assert {path.name for path in tmp_path.iterdir()} == {FIRST, ".whistcore-underway", *others}


KILLED = """
import os, signal, sys
from unittest import mock
from whistcore._cli.main import main
def die(*_, **__): os.kill(os.getpid(), signal.SIGKILL)
with mock.patch(sys.argv[1], die):
    main(["play", "--variant", "classic", "--seed", "3"])
"""


@posix_only
def test_a_kill_while_the_computer_thinks_keeps_the_persons_last_card(tmp_path):
    match = wc.new_match(CLASSIC, seed=3, dealer=wc.Seat.EAST)
    (tmp_path / FIRST).write_text(records.dumps(match))
    program = KILLED.replace('"--variant", "classic", "--seed", "3"', f'"--resume", "{FIRST}"')
    with started(sys.executable, "-c", program, "whistcore.bots.advise", folder=tmp_path) as game:
        game.communicate(b"1\n")
    assert game.returncode == -signal.SIGKILL
    assert saved(tmp_path / FIRST) == wc.advance(match, wc.legal_moves(match.current)[0])


@posix_only
@pytest.mark.parametrize(
    ("step", "is_there"), [("os.fsync", False), ("os.link", False), ("pathlib.Path.unlink", True)]
)
def test_a_kill_during_the_first_save_leaves_a_whole_file_or_none(tmp_path, step, is_there):
    with started(sys.executable, "-c", KILLED, step, folder=tmp_path) as game:
        game.communicate(b"")
    assert (game.returncode, (tmp_path / FIRST).exists()) == (-signal.SIGKILL, is_there)
    assert not is_there or saved(tmp_path / FIRST) == wc.new_match(CLASSIC, seed=3)


def test_a_drive_without_links_takes_a_save_too(play, monkeypatch):
    monkeypatch.setattr(os, "link", mock.Mock(side_effect=PermissionError))
    play(b"chelem\n", *CONTRACT_GAME)
    assert (os.listdir(), own_moves(saved())) == ([FIRST], ["chelem"])
