"""A table's own amounts: the option ``points``."""

import itertools
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Protocol, TypeAlias

from whistcore._contract.terms import checked_level
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.mappings import FrozenDict
from whistcore._values.moves import ContractKind

LARGEST_AMOUNT = 1_000_000
_LONGER_THAN_ANY_ROW = 100

PointsKey: TypeAlias = ContractKind | tuple[ContractKind, int]
Amounts: TypeAlias = int | tuple[int, ...]


class GivenPoints(Protocol):
    """Any mapping. Unlike ``Mapping``, this lets a ``dict[ContractKind, int]`` type-check."""

    def items(self) -> Iterable[tuple[PointsKey, int | Sequence[int]]]: ...


def checked_points(given: GivenPoints) -> Mapping[PointsKey, Amounts]:
    """Check ``points`` as far as the other options do not matter, and sort its keys."""
    if not isinstance(given, Mapping):
        raise wrong_type("points", "a mapping of contracts to amounts", given)
    amounts = {
        (key := _checked_key(each)): _checked_amounts(row, key) for each, row in given.items()
    }
    kinds = list(ContractKind)
    in_order = sorted(amounts, key=lambda key: (kinds.index(parts_of(key)[0]), parts_of(key)[1]))
    return FrozenDict({key: amounts[key] for key in in_order})


def parts_of(key: PointsKey) -> tuple[ContractKind, int | None]:
    return key if isinstance(key, tuple) else (key, None)


def key_of(kind: ContractKind, level: int | None) -> PointsKey:
    return kind if level is None else (kind, level)


def name_of(key: PointsKey) -> str:
    return f"{key[0]} {key[1]}" if isinstance(key, tuple) else str(key)


def _checked_key(key: PointsKey) -> PointsKey:
    if isinstance(key, tuple) and len(key) != 2:
        raise SetupError("a key of points must be a kind, or a kind and a level")
    kind, level = parts_of(key)
    require(kind, ContractKind, "a kind in points")
    try:
        return key_of(kind, checked_level(kind, level))
    except SetupError as error:
        raise SetupError(f"points for a {kind}: {error}") from None


def _checked_amounts(given: object, key: PointsKey) -> Amounts:
    def amount(number: object) -> int:
        return require_int(number, f"an amount for {name_of(key)}", -LARGEST_AMOUNT, LARGEST_AMOUNT)

    if isinstance(given, str | bytes | Set | Mapping) or not isinstance(given, Iterable):
        return amount(given)
    return tuple(map(amount, itertools.islice(given, _LONGER_THAN_ANY_ROW)))
