"""A position with all four hands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar

import attrs

from whistcore._tricks.position import OVER, Facts, Position, PositionDraft, Stage
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.trick_rules import playable
from whistcore._values.cards import Card
from whistcore._values.errors import SetupError
from whistcore._values.frozen import writable_twin
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex
from whistcore._values.masks import cards_in, mask_of, moves_in
from whistcore._values.moves import FIRST_DISCARD, Discard, Move
from whistcore._values.phases import Phase
from whistcore._values.phrases import Phrase
from whistcore._values.seats import CLOCKWISE, LEFT, SEATS, BySeat, Seat

S = TypeVar("S", bound="DealState")

_PLAY, _DISCARD = Phase.PLAY, Phase.DISCARD
_CALLING = (Phase.AUCTION, Phase.TRUMP)


@attrs.frozen(init=False, repr=False, match_args=False)
class DealState(Position):  # type: ignore[override]  # attrs adds an unused __attrs_init__
    _dealt: HandMasks
    _unplayed: CardMask  # The cards that are still in some hand.

    @property
    def hands(self) -> Mapping[Seat, tuple[Card, ...]]:
        """The cards that each seat holds now, by suit and then by rank."""
        return BySeat(tuple(map(cards_in, self._held())))

    def _held(self) -> HandMasks:
        return tuple([dealt & self._unplayed for dealt in self._dealt])

    @staticmethod
    def _legal_calls(
        facts: Any, phase: Phase, turn: SeatIndex, hand: CardMask
    ) -> tuple[MoveMask, tuple[Move, ...]]:
        """Find the legal calls or trumps: a mask, and a list with those that have no number too."""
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

    def _mover_hand(self) -> CardMask:
        return self._dealt[self._turn] & self._unplayed

    def _public_hands(self) -> HandMasks | None:
        if self._stage.settlement:
            return self._held()
        if exposed := self._exposed():
            return tuple([hand * (exposed >> seat & 1) for seat, hand in enumerate(self._held())])
        return None

    def _discards_made(self) -> tuple[tuple[Seat, Discard], ...]:
        if not self._stage.discards:
            return ()
        face_down = self._stage.start.cards - self._unplayed - mask_of(self._played()[1])
        return tuple(
            (SEATS[seat], Discard(card))
            for seat in CLOCKWISE[self._stage.first_leader._index]
            for card in cards_in(self._dealt[seat] & face_down)
        )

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
    _unplayed: CardMask


new_draft: Callable[[], StateDraft] = writable_twin(DealState)


def before_play(  # noqa: PLR0913, PLR0917 - one argument for each field
    kind: type[S], stage: Stage, facts: Facts, turn: SeatIndex, dealt: HandMasks, unplayed: CardMask
) -> S:
    """Make a state in which no card has been played, with the legal moves of its phase."""
    phase, hand = stage.phase, dealt[turn] & unplayed
    state = new_draft()
    if phase in _CALLING:
        state._legal, state._moves = kind._legal_calls(facts, phase, turn, hand)
    else:
        if phase is _PLAY:
            legal = stage.forced_lead._bit if stage.forced_lead else hand
        else:
            legal = hand << FIRST_DISCARD if phase is _DISCARD else 0
        state._legal, state._moves = legal, moves_in(legal)
    state._stage = stage
    state._facts = facts
    state._plays = state._contest = None
    state._turn = turn
    state._dealt = dealt
    state._unplayed = unplayed
    state.__class__ = kind
    return state  # type: ignore[return-value]


def after_call(state: S, move: Move) -> S:
    return state._after_call(move)


def after_discard(state: S, discard: Discard) -> S:
    """Make a legal discard. Each seat makes one, clockwise from the first leader."""
    stage, turn = state._stage, LEFT[state._turn]
    if turn == stage.first_leader._index:
        stage = stage._replace(phase=_PLAY)
    unplayed = state._unplayed - discard.card._bit
    return before_play(type(state), stage, state._facts, turn, state._dealt, unplayed)


def during_play(
    kind: type[S], position: Position, stage: Stage, dealt: HandMasks, unplayed: CardMask
) -> S:
    """Make a state from a public position and the hands, in the play or after it."""
    hand = 0 if stage.phase is OVER else dealt[position._turn] & unplayed
    contest = position._contest
    state = new_draft()
    state._stage = stage
    state._facts = position._facts
    state._plays = position._plays
    state._turn = position._turn
    state._contest = contest
    state._legal = legal = playable(hand, contest[4]) if contest else hand
    state._moves = cards_in(legal)
    state._dealt = dealt
    state._unplayed = unplayed
    state.__class__ = kind
    return state  # type: ignore[return-value]


def settled(state: S, settlement: Settlement) -> S:
    """End the play. Of more than two sides, one must take all, or the rest would have no owner."""
    if state._side_count() > 2 and settlement.tricks != state.tricks_left:
        raise SetupError(Phrase("error.many_sides"))
    stage = state._stage._replace(phase=OVER, settlement=settlement)
    return during_play(type(state), state, stage, state._dealt, state._unplayed)


def at_first_lead(kind: type[S], stage: Stage, facts: Facts, hands: HandMasks) -> S:
    """Make the state before the first card, where nothing is discarded."""
    if stage.phase is OVER:
        stage = stage._replace(phase=Phase.PLAY, settlement=None)
    return before_play(kind, stage, facts, stage.first_leader._index, hands, stage.start.cards)
