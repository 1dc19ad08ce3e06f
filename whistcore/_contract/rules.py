"""The options of contract whist, which lead to its pack and its contracts' terms."""

import itertools
from collections.abc import Iterable, Set
from typing import ClassVar

import attrs

from whistcore._contract.terms import Terms, standard_terms, terms_under
from whistcore._tricks.dealing import Pack
from whistcore._values.cards import Rank
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.moves import SPECIAL_KINDS, ContractKind

LOWEST_MIN_SOLO = 3


def _checked_order(kinds: Iterable[ContractKind]) -> tuple[ContractKind, ...]:
    if isinstance(kinds, str | Set) or not isinstance(kinds, Iterable):
        raise wrong_type("special_order", "a sequence of ContractKind", kinds)
    order = tuple(itertools.islice(kinds, len(SPECIAL_KINDS) + 1))
    for kind in order:
        require(kind, ContractKind, "each item of special_order")
    if len(order) != len(SPECIAL_KINDS) or set(order) != set(SPECIAL_KINDS):
        names = ", ".join(map(str, SPECIAL_KINDS))
        raise SetupError(f"special_order must list each of these once: {names}")
    return order


@attrs.frozen(kw_only=True)
class ContractRules:
    """The rules of contract whist.

    Attributes:
        min_solo: The lowest Solo, from 3 to 5.
        trou_target: The tricks that a Trou needs, from 5 to 8. A failed one loses as many points.
        allow_no_trump: Whether the seat that names the trump may name none.
        special_order: The six special contracts, lowest first.
        misere_declarer_leads: Whether the declarer of a misère or a Picolo leads, rather than
            the eldest.
        deals: The length of a match.
        redeal_passed_out: Whether a passed-out deal is dealt again, and does not count.

    Raises:
        SetupError: An option is out of its range.

    >>> wc.ContractRules(min_solo=5, deals=12).trou_target
    6
    """

    _pack: ClassVar[Pack] = Pack(lowest=Rank.SEVEN, packets=(3, 2, 3))

    min_solo: int = 4
    trou_target: int = standard_terms(ContractKind.TROU).target
    allow_no_trump: bool = False
    special_order: tuple[ContractKind, ...] = attrs.field(
        default=SPECIAL_KINDS, converter=_checked_order
    )
    misere_declarer_leads: bool = True
    deals: int = 8
    redeal_passed_out: bool = False

    def __attrs_post_init__(self) -> None:
        fill(
            self,
            min_solo=require_int(self.min_solo, "min_solo", LOWEST_MIN_SOLO, 5),
            trou_target=require_int(self.trou_target, "trou_target", 5, 8),
            deals=require_int(self.deals, "deals", 1),
        )
        require(self.allow_no_trump, bool, "allow_no_trump")
        require(self.misere_declarer_leads, bool, "misere_declarer_leads")
        require(self.redeal_passed_out, bool, "redeal_passed_out")

    def _terms(self, kind: ContractKind, level: int | None = None) -> Terms:
        return terms_under(kind, level, self.trou_target, self.misere_declarer_leads)

    def _trick_count(self, kind: ContractKind) -> int:
        return self._pack.hand_size - standard_terms(kind).discards
