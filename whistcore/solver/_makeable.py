"""The contracts that best play makes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

import attrs

import whistcore as wc
from whistcore import Trump
from whistcore._tricks.position import Aim
from whistcore._values.cards import require_trump
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase, Worded, listed, signed
from whistcore._verbs.families import AnyContract
from whistcore.solver._analysis import analysing
from whistcore.solver._bids import openings

if TYPE_CHECKING:
    import typing_extensions

    # With a default, a bare Makeable is of any game. Python 3.11 itself has no defaults.
    Contract_co = typing_extensions.TypeVar(
        "Contract_co", bound=AnyContract, covariant=True, default=AnyContract
    )
else:
    Contract_co = TypeVar("Contract_co", bound=AnyContract, covariant=True)


@attrs.resolve_types
@attrs.frozen
class Makeable(Worded, Generic[Contract_co]):
    """A contract that best play makes.

    Attributes:
        contract: The contract, with its attackers.
        trump: Its trump, whether that is bid, turned up or named.
        points: What an attacker then scores, with any doubling.
        is_proved: ``False`` if the search reached its limit. Nothing better is possible then, and
            this may not be either.

    >>> solo = wc.Contract(wc.ContractKind.SOLO, [wc.Seat.SOUTH], 5, wc.Suit.HEARTS)
    >>> wc.describe(solver.Makeable(solo, wc.Suit.HEARTS, 12, True))
    'solo 5 ♥ by South: +12'
    """

    contract: Contract_co
    trump: Trump
    points: int
    is_proved: bool

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.contract, AnyContract):
            raise wrong_type("contract", "a Contract or a BostonContract", self.contract)
        require_trump(self.trump)
        require(self.is_proved, bool, "is_proved")
        fill(self, points=require_int(self.points, "points"))

    def _phrase(self) -> Phrase:
        contract, attackers = self.contract, self.contract.attackers
        bid = Phrase("deal.by", contract=contract, attackers=listed(attackers, "both"))
        if contract.suit is None:
            bid = Phrase("comma", first=bid, second=wc.NameTrump(self.trump))
        points: object = signed(self.points)
        if len(attackers) > 1:
            points = Phrase("score.each", points=points)
        if not self.is_proved:
            points = Phrase("makeable.unproved", points=points)
        return Phrase("label", name=bid, text=points)


class _Bid(NamedTuple):
    place: int  # From the lowest contract up.
    deal: wc.State
    aim: Aim

    @property
    def lowest_value(self) -> int:
        return 1 if self.aim.is_ducking else self.aim.tricks


def find_makeable(state: wc.State, limit: int | None) -> tuple[Makeable, ...]:
    deals = enumerate(openings(state))
    bids = [_Bid(place, deal, aim) for place, deal in deals if (aim := deal._aim())]
    made = sorted(_made(bids, limit), key=lambda it: (-it[1].points, it[0].place))
    best: dict[Hashable, Makeable] = {}
    for bid, entry in made:
        side = frozenset(bid.aim.attackers)
        best.setdefault((side, entry.trump, bid.aim.is_ducking and str(entry.contract)), entry)
    return tuple(best.values())


def _made(bids: list[_Bid], limit: int | None) -> Iterator[tuple[_Bid, Makeable]]:
    """Solve each way to begin once. Those with the same sides and trump share one search."""
    for same_sides in _grouped(bids, _sides_and_trump):
        with analysing(same_sides[0].deal, limit) as analysis:
            for same_play in _grouped(same_sides, _way_to_begin):
                lowest = min(bid.lowest_value for bid in same_play)
                value, is_proved = analysis.ceiling(same_play[0].deal, lowest)
                for bid in same_play:
                    if value >= bid.lowest_value:
                        yield bid, _entry(bid, value, is_proved)


def _grouped(bids: Iterable[_Bid], key: Callable[[_Bid], Hashable]) -> Iterable[list[_Bid]]:
    groups: dict[Hashable, list[_Bid]] = {}
    for bid in bids:
        groups.setdefault(key(bid), []).append(bid)
    return groups.values()


def _sides_and_trump(bid: _Bid) -> Hashable:
    """What one pair cannot take the other does, so the two share a search unless they duck."""
    seat = bid.aim.attackers[0] if bid.aim.is_ducking else wc.Seat.NORTH
    return bid.deal.side(seat), bid.deal.trump, bid.aim.is_ducking


def _way_to_begin(bid: _Bid) -> Hashable:
    deal, aim = bid.deal, bid.aim
    goal = aim.is_ducking and (aim.tricks, aim.most)
    lead = deal._first_leader(), deal._forced_lead()
    return frozenset(aim.attackers), lead, deal._discards_each(), goal


def _entry(bid: _Bid, value: int, is_proved: bool) -> Makeable:
    """Score a contract. If it ducks, and several totals make it, count on the worst of those."""
    deal, aim = bid.deal, bid.aim
    first = aim.attackers[0]
    totals = [value] if aim.most is None else range(aim.tricks, aim.most + 1)
    scores = (deal._score_for([total * (seat is first) for seat in wc.Seat]) for total in totals)
    points = min(score.points[first] for score in scores)
    return Makeable(aim.contract, deal.trump or wc.NO_TRUMP, points, is_proved)
