"""What is entered on a scoresheet for one deal."""

import itertools
from collections.abc import Iterable, Mapping, Set
from typing import Any

import attrs

from whistcore._boston.contracts import BostonContract, terms_of
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore, passed_out, score_deal, sides_of
from whistcore._boston.terms import HAND_SIZE
from whistcore._tricks.family import Family, OfFamily
from whistcore._values.boston_calls import Bid
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


@attrs.frozen(init=False)
class BostonResult(OfFamily):
    """What happened in a deal, before any rules make points of it.

    Attributes:
        contract: The contract, or ``None`` if the deal was passed out.
        tricks: The tricks that the attackers took between them; 0 if it was passed out. Where
            several seats share the contract, those of each: in the order of ``attackers``, or as a
            mapping by seat.

    Raises:
        SetupError: The tricks do not fit the attackers, or are more than a deal has.

    >>> both = boston.BostonContract("grande-misere", [wc.Seat.NORTH, wc.Seat.EAST])
    >>> wc.score_result(boston.COLOUR_WHIST, boston.BostonResult(both, [0, 2])).points
    {Seat.NORTH: 48, Seat.EAST: -48, Seat.SOUTH: 0, Seat.WEST: 0}
    """

    _family = Family.BOSTON

    contract: BostonContract | None
    tricks: int | tuple[int, ...]

    def __init__(
        self, contract: BostonContract | None, tricks: int | Iterable[int] | Mapping[Seat, int]
    ) -> None:
        if contract is None:
            if require_int(tricks, "tricks"):
                raise SetupError(Phrase("error.passed_out"))
            each: tuple[int, ...] = (0,)
        elif isinstance(contract, BostonContract):
            each = _checked_tricks(_listed(tricks, contract), contract, HAND_SIZE)
        else:
            raise wrong_type("contract", "a BostonContract or None", contract)
        fill(self, contract=contract, tricks=each if len(each) > 1 else each[0])


def _listed(tricks: Any, contract: BostonContract) -> list[Any]:
    if isinstance(tricks, str | bytes | Set) or not isinstance(tricks, Iterable):
        return [tricks]
    attackers, read = contract.attackers, list(itertools.islice(tricks, 5))  # It may be endless.
    is_by_seat = isinstance(tricks, Mapping)
    if len(read) != len(attackers) or (is_by_seat and set(read) != set(attackers)):
        raise SetupError(Phrase("error.tricks_of_each", kind=Bid(contract.name)))
    return [tricks[seat] for seat in attackers] if isinstance(tricks, Mapping) else read


def _checked_tricks(given: Iterable[int], contract: BostonContract, count: int) -> tuple[int, ...]:
    name = Phrase("name.tricks_of", kind=Bid(contract.name))
    tricks = tuple([require_int(number, name, 0, count) for number in given])
    if sum(tricks) > count:
        raise SetupError(
            Phrase("error.tricks_sum", kind=Bid(contract.name), count=count, found=sum(tricks))
        )
    return tricks


def entered_tricks(rules: BostonRules, contract: BostonContract, tricks: Any) -> Any:
    """Take a pair's one number from a score's own ``tricks``, which has it for both seats."""
    if isinstance(tricks, Mapping) and terms_of(contract, rules)._is_partnership:
        if tricks != dict.fromkeys(contract.attackers, tricks.get(contract.attackers[0])):
            raise SetupError(Phrase("error.tricks_together", kind=Bid(contract.name)))
        return tricks[contract.attackers[0]]
    return tricks


def score_of(rules: BostonRules, result: BostonResult, doubled: bool) -> BostonScore:
    contract, doubled = result.contract, require(doubled, bool, "doubled")
    if contract is None:
        return passed_out(doubled)
    terms, kind = terms_of(contract, rules), Bid(contract.name)
    given = result.tricks if isinstance(result.tricks, tuple) else (result.tricks,)
    if len(given) != len(sides_of(contract, terms)):
        key = "error.tricks_of_each" if terms.shared else "error.tricks_together"
        raise SetupError(Phrase(key, kind=kind))
    count = terms._trick_count
    tricks = _checked_tricks(given, contract, count)
    if len(tricks) == 4 and sum(tricks) < count:  # There is no defender to take the rest.
        raise SetupError(Phrase("error.tricks_sum", kind=kind, count=count, found=sum(tricks)))
    return score_deal(terms, contract, tricks, doubled)


def result_of(rules: BostonRules, score: BostonScore) -> BostonResult:
    if score.contract is None:
        return BostonResult(None, 0)
    sides = sides_of(score.contract, rules.terms(score.contract.name))
    tricks = [score.tricks[side[0]] for side in sides]
    return BostonResult(score.contract, tricks if len(tricks) > 1 else tricks[0])
