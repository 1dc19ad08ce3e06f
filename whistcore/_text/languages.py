"""What a caller chooses for a text: its language, and the players' names."""

import re
from collections.abc import Mapping

from whistcore._text import dutch, english, french
from whistcore._values.checks import quote, require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.phrases import listed
from whistcore._values.seats import Seat

LANGUAGES: dict[str, Mapping[str, str]] = {
    "en": english.MESSAGES,
    "fr": french.MESSAGES,
    "nl": dutch.MESSAGES,
}
# Other words for a game, a call, a contract, a rank or a suit, which are read and never written.
SPOKEN: dict[str, Mapping[str, str]] = {
    "en": english.SPOKEN,
    "fr": french.SPOKEN,
    "nl": dutch.SPOKEN,
}

# In a name, controls could start a line, steer a terminal or turn the rest of a line around.
# XML also lacks the surrogates and the last two.
_NOT_TEXT = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def require_language(lang: str) -> str:
    if require(lang, str, "lang") not in LANGUAGES:
        known = listed([*map(repr, LANGUAGES)], "either")
        raise SetupError(f"lang must be {known}, not {quote(lang)}")
    return lang


def stem_and_level(name: str) -> tuple[str, str]:
    """Split a contract's name, such as "duo 8", at the number that ends it, if one does."""
    stem, _, level = name.rpartition(" ")
    return (stem, level) if stem and level.isdecimal() else (name, "")


def as_text(text: str) -> str:
    return re.sub(_NOT_TEXT, "\ufffd", text)


def checked_names(names: Mapping[Seat, str] | None) -> dict[Seat, str]:
    if not isinstance(names, Mapping | None):
        raise wrong_type("names", "a mapping of Seat to str", names)
    return {
        require(seat, Seat, "a key of names"): as_text(require(name, str, "a name"))
        for seat, name in (names or {}).items()
    }
