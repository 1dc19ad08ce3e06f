"""What a caller chooses for a text: its language, and the players' names."""

import re
from collections.abc import Mapping

from whistcore._text import english, french
from whistcore._values.checks import quote, require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.seats import Seat

LANGUAGES: dict[str, Mapping[str, str]] = {"en": english.MESSAGES, "fr": french.MESSAGES}

# In a name, controls could start a line, steer a terminal or turn the rest of a line around.
# XML also lacks the surrogates and the last two.
_NOT_TEXT = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def require_language(lang: str) -> str:
    if require(lang, str, "lang") not in LANGUAGES:
        raise SetupError(f"lang must be {' or '.join(map(repr, LANGUAGES))}, not {quote(lang)}")
    return lang


def as_text(text: str) -> str:
    return re.sub(_NOT_TEXT, "\ufffd", text)


def checked_names(names: Mapping[Seat, str] | None) -> dict[Seat, str]:
    if not isinstance(names, Mapping | None):
        raise wrong_type("names", "a mapping of Seat to str", names)
    return {
        require(seat, Seat, "a key of names"): as_text(require(name, str, "a name"))
        for seat, name in (names or {}).items()
    }
