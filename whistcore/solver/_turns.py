"""Taking turns at DDS, which cannot be shared or stopped, through Ctrl-C and forks.

endplay gives every caller the same one of DDS's workspaces.
"""

import contextlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")

_THREAD_NAME = "whistcore DDS"
_SECONDS_TO_NOTICE = 0.1  # A wait without an end can miss Ctrl-C, on Windows or in a race.


class _Workspace:
    """The lock on DDS. A fork waits for it, or the child would get a half-written workspace."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.is_sound = True

    def before_fork(self) -> None:
        self.lock.acquire()

    def in_parent(self) -> None:
        with contextlib.suppress(RuntimeError):  # Ctrl-C cut the wait short, and the fork went on.
            self.lock.release()

    def in_child(self) -> None:
        try:
            self.lock.release()
        except RuntimeError:
            self.lock, self.is_sound = threading.RLock(), False


WORKSPACE = _Workspace()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=WORKSPACE.before_fork,
        after_in_parent=WORKSPACE.in_parent,
        after_in_child=WORKSPACE.in_child,
    )


def is_busy() -> bool:
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


def in_turn(work: Callable[[], T]) -> T:
    """Run DDS. The main thread has another do it, since Python sees no Ctrl-C while in C code.

    After an interruption that thread finishes the position. It is no daemon, because DDS crashes
    if the process exits under it.
    """
    answer: Future[T] = Future()

    def run() -> None:
        with WORKSPACE.lock:
            try:
                answer.set_result(work())
            except Exception as error:
                answer.set_exception(error)

    main = threading.main_thread()
    if threading.current_thread() is main and main.is_alive():  # At exit, no thread can start.
        threading.Thread(target=run, name=_THREAD_NAME).start()
    else:
        run()
    while not wait([answer], _SECONDS_TO_NOTICE).done:
        pass
    return answer.result()
