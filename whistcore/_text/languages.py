"""Choosing a language."""

from collections.abc import Mapping

from whistcore._text import english, french
from whistcore._values.checks import quote, require
from whistcore._values.errors import SetupError

LANGUAGES: dict[str, Mapping[str, str]] = {"en": english.MESSAGES, "fr": french.MESSAGES}


def require_language(lang: str) -> str:
    if require(lang, str, "lang") not in LANGUAGES:
        raise SetupError(f"lang must be {' or '.join(map(repr, LANGUAGES))}, not {quote(lang)}")
    return lang
