"""A match on disk. A table replaces only the content that it last read or wrote."""

import contextlib
import itertools
import os
import stat
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import whistcore as wc
from whistcore import records
from whistcore._cli.files import read_json, read_match
from whistcore._cli.system import content_under_lock

USUAL_NAME = "whistcore-save{}.json"
_DRAFT = ".whistcore-"
_RECORD_START = b'{\n  "format": "whistcore"'
_SECONDS_FOR_A_DRAFT = 60  # After that, the table that began it must have been killed.


class NotOursError(Exception):
    """The file may not be replaced. The argument is the key of the words that say why."""


class Save:
    """A file, and what this table last saw in it."""

    def __init__(self, path: Path, content: bytes, match: wc.Match) -> None:
        self.path = path
        self._content, self._match = content, match

    @classmethod
    def load(cls, path: Path) -> tuple["Save", wc.Match]:
        content = read_json(path)
        match = read_match(path, content)
        return cls(path, content, match), match

    @classmethod
    def create(cls, path: Path, match: wc.Match) -> "Save":
        """Save a match to a new file, or raise ``FileExistsError`` if the name is taken."""
        content = records.dumps(match).encode()
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))  # It has every hand.
        try:
            _replace(path, content)
        except OSError:
            path.unlink()
            raise
        return cls(path, content, match)

    @classmethod
    def create_in(cls, folder: Path, match: wc.Match) -> "Save":
        suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        while True:
            with contextlib.suppress(FileExistsError):
                return cls.create(folder / USUAL_NAME.format(next(suffixes)), match)

    def update(self, match: wc.Match) -> None:
        if not os.path.lexists(self.path):
            self._content, self._match = Save.create(self.path, match)._content, match
            return
        with self._unchanged() as target:
            if match != self._match:
                if not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
                    raise NotOursError("read_only")
                content = records.dumps(match).encode()
                _replace(target, content)
                self._content, self._match = content, match

    def remove(self) -> None:
        with contextlib.suppress(OSError, NotOursError), self._unchanged() as target:
            target.unlink()

    @contextlib.contextmanager
    def _unchanged(self) -> Iterator[Path]:
        target = Path(os.path.realpath(self.path))
        if not target.is_file():  # A match may be resumed from a pipe.
            raise NotOursError("read_only")
        with content_under_lock(target, len(self._content) + 1) as content:
            if content != self._content:
                raise NotOursError("changed")
            yield target


def _replace(target: Path, content: bytes) -> None:
    """Replace a file in one step, so that it is never found half written. It keeps its mode."""
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=_DRAFT)
    try:
        with open(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        status = target.stat()
        if hasattr(os, "chown"):
            with contextlib.suppress(OSError):
                os.chown(draft, -1, status.st_gid)  # The mode's middle digit is about this group.
                os.chown(draft, status.st_uid, -1)
        with contextlib.suppress(OSError):  # Some drives have no modes.
            os.chmod(draft, stat.S_IMODE(status.st_mode))
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)
    _remove_abandoned_drafts(target)


def _remove_abandoned_drafts(target: Path) -> None:
    """Remove what killed tables left beside a save. A draft is the start of a record, or empty."""
    for draft in target.parent.glob(_DRAFT + "[a-z0-9_]" * 8):
        with contextlib.suppress(OSError):
            status = draft.lstat()
            is_old = time.time() - status.st_mtime > _SECONDS_FOR_A_DRAFT
            if is_old and stat.S_ISREG(status.st_mode) and draft != target:
                with draft.open("rb") as file:
                    is_ours = _RECORD_START.startswith(file.read(len(_RECORD_START)))
                if is_ours:
                    draft.unlink()
