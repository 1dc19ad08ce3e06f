"""The base of the enums that are not strings."""

import enum


class PlainEnum(enum.Enum):
    """An enum whose members know their position and print as they are written."""

    _index: int

    def __init__(self, *_: object) -> None:
        self._index = len(type(self).__members__)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __str__(self) -> str:
        return str(self.value)

    # Enum hashes the name in Python code; members are unique, so identity is enough.
    __hash__ = object.__hash__
