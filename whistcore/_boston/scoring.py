"""The points of one deal."""

import functools
from collections.abc import Mapping

import attrs

from whistcore._boston.contracts import BostonContract
from whistcore._boston.terms import HAND_SIZE, Terms
from whistcore._tricks.family import Family, OfFamily
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.mappings import FrozenDict
from whistcore._values.seats import SEATS, BySeat, Seat, require_numbers, require_some_seats


@attrs.frozen
class BostonScore(OfFamily):
    """The result of a deal.

    Attributes:
        points: What each seat scores, with any doubling.
        contract: The contract, or ``None`` if the deal was passed out.
        doubled: Whether the deal scored double.
        tricks: For each attacker, the tricks of its side.
        made: For each attacker, whether it made the contract.

    Raises:
        SetupError: A seat is missing, or a number of tricks is impossible.

    >>> solo = boston.BostonContract("solo 6", [wc.Seat.SOUTH], wc.Suit.HEARTS)
    >>> score = wc.score_result(boston.COLOUR_WHIST, boston.BostonResult(solo, 7))
    >>> score.made, score.points[wc.Seat.SOUTH], score.points[wc.Seat.WEST]
    ({Seat.SOUTH: True}, 15, -5)
    """

    _family = Family.BOSTON

    points: Mapping[Seat, int]
    contract: BostonContract | None
    doubled: bool
    tricks: Mapping[Seat, int]
    made: Mapping[Seat, bool]

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.contract, BostonContract | None):
            raise wrong_type("contract", "a BostonContract or None", self.contract)
        require(self.doubled, bool, "doubled")
        attackers = self.contract.attackers if self.contract else ()
        for name in ("tricks", "made"):
            if set(require_some_seats(getattr(self, name), name, "figures")) != set(attackers):
                raise SetupError(f"{name} must have the attackers, and no other seat")
        tricks = {
            seat: require_int(self.tricks[seat], "tricks", 0, HAND_SIZE) for seat in attackers
        }
        made = {seat: require(self.made[seat], bool, "made") for seat in attackers}
        points = require_numbers(self.points, "points")
        fill(self, points=points, tricks=FrozenDict(tricks), made=FrozenDict(made))


def sides_of(contract: BostonContract, terms: Terms) -> list[tuple[Seat, ...]]:
    """List the attacking sides. Each seat that shares a contract is a side of its own."""
    return [(seat,) for seat in contract.attackers] if terms.shared else [contract.attackers]


def passed_out(doubled: bool) -> BostonScore:
    return BostonScore(BySeat((0, 0, 0, 0)), None, doubled, {}, {})


@functools.lru_cache(maxsize=1024)  # A search asks for the same few again and again.
def score_deal(
    terms: Terms, contract: BostonContract, tricks: tuple[int, ...], doubled: bool
) -> BostonScore:
    """Settle each attacking side, with its tricks, against all the other seats.

    But ``defender_points`` are not for a seat that shares the contract.
    """
    points = dict.fromkeys(SEATS, 0)
    by_attacker: dict[Seat, int] = {}
    for side, taken in zip(sides_of(contract, terms), tricks, strict=True):
        attacker, defender = amounts(terms, taken)
        for seat in SEATS:
            if seat in side or terms.defender_points is None or seat not in contract.attackers:
                points[seat] += (attacker if seat in side else defender) * (2 if doubled else 1)
        by_attacker |= dict.fromkeys(side, taken)
    made = {seat: taken in terms.tricks for seat, taken in by_attacker.items()}
    return BostonScore(points, contract, doubled, by_attacker, made)


def amounts(terms: Terms, tricks: int) -> tuple[int, int]:
    """Return what an attacker and a defender get, when the attacker's side takes these tricks."""
    own, others, is_made = terms.points, terms.defender_points, tricks in terms.tricks
    amount = own[tricks] if isinstance(own, tuple) else own if is_made else -own
    if others is None:
        return amount if terms._is_partnership else 3 * amount, -amount
    return amount, others[tricks] if isinstance(others, tuple) else 0 if is_made else others
