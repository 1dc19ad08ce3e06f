"""Where a table keeps its match, and what it tells the person about that."""

import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

import whistcore as wc
from whistcore._cli.console import Console, printable
from whistcore._cli.saving import USUAL_NAME, NotOursError, Save
from whistcore._cli.system import as_argument, uninterrupted

_Match = wc.Match
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Keeper:
    """The saving of a table's match. It saves before it prints, as the terminal may be gone."""

    def __init__(self, console: Console, resume_command: str, resumed: Save | None) -> None:
        self._console = console
        self._resume_command = resume_command
        self._save = resumed
        self._is_asked_for = resumed is not None
        self._complaints: list[str] = []
        self._last_complaints: list[str] = []

    def keep(self, match: _Match) -> None:
        """Save the match unasked. Print only trouble, and the same trouble only once."""
        is_saved = self._store(match)
        complaints, self._complaints = self._complaints, []
        if complaints and (is_saved or complaints != self._last_complaints):
            self._complaints = complaints
            self._report(is_saved=is_saved)
        self._last_complaints = complaints

    def save(self, match: _Match) -> bool:
        is_saved = self._store(match)
        self._is_asked_for |= is_saved
        self._report(is_saved=is_saved)
        return is_saved

    def save_as(self, match: _Match, name: str) -> None:
        path = Path(os.path.expanduser(_CONTROL.sub(lambda found: printable(found[0]), name)))
        if self._save and _is_same(path, self._save.path):
            self.save(match)
            return
        with uninterrupted():
            is_saved = self._tried(path, lambda: self._move_to(Save.create(path, match)))
        self._is_asked_for |= is_saved
        self._report(is_saved=is_saved)

    def close(self, match: _Match) -> bool:
        """Save the match on leaving. A finished one is kept only in a file that was asked for."""
        if not match.is_over:
            return self.save(match)
        own = self._save
        if own and self._is_asked_for:
            self._tried(own.path, lambda: own.update(match))
            self._report(is_saved=False)
        elif own:
            own.remove()
        return True

    def _store(self, match: _Match) -> bool:
        """Save to the match's own file, or else to a new one here or in the temporary folder."""
        own = self._save
        with uninterrupted():
            return (
                bool(own and self._tried(own.path, lambda: own.update(match)))
                or self._tried_folder(Path(), match)
                or self._tried_folder(_temporary_folder(), match)
            )

    def _tried_folder(self, folder: Path, match: _Match) -> bool:
        name = folder / USUAL_NAME.format("")
        return self._tried(name, lambda: self._move_to(Save.create_in(folder, match)))

    def _move_to(self, save: Save) -> None:
        if self._save and not self._is_asked_for:
            self._save.remove()
        self._save, self._is_asked_for = save, False

    def _tried(self, path: Path, step: Callable[[], None]) -> bool:
        try:
            step()
        except FileExistsError:
            key, cause = "exists", ""
        except NotOursError as error:
            key, cause = "not_saved", self._console.words(str(error))
        except (OSError, ValueError) as error:  # A name may have no spelling on this system.
            key, cause = "not_saved", printable(getattr(error, "strerror", None) or error)
        else:
            return True
        self._complaints.append(self._console.words(key, file=printable(path), cause=cause))
        return False

    def _report(self, *, is_saved: bool) -> None:
        complaints, self._complaints = self._complaints, []
        for complaint in dict.fromkeys(complaints):
            self._console.say(complaint)
        if is_saved and self._save:
            name = printable(as_argument(self._save.path, self._console.can_show))
            command = f"{self._resume_command} {name}"
            self._console.say("\n" + self._console.words("saved", command=command))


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
