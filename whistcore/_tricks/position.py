"""What everyone at the table can see of a deal: the part that states and views share."""

import importlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol, TypeAlias

import attrs

from whistcore._tricks.clues import Clues
from whistcore._tricks.contest import Contest
from whistcore._tricks.dealing import Pack, Start
from whistcore._tricks.family import OfFamily
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.stage import OVER, Stage
from whistcore._tricks.trick import Trick, known_trick
from whistcore._values.cards import Card, Trump
from whistcore._values.checks import require
from whistcore._values.frozen import Sealed
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex, SeatMask
from whistcore._values.masks import cards_in, moves_in
from whistcore._values.moves import Move
from whistcore._values.phases import BaseMove, Phase
from whistcore._values.phrases import Phrase
from whistcore._values.refusals import Broken
from whistcore._values.seats import SEATS, BySeat, Seat


class Aim(NamedTuple):
    """What a deal's contract, or its standing bid, asks of the attackers."""

    contract: Any
    attackers: tuple[Seat, ...]
    tricks: int  # The fewest that make it,
    most: int | None  # and the most, if there can be too many.

    @property
    def is_ducking(self) -> bool:
        return self.most is not None


# The earlier plays, then the last one's seat and card. A plain tuple is the quickest to make.
Plays: TypeAlias = "tuple[Plays, SeatIndex, Card] | tuple[()]"

FinishedTrick: TypeAlias = tuple[SeatIndex, SeatIndex, Card, Card, Card, Card]  # Winner, leader.


class HasPack(Protocol):
    @property
    def _pack(self) -> Pack: ...


class FamilyFacts(Protocol):
    """A family's own public facts. Its positions narrow this type."""

    @property
    def rules(self) -> HasPack: ...

    def side_of(self, seat: SeatIndex) -> SeatMask: ...


class PositionDraft(Protocol):
    """The fields of a ``Position``, on its writable twin."""

    __class__: Any  # Assigned last, to freeze it.
    _stage: Stage
    _facts: FamilyFacts
    _plays: Plays
    _turn: SeatIndex
    _contest: Contest | None
    _legal: MoveMask


@attrs.frozen(init=False, repr=False, match_args=False, weakref_slot=False)
class Position(Sealed, OfFamily):
    """The public part of a deal. It stores little, to keep a move cheap, and derives the rest."""

    _stage: Stage
    _facts: FamilyFacts
    _plays: Plays
    _turn: SeatIndex  # After the last trick, its winner.
    _contest: Contest | None = attrs.field(eq=False)
    _legal: MoveMask = attrs.field(eq=False)  # Empty in a view whose seat is not to move.

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError(
            "states come from deal(), from_hands() or from_position(), and views from view()"
        )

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
        """Whether the last trick is played, or the deal was settled or passed out."""
        return self._stage.phase is OVER

    @property
    def turn(self) -> Seat | None:
        """The seat to move, or ``None`` when the deal is over."""
        return None if self.is_over else SEATS[self._turn]

    @property
    def trump(self) -> "Trump | None":
        """A suit or ``NO_TRUMP``. It is ``None`` only while it is not fixed."""
        return self._stage.trump

    @property
    def turn_up(self) -> Card | None:
        """Always ``None``, as this game turns up no card."""
        return None

    @property
    def doubled(self) -> bool:
        """Always ``False``, as this game doubles no deal."""
        return False

    @property
    def trick(self) -> Trick:
        """The trick in progress. It has no cards between tricks, or before the play."""
        leader = SEATS[self._trick_leader()]
        winner = SEATS[self._contest.winner] if self._contest else leader
        return known_trick(leader, self._on_the_table(), winner)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, oldest first."""
        tricks = reversed(self._tricks_backwards())
        return tuple(
            [
                known_trick(SEATS[leader], (*cards,), SEATS[winner])
                for winner, leader, *cards in tricks
            ]
        )

    @property
    def tricks_won(self) -> Mapping[Seat, int]:
        """How many tricks each seat has won itself, with those before a position began."""
        return BySeat(tuple(self._count_tricks()))

    @property
    def tricks_left(self) -> int:
        """The tricks still to be won, with the one in progress."""
        return 0 if self.is_over else self._tricks_unplayed()

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards of the pack that were in no hand when a position began. Everyone knows them."""
        return cards_in(self._facts.rules._pack.mask - self._stage.start.cards)

    @property
    def settlement(self) -> Settlement | None:
        """How the tricks that were left were shared, if :func:`.settle` ended the deal."""
        return self._stage.settlement

    @property
    def is_decided(self) -> bool:
        """Whether the points are the same however the tricks left are shared.

        It is ``False`` before the play, and ``True`` once the deal is over.
        """
        return self.is_over or (self.phase is Phase.PLAY and self._has_one_outcome())

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        """List the seats on a seat's side, itself included, from North.

        Args:
            seat: Any seat. In a game with an auction its side follows ``contract``, and before any
                bid it is alone. So is each seat that shares a contract.
        """
        seats = self._facts.side_of(require(seat, Seat, "seat")._index)
        return tuple([each for each in SEATS if seats >> each._index & 1])

    def _sides(self) -> tuple[SeatMask, ...]:
        """Return each seat's side, by the seat's index."""
        return tuple(map(self._facts.side_of, range(4)))

    def _side_count(self) -> int:
        return len(set(self._sides()))

    def _start(self) -> Start:
        return self._stage.start

    def _first_leader(self) -> Seat:
        return self._stage.first_leader

    def _mover(self) -> SeatIndex:
        """Return the seat to move, or after the last trick its winner."""
        return self._turn

    def _discards_each(self) -> int:
        return self._stage.discards

    def _trick_count(self) -> int:
        """Count the tricks to be played, from the deal's start."""
        return self._stage.trick_count

    def _has_plays(self) -> bool:
        return bool(self._plays)

    def _forced_lead(self) -> Card | None:
        """Return the card that must be the first lead, until it is played."""
        return None if self._plays else self._stage.forced_lead

    def _exposure(self) -> tuple[SeatMask, int]:
        """Return the seats whose cards become public, and after how many tricks."""
        return self._stage.exposed, self._stage.exposed_after

    def _aim(self) -> Aim | None:
        """Return the aim of the contract, if the game has contracts and one is bid."""
        return None

    def _notes(self) -> Iterable[Phrase]:
        """List the game's other public facts, which a description or a picture must add."""
        return ()

    def _clues(self) -> Clues:
        return Clues()

    def _token_facts(self) -> object:
        """Return the public facts of the game's own that its history does not show."""
        raise NotImplementedError

    def _exposed(self) -> SeatMask:
        """Return the seats whose cards are exposed by now."""
        stage = self._stage
        may_be_exposed = stage.exposed and stage.phase in (Phase.PLAY, OVER)
        return (
            stage.exposed
            if may_be_exposed and sum(self._count_tricks()) >= stage.exposed_after
            else 0
        )

    def _public_hands(self) -> HandMasks | None:
        """Return the cards that a settlement or an exposed hand shows to everyone, by seat."""
        raise NotImplementedError

    def _hands_as_dealt(self) -> tuple[CardMask | None, ...]:
        """Return each hand as it was dealt, or ``None`` for one that is not wholly known."""
        raise NotImplementedError

    def _has_one_outcome(self) -> bool:
        """Tell whether the points are settled. Without a contract, every trick changes them."""
        return False

    def _is_ducking(self) -> bool:
        aim = self._aim()
        return aim is not None and aim.is_ducking

    def _is_legal(self, move: BaseMove) -> bool:
        return move._bit & self._legal > 0

    def _legal_mask(self) -> MoveMask:
        return self._legal

    def _legal_moves(self) -> tuple[Move, ...]:
        return moves_in(self._legal)

    def _viewer(self) -> Seat | None:
        """Return the seat whose view this is. Only a view is asked."""
        raise NotImplementedError

    def _mover_hand(self) -> CardMask:
        raise NotImplementedError

    def _broken_rule(self, move: Move) -> Broken:
        """Say why a call, a trump or a first lead is refused."""
        raise NotImplementedError

    def _tricks_unplayed(self) -> int:
        return self._stage.trick_count - len(self._tricks_backwards())

    def _trick_leader(self) -> SeatIndex:
        if self._contest:
            return self._contest.leader
        return self._turn if self._plays else self._stage.first_leader._index

    def _on_the_table(self) -> tuple[Card, ...]:
        """List the cards of the trick under way."""
        cards: tuple[Card, ...] = ()
        plays, seat = self._plays, None
        while plays and self._contest and seat != self._contest.leader:
            plays, seat, card = plays
            cards = (card, *cards)
        return cards

    def _played(self) -> tuple[list[SeatIndex], list[Card]]:
        """List who has played and what, oldest first."""
        seats, cards = [], []
        plays = self._plays
        while plays:
            plays, seat, card = plays
            seats.append(seat)
            cards.append(card)
        return seats[::-1], cards[::-1]

    def _tricks_backwards(self) -> list[FinishedTrick]:
        """List the finished tricks, newest first. This is far quicker than ``tricks``."""
        plays: Any = self._plays
        winner, tricks = self._turn, []
        if contest := self._contest:
            while winner != contest.leader:
                plays, winner, _ = plays
        while plays:
            (((plays, leader, first), _, second), _, third), _, fourth = plays
            tricks.append((winner, leader, first, second, third, fourth))
            winner = leader
        return tricks

    def _cards_played(self) -> list[Card]:
        cards, plays = [], self._plays
        while plays:
            plays, _, card = plays
            cards.append(card)
        return cards[::-1]

    def _bids(self) -> tuple[tuple[Seat, Move], ...]:
        """List the calls, and then the naming of the trump."""
        return ()

    def _count_tricks(self) -> list[int]:
        won = list(self._stage.start.won)
        for winner, _, _, _, _, _ in self._tricks_backwards():
            won[winner] += 1
        return won

    def _card_history(self) -> tuple[tuple[Seat, Card], ...]:
        history, plays = [], self._plays
        while plays:
            plays, seat, card = plays
            history.append((SEATS[seat], card))
        return tuple(history[::-1])

    def _summary(self) -> str:
        count = len(self._cards_played())
        return f"{self.phase}, dealer {self.dealer}, turn {self.turn}, {count} played"

    def _picture(self) -> str:
        """Name the function of ``whistcore.svg`` that shows it best."""
        return "table"

    def _repr_svg_(self) -> str:
        # A reference to a higher layer, made only when a notebook asks for a picture.
        return str(getattr(importlib.import_module("whistcore.svg"), self._picture())(self))
