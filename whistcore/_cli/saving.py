"""A match on disk. A file is never found half written, and only our own content is replaced."""

import contextlib
import os
import stat
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import whistcore as wc
from whistcore import records
from whistcore._cli.files import read_json, read_match
from whistcore._cli.system import content_under_lock

_DRAFT = ".whistcore-"
_RECORD_START = b'{\n  "format": "whistcore"'
_SECONDS_FOR_A_DRAFT = 60  # After that, the table that began it must have been killed.


class NotOursError(Exception):
    """The file may not be replaced. The argument is the key of the words that say why."""


class Save(NamedTuple):
    """A file, and what this table last saw in it."""

    path: Path
    content: bytes
    match: wc.Match

    @classmethod
    def load(cls, path: Path) -> "Save":
        content = read_json(path)
        return cls(path, content, read_match(path, content))

    @classmethod
    def create(cls, path: Path, match: wc.Match) -> "Save":
        """Save a match to a new file, or raise ``FileExistsError`` if the name is taken."""
        if os.path.lexists(path):
            raise FileExistsError
        content = records.dumps(match).encode()
        with _draft(path, content) as draft:
            try:
                os.link(draft, path)  # Unlike a rename, it fails if the name has just been taken.
            except FileExistsError:
                raise
            except OSError:  # Some drives have no links.
                os.rename(draft, path)
        return cls(path, content, match)

    def updated(self, match: wc.Match) -> "Save":
        if not os.path.lexists(self.path):
            return Save.create(self.path, match)
        with self._unchanged() as target:
            if match == self.match:
                return self
            status, content = target.stat(), records.dumps(match).encode()
            if not (status.st_mode & 0o222 and os.access(target, os.W_OK)):
                raise NotOursError("read_only")
            with _draft(target, content) as draft:
                with contextlib.suppress(OSError, AttributeError):  # Windows has no chown.
                    os.chown(draft, -1, status.st_gid)
                    os.chown(draft, status.st_uid, -1)
                with contextlib.suppress(OSError):  # Some drives have no modes.
                    os.chmod(draft, stat.S_IMODE(status.st_mode))
                os.replace(draft, target)
        return Save(self.path, content, match)

    def remove(self) -> None:
        with contextlib.suppress(OSError, NotOursError), self._unchanged() as target:
            target.unlink()

    @contextlib.contextmanager
    def _unchanged(self) -> Iterator[Path]:
        target = Path(os.path.realpath(self.path))
        if not target.is_file():  # A match may be resumed from a pipe.
            raise NotOursError("read_only")
        with content_under_lock(target, len(self.content) + 1) as content:
            if content != self.content:
                raise NotOursError("changed")
            yield target


@contextlib.contextmanager
def _draft(target: Path, content: bytes) -> Iterator[str]:
    """Write a whole file beside the target. Only its owner can read it, as it has every hand."""
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=_DRAFT)
    try:
        with open(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        yield draft
    finally:
        Path(draft).unlink(missing_ok=True)
    for other in target.parent.glob(_DRAFT + "[a-z0-9_]" * 8):
        with contextlib.suppress(OSError):
            if other != target and _is_abandoned(other):
                other.unlink()


def _is_abandoned(draft: Path) -> bool:
    """Tell whether a killed table left this. A draft is the start of a record, or empty."""
    status = draft.lstat()
    if time.time() - status.st_mtime < _SECONDS_FOR_A_DRAFT or not stat.S_ISREG(status.st_mode):
        return False
    with draft.open("rb") as file:
        return _RECORD_START.startswith(file.read(len(_RECORD_START)))
