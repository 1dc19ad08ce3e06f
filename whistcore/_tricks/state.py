"""A position with all four hands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar

import attrs

from whistcore._tricks.contest import Contest
from whistcore._tricks.position import FamilyFacts, Plays, Position, PositionDraft
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.stage import OVER, Stage
from whistcore._tricks.trick_rules import playable
from whistcore._values.cards import Card
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import writable_twin
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.moves import FIRST_DISCARD, Discard, Move
from whistcore._values.phases import Phase
from whistcore._values.phrases import Phrase
from whistcore._values.seats import CLOCKWISE, LEFT, SEATS, BySeat, Seat

StateT = TypeVar("StateT", bound="DealState")

_PLAY, _DISCARD = Phase.PLAY, Phase.DISCARD
_CALLING = (Phase.AUCTION, Phase.TRUMP)


@attrs.frozen(init=False, repr=False, match_args=False, weakref_slot=False)
class DealState(Position):  # type: ignore[override]  # attrs adds an unused __attrs_init__
    _dealt: HandMasks
    _in_play: CardMask  # In some hand, or in the trick under way.

    @property
    def hands(self) -> Mapping[Seat, tuple[Card, ...]]:
        """The cards that each seat holds now, by suit and then by rank."""
        return BySeat(tuple(map(cards_in, self._held())))

    def _held(self) -> HandMasks:
        unplayed = self._unplayed()
        return tuple([dealt & unplayed for dealt in self._dealt])

    def _held_before_the_trick(self) -> HandMasks:
        return tuple([dealt & self._in_play for dealt in self._dealt])

    def _unplayed(self) -> CardMask:
        """Return the cards that are still in some hand."""
        return self._in_play - mask_of(self._on_the_table())

    @staticmethod
    def _legal_calls(facts: Any, phase: Phase, turn: SeatIndex, hand: CardMask) -> MoveMask:
        """Find the legal calls, or after the auction the trumps that may be named."""
        raise NotImplementedError

    def _after_call(self, move: Any) -> Self:
        """Make a legal call, or name the trump."""
        raise NotImplementedError

    def _score_for(self, won: Sequence[int]) -> Any:
        raise NotImplementedError

    def _score(self) -> Any:
        return self._score_for(self._tricks_scored())

    def _hands_as_dealt(self) -> HandMasks:
        return self._dealt

    def _hand_of(self, seat: SeatIndex) -> CardMask:
        hand, contest = self._dealt[seat] & self._in_play, self._contest
        plays, player = self._plays, None
        while contest and plays and player != contest.leader:
            plays, player, card = plays
            if player == seat:
                return hand - card._bit
        return hand

    def _mover_hand(self) -> CardMask:
        return self._dealt[self._turn] & self._in_play

    def _public_hands(self) -> HandMasks | None:
        if self._stage.settlement:
            return self._held()
        if exposed := self._exposed():
            return tuple([hand * (exposed >> seat & 1) for seat, hand in enumerate(self._held())])
        return None

    def _discards_made(self) -> tuple[tuple[Seat, Discard], ...]:
        if not self._stage.discards:
            return ()
        face_down = self._stage.start.cards - self._unplayed() - mask_of(self._cards_played())
        return tuple(
            (SEATS[seat], Discard(card))
            for seat in CLOCKWISE[self._stage.first_leader._index]
            for card in cards_in(self._dealt[seat] & face_down)
        )

    def _moves_made(self) -> list[Move]:
        before = self._bids() + self._discards_made()
        return [move for _, move in before] + self._cards_played()

    def _tricks_scored(self) -> list[int]:
        """Count each seat's tricks. Any seat of a side may stand for it in a settlement."""
        won, settlement = self._count_tricks(), self._stage.settlement
        if settlement:
            side = self._facts.side_of(settlement.seat._index)
            opponent = next(seat for seat in range(4) if not side >> seat & 1)
            won[settlement.seat._index] += settlement.tricks
            won[opponent] += self._tricks_unplayed() - settlement.tricks
        return won

    def _picture(self) -> str:
        return "deal" if self.is_over else "table"

    def __repr__(self) -> str:
        # No hands: a repr ends up in logs.
        return f"<{type(self).__name__} {self._summary()}>"


class StateDraft(PositionDraft, Protocol):
    _dealt: HandMasks
    _in_play: CardMask


new_draft: Callable[[], StateDraft] = writable_twin(DealState)


def state_at(  # noqa: PLR0913, PLR0917 - one argument for each field
    kind: type[StateT],
    stage: Stage,
    facts: FamilyFacts,
    turn: SeatIndex,
    dealt: HandMasks,
    in_play: CardMask,
    plays: Plays = (),
    contest: Contest | None = None,
) -> StateT:
    """Make a state, with the legal moves of its phase."""
    phase, hand = stage.phase, dealt[turn] & in_play
    state = new_draft()
    if phase in _CALLING:
        state._legal = kind._legal_calls(facts, phase, turn, hand)
    elif phase is not _PLAY:
        state._legal = hand << FIRST_DISCARD if phase is _DISCARD else 0
    elif contest:
        state._legal = playable(hand, contest.led)
    else:
        state._legal = stage.forced_lead._bit if stage.forced_lead and not plays else hand
    state._stage = stage
    state._facts = facts
    state._plays = plays
    state._turn = turn
    state._contest = contest
    state._dealt = dealt
    state._in_play = in_play
    state.__class__ = kind
    return state  # type: ignore[return-value]


def with_hands(
    kind: type[StateT], position: Position, dealt: HandMasks, unplayed: CardMask
) -> StateT:
    """Make a state from a public position."""
    in_play = unplayed + mask_of(position._on_the_table())
    trick = position._plays, position._contest
    return state_at(kind, position._stage, position._facts, position._turn, dealt, in_play, *trick)


def restaged(state: StateT, **changes: Any) -> StateT:
    """Change some fields of a state's stage."""
    cards = state._dealt, state._in_play, state._plays, state._contest
    return state_at(
        type(state), state._stage._replace(**changes), state._facts, state._turn, *cards
    )


def after_call(state: StateT, move: Move) -> StateT:
    return state._after_call(move)


def after_discard(state: StateT, discard: Discard) -> StateT:
    """Make a legal discard. Each seat makes one, clockwise from the first leader."""
    stage, turn = state._stage, LEFT[state._turn]
    if turn == stage.first_leader._index:
        stage = stage._replace(phase=_PLAY)
    in_play = state._in_play - discard.card._bit
    return state_at(type(state), stage, state._facts, turn, state._dealt, in_play)


def settled(state: StateT, settlement: Settlement) -> StateT:
    """End the play. Of more than two sides, one must take all, or the rest would have no owner."""
    if state._side_count() > 2 and settlement.tricks != state.tricks_left:
        raise SetupError(Phrase("error.many_sides"))
    return restaged(state, phase=OVER, settlement=settlement)


def at_first_lead(kind: type[StateT], stage: Stage, facts: FamilyFacts, hands: HandMasks) -> StateT:
    """Make the state before the first card, where nothing is discarded."""
    if stage.phase is OVER:
        stage = stage._replace(phase=Phase.PLAY, settlement=None)
    return state_at(kind, stage, facts, stage.first_leader._index, hands, stage.start.cards)


def require_state(state: StateT) -> StateT:
    if not isinstance(state, DealState):
        expected = "a state from deal() or sample(), say (for a match, see advance and current)"
        raise wrong_type("state", expected, state)
    return state
