"""Listing, checking and making moves.

A state carries its legal moves, as a mask and as the list made from it. Every check reads that
mask, so the two cannot disagree; the rules are only asked again to explain a refusal.
"""

import enum
from typing import Final, Protocol, cast, overload

from whistcore._classic.state import ClassicPosition
from whistcore._contract.position import ContractPosition
from whistcore._contract.state import after_move
from whistcore._tricks.playing import playing_legal_cards
from whistcore._tricks.position import Position
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.state import DealState, settled
from whistcore._values.cards import Card, Numbered
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import PhaseError, SetupError
from whistcore._values.ints import MoveMask
from whistcore._values.masks import ALL_CARDS, ALL_DISCARDS, mask_of_type
from whistcore._values.moves import Call, Move, NameTrump, Phase, require_move
from whistcore._values.phrases import Phrase
from whistcore._values.refusals import IllegalMoveError, Refusal, RefusalCode
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.variants import State, StateT, require_state


class Unstated(enum.Enum):
    """The default of ``seat=``. It is not ``None``, which a failed look-up would give."""

    SEAT = enum.auto()

    def __repr__(self) -> str:
        return "..."


class _HasSeat(Protocol):
    @property
    def seat(self) -> Seat | None: ...


UNSTATED: Final = Unstated.SEAT

_MOVES_OF_PHASE = {
    Phase.AUCTION: mask_of_type(Call),
    Phase.TRUMP: mask_of_type(NameTrump),
    Phase.DISCARD: ALL_DISCARDS,
    Phase.PLAY: ALL_CARDS,
}
_FOR_BID = _MOVES_OF_PHASE[Phase.AUCTION] | _MOVES_OF_PHASE[Phase.TRUMP]
_FOR_PLAY = ALL_DISCARDS | ALL_CARDS
_FOR_APPLY = _FOR_BID | _FOR_PLAY


@overload
def legal_moves(state_or_view: ClassicPosition) -> tuple[Card, ...]: ...
@overload
def legal_moves(state_or_view: Position) -> tuple[Move, ...]: ...
def legal_moves(state_or_view: Position) -> tuple[Move, ...]:
    """List what the seat to move may do.

    Args:
        state_or_view: A state, or a seat's view.

    Returns:
        Cards and discards by suit and then by rank; trumps by suit, with no trump last; or in
        an auction ``pass``, the Solos, the joins, the raises and the special contracts, each
        group in its default rising order. Empty if the deal is over or the view's seat is not
        to move.

    >>> print(*wc.legal_moves(wc.deal(wc.ContractRules(), seed=0))[:3], sep=", ")
    pass, solo 4 S, solo 4 C
    """
    try:
        return state_or_view._moves
    except AttributeError:
        expected = "a state or a view (a match has current)"
        raise wrong_type("the argument", expected, state_or_view) from None


def bid(state: StateT, move: Move, *, seat: Seat | Unstated = UNSTATED) -> StateT:
    """Make a call in the auction, or name the trump.

    Args:
        state: The deal, which is not changed.
        move: A call or a :class:`NameTrump`.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The next state.

    Raises:
        IllegalMoveError: The move is not legal, or is a card or a discard.

    >>> state = wc.deal(wc.ContractRules(), seed=0)
    >>> wc.bid(state, wc.parse_move("chelem"), seat=wc.Seat.EAST).phase
    Phase.TRUMP
    """
    return _make(state, move, seat, _FOR_BID)


@playing_legal_cards
def play(state: StateT, move: Move, *, seat: Seat | Unstated = UNSTATED) -> StateT:
    """Play a card, or discard one.

    Args:
        state: The deal, which is not changed.
        move: A :class:`Card` or a :class:`Discard`.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The next state.

    Raises:
        IllegalMoveError: The move is not legal, or is a call or a trump.

    >>> wc.play(wc.deal(wc.ClassicRules(), seed=0), wc.parse_card("AD")).turn
    Seat.SOUTH
    """
    return _make(state, move, seat, _FOR_PLAY)


def apply(state: StateT, move: Move, *, seat: Seat | Unstated = UNSTATED) -> StateT:
    """Make any move: :func:`bid` or :func:`play`, whichever fits.

    Args:
        state: The deal, which is not changed.
        move: Any move.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The next state.

    Raises:
        IllegalMoveError: The move is not among the :func:`legal_moves`, or is out of turn.

    >>> wc.apply(wc.deal(wc.ContractRules(), seed=0), wc.Pass()).history
    ((Seat.EAST, Pass()),)
    """
    return _make(state, move, seat, _FOR_APPLY)


def why_illegal(state: Position, move: Move, *, seat: Seat | Unstated = UNSTATED) -> Refusal | None:
    """Ask whether :func:`apply` would refuse a move.

    Args:
        state: The deal; or a view of it, whose seat is then the mover.
        move: Any move.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The reason, or ``None`` if the move is legal. A view gives the same as its state.

    Raises:
        SetupError: ``seat`` is not the view's own.

    >>> print(wc.why_illegal(wc.deal(wc.ClassicRules(), seed=0), wc.parse_card("9S")).code)
    card_not_held
    """
    if isinstance(state, DealState):
        is_allowed = _allows(cast("State", state), move, seat, _FOR_APPLY)
        return None if is_allowed else _refusal(state, move, seat, _FOR_APPLY)
    if not isinstance(state, Position):
        raise wrong_type("state", "a state or a view (a match has current)", state)
    viewer = cast("_HasSeat", state).seat
    if seat is not UNSTATED and require(seat, Seat, "seat") is not viewer:
        raise SetupError(f"the view of {viewer or 'a spectator'} cannot answer for {seat}")
    if require_move(move)._bit & state._legal:
        return None
    return _refusal(state, move, viewer, _FOR_APPLY)


def settle_deal(state: StateT, seat: Seat, tricks: int) -> StateT:
    if state.phase is not Phase.PLAY:
        raise PhaseError(Phrase("error.not_in_play"))
    tricks = require_int(tricks, Phrase("name.tricks_settled"), 0, state.tricks_left)
    return settled(state, Settlement(seat, tricks))


def _make(state: StateT, move: Move, seat: Seat | Unstated, verb: MoveMask) -> StateT:
    if not _allows(state, move, seat, verb):
        raise IllegalMoveError(_refusal(state, move, seat, verb))
    if isinstance(move, Card):
        return play(state, move)
    # Only contract whist has a legal move that is not a card.
    return after_move(state, move)  # type: ignore[arg-type, return-value]


def _allows(state: State, move: Move, seat: Seat | Unstated, verb: MoveMask) -> MoveMask:
    if not (isinstance(state, DealState) and isinstance(move, Numbered)):
        require_state(state)
        require_move(move)
    if seat is not UNSTATED and require(seat, Seat, "seat") is not SEATS[state._turn]:
        return False
    return move._bit & state._legal & verb


def _refusal(state: Position, move: Move, seat: Seat | Unstated | None, verb: MoveMask) -> Refusal:
    turn = state.turn
    mover = turn if seat is UNSTATED else seat
    if turn is None:
        return Refusal(RefusalCode.DEAL_OVER, move, mover)
    if mover is not turn:
        wording = "" if mover else "spectator"
        return Refusal(RefusalCode.NOT_YOUR_TURN, move, mover, detail=turn, wording=wording)
    if not move._bit & _MOVES_OF_PHASE[state.phase]:
        return state._refuse(RefusalCode.WRONG_PHASE, move, None, state.phase.value)
    if not move._bit & verb:
        other = "play" if verb == _FOR_BID else "bid"
        return state._refuse(RefusalCode.WRONG_PHASE, move, other, "verb")
    if isinstance(move, Card):
        return state._refuse_card(move)
    return cast("ContractPosition", state)._refuse_before_play(move)
