"""Writing to a terminal, a pipe, or a console that knows no suit symbols."""

import enum
import os
import re
import sys
import unicodedata
from typing import TextIO

import whistcore as wc
from whistcore._cli.system import switch_colour_on
from whistcore._cli.words import WORDS
from whistcore._text.describing import Thing

_PLAIN = {"−": "-", "×": "x", "±": "+/-", "œ": "oe"}
_FRENCH_SUITS = dict(zip("♠♣♦♥", ("pique", "trefle", "carreau", "coeur"), strict=True))
_ENGLISH_SUITS = {suit.symbol: str(suit) for suit in wc.Suit}


class Status(enum.IntEnum):
    OK = 0
    FAILED = 1
    MISUSE = 2
    INTERRUPTED = 130


class MisuseError(Exception):
    """The command cannot be carried out as it was given."""


class Console:
    def __init__(self, stream: TextIO, lang: str) -> None:
        self.lang = lang
        self._stream = stream
        is_dumb = os.environ.get("TERM") == "dumb"
        wants_colour = stream.isatty() and not os.environ.get("NO_COLOR") and not is_dumb
        self._has_colour = wants_colour and switch_colour_on(stream)

    def words(self, key: str, **details: object) -> str:
        return WORDS[self.lang][key].format(**details)

    def describe(self, thing: Thing) -> str:
        return wc.describe(thing, self.lang)

    def say(self, text: str = "", end: str = "\n") -> None:
        if self._has_colour:
            text = re.sub("(?:10|[2-9JQKAVDR])?[♥♦]", "\x1b[31m\\g<0>\x1b[39m", text)
        self._stream.write(re.sub(r"[^\x00-\x7f]", self._encodable, text) + end)
        self._stream.flush()

    def heading(self, text: str) -> None:
        self.say(f"\n\x1b[1m{text}\x1b[22m" if self._has_colour else f"\n{text}")

    def can_show(self, text: str) -> bool:
        return text.isprintable() and all(map(self._can_encode, text))

    def _can_encode(self, char: str) -> bool:
        return bool(char.encode(self._stream.encoding or "utf-8", errors="ignore"))

    def _encodable(self, found: re.Match[str]) -> str:
        """Respell what the console lacks, so that a move can still be typed back as shown."""
        char = found[0]
        if self._can_encode(char):
            return char
        if char in _ENGLISH_SUITS and self.lang != "fr":  # A French rank needs the suit's name.
            return _ENGLISH_SUITS[char]
        if char in _FRENCH_SUITS:
            follows_a_rank = found.string[found.start() - 1 : found.start()].isalnum()
            return "-" * follows_a_rank + _FRENCH_SUITS[char]
        unaccented = unicodedata.normalize("NFKD", char).encode("ascii", errors="ignore").decode()
        return _PLAIN.get(char) or unaccented or "?"


def printable(text: object) -> str:
    """Keep a file's name, or anything else of the user's, from steering the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:30}\r", end="", file=sys.stderr, flush=True)
