"""What everyone at the table can see of a deal: the part that states and views share."""

import importlib
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, TypeAlias

import attrs

from whistcore._tricks.dealing import Pack
from whistcore._tricks.trick_rules import cards_of_a_trick
from whistcore._values.cards import Card, Trump
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.frozen import Sealed
from whistcore._values.ints import MoveMask, SeatIndex, SuitIndex
from whistcore._values.moves import Move, Phase
from whistcore._values.seats import SEATS, BySeat, Seat, clockwise_from

OVER = Phase.OVER  # Reading a member from its enum is slow in Python 3.11.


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
    cards: tuple[Card, ...] = attrs.field(converter=cards_of_a_trick)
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


class Stage(NamedTuple):
    """The phase, and what stays the same from the first lead until the last card."""

    phase: Phase
    dealer: Seat
    first_leader: Seat
    trump: Trump | None
    trick_count: int
    discards: int = 0  # The cards that each seat puts face down first.


# Plain tuples, which are the quickest to make.
# The earlier plays, then the last one's seat and card.
Plays: TypeAlias = "tuple[Plays, SeatIndex, Card] | None"
# A trick under way: its leader, the suit led, each card's strength, the best so far and whose.
Contest: TypeAlias = tuple[SeatIndex, SuitIndex, tuple[int, ...], int, SeatIndex]


class HasPack(Protocol):
    @property
    def _pack(self) -> Pack: ...


class Facts(Protocol):
    """A variant's own public facts. Its positions narrow this type."""

    @property
    def rules(self) -> HasPack: ...


class PositionDraft(Protocol):
    """The fields of a ``Position``, on its writable twin."""

    __class__: Any  # Assigned last, to freeze it.
    _stage: Stage
    _facts: Facts
    _plays: Plays
    _turn: SeatIndex
    _contest: Contest | None
    _legal: MoveMask
    _moves: tuple[Move, ...]


@attrs.frozen(init=False, repr=False, match_args=False)
class Position(Sealed):
    """The stored facts are few, so that a move is cheap. The rest is derived when read."""

    _stage: Stage
    _facts: Facts
    _plays: Plays
    _turn: SeatIndex  # After the last trick, its winner.
    _contest: Contest | None = attrs.field(eq=False)
    _legal: MoveMask = attrs.field(eq=False)
    _moves: tuple[Move, ...] = attrs.field(eq=False)  # The same, as a list.

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("states come from deal() or from_hands(), and views from view()")

    @property
    def dealer(self) -> Seat:
        """The seat that dealt."""
        return self._stage.dealer

    @property
    def phase(self) -> Phase:
        """Which kind of move the deal is waiting for."""
        return self._stage.phase

    @property
    def is_over(self) -> bool:
        """Whether the last trick is played, or the deal was passed out."""
        return self._stage.phase is OVER

    @property
    def turn(self) -> Seat | None:
        """The seat to move, or ``None`` when the deal is over."""
        return None if self.is_over else SEATS[self._turn]

    @property
    def trump(self) -> Trump | None:
        """A suit or ``NO_TRUMP``. It is ``None`` only while it is not fixed."""
        return self._stage.trump

    @property
    def trick(self) -> Trick:
        """The trick in progress. It has no cards between tricks, or outside the play."""
        if self._contest is None:
            leader = SEATS[self._turn] if self._plays else self._stage.first_leader
            return Trick(leader, (), leader)
        first, _, _, _, winner = self._contest
        _, cards = self._played()
        return Trick(SEATS[first], cards[len(cards) // 4 * 4 :], SEATS[winner])

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, oldest first."""
        seats, cards = self._played()
        return tuple(
            Trick(SEATS[seats[4 * number]], cards[4 * number : 4 * number + 4], SEATS[winner])
            for number, winner in enumerate(self._winners(seats))
        )

    @property
    def tricks_won(self) -> Mapping[Seat, int]:
        """How many tricks each seat has won itself."""
        return BySeat(tuple(self._count_tricks()))

    def _played(self) -> tuple[list[SeatIndex], list[Card]]:
        """List who has played and what, oldest first."""
        seats, cards = [], []
        plays = self._plays
        while plays:
            plays, seat, card = plays
            seats.append(seat)
            cards.append(card)
        return seats[::-1], cards[::-1]

    def _winners(self, players: list[SeatIndex]) -> list[SeatIndex]:
        """Each trick's winner is the seat that played, or is to play, after its fourth card."""
        return [*players, self._turn][4::4]

    def _count_tricks(self) -> list[int]:
        return list(map(self._winners(self._played()[0]).count, range(4)))

    def _card_history(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple([(SEATS[seat], card) for seat, card in zip(*self._played(), strict=True)])

    def _summary(self) -> str:
        _, cards = self._played()
        return f"{self.phase}, dealer {self.dealer}, turn {self.turn}, {len(cards)} played"

    def _repr_svg_(self) -> str:
        # The one reference to a higher layer, made only when a notebook asks for a picture.
        return str(importlib.import_module("whistcore.svg").table(self))
