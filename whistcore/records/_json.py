"""JSON text in and out, within limits."""

import json
import re
from collections.abc import Mapping
from typing import Any

from whistcore._text.parsing import without_marks
from whistcore._values.checks import quote, wrong_type
from whistcore._values.errors import RecordError

MAX_BYTES = 10_000_000
MAX_NUMBER = 2**53 - 1  # JavaScript rounds anything larger.

_START_OF_A_LIST = re.compile(r"\s*\[(?![A-Z])")  # With a capital, it is rather PBN.
_encode = json.JSONEncoder(check_circular=False).encode


def parse(data: str | bytes | Mapping[str, object]) -> object:
    text = without_marks(_decoded(_as_json(data) if isinstance(data, Mapping) else data))
    if not text.strip():
        raise RecordError("the record is empty")
    if _START_OF_A_LIST.match(text):
        return []  # No record is a list, so what is in it need not be built.
    try:
        return json.loads(
            text,
            object_pairs_hook=_without_duplicates,
            parse_int=_number,
            parse_float=_number,
            parse_constant=_number,
        )
    except RecursionError:
        raise RecordError("the record is nested too deeply") from None
    except json.JSONDecodeError as error:
        is_cut = error.msg.startswith("Unterminated") or not text.rstrip().endswith("}")
        problem = "is cut short, or is not JSON" if is_cut else "is not valid JSON"
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"the record {problem}: {error.msg} ({place})") from None


def write(record: dict[str, Any]) -> str:
    """Give each field a line, and each deal, result or row of a pad too."""
    lines = []
    for key, value in record.items():
        if key in ("deals", "results", "rows") and value:
            items = ",\n".join(f"    {_encode(item)}" for item in value)
            lines.append(f'  "{key}": [\n{items}\n  ]')
        else:
            lines.append(f'  "{key}": {_encode(value)}')
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    _refuse_size(len(text))
    return text


def require_small(number: int, name: str) -> int:
    if number > MAX_NUMBER:
        raise RecordError(f"{name} is too large to save: the limit is {MAX_NUMBER}")
    return number


def _as_json(record: Mapping[str, object]) -> str:
    """Write a mapping out, so that it meets the same checks and limits as text."""

    def as_dict(value: object) -> dict[object, object]:
        if not isinstance(value, Mapping):
            raise TypeError(f"it holds a {type(value).__name__}")
        return dict(value)

    try:
        return json.dumps(record, default=as_dict, ensure_ascii=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError(f"the record is not plain data, as JSON has it: {error}") from None


def _decoded(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise wrong_type("the record", "str, bytes or a mapping (read the file first)", data)
    _refuse_size(len(data))
    if isinstance(data, str):
        _refuse_size(len(data.encode(errors="replace")))
        return data
    try:
        return data.decode(json.detect_encoding(data))  # As ``json.loads`` does.
    except UnicodeDecodeError as error:
        problem = f"is not {error.encoding.upper()} text ({error.reason} at byte {error.start})"
        raise RecordError(f"the record {problem}: save the file as UTF-8") from None


def _refuse_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(f"the record is too large: the limit is {MAX_BYTES // 10**6} MB")


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise RecordError(f"the record has a duplicate key, {quote(key)}")
            seen.add(key)
    return fields


def _number(text: str) -> int | float:
    """Parse a number within the limit. ``8.0`` becomes ``8``, as it is to a JSON Schema."""
    if not abs(value := float(text)) <= MAX_NUMBER:
        raise RecordError(f"the number {quote(text)} is too large, or is not a number")
    return int(value) if value.is_integer() else value
