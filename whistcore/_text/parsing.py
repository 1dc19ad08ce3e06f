"""Reading cards and moves as people type them."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterator
from typing import TypeVar

from whistcore._contract.terms import standard_terms
from whistcore._text.languages import LANGUAGES
from whistcore._tricks.dealing import HAND
from whistcore._values.cards import NO_TRUMP, Card, Rank, Suit
from whistcore._values.checks import quote, require
from whistcore._values.errors import ParseError
from whistcore._values.moves import (
    HIGHEST_DUO,
    HIGHEST_SOLO,
    MOVES,
    SPECIAL_KINDS,
    ContractKind,
    Discard,
    Duo,
    Join,
    Move,
    NameTrump,
    Pass,
    Solo,
    Special,
)
from whistcore._values.phrases import Phrase

T = TypeVar("T")

MAX_LENGTH = 1000
DOTTED_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)

_SYMBOLS = str.maketrans({"♤": "♠", "♧": "♣", "♢": "♦", "♡": "♥", "❤": "♥", "œ": "oe"})
# A lone attacker's target above the highest Solo has another name: "solo 7" is the Petit Chelem.
_CHELEMS = {
    terms.target: kind
    for kind in SPECIAL_KINDS
    if (terms := standard_terms(kind)).attackers == 1 and terms.target > HIGHEST_SOLO
}
_VERBS = {
    **dict.fromkeys(("join", "emballer", "emballe"), "join"),
    **dict.fromkeys(("trump", "atout"), "trump"),
    **dict.fromkeys(("discard", "ecarter", "ecarte"), "discard"),
}
_PRONOUN = r"\A(?:je\s*|j\s*['’ʼ‘`]?\s*(?=e[mc]))"
_LINK = r"\A\s*(?:(?:a|en|in|le|la|the)\b|l\s*['’ʼ‘`])"
_NO_TRUMP_WORDS = ("nt", "notrump", "notrumps", "sansatout")


def parse_card(text: str) -> Card:
    """Read a card, in English or French.

    Args:
        text: Such as ``KH``, ``h10``, ``R♥``, ``king of hearts`` or ``roi de cœur``.

    Returns:
        The card.

    Raises:
        ParseError: The text is not a card, or is over 1,000 characters long.

    >>> wc.parse_card("dame de pique")
    Card(Rank.QUEEN, Suit.SPADES)
    """
    card = _cards().get(_squeezed(_plain(text)))
    if card is None:
        raise _error("parse.card", text)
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
    plain = _plain(text)
    read = dotted_hand(_squeezed(plain)) if "." in plain else _listed_cards(text)
    if read is None:
        raise _error("parse.dotted", text)
    cards: list[Card] = []
    for card in read:
        if card in cards:
            raise ParseError(Phrase("error.card_twice", cards=HAND, card=card))
        cards.append(card)
    return tuple(sorted(cards))


def _listed_cards(text: str) -> Iterator[Card]:
    for part in text.split(","):
        whole = _cards().get(_squeezed(_plain(part)))
        yield from [whole] if whole else map(parse_card, part.split())


def dotted_hand(text: str) -> list[Card] | None:
    """Read a hand such as AK2.QJT9.876.543, if it is one. A void is empty, or a dash."""
    suits = re.fullmatch(r"\.".join(["(-|(?:10|[2-9TJQKA])*)"] * 4), text.upper())
    return suits and [
        parse_card(f"{rank}{suit}")
        for suit, ranks in zip(DOTTED_ORDER, suits.groups(), strict=True)
        for rank in ranks.replace("10", "T").strip("-")
    ]


def parse_move(text: str) -> Move:
    """Read any move, in English or French. Whether it is legal is for the verbs to say.

    Args:
        text: A card, or such as ``pass``, ``solo 5 ♥``, ``emballer ♦`` or ``sans atout``.

    Returns:
        The move.

    Raises:
        ParseError: The text is not a move, or is over 1,000 characters long.

    >>> wc.parse_move("Solo 5 ♥")
    Solo(level=5, suit=Suit.HEARTS)
    """
    move = _canonical().get(require(text, str, "text"))
    if move is None:
        words = _in_digits(re.sub(_PRONOUN, "", _plain(text).strip()))
        squeezed = _squeezed(words)
        move = _cards().get(squeezed) or _whole_words().get(squeezed) or _compound(words, text)
    if move is None:
        raise _error("parse.move", text)
    return move


def contract_named(text: str) -> str | None:
    """Read a contract without its suit, in the words that a move may have, and give its name."""
    words = _squeezed(_in_digits(_plain(text).strip()))
    if isinstance(move := _whole_words().get(words), Special):
        return str(move)
    ladder = re.fullmatch("(solo|duo)([0-9]?)", words)
    return ladder and " ".join(ladder.groups()).strip()


def _in_digits(words: str) -> str:
    """Turn "solo cinq" into "solo 5"."""
    level = re.match(r"(solo|duo)\s+([a-z]+)", words)
    if level is None or level[2] not in _numbers():
        return words
    return f"{level[1]} {_numbers()[level[2]]} {words[level.end() :]}"


def _compound(words: str, text: str) -> Move | None:
    """Read a keyword and what follows it, with or without a small word between the two."""
    if ladder := re.match(r"(solo|duo)([0-9]{1,9})", _squeezed(words)):
        rest = re.sub(r"\A[^0-9]*[0-9\s]*", "", words)
        suit = _look_up(_suits(), rest)
        return suit and _ladder_bid(ladder[1], int(ladder[2]), suit, text)
    verb, rest = _verb_and_rest(words, text)
    if verb == "discard":
        card = _look_up(_cards(), rest)
        return card and Discard(card)
    if verb == "trump" and _squeezed(rest) in (*_NO_TRUMP_WORDS, "sa"):
        return NameTrump(NO_TRUMP)
    suit = _look_up(_suits(), rest) if verb else None
    return suit and (NameTrump(suit) if verb == "trump" else Join(suit))


def _verb_and_rest(words: str, text: str) -> tuple[str | None, str]:
    """Split off the verb. A whole word is tried first, or the s of "trumps" would be spades."""
    first = re.split("[^a-z]", words, maxsplit=1)[0]
    # In "joinS" the capital sets the suit apart, and in "discards7" the digit does.
    verb = first if re.search("[a-z]S|[sS][0-9]", text) else first.removesuffix("s")
    if verb in _VERBS:
        return _VERBS[verb], words[len(first) :]
    squeezed = _squeezed(words)
    verb = next(filter(squeezed.startswith, _VERBS), "")
    return _VERBS.get(verb), squeezed.removeprefix(verb)


def _look_up(spellings: dict[str, T], words: str) -> T | None:
    return spellings.get(_squeezed(words)) or spellings.get(_squeezed(re.sub(_LINK, "", words)))


def _ladder_bid(word: str, level: int, suit: Suit, text: str) -> Move:
    if not 1 <= level <= HIGHEST_DUO:
        raise _error("parse.level", text)
    if word == "duo":
        return Duo(level, suit)
    if level in _CHELEMS:
        raise _error("parse.chelem", text)
    return Solo(level, suit)


def _plain(text: str) -> str:
    if len(require(text, str, "text")) > MAX_LENGTH:
        raise _error("parse.length", text)
    return without_accents(text)


def without_accents(text: str) -> str:
    """Drop case, accents and emoji styling, and turn hyphens into spaces."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_SYMBOLS)
    kept = "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    # A hyphen joins words. Before a digit it would be a minus sign.
    return re.sub(r"(?<=[a-z0-9])[-_‐–](?![0-9])", " ", kept)


def without_marks(text: str) -> str:
    """Drop a byte-order mark, and the end-of-file mark that DOS and Windows tools write."""
    return text.lstrip("\ufeff").rstrip("\x1a")


def _squeezed(words: str) -> str:
    return "".join(words.split())


def _error(key: str, text: str) -> ParseError:
    return ParseError(Phrase(key, text=quote(text), limit=MAX_LENGTH))


@functools.cache
def _canonical() -> dict[str, Move]:
    return {str(move): move for move in MOVES}


@functools.cache
def _whole_words() -> dict[str, Move]:
    return {
        **dict.fromkeys(("pass", "passe", "passer"), Pass()),
        **{_squeezed(_plain(str(kind))): Special(kind) for kind in SPECIAL_KINDS},
        **{f"solo{level}": Special(kind) for level, kind in _CHELEMS.items()},
        **dict.fromkeys(_NO_TRUMP_WORDS, NameTrump(NO_TRUMP)),
        "piccolo": Special(ContractKind.PICOLO),
        "grandchelem": Special(ContractKind.CHELEM),
    }


@functools.cache
def _numbers() -> dict[str, int]:
    ranks = [rank for rank in Rank if rank <= Rank.TEN]
    words = {_spelling(lang, "rank_words", r): r.value for lang in LANGUAGES for r in ranks}
    return words | {"one": 1, "un": 1}


@functools.cache
def _suits() -> dict[str, Suit]:
    return {name: suit for suit in Suit for name in (suit.value.lower(), *_suit_names(suit))}


@functools.cache
def _cards() -> dict[str, Card]:
    cards = {}
    for suit in Suit:
        letter, names = suit.value.lower(), _suit_names(suit)
        for rank in Rank:
            english = {str(rank).lower(), _spelling("en", "rank_letters", rank)}
            words = {_spelling(lang, "rank_words", rank) for lang in LANGUAGES}
            # French letters never go with a suit letter: D would be both dame and diamonds.
            ranks = english | words | {_spelling("fr", "rank_letters", rank)}
            spellings = [r + link + s for r in ranks for s in names for link in ("", "of", "de")]
            spellings += [s + r for r in ranks for s in names]
            spellings += [text for r in english for text in (r + letter, letter + r)]
            cards.update(dict.fromkeys(spellings, Card(rank, suit)))
    return cards


def _suit_names(suit: Suit) -> list[str]:
    words = [_spelling(lang, "suit_words", suit).removesuffix("s") for lang in LANGUAGES]
    return [suit.symbol, *words, *(word + ("x" if word.endswith("eau") else "s") for word in words)]


def _spelling(lang: str, key: str, member: Rank | Suit) -> str:
    return _plain(LANGUAGES[lang][key].split()[member._index])
