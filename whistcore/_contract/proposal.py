"""The contract that a call would make, before it is made."""

import attrs

from whistcore._contract.contracts import call_for, level_of
from whistcore._contract.terms import standard_terms
from whistcore._values.cards import Suit
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.moves import ContractKind
from whistcore._values.seats import Seat


@attrs.frozen
class Proposal:
    """The contract that a call would make, as far as the caller may know it.

    Attributes:
        kind: Its :class:`ContractKind`.
        level: The level of a Solo or a Duo, and otherwise ``None``.
        suit: The trump of a Solo or a Duo, and otherwise ``None``.
        partner: The other attacker of a Duo. A Trou's is not known until it is announced.

    Raises:
        SetupError: The level, the suit or the partner does not fit the kind.

    >>> state = wc.bid(wc.deal(wc.ContractRules(), seed=0), wc.parse_move("solo 5 H"))
    >>> wc.describe(wc.view(state, wc.Seat.SOUTH).preview(wc.parse_move("join H")))
    'duo 6 ♥ with East'
    """

    kind: ContractKind
    level: int | None = None
    suit: Suit | None = None
    partner: Seat | None = None

    def __attrs_post_init__(self) -> None:
        fill(self, level=level_of(call_for(self.kind, self.level, self.suit)))
        if self.partner is not None:
            require(self.partner, Seat, "partner")
            if standard_terms(self.kind).attackers == 1:
                raise SetupError(f"a {self.kind} has no partner")
