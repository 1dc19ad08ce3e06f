"""``whistcore play``: a person at South, and three computer players."""

import contextlib
import io
import os
import shlex
import signal
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, Status, printable
from whistcore._cli.saving import save_match, unused_name
from whistcore._cli.screen import Screen
from whistcore._cli.words import COMMANDS

PERSON = wc.Seat.SOUTH


class Table:
    def __init__(
        self,
        match: wc.Match[wc.State],
        opponent: bots.Player,
        console: Console,
        save_path: Path | None,
        resume_command: str,
    ) -> None:
        self._match = match
        self._opponent = opponent
        self._console = console
        self._screen = Screen(console)
        self._save_path = save_path
        self._resume_command = resume_command

    def run(self) -> int:
        """Play to the end of the match. However else it stops, the match is saved."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        try:
            with _signals_raising(KeyboardInterrupt), contextlib.suppress(EOFError):
                self._play_match()
        finally:
            with _signals_raising(None):
                is_safe = self._save_on_leaving()
        return Status.OK if is_safe else Status.FAILED

    def _play_match(self) -> None:
        is_classic = isinstance(self._match.rules, wc.ClassicRules)
        self._say("welcome.classic" if is_classic else "welcome.contract")
        self._say("help")
        while not self._match.is_over:
            state = self._match.current
            if state.turn is None:
                self._match = wc.next_deal(self._match)
            elif state.turn is PERSON:
                self._take_turn()
            else:
                # Seeded by the position, so that a resumed match goes on as it would have.
                rng = Random(f"{len(self._match.deals)}:{len(state.history)}")
                self._advance(self._opponent(wc.view(self._match, state.turn), rng))
        self._screen.final(self._match)

    def _advance(self, move: wc.Move) -> None:
        self._match = wc.advance(self._match, move)
        state = self._match.current
        if state.is_over:
            self._screen.deal_heading(wc.view(self._match, PERSON))
            self._screen.trump_and_auction(wc.view(self._match, PERSON))
            if state.tricks:
                self._screen.line("last_trick", self._console.describe(state.tricks[-1]))
            self._screen.result(self._match)

    def _take_turn(self) -> None:
        """Ask until the match has changed."""
        before, view = self._match, wc.view(self._match, PERSON)
        self._screen.deal_heading(view)
        self._screen.turn(view)
        while self._match is before:
            self._console.say(self._console.words(f"prompt.{view.phase}"), end=" ")
            line = sys.stdin.readline() if sys.stdin else ""
            if not line:
                raise EOFError
            if not sys.stdin.isatty():
                self._console.say()  # A terminal would have echoed the end of the line.
            try:
                self._obey(line.strip(), view)
            except (wc.IllegalMoveError, wc.ParseError) as error:
                self._console.say(self._console.describe(error))

    def _obey(self, text: str, view: wc.View) -> None:
        word, _, rest = text.partition(" ")
        command = next((name for name, words in COMMANDS.items() if word.lower() in words), None)
        if command == "save":
            self._save_as(rest.strip())
        elif rest or (text and command is None):  # "q h" is a queen, not a way to quit.
            self._move(text, view)
        elif command == "hint":
            hint = bots.hint(view, self._console.lang)
            self._say("hint", move=self._console.describe(hint.move), reason=hint.reason)
        elif command == "undo":
            self._undo()
        elif command == "quit":
            raise EOFError
        else:
            self._say("help")

    def _move(self, text: str, view: wc.View) -> None:
        legal = wc.legal_moves(view)
        numbered = {str(number): move for number, move in enumerate(legal, 1)}
        if text.isdecimal() and text not in numbered:
            self._say("no_such_number" if len(legal) > 1 else "only_one", last=len(legal))
            return
        move = numbered.get(text.strip("[]")) or wc.parse_move(text)
        if view.phase is wc.Phase.DISCARD and isinstance(move, wc.Card):
            move = wc.Discard(move)
        self._advance(move)

    def _undo(self) -> None:
        state = self._match.current
        own = [at for at, (seat, _) in enumerate(state.history) if seat is PERSON]
        if not own:
            self._say("nothing_to_undo")
            return
        self._match = self._match.undo(len(state.history) - own[-1])
        self._say("undone", move=self._console.describe(state.history[own[-1]][1]))

    def _save_as(self, name: str) -> None:
        path = (
            Path(os.path.expanduser(printable(name.strip("\"'")))) if name else self._usual_path()
        )
        if path != self._save_path and os.path.lexists(path):
            self._say("exists", file=printable(path))
        else:
            self._save(path)

    def _save_on_leaving(self) -> bool:
        if self._match.is_over and self._save_path is None:
            return True
        return self._save(self._usual_path(), unused_name(Path(tempfile.gettempdir())))

    def _usual_path(self) -> Path:
        return self._save_path or unused_name(Path())

    def _save(self, *paths: Path) -> bool:
        """Save to the first path that works. Only then print, as the terminal may be gone."""
        failures = {}
        for path in paths:
            try:
                save_match(self._match, path)
            except (OSError, wc.RecordError) as error:
                failures[path] = getattr(error, "strerror", None) or error
            else:
                self._save_path = path
                break
        for failed, cause in failures.items():
            self._say("not_saved", file=printable(failed), cause=cause)
        is_saved = path not in failures
        if is_saved and not self._match.is_over:
            self._console.say()
            self._say(
                "saved", command=f"{self._resume_command} {printable(shlex.quote(str(path)))}"
            )
        return is_saved

    def _say(self, key: str, **details: object) -> None:
        self._console.say(self._console.words(key, **details))


@contextlib.contextmanager
def _signals_raising(error: type[BaseException] | None) -> Iterator[None]:
    """Turn Ctrl-C, a kill and a closed terminal into this error, or hold them off."""

    def handle(*_: object) -> None:
        if error:
            raise error

    numbers = [
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    ]
    earlier = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
