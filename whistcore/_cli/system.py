"""What differs between POSIX and Windows: signals, locks, colour and the shell's quoting."""

import contextlib
import os
import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, TextIO

# Ctrl-C, a polite kill, a closed terminal, and Ctrl-Break on Windows.
_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4


@contextlib.contextmanager
def on_ending_signals(action: Callable[[], object]) -> Iterator[None]:
    numbers = [getattr(signal, name) for name in _ENDING_SIGNALS if hasattr(signal, name)]
    earlier = {number: signal.signal(number, lambda *_: action()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def interrupt() -> None:
    raise KeyboardInterrupt


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off an interruption until the block is over."""
    received: list[bool] = []
    with on_ending_signals(lambda: received.append(True)):
        yield
    if received:
        interrupt()


@contextlib.contextmanager
def content_under_lock(path: Path, size: int) -> Iterator[bytes]:
    """Read up to this much of a file, and keep other tables from it until the block is over."""
    if sys.platform == "win32":  # A file that is open, as a lock needs, cannot be replaced there.
        with path.open("rb") as file:
            content = file.read(size)
        yield content
        return
    while True:
        with path.open("rb") as file:
            _lock(file)
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):  # Or it was just replaced.
                yield file.read(size)
                return


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl  # noqa: PLC0415 - Windows lacks it

        with contextlib.suppress(OSError):  # Some network drives have no locks.
            fcntl.flock(file, fcntl.LOCK_EX)


def switch_colour_on(stream: TextIO) -> bool:
    """Tell whether this terminal obeys escape sequences. A Windows console has to be asked to."""
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415 - only Windows needs these
        import msvcrt  # noqa: PLC0415

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        console, needed = ctypes.windll.kernel32, _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
        is_console = console.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(is_console and console.SetConsoleMode(handle, mode.value | needed))
    return True


def as_argument(path: Path, can_show: Callable[[str], bool]) -> str:
    """Spell a file's name so that it can be pasted into this system's shell."""
    name = os.path.join(os.curdir, path) if str(path).startswith("-") else str(path)
    if sys.platform == "win32":  # Both cmd and PowerShell take double quotes.
        return name if re.fullmatch(r"[\w.:/\\-]+", name) else f'"{name}"'
    if can_show(name):
        return shlex.quote(name)
    spelt = re.sub(rb"[^\w./-]", lambda byte: b"\\%03o" % byte[0][0], os.fsencode(name))
    return f"\"$(printf '{spelt.decode()}')\""
