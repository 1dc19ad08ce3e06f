"""What one seat, or a spectator, may know."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeAlias, final, overload

import attrs

from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicPosition, ClassicState
from whistcore._contract.auction import contract_made_by
from whistcore._contract.position import ContractPosition
from whistcore._contract.proposal import Proposal
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._match.match import Match
from whistcore._match.scoresheet import Scoresheet
from whistcore._tricks.position import Position, PositionDraft
from whistcore._values.cards import SUITS, Card, Suit
from whistcore._values.checks import wrong_type
from whistcore._values.frozen import writable_twin
from whistcore._values.ints import CardMask, SeatIndex
from whistcore._values.masks import cards_in
from whistcore._values.moves import (
    Discard,
    Duo,
    HiddenDiscard,
    Join,
    Move,
    Solo,
    Special,
    require_move,
)
from whistcore._values.seats import SEATS, BySeat, Seat
from whistcore._verbs.reviewing import score
from whistcore._verbs.variants import Score, State

Discards: TypeAlias = tuple[tuple[Seat, Discard | HiddenDiscard], ...]


@attrs.frozen(init=False, repr=False, match_args=False)
class SeatPosition(Position):  # type: ignore[override]  # attrs adds an unused __attrs_init__
    """The public position, and one seat's own cards. No field can hold another seat's."""

    _seat: Seat | None
    _hand: CardMask
    _discards: Discards
    _final_score: Score | None
    _sheet: Scoresheet | None

    @property
    def seat(self) -> Seat | None:
        """Whose view this is, or ``None`` for a spectator."""
        return self._seat

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's cards, by suit and then by rank. A spectator has none."""
        return cards_in(self._hand)

    @property
    def card_counts(self) -> Mapping[Seat, int]:
        """How many cards each seat holds."""
        dealt = self._facts.rules._pack.hand_size
        gone = self._played()[0] + [seat._index for seat, _ in self._discards]
        return BySeat(tuple([dealt - gone.count(seat) for seat in range(4)]))

    @property
    def voids(self) -> Mapping[Seat, tuple[Suit, ...]]:
        """The suits that each seat has shown itself to be out of, by not following."""
        _, voids = shown_by_play(*self._played())
        return BySeat(tuple([tuple([s for s in SUITS if s._mask & void]) for void in voids]))

    @property
    def sheet(self) -> Scoresheet | None:
        """The match's scoresheet, or ``None`` in a view of a single deal."""
        return self._sheet

    @property
    def deal_number(self) -> int:
        """The deal's place in its match, from 1. A deal on its own is number 1."""
        return len(self._sheet.scores) + (not self.is_over) if self._sheet else 1

    def __repr__(self) -> str:
        hand = " ".join(map(str, self.hand))
        return f"<{type(self).__name__} of {self.seat or 'a spectator'} [{hand}] {self._summary()}>"


@final
class ClassicView(ClassicPosition, SeatPosition):
    """What a seat may know of a classic deal. Made by :func:`view`.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.SOUTH)
    >>> print(len(seen.hand), seen.turn_up)
    13 9S
    """

    __slots__ = ()
    _final_score: ClassicScore | None

    @property
    def score(self) -> ClassicScore | None:
        """The deal's score, once it is over."""
        return self._final_score


@final
class ContractView(ContractPosition, SeatPosition):
    """What a seat may know of a deal of contract whist. Made by :func:`view`.

    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=0), None)
    >>> seen.hand, seen.card_counts[wc.Seat.WEST], seen.contract
    ((), 8, None)
    """

    __slots__ = ()
    _final_score: ContractScore | None

    @property
    def score(self) -> ContractScore | None:
        """The deal's score, once it is over."""
        return self._final_score

    @property
    def history(self) -> tuple[tuple[Seat, Move | HiddenDiscard], ...]:
        """Every move, with its seat. Other seats' discards are hidden until the deal is over."""
        return self._bids() + self._discards + self._card_history()

    def preview(self, move: Move) -> Proposal | None:
        """Say what contract a call would make.

        Args:
            move: Any move.

        Returns:
            The contract, or ``None`` if the move is not a bid that this seat may make now.
        """
        is_legal = require_move(move)._bit & self._legal
        if not is_legal or not isinstance(move, Solo | Join | Duo | Special):
            return None
        if isinstance(move, Special):
            return Proposal(move.kind)
        caller = SEATS[self._turn]
        made = contract_made_by(self._facts, caller, move)
        partner = next((seat for seat in made.attackers if seat is not caller), None)
        return Proposal(made.kind, made.level, made.suit, partner)


View: TypeAlias = ClassicView | ContractView


class ViewDraft(PositionDraft, Protocol):
    _seat: Seat | None
    _hand: CardMask
    _discards: Discards
    _final_score: Score | None
    _sheet: Scoresheet | None


_Draft: Callable[[], ViewDraft] = writable_twin(SeatPosition)
_HIDDEN = HiddenDiscard()


@overload
def view(state_or_match: ClassicState | Match[ClassicState], seat: Seat | None) -> ClassicView: ...
@overload
def view(
    state_or_match: ContractState | Match[ContractState], seat: Seat | None
) -> ContractView: ...
@overload
def view(state_or_match: State | Match[State], seat: Seat | None) -> View: ...
def view(state_or_match: State | Match[State], seat: Seat | None) -> View:
    """Take what one seat may know: enough to draw the table and choose a move, and no more.

    Args:
        state_or_match: A deal, or a match, whose current deal is seen with its scoresheet.
        seat: The seat, or ``None`` for a spectator.

    Returns:
        The variant's view.

    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=0), wc.Seat.EAST)
    >>> print(*seen.hand)
    8S JS KS 7C 8D 9D KD AH
    """
    if isinstance(state_or_match, Match):
        return view_with_sheet(state_or_match.current, seat, state_or_match.sheet)
    if not isinstance(state_or_match, State):
        raise wrong_type("the first argument", "a state or a Match", state_or_match)
    return view_with_sheet(state_or_match, seat, None)


def view_with_sheet(state: State, seat: Seat | None, sheet: Scoresheet | None) -> View:
    seen = _Draft()
    if seat is None:
        seen._hand = 0
    elif isinstance(seat, Seat):
        seen._hand = state._dealt[seat._index] & state._unplayed
    else:
        raise wrong_type("seat", "a Seat, or None for a spectator", seat)
    is_over = state.is_over
    seen._legal, seen._moves = (
        (state._legal, state._moves) if seat is SEATS[state._turn] else (0, ())
    )
    seen._stage = state._stage
    seen._facts = state._facts
    seen._plays = state._plays
    seen._contest = state._contest
    seen._turn = state._turn
    seen._seat = seat
    seen._final_score = score(state) if is_over else None
    seen._sheet = sheet
    if isinstance(state, ClassicState):
        seen._discards = ()
        seen.__class__ = ClassicView
    else:
        discards = state._discards_made()
        seen._discards = discards and tuple(
            (owner, discard if is_over or owner is seat else _HIDDEN) for owner, discard in discards
        )
        seen.__class__ = ContractView
    return seen  # type: ignore[return-value]


def require_view(seen: object) -> View:
    if not isinstance(seen, View):
        raise wrong_type("view", "a view, from view(state, seat)", seen)
    return seen


def shown_by_play(
    players: list[SeatIndex], played: list[Card]
) -> tuple[list[CardMask], list[CardMask]]:
    """Return two masks for each seat: the cards that it played, and the suits it is out of."""
    cards, voids = [0, 0, 0, 0], [0, 0, 0, 0]
    for place, seat in enumerate(players):
        card, led = played[place]._bit, played[place - place % 4].suit._mask
        cards[seat] |= card
        if not card & led:
            voids[seat] |= led
    return cards, voids
