"""The base of the immutable mappings."""

from collections.abc import Mapping
from typing import NoReturn, TypeVar

K = TypeVar("K")
V_co = TypeVar("V_co", covariant=True)


class FrozenMapping(Mapping[K, V_co]):
    """It equals a dict with the same items, and is hashable.

    It is not an attrs class, so that ``attrs.asdict`` and other tools leave it a mapping.
    """

    __slots__ = ()

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    __delattr__ = __setattr__

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(dict(self))
