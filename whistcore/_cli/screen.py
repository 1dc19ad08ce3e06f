"""Showing a view as lines of text."""

from collections.abc import Iterable

import whistcore as wc
from whistcore import boston
from whistcore._cli.console import Console
from whistcore._cli.families import STYLES
from whistcore._text import deals
from whistcore._text.writer import Writer
from whistcore._values.masks import cards_in


class Screen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._words, self._describe = console.words, console.describe
        self._writer = Writer(console.lang, {})

    def deal_heading(self, view: wc.View) -> None:
        dealer = self._describe(view.dealer)
        self._console.heading(self._words("deal", number=view.deal_number, dealer=dealer))

    def line(self, key: str, text: str, **details: object) -> None:
        self._console.say(self._words("label", name=self._words(key, **details), text=text))

    def trump_and_auction(self, view: wc.View) -> None:
        self._lines(deals.auction_and_trump(self._writer, view))

    def turn(self, view: wc.View) -> None:
        """Show all that the seat to move needs."""
        self.trump_and_auction(view)
        if isinstance(view, boston.BostonView) and view.trou and not view.tricks:
            holder, partner = map(self._describe, view.trou.attackers)
            self._console.say(self._words("trou", holder=holder, partner=partner))
        if view.sheet:
            self.totals(view.sheet)
        if view.tricks:
            self.line("tricks_won", deals.by_seat(self._writer, view.tricks_won))
            self.line("last_trick", self._describe(view.tricks[-1]))
        for seat, hand in zip(wc.Seat, view._public_hands() or (), strict=False):
            if hand and seat is not view.seat:
                self.line("exposed", self._describe(cards_in(hand)), seat=self._describe(seat))
        if view.phase is wc.Phase.PLAY:
            self._console.say(self._writer.line("deal.trick", view.trick))
        self._hand(view)
        if view.phase in (wc.Phase.AUCTION, wc.Phase.TRUMP):
            self._lines(STYLES.of(view).choices(self._console, view))

    def totals(self, sheet: wc.Scoresheet) -> None:
        totals = (f"{self._writer.side(t)} {sheet.totals[t[0]]}" for t in sheet.rules._teams)
        self.line("totals", ", ".join(totals).replace("-", "−"))

    def hands(self, state: wc.State) -> None:
        self._lines(deals.hands(self._writer, state, state._held()))

    def result(self, state: wc.State) -> None:
        self._console.say(self._writer.line("deal.result", wc.score(state)))

    def final(self, match: wc.Match) -> None:
        self._console.heading(self._words("final"))
        self._console.say(self._describe(match.sheet))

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

    def _lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._console.say(line)
