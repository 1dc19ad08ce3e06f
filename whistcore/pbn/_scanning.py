"""From lines to each board's tokens, without comments or escape lines."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistcore.pbn._lines import MAX_BOARD_LENGTH

_TOKEN = re.compile(
    r"""
      ;.*                      # A comment to the end of the line.
    | \{ [^}]* \}?             # A comment, which may go on over later lines.
    | " (?:[^"\\]|\\.)* "?     # A string.
    | [][]
    | [^][\s";{]+
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    text: str
    line: int


class BoardError(Exception):
    """A fault at a line. The reader adds the board, and makes a ``RecordError`` of it."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def boards_of_tokens(lines: Iterable[str]) -> Iterator[list[Token]]:
    """Split at blank lines. After a fault here, nobody can tell where the next board starts."""
    tokens: list[Token] = []
    length = 0
    open_comment = 0  # The line on which it began.
    for number, line in enumerate(lines, 1):
        if not open_comment and not line.strip() and len(line) < MAX_BOARD_LENGTH:
            if tokens:
                yield tokens
            tokens, length = [], 0
            continue
        length += len(line) + 1
        if length > MAX_BOARD_LENGTH:
            limit = f"the board is too long: the limit is {MAX_BOARD_LENGTH:,} characters"
            raise BoardError(open_comment or number, limit)
        start = 0
        if open_comment:
            start = line.find("}") + 1
            if not start:
                continue
            open_comment = 0
        elif line.startswith("%"):
            continue
        for text in _TOKEN.findall(line, start):
            if text[0] not in ";{":
                tokens.append(Token(text, number))
            elif text[0] == "{" and not text.endswith("}"):
                open_comment = number
    if open_comment:
        raise BoardError(open_comment, "the comment that starts here with { is never closed")
    if tokens:
        yield tokens
