"""A card that gave something away, and how to say so to a player."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

import attrs

import whistcore as wc
from whistcore._tricks.dealing import HAND, distinct_cards
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase, Worded, listed
from whistcore.solver._solutions import Solution

if TYPE_CHECKING:
    import typing_extensions

    # With a default, a bare Mistake is of any game. Python 3.11 itself has no defaults.
    Solution_co = typing_extensions.TypeVar(
        "Solution_co", bound=Solution, covariant=True, default=Solution
    )
else:
    Solution_co = TypeVar("Solution_co", bound=Solution, covariant=True)

_ANY_CONTRACT = Phrase("mistake.any_contract")


class _InADeal(Worded):
    """What a mistake's description takes from its deal. It is no field, so it is not compared."""

    __slots__ = ("_contract", "_trick_number")
    _contract: Phrase
    _trick_number: int | None


@attrs.resolve_types
@attrs.frozen
class Mistake(_InADeal, Generic[Solution_co]):
    """A card that made the solution worse for its side.

    :func:`~whistcore.describe` names its trick and the contract, if it came from :func:`review`.

    Attributes:
        index: Its place in the deal's ``history``, from 0.
        seat: Who played it.
        card: The card.
        better: The cards that would have given nothing away.
        before: The solution before it.
        after: The solution after it.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "AS KS", "QH 8S", "KH 9S"])))
    >>> ending = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.NORTH, trump=wc.NO_TRUMP)
    >>> wc.describe(solver.review(wc.play(ending, wc.parse_card("7S"))))
    'Trick 12: North played 7♠, but A♥ would have won North/South 12 tricks instead of 11'
    """

    index: int
    seat: wc.Seat
    card: wc.Card
    better: tuple[wc.Card, ...]
    before: Solution_co
    after: Solution_co

    def __attrs_post_init__(self) -> None:
        require(self.seat, wc.Seat, "seat")
        require(self.card, wc.Card, "card")
        if not isinstance(self.before, Solution) or type(self.after) is not type(self.before):
            raise wrong_type("before and after", "two solutions of one game", self.after)
        better = tuple(distinct_cards(self.better, HAND))
        fill(self, index=require_int(self.index, "index", 0), better=better)
        fill(self, _contract=_ANY_CONTRACT, _trick_number=None)

    def __reduce__(self) -> tuple[object, ...]:
        fields = attrs.astuple(self, recurse=False)
        return _restored, (fields, self._contract, self._trick_number)

    def _phrase(self) -> Phrase:
        after: Any = self.after
        effect = self.before._instead_of(after, self.seat, self._contract)
        better = listed(self.better or ("?",), "either")
        mistake = Phrase("mistake", seat=self.seat, card=self.card, better=better, effect=effect)
        number = self._trick_number
        return Phrase("mistake.at", number=number, mistake=mistake) if number else mistake


def mistake_in(
    state: wc.State, card: wc.Card, better: tuple[wc.Card, ...], before: Solution, after: Solution
) -> Mistake:
    """Make the mistake of the seat that is to play in this state."""
    contract = _ANY_CONTRACT
    if aim := state._aim():
        attackers = listed(aim.attackers, "both")
        contract = Phrase("mistake.contract", contract=aim.contract, attackers=attackers)
    fields = len(state.history), state.turn, card, better, before, after
    return _restored(fields, contract, sum(state.tricks_won.values()) + 1)


def _restored(fields: tuple[Any, ...], contract: Phrase, trick_number: int | None) -> Mistake:
    return fill(Mistake(*fields), _contract=contract, _trick_number=trick_number)
