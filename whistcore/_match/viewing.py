"""Taking a view: what one seat, or a spectator, may know."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, overload

from whistcore._boston.state import BostonState
from whistcore._classic.state import ClassicState
from whistcore._contract.state import ContractState
from whistcore._match.match import Match
from whistcore._match.scoresheet import Scoresheet
from whistcore._match.seen import HIDDEN, Discards, SeatPosition
from whistcore._match.views import VIEWS, BostonView, ClassicView, ContractView, View
from whistcore._tricks.position import PositionDraft
from whistcore._tricks.stage import OVER
from whistcore._tricks.state import DealState
from whistcore._values.checks import wrong_type
from whistcore._values.frozen import writable_twin
from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.families import Score, State
from whistcore._verbs.reviewing import score


class ViewDraft(PositionDraft, Protocol):
    _seat: Seat | None
    _hand: CardMask
    _discards: Discards
    _final_score: Score | None
    _sheet: Scoresheet | None
    _shown: HandMasks | None


_Draft: Callable[[], ViewDraft] = writable_twin(SeatPosition)


@overload
def view(state_or_match: ClassicState | Match[ClassicState], seat: Seat | None) -> ClassicView: ...
@overload
def view(
    state_or_match: ContractState | Match[ContractState], seat: Seat | None
) -> ContractView: ...
@overload
def view(state_or_match: BostonState | Match[BostonState], seat: Seat | None) -> BostonView: ...
@overload
def view(state_or_match: State | Match[State], seat: Seat | None) -> View: ...
def view(state_or_match: State | Match[State], seat: Seat | None) -> View:
    """Take what one seat may know: enough to draw the table and choose a move, and no more.

    Args:
        state_or_match: A deal, or a match, whose current deal is seen with its scoresheet.
        seat: The seat, or ``None`` for a spectator.

    Returns:
        The game's view.

    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=0), wc.Seat.EAST)
    >>> print(*seen.hand)
    8S JS KS 7C 8D 9D KD AH
    """
    if isinstance(state_or_match, Match):
        return view_with_sheet(state_or_match.current, seat, state_or_match._sheet)
    if not isinstance(state_or_match, DealState):
        raise wrong_type("the first argument", "a state or a Match", state_or_match)
    return view_with_sheet(state_or_match, seat, None)


def view_with_sheet(state: State, seat: Seat | None, sheet: Scoresheet | None) -> View:
    seen = _Draft()
    if seat is None:
        seen._hand = 0
    elif isinstance(seat, Seat):
        seen._hand = state._hand_of(seat._index)
    else:
        raise wrong_type("seat", "a Seat, or None for a spectator", seat)
    stage = state._stage
    seen._legal = state._legal if seat is SEATS[state._turn] else 0
    seen._stage = stage
    seen._facts = state._facts
    seen._plays = state._plays
    seen._contest = state._contest
    seen._turn = state._turn
    seen._seat = seat
    seen._final_score = seen._shown = None
    if stage.phase is OVER or stage.exposed:
        seen._final_score = score(state) if state.is_over else None
        seen._shown = state._public_hands()
    seen._sheet = sheet
    seen._discards = _discards_seen(state, seat) if stage.discards else ()
    seen.__class__ = VIEWS[state._family]
    return seen  # type: ignore[return-value]


def _discards_seen(state: State, seat: Seat | None) -> Discards:
    return tuple(
        (owner, discard if state.is_over or owner is seat else HIDDEN)
        for owner, discard in state._discards_made()
    )


def require_view(seen: object) -> View:
    if not isinstance(seen, View):
        raise wrong_type("view", "a view, from view(state, seat)", seen)
    return seen
