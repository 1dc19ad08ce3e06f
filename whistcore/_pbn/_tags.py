"""From a board's tokens to its tags and its play section."""

import re
from collections.abc import Iterator, Mapping

import attrs

from whistcore._pbn._tokens import BoardError, Token
from whistcore._values._checks import quote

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


class Sections:
    """One board's tag values and the tokens of its play."""

    def __init__(self) -> None:
        self._values: dict[str, Token] = {}
        self._notes: list[str] = []
        self.play: list[Token] = []

    def read(self, tokens: list[Token], inheritance: Inheritance) -> None:
        section, at = "", 0
        while at < len(tokens):
            if tokens[at].text == "[":
                name, value = _tag_pair(tokens[at : at + 4])
                is_new = self._add(name, value, inheritance)
                if name != "Note":
                    section = name.title() if is_new else "a repeated tag"
                at += 4
                continue
            if section == "Play":
                self.play.append(tokens[at])
            elif not section or section in MANDATORY:
                problem = f'expected a tag such as [Deal "..."], not {quote(tokens[at].text)}'
                raise BoardError(tokens[at].line, problem)
            at += 1
        for name, text in inheritance.standing.items():
            self._values.setdefault(name, Token(text, tokens[0].line))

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

    def _add(self, name: str, value: Token, inheritance: Inheritance) -> bool:
        if name == "Note":
            self._notes.append(value.text)
        elif name not in self._values:
            self._values[name] = inheritance.resolve(name, value)
            return True
        elif name in ("Deal", "Play"):
            # The standard ignores a repeated tag, but here that would lose a board.
            problem = f"a second {name} tag: boards must have an empty line between them"
            raise BoardError(value.line, problem)
        return False


def _tag_pair(tokens: list[Token]) -> tuple[str, Token]:
    pair = _TAG_PAIR.fullmatch("\n".join(token.text for token in tokens))
    if pair is None:
        found = quote(" ".join(token.text for token in tokens))
        raise BoardError(tokens[0].line, f'a tag must be [Name "value"], not {found}')
    return pair[1], Token(re.sub(r'\\(["\\])', r"\1", pair[2]), tokens[0].line)
