"""Telling how a text file was saved."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
BYTE_ORDER_MARK = "\ufeff"
END_OF_FILE_MARK = "\x1a"  # Written by DOS tools, and by the copy command of Windows.


def wide_encoding(head: bytes) -> str | None:
    """Name the encoding of a UTF-16 or UTF-32 file that starts with an ASCII character."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    for width in (4, 2):
        if len(head) >= width and head[:width].count(0) == width - 1:
            return f"utf-{8 * width}-{'le' if head[0] else 'be'}"
    return None
