"""Long positions, which go to DDS where endplay is installed."""

import importlib
import multiprocessing
import random
import signal
import subprocess
import sys
import threading
from pathlib import Path
from unittest import mock

import pytest

import whistcore as wc
from tests.boston.deals import ONE_SUIT_EACH, table
from tests.helpers import CLASSIC, HEARTS, E, N, S, W, finish, position
from whistcore import boston, solver
from whistcore._cli.main import main
from whistcore.solver import _analysis, _dds, _turns

ROOT = Path(__file__).parents[2]
needs_dds = pytest.mark.skipif(sys.version_info >= (3, 14), reason="endplay has no wheel for it")
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")


@needs_dds
@pytest.mark.parametrize("leader", wc.Seat)
def test_the_seat_with_all_the_trumps_takes_every_trick_whoever_leads(leader):
    state = position(*ONE_SUIT_EACH, trump=HEARTS, leader=leader)
    assert _analysis._is_for_dds(state)
    assert solver.solve(state).tricks == {N: 0, E: 13, S: 0, W: 13}


@needs_dds
def test_dds_and_our_search_agree_for_both_sides_and_in_mid_trick(monkeypatch):
    states = [
        finish(wc.deal(CLASSIC, seed=n), random.Random(n), moves=32 + n % 4) for n in range(16)
    ]
    assert {state.turn for state in states} == set(wc.Seat)
    ours = list(map(solver.solve_moves, states))
    monkeypatch.setattr(_analysis, "MOST_CARDS_WITHOUT_A_LIMIT", 0)
    assert all(map(_analysis._is_for_dds, states))
    assert list(map(solver.solve_moves, states)) == ours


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


@pytest.mark.parametrize("error", [ImportError, OSError, RuntimeError])
def test_review_falls_back_when_endplay_will_not_load(error, monkeypatch, capsys):
    def broken(name):
        raise error("the library will not load")

    monkeypatch.setattr(importlib, "import_module", broken)
    monkeypatch.setattr(_analysis, "_LIMIT_FOR_MORE_CARDS", 100)
    assert main(["review", str(ROOT / "tests/fixtures/v1/classic_state.json")]) == 0
    assert "within --limit" in capsys.readouterr().out


def test_an_error_in_dds_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        _turns.in_turn(lambda: 1 / 0)


ANNOUNCING = """
import signal, sys, endplay.dds
from whistcore._cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
solve = endplay.dds.solve_board
endplay.dds.solve_board = lambda deal: (print("solving", flush=True), solve(deal))[1]
sys.exit(main(["review", "tests/formats/pbn_files/slow_symmetric.pbn"]))
"""


@needs_dds
@needs_posix
def test_ctrl_c_ends_a_review_without_waiting_for_dds():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ANNOUNCING], cwd=ROOT, **pipes) as review:
        try:
            assert "solving\n" in review.stdout
            review.send_signal(signal.SIGINT)
            assert (review.communicate(timeout=20)[1], review.returncode) == ("", 130)
        finally:
            review.kill()


@needs_posix
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_process_forked_during_a_solve_can_solve():
    begun, may_end = threading.Event(), threading.Event()
    work = threading.Thread(target=_turns.in_turn, args=[lambda: begun.set() or may_end.wait()])
    work.start()
    begun.wait()
    threading.Timer(0.2, may_end.set).start()
    child = multiprocessing.get_context("fork").Process(target=_turns.in_turn, args=[int])
    child.start()
    child.join(20)
    child.kill()
    work.join()
    assert child.exitcode == 0


def test_a_child_whose_fork_did_not_wait_gets_a_new_lock_and_does_without_dds(monkeypatch):
    workspace = _turns._Workspace()
    holder = threading.Thread(target=workspace.before_fork)
    holder.start()
    holder.join()
    workspace.in_parent()
    workspace.in_child()
    assert workspace.lock.acquire(blocking=False)
    monkeypatch.setattr(_dds, "WORKSPACE", workspace)
    assert not _dds.is_installed()


def test_no_thread_is_started_off_the_main_one_or_at_exit():
    program = """
import atexit, threading
from whistcore.solver._turns import in_turn
def show(): print(in_turn(threading.current_thread) is threading.current_thread())
show()
threading.Thread(target=show).start()
atexit.register(show)
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert output.split() == ["False", "True", "True"]
