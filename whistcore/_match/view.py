"""What one seat, or a spectator, may know."""

import functools
from collections.abc import Callable, Mapping
from typing import Protocol, TypeAlias, cast, final, overload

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
from whistcore._match.token import token_of
from whistcore._tricks.position import OVER, Position, PositionDraft
from whistcore._tricks.settlement import is_sure_of_the_rest
from whistcore._tricks.trick_rules import shown_by_play
from whistcore._values.cards import SUITS, Card, Suit
from whistcore._values.checks import wrong_type
from whistcore._values.frozen import writable_twin
from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.moves import (
    Discard,
    Duo,
    HiddenDiscard,
    Join,
    Move,
    Phase,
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
    """The public position, and one seat's own cards. Only a settlement shows another seat's."""

    _seat: Seat | None
    _hand: CardMask
    _discards: Discards
    _final_score: Score | None
    _sheet: Scoresheet | None
    _shown: HandMasks | None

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
        dealt = self._stage.start.hand_size
        gone = self._played()[0] + [seat._index for seat, _ in self._discards]
        return BySeat(tuple([dealt - gone.count(seat) for seat in range(4)]))

    @property
    def voids(self) -> Mapping[Seat, tuple[Suit, ...]]:
        """The suits that each seat has shown itself to be out of, by not following."""
        _, voids = shown_by_play(*self._played())
        return BySeat(tuple(map(_suits_in, voids)))

    @property
    def sheet(self) -> Scoresheet | None:
        """The match's scoresheet, or ``None`` in a view of a single deal."""
        return self._sheet

    @property
    def deal_number(self) -> int:
        """The deal's place in its match, from 1. A deal on its own is number 1."""
        return len(self._sheet.scores) + (not self.is_over) if self._sheet else 1

    @property
    def shown_hands(self) -> Mapping[Seat, tuple[Card, ...]] | None:
        """The cards left in all four hands once the deal is settled, and otherwise ``None``."""
        return BySeat(tuple(map(cards_in, self._shown))) if self._shown else None

    @property
    def can_claim(self) -> bool:
        """Whether the tricks that are left are surely this seat's.

        It must be on lead, outside a misère or a Picolo. Each of its cards must beat every card of
        that suit in the other hands. And it must hold only trumps, or at least as many as the
        others together. Asking reveals nothing.
        """
        stage = self._stage
        if not (self._legal and stage.phase is Phase.PLAY and stage.trump) or self._contest:
            return False
        others = stage.start.cards - mask_of(self._played()[1]) - self._hand
        return not self._is_ducking() and is_sure_of_the_rest(self._hand, others, stage.trump)

    @property
    def token(self) -> str:
        """A short digest of the rules, the deal's number, and all that a spectator sees of it.

        It is the same for every seat and in every process, and an undo restores it. Have a client
        send it back with its move, to tell a stale one.
        """
        public = cast("View", self)
        is_hidden = () if self.is_over else Discard
        moves = [f"{s}:{_HIDDEN if isinstance(m, is_hidden) else m}" for s, m in public.history]
        stage, (cards, _, won, is_set_up) = self._stage, self._stage.start
        start = stage.dealer, stage.first_leader, stage.trump, cards, won, is_set_up
        if isinstance(public, ClassicView):
            own: object = str(public.turn_up), public.points_before
        else:
            own = str(public.contract), public.contract and public.contract.attackers
        return token_of(public.rules, [self.deal_number, start, own, moves, stage.settlement])

    def _mover_hand(self) -> CardMask:
        return self._hand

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
    _shown: HandMasks | None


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
    is_over = state._stage.phase is OVER
    seen._legal, seen._moves = (
        (state._legal, state._moves) if seat is SEATS[state._turn] else (0, ())
    )
    seen._stage = state._stage
    seen._facts = state._facts
    seen._plays = state._plays
    seen._contest = state._contest
    seen._turn = state._turn
    seen._seat = seat
    seen._final_score = seen._shown = None
    if is_over:
        seen._final_score = score(state)
        if state.settlement:
            seen._shown = state._held()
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


@functools.cache
def _suits_in(mask: CardMask) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if suit._mask & mask)
