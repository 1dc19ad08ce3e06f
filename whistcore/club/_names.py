"""Players' names, which are found however they are typed, and figures by name."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from whistcore._values.checks import plain, quote, read_up_to, require
from whistcore._values.errors import SetupError
from whistcore._values.mappings import FrozenMapping
from whistcore._values.phrases import Phrase, listed

LONGEST_NAME = 100
MOST_NAMES = 200

Spellings = Mapping[str, str]  # Each name as it is shown, by its key.


def key_of(name: str) -> str:
    """Drop a name's case, its spare spaces, and the way in which its accents are encoded."""
    words = unicodedata.normalize("NFD", name).casefold().split()
    return unicodedata.normalize("NFD", " ".join(words))


def is_visible(name: str) -> bool:
    return any(char.isprintable() and not char.isspace() for char in name)


def checked_name(name: str) -> str:
    name = plain(require(name, str, "a name")).strip()
    if len(name) > LONGEST_NAME or not is_visible(name):
        raise SetupError(Phrase("error.name_length", name=quote(name), limit=LONGEST_NAME))
    return name


def distinct(names: Iterable[str], what: str, most: int) -> dict[str, str]:
    """Read a caller's names, of which there may be one too many, and give their spellings."""
    found: dict[str, str] = {}
    for name in map(checked_name, read_up_to(names, what, most)):
        if (key := key_of(name)) in found:
            raise SetupError(Phrase("error.name_twice", name=quote(name)))
        found[key] = name
    return found


def find(name: str, among: Spellings, error: str = "error.unknown_name") -> str:
    """Return the spelling of a name, or say which names there are."""
    if shown := among.get(key_of(name := checked_name(name))):
        return shown
    names = listed([*map(quote, among.values())], "both")
    raise SetupError(Phrase(error, name=quote(name), names=names))


class ByName(FrozenMapping[str, int]):
    """Points for some names, each of which is found however it is typed. They are 0 by default."""

    __slots__ = ("_points", "_spellings")
    _points: Mapping[str, int]
    _spellings: Spellings

    def __init__(self, spellings: Spellings, points: Mapping[str, int]) -> None:
        object.__setattr__(self, "_spellings", spellings)
        object.__setattr__(self, "_points", points)

    def __getitem__(self, name: str) -> int:
        shown = self._spellings.get(key_of(name)) if isinstance(name, str) else None
        if shown is None:
            raise KeyError(name)
        return self._points.get(shown, 0)

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings.values())

    def __len__(self) -> int:
        return len(self._spellings)

    def __reduce__(self) -> tuple[object, ...]:
        return ByName, (self._spellings, self._points)
