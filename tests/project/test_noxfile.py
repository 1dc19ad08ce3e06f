import runpy
import subprocess
import sys
import types
from pathlib import Path
from unittest import mock

import pytest


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(["git", *identity, *arguments], text=True)


def test_the_release_check_refuses_a_shallow_clone_before_it_installs(tmp_path, monkeypatch):
    nox = mock.MagicMock(session=lambda function=None, **_: function or (lambda function: function))
    monkeypatch.setitem(sys.modules, "nox", nox)
    release = runpy.run_path(str(Path(__file__).parents[2] / "noxfile.py"))["release"]
    monkeypatch.chdir(tmp_path)
    git("init", "-q")
    git("commit", "-q", "--allow-empty", "-m", "only")
    session = types.SimpleNamespace(
        run=lambda _, *arguments, **__: git(*arguments),
        error=mock.Mock(side_effect=InterruptedError("refused")),
        install=mock.Mock(side_effect=InterruptedError("installing")),
    )
    with pytest.raises(InterruptedError, match="installing"):
        release(session)
    Path(".git/shallow").write_text(git("rev-parse", "HEAD"))
    with pytest.raises(InterruptedError, match="refused"):
        release(session)
