"""A contract: a kind, with its attackers and any level and suit."""

from collections.abc import Iterable

import attrs

from whistcore._contract.terms import ContractTerms, checked_level, standard_terms
from whistcore._values.cards import NO_TRUMP, Suit, Trump
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.frozen import Revalidated, fill
from whistcore._values.ints import SeatMask
from whistcore._values.moves import ContractKind, Duo, Solo, Special
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat, require_seats


def _checked_attackers(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return require_seats(seats, "attackers", most=2)


class _Bid(Revalidated):
    """The cached fields of a ``Contract``, which the auction reads at every call."""

    __slots__ = ("_call", "_seats")
    _call: Solo | Duo | Special  # The call that names it.
    _seats: SeatMask  # The attackers.


@attrs.frozen
class Contract(_Bid):
    """A bid that stands, is on offer or is being played.

    Attributes:
        kind: Its :class:`ContractKind`.
        attackers: The declarer; or a Duo's soloist and then the seat that joined; or a Trou's
            announcer and then the boucheur.
        level: The tricks promised by a Solo or a Duo, and otherwise ``None``.
        suit: The trump of a Solo or a Duo, and otherwise ``None``.

    Raises:
        SetupError: The attackers, the level or the suit do not fit the kind.

    >>> duo = wc.Contract(wc.ContractKind.DUO, [wc.Seat.NORTH, wc.Seat.EAST], 6, wc.Suit.HEARTS)
    >>> str(duo)
    'duo 6 H'
    """

    kind: ContractKind
    attackers: tuple[Seat, ...] = attrs.field(converter=_checked_attackers)
    level: int | None = None
    suit: Suit | None = None

    def __attrs_post_init__(self) -> None:
        count = standard_terms(require(self.kind, ContractKind, "kind")).attackers
        if {len(self.attackers), len(set(self.attackers))} != {count}:
            key = "error.one_attacker" if count == 1 else "error.two_attackers"
            raise SetupError(Phrase(key, kind=self.kind))
        seats = sum(1 << seat._index for seat in self.attackers)
        call = call_for(self.kind, self.level, self.suit)
        fill(self, level=level_of(call), _call=call, _seats=seats)

    def __str__(self) -> str:
        return str(self._call)


def call_for(kind: ContractKind, level: int | None, suit: Suit | None) -> Solo | Duo | Special:
    """Check that a level and a suit fit a kind, and return the call that names the three."""
    if not standard_terms(require(kind, ContractKind, "kind")).has_level:
        if level is not None or suit is not None:
            raise SetupError(Phrase("error.no_level_or_suit", kind=kind))
        return Special(kind)
    if level is None or suit is None:
        raise SetupError(Phrase("error.level_and_suit", kind=kind))
    checked_level(kind, level)
    return Solo(level, suit) if kind is ContractKind.SOLO else Duo(level, suit)


def level_of(call: Solo | Duo | Special) -> int | None:
    return None if isinstance(call, Special) else call.level


def first_leader(contract: Contract, terms: ContractTerms, dealer: Seat) -> Seat:
    if terms.lead == "eldest":
        return dealer.left
    return contract.attackers[-1]  # A Trou's boucheur, or the declarer.


def fixed_trump(contract: Contract) -> Trump | None:
    """Return the trump, or ``None`` if the first leader has to name it."""
    return NO_TRUMP if standard_terms(contract.kind).trump == "none" else contract.suit
