"""A table's own amounts: the option ``points``."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeAlias

from whistcore._contract.terms import checked_level
from whistcore._values.amounts import Amounts, checked_amounts, read_amounts
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.mappings import FrozenDict
from whistcore._values.moves import ContractKind

PointsKey: TypeAlias = ContractKind | tuple[ContractKind, int]


class GivenPoints(Protocol):
    """Any mapping. Unlike ``Mapping``, this lets a ``dict[ContractKind, int]`` type-check."""

    def items(self) -> Iterable[tuple[PointsKey, int | Sequence[int]]]: ...


def checked_points(given: GivenPoints) -> Mapping[PointsKey, Amounts]:
    """Check ``points`` as far as the other options do not matter, and sort its keys."""
    if not isinstance(given, Mapping):
        raise wrong_type("points", "a mapping of contracts to amounts", given)
    rows = {_checked_key(key): read_amounts(row) for key, row in given.items()}
    amounts = {key: checked_amounts(rows[key], f"an amount for {name_of(key)}") for key in rows}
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
