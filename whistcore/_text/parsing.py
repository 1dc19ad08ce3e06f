"""Reading cards and moves as people type them."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import TypeVar

from whistcore._contract.terms import standard_terms
from whistcore._text.words import (
    LINKS,
    numbers,
    spellings,
    spelt_cards,
    squeezed,
    suits,
    without_accents,
    without_pronoun,
)
from whistcore._tricks.dealing import HAND
from whistcore._values.cards import NO_TRUMP, Card, Suit
from whistcore._values.checks import quote, require
from whistcore._values.errors import ParseError
from whistcore._values.moves import (
    BY_TEXT,
    HIGHEST_DUO,
    HIGHEST_SOLO,
    SPECIAL_KINDS,
    ContractMove,
    Discard,
    Duo,
    Join,
    NameTrump,
    Pass,
    Solo,
    Special,
)
from whistcore._values.phrases import Phrase
from whistcore._verbs.games import GAMES

T = TypeVar("T")

MAX_LENGTH = 1000
DOTTED_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)

# A lone attacker's target above the highest Solo has another name: "solo 7" is the Petit Chelem.
_CHELEMS = {
    terms.target: kind
    for kind in SPECIAL_KINDS
    if (terms := standard_terms(kind)).attackers == 1 and terms.target > HIGHEST_SOLO
}
_LINK = rf"\A\s*(?:(?:{'|'.join(LINKS)})\b|l\s*['’ʼ‘`])"


def parse_card(text: str) -> Card:
    """Read a card, in English, French or Dutch.

    Args:
        text: Such as ``KH``, ``h10``, ``R♥``, ``king of hearts`` or ``roi de cœur``.

    Returns:
        The card.

    Raises:
        ParseError: The text is not a card, or is over 1,000 characters long.

    >>> wc.parse_card("dame de pique")
    Card(Rank.QUEEN, Suit.SPADES)
    """
    if type(text) is str and type(canonical := BY_TEXT.get(text)) is Card:
        return canonical
    card = spelt_cards().get(squeezed(plain_text(text)))
    if card is None:
        raise parse_error("parse.card", text)
    return card


def parse_hand(text: str) -> tuple[Card, ...]:
    """Read cards that are separated by spaces or commas, or a hand in PBN's dotted form.

    Args:
        text: Such as ``AH KH 7S``. A card of several words needs commas around it. Or such as
            ``AKQ.J32.T98.7654``, for spades, hearts, diamonds and clubs.

    Returns:
        The cards, by suit and then by rank.

    Raises:
        ParseError: A part is not a card, a card comes twice, or the text is over 1,000 characters.

    >>> print(*wc.parse_hand("AH 7♠, roi de cœur"))
    7S KH AH
    """
    plain = plain_text(text)
    read = dotted_hand(squeezed(plain)) if "." in plain else _listed_cards(text)
    if read is None:
        raise parse_error("parse.dotted", text)
    cards: list[Card] = []
    for card in read:
        if card in cards:
            raise ParseError(Phrase("error.card_twice", cards=HAND, card=card))
        cards.append(card)
    return tuple(sorted(cards))


def _listed_cards(text: str) -> Iterator[Card]:
    for part in text.split(","):
        whole = spelt_cards().get(squeezed(plain_text(part)))
        yield from [whole] if whole else map(parse_card, part.split())


def dotted_hand(text: str) -> list[Card] | None:
    """Read a hand such as AK2.QJT9.876.543, if it is one. A void is empty, or a dash."""
    held = re.fullmatch(r"\.".join(["(-|(?:10|[2-9TJQKA])*)"] * 4), text.upper())
    return held and [
        parse_card(f"{rank}{suit}")
        for suit, ranks in zip(DOTTED_ORDER, held.groups(), strict=True)
        for rank in ranks.replace("10", "T").strip("-")
    ]


def contract_move(text: str) -> ContractMove:
    """Read a move of contract whist, whose cards, trumps and discards every game shares."""
    move = BY_TEXT.get(require(text, str, "text"))
    if move is None:
        words = _in_digits(without_pronoun(plain_text(text)))
        whole = squeezed(words)
        move = spelt_cards().get(whole) or _whole_words().get(whole) or _compound(words, text)
    if move is None:
        raise parse_error("parse.move", text)
    return move


def contract_named(text: str) -> str | None:
    """Read a contract without its suit, in the words that a move may have, and give its name."""
    words = squeezed(_in_digits(plain_text(text).strip()))
    if isinstance(move := _whole_words().get(words), Special):
        return str(move)
    ladder = re.fullmatch("(solo|duo)([0-9]?)", words)
    return ladder and " ".join(ladder.groups()).strip()


def game_named(text: str) -> str | None:
    """Read a game's name in any language, and give its key in ``GAMES``."""
    word = squeezed(without_accents(text[:MAX_LENGTH]))
    names = ((game, (game.replace("-", ""), *spellings(f"game.{game}"))) for game in GAMES)
    return next((game for game, words in names if word in words), None)


def _in_digits(words: str) -> str:
    """Turn "solo cinq" or "alleen vijf" into "solo 5"."""
    levelled = _meanings("solo", "duo")
    start = re.match(rf"({'|'.join(levelled)})(?:\s+([a-z]+))?", words)
    if start is None:
        return words
    level = numbers().get(start[2])
    return f"{levelled[start[1]]} {level or ''} {words[start.end(2 if level else 1) :]}"


def _compound(words: str, text: str) -> ContractMove | None:
    """Read a keyword and what follows it, with or without a small word between the two."""
    if ladder := re.match(r"(solo|duo)([0-9]{1,9})", squeezed(words)):
        rest = re.sub(r"\A[^0-9]*[0-9\s]*", "", words)
        suit = _look_up(suits(), rest)
        return suit and _ladder_bid(ladder[1], int(ladder[2]), suit, text)
    verb, rest = _verb_and_rest(words, text)
    if verb == "discard":
        card = _look_up(spelt_cards(), rest)
        return card and Discard(card)
    if verb == "trump" and squeezed(rest) in (*spellings("no_trump"), "sa"):
        return NameTrump(NO_TRUMP)
    suit = _look_up(suits(), rest) if verb else None
    return suit and (NameTrump(suit) if verb == "trump" else Join(suit))


def _verb_and_rest(words: str, text: str) -> tuple[str | None, str]:
    """Split off the verb. A whole word is tried first, or the s of "trumps" would be spades."""
    verbs, first = _meanings("join", "trump", "discard"), re.split("[^a-z]", words, maxsplit=1)[0]
    # In "joinS" the capital sets the suit apart, and in "discards7" the digit does.
    verb = first if re.search("[a-z]S|[sS][0-9]", text) else first.removesuffix("s")
    if verb in verbs:
        return verbs[verb], words[len(first) :]
    verb = next(filter(squeezed(words).startswith, verbs), "")
    return verbs.get(verb), squeezed(words).removeprefix(verb)


def _look_up(known: dict[str, T], words: str) -> T | None:
    return known.get(squeezed(words)) or known.get(squeezed(re.sub(_LINK, "", words)))


def _ladder_bid(word: str, level: int, suit: Suit, text: str) -> ContractMove:
    if not 1 <= level <= HIGHEST_DUO:
        raise parse_error("parse.level", text)
    if word == "duo":
        return Duo(level, suit)
    if level in _CHELEMS:
        raise parse_error("parse.chelem", text)
    return Solo(level, suit)


def plain_text(text: str) -> str:
    if len(require(text, str, "text")) > MAX_LENGTH:
        raise parse_error("parse.length", text)
    return without_accents(text)


def without_marks(text: str) -> str:
    """Drop a byte-order mark, and the end-of-file mark that DOS and Windows tools write."""
    return text.lstrip("\ufeff").rstrip("\x1a")


def parse_error(key: str, text: str, **details: object) -> ParseError:
    return ParseError(Phrase(key, text=quote(text), limit=MAX_LENGTH, **details))


@functools.cache
def _whole_words() -> dict[str, ContractMove]:
    moves: dict[str, ContractMove] = {"pass": Pass(), "no_trump": NameTrump(NO_TRUMP)}
    moves |= {str(kind): Special(kind) for kind in SPECIAL_KINDS}
    spelt = {text: move for meaning, move in moves.items() for text in spellings(meaning)}
    return spelt | {f"solo{level}": Special(kind) for level, kind in _CHELEMS.items()}


@functools.cache
def _meanings(*meanings: str) -> dict[str, str]:
    return {text: meaning for meaning in meanings for text in spellings(meaning)}
