"""Where a table keeps its match, and what it tells the person about that."""

import contextlib
import functools
import itertools
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

import whistcore as wc
from whistcore._cli.console import Console, printable
from whistcore._cli.saving import NotOursError, Save
from whistcore._cli.system import as_argument, uninterrupted

_NAME = Path("whistcore-save.json")
_CONTROL = r"[\x00-\x1f\x7f-\x9f]"


class Keeper:
    """The saving of a table's match. It saves before it prints, as the terminal may be gone."""

    def __init__(self, console: Console, resume_command: str, resumed: Save | None) -> None:
        self._console, self._resume_command, self._save = console, resume_command, resumed
        self._is_chosen = resumed is not None  # By the person, so it stays if the match moves on.
        self._told: list[str] = []

    def keep(self, match: wc.Match) -> None:
        """Save the match unasked. Print only trouble, and the same trouble only once."""
        is_saved, trouble = self._store(match)
        if trouble and (is_saved or trouble != self._told):
            self._report(is_saved, trouble)
        self._told = trouble

    def save(self, match: wc.Match, name: str = "") -> bool:
        """Save the match as the person asks, or on leaving, and say how to go on from it."""
        path = Path(os.path.expanduser(re.sub(_CONTROL, lambda found: printable(found[0]), name)))
        if name and not (self._save and _is_same(path, self._save.path)):
            trouble = self._tried(path, functools.partial(Save.create, path, match))
            is_saved = not trouble
        else:
            is_saved, trouble = self._store(match)
        self._is_chosen |= is_saved
        self._report(is_saved, trouble)
        return is_saved

    def _store(self, match: wc.Match) -> tuple[bool, list[str]]:
        """Save to the match's own file, or else to a new one here or in the temporary folder."""
        own, trouble = self._save, list[str]()
        steps = [(own.path, functools.partial(own.updated, match))] if own else []
        for folder in Path(), _temporary_folder():
            steps.append((folder / _NAME, functools.partial(_in_a_new_file, folder, match)))
        for path, step in steps:
            if not (failed := self._tried(path, step)):
                return True, trouble
            trouble += failed
        return False, trouble

    def _tried(self, path: Path, step: Callable[[], Save]) -> list[str]:
        """Take a step that saves, and list what went wrong."""
        try:
            with uninterrupted():
                earlier, self._save = self._save, step()
                if earlier and earlier.path != self._save.path:
                    if not self._is_chosen:
                        earlier.remove()
                    self._is_chosen = False
            return []
        except FileExistsError:
            key, cause = "exists", ""
        except NotOursError as error:
            key, cause = "not_saved", self._console.words(str(error))
        except (OSError, ValueError) as error:  # A name may have no spelling on this system.
            key, cause = "not_saved", printable(getattr(error, "strerror", None) or error)
        return [self._console.words(key, file=printable(path), cause=cause)]

    def _report(self, is_saved: bool, trouble: list[str]) -> None:
        for line in dict.fromkeys(trouble):
            self._console.say(line)
        if is_saved and self._save:
            name = printable(as_argument(self._save.path, self._console.can_show))
            key, command = "saved", self._resume_command
            if self._save.match.is_over:
                key, command = "saved.over", f"whistcore review --lang {self._console.lang}"
            self._console.say("\n" + self._console.words(key, command=f"{command} {name}"))


def _in_a_new_file(folder: Path, match: wc.Match) -> Save:
    path, numbers = folder / _NAME, itertools.count(2)
    while True:
        with contextlib.suppress(FileExistsError):
            return Save.create(path, match)
        path = path.with_stem(f"{_NAME.stem}-{next(numbers)}")


def _is_same(first: Path, second: Path) -> bool:
    try:
        return first == second or first.samefile(second)
    except (OSError, ValueError):
        return False


def _temporary_folder() -> Path:
    try:
        return Path(tempfile.gettempdir())
    except OSError:  # It looks for a folder that it can write to.
        return Path()
