import runpy
import subprocess
import sys
import types
from pathlib import Path
from unittest import mock

import pytest

ROOT = Path(__file__).parents[2]


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(["git", *identity, *arguments], text=True)


@pytest.fixture
def noxfile(monkeypatch):
    nox = mock.MagicMock(session=lambda function=None, **_: function or (lambda function: function))
    monkeypatch.setitem(sys.modules, "nox", nox)
    return runpy.run_path(str(ROOT / "noxfile.py"))


def test_the_gate_on_coverage_names_every_gap_in_the_rules(noxfile, monkeypatch):
    def errors(percent, **gaps):
        files = {
            str(path): {"missing_lines": [], "missing_branches": []} | gaps.get(path.stem, {})
            for path in Path("whistcore").rglob("*.py")
        }
        summary, session = {"percent_covered": percent}, mock.Mock()
        noxfile["require_covered"](session, {"summary": summary, "files": files})
        return "".join(call.args[0] for call in session.error.call_args_list)

    monkeypatch.chdir(ROOT)
    assert errors(95, _pad={"missing_lines": [3]}) == ""
    assert errors(94.9) == "Coverage is 94.9% overall"
    found = errors(
        99, playing={"missing_lines": [3]}, boston_parsing={"missing_branches": [[4, 6]]}
    )
    assert "playing.py: [3]\n" in found
    assert "boston_parsing.py: [[4, 6]]" in found


def test_the_release_check_refuses_a_shallow_clone_before_it_installs(
    noxfile, tmp_path, monkeypatch
):
    release = noxfile["release"]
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
