"""Pictures of a hand, a trick and a table. Each is SVG text that a notebook displays."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence

import whistcore as wc
from whistcore._text.languages import LANGUAGES, require_language
from whistcore._tricks.dealing import distinct_cards
from whistcore._values.checks import require, wrong_type

__all__ = ["hand", "table", "trick"]

_CARD_WIDTH, _CARD_HEIGHT, _STEP, _MARGIN = 54, 76, 20, 12
_TABLE_WIDTH, _TABLE_HEIGHT = 860, 520
_FELT, _RED, _BLACK, _GOLD = "#1f6b45", "#c62828", "#1a1a1a", "#ffd54f"
_DIRECTION = dict(zip(wc.Seat, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))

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


def hand(cards: Iterable[wc.Card], *, title: str = "", lang: str = "en") -> str:
    """Draw cards in a fan, in the order given.

    Args:
        cards: The cards.
        title: A caption. It is escaped, like all of the caller's text.
        lang: ``"en"`` or ``"fr"``, for the letters on the cards.

    Returns:
        An SVG document.

    Raises:
        SetupError: A card is given twice, or the language is another.

    >>> svg.hand(wc.deal(wc.ClassicRules(), seed=0).hands[wc.Seat.SOUTH])[:4]
    '<svg'
    """
    fan, drawing = distinct_cards(cards, "the hand"), _Drawing(title, lang)
    width = max(_fan_width(len(fan)), 9 * len(title)) + 2 * _MARGIN
    drawing.fan(fan, width // 2, drawing.top + _CARD_HEIGHT // 2)
    return drawing.finish(width, drawing.top + _CARD_HEIGHT + _MARGIN, wc.describe(fan, lang))


def trick(
    trick: wc.Trick,
    *,
    names: Mapping[wc.Seat, str] | None = None,
    title: str = "",
    lang: str = "en",
) -> str:
    """Draw a trick, each card on its player's side, with the winning one outlined.

    Args:
        trick: A trick, finished or not.
        names: Names to show for some or all of the seats.
        title: A caption.
        lang: ``"en"`` or ``"fr"``.

    Returns:
        An SVG document.

    Raises:
        SetupError: The language is another.

    >>> "&lt;b&gt;" in svg.trick(wc.deal(wc.ClassicRules(), seed=0).trick, title="<b>")
    True
    """
    drawing = _Drawing(title, lang, names)
    x, y = 190, drawing.top + 104
    drawing.trick(require(trick, wc.Trick, "trick"), x, y)
    for seat, (across, down) in _DIRECTION.items():
        drawing.text(drawing.name(seat), x + 136 * across, y + 95 * down + 5)
    return drawing.finish(2 * x, y + 104 + _MARGIN, wc.describe(trick, lang))


def table(
    state_or_view: wc.State | wc.View,
    *,
    names: Mapping[wc.Seat, str] | None = None,
    title: str = "",
    lang: str = "en",
) -> str:
    """Draw the table: the hands, the trick or else the last one, and the trump or contract.

    Args:
        state_or_view: A state shows every hand. A view shows the others face down.
        names: Names to show for some or all of the seats.
        title: A caption.
        lang: ``"en"`` or ``"fr"``.

    Returns:
        An SVG document.

    Raises:
        SetupError: The language is another.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.SOUTH)
    >>> "Sud" in svg.table(seen, lang="fr")
    True
    """
    deal = state_or_view
    if not isinstance(deal, wc.State | wc.View):
        raise wrong_type("the first argument", "a state or a view", deal)
    drawing = _Drawing(title, lang, names)
    x, y = _TABLE_WIDTH // 2, drawing.top + _TABLE_HEIGHT // 2 - 2 * _MARGIN
    for seat, (across, down) in _DIRECTION.items():
        hand_x, hand_y = x + 268 * across, y + 165 * down
        drawing.fan(_visible(deal, seat), hand_x, hand_y)
        label = f"{drawing.name(seat)} · {deal.tricks_won[seat]}"
        label_y = hand_y + (62 if down > 0 else -50)
        drawing.text(label, hand_x, label_y, colour=_GOLD if seat is deal.turn else "#fff")
    drawing.trick(deal.trick if deal.trick.cards or not deal.tricks else deal.tricks[-1], x, y)
    for row, fact in enumerate(_facts(deal, drawing)):
        drawing.text(fact, _MARGIN + 4, drawing.top + 16 + 22 * row, anchor="start")
    return drawing.finish(
        _TABLE_WIDTH, 2 * y - drawing.top + _MARGIN, wc.describe(deal.trick, lang)
    )


def _visible(deal: wc.State | wc.View, seat: wc.Seat) -> Sequence[wc.Card | None]:
    if isinstance(deal, wc.State):
        return deal.hands[seat]
    return deal.hand if seat is deal.seat else [None] * deal.card_counts[seat]


def _facts(deal: wc.State | wc.View, drawing: "_Drawing") -> Iterable[str]:
    lang = drawing.lang
    words = LANGUAGES[lang]
    yield words["dealer"].format(seat=drawing.name(deal.dealer))
    if isinstance(deal, wc.ClassicState | wc.ClassicView):
        if deal.turn_up:
            yield words["turn_up"].format(card=wc.describe(deal.turn_up, lang))
    elif deal.contract:
        attackers = words["and"].join(map(drawing.name, deal.contract.attackers))
        yield words["label"].format(name=wc.describe(deal.contract, lang), text=attackers)
    if deal.trump:
        yield wc.describe(wc.NameTrump(deal.trump), lang)


def _fan_width(count: int) -> int:
    return _CARD_WIDTH + _STEP * max(count - 1, 0)


def _escaped(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub("\ufffd", text))


class _Drawing:
    """Shapes, each placed by its centre."""

    def __init__(self, title: str, lang: str, names: Mapping[wc.Seat, str] | None = None) -> None:
        if not isinstance(names, Mapping | None):
            raise wrong_type("names", "a mapping of Seat to str", names)
        for seat in names or ():
            require(seat, wc.Seat, "a key of names")
        self.lang = require_language(lang)
        self.top = _MARGIN + (26 if require(title, str, "title") else 0)
        self._title, self._names = title, names or {}
        self._shapes: list[str] = []

    def name(self, seat: wc.Seat) -> str:
        return require(self._names.get(seat, wc.describe(seat, self.lang)), str, "a name")

    def text(self, text: str, x: int, y: int, colour: str = "#fff", anchor: str = "middle") -> None:
        place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
        self._shapes.append(f'<text {place} fill="{colour}">{_escaped(text)}</text>')

    def fan(self, cards: Sequence[wc.Card | None], x: int, y: int) -> None:
        first = x - (_fan_width(len(cards)) - _CARD_WIDTH) // 2
        for place, card in enumerate(cards):
            self._card(card, first + _STEP * place, y, is_winning=False)

    def trick(self, trick: wc.Trick, x: int, y: int) -> None:
        for seat, card in trick.plays:
            across, down = _DIRECTION[seat]
            self._card(card, x + 60 * across, y + 41 * down, is_winning=seat is trick.winner)

    def finish(self, width: int, height: int, summary: str) -> str:
        if self._title:
            self.text(self._title, width // 2, _MARGIN + 14)
        size = f'width="{width}" height="{height}"'
        return _Picture(
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" '
            f'role="img" font-family="sans-serif" font-size="15">\n'
            f"<title>{_escaped(self._title or summary)}</title>\n"
            f'<rect {size} rx="10" fill="{_FELT}"/>\n' + "\n".join([*self._shapes, "</svg>\n"])
        )

    def _card(self, card: wc.Card | None, x: int, y: int, *, is_winning: bool) -> None:
        left, top = x - _CARD_WIDTH // 2, y - _CARD_HEIGHT // 2
        box = f'x="{left}" y="{top}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="5"'
        if card is None:
            self._shapes.append(f'<rect {box} fill="#34508c" stroke="#fff"/>')
            return
        edge = f'stroke="{_GOLD}" stroke-width="4"' if is_winning else 'stroke="#777"'
        colour = _RED if card.suit in (wc.Suit.DIAMONDS, wc.Suit.HEARTS) else _BLACK
        self._shapes.append(f'<rect {box} fill="#fff" {edge}/>')
        self.text(wc.describe(card, self.lang)[:-1], left + 11, top + 18, colour)
        for across, down, scale in ((4, 23, 0.7), (22, 42, 1.3)):
            move = f"translate({left + across} {top + down}) scale({scale})"
            self._shapes.append(
                f'<path d="{_PIPS[card.suit]}" transform="{move}" fill="{colour}"/>'
            )
