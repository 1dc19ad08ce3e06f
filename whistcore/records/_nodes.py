"""Taking parsed JSON apart, with errors that say where the fault is."""

import difflib
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

import whistcore as wc
from whistcore._values.checks import quote
from whistcore._values.errors import RecordError, WhistError
from whistcore._verbs.families import StateT

T = TypeVar("T")

FIRST_STRICT_VERSION = 4  # Release 1.2.0 saved tables that the strict checks would change.

_KINDS: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    float: "a decimal number",
    bool: "true or false",
    type(None): "null",
}


class Node(NamedTuple):
    value: object
    path: str = ""
    is_typed: bool = False  # Perhaps by a person, who may leave options out and spell names freely.
    is_strict: bool = False  # Then a name in any language is ours, and a row must fit its tricks.

    @property
    def name(self) -> str:
        return self.path or "the record"

    def of_type(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            raise RecordError(f"{self.name} must be {_KINDS[kind]}, not {_KINDS[type(self.value)]}")
        return self.value

    def field(self, key: str) -> "Node":
        fields = self.of_type(dict)
        if key not in fields:
            alike = difflib.get_close_matches(key, [each[:100] for each in fields][:100], 1, 0.8)
            guess = f" (it has {quote(alike[0])})" if alike else ""
            raise RecordError(f"{self.name} lacks the key {key!r}{guess}")
        return self._inner(fields[key], f"{self.path}.{key}" if self.path else key)

    def optional(self, key: str) -> "Node | None":
        """Return a field, unless it is absent or null."""
        return self.field(key).unless_null() if key in self.of_type(dict) else None

    def only(self, *keys: str) -> "Node":
        """Refuse an object that has any other key."""
        for key in self.of_type(dict):
            if key not in keys:
                alike = difflib.get_close_matches(key[:100].lower(), keys, n=1)
                guess = f": did you mean {alike[0]!r}?" if alike else ""
                raise RecordError(f"{self.name} has an unknown key, {quote(key)}{guess}")
        return self

    def items(self) -> Iterator["Node"]:
        return map(self.item, range(len(self.of_type(list))))

    def item(self, index: int) -> "Node":
        return self._inner(self.of_type(list)[index], f"{self.path}[{index}]")

    def choice(self, *options: str) -> str:
        text = self.of_type(str)
        if text not in options:
            raise RecordError(f"{self.name} must be one of {', '.join(options)}, not {quote(text)}")
        return text

    def one_of(self, spellings: Mapping[str, T]) -> T:
        return spellings[self.choice(*spellings)]

    def unless_null(self) -> "Node | None":
        return None if self.value is None else self

    def _inner(self, value: object, path: str) -> "Node":
        return tuple.__new__(Node, (value, path, self.is_typed, self.is_strict))


class located:  # noqa: N801 - used like a function, but a generator would be slower
    """Report what the rules refuse as a fault at this place in a record."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, WhistError) and not isinstance(error, RecordError):
            raise RecordError(f"{self._place}: {error}") from error


def replayed(state: StateT, move: wc.Move, place: str) -> StateT:
    """Make a recorded move, and report an illegal one as a fault at this place."""
    try:
        return wc.apply(state, move)
    except wc.IllegalMoveError as error:
        mover = f" by {state.turn}" if state.turn else ""
        raise RecordError(f"{place}, {move}{mover}, is illegal ({error.code}): {error}") from error
