"""The options of contract whist, which lead to its pack and its contracts' terms."""

import itertools
from collections.abc import Iterable, Mapping, Set
from typing import ClassVar

import attrs

from whistcore._contract.points import PointsKey, checked_points, key_of, name_of, parts_of
from whistcore._contract.terms import (
    LOWEST_MIN_SOLO,
    ContractTerms,
    checked_level,
    standard_terms,
    terms_under,
)
from whistcore._tricks.dealing import Pack
from whistcore._tricks.family import BaseRules, Family
from whistcore._values.amounts import Amounts
from whistcore._values.cards import Rank
from whistcore._values.checks import require, require_count, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.mappings import FrozenDict
from whistcore._values.moves import SPECIAL_KINDS, ContractKind
from whistcore._values.phrases import Phrase


def _checked_order(kinds: Iterable[ContractKind]) -> tuple[ContractKind, ...]:
    if isinstance(kinds, str | Set) or not isinstance(kinds, Iterable):
        raise wrong_type("special_order", "a sequence of ContractKind", kinds)
    order = tuple(itertools.islice(kinds, len(SPECIAL_KINDS) + 1))
    for kind in order:
        require(kind, ContractKind, "each item of special_order")
        if kind not in SPECIAL_KINDS:
            raise SetupError(f"special_order has {kind}, which is not a special contract")
        if order.count(kind) > 1:
            raise SetupError(f"special_order has {kind} twice")
    return order


@attrs.frozen(kw_only=True)
class ContractRules(BaseRules):
    """The rules of contract whist.

    Attributes:
        min_solo: The lowest Solo, from 3 to 5.
        trou_target: The tricks that a Trou needs, from 5 to 8. A failed one loses as many points.
        allow_no_trump: Whether the seat that names the trump may name none.
        special_order: The special contracts that are played, lowest first. It may be empty.
        misere_declarer_leads: Whether the declarer of a misère or a Picolo leads, rather than
            the eldest.
        deals: The length of a match, from 1 to 10¹⁶ − 1.
        redeal_passed_out: Whether a passed-out deal is dealt again, and does not count.
        points: A table's own amounts, within ±1,000,000. A key is a special contract's kind, or a
            Solo's or a Duo's kind and level. A value is one number, won or lost; or a row with the
            amount for each number of tricks, from 0. It holds only what was given.
        defenders_pay: Whether each defender loses the amount, and a lone attacker gets it three
            times, so that every deal sums to zero.
        trou_compulsory: Whether a seat that may announce a Trou must do so.

    Raises:
        SetupError: An option is out of its range, a row has the wrong length, or an option is
            about a contract that is not played.

    >>> wc.ContractRules(min_solo=5, deals=12).trou_target
    6
    """

    _family = Family.CONTRACT
    _doubles_after_pass = False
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
    points: Mapping[PointsKey, Amounts] = attrs.field(
        default=FrozenDict(), converter=checked_points
    )
    defenders_pay: bool = False
    trou_compulsory: bool = False

    def __attrs_post_init__(self) -> None:
        fill(
            self,
            min_solo=require_int(self.min_solo, "min_solo", LOWEST_MIN_SOLO, 5),
            trou_target=require_int(self.trou_target, "trou_target", 5, 8),
            deals=require_count(self.deals, "deals"),
        )
        require(self.allow_no_trump, bool, "allow_no_trump")
        require(self.misere_declarer_leads, bool, "misere_declarer_leads")
        require(self.redeal_passed_out, bool, "redeal_passed_out")
        require(self.defenders_pay, bool, "defenders_pay")
        is_compulsory = require(self.trou_compulsory, bool, "trou_compulsory")
        if is_compulsory and ContractKind.TROU not in self.special_order:
            raise SetupError("trou_compulsory needs the trou in special_order")
        for key, amounts in self.points.items():
            self._check_points(key, amounts)

    def points_by_tricks(self, kind: ContractKind, level: int | None = None) -> tuple[int, ...]:
        """Look up a contract's amount for each number of tricks that its attackers can take.

        Args:
            kind: The kind of contract.
            level: The level of a Solo or a Duo.

        Returns:
            The amounts in force, from 0 tricks up, before ``defenders_pay`` shares them out.

        Raises:
            SetupError: These rules have no such contract.
        """
        level = checked_level(require(kind, ContractKind, "kind"), level)
        self._require_played(kind, level)
        return tuple(self._amount(kind, level, won) for won in range(self._trick_count(kind) + 1))

    def _amount(self, kind: ContractKind, level: int | None, tricks: int) -> int:
        terms, own = self._terms(kind, level), self.points.get(key_of(kind, level))
        if own is None:
            return terms.amount(tricks)
        if isinstance(own, tuple):
            return own[tricks]
        return own if terms.is_made_by(tricks) else -own

    def _check_points(self, key: PointsKey, amounts: Amounts) -> None:
        kind, level = parts_of(key)
        try:
            self._require_played(kind, level)
        except SetupError as error:
            raise SetupError(f"points for {name_of(key)}: {error}") from None
        most = self._trick_count(kind)
        if isinstance(amounts, tuple) and len(amounts) != most + 1:
            needed = f"{most + 1} amounts, for 0 to {most} tricks"
            raise SetupError(f"points for {name_of(key)}: a row must have {needed}")

    def _terms(self, kind: ContractKind, level: int | None = None) -> ContractTerms:
        return terms_under(kind, level, self.trou_target, self.misere_declarer_leads)

    @classmethod
    def _trick_count(cls, kind: ContractKind) -> int:
        return cls._pack.hand_size - standard_terms(kind).discards

    def _require_played(self, kind: ContractKind, level: int | None) -> None:
        """Refuse a contract that no auction under these rules could reach."""
        if level is None:
            if kind not in self.special_order:
                raise SetupError(Phrase("error.not_played", kind=kind))
        elif level < (lowest := self.min_solo + (kind is ContractKind.DUO)):
            raise SetupError(Phrase("error.too_low", kind=kind, lowest=lowest, level=level))
