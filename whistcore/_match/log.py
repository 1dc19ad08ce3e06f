"""An immutable list that grows in constant time, so that a long match costs no more a deal."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Log(Generic[T_co]):
    __slots__ = ("_link",)

    def __init__(self, link: "tuple[Log[T_co], T_co] | None" = None) -> None:
        self._link = link

    def plus(self: "Log[T]", item: T) -> "Log[T]":
        return Log((self, item))

    def items(self) -> tuple[T_co, ...]:
        newest_first = []
        link = self._link
        while link:
            earlier, item = link
            newest_first.append(item)
            link = earlier._link
        return tuple(reversed(newest_first))

    def __iter__(self) -> Iterator[T_co]:
        return iter(self.items())

    # These go through items(), as following the links would overflow the stack.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self.items() == other.items()

    def __hash__(self) -> int:
        return hash(self.items())

    def __reduce__(self) -> tuple[object, ...]:
        return log_of, (self.items(),)


def log_of(items: Iterable[T]) -> Log[T]:
    log: Log[T] = Log()
    for item in items:
        log = log.plus(item)
    return log
