"""Reading the files that a command is given."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import whistcore as wc
from whistcore._cli.console import MisuseError
from whistcore.pbn._lines import lines_of_file
from whistcore.records._families import formats_named
from whistcore.records._json import MAX_BYTES, parse
from whistcore.records._nodes import Node
from whistcore.records._reading import read_any, read_lone_rules
from whistcore.records._writing import Recordable

_NOT_VISIBLE = bytes(set(range(256)).difference(range(ord("!"), ord("~") + 1)))
_PBN_TAG = re.compile(rb'\[[A-Za-z]\w*+"(?![,:\]}])')  # In JSON, one of these follows a string.


def read_json(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MisuseError(f"cannot read {path}: {error.strerror}") from None


def read_rules(path: Path) -> tuple[wc.Rules, str]:
    """Read a file's rules, and the name of the game that it starts from."""
    try:
        record = Node(parse(read_json(path)))
        rules, options = read_lone_rules(record), record.optional("rules") or record
        return rules, formats_named(options._replace(is_typed=True).field("variant"))[0].variant
    except wc.WhistError as error:
        raise MisuseError(f"cannot take the rules from {path}: {error}") from None


def read_match(path: Path, content: bytes) -> wc.Match:
    try:
        match = read_any(Node(parse(content)))
        if not isinstance(match, wc.Match):
            raise wc.RecordError(f"it holds a {type(match).__name__}, where a Match was expected")
    except wc.WhistError as error:
        raise MisuseError(f"cannot resume from {path}: {error}") from None
    return match


def read_record_or_boards(path: Path, file: BinaryIO) -> Recordable | Iterator[str]:
    """Return a record's value, or the lines of a PBN file.

    Go by the content where it tells. A PBN comment too may start with ``{"``, but a record never
    has a tag.
    """
    head = file.read(MAX_BYTES + 1)
    visible = head.translate(None, delete=_NOT_VISIBLE)
    is_named_json = path.suffix.lower() == ".json" and not visible.startswith(b"%")
    if (visible.startswith(b'{"') or is_named_json) and not _PBN_TAG.search(visible):
        return read_any(Node(parse(head)))
    return lines_of_file(_Rejoined(head, file))


class _Rejoined:
    """A file with its first bytes put back, since a pipe cannot be rewound."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def read(self, size: int, /) -> bytes:
        return self._head.read(size) or self._rest.read(size)
