"""From a board's tokens to its tags and its play section."""

import itertools
import re
from collections.abc import Iterator, Mapping

import attrs

from whistcore._values.checks import quote
from whistcore.pbn._scanning import BoardError, Token

MAX_TAG_NAMES = 1000

# The tags that every exported board has, in their order. None is followed by a section.
MANDATORY = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer"),
    *("Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_TAG_PAIR = re.compile(r'\[\n(\w+)\n"((?:[^"\\]|\\.)*)"\n\]')


@attrs.frozen(eq=False, repr=False)
class Tags(Mapping[str, str]):
    """A hashable mapping, in the order of the file."""

    _pairs: tuple[tuple[str, str], ...]

    def __getitem__(self, name: str) -> str:
        for key, value in self._pairs:
            if key == name:
                return value
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def __hash__(self) -> int:
        return hash(frozenset(self._pairs))

    def __repr__(self) -> str:
        return repr(dict(self._pairs))


class Inheritance:
    """The values that earlier boards pass on through ``#`` and ``##``."""

    def __init__(self) -> None:
        self._latest: dict[str, str] = {}
        self.standing: dict[str, str] = {}

    def resolve(self, name: str, value: Token) -> Token:
        if name not in self._latest and len(self._latest) == MAX_TAG_NAMES:
            raise BoardError(value.line, f"a file may use up to {MAX_TAG_NAMES:,} tag names")
        text = value.text
        if text == "#":
            text = self._latest.get(name, "")
        elif text == "##":
            text = self.standing[name] = self._latest.get(name, "")
        elif text.startswith("##"):
            text = self.standing[name] = text[2:]
        self._latest[name] = text
        return Token(text, value.line)

    def lose(self, names: list[Token]) -> None:
        """Make a malformed tag's value unknown, so that nobody inherits an older one."""
        self._latest.update((name.text, "?") for name in names if name.text in self._latest)


class Sections:
    """One board's tag values and the tokens of its play."""

    def __init__(self) -> None:
        self._values: dict[str, Token] = {}
        self._notes: list[str] = []
        self._seen: set[str] = set()
        self._section = ""
        self.play: list[Token] = []

    def read(self, tokens: list[Token], inheritance: Inheritance) -> None:
        """Read on past a fault, since later boards may inherit this one's other tags."""
        starts = [at for at, token in enumerate(tokens) if token.text == "["]
        faults = []
        for start, end in itertools.pairwise(sorted({0, *starts, len(tokens)})):
            try:
                self._read_tag_and_section(tokens[start:end], inheritance)
            except BoardError as fault:
                faults.append(fault)
        if faults:
            raise faults[0]
        for name, text in inheritance.standing.items():
            self._values.setdefault(name, Token(text, tokens[0].line))

    def _read_tag_and_section(self, tokens: list[Token], inheritance: Inheritance) -> None:
        if tokens[0].text == "[":
            pair = _TAG_PAIR.fullmatch("\n".join(token.text for token in tokens[:4]))
            if pair is None:
                inheritance.lose(tokens[1:2])
                found = quote(" ".join(token.text for token in tokens[:4]))
                raise BoardError(tokens[0].line, f'a tag must be [Name "value"], not {found}')
            value = Token(re.sub(r'\\(["\\])', r"\1", pair[2]), tokens[0].line)
            self._add(pair[1], value, inheritance)
            tokens = tokens[4:]
        if self._section == "Play":
            self.play += tokens
        elif tokens and self._section in ("", *MANDATORY):
            problem = f'expected a tag such as [Deal "..."], not {quote(tokens[0].text)}'
            raise BoardError(tokens[0].line, problem)

    def known(self, name: str) -> Token | None:
        """Find a tag's value, in any case, unless it is empty or ``?``."""
        for key, (text, line) in self._values.items():
            if key.lower() == name.lower() and text.strip() not in ("", "?"):
                return Token(text.strip(), line)
        return None

    def tags(self) -> Tags:
        values = {name: value.text for name, value in self._values.items()}
        if self._notes:
            values["Note"] = "\n".join(self._notes)
        return Tags(tuple(values.items()))

    def _add(self, name: str, value: Token, inheritance: Inheritance) -> None:
        if name == "Note":
            self._notes.append(value.text)
            return
        self._section = name.title()
        if self._section not in self._seen:
            self._seen.add(self._section)
            self._values[name] = inheritance.resolve(name, value)
        elif self._section in ("Deal", "Play"):
            # The standard ignores a repeated tag, but here that would lose a board.
            inheritance.resolve(name, value)
            problem = f"a second {name} tag: boards must have an empty line between them"
            raise BoardError(value.line, problem)
