"""Reading cards and moves as people type them."""

import functools
import re
import unicodedata

from whistcore._contract.terms import standard_terms
from whistcore._text.languages import LANGUAGES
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

MAX_LENGTH = 1000

_SYMBOLS = str.maketrans({"♤": "♠", "♧": "♣", "♢": "♦", "♡": "♥", "❤": "♥", "œ": "oe"})
# A lone attacker's target above the highest Solo has another name: "solo 7" is the Petit Chelem.
_CHELEMS = {
    terms.target: kind
    for kind in SPECIAL_KINDS
    if (terms := standard_terms(kind)).attackers == 1 and terms.target > HIGHEST_SOLO
}
_KEYWORD = (
    r"(?P<ladder>solo|duo)(?P<level>[0-9]{1,9})"
    r"|(?P<join>join|emballer|emballe)"
    r"|(?P<trump>trump|atout)"
    r"|(?P<discard>discard|ecarter|ecarte)"
)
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
    card = _cards().get(_squeezed(text))
    if card is None:
        raise _error("parse.card", text)
    return card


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
        squeezed = _squeezed(text)
        move = _cards().get(squeezed) or _whole_words().get(squeezed) or _compound(squeezed, text)
    if move is None:
        raise _error("parse.move", text)
    return move


def _compound(squeezed: str, text: str) -> Move | None:
    """Read a keyword and what follows it."""
    keyword = re.match(_KEYWORD, squeezed)
    if keyword is None:
        return None
    rest = squeezed[keyword.end() :]
    if keyword["discard"]:
        card = _cards().get(rest)
        return card and Discard(card)
    if keyword["trump"] and rest in (*_NO_TRUMP_WORDS, "sa"):
        return NameTrump(NO_TRUMP)
    suit = _suits().get(rest)
    if suit is None:
        return None
    if keyword["trump"]:
        return NameTrump(suit)
    if keyword["join"]:
        return Join(suit)
    return _ladder_bid(keyword["ladder"], int(keyword["level"]), suit, text)


def _ladder_bid(word: str, level: int, suit: Suit, text: str) -> Move:
    if not 1 <= level <= HIGHEST_DUO:
        raise _error("parse.level", text)
    if word == "duo":
        return Duo(level, suit)
    if level in _CHELEMS:
        raise _error("parse.chelem", text)
    return Solo(level, suit)


def _squeezed(text: str) -> str:
    """Drop case, accents, emoji styling, spaces and hyphens."""
    if len(require(text, str, "text")) > MAX_LENGTH:
        raise _error("parse.length", text)
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_SYMBOLS)
    kept = "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    # A hyphen joins words. Before a digit it would be a minus sign.
    return "".join(re.sub(r"(?<=[a-z0-9])[-_‐–](?![0-9])", "", kept).split())


def _error(key: str, text: str) -> ParseError:
    details = {"text": quote(text), "limit": MAX_LENGTH}
    error = ParseError(LANGUAGES["en"][key].format(**details))
    error._translations = {lang: words[key].format(**details) for lang, words in LANGUAGES.items()}
    return error


@functools.cache
def _canonical() -> dict[str, Move]:
    return {str(move): move for move in MOVES}


@functools.cache
def _whole_words() -> dict[str, Move]:
    return {
        **dict.fromkeys(("pass", "passe", "passer"), Pass()),
        **{_squeezed(str(kind)): Special(kind) for kind in SPECIAL_KINDS},
        **{f"solo{level}": Special(kind) for level, kind in _CHELEMS.items()},
        **dict.fromkeys(_NO_TRUMP_WORDS, NameTrump(NO_TRUMP)),
        "piccolo": Special(ContractKind.PICOLO),
        "grandchelem": Special(ContractKind.CHELEM),
    }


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
    return _squeezed(LANGUAGES[lang][key].split()[member._index])
