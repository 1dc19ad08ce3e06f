"""Long positions of opposite pairs, through endplay's build of DDS: the extra ``dds``.

DDS has one workspace for each process, and cannot be interrupted. So it runs in a child, where it
never meets the host's own calls to endplay, and where it can be killed.
"""

import atexit
import importlib.util
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import whistcore as wc

_PROGRAM = Path(__file__).with_name("_dds_child.py")


class _Child:
    """The process that runs DDS. It is started when first needed, and again if it has died."""

    def __init__(self) -> None:
        # In a frozen program, or a host that embeds Python, the executable is something else.
        is_python = "python" in Path(sys.executable or "").name.lower()
        self.can_start = is_python and not getattr(sys, "frozen", False)
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, position: object) -> dict[str, int] | None:
        """Return DDS's answer, or ``None`` if it gives none."""
        with self._lock:
            answer = None
            try:
                if self._is_running() or self._start():
                    answer = self._exchange(position)
            finally:
                if answer is None:  # After Ctrl-C too, since it would go on solving.
                    self.stop()
            return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with process:
                process.kill()

    def _is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def _start(self) -> bool:
        self.stop()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-S", _PROGRAM],  # It is sent our own path.
                bufsize=0,  # Or a fork would have a copy of what is in the buffers.
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError:
            return False
        # endplay's compiled part may not load on this system.
        self.can_start = self._exchange([*map(str, sys.path)]) is not None
        return self.can_start

    def _exchange(self, message: object) -> dict[str, int] | None:
        process = self._process
        assert process
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(f"{json.dumps(message)}\n".encode())
            return dict(json.loads(process.stdout.readline()))
        except (OSError, ValueError):
            return None


# By the process that owns it. A fork gets a child and a lock of its own, and leaves these alone.
_CHILDREN: dict[int, _Child] = {}


def _own_child() -> _Child:
    return _CHILDREN.setdefault(os.getpid(), _Child())


atexit.register(lambda: _own_child().stop())


def is_installed() -> bool:
    return _own_child().can_start and importlib.util.find_spec("endplay") is not None


def tricks_by_card(state: wc.State) -> dict[wc.Card, int] | None:
    """Count, for each legal card, how many of the tricks left the mover's side then takes."""
    answer = _own_child().ask(
        {
            "hands": {seat.value: _spelt(hand) for seat, hand in state.hands.items()},
            "trump": str(state.trump),
            "leader": state.trick.leader.value,
            "trick": _spelt(state.trick.cards),
        }
    )
    return {wc.parse_card(card): tricks for card, tricks in answer.items()} if answer else None


def _spelt(cards: tuple[wc.Card, ...]) -> list[str]:
    return [f"{card.suit}{card.rank}" for card in cards]
