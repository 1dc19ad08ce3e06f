"""From a board's sections to its tags, with the values that it inherits, and its play."""

from collections import ChainMap
from collections.abc import Iterator

from whistcore._values.mappings import FrozenMapping
from whistcore.pbn._grouping import Section, not_a_tag
from whistcore.pbn._notation import MANDATORY
from whistcore.pbn._scanning import BoardError, Tag, Token

MAX_TAG_NAMES = 1000
MAX_VALUE_LENGTH = 1000  # Of a tag that is interpreted, which later boards may inherit.
_MOST_LAYERS = 32


class Tags(FrozenMapping[str, str]):
    """A board's own tags, in the order of the file, and then those that ``##`` gives it."""

    __slots__ = ("_layers",)
    _layers: ChainMap[str, str]

    def __init__(self, layers: ChainMap[str, str]) -> None:
        object.__setattr__(self, "_layers", layers)

    def __getitem__(self, name: str) -> str:
        return self._layers[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._layers.maps[0], *self._layers]))

    def __len__(self) -> int:
        return len(self._layers)

    def __reduce__(self) -> tuple[object, ...]:
        return Tags, (self._layers,)


class Inheritance:
    """The values that earlier boards pass on through ``#`` and ``##``.

    Boards share the standing values, so that a long heading is not copied into each.
    """

    def __init__(self) -> None:
        self._latest: dict[str, str] = {}
        self._standing_names: dict[str, str] = {}  # By the name's title case.
        self._layers: ChainMap[str, str] = ChainMap()  # Boards hold these, so none ever changes.
        self._changes: dict[str, str] = {}

    def resolve(self, tag: Tag) -> str:
        if tag.name not in self._latest and len(self._latest) == MAX_TAG_NAMES:
            raise BoardError(tag.line, f"a file may use up to {MAX_TAG_NAMES:,} tag names")
        text = tag.value
        if text.startswith("##"):
            self._standing_names[tag.name.title()] = tag.name
            self._changes[tag.name] = ""
        inherited = self._latest.get(tag.name, "")
        return self._define(tag.name, inherited if text in ("#", "##") else text.removeprefix("##"))

    def lose(self, name: str) -> None:
        """Make a malformed tag's value unknown, so that nobody inherits an older one."""
        if name in self._latest:
            self._define(name, "?")

    def _define(self, name: str, text: str) -> str:
        is_news = name in self._changes or self._latest.get(name) != text
        if is_news and self._standing_names.get(name.title()) == name:
            self._changes[name] = text
        self._latest[name] = text
        return text

    def standing(self, key: str) -> str:
        return self._latest.get(self._standing_names.get(key, ""), "")

    def all_standing(self) -> ChainMap[str, str]:
        if self._changes:
            if len(self._layers.maps) == _MOST_LAYERS:
                self._layers = ChainMap(dict(self._layers))
            self._layers, self._changes = self._layers.new_child(self._changes), {}
        return self._layers


class BoardText:
    """One board's tag values and the text of its play. It is valid until the next is read."""

    def __init__(self, inheritance: Inheritance) -> None:
        self._inheritance = inheritance
        self._by_name: dict[str, str] = {}
        self._by_key: dict[str, Token] = {}
        self._notes: list[str] = []
        self._line = 0
        self.play: list[Token] = []

    def read(self, sections: list[Section]) -> None:
        """Take in a board's tags. A fault is raised last, as later boards may inherit the rest."""
        self._line, first_fault = sections[0].tag.line, None
        for section in sections:
            try:
                self._add(section)
            except BoardError as fault:
                first_fault = first_fault or fault
        if first_fault:
            raise first_fault

    def _add(self, section: Section) -> None:
        tag, key = section.tag, section.key
        if tag.problem:
            self._inheritance.lose(tag.name)
            raise BoardError(tag.line, tag.problem)
        if key == "Note":
            self._notes.append(tag.value)
        elif key not in self._by_key:  # The standard ignores a repeated tag.
            self._by_name[tag.name] = text = self._inheritance.resolve(tag)
            self._by_key[key] = Token(text, tag.line)
        if key == "Play":
            self.play += section.text
        elif section.text and key in MANDATORY:
            raise not_a_tag(section.text[0])

    def value(self, name: str) -> Token:
        """Find a tag's value, whatever the case of its name."""
        key = name.title()
        return self._by_key.get(key) or Token(self._inheritance.standing(key), self._line)

    def known(self, name: str) -> Token | None:
        """Find a value that is to be interpreted, unless it is empty or ``?``."""
        text, line = self.value(name)
        if len(text) > MAX_VALUE_LENGTH:
            raise BoardError(line, f"a {name} may have up to {MAX_VALUE_LENGTH:,} characters")
        return None if text.strip() in ("", "?") else Token(text.strip(), line)

    def tags(self) -> Tags:
        notes = {"Note": "\n".join(self._notes)} if self._notes else {}
        return Tags(self._inheritance.all_standing().new_child(self._by_name | notes))
