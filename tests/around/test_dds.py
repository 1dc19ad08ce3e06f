"""Long positions, which go to DDS where endplay is installed."""

import multiprocessing
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest

import whistcore as wc
from tests.boston.deals import ONE_SUIT_EACH, table
from tests.helpers import CLASSIC, HEARTS, E, N, S, W, finish, position, raises
from whistcore import boston, pbn, solver
from whistcore._cli.main import main
from whistcore.solver import _analysis, _dds

ROOT = Path(__file__).parents[2]
SLOW = ROOT / "tests/formats/pbn_files/slow_symmetric.pbn"  # DDS takes minutes over it.
WHOLE, ALL_TRUMPS = wc.deal(CLASSIC, seed=0), position(*ONE_SUIT_EACH, trump=HEARTS)
needs_dds = pytest.mark.skipif(sys.version_info >= (3, 14), reason="endplay has no wheel for it")
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")


@needs_dds
@pytest.mark.parametrize("leader", wc.Seat)
def test_the_seat_with_all_the_trumps_takes_every_trick_whoever_leads(leader):
    state = position(*ONE_SUIT_EACH, trump=HEARTS, leader=leader)
    assert solver.solve(state, limit=1).tricks == {N: 0, E: 13, S: 0, W: 13}


@needs_dds
def test_dds_and_our_search_agree_for_both_sides_and_in_mid_trick(monkeypatch):
    states = [
        finish(wc.deal(CLASSIC, seed=n), random.Random(n), moves=32 + n % 4) for n in range(16)
    ]
    assert {state.turn for state in states} == set(wc.Seat)
    ours = list(map(solver.solve_moves, states))
    monkeypatch.setattr(_analysis, "MOST_CARDS_WITHOUT_A_LIMIT", 0)
    assert [solver.solve_moves(state, limit=1) for state in states] == ours  # DDS has no limit.


@needs_dds
def test_dds_finds_the_same_makeable_contracts_for_either_pair(monkeypatch):
    state = wc.deal(wc.ContractRules(), seed=3)
    ours = solver.makeable(state)
    monkeypatch.setattr(_analysis, "MOST_CARDS_WITHOUT_A_LIMIT", 7)
    asked = mock.Mock(wraps=_dds.tricks_by_card)
    monkeypatch.setattr(_dds, "tricks_by_card", asked)
    assert solver.makeable(state) == ours
    assert {frozenset(call.args[0].contract.attackers) for call in asked.call_args_list} == {
        frozenset([N, S]),
        frozenset([E, W]),
    }


@needs_dds
def test_a_contract_that_dds_cannot_take_keeps_its_limit_beside_one_that_it_can(monkeypatch):
    monkeypatch.setattr(_analysis, "_LIMIT_FOR_MORE_CARDS", 1)
    plain = boston.Terms("plain", "pair", "none", range(1, 14), 2)
    short = boston.Terms("short", "pair", "none", range(1, 13), 5, discards=True)
    entries = solver.makeable(wc.deal(table(plain, short), seed=0))
    assert [(it.contract.name, it.is_proved) for it in entries] == [("short", False)] * 6


@pytest.fixture
def child(monkeypatch):
    """Give the test a child of its own."""
    monkeypatch.setattr(_dds, "_CHILDREN", {})
    yield _dds._own_child()
    _dds._own_child().stop()


@pytest.mark.parametrize("error", ["ImportError", "OSError", "SystemExit"])
def test_review_falls_back_when_endplay_will_not_load(error, child, monkeypatch, tmp_path, capsys):
    (tmp_path / "endplay.py").write_text(f"print('loading'); raise {error}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(_analysis, "_LIMIT_FOR_MORE_CARDS", 100)
    assert main(["review", str(ROOT / "tests/fixtures/v1/classic_state.json")]) == 0
    assert "reached its --limit" in capsys.readouterr().out
    assert not _dds.is_installed()


def test_our_search_takes_over_if_no_process_can_be_started(child, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    assert solver.solve(ALL_TRUMPS).tricks[W] == 13


@needs_dds
def test_one_child_serves_every_call_and_thread_and_is_replaced_if_it_dies(child):
    assert solver.solve(WHOLE, limit=1).tricks[N] == 4
    first = child._process
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda state: solver.solve(state, limit=1), [WHOLE, ALL_TRUMPS] * 4)
    assert [solution.tricks[N] for solution in found] == [4, 0] * 4
    assert child._process is first
    first.kill()
    first.wait()
    assert solver.solve(WHOLE, limit=1).tricks[N] == 4


@needs_dds
def test_our_search_takes_over_with_its_limit_if_the_child_dies_at_work(child, monkeypatch):
    (slow,) = pbn.loads(SLOW.read_bytes())
    monkeypatch.setattr(_analysis, "_LIMIT_FOR_MORE_CARDS", 100)
    solver.solve(WHOLE)
    threading.Timer(0.1, child._process.kill).start()
    with raises(solver.LimitError, "100 positions"):
        solver.solve(slow.state)


@needs_dds
@needs_posix
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_process_forked_during_a_solve_has_a_child_of_its_own(child):
    solver.solve(WHOLE)
    with child._lock, multiprocessing.get_context("fork").Pool(1) as pool:
        solved = pool.apply_async(solver.solve, [WHOLE], {"limit": 1}).get(30)
    assert solved == solver.solve(WHOLE, limit=1)


def run(program, *arguments):
    """Start a program with no ``__main__`` guard."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    start = "import os, pathlib, signal, sys, threading, time, whistcore as wc\n"
    start += "from whistcore import pbn, solver\n"
    start += "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # A job may ignore it.
    command = [sys.executable, "-X", "dev", "-c", start + program, *arguments]
    return subprocess.Popen(command, cwd=ROOT, **pipes)


BESIDE_A_HOST = """
import warnings
warnings.simplefilter("ignore")
from endplay.dds import solve_board
from endplay.types import Deal
is_done = threading.Event()
def host(deal=Deal("N:AKQ2.432.432.432 JT98.AKQ.765.765 765.JT98.AKQ.T98 43.765.JT98.AKQJ")):
    first = [*solve_board(deal)]
    while not is_done.is_set():
        assert [*solve_board(deal)] == first
threading.Thread(target=host).start()
try:
    print({solver.solve(wc.deal(wc.ClassicRules(), seed=0), limit=1) for _ in range(5)})
finally:
    is_done.set()
"""


@needs_dds
def test_a_host_may_call_endplay_in_another_thread():
    with run(BESIDE_A_HOST) as host:
        assert (*host.communicate(timeout=60), host.returncode) == (
            f"{ {solver.solve(WHOLE)} }\n",
            "",
            0,
        )


AT_WORK = """
solver.solve(wc.deal(wc.ClassicRules(), seed=0))
if sys.argv[2] == "forks" and not os.fork():  # It keeps the pipes to DDS open.
    os.close(1), os.close(2), time.sleep(30), os._exit(0)
print(solver._dds._own_child()._process.pid, flush=True)
if sys.argv[2] != "ends":
    solver.solve(pbn.loads(pathlib.Path(sys.argv[1]).read_text())[0].state)
"""


def is_running(pid):
    try:
        return " Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@needs_dds
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("does", "gets"),
    [("ends", None), ("works", "SIGINT"), ("works", "SIGKILL"), ("forks", "SIGKILL")],
)
def test_the_child_never_outlives_its_parent(does, gets):
    with run(AT_WORK, SLOW, does) as parent:
        try:
            pid = int(parent.stdout.readline())
            if gets:
                time.sleep(0.2)
                assert is_running(pid)
                parent.send_signal(getattr(signal, gets))
            errors = parent.communicate(timeout=10)[1]
        finally:
            parent.kill()
    assert errors.endswith("KeyboardInterrupt\n") if gets == "SIGINT" else not errors
    assert any(not is_running(pid) or time.sleep(0.05) for _ in range(100))


@pytest.mark.parametrize("executable", [None, "", "/usr/bin/a-host-program"])
def test_no_child_is_started_where_python_is_embedded(monkeypatch, executable):
    monkeypatch.setattr(sys, "executable", executable)
    monkeypatch.setattr(_dds, "_CHILDREN", {})
    assert not _dds.is_installed()


def test_no_child_is_started_by_a_frozen_program(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(_dds, "_CHILDREN", {})
    assert not _dds.is_installed()
