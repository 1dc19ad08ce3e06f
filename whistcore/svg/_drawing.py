"""The shapes of a picture, and its words for a screen reader."""

import html
import re
from collections.abc import Mapping, Sequence

import whistcore as wc
from whistcore._text.languages import LANGUAGES, checked_names, require_language
from whistcore._text.writer import Writer
from whistcore._values.checks import require
from whistcore._values.phrases import Phrase

_CARD_WIDTH, CARD_HEIGHT, _STEP, MARGIN = 54, 76, 20, 12
_FELT, _RED, _BLACK, GOLD = "#1f6b45", "#c62828", "#1a1a1a", "#ffd54f"
DIRECTION = dict(zip(wc.Seat, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))

# Shapes in a 20 by 20 box, since some systems draw the suit characters as emoji.
_PIPS = {
    wc.Suit.SPADES: "M10 0C7 5 1 8 1 12c0 4 6 5 8 2l-2 6h6l-2-6c2 3 8 2 8-2C19 8 13 5 10 0z",
    wc.Suit.CLUBS: ("M7 8.5a4.7 4.7 0 1 1 6 0a4.7 4.7 0 1 1-2 6.5l2 5h-6l2-5a4.7 4.7 0 1 1-2-6.5z"),
    wc.Suit.DIAMONDS: "M10 0l8 10l-8 10l-8-10z",
    wc.Suit.HEARTS: "M10 20C7 15 1 11 1 6c0-6 8-7 9-1c1-6 9-5 9 1C19 11 13 15 10 20z",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class _Picture(str):
    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def fan_width(count: int) -> int:
    return _CARD_WIDTH + _STEP * max(count - 1, 0)


def _escaped(text: str) -> str:
    escaped = html.escape(_NOT_IN_XML.sub("\ufffd", text))
    return escaped.encode("ascii", errors="xmlcharrefreplace").decode()


class Drawing:
    """Shapes, each placed by its centre."""

    def __init__(self, title: str, lang: str, names: Mapping[wc.Seat, str] | None = None) -> None:
        self.lang = require_language(lang)
        self._words = LANGUAGES[lang]
        self.top = MARGIN + (26 if require(title, str, "title") else 0)
        self._title, self._names = title, checked_names(names)
        self._shapes: list[str] = []

    def name(self, seat: wc.Seat) -> str:
        return self._names.get(seat, wc.describe(seat, self.lang))

    def phrase(self, phrase: Phrase) -> str:
        return Writer(self.lang, self._names).phrase(phrase)

    def text(self, text: str, x: int, y: int, colour: str = "#fff", anchor: str = "middle") -> None:
        place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
        self._shapes.append(f'<text {place} fill="{colour}">{_escaped(text)}</text>')

    def fan(self, cards: Sequence[wc.Card | None], x: int, y: int) -> None:
        first = x - (fan_width(len(cards)) - _CARD_WIDTH) // 2
        for place, card in enumerate(cards):
            self._card(card, first + _STEP * place, y, is_winning=False)

    def seat(
        self,
        seat: wc.Seat,
        label: str,
        cards: Sequence[wc.Card | None],
        table: tuple[int, int, int],
        *,
        is_lit: bool,
    ) -> None:
        """Draw a seat's hand and label. ``table`` is the centre, and how far North is from it."""
        (across, down), (x, y, reach) = DIRECTION[seat], table
        x, y = x + 268 * across, y + reach * down
        self.fan(cards, x, y)
        self.text(label, x, y + (62 if down > 0 else -50), colour=GOLD if is_lit else "#fff")

    def trick(self, trick: wc.Trick, x: int, y: int) -> None:
        for seat, card in trick.plays:
            across, down = DIRECTION[seat]
            self._card(card, x + 60 * across, y + 41 * down, is_winning=seat is trick.winner)

    def hand_in_words(self, cards: Sequence[wc.Card | None]) -> str:
        if None in cards:
            return self._words["picture.face_down"].format(count=len(cards))
        spelt = ", ".join(self._card_in_words(card) for card in cards if card)
        return spelt or self._words["picture.no_cards"]

    def trick_in_words(self, trick: wc.Trick) -> str:
        name = self.name
        plays = ", ".join(f"{name(seat)} {self._card_in_words(card)}" for seat, card in trick.plays)
        key = {0: "trick.empty", 4: "trick.won"}.get(len(trick.cards), "trick.open")
        return self._words[key].format(
            plays=plays, leader=name(trick.leader), winner=name(trick.winner)
        )

    def _card_in_words(self, card: wc.Card) -> str:
        """Spell a card out, since a screen reader may skip a suit's symbol."""
        suit = self._words["suit_words"].split()[card.suit._index]
        return self._words["picture.card"].format(rank=wc.describe(card.rank, self.lang), suit=suit)

    def finish(self, width: int, height: int, summary: str) -> str:
        if self._title:
            self.text(self._title, width // 2, MARGIN + 14)
            summary = f"{self._title}. {summary}"
        size = f'width="{width}" height="{height}"'
        return _Picture(
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" '
            f'role="img" font-family="sans-serif" font-size="15">\n'
            f"<title>{_escaped(summary)}</title>\n"
            f'<rect {size} rx="10" fill="{_FELT}"/>\n' + "\n".join([*self._shapes, "</svg>\n"])
        )

    def _card(self, card: wc.Card | None, x: int, y: int, *, is_winning: bool) -> None:
        left, top = x - _CARD_WIDTH // 2, y - CARD_HEIGHT // 2
        box = f'x="{left}" y="{top}" width="{_CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5"'
        if card is None:
            self._shapes.append(f'<rect {box} fill="#34508c" stroke="#fff"/>')
            return
        edge = f'stroke="{GOLD}" stroke-width="4"' if is_winning else 'stroke="#777"'
        colour = _RED if card.suit in (wc.Suit.DIAMONDS, wc.Suit.HEARTS) else _BLACK
        self._shapes.append(f'<rect {box} fill="#fff" {edge}/>')
        self.text(wc.describe(card, self.lang)[:-1], left + 11, top + 18, colour)
        for across, down, scale in ((4, 23, 0.7), (22, 42, 1.3)):
            move = f"translate({left + across} {top + down}) scale({scale})"
            self._shapes.append(
                f'<path d="{_PIPS[card.suit]}" transform="{move}" fill="{colour}"/>'
            )
