"""From lines to tags, the text between them and empty lines, without comments or escape lines.

No pattern looks past the start of the next tag, so the time is in proportion to the input.
"""

import collections
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistcore._values.checks import quote
from whistcore._values.errors import RecordError
from whistcore.pbn._lines import MAX_BOARD_LENGTH

_STRING = r'[^"\\]*+(?:\\.[^"\\]*+)*+'
_TAG = rf"""
    \[ \s*+ (?P<name>\w++) \s*+ (?:
        " (?P<value>{_STRING}) " \s*+ \]
      | " (?P<careless> (?: (?! \[ \s*+ \w++ \s*+ " ) . )*? ) " \s*+ \]  # Nothing is escaped.
      | (?<=\s) (?P<bare> [^]["{{;]++ ) \]
    )
"""
_WHOLE_TAG = re.compile(_TAG, re.VERBOSE)
_START_OF_A_TAG = re.compile(rf'\[\s*+(?:(\w++)\s*+(?:"{_STRING}"\s*+)?)?')
_PIECE = re.compile(
    rf"""
      {_TAG}
    | ;.*                      # A comment to the end of the line.
    | \{{ [^}}]*+ \}}?         # A comment, which may go on over later lines.
    | \[++
    | (?: [^\[";{{]++          # Text, with any strings. One that is left open ends at the next tag.
        | " (?: [^]"\\]++ | \\. | \] (?! \s*+ \[ [A-Z]\w*+ \s*+ " ) )*+ "?
      )++
    """,
    re.VERBOSE,
)
_DEAL = re.compile(r'\[\s*+deal\s*+"', re.IGNORECASE)
_EMBEDDING = ("<PBN>", "</PBN>")


class Token(NamedTuple):
    text: str
    line: int


class Tag(NamedTuple):
    """A tag, or with a ``problem`` whatever cannot be read where one was expected."""

    name: str
    value: str
    line: int
    problem: str = ""
    is_bare: bool = False  # Its value has no quotes, so it may be just words in brackets.


class BoardError(Exception):
    """A fault at a line of a file. The reader of boards adds which board it is in."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line

    def in_board(self, name: str) -> RecordError:
        error = RecordError(f"{name}, line {self.line}: {self}")
        error.__cause__ = self.__cause__
        return error


def too_long(line: int) -> BoardError:
    """Make the error for an overlong board. Reading stops there, as the next cannot be found."""
    return BoardError(line, f"the board is too long: the limit is {MAX_BOARD_LENGTH:,} characters")


class Scanner:
    """An iterable of tags and text, with ``None`` for an empty line."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.length = 0  # Of the board so far. Whoever sees a board end sets it back.
        self._unread = enumerate(lines, 1)
        self._to_reread: collections.deque[tuple[int, str]] = collections.deque()

    def __iter__(self) -> Iterator[Tag | Token | None]:
        """Put together a tag that is broken up by line ends or comments."""
        begun = None
        for piece in self._pieces():
            if begun and isinstance(piece, Token) and piece.text[0] != "[":
                begun = Token(f"{begun.text} {piece.text}", begun.line)
                if whole := _WHOLE_TAG.match(begun.text):
                    yield _tag(whole, begun.line)
                    if rest := begun.text[whole.end() :].strip():
                        yield Token(rest, piece.line)
                    begun = None
                elif not _START_OF_A_TAG.fullmatch(begun.text):
                    yield _malformed(begun)
                    begun = None
                continue
            if begun:
                yield _malformed(begun)
            begun = piece if isinstance(piece, Token) and piece.text[0] == "[" else None
            if not begun:
                yield piece
        if begun:
            yield _malformed(begun)

    def _pieces(self) -> Iterator[Tag | Token | None]:
        for number, line in self._lines():
            if len(line) < MAX_BOARD_LENGTH and line.strip() in ("", *_EMBEDDING):
                yield None
                continue
            if self.length > MAX_BOARD_LENGTH:
                raise too_long(number)
            rest = None if line.startswith("%") else Token(line, number)
            while rest:
                (text, at), rest = rest, None
                for found in _PIECE.finditer(text):
                    if found["name"]:
                        yield _tag(found, at)
                    elif (piece := found[0].strip())[:1] not in ";{":
                        yield Token(piece, at)
                    elif piece.startswith("{") and not piece.endswith("}"):
                        rest = self._after_comment(at)
                        if rest is None:
                            problem = "the comment that starts here with { is never closed"
                            yield Tag("", "", at, problem)

    def _lines(self) -> Iterator[tuple[int, str]]:
        again = self._to_reread
        while line := again.popleft() if again else next(self._unread, None):
            self.length += len(line[1]) + 1
            yield line

    def _after_comment(self, start: int) -> Token | None:
        """Return what follows the comment's ``}``, or ``None`` if it has none of its own.

        A comment that holds the start of a board and then another ``{`` was left open. What it
        swallowed is read again.
        """
        swallowed: list[tuple[int, str]] = []
        has_empty_line = has_board = False
        length = self.length
        for number, line in self._lines():
            inside, brace, rest = line.partition("}")
            tag = _WHOLE_TAG.match(inside.lstrip())
            if has_board:
                swallowed.append((number, line))
            elif tag and not tag["bare"]:
                swallowed += [(number, "")] * has_empty_line + [(number, line)]
                has_board = has_empty_line or bool(_DEAL.search(inside))
            else:
                has_empty_line |= not line.strip()
                swallowed.clear()
            if has_board and ("{" in inside or self.length > MAX_BOARD_LENGTH):
                break
            if self.length > MAX_BOARD_LENGTH:
                raise too_long(start)
            if brace:
                return Token(rest, number)
            if "{" in inside:
                swallowed.clear()  # So that no line is read more than twice.
        if has_board:
            self._to_reread.extendleft(reversed(swallowed))
            self.length = length
        return None


def _tag(found: re.Match[str], line: int) -> Tag:
    if found["bare"]:
        return Tag(found["name"], found["bare"].strip(), line, is_bare=True)
    value = found["value"] or found["careless"] or ""
    return Tag(found["name"], re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value, line)


def _malformed(begun: Token) -> Tag:
    start = _START_OF_A_TAG.match(begun.text)
    problem = f'a tag must be [Name "value"], not {quote(begun.text)}'
    return Tag((start and start[1]) or "", begun.text, begun.line, problem)
