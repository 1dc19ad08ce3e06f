"""What each word that people type stands for, in every language."""

import functools
import re
import unicodedata
from collections.abc import Mapping

from whistcore._values.cards import Card, Rank, Suit

_SYMBOLS = str.maketrans({"♤": "♠", "♧": "♣", "♢": "♦", "♡": "♥", "❤": "♥", "œ": "oe"})
_PRONOUN = r"\A(?:je\s*|j\s*['’ʼ‘`]?\s*(?=e[mc]|att|acc)|ik?\s+)?(?:(?:ga|speel|vais)\s+)?"
LINKS = ("a", "en", "in", "met", "le", "la", "the")  # Small words before a suit or a card.


def without_accents(text: str) -> str:
    """Drop case, accents and emoji styling, and turn hyphens into spaces."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_SYMBOLS)
    kept = "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    # A hyphen joins words. Before a digit it would be a minus sign.
    return re.sub(r"(?<=[a-z0-9])[-_‐–](?![0-9])", " ", kept)


def without_pronoun(words: str) -> str:
    """Drop the start of "je passe" or "ik ga mee"."""
    return re.sub(_PRONOUN, "", words.strip())


def words_in(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+|\S", text)


def squeezed(words: str) -> str:
    return "".join(words.split())


@functools.lru_cache(maxsize=1024)
def spellings(meaning: str) -> tuple[str, ...]:
    """List the words for a game, a call or a contract, plain and squeezed, the longest first."""
    found = {meaning}
    for lang, messages in _languages().items():
        written = messages.get(meaning) or messages.get(f"contract.{meaning}", "")
        found.update([written.partition("{")[0], *_also(lang, meaning)])
    plain = {squeezed(without_accents(text)) for text in found if text}
    return tuple(sorted(plain, key=lambda text: (-len(text), text)))


@functools.cache
def numbers() -> dict[str, int]:
    lists = (without_accents(words["number_words"]).split() for words in _languages().values())
    return {word: number for words in lists for number, word in enumerate(words, 1)}


@functools.cache
def suits() -> dict[str, Suit]:
    return {
        name: suit
        for suit in Suit
        for lang in _languages()
        for name in (suit.value.lower(), *_suit_names(lang, suit))
    }


@functools.cache
def spelt_cards() -> dict[str, Card]:
    spelt = {}
    for suit in Suit:
        letter = suit.value.lower()
        for rank in Rank:
            english = {str(rank).lower(), _word("en", "rank_letters", rank)}
            words = {_word(lang, "rank_words", rank) for lang in _languages()}
            words.update(_also("nl", rank.name.lower()))
            texts = [text for r in english for text in (r + letter, letter + r)]
            for lang in _languages():
                # A French letter never goes with a suit's letter, where D is diamonds. Nor does it
                # with a Dutch suit, where V would be meant for the queen.
                french = _word("en" if lang == "nl" else "fr", "rank_letters", rank)
                pairs = [
                    (r, s) for r in {french, *english, *words} for s in _suit_names(lang, suit)
                ]
                texts += [r + link + s for r, s in pairs for link in ("", "of", "de", "van")]
                texts += [s + r for r, s in pairs]
            spelt.update(dict.fromkeys(texts, Card(rank, suit)))
    return spelt


@functools.cache
def _languages() -> dict[str, Mapping[str, str]]:
    """Load the languages on first use, to keep ``import whistcore`` quick."""
    from whistcore._text.languages import LANGUAGES, SPOKEN  # noqa: PLC0415

    also = {lang: {f"also.{key}": text for key, text in SPOKEN[lang].items()} for lang in SPOKEN}
    return {lang: {**messages, **also[lang]} for lang, messages in LANGUAGES.items()}


def _suit_names(lang: str, suit: Suit) -> list[str]:
    word = _word(lang, "suit_words", suit).removesuffix("s")
    plural = word + ("x" if word.endswith("eau") else "s")
    return [suit.symbol, word, plural, *_also(lang, suit.name.lower())]


def _word(lang: str, key: str, member: Rank | Suit) -> str:
    return without_accents(_languages()[lang][key].split()[member._index])


def _also(lang: str, meaning: str) -> list[str]:
    return [word for word in _languages()[lang].get(f"also.{meaning}", "").split(", ") if word]
