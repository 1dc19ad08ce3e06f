"""A position with all four hands."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

import attrs

from whistcore._tricks.position import OVER, Facts, Position, PositionDraft, Stage
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.trick_rules import playable
from whistcore._values.cards import Card
from whistcore._values.frozen import writable_twin
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex
from whistcore._values.masks import cards_in, moves_in
from whistcore._values.moves import Phase
from whistcore._values.seats import BySeat, Seat

S = TypeVar("S", bound="DealState")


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

    def _mover_hand(self) -> CardMask:
        return self._dealt[self._turn] & self._unplayed

    def _tricks_scored(self) -> list[int]:
        """Count each seat's tricks. Any seat of a side may stand for it in a settlement."""
        won, settlement = self._count_tricks(), self._stage.settlement
        if settlement:
            side = self._facts.side_of(settlement.seat._index)
            opponent = next(seat for seat in range(4) if not side >> seat & 1)
            won[settlement.seat._index] += settlement.tricks
            won[opponent] += self._tricks_unplayed() - settlement.tricks
        return won

    def __repr__(self) -> str:
        # No hands: a repr ends up in logs.
        return f"<{type(self).__name__} {self._summary()}>"


class StateDraft(PositionDraft, Protocol):
    _dealt: HandMasks
    _unplayed: CardMask


new_draft: Callable[[], StateDraft] = writable_twin(DealState)


def before_play(  # noqa: PLR0913, PLR0917 - one argument for each field
    variant: type[S],
    stage: Stage,
    facts: Facts,
    turn: SeatIndex,
    legal: MoveMask,
    dealt: HandMasks,
    unplayed: CardMask,
) -> S:
    """Make a state in which no card has been played."""
    state = new_draft()
    state._stage = stage
    state._facts = facts
    state._plays = state._contest = None
    state._turn = turn
    state._legal = legal
    state._moves = moves_in(legal)
    state._dealt = dealt
    state._unplayed = unplayed
    state.__class__ = variant
    return state  # type: ignore[return-value]


def during_play(
    variant: type[S], position: Position, stage: Stage, dealt: HandMasks, unplayed: CardMask
) -> S:
    """Put hands behind a position in the play, or after it."""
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
    state.__class__ = variant
    return state  # type: ignore[return-value]


def settled(state: S, settlement: Settlement) -> S:
    stage = state._stage._replace(phase=OVER, settlement=settlement)
    return during_play(type(state), state, stage, state._dealt, state._unplayed)


def at_first_lead(variant: type[S], stage: Stage, facts: Facts, hands: HandMasks) -> S:
    """Make the state before the first card, where nothing is discarded."""
    if stage.phase is OVER:
        stage = stage._replace(phase=Phase.PLAY, settlement=None)
    turn = stage.first_leader._index
    return before_play(variant, stage, facts, turn, hands[turn], hands, stage.start.cards)
