"""A picture in words, for a screen reader. Cards are spelt out, as it may skip a suit's symbol."""

from collections.abc import Sequence

import whistcore as wc
from whistcore._text.languages import LANGUAGES
from whistcore.svg._drawing import Drawing


def hand_in_words(cards: Sequence[wc.Card | None], lang: str) -> str:
    words = LANGUAGES[lang]
    if None in cards:
        return words["picture.face_down"].format(count=len(cards))
    return ", ".join(_card(card, lang) for card in cards if card) or words["picture.no_cards"]


def trick_in_words(trick: wc.Trick, drawing: Drawing) -> str:
    words, name = LANGUAGES[drawing.lang], drawing.name
    plays = ", ".join(f"{name(seat)} {_card(card, drawing.lang)}" for seat, card in trick.plays)
    key = {0: "trick.empty", 4: "trick.won"}.get(len(trick.cards), "trick.open")
    return words[key].format(plays=plays, leader=name(trick.leader), winner=name(trick.winner))


def _card(card: wc.Card, lang: str) -> str:
    words = LANGUAGES[lang]
    suit = words["suit_words"].split()[card.suit._index]
    return words["picture.card"].format(rank=wc.describe(card.rank, lang), suit=suit)
