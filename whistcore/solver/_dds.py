"""Long classic positions, through endplay's build of DDS. It comes with the extra ``dds``."""

import importlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

import whistcore as wc

T = TypeVar("T")

_THREAD_NAME = "whistcore DDS"
_SECONDS_TO_NOTICE = 0.1  # A wait without an end can miss Ctrl-C, on Windows or in a race.

# endplay gives every caller the same one of DDS's workspaces.
_ONE_AT_A_TIME = threading.RLock()
if hasattr(os, "register_at_fork"):
    # A fork waits its turn too, or the child would get a held lock and a half-written workspace.
    os.register_at_fork(
        before=_ONE_AT_A_TIME.acquire,
        after_in_parent=_ONE_AT_A_TIME.release,
        after_in_child=_ONE_AT_A_TIME.release,
    )


def is_busy() -> bool:
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


def is_installed() -> bool:
    try:
        with _ONE_AT_A_TIME:  # A fork in mid-import would leave the module locked.
            importlib.import_module("endplay.dds")
    except (ImportError, OSError, RuntimeError):  # Its compiled part may not load on this system.
        return False
    return True


def tricks_by_card(state: wc.State) -> dict[wc.Card, int]:
    """Count, for each legal card, how many of the tricks left the mover's side then takes."""
    types: Any = importlib.import_module("endplay.types")
    trick = state.trick
    deal = types.Deal(first=types.Player.find(trick.leader.value))
    deal.trump = types.Denom.find(str(state.trump))
    for seat, hand in state.hands.items():
        for card in hand:
            deal[types.Player.find(seat.value)].add(f"{card.suit}{card.rank}")
    for card in trick.cards:
        deal.play(f"{card.suit}{card.rank}", from_hand=False)
    solved = _interruptibly(lambda: importlib.import_module("endplay.dds").solve_board(deal))
    return {wc.parse_card(card.rank.abbr + card.suit.name[0]): tricks for card, tricks in solved}


def _interruptibly(work: Callable[[], T]) -> T:
    """Run DDS in a thread and wait for it, since Python sees no Ctrl-C while it is in C code.

    DDS itself cannot be stopped, so after an interruption it finishes that position. The thread is
    no daemon, because DDS crashes if the process exits under it.
    """
    answer: Future[T] = Future()

    def run() -> None:
        with _ONE_AT_A_TIME:
            try:
                answer.set_result(work())
            except Exception as error:
                answer.set_exception(error)

    threading.Thread(target=run, name=_THREAD_NAME, daemon=False).start()
    while not wait([answer], _SECONDS_TO_NOTICE).done:
        pass
    return answer.result()
