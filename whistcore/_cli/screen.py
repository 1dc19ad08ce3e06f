"""Showing a view as lines of text."""

from collections.abc import Mapping, Sequence

import whistcore as wc
from whistcore._cli.console import Console
from whistcore._cli.variants import STYLES
from whistcore._values.phases import BaseMove

_WIDTH = 78


class Screen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._words, self._describe = console.words, console.describe

    def deal_heading(self, view: wc.View) -> None:
        dealer = self._describe(view.dealer)
        self._console.heading(self._words("deal", number=view.deal_number, dealer=dealer))

    def line(self, key: str, text: str, **details: object) -> None:
        self._console.say(self._words("label", name=self._words(key, **details), text=text))

    def trump_and_auction(self, view: wc.View) -> None:
        """Show the turn-up, or the auction and what came of it."""
        trump = self._describe(view.trump) if view.trump else ""
        self._auction(view)
        if turn_up := view._turn_up():
            trump = self._words("turn_up", trump=trump, card=self._describe(turn_up))
        if view.trump is wc.NO_TRUMP:
            self._console.say(trump.capitalize())
        elif trump:
            self.line("trump", trump)

    def turn(self, view: wc.View) -> None:
        """Show all that the seat to move needs."""
        self.trump_and_auction(view)
        if view.sheet:
            self.totals(view.sheet)
        if view.tricks:
            self.line("tricks_won", self._by_seat(view.tricks_won))
            self.line("last_trick", self._describe(view.tricks[-1]))
        if view.phase is wc.Phase.PLAY:
            self.line("trick", self._describe(view.trick))
        self._hand(view)
        if view.phase in (wc.Phase.AUCTION, wc.Phase.TRUMP):
            calls = [STYLES.of(view).call(self._console, view, m) for m in wc.legal_moves(view)]
            self._wrapped("choices", [f"[{n}] {call}" for n, call in enumerate(calls, 1)], " ")

    def totals(self, sheet: wc.Scoresheet) -> None:
        totals = (f"{self._seats(t)} {sheet.totals[t[0]]}" for t in sheet.rules._variant.teams)
        self.line("totals", ", ".join(totals).replace("-", "−"))

    def hands(self, state: wc.State) -> None:
        for seat, hand in state.hands.items():
            self._console.say(f"  {self._describe(seat):6}{self._describe(hand)}")

    def result(self, match: wc.Match[wc.State]) -> None:
        self.line("result", self._describe(wc.score(match.current)))
        self.totals(match.sheet)

    def final(self, match: wc.Match[wc.State]) -> None:
        self._console.heading(self._words("final"))
        self._console.say(self._describe(match.sheet))

    def _auction(self, view: wc.View) -> None:
        moves = [(seat, move) for seat, move in view.history if isinstance(move, BaseMove)]
        calls = [(seat, move) for seat, move in moves if move._phase is wc.Phase.AUCTION]
        discards = [(seat, move.card) for seat, move in moves if isinstance(move, wc.Discard)]
        for key, entries in (("auction", calls), ("discards", discards)):
            made = [
                self._words("made", seat=self._describe(s), move=self._describe(m))
                for s, m in entries
            ]
            self._wrapped(key, made, ",")
        if aim := view._aim():
            attackers = self._seats(aim.attackers)
            text = self._words("by", contract=self._describe(aim.contract), attackers=attackers)
            if view.phase is wc.Phase.AUCTION:
                self.line("standing", text)
            else:
                self.line("contract", self._words("needs", contract=text, count=aim.tricks))

    def _hand(self, view: wc.View) -> None:
        """Give each suit a line, with a number before each card that may be chosen."""
        numbers = {
            move.card if isinstance(move, wc.Discard) else move: f"[{number}] "
            for number, move in enumerate(wc.legal_moves(view), 1)
        }
        self._console.say(self._words("label", name=self._words("hand"), text="").rstrip())
        for suit in wc.Suit:
            cards = [numbers.get(c, "") + self._describe(c) for c in view.hand if c.suit is suit]
            if cards:
                self._console.say("  " + "  ".join(cards))

    def _wrapped(self, key: str, items: Sequence[str], separator: str) -> None:
        """Print a labelled list, with line breaks only between its items."""
        if not items:
            return
        line = self._words("label", name=self._words(key), text=items[0])
        for item in items[1:]:
            if len(line) + len(item) + 2 > _WIDTH:
                self._console.say(line + separator.strip())
                line = f"  {item}"
            else:
                line += f"{separator} {item}"
        self._console.say(line)

    def _by_seat(self, numbers: Mapping[wc.Seat, int]) -> str:
        pairs = (f"{self._describe(seat)} {number}" for seat, number in numbers.items())
        return ", ".join(pairs).replace("-", "−")

    def _seats(self, seats: Sequence[wc.Seat]) -> str:
        return "/".join(map(self._describe, seats))
