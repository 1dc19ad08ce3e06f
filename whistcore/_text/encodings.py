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
    if len(head) >= 2 and head[:2].count(0) == 1:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return None
