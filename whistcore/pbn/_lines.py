"""From a file, however it was saved, to its lines."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from typing import Protocol

from whistcore._text.parsing import without_marks
from whistcore._values.checks import wrong_type

MAX_BOARD_LENGTH = 1_000_000
_CHUNK = 65_536
# CR CR LF is what writing CR LF text in text mode gives on Windows.
_LINE_END = re.compile(r"\r{0,2}\n|\r")


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


def lines_of_text(text: str) -> Iterator[str]:
    return _lines(text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK))


def lines_of_file(file: BinaryFile) -> Iterator[str]:
    head = b""
    while len(head) < 4 and (chunk := _read(file)):
        head += chunk
    encoding = json.detect_encoding(head)  # It suits any text that starts with an ASCII character.
    is_padding = encoding == "utf-32-be" and head.count(0, 0, 4) != 3  # NULs before 8-bit text.
    if not (encoding.startswith("utf-8") or is_padding):
        return _lines(codecs.iterdecode(_chunks(head, file), encoding, errors="replace"))
    return _lines(codecs.iterdecode(_chunks(head, file), "latin-1"), may_be_utf8=True)


def _read(file: BinaryFile) -> bytes:
    chunk = file.read(_CHUNK) if hasattr(file, "read") else None
    if not isinstance(chunk, bytes):
        raise wrong_type("file", 'a file opened with "rb" (for text or bytes, use loads)', file)
    return chunk


def _chunks(head: bytes, file: BinaryFile) -> Iterator[bytes]:
    yield head
    while chunk := _read(file):
        yield chunk


def _lines(chunks: Iterable[str], *, may_be_utf8: bool = False) -> Iterator[str]:
    for line in _split(chunks):
        text = _as_utf8(line) if may_be_utf8 else line
        yield without_marks(text)


def _split(chunks: Iterable[str]) -> Iterator[str]:
    line, undecided = "", ""
    for chunk in chunks:
        text = undecided + chunk
        undecided = text[len(text.rstrip("\r")) :][-2:]  # An LF may follow.
        first, *others = _LINE_END.split(text.removesuffix(undecided))
        line += first
        for following in others:
            yield line
            line = following
        if len(line) > 4 * MAX_BOARD_LENGTH:
            break  # Too long in any encoding, so its board will be refused.
    yield line


def _as_utf8(line: str) -> str:
    """Decode a line as UTF-8 if it can be. PBN says Latin-1, but most programs write UTF-8."""
    try:
        return line.encode("latin-1").decode("utf-8")
    except UnicodeDecodeError:
        return line
