"""A trick, as users read it."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

import attrs

from whistcore._tricks.dealing import TRICK, distinct_cards, ordered
from whistcore._values.cards import Card
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.frozen import writable_twin
from whistcore._values.seats import Seat, clockwise_from


def _checked_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    trick = distinct_cards(ordered(cards, TRICK), TRICK)
    if len(trick) > 4:
        raise SetupError(f"a trick has up to 4 cards, not {len(trick)}")
    return tuple(trick)


@attrs.frozen
class Trick:
    """A trick, finished or in progress.

    Attributes:
        leader: The seat that leads it.
        cards: Up to four cards, in playing order.
        winner: The seat that won it or is winning it. Before any card, the leader.

    Raises:
        SetupError: There are over four cards or the same one twice, or the winner has not played.

    >>> state = wc.play(wc.deal(wc.ClassicRules(), seed=0), wc.parse_card("AD"))
    >>> state.trick
    Trick(leader=Seat.EAST, cards=(Card(Rank.ACE, Suit.DIAMONDS),), winner=Seat.EAST)
    """

    leader: Seat
    cards: tuple[Card, ...] = attrs.field(converter=_checked_cards)
    winner: Seat

    def __attrs_post_init__(self) -> None:
        require(self.leader, Seat, "leader")
        place = (require(self.winner, Seat, "winner")._index - self.leader._index) % 4
        if place and place >= len(self.cards):
            raise SetupError(f"{self.winner} cannot be the winner: it has not played to the trick")

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Each card with the seat that played it, in playing order."""
        return tuple(zip(clockwise_from(self.leader), self.cards, strict=False))


class _TrickDraft(Protocol):
    __class__: Any
    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat


_new_draft: Callable[[], _TrickDraft] = writable_twin(Trick)


def known_trick(leader: Seat, cards: tuple[Card, ...], winner: Seat) -> Trick:
    """Make a trick that was really played, without the cost of checking it."""
    trick = _new_draft()
    trick.leader, trick.cards, trick.winner = leader, cards, winner
    trick.__class__ = Trick
    return trick  # type: ignore[return-value]
