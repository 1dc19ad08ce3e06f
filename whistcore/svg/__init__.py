"""Pictures of a hand, a trick, a table and a whole deal. Each is SVG that a notebook displays.

The text is ASCII, so any encoding can write it, and its title tells a screen reader every card
that is shown.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Mapping, Sequence

import whistcore as wc
from whistcore import State, View
from whistcore._text.languages import LANGUAGES
from whistcore._tricks.dealing import HAND, distinct_cards
from whistcore._tricks.position import Position
from whistcore._tricks.state import DealState
from whistcore._values.checks import require, wrong_type
from whistcore._values.masks import cards_in
from whistcore.svg._drawing import CARD_HEIGHT, DIRECTION, GOLD, MARGIN, Drawing, fan_width

__all__ = ["deal", "hand", "table", "trick"]

_TABLE_WIDTH, _TABLE_HEIGHT = 860, 520
_LINE_HEIGHT, _LINE_LENGTH = 22, 95


def hand(cards: Iterable[wc.Card], *, title: str = "", lang: str = "en") -> str:
    """Draw cards in a fan, in the order given.

    Args:
        cards: The cards.
        title: A caption. It is escaped, like all of the caller's text.
        lang: ``"en"``, ``"fr"`` or ``"nl"``, for the letters on the cards.

    Returns:
        An SVG document.

    Raises:
        SetupError: A card is given twice, or the language is another.

    >>> svg.hand(wc.deal(wc.ClassicRules(), seed=0).hands[wc.Seat.SOUTH])[:4]
    '<svg'
    """
    fan, drawing = distinct_cards(cards, HAND), Drawing(title, lang)
    width = max(fan_width(len(fan)), 9 * len(title)) + 2 * MARGIN
    drawing.fan(fan, width // 2, drawing.top + CARD_HEIGHT // 2)
    return drawing.finish(width, drawing.top + CARD_HEIGHT + MARGIN, drawing.hand_in_words(fan))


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
        lang: ``"en"``, ``"fr"`` or ``"nl"``.

    Returns:
        An SVG document.

    Raises:
        SetupError: The language is another.

    >>> "&lt;b&gt;" in svg.trick(wc.deal(wc.ClassicRules(), seed=0).trick, title="<b>")
    True
    """
    drawing = Drawing(title, lang, names)
    x, y = 190, drawing.top + 104
    drawing.trick(require(trick, wc.Trick, "trick"), x, y)
    for seat, (across, down) in DIRECTION.items():
        drawing.text(drawing.name(seat), x + 136 * across, y + 95 * down + 5)
    return drawing.finish(2 * x, y + 104 + MARGIN, drawing.trick_in_words(trick))


def table(
    state_or_view: State | View,
    *,
    names: Mapping[wc.Seat, str] | None = None,
    title: str = "",
    lang: str = "en",
) -> str:
    """Draw the table: the hands, the trick or else the last one, and the trump or contract.

    Args:
        state_or_view: A state shows every hand. A view shows the others face down, unless they
            are exposed or the deal is settled.
        names: Names to show for some or all of the seats.
        title: A caption.
        lang: ``"en"``, ``"fr"`` or ``"nl"``.

    Returns:
        An SVG document.

    Raises:
        SetupError: The language is another.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.SOUTH)
    >>> "Sud" in svg.table(seen, lang="fr")
    True
    """
    deal = state_or_view
    if not isinstance(deal, Position):
        raise wrong_type("the first argument", "a state or a view", deal)
    drawing = Drawing(title, lang, names)
    x, y = _TABLE_WIDTH // 2, drawing.top + _TABLE_HEIGHT // 2 - 2 * MARGIN
    for seat in wc.Seat:
        label = f"{drawing.name(seat)} · {deal.tricks_won[seat]}"
        drawing.seat(seat, label, _visible(deal, seat), (x, y, 165), is_lit=seat is deal.turn)
    drawing.trick(_shown_trick(deal), x, y)
    _draw_facts(drawing, deal)
    summary = ". ".join(_table_in_words(deal, drawing))
    return drawing.finish(_TABLE_WIDTH, 2 * y - drawing.top + MARGIN, summary)


def deal(
    state: State,
    *,
    names: Mapping[wc.Seat, str] | None = None,
    title: str = "",
    lang: str = "en",
) -> str:
    """Draw the four hands as they were dealt, with the contract and any result.

    A notebook shows a finished state this way.

    Args:
        state: A deal at any point. The picture has every card, so keep it from the players until
            the deal is over.
        names: Names to show for some or all of the seats.
        title: A caption.
        lang: ``"en"``, ``"fr"`` or ``"nl"``.

    Returns:
        An SVG document.

    Raises:
        SetupError: The language is another.

    >>> "East/West: 8 tricks" in svg.deal(wc.settle(wc.deal(wc.ClassicRules()), wc.Seat.EAST, 8))
    True
    """
    if not isinstance(state, DealState):
        raise wrong_type("the first argument", "a state (svg.table draws a view)", state)
    hands = dict(zip(wc.Seat, map(cards_in, state._hands_as_dealt()), strict=True))
    drawing = Drawing(title, lang, names)
    spoken = [", ".join(_facts(state, drawing))]
    x, y = _TABLE_WIDTH // 2, drawing.top + 182
    for seat, cards in hands.items():
        name = drawing.name(seat)
        drawing.seat(seat, name, cards, (x, y, 112), is_lit=False)
        spoken.append(LANGUAGES[lang]["label"].format(name=name, text=drawing.hand_in_words(cards)))
    _draw_facts(drawing, state)
    result = [wc.describe(wc.score(state), lang, names=names)] if state.is_over else []
    bottom = y + 182
    for line in textwrap.wrap("".join(result), _LINE_LENGTH):
        bottom += _LINE_HEIGHT
        drawing.text(line, x, bottom, colour=GOLD)
    return drawing.finish(_TABLE_WIDTH, bottom + MARGIN + 4, ". ".join(spoken + result))


def _draw_facts(drawing: Drawing, deal: State | View) -> None:
    for row, fact in enumerate(_facts(deal, drawing)):
        drawing.text(fact, MARGIN + 4, drawing.top + 16 + _LINE_HEIGHT * row, anchor="start")


def _shown_trick(deal: State | View) -> wc.Trick:
    return deal.trick if deal.trick.cards or not deal.tricks else deal.tricks[-1]


def _table_in_words(deal: State | View, drawing: Drawing) -> Iterable[str]:
    words = LANGUAGES[drawing.lang]
    yield ", ".join(_facts(deal, drawing))
    for seat, won in deal.tricks_won.items():
        tricks = words.get(f"tricks.{won}", words["tricks"]).format(count=won)
        cards = drawing.hand_in_words(_visible(deal, seat))
        yield words["picture.seat"].format(name=drawing.name(seat), tricks=tricks, hand=cards)
    if (shown := _shown_trick(deal)).cards:
        yield drawing.trick_in_words(shown)
    if deal.turn:
        yield words["picture.turn"].format(seat=drawing.name(deal.turn))


def _visible(deal: State | View, seat: wc.Seat) -> Sequence[wc.Card | None]:
    if isinstance(deal, DealState):
        return deal.hands[seat]
    if (shown := deal._public_hands()) and shown[seat._index]:
        return cards_in(shown[seat._index])
    return deal.hand if seat is deal.seat else [None] * deal.card_counts[seat]


def _facts(deal: State | View, drawing: Drawing) -> Iterable[str]:
    lang = drawing.lang
    words = LANGUAGES[lang]
    yield words["dealer"].format(seat=drawing.name(deal.dealer))
    if turn_up := deal.turn_up:
        yield words["turn_up"].format(card=wc.describe(turn_up, lang))
    yield from map(drawing.phrase, deal._notes())
    if aim := deal._aim():
        attackers = words["and"].join(map(drawing.name, aim.attackers))
        yield words["label"].format(name=wc.describe(aim.contract, lang), text=attackers)
    if deal.trump:
        yield wc.describe(wc.NameTrump(deal.trump), lang)
    if deal.settlement:
        name = drawing.name(deal.settlement.seat)
        yield words["picture.settled"].format(seat=name, count=deal.settlement.tricks)
