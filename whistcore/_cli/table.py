"""``whistcore play``: a person at South, and three computer players."""

import contextlib
import io
import sys
from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, Status
from whistcore._cli.keeper import Keeper
from whistcore._cli.screen import Screen
from whistcore._cli.system import interrupt, on_ending_signals
from whistcore._cli.words import COMMANDS
from whistcore._text.deals import capitalised
from whistcore.bots import Player

PERSON = wc.Seat.SOUTH


class _QuitError(Exception):
    """The person has asked to leave, and the match is saved."""


class Table:
    def __init__(self, match: wc.Match, opponent: Player, console: Console, keeper: Keeper) -> None:
        self._match = match
        self._opponent = opponent
        self._console = console
        self._screen = Screen(console)
        self._keeper = keeper

    def run(self) -> int:
        """Play to the end of the match. However else it stops, the match is saved."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")  # A file's name keeps its bytes.
        is_safe = False
        try:
            with on_ending_signals(interrupt), contextlib.suppress(EOFError):
                self._play_match()
        except _QuitError:
            is_safe = True
        finally:
            with on_ending_signals(lambda: None):
                is_safe = is_safe or self._keeper.save(self._match)
        return Status.OK if is_safe else Status.FAILED

    def _play_match(self) -> None:
        rules = self._match.rules
        welcome = "welcome.partner" if isinstance(rules, wc.ClassicRules) else "welcome"
        self._say(welcome, game=capitalised(self._console.describe(rules)))
        self._say("help")
        self._keeper.keep(self._match)
        while not self._match.is_over:
            state = self._match.current
            if state.turn is None:
                self._go_to(wc.next_deal(self._match))
            elif state.turn is PERSON:
                self._take_turn()
            else:
                # Seeded by the position, so that a resumed match goes on as it would have.
                rng = Random(f"{len(self._match.deals)}:{len(state.history)}")
                move = self._opponent(wc.view(self._match, state.turn), rng)
                self._go_to(wc.advance(self._match, move))
        self._screen.final(self._match)

    def _go_to(self, match: wc.Match) -> None:
        """Go on to this match. It is saved first, so that whatever was shown is on disk."""
        self._match, state = match, match.current
        self._keeper.keep(match)
        if state.is_over:
            self._screen.deal_heading(wc.view(self._match, PERSON))
            self._screen.trump_and_auction(wc.view(self._match, PERSON))
            if state.settlement:
                self._screen.hands(state)
                self._console.say(capitalised(self._console.describe(state.settlement)))
            elif state.tricks:
                self._screen.line("last_trick", self._console.describe(state.tricks[-1]))
            self._screen.result(state)
            self._screen.totals(match.sheet)

    def _take_turn(self) -> None:
        """Prompt the person until a move or a command has changed the match."""
        before, view = self._match, wc.view(self._match, PERSON)
        self._screen.deal_heading(view)
        self._screen.turn(view)
        if view.can_claim or view.is_decided:
            self._say("may_claim" if view.can_claim else "may_concede")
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
            self._keeper.save(self._match, rest.strip().strip("\"'"))
        elif rest or (text and command is None):  # "q h" is a queen, not a way to quit.
            self._move(text, view)
        elif command == "hint":
            hint = bots.hint(view, self._console.lang)
            self._say("hint", move=self._console.describe(hint.move), reason=hint.reason)
        elif command == "claim":
            self._claim(view)
        elif command == "undo":
            self._undo()
        elif command == "quit":
            if self._keeper.save(self._match):
                raise _QuitError
            self._say("cannot_quit")
        else:
            self._say("help")

    def _move(self, text: str, view: wc.View) -> None:
        legal = wc.legal_moves(view)
        numbered = {str(number): move for number, move in enumerate(legal, 1)}
        if text.isdecimal() and text not in numbered:
            self._say("no_such_number" if len(legal) > 1 else "only_one", last=len(legal))
            return
        move = numbered.get(text.strip("[]")) or wc.parse_move(text, view)
        self._go_to(wc.advance(self._match, move, seat=PERSON))

    def _claim(self, view: wc.View) -> None:
        if view.can_claim or view.is_decided:
            # Of more than two sides, one must take all. When the deal is decided, any will do.
            takes_all = view.can_claim or view._side_count() > 2
            self._go_to(wc.settle(self._match, PERSON, view.tricks_left if takes_all else 0))
        else:
            self._say("cannot_claim")

    def _undo(self) -> None:
        state = self._match.current
        own = [at for at, (seat, _) in enumerate(state.history) if seat is PERSON]
        if not own:
            self._say("nothing_to_undo")
            return
        self._go_to(self._match.undo(len(state.history) - own[-1]))
        self._say("undone", move=self._console.describe(state.history[own[-1]][1]))

    def _say(self, key: str, **details: object) -> None:
        self._console.say(self._console.words(key, **details))
