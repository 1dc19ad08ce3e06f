"""A match on disk."""

import itertools
import os
import tempfile
from pathlib import Path

import whistcore as wc
from whistcore import records
from whistcore._cli.console import MisuseError
from whistcore.records._json import MAX_BYTES


def load_match(path: Path) -> wc.Match[wc.State]:
    try:
        with path.open("rb") as file:
            return records.loads(file.read(MAX_BYTES + 1), expect=wc.Match)
    except OSError as error:
        raise MisuseError(f"cannot read {path}: {error.strerror}") from None
    except wc.RecordError as error:
        raise MisuseError(f"cannot resume from {path}: {error}") from None


def unused_name(folder: Path) -> Path:
    """Find a name that overwrites no earlier game."""
    suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    paths = (folder / f"whistcore-save{suffix}.json" for suffix in suffixes)
    return next(path for path in paths if not os.path.lexists(path))


def save_match(match: wc.Match[wc.State], path: Path) -> None:
    """Replace the file in one step, so that it is never found half written."""
    target = Path(os.path.realpath(path))
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".whistcore-")
    try:
        with open(handle, "wb") as file:
            file.write(records.dumps(match).encode())
            file.flush()
            os.fsync(handle)
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)
